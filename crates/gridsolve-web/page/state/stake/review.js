// After a game: what each move cost. A quick look at every position comes first, and then proofs from the end
// backwards, for as long as each is quick.

import { t } from "../../language.js";
import { report, sentences } from "../report.js";
import { Searcher } from "../searcher.js";
import { doubt, loss } from "./mistakes.js";

/**
 * @import { Position, Routes, StakeOutcome } from "../../api-types.js"
 * @import { Ply } from "./mistakes.js"
 * @typedef {{margin: number, isProved: boolean}} Point
 */

const GLANCE_SECONDS = 0.15;
const FIRST_SECONDS = 2;
const DEEPER = 4;

/** Notes what the engine, at full strength, made of a position. @param {Ply} ply @param {Routes["stake/choose"][1]} choice */
export function noteChoice({ notes }, { move, estimate, proved }) {
  Object.assign(notes, proved ? { margin: estimate, best: move } : { estimate, suggested: move });
}

/** A stopped search's move is proved to reach its lower bound, so bounds that meet make it a best move. @param {StakeOutcome} outcome */
export function provedMargin(outcome) {
  if (outcome.status === "solved") return outcome.margin;
  return outcome.at_least === outcome.at_most ? outcome.at_least : undefined;
}

export class Review {
  /** The last ply of the game under review. @type {Ply | undefined} */
  end;
  #seconds = FIRST_SECONDS;
  #searcher;
  #start;
  #changed;

  /** @param {Position} start @param {() => void} changed */
  constructor(start, changed) {
    this.#start = start;
    this.#changed = changed;
    this.#searcher = new Searcher(changed);
  }

  /** Reviews a finished game, unless that is under way. @param {Ply | undefined} end */
  follow(end) {
    if (end === this.end) return;
    this.#searcher.cancel();
    this.end = end;
    this.#seconds = Math.max(FIRST_SECONDS, this.#unproved?.notes.tried ?? 0);
    this.#run();
  }

  /** The positions in which a move was made. */
  get #positions() {
    return this.end?.path.slice(0, -1) ?? [];
  }

  get #unseen() {
    return this.#positions.findLast(({ notes }) => notes.margin === undefined && notes.estimate === undefined);
  }

  /** The last position whose margin or best move is still wanted. */
  get #unproved() {
    const path = this.end?.path ?? [];
    return this.#positions.findLast(({ notes, depth }) => {
      return notes.margin === undefined || (!notes.best && loss(path[depth + 1]));
    });
  }

  async #run() {
    const start = this.#start;
    const seconds = this.#seconds;
    for (let ply; (ply = this.#unseen);) {
      const choice = await this.#searcher.run("stake/choose", { start, played: ply.played, seconds: GLANCE_SECONDS });
      if (!choice) return;
      noteChoice(ply, choice);
      this.#changed();
    }
    for (let ply; (ply = this.#unproved) && (ply.notes.tried ?? 0) < seconds;) {
      const outcome = await this.#searcher.run("stake/solve", { start, played: ply.played, seconds });
      if (!outcome) return;
      const margin = provedMargin(outcome);
      Object.assign(ply.notes, margin === undefined ? { tried: seconds } : { margin, best: outcome.move });
      this.#changed();
    }
  }

  /** Player 0's margin at each position. @param {(ply: Ply) => number} mover @returns {(Point | undefined)[]} */
  points(mover) {
    return (this.end?.path ?? []).map((ply) => {
      const { margin, estimate } = ply.notes;
      const value = margin ?? estimate;
      return value === undefined
        ? undefined
        : { margin: mover(ply) ? 0 - value : value, isProved: margin !== undefined };
    });
  }

  get report() {
    const searcher = this.#searcher;
    const unproved = this.#unproved;
    const again = () => this.#run();
    if (!this.end) return undefined;
    const count = this.end.path.filter(loss).length;
    const doubts = this.end.path.filter(doubt).length;
    if (!unproved) return report(count > 0 ? "bad" : "good", t.mistakes(count), t.reviewedAll);
    if (searcher.phase === "failed") return searcher.report("", again);
    if (searcher.isRunning) {
      const stop = { label: t.stop, run: () => searcher.stop() };
      return report("busy", t.reviewing((this.#unseen ?? unproved).depth + 1), "", stop);
    }
    const run = () => {
      this.#seconds = Math.max(this.#seconds, (unproved.notes.tried ?? 0) * DEEPER);
      this.#run();
    };
    const proved = unproved.depth + 1 < this.end.depth ? t.reviewedFrom(unproved.depth + 2) : t.stoppedByYou;
    const detail = sentences(proved, doubts > 0 && t.doubts(doubts));
    return report("unsure", t.mistakesSoFar(count), detail, { label: t.deeper, run });
  }
}
