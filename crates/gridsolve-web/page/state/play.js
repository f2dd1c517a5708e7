// What playing either game shares: moving about the tree, and asking the engine for the board there.

import { t } from "../language.js";
import { Searcher } from "./searcher.js";

/**
 * @import { Ply, Tree } from "./tree.js"
 * @import { Host } from "./workbench.js"
 */

/**
 * @template M
 * @template {{twin?: M}} N
 * @template V The engine's description of a board.
 */
export class Play {
  /** The last board that arrived. It stays in sight until the next one does. @type {{ply: Ply<M, N>, view: V} | undefined} */
  shown;
  /** Why the board of this place did not arrive. @type {unknown} */
  fault;
  #turn = 0;
  #look;

  /** @param {Tree<M, N>} tree @param {Host} host @param {(played: M[]) => Promise<V>} look */
  constructor(tree, host, look) {
    this.tree = tree;
    this.host = host;
    this.#look = look;
    this.searcher = new Searcher(host.changed);
  }

  /** The board of this place, once it is known. */
  get view() {
    return this.shown?.ply === this.tree.ply ? this.shown.view : undefined;
  }

  /** Ends what is under way for this place. */
  interrupt() {
    this.#turn++;
    this.searcher.cancel();
  }

  close() {
    this.interrupt();
  }

  /** Tells, later on, whether nothing has been interrupted since now. */
  watch() {
    const turn = this.#turn;
    return () => turn === this.#turn;
  }

  /** Starts what a place needs once its board is known. @param {V} _view */
  arrive(_view) {}

  /** Whether undo and redo stop at a place. @param {Ply<M, N>} _ply */
  isStop(_ply) {
    return true;
  }

  /** Whether a move is kept from the player. @param {Ply<M, N>} _ply */
  isHidden(_ply) {
    return false;
  }

  /** The moves that were tried at a place and are not hidden, the main one first. @param {Ply<M, N> | undefined} ply */
  triedAt(ply) {
    return ply?.children.filter((child) => !this.isHidden(child)) ?? [];
  }

  /** The plies that stepping forward would pass. */
  get ahead() {
    const { ahead } = this.tree;
    const hidden = ahead.findIndex((ply) => this.isHidden(ply));
    return hidden < 0 ? ahead : ahead.slice(0, hidden);
  }

  async refresh() {
    this.interrupt();
    const isCurrent = this.watch();
    const { ply } = this.tree;
    this.fault = undefined;
    this.host.changed();
    const view = await this.#look(ply.played).catch((error) => {
      if (isCurrent()) this.fault = error;
    });
    if (!isCurrent()) return;
    if (view) {
      this.shown = { ply, view };
      this.arrive(view);
    }
    this.host.changed();
  }

  /** @param {Ply<M, N> | undefined} ply */
  go(ply) {
    if (!ply) return;
    this.tree.go(ply);
    this.refresh();
  }

  /** Where undo leads. */
  get back() {
    return this.tree.ply.path.slice(0, -1).findLast((ply) => this.isStop(ply));
  }

  /** Where redo leads. */
  get forward() {
    const { ahead } = this;
    return ahead.find((ply) => this.isStop(ply)) ?? ahead.at(-1);
  }

  undo() {
    this.go(this.back);
  }

  /** The next of the moves that were tried in place of this one. */
  get alternative() {
    const { ply } = this.tree;
    const tried = this.triedAt(ply.parent);
    return tried.length > 1 ? tried[(tried.indexOf(ply) + 1) % tried.length] : undefined;
  }

  restart() {
    this.go(this.tree.root);
  }

  promote() {
    this.tree.promote(this.tree.tip);
    this.host.changed();
  }

  remove() {
    const before = this.tree.plies.length;
    const restore = this.tree.remove();
    if (!restore) return;
    this.refresh();
    const run = () => {
      restore();
      this.host.recall(this);
    };
    this.host.say(t.deleted(before - this.tree.plies.length), { label: t.undo, run });
  }
}
