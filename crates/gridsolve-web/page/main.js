// Follows the address, and lays out the screen that it names.

import { ask, Refusal } from "./api.js";
import { button, choice } from "./controls.js";
import { toast } from "./dialog.js";
import { fill, fillBefore, html } from "./dom.js";
import { drawHeader } from "./header.js";
import { openHelp } from "./help.js";
import { explain, t } from "./language.js";
import { formatLink, parseLink } from "./link.js";
import { MayanEditor } from "./mayan/edit.js";
import { firstLevel, levelState, openNewLevel } from "./mayan/new.js";
import { MayanPlay } from "./mayan/play.js";
import { Shelf } from "./shelf.js";
import { StakeEditor } from "./stake/edit.js";
import { firstPosition, openNewGame, positionState } from "./stake/new.js";
import { StakePlay } from "./stake/play.js";
import { openExport, openImport } from "./transfer.js";

/**
 * @import { State } from "./link.js"
 * @typedef {object} App What a screen may ask of the page.
 * @property {(state: State) => void} save Puts a change of the screen's own into the address.
 * @property {() => void} next Moves on to the next level of the list, or offers a new one.
 * @typedef {object} Screen
 * @property {HTMLElement} stage
 * @property {HTMLElement} panel
 * @property {Record<string, () => unknown>} keys
 * @property {() => State} switched The state for changing between playing and editing.
 * @property {() => void} close Ends its searches and timers.
 */

/** Faults of a position that the editor can show and mend. */
const EDITABLE = ["floating", "run", "counts"];

const main = html("main");
const aside = html("aside");
const summary = html("div", { class: "summary" });
/** @type {Partial<Record<State["game"], State>>} */
const latest = {};
/** @type {Partial<Record<State["game"], Shelf>>} */
const shelves = {};
/** @type {{state: State, screen?: Screen} | undefined} */
let current;
let visit = 0;

/** @type {App} */
const app = {
  save(state) {
    if (current) current.state = latest[state.game] = state;
    // Browsers refuse changes of the address that come too fast; the next one makes up for it.
    try {
      history.replaceState(null, "", formatLink(state));
    } catch (error) {
      console.warn(error);
    }
    const { title, goal } = describe(state);
    fill(summary, html("h1", {}, title), html("p", {}, goal));
    document.title = `${title} · gridsolve`;
  },
  next: () => current && (shelves[current.state.game]?.next(current.state) ?? offerNew)(),
};

/** @param {State} state */
function describe(state) {
  if (state.game === "stake") return { title: t.games.stake, goal: t.stakeGoal };
  const { name, rules, moves } = state.start;
  const goal = moves === null ? t.goalFree : rules === "mayan" ? t.goalExactly(moves) : t.goalAtMost(moves);
  return name ? { title: name, goal: `${t.ruleNames[rules]} · ${goal}` } : { title: t.ruleNames[rules], goal };
}

/** @param {State} state */
function go(state) {
  history.pushState(null, "", formatLink(state));
  scrollTo(0, 0);
  visitWith(() => state);
}

function offerNew() {
  if (current?.state.game === "mayan") openNewLevel(current.state, go);
  if (current?.state.game === "stake") openNewGame(current.state, go);
}

/** @param {string | File} [given] */
function importCases(given) {
  const game = current?.state.game;
  if (!game) return;
  /** @type {Parameters<typeof openImport>[1]} */
  const opened = ({ cases, warnings }, source) => {
    const states = cases.map((start) => (game === "mayan" ? levelState(start) : positionState(start, null)));
    (shelves[game] = new Shelf(source, states, warnings, go)).choose(0);
  };
  openImport(game, opened, given);
}

/** The state, once the server has agreed to its moves. A start that cannot be played opens in the editor. @param {State} state */
async function checked(state) {
  try {
    if (!state.edit)
      await ask(`${state.game}/play`, /** @type {never} */ ({ start: state.start, played: state.played }));
    return state;
  } catch (error) {
    if (!(error instanceof Refusal && EDITABLE.includes(error.code))) throw error;
    toast(explain(error));
    return { ...state, played: [], at: 0, edit: true };
  }
}

/** @param {State} state @returns {Screen} */
function createScreen(state) {
  if (state.game === "mayan") return state.edit ? new MayanEditor(state, app) : new MayanPlay(state, app);
  return state.edit ? new StakeEditor(state, app) : new StakePlay(state, app);
}

/** @param {State} state */
function mount(state) {
  current = { state };
  app.save(state);
  const screen = (current.screen = createScreen(state));
  const modes = choice(
    [
      [false, t.play],
      [true, t.edit],
    ],
    state.edit,
    (edit) => edit !== state.edit && go(screen.switched()),
  );
  const tools = html(
    "div",
    { class: "tools" },
    button("add", state.game === "mayan" ? t.newLevel : t.newGame, offerNew),
    button("open", t.open, importCases),
    button("share", t.share, () => current && openExport(current.state)),
  );
  fillBefore(
    aside,
    [html("section", { class: "card about" }, summary, modes, tools)],
    shelves[state.game]?.draw(state),
  );
  drawHeader(state.game, () => visitWith(() => current?.state ?? state));
  fillBefore(main, [screen.stage, screen.panel], aside);
}

/** @param {unknown} error */
function mountFailure(error) {
  current = undefined;
  drawHeader(location.hash.startsWith("#v1/stake") ? "stake" : "mayan", followAddress);
  const restart = html("a", { class: "button primary", href: "/" }, t.startAfresh);
  const message = html("p", { role: "alert" }, explain(error));
  fill(main, html("section", { class: "card failure" }, html("h1", {}, t.cannotOpen), message, restart));
}

/** @param {() => State | Promise<State>} find */
async function visitWith(find) {
  const own = ++visit;
  current?.screen?.close();
  main.ariaBusy = "true";
  try {
    const state = await checked(await find());
    if (own === visit) mount(state);
  } catch (error) {
    if (own === visit) mountFailure(error);
  }
  if (own === visit) main.ariaBusy = "false";
}

function followAddress() {
  visitWith(() => {
    const link = parseLink(location.hash);
    if (typeof link !== "string") return link;
    return latest[link] ?? (link === "mayan" ? firstLevel() : firstPosition());
  });
}

/** @param {Event} event */
function isForThePage({ target, defaultPrevented }) {
  const isTyping = target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");
  return !defaultPrevented && !isTyping && !document.querySelector("dialog");
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (!current || main.ariaBusy === "true" || !isForThePage(event) || event.altKey) return;
  const { state, screen } = current;
  let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    if (event.shiftKey) key = "y";
  }
  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    ...screen?.keys,
    b: () => screen?.stage.querySelector(/** @type {"button"} */ (".cell[tabindex='0']"))?.focus(),
    n: offerNew,
    "?": () => openHelp(state.game),
  };
  if (keys[key]) event.preventDefault();
  keys[key]?.();
}

document.querySelector("main")?.replaceWith(main);
addEventListener("keydown", pressKey);
addEventListener("paste", (event) => {
  if (!isForThePage(event)) return;
  event.preventDefault();
  importCases(event.clipboardData?.files[0] ?? event.clipboardData?.getData("text"));
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  if (isForThePage(event)) importCases(file);
  event.preventDefault();
});
addEventListener("hashchange", followAddress);
// A page that is kept for the Back button would keep its searches too.
addEventListener("pagehide", () => current?.screen?.close());
addEventListener("pageshow", (event) => event.persisted && followAddress());
followAddress();
