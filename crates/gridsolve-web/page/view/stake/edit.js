// The position editor.

import { t } from "../../language.js";
import { STAKE } from "../../state/game.js";
import { field, stepper } from "../controls.js";
import { fill, html, piece } from "../dom.js";
import { EditorPanel } from "../editing.js";
import { enablePainting } from "../painting.js";
import { StakeBoard } from "./board.js";
import { playerChoice } from "./new.js";
import { Scores } from "./scores.js";

export class StakeEditView {
  #scores = new Scores();
  #frame = html("div");
  #session;
  #board;
  #mover;
  #height;
  #width;
  #panel;

  /** @param {import("../../state/stake/edit.js").StakeEdit} session */
  constructor(session) {
    this.#session = session;
    this.#board = this.#createBoard();
    this.#mover = playerChoice(t.automatic, null, (mover) => session.set({ to_move: mover }));
    this.#height = stepper(t.rows, (rows) => session.resize(rows, this.#board.grid.cols));
    this.#width = stepper(t.columns, (cols) => session.resize(this.#board.grid.rows, cols));
    const side = playerChoice(t.neither, session.state.engine, (engine) => session.useEngine(engine));
    /** @type {[string, string, Node][]} */
    const stones = [0, 1].map((player) => [String(player), t.player(player), piece(`stone-${player}`)]);
    const fields = [field(t.toMove, this.#mover), field(t.enginePlays, side), this.#height, this.#width];
    this.#panel = new EditorPanel(session, stones, ".", { 0: "0", 1: "1", ".": "." }, fields);
    this.stage = html("div", { class: "stage" }, this.#scores.element, this.#frame);
    this.panel = this.#panel.element;
    this.keys = this.#panel.keys;
  }

  #createBoard() {
    const session = this.#session;
    const { rows } = session.state.start;
    const board = new StakeBoard(rows.length, rows[0].length);
    enablePainting(board.grid, {
      brush: () => this.#panel.brush,
      blank: ".",
      get: ([row, col]) => session.state.start.rows[row][col],
      set: (cell, stone, stroke) => session.paint(cell, stone, stroke),
    });
    fill(this.#frame, board.grid.element);
    return board;
  }

  draw() {
    const { state, view, analysis } = this.#session;
    const height = state.start.rows.length;
    const width = state.start.rows[0].length;
    if (this.#board.grid.rows !== height || this.#board.grid.cols !== width) this.#board = this.#createBoard();
    this.#board.draw(view ?? state.start, view && analysis?.summary(view).labels);
    this.#scores.show(view, null);
    this.#mover.set(state.start.to_move);
    this.#height.set(height, 1, Math.floor(STAKE.cells / width));
    this.#width.set(width, 1, Math.floor(STAKE.cells / height));
    this.#panel.draw();
  }
}
