// What both editors share: drafts that can be undone, each checked by the engine.

import { keyOf, stateOf } from "./link.js";
import { Searcher } from "./searcher.js";

/**
 * @import { State } from "./game.js"
 * @import { Host } from "./workbench.js"
 */

/** @template {State} S */
export class Edit {
  /** Why the draft cannot be played, or could not be checked. @type {unknown} */
  fault;
  #turn = 0;

  /** @param {S} state @param {import("./drafts.js").Drafts} drafts @param {Host} host */
  constructor(state, drafts, host) {
    this.state = state;
    this.drafts = drafts;
    this.host = host;
    this.searcher = new Searcher(host.changed);
    drafts.add(keyOf(state));
  }

  close() {
    this.#turn++;
    this.searcher.cancel();
  }

  /** Checks and analyses the draft. */
  refresh() {}

  /** The reply, unless it is an error or the draft has changed meanwhile. @template T @param {Promise<T>} asked */
  async check(asked) {
    this.close();
    const turn = this.#turn;
    this.fault = undefined;
    this.host.changed();
    const reply = await asked.catch((error) => {
      if (turn === this.#turn) this.fault = error;
    });
    this.host.changed();
    return turn === this.#turn && reply ? reply : undefined;
  }

  /** Makes a new draft without checking it. @param {Partial<S>} change @param {unknown} [gesture] */
  record(change, gesture) {
    Object.assign(this.state, change);
    this.drafts.add(keyOf(this.state), gesture);
    this.host.changed();
  }

  /** @param {Partial<S>} change @param {unknown} [gesture] */
  change(change, gesture) {
    this.record(change, gesture);
    this.refresh();
  }

  /** @param {1 | -1} way */
  step(way) {
    if (!this.drafts.canStep(way)) return;
    this.drafts.step(way);
    const draft = stateOf(this.drafts.links[this.drafts.at]);
    Object.assign(this.state, { start: draft.start }, draft.game === "mayan" && { height: draft.height });
    this.refresh();
  }
}
