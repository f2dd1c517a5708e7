// The level editor, with the shortest length and uniqueness kept up to date.

import { ask, Refusal } from "../api.js";
import { button, choice, field, stepper } from "../controls.js";
import { fill, html, piece, range } from "../dom.js";
import { Drafts, enablePainting } from "../editor.js";
import { icon } from "../icons.js";
import { explain, t } from "../language.js";
import { MAYAN } from "../link.js";
import { Status } from "../status.js";
import { MayanBoard } from "./board.js";

/** @import { Level, Routes, Rules } from "../api.js" */
/** @import { MayanState } from "../link.js" */

/** @param {number[][]} columns @param {number} width @param {number} height */
const resized = (columns, width, height) => range(width).map((x) => range(height).map((y) => columns[x]?.[y] ?? 0));

export class MayanEditor {
  #app;
  /** @type {Drafts<Level & {height: number}>} */
  #drafts;
  #board;
  #brush = 1;
  #turn = 0;
  #status = new Status();
  #name = html("input", { "aria-label": t.name, placeholder: t.untitled, maxlength: 200 });
  #rules = choice(/** @type {[Rules, string][]} */ (Object.entries(t.ruleNames)), "mayan", (rules) => {
    const { columns, height } = this.#drafts.current;
    const used = columns.findLastIndex((column) => column.some(Boolean)) + 1;
    this.#drafts.add({ rules, columns: resized(columns, Math.max(used, MAYAN.widths[rules]), height) });
  });
  #moves = stepper(t.moveCount, (moves) => this.#drafts.add({ moves: moves || null }), t.noLimit);
  #width = stepper(t.columns, (width) => this.#resize(width, this.#drafts.current.height));
  #height = stepper(t.rows, (height) => this.#resize(this.#drafts.current.columns.length, height));
  #frame = html("div");

  /** @param {MayanState} state @param {import("../main.js").App} app */
  constructor({ start, height }, app) {
    this.#app = app;
    this.#drafts = new Drafts({ ...start, height }, () => this.#refresh());
    this.#board = this.#createBoard();
    /** @type {[number, string, Node][]} */
    const colours = range(MAYAN.colours).map((index) => [index + 1, t.colour(index + 1), piece(`block-${index + 1}`)]);
    const palette = choice([...colours, [0, t.eraser, icon("erase")]], this.#brush, (brush) => (this.#brush = brush));
    palette.className = "palette";
    /** @param {number} brush */
    const pick = (brush) => () => palette.set((this.#brush = brush));
    this.#name.addEventListener("change", () => this.#drafts.add({ name: this.#name.value.trim() || null }));
    const clear = button("clear", t.clear, () =>
      this.#drafts.add({ columns: this.#drafts.current.columns.map(() => []) }),
    );
    const fields = [field(t.name, this.#name), field(t.rules, this.#rules), this.#moves, this.#width, this.#height];
    this.stage = html("div", { class: "stage" }, html("div", { class: "counter" }, t.paintBlocks), this.#frame);
    this.panel = html(
      "section",
      { class: "card panel" },
      this.#status.element,
      html("div", { class: "form grow" }, palette, ...fields),
      html("div", { class: "actions" }, ...this.#drafts.buttons, clear),
    );
    this.keys = { ...this.#drafts.keys, ...Object.fromEntries(range(10).map((brush) => [brush, pick(brush)])) };
    this.#refresh();
  }

  /** @returns {MayanState} */
  switched() {
    const { height, ...start } = this.#drafts.current;
    return { game: "mayan", start, height, played: [], at: 0, edit: false };
  }

  close() {
    this.#turn++;
    this.#status.cancel();
  }

  #createBoard() {
    const board = new MayanBoard(this.#drafts.current.columns.length, this.#drafts.current.height);
    enablePainting(board.grid, {
      brush: () => this.#brush,
      blank: 0,
      get: (cell) => {
        const [x, y] = board.coordinates(cell);
        return this.#drafts.current.columns[x][y] ?? 0;
      },
      set: (cell, colour, amend) => {
        const [x, y] = board.coordinates(cell);
        const columns = resized(this.#drafts.current.columns, board.grid.cols, board.grid.rows);
        columns[x][y] = colour;
        this.#drafts.add({ columns }, amend);
      },
    });
    fill(this.#frame, board.grid.element);
    return board;
  }

  /** @param {number} width @param {number} height */
  #resize(width, height) {
    this.#drafts.add({ height, columns: resized(this.#drafts.current.columns, width, height) });
  }

  #refresh() {
    const { name, rules, moves, columns, height } = this.#drafts.current;
    if (this.#board.grid.cols !== columns.length || this.#board.grid.rows !== height) this.#board = this.#createBoard();
    this.#board.draw(columns);
    this.#name.value = name ?? "";
    this.#rules.set(rules);
    this.#moves.set(moves ?? 0, 0, MAYAN.moves);
    this.#width.set(columns.length, MAYAN.widths[rules], MAYAN.columns);
    this.#height.set(height, 1, MAYAN.rows);
    this.#app.save({ ...this.switched(), edit: true });
    this.#analyse();
  }

  async #analyse() {
    this.close();
    const [turn, { start }] = [this.#turn, this.switched()];
    const fault = await ask("mayan/play", { start }).then(
      () => undefined,
      (error) => error,
    );
    if (turn !== this.#turn) return;
    const cells = fault instanceof Refusal ? fault.cells : [];
    this.#board.grid.mark(
      "faulty",
      cells.map((cell) => this.#board.cell(cell)),
    );
    const retry = () => this.#analyse();
    if (cells.length > 0)
      return this.#status.show(
        "unsure",
        t.notAtRest,
        explain(fault),
        button(null, t.settle, () => this.#settle()),
      );
    if (fault) return this.#status.fail(fault, retry);
    if (!start.columns.flat().some(Boolean)) return this.#status.show("plain", t.emptyBoard, t.paintBlocks);
    const analysis = await this.#status.search("mayan/analyze", { start }, { label: t.searching, retry });
    if (analysis) this.#report(start, analysis);
  }

  /** @param {Level} level @param {Routes["mayan/analyze"][1]} analysis */
  #report({ moves }, { shortest, solutions, solvable }) {
    const misses = moves !== null && solvable === false ? t.noneInMovesLeft(moves) : "";
    if (shortest.status === "unsolvable") {
      return this.#status.show(
        "bad",
        t.unsolvable,
        shortest.impossible ? t.impossible : t.noneInMovesLeft(MAYAN.moves),
      );
    }
    if (shortest.status === "stopped") {
      const retry = button(null, t.retry, () => this.#analyse());
      return this.#status.show("unsure", t.outOfTime, `${t.notProved(shortest.none_within)} ${misses}`, retry);
    }
    const { length } = shortest.moves;
    const count =
      solutions === null
        ? t.notCounted
        : solutions === "1"
          ? t.unique
          : t.solutions(BigInt(solutions).toLocaleString());
    const adopt =
      moves === length ? undefined : button(null, t.useCount(length), () => this.#drafts.add({ moves: length }));
    this.#status.show(misses ? "unsure" : "good", t.shortest(length), `${count} ${misses}`, adopt);
  }

  async #settle() {
    const turn = this.#turn;
    const view = await ask("mayan/play", { start: this.switched().start, settle: true }).catch((error) =>
      this.#status.fail(error),
    );
    if (view && turn === this.#turn) this.#drafts.add({ columns: view.columns });
  }
}
