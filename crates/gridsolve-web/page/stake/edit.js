// The position editor, with every margin kept up to date.

import { ask, Refusal } from "../api.js";
import { button, choice, field, stepper } from "../controls.js";
import { fill, html, piece, range } from "../dom.js";
import { Drafts, enablePainting } from "../editor.js";
import { icon } from "../icons.js";
import { explain, t } from "../language.js";
import { STAKE_CELLS } from "../link.js";
import { Status } from "../status.js";
import { analyse } from "./analysis.js";
import { StakeBoard } from "./board.js";
import { Scores } from "./scores.js";

/** @import { Position } from "../api.js" */
/** @import { StakeState } from "../link.js" */

export class StakeEditor {
  #state;
  #app;
  /** @type {Drafts<Position>} */
  #drafts;
  #board;
  #brush = "0";
  #turn = 0;
  #status = new Status();
  #scores = new Scores();
  #height = stepper(t.rows, (rows) => this.#resize(rows, this.#board.grid.cols));
  #width = stepper(t.columns, (cols) => this.#resize(this.#board.grid.rows, cols));
  #mover = choice(
    [
      [null, t.automatic],
      [0, t.player(0), piece("stone-0")],
      [1, t.player(1), piece("stone-1")],
    ],
    null,
    (mover) => {
      this.#drafts.add({ to_move: mover });
    },
  );
  #frame = html("div");

  /** @param {StakeState} state @param {import("../main.js").App} app */
  constructor(state, app) {
    this.#state = state;
    this.#app = app;
    this.#drafts = new Drafts(state.start, () => this.#refresh());
    this.#board = this.#createBoard();
    /** @type {[string, string, Node][]} */
    const stones = [0, 1].map((player) => [String(player), t.player(player), piece(`stone-${player}`)]);
    const palette = choice([...stones, [".", t.eraser, icon("erase")]], this.#brush, (brush) => (this.#brush = brush));
    palette.className = "palette few";
    /** @param {string} brush */
    const pick = (brush) => () => palette.set((this.#brush = brush));
    const clear = button("clear", t.clear, () => {
      this.#drafts.add({ rows: this.#drafts.current.rows.map((row) => ".".repeat(row.length)), to_move: null });
    });
    this.stage = html("div", { class: "stage" }, this.#scores.element, this.#frame);
    this.panel = html(
      "section",
      { class: "card panel" },
      this.#status.element,
      html("div", { class: "form grow" }, palette, field(t.toMove, this.#mover), this.#height, this.#width),
      html("div", { class: "actions" }, ...this.#drafts.buttons, clear),
    );
    this.keys = { ...this.#drafts.keys, 0: pick("0"), 1: pick("1"), ".": pick(".") };
    this.#scores.show(undefined, null);
    this.#refresh();
  }

  /** @returns {StakeState} */
  switched() {
    return { ...this.#state, start: this.#drafts.current, played: [], at: 0, edit: false };
  }

  close() {
    this.#turn++;
    this.#status.cancel();
  }

  #createBoard() {
    const { rows } = this.#drafts.current;
    const board = new StakeBoard(rows.length, rows[0].length);
    enablePainting(board.grid, {
      brush: () => this.#brush,
      blank: ".",
      get: ([row, col]) => this.#drafts.current.rows[row][col],
      set: ([row, col], stone, amend) => {
        const before = this.#drafts.current.rows;
        this.#drafts.add({ rows: before.with(row, [...before[row]].with(col, stone).join("")) }, amend);
      },
    });
    fill(this.#frame, board.grid.element);
    return board;
  }

  /** @param {number} height @param {number} width */
  #resize(height, width) {
    const { rows } = this.#drafts.current;
    this.#drafts.add({ rows: range(height).map((row) => (rows[row] ?? "").padEnd(width, ".").slice(0, width)) });
  }

  async #refresh() {
    this.close();
    const [turn, start] = [this.#turn, this.#drafts.current];
    const [height, width] = [start.rows.length, start.rows[0].length];
    if (this.#board.grid.rows !== height || this.#board.grid.cols !== width) this.#board = this.#createBoard();
    this.#board.draw(start.rows);
    this.#mover.set(start.to_move);
    this.#height.set(height, 1, Math.floor(STAKE_CELLS / width));
    this.#width.set(width, 1, Math.floor(STAKE_CELLS / height));
    this.#app.save({ ...this.switched(), edit: true });
    const view = await ask("stake/play", { start }).catch((error) => {
      if (turn !== this.#turn) return;
      this.#scores.show(undefined, null);
      if (error instanceof Refusal && error.code === "counts") this.#status.show("unsure", t.whoseTurn, explain(error));
      else this.#status.fail(error, () => this.#refresh());
    });
    if (!view || turn !== this.#turn) return;
    this.#board.draw(view.rows, view.groups);
    this.#scores.show(view, null);
    if (view.status === "finished") this.#status.show("plain", t.fullBoard, t.finalScore(...view.scores));
    else analyse(this.#board, this.#status, { start }, view.to_move);
  }
}
