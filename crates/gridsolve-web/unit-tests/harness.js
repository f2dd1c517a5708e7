// A workbench with no browser around it. The engine is the real one, unless a test takes it away or speaks for it.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { switchLanguage, t } from "../page/language.js";
import { Archive } from "../page/state/archive.js";
import { nameOf } from "../page/state/collections.js";
import { interpret } from "../page/state/reading.js";
import { Store } from "../page/state/store.js";
import { Workbench } from "../page/state/workbench.js";
import { serve } from "./binary.js";

const PATIENCE_MS = 60_000;
const { fetch } = globalThis;
let server;
let visitors = [];

/** `scripts` has, for a route, a function from a request to the lines of its reply. Without a result, it goes on for ever. */
export const engine = { isAway: false, scripts: {} };

function scripted(lines, signal) {
  const start = (controller) => {
    for (const line of lines) controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
    signal?.addEventListener("abort", () => controller.error(signal.reason));
  };
  return new Response(new ReadableStream({ start }), { headers: { "content-type": "application/x-ndjson" } });
}

before(async () => {
  if (t.tag !== "en") switchLanguage();
  server = await serve();
  globalThis.fetch = async (path, options) => {
    if (engine.isAway) throw new TypeError("fetch failed");
    const url = new URL(path, server.address);
    const lines = engine.scripts[url.pathname.replace("/api/v1/", "")]?.(JSON.parse(options.body));
    return lines ? scripted(lines, options.signal) : fetch(url, options);
  };
});

afterEach(() => {
  for (const visitor of visitors) visitor.workbench.suspend();
  visitors = [];
  Object.assign(engine, { isAway: false, scripts: {} });
});

after(() => server.stop());

export function memoryStorage(entries = []) {
  const items = new Map(entries);
  return {
    items,
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
  };
}

export async function until(isSo, describe = () => String(isSo)) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS;) {
    await pause(2);
    if (isSo()) return;
  }
  assert.fail(`still waiting: ${describe()}`);
}

class Visitor {
  history = [{ link: "" }];
  #at = 0;
  said = [];
  /** The storage of this tab alone. */
  #tab = memoryStorage();

  constructor(storage) {
    this.storage = storage;
    visitors.push(this);
  }

  get session() {
    return this.workbench.session;
  }

  get tree() {
    return this.session.state.tree;
  }

  get link() {
    return this.history[this.#at].link;
  }

  #push(link, place) {
    this.history.splice(++this.#at, Infinity, { link, place });
  }

  async #follow() {
    await this.workbench.follow(this.link, this.history[this.#at].place);
    await pause(0);
  }

  reload() {
    this.workbench?.suspend();
    const archive = new Archive(new Store(() => this.storage), new Store(() => this.#tab));
    const workbench = new Workbench(archive, {
      push: (link, place) => this.#push(link, place),
      replace: (link, place) => workbench === this.workbench && (this.history[this.#at] = { link, place }),
      draw() {},
      offerNew() {},
      say: (message, action) => this.said.push({ message, action }),
    });
    this.workbench = workbench;
    return this.#follow();
  }

  enter(link) {
    this.#push(link);
    return this.#follow();
  }

  /** The browser's Back and Forward. */
  travel(way) {
    this.#at += way;
    return this.#follow();
  }

  /** Waits until the status of `source` has this text, and gives the report. */
  async told(text, source = () => this.session) {
    const words = () => `${source().report?.headline}: ${source().report?.detail}`;
    await until(() => (text instanceof RegExp ? text.test(words()) : words().includes(text)), words);
    return source().report;
  }

  /** Plays Mayan moves as a link writes them, or Stake cells, each as soon as the board takes it. */
  async play(...moves) {
    for (const move of moves) {
      await until(() => this.session.view && !this.session.isEngineDue);
      if (Array.isArray(move)) this.session.choose(move);
      else this.session.play(drag(move));
    }
    await until(() => this.session.view);
  }

  /** Paints the floor of a level, as in "aa.a", with a stroke for each block. */
  async paint(row) {
    for (const [x, symbol] of [...row].entries()) {
      if (symbol !== ".") this.session.paint([x, 0], symbol.charCodeAt(0) - 96);
    }
    await pause(0);
  }

  /** The open list's boards and settings, as their links write them. */
  get levels() {
    return this.workbench.list.items.map(({ key }) => key.replace(/.*board=/, ""));
  }

  /** The number of the board's level in the open list. */
  get place() {
    const { list } = this.workbench;
    return list?.isOn ? `${list.name} ${list.at + 1}` : "off the list";
  }

  /** Opens a collection from My levels. */
  async openCollection(name) {
    const { collections } = this.workbench.archive;
    const { id } = collections.all(this.workbench.game).find((collection) => nameOf(collection) === name);
    this.workbench.openItem(collections.place(id), "resume");
    await pause(0);
  }

  /** Opens a text as a paste does when there is nothing to ask. */
  async open(text, source = "levels.txt") {
    const { kind, states, notices } = await interpret(this.workbench.game, new Blob([text]), {});
    assert.equal(kind, "cases");
    this.workbench.openCases(states, source, notices);
    await pause(0);
  }
}

export function drag(text) {
  return { x: Number(text[0]), y: Number(text[2]), direction: { r: "right", l: "left", u: "up" }[text[3]] };
}

export async function visit(link, storage = memoryStorage()) {
  const visitor = new Visitor(storage);
  visitor.history[0].link = link;
  await visitor.reload();
  return visitor;
}
