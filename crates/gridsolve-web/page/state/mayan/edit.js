// Editing a level, with the shortest length and the number of solutions kept up to date.

import { ask } from "../../api.js";
import { explain, t } from "../../language.js";
import { isRequestError } from "../../request-error.js";
import { Edit } from "../edit.js";
import { isBare, MAYAN, RULES, usualHeight } from "../game.js";
import { failure, report, retry, sentences } from "../report.js";
import { soFar, whyUnsolvable } from "./verdicts.js";

/** @import { Cell, Level, Move, Routes, Rules } from "../../api-types.js" */

/** Many shortest solutions may differ only in their order, so more are asked for than are shown. */
const SOLUTIONS = { asked: 500, shown: 8 };

/** The pairs of cells that a solution exchanges, whatever their order. @param {Move[]} moves */
function exchanges(moves) {
  const pairs = moves.map(({ x, y, direction }) => [direction === "left" ? x - 1 : x, y, direction === "up"].join());
  return pairs.sort().join(";");
}

/** @param {number[][]} columns @param {number} width @param {number} height */
function resized(columns, width, height) {
  return Array.from({ length: width }, (_, x) => Array.from({ length: height }, (_, y) => columns[x]?.[y] ?? 0));
}

/** @param {string | null} solutions @param {number | null} distinct */
function countInWords(solutions, distinct) {
  if (solutions === null) return t.notCounted;
  if (solutions === "1") return t.unique;
  const inOrder =
    distinct === 1 ? t.onlyOrderDiffers : distinct && String(distinct) !== solutions && t.distinct(distinct);
  return sentences(t.solutions(BigInt(solutions).toLocaleString()), inOrder);
}

/** @extends {Edit<import("../game.js").MayanState>} */
export class MayanEdit extends Edit {
  /** @type {Routes["mayan/analyze"][1] | undefined} */
  #analysis;
  #noneWithin = 0;
  /** @type {number | undefined} */
  #found;

  /** @param {Partial<Level>} change @param {unknown} [gesture] */
  #set(change, gesture) {
    this.change({ start: { ...this.state.start, ...change } }, gesture);
  }

  /** @param {Cell} cell */
  colour([x, y]) {
    return this.state.start.columns[x][y] ?? 0;
  }

  /** @param {Cell} cell @param {number} colour @param {unknown} [stroke] */
  paint([x, y], colour, stroke) {
    const { start, height } = this.state;
    const columns = resized(start.columns, start.columns.length, height);
    columns[x][y] = colour;
    this.#set({ columns }, stroke);
  }

  /** @param {string} name */
  rename(name) {
    this.record({ start: { ...this.state.start, name: name.trim() || null } }, "name");
  }

  /** @param {number | null} moves */
  limit(moves) {
    this.#set({ moves });
  }

  /** A board of the usual size takes that of the new rules, as far as its blocks allow. Any other only ever widens. @param {Rules} rules */
  useRules(rules) {
    const { start } = this.state;
    const { columns } = start;
    const used = columns.findLastIndex((column) => column.some(Boolean)) + 1;
    const width = Math.max(columns.length === RULES[start.rules].width ? used : columns.length, RULES[rules].width);
    const isUsual = this.state.height === usualHeight(start);
    const height = isUsual ? usualHeight({ ...start, rules }) : this.state.height;
    this.change({ height, start: { ...start, rules, columns: resized(columns, width, height) } });
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    const { start } = this.state;
    this.change({ height, start: { ...start, columns: resized(start.columns, width, height) } });
  }

  async settle() {
    const view = await this.check(ask("mayan/play", { start: this.state.start, settle: true }));
    if (view) this.#set({ columns: view.columns });
  }

  /** The blocks that keep the draft from being at rest. */
  get faulty() {
    return isRequestError(this.fault, "floating", "run") ? this.fault.cells : [];
  }

  async refresh() {
    const { start } = this.state;
    this.#analysis = undefined;
    this.#noneWithin = 0;
    this.#found = undefined;
    if (!(await this.check(ask("mayan/play", { start }))) || isBare(start)) return;
    const analysis = await this.searcher.run("mayan/analyze", { start, list: SOLUTIONS.asked }, ({ progress }) => {
      this.#noneWithin = Math.max(this.#noneWithin, progress?.none_within ?? 0);
      this.#found = progress?.best ?? this.#found;
    });
    if (analysis) this.#analysis = analysis;
    this.host.changed();
  }

  /** The first few shortest solutions that differ by more than their order, and how many more there are. */
  get rivals() {
    const { listed = [], distinct } = this.#analysis ?? {};
    const kinds = listed.map(exchanges);
    const shown = listed.filter((_, index) => kinds.indexOf(kinds[index]) === index).slice(0, SOLUTIONS.shown);
    return { shown, more: distinct && shown.length > 0 ? distinct - shown.length : 0 };
  }

  get report() {
    const again = () => this.refresh();
    const settle = { label: t.settle, run: () => this.settle() };
    if (this.faulty.length > 0) return report("unsure", t.notAtRest, explain(this.fault), settle);
    if (isBare(this.state.start)) return report("plain", t.emptyBoard, t.paintBlocks);
    if (this.fault) return failure(this.fault, again);
    if (this.#analysis) return this.#findings(this.#analysis);
    return this.searcher.report(t.searching, again, soFar(this.#noneWithin, this.#found));
  }

  /** @param {Routes["mayan/analyze"][1]} analysis */
  #findings({ shortest, solutions, distinct, difficulty, solvable }) {
    const { moves } = this.state.start;
    const misses = moves !== null && solvable === false && t.noneInMovesLeft(moves);
    if (shortest.status === "unsolvable") {
      return report("bad", t.unsolvable, whyUnsolvable(shortest, MAYAN.moves));
    }
    if (shortest.status === "stopped") {
      const again = retry(() => this.refresh());
      return report(
        "unsure",
        t.outOfTime,
        sentences(soFar(shortest.none_within, shortest.best?.length), misses),
        again,
      );
    }
    const { length } = shortest.moves;
    const rating = difficulty !== null && t.difficultyIs(difficulty);
    const caveat = shortest.landing_differs_at && t.landsOtherwise(shortest.landing_differs_at);
    const detail = sentences(countInWords(solutions, distinct), rating, misses, caveat);
    const adopt = moves === length ? undefined : { label: t.useCount(length), run: () => this.limit(length) };
    return report(misses ? "unsure" : "good", t.shortest(length), detail, adopt);
  }
}
