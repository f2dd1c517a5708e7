// A board that blocks are painted on, and the panel with its palette.

import { INERT, MAYAN } from "../../state/game.js";
import { fill, html, piece, range } from "../dom.js";
import { EditorPanel } from "../editing.js";
import { enablePainting } from "../painting.js";
import { blockName, MayanBoard } from "./board.js";

export class Painter {
  /** Holds the board, which is built anew when its size changes. */
  frame = html("div");
  /** @type {import("../../api-types.js").Level | undefined} */
  #drawn;
  #session;
  #board;

  /** @param {import("../../state/mayan/edit.js").MayanEdit} session @param {Node[]} fields The panel's. */
  constructor(session, fields) {
    this.#session = session;
    this.#board = this.#createBoard();
    /** @type {[number, string, Node][]} */
    const blocks = [...range(MAYAN.colours).map((index) => index + 1), INERT].map((block) => {
      return [block, blockName(block), piece(`block-${block}`)];
    });
    const digits = { ...Object.fromEntries(range(10).map((digit) => [digit, digit])), "*": INERT };
    this.panel = new EditorPanel(session, blocks, 0, digits, fields);
  }

  #createBoard() {
    const session = this.#session;
    const board = new MayanBoard(session.state.start.columns.length, session.state.height);
    enablePainting(board.grid, {
      brush: () => this.panel.brush,
      blank: 0,
      get: (cell) => session.colour(board.coordinates(cell)),
      set: (cell, colour, stroke) => session.paint(board.coordinates(cell), colour, stroke),
    });
    fill(this.frame, board.grid.element);
    return board;
  }

  draw() {
    const { start, height } = this.#session.state;
    const { grid } = this.#board;
    if (grid.cols !== start.columns.length || grid.rows !== height) this.#board = this.#createBoard();
    if (start !== this.#drawn) this.#board.draw(start.columns);
    this.#drawn = start;
    const faulty = this.#session.faulty.map((cell) => this.#board.cell(cell));
    this.#board.grid.mark("faulty", faulty);
    this.panel.draw();
  }
}
