// What has been proved of a position's moves, which only ever narrows, and estimates for the rest.

import { t } from "../../language.js";
import { report, retry } from "../report.js";
import { cellName, signed } from "./notation.js";

/**
 * @import { Cell, MoveValue, StakeGame, StakeView } from "../../api-types.js"
 * @import { Searcher } from "../searcher.js"
 * @typedef {{least: number, most: number}} Range
 * @typedef {Range & {cell: Cell, isBest: boolean, estimate?: number, isFavourite: boolean}} Label
 */

/** With no more empty cells than this, the proofs come as soon as estimates would. */
const PROVED_AT_ONCE = 16;
const ESTIMATE_SECONDS = 0.3;

/** @type {Range} */
const UNKNOWN = { least: -Infinity, most: Infinity };

/** @param {Range} range @param {{margin: number} | {at_least: number, at_most: number}} value @returns {Range} */
function narrowed(range, value) {
  const [least, most] = "margin" in value ? [value.margin, value.margin] : [value.at_least, value.at_most];
  return { least: Math.max(range.least, least), most: Math.min(range.most, most) };
}

/** @param {string[]} rows */
function emptyCells(rows) {
  return rows.flatMap((text, row) => {
    return [...text].flatMap((symbol, col) => (symbol === "." ? [/** @type {Cell} */ ([row, col])] : []));
  });
}

export class Analysis {
  /** @type {Map<string, Range>} */
  #moves = new Map();
  /** @type {Map<string, number>} */
  #estimates = new Map();
  #whole = UNKNOWN;
  #game;

  /** @param {StakeGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {Cell} cell */
  range(cell) {
    return this.#moves.get(String(cell)) ?? UNKNOWN;
  }

  /** @param {MoveValue} value */
  learn(value) {
    this.#moves.set(String(value.move), narrowed(this.range(value.move), value));
  }

  /** The mover's margin with best play, and each move's. @param {StakeView} view */
  summary(view) {
    const moves = emptyCells(view.rows).map((cell) => ({ cell, ...this.range(cell) }));
    const least = Math.max(this.#whole.least, ...moves.map((move) => move.least));
    const most = Math.min(this.#whole.most, Math.max(...moves.map((move) => move.most)));
    const judged = moves.map((move) => {
      const outdoesAll = () => moves.every((other) => other === move || other.most <= move.least);
      const isBest = move.least > -Infinity && (move.least >= most || outdoesAll());
      const ceiling = Math.min(move.most, most);
      const guess = this.#estimates.get(String(move.cell));
      const estimate = guess === undefined ? undefined : Math.min(Math.max(guess, move.least), ceiling);
      return { ...move, most: ceiling, isBest, estimate };
    });
    const best = judged.find((move) => move.isBest)?.cell;
    const highest = Math.max(...judged.map((move) => move.estimate ?? -Infinity));
    /** @type {Label[]} */
    const labels = judged.map((move) => ({ ...move, isFavourite: !best && move.estimate === highest }));
    const isWhole = labels.every((label) => label.least === label.most);
    return { least, most, labels, isWhole, best };
  }

  /** Searches, unless every margin is known. @param {Searcher} searcher @param {StakeView} view @param {() => void} [learned] */
  async run(searcher, view, learned) {
    if (this.summary(view).isWhole) return learned?.();
    if (this.#estimates.size === 0 && emptyCells(view.rows).length > PROVED_AT_ONCE) {
      const guesses = await searcher.run("stake/estimate", { ...this.#game, seconds: ESTIMATE_SECONDS });
      if (!guesses) return;
      for (const { move, estimate } of guesses.moves) this.#estimates.set(String(move), estimate);
    }
    const result = await searcher.run("stake/analyze", this.#game, ({ value, progress }) => {
      if (value) this.learn(value);
      if (progress) learned?.();
    });
    if (!result) return;
    this.#whole = narrowed(this.#whole, result.best);
    if (result.best.status === "solved") this.learn(result.best);
    for (const value of result.moves) this.learn(value);
    if (!this.summary(view).isWhole) searcher.timeOut();
    learned?.();
  }

  /** @param {Searcher} searcher @param {StakeView} view @param {() => unknown} again */
  report(searcher, view, again) {
    const { least, most, best, isWhole } = this.summary(view);
    const mover = view.to_move;
    const hasEnded = searcher.phase === "stopped" || searcher.phase === "timed-out";
    if (least === most && (isWhole || hasEnded)) {
      const winner = least > 0 ? mover : 1 - mover;
      const verdict = least === 0 ? t.drawWithBestPlay : t.winsWithBestPlay(winner, Math.abs(least));
      const detail = best ? t.bestMove(mover, cellName(best)) : t.marginIs(mover, signed(least));
      return report("good", verdict, detail, isWhole ? undefined : retry(again));
    }
    const isBounded = Number.isFinite(least) && Number.isFinite(most);
    const bounds = isBounded ? t.marginBetween(mover, signed(least), signed(most)) : t.unprovenLegend;
    const status = searcher.report(t.analysing, again, bounds);
    const needsLegend = status?.tone === "busy" && status.detail !== bounds;
    return needsLegend ? { ...status, detail: `${status.detail}\n${t.unprovenLegend}` } : status;
  }
}
