// The level editor.

import { t } from "../../language.js";
import { INERT, MAYAN, RULES } from "../../state/game.js";
import { field, stepper } from "../controls.js";
import { fill, html, piece, range } from "../dom.js";
import { EditorPanel } from "../editing.js";
import { enablePainting } from "../painting.js";
import { blockName, MayanBoard } from "./board.js";
import { rulesChoice } from "./new.js";
import { Rivals } from "./rivals.js";

export class MayanEditView {
  #name = html("input", { "aria-label": t.name, placeholder: t.untitled, maxlength: 200 });
  #frame = html("div");
  /** @type {import("../../api-types.js").Level | undefined} */
  #drawn;
  #session;
  #board;
  #rules;
  #moves;
  #width;
  #height;
  #panel;
  #rivals;

  /** @param {import("../../state/mayan/edit.js").MayanEdit} session */
  constructor(session) {
    const { state } = session;
    this.#session = session;
    this.#board = this.#createBoard();
    this.#name.addEventListener("input", () => session.rename(this.#name.value));
    this.#rules = rulesChoice(state.start.rules, (rules) => session.useRules(rules));
    this.#moves = stepper(t.moveCount, (moves) => session.limit(moves || null), t.noLimit);
    this.#width = stepper(t.columns, (width) => session.resize(width, state.height));
    this.#height = stepper(t.rows, (height) => session.resize(state.start.columns.length, height));
    /** @type {[number, string, Node][]} */
    const blocks = [...range(MAYAN.colours).map((index) => index + 1), INERT].map((block) => {
      return [block, blockName(block), piece(`block-${block}`)];
    });
    const digits = { ...Object.fromEntries(range(10).map((digit) => [digit, digit])), "*": INERT };
    const fields = [field(t.name, this.#name), field(t.rules, this.#rules), this.#moves, this.#width, this.#height];
    this.#panel = new EditorPanel(session, blocks, 0, digits, fields);
    this.stage = html("div", { class: "stage" }, html("div", { class: "counter" }, t.paintBlocks), this.#frame);
    this.panel = this.#panel.element;
    this.#rivals = new Rivals(session);
    this.panel.append(this.#rivals.element);
    this.keys = this.#panel.keys;
  }

  #createBoard() {
    const session = this.#session;
    const board = new MayanBoard(session.state.start.columns.length, session.state.height);
    enablePainting(board.grid, {
      brush: () => this.#panel.brush,
      blank: 0,
      get: (cell) => session.colour(board.coordinates(cell)),
      set: (cell, colour, stroke) => session.paint(board.coordinates(cell), colour, stroke),
    });
    fill(this.#frame, board.grid.element);
    return board;
  }

  draw() {
    const { start, height } = this.#session.state;
    const { name, rules, moves, columns } = start;
    if (this.#board.grid.cols !== columns.length || this.#board.grid.rows !== height) this.#board = this.#createBoard();
    if (start !== this.#drawn) this.#board.draw(columns);
    this.#drawn = start;
    this.#board.grid.mark(
      "faulty",
      this.#session.faulty.map((cell) => this.#board.cell(cell)),
    );
    if (this.#name.value.trim() !== (name ?? "")) this.#name.value = name ?? "";
    this.#rules.set(rules);
    this.#moves.set(moves ?? 0, 0, MAYAN.moves);
    this.#width.set(columns.length, RULES[rules].width, MAYAN.columns);
    this.#height.set(height, 1, MAYAN.rows);
    this.#panel.draw();
    this.#rivals.draw();
  }
}
