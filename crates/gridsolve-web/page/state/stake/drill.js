// Finding the only winning move. A try is proved right or wrong, and a wrong one gets its refutation as a line.

import { randomSeed } from "../../api.js";
import { t } from "../../language.js";
import { positionState } from "../game.js";
import { report } from "../report.js";
import { Searcher } from "../searcher.js";
import { cellName } from "./notation.js";
import { StakePlay } from "./play.js";
import { provedMargin } from "./review.js";

/**
 * @import { StakeView } from "../../api-types.js"
 * @import { Ply } from "./mistakes.js"
 */

/** @param {Searcher} searcher @param {number} difficulty @param {{engine: number | null, level: number}} opponent To keep for the next game. */
export async function newDrill(searcher, difficulty, { engine, level }) {
  const drill = await searcher.run("stake/drill", { difficulty, seed: randomSeed() });
  return drill && { ...positionState(drill.start, engine), level, drill: difficulty };
}

export class StakeDrill extends StakePlay {
  #judge = new Searcher(this.host.changed);
  #solver = new Searcher(this.host.changed);
  #generator = new Searcher(this.host.changed);

  /** @returns {number | null} */
  get engine() {
    return null;
  }

  interrupt() {
    super.interrupt();
    for (const searcher of [this.#judge, this.#solver, this.#generator]) searcher.cancel();
  }

  /** No line counts as a game, since a review would give the answer away. */
  isFinished() {
    return false;
  }

  /** Only the try is judged. */
  mistakeAt() {
    return undefined;
  }

  /** @param {StakeView} view */
  arrive(view) {
    super.arrive(view);
    this.#prove();
  }

  /** The first move of the line on the board. */
  get #try() {
    return this.tree.ply.path.at(1);
  }

  /** Whether a try's margin is proved, and its refutation if it needs one. @param {Ply} ply */
  #isJudged({ notes: { margin, best } }) {
    return margin !== undefined && (margin < 0 || best !== undefined || this.length === 1);
  }

  async #prove() {
    const ply = this.#try;
    const { tree } = this;
    if (!ply) return;
    if (!this.#isJudged(ply)) {
      const result = await this.#judge.run("stake/analyze", { start: this.state.start, played: ply.played });
      if (!result) return;
      const margin = provedMargin(result.best);
      if (margin === undefined) return this.#judge.timeOut();
      Object.assign(ply.notes, { margin, best: result.best.move });
      if (margin >= 0 && ply === tree.ply) tree.go(ply, tree.extend(ply, result.line ?? [result.best.move]));
    }
    if ((ply.notes.margin ?? 0) < 0) this.host.solved();
    this.host.changed();
  }

  /** Plays the answer, wherever the board is. */
  async playEngineMove() {
    const outcome = await this.#solver.run("stake/solve", { start: this.state.start });
    if (!outcome) return;
    if (provedMargin(outcome) === undefined) this.#solver.timeOut();
    else this.go(this.tree.extend(this.tree.root, [outcome.move]));
  }

  async #next() {
    const state = await newDrill(this.#generator, this.state.drill ?? 1, this.state);
    if (state) this.host.startNew(state);
  }

  /** The reply that refutes the try on the board. */
  get ringed() {
    const { ply } = this.tree;
    const { margin = -1, best } = ply.notes;
    return ply === this.#try && margin >= 0 ? best : undefined;
  }

  get report() {
    const ply = this.#try;
    const { view } = this;
    if (this.#generator.phase !== "idle") return this.#generator.report(t.generating, () => this.#next());
    if (this.#solver.phase !== "idle") return this.#solver.report(t.searching, () => this.playEngineMove());
    if (!view || this.fault) return super.report;
    if (ply)
      return this.#isJudged(ply) ? this.#verdict(ply, view) : this.#judge.report(t.searching, () => this.#prove());
    const isWaiting = view.status === "playing" && this.searcher.phase === "idle";
    return isWaiting ? report("plain", t.findTheWin, t.findTheWinDetail(view.to_move)) : super.report;
  }

  /** What the try is worth, however far the line after it has been played. @param {Ply} ply @param {StakeView} view */
  #verdict({ move, notes: { margin = 0, best } }, { status, scores }) {
    const cell = cellName(move);
    const next = { label: t.nextDrill, run: () => this.#next(), isPrimary: true };
    if (margin < 0) return report("won", t.foundTheWin, t.tryWins(cell, -margin), next);
    const again = { label: t.retry, run: () => this.restart() };
    const detail = best && status === "playing" ? t.refutation(cellName(best)) : t.finalScore(scores[0], scores[1]);
    return report("bad", margin === 0 ? t.tryDraws(cell) : t.tryLoses(cell, margin), detail, again);
  }
}
