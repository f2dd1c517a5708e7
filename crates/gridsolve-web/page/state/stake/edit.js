// Editing a position, with every margin kept up to date.

import { explain, t } from "../../language.js";
import { isRequestError } from "../../request-error.js";
import { Edit } from "../edit.js";
import { failure, report } from "../report.js";

/** @import { Cell, Position, StakeView } from "../../api-types.js" */

/** @extends {Edit<import("../game.js").StakeState>} */
export class StakeEdit extends Edit {
  /** The draft with its scores and groups, once the engine has accepted it. @type {StakeView | undefined} */
  view;

  /** @param {Partial<Position>} change @param {unknown} [gesture] */
  set(change, gesture) {
    this.change({ start: { ...this.state.start, ...change } }, gesture);
  }

  /** @param {number | null} engine */
  useEngine(engine) {
    this.record({ engine });
  }

  /** @param {Cell} cell @param {string} stone @param {unknown} [stroke] */
  paint([row, col], stone, stroke) {
    const rows = [...this.state.start.rows];
    rows[row] = rows[row].slice(0, col) + stone + rows[row].slice(col + 1);
    this.set({ rows }, stroke);
  }

  /** @param {number} height @param {number} width */
  resize(height, width) {
    const { rows } = this.state.start;
    this.set({
      rows: Array.from({ length: height }, (_, row) => (rows[row] ?? "").padEnd(width, ".").slice(0, width)),
    });
  }

  get #game() {
    return { start: this.state.start, played: [] };
  }

  get analysis() {
    return this.view?.status === "playing" ? this.host.positions.analysis(this.#game) : undefined;
  }

  async refresh() {
    this.view = undefined;
    const view = await this.check(this.host.positions.view("stake/play", this.#game));
    if (!view) return;
    this.view = view;
    this.analysis?.run(this.searcher, view, this.host.changed);
    this.host.changed();
  }

  get report() {
    const { view, fault } = this;
    if (isRequestError(fault, "counts")) return report("unsure", t.whoseTurn, explain(fault));
    if (fault) return failure(fault, () => this.refresh());
    if (view?.status === "finished") return report("plain", t.fullBoard, t.finalScore(view.scores[0], view.scores[1]));
    return view && this.analysis?.report(this.searcher, view, () => this.refresh());
  }
}
