// Draws the workbench. It keeps nothing of its own, so it can be rebuilt at any time.

import { explain, t } from "../language.js";
import { MayanEdit } from "../state/mayan/edit.js";
import { MayanPlay } from "../state/mayan/play.js";
import { StakePlay } from "../state/stake/play.js";
import { About } from "./about.js";
import { button } from "./controls.js";
import { closeToast } from "./dialog.js";
import { fill, html } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { drawHeader } from "./header.js";
import { MayanEditView } from "./mayan/edit.js";
import { MayanPlayView } from "./mayan/play.js";
import { LevelList } from "./level-list.js";
import { ScreenshotView } from "./screenshot/edit.js";
import { backdropOf } from "./screenshot/open.js";
import { StakeEditView } from "./stake/edit.js";
import { StakePlayView } from "./stake/play.js";

/**
 * @import { Session, Workbench } from "../state/workbench.js"
 * @typedef {object} Screen
 * @property {HTMLElement} stage
 * @property {HTMLElement} panel
 * @property {HTMLElement} [settings]
 * @property {Record<string, () => unknown>} keys
 * @property {() => void} draw
 * @property {() => void} [close] Ends its timers.
 */

/** @param {Session} session @returns {Screen} */
function createScreen(session) {
  if (session instanceof MayanPlay) return new MayanPlayView(session);
  if (session instanceof MayanEdit) {
    const backdrop = backdropOf(session);
    return backdrop ? new ScreenshotView(session, backdrop) : new MayanEditView(session);
  }
  return session instanceof StakePlay ? new StakePlayView(session) : new StakeEditView(session);
}

export class Page {
  /** @type {Screen | undefined} */
  screen;
  /** What the main part was built for. @type {Session | Workbench["failure"]} */
  #subject;
  /** @type {{language: typeof t, markTab: () => void, about: About, aside: HTMLElement, levelList?: LevelList} | undefined} */
  #frame;
  #workbench;
  #main;

  /** @param {Workbench} workbench @param {HTMLElement} main */
  constructor(workbench, main) {
    this.#workbench = workbench;
    this.#main = main;
  }

  draw() {
    keepingFocus(() => {
      const { session, failure, isOpening, state, list } = this.#workbench;
      const frame = this.#frame?.language === t ? this.#frame : this.#buildFrame();
      frame.markTab();
      if ((session ?? failure) !== this.#subject) this.#buildMain(frame.aside);
      if (list !== frame.levelList?.list) {
        frame.levelList?.element.remove();
        frame.levelList = list && new LevelList(this.#workbench, list);
        if (frame.levelList) frame.aside.append(frame.levelList.element);
      }
      if (state) frame.about.draw(state);
      frame.levelList?.draw();
      this.screen?.draw();
      this.#main.setAttribute("aria-busy", String(isOpening));
    });
  }

  #buildFrame() {
    const about = new About(this.#workbench);
    const markTab = drawHeader(this.#workbench, () => this.draw());
    if (this.#frame) closeToast();
    this.#subject = undefined;
    this.#frame = { language: t, markTab, about, aside: html("aside", {}, about.element) };
    return this.#frame;
  }

  /** The aside stays in place from one game to the next, and so do its scrolling and focus. @param {HTMLElement} aside */
  #buildMain(aside) {
    const { session, failure, game } = this.#workbench;
    this.screen?.close?.();
    this.screen?.settings?.remove();
    this.#subject = session ?? failure;
    this.screen = session && createScreen(session);
    if (!this.screen) {
      const back = button(null, t.backToGame, () => this.#workbench.switchTo(game), "primary");
      const message = html("p", { role: "alert" }, explain(failure?.error));
      return fill(this.#main, html("section", { class: "card failure" }, html("h1", {}, t.cannotOpen), message, back));
    }
    if (aside.parentNode !== this.#main) fill(this.#main, aside);
    while (aside.previousSibling) aside.previousSibling.remove();
    aside.before(this.screen.stage, this.screen.panel);
    if (this.screen.settings) aside.firstChild?.after(this.screen.settings);
  }
}
