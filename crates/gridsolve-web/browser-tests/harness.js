// Gives each test a freshly loaded page: from the real binary, or from the one file that GRIDSOLVE_PAGE names.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../unit-tests/binary.js";
import { FIREFOX, launch } from "./browser.js";

const FILE = process.env.GRIDSOLVE_PAGE;
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

let server, browser, address;

before(async () => {
  server = FILE ? undefined : await serve();
  address = server?.address ?? pathToFileURL(FILE).href;
  browser = await launch();
});

after(async () => {
  server?.stop();
  await browser?.close();
});

class Player {
  constructor(page) {
    this.page = page;
  }

  get fragment() {
    return new URL(this.page.url()).hash;
  }

  async visit(fragment) {
    await this.page.goto(address + fragment);
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  /** Ends the page's searches and forgets its choices, so that the next visit starts anew. */
  async leave() {
    await this.page.goto(new URL(FILE ? "." : "icon.svg", address).href);
    await this.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  }

  /** Waits until a running search of `route` is cancelled: its connection closes, or its worker ends. */
  cancelled(route) {
    if (FILE) return Promise.any(this.page.workers().map((worker) => worker.waitForEvent("close")));
    return this.page.waitForEvent("requestfailed", (request) => request.url().includes(route));
  }

  /** Waits until the board takes moves. */
  ready() {
    return this.page.locator("main[aria-busy=false] .stage:not([aria-busy=true])").waitFor();
  }

  /** Waits for a verdict that is up to date and has this text. */
  told(text) {
    return this.page.locator(".status[aria-busy=false]", { hasText: text }).waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The cell whose label starts with `name`, such as "(2,1)". */
  cell(name) {
    return this.page.locator(`.cell[aria-label^="${name}"]`);
  }

  async centre(name) {
    const { x, y, width, height } = await this.cell(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async drag(from, to) {
    await this.ready();
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(to)), { steps: 4 });
    await this.page.mouse.up();
  }

  async paste(text) {
    await this.button("Open").click();
    await this.page.getByRole("textbox", { name: "Text" }).fill(text);
    await this.button("Load").click();
  }

  /** Pastes on the page itself, wherever the focus is. */
  pasteOnPage(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      // Firefox empties the data of a script's own ClipboardEvent.
      document.activeElement.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, text);
  }

  titled(name) {
    return this.page.getByRole("heading", { name, exact: true, level: 1 }).waitFor();
  }

  /** The name of the control that has the focus, or its class. */
  focused() {
    return this.page.evaluate(() => {
      const { localName, ariaLabel, textContent, className } = document.activeElement;
      return localName === "button" ? (ariaLabel ?? textContent) : className || localName;
    });
  }

  /** One finger's way through these points. */
  async touch(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async pieces() {
    await this.ready();
    return this.page.locator(".layer use").count();
  }
}

/** A tab for each set of options. Opening one costs more than most tests do. */
const tabs = new Map();

async function tabWith(options) {
  const key = JSON.stringify(options);
  if (!tabs.has(key)) tabs.set(key, await browser.newPage({ locale: "en", reducedMotion: "reduce", ...options }));
  return tabs.get(key);
}

/** A test that starts at `fragment`, and fails on any error in the page. */
export function scenario(name, fragment, body, options = {}) {
  // Playwright can neither touch in Firefox nor switch its animations back on.
  const skip = Boolean(FIREFOX) && (/\.(tap|touch)\(/.test(String(body)) || "reducedMotion" in options);
  test(name, { skip }, async () => {
    const player = new Player(await tabWith(options));
    const errors = [];
    const onError = (error) => errors.push(error.message);
    const onMessage = (message) => /Content Security/.test(message.text()) && errors.push(message.text());
    player.page.on("pageerror", onError).on("console", onMessage);
    try {
      await player.visit(fragment);
      await body(player, player.page);
      assert.deepEqual(errors, []);
    } finally {
      player.page.off("pageerror", onError).off("console", onMessage);
      await player.leave();
    }
  });
}
