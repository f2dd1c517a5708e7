// The level editor, over the picture that the level was read from.

import { t } from "../../language.js";
import { MAYAN } from "../../state/game.js";
import { extentOf } from "../../state/screenshot.js";
import { choice, iconButton, stepper } from "../controls.js";
import { html, write } from "../dom.js";
import { rulesChoice } from "../mayan/new.js";
import { Painter } from "../mayan/painter.js";
import { placingSheet } from "./placing.js";

/** @import { Placement } from "../../screenshot/read.js" */

/** How much of the picture shows around the board while cells are corrected, in cells. */
const SURROUND = 0.5;

export class ScreenshotView {
  #isPlacing = false;
  /** Where the grid is while it is being moved. @type {Placement | undefined} */
  #preview;
  #advice = html("p", { class: "note" });
  #session;
  #backdrop;
  #painter;
  #sheet;
  #window;
  #rules;
  #moves;
  #margin;

  /** @param {import("../../state/mayan/edit.js").MayanEdit} session @param {import("./open.js").Backdrop} backdrop */
  constructor(session, backdrop) {
    const { screenshot, canvas, close } = backdrop;
    this.#session = session;
    this.#backdrop = backdrop;
    this.#rules = rulesChoice(session.state.start.rules, (rules) => screenshot.useRules(session, rules));
    this.#moves = stepper(t.moveCount, (moves) => session.limit(moves || null), t.noLimit);
    this.#margin = stepper(t.emptyOnLeft, (margin) => screenshot.setMargin(session, margin));
    this.#painter = new Painter(session, []);
    this.#sheet = this.#createSheet();
    this.#window = html("div", { class: "picture" }, canvas, this.#painter.frame, this.#sheet);
    /** @type {[boolean, string][]} */
    const tools = [
      [false, t.correctCells],
      [true, t.moveGrid],
    ];
    const tool = choice(tools, false, (isPlacing) => this.#usePlacing(isPlacing));
    const bar = html("div", { class: "counter" }, tool, iconButton("close", t.closePicture, close));
    this.stage = html("div", { class: "stage screenshot" }, bar, this.#window, this.#advice);
    this.panel = this.#painter.panel.element;
    const rules = html("div", { role: "group", "aria-label": t.rules }, this.#rules);
    const fields = [rules, this.#moves, this.#margin];
    this.panel.prepend(html("div", { class: "form grow asking" }, html("h2", {}, t.whichRules), ...fields));
    this.keys = this.#painter.panel.keys;
  }

  /** None if Undo has gone back past the picture. */
  get #placement() {
    return this.#preview ?? this.#backdrop.screenshot.placementOf(this.#session);
  }

  #createSheet() {
    const { screenshot, canvas } = this.#backdrop;
    const width = () => this.#session.state.start.columns.length;
    return placingSheet({
      current: () => /** @type {Placement} */ (this.#placement),
      scale: () => canvas.width / canvas.getBoundingClientRect().width,
      width,
      preview: (placement) => {
        this.#preview = screenshot.confine(placement, width());
        this.#layOut();
      },
      commit: (snaps) => {
        if (this.#preview) screenshot.moveGrid(this.#session, this.#preview, snaps);
        this.#preview = undefined;
      },
    });
  }

  /** @param {boolean} isPlacing */
  #usePlacing(isPlacing) {
    this.#isPlacing = isPlacing;
    this.#layOut();
    if (isPlacing) this.#sheet.focus({ preventScroll: true });
  }

  /** Shows the whole picture while the grid is placed, and else the part under the board. The style takes its lengths in pixels of the picture. */
  #layOut() {
    const { canvas } = this.#backdrop;
    const { start, height: rows } = this.#session.state;
    const { left, floor, pitch } = this.#placement ?? { left: 0, floor: 0, pitch: 1 };
    const isPlacing = this.#isPlacing && this.#placement !== undefined;
    const board = { left, top: floor - rows * pitch, width: start.columns.length * pitch, height: rows * pitch };
    const rim = SURROUND * pitch;
    const shown = isPlacing
      ? { left: 0, top: 0, width: canvas.width, height: canvas.height }
      : { left: left - rim, top: board.top - rim, width: board.width + 2 * rim, height: board.height + 2 * rim };
    const lengths = {
      "shown-left": shown.left,
      "shown-top": shown.top,
      "shown-width": shown.width,
      "shown-height": shown.height,
      "picture-width": canvas.width,
      "board-left": board.left - shown.left,
      "board-top": board.top - shown.top,
      "board-right": board.left + board.width - shown.left,
      "board-floor": floor - shown.top,
      pitch,
    };
    for (const [name, length] of Object.entries(lengths)) this.#window.style.setProperty(`--${name}`, String(length));
    canvas.hidden = !this.#placement;
    this.#sheet.hidden = !isPlacing;
    this.#painter.frame.inert = isPlacing;
    write(this.#advice, isPlacing ? t.howToMoveGrid : t.howToCorrect);
  }

  draw() {
    const { rules, moves, columns } = this.#session.state.start;
    const { margin, used } = extentOf(columns);
    this.#painter.draw();
    this.#layOut();
    this.#rules.set(rules);
    this.#moves.set(moves ?? 0, 0, MAYAN.moves);
    this.#margin.set(margin, 0, used > 0 ? columns.length - used : 0);
  }
}
