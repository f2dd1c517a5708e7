// Finding the only winning move. A try is proved right or wrong, and a wrong one gets its refutation as a line.

import { randomSeed } from "../../api.js";
import { t } from "../../language.js";
import { positionState } from "../game.js";
import { report } from "../report.js";
import { Searcher } from "../searcher.js";
import { cellName } from "./notation.js";
import { StakePlay } from "./play.js";

/** @import { StakeView } from "../../api-types.js" */

/** @param {Searcher} searcher @param {number} difficulty */
export async function newDrill(searcher, difficulty) {
  const drill = await searcher.run("stake/drill", { difficulty, seed: randomSeed() });
  return drill && { ...positionState(drill.start), drill: difficulty };
}

export class StakeDrill extends StakePlay {
  #judge = new Searcher(this.host.changed);
  #generator = new Searcher(this.host.changed);

  interrupt() {
    super.interrupt();
    this.#judge.cancel();
    this.#generator.cancel();
  }

  /** A review would give the answer away. */
  get reviewed() {
    return undefined;
  }

  /** @param {StakeView} view */
  arrive(view) {
    super.arrive(view);
    this.#prove();
  }

  /** Only the right move solves a drill, however a line is played out. */
  finish() {}

  /** The move on the board, if it is the first. */
  get #try() {
    return this.tree.ply.depth === 1 && this.view?.status === "playing" ? this.tree.ply : undefined;
  }

  async #prove() {
    const ply = this.#try;
    const { tree } = this;
    if (!ply) return;
    if (ply.notes.margin === undefined || !ply.notes.best) {
      const result = await this.#judge.run("stake/analyze", { start: this.state.start, played: ply.played });
      if (!result) return;
      if (result.best.status === "stopped") return this.#judge.timeOut();
      Object.assign(ply.notes, { margin: result.best.margin, best: result.best.move });
      if (result.best.margin >= 0) tree.go(ply, tree.extend(ply, result.line ?? [result.best.move]));
    }
    if ((ply.notes.margin ?? 0) < 0) this.host.solved();
    this.host.changed();
  }

  async #next() {
    const state = await newDrill(this.#generator, this.state.drill ?? 1);
    if (state) this.host.startNew(state);
  }

  /** The reply that refutes a try. */
  get ringed() {
    const { margin = -1, best } = this.#try?.notes ?? {};
    return margin >= 0 && best ? { cell: best, player: this.mover(this.tree.ply) } : undefined;
  }

  get mistake() {
    return undefined;
  }

  get report() {
    const ply = this.#try;
    const { view } = this;
    if (this.#generator.phase !== "idle") return this.#generator.report(t.generating, () => this.#next());
    if (view?.status === "playing" && !this.tree.ply.parent && this.searcher.phase === "idle") {
      return report("plain", t.findTheWin, t.findTheWinDetail(view.to_move));
    }
    if (!ply) return super.report;
    const { margin, best } = ply.notes;
    if (margin === undefined || !best) return this.#judge.report(t.searching, () => this.#prove());
    const cell = cellName(ply.move);
    const reply = cellName(best);
    const next = { label: t.nextDrill, run: () => this.#next(), isPrimary: true };
    if (margin < 0) return report("won", t.foundTheWin, t.tryWins(cell, -margin), next);
    const again = { label: t.retry, run: () => this.restart() };
    return report("bad", margin === 0 ? t.tryDraws(cell) : t.tryLoses(cell, margin), t.refutation(reply), again);
  }
}
