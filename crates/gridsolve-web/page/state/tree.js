// A game's moves as a tree of variations, and the place in it.

/** Whether two moves are one, in whatever order their parts come. @param {any} one @param {any} other */
export function same(one, other) {
  return Boolean(one && other) && Object.keys(one).every((part) => one[part] === other[part]);
}

/**
 * A position, and the move that led to it.
 * @template M
 * @template {{twin?: M}} N
 */
export class Ply {
  /** The first continues the main line. @type {Ply<M, N>[]} */
  children = [];
  /** What is known of the move and the position, as plain data. `twin` is the move's other spelling. */
  notes = /** @type {N} */ ({});
  /** @type {number} */
  depth;

  /** @param {Ply<M, N> | undefined} parent @param {M} move The root has neither. */
  constructor(parent, move) {
    this.parent = parent;
    this.move = move;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** The plies from the root to this one, each at the index of its depth. */
  get path() {
    /** @type {Ply<M, N>[]} */
    const path = [];
    for (let ply = /** @type {Ply<M, N> | undefined} */ (this); ply; ply = ply.parent) path.push(ply);
    return path.reverse();
  }

  get played() {
    return this.path.slice(1).map((ply) => ply.move);
  }

  get isMain() {
    return this.path.every((ply) => !ply.parent || ply.parent.children[0] === ply);
  }

  /** @param {M} move */
  is(move) {
    return same(this.move, move) || same(this.notes.twin, move);
  }
}

/**
 * @template M
 * @template {{twin?: M}} N
 */
export class Tree {
  /** @type {Ply<M, N>} */
  root = new Ply(undefined, /** @type {M} */ (undefined));
  /** The position on the board. */
  ply = this.root;
  /** Changes whenever a move is added, removed or promoted. */
  revision = 0;
  /** Stepping back and then forward stays on the way to this ply. */
  #aim = this.root;

  /** The end of the line that the board is on. */
  get tip() {
    let tip = this.#aim;
    while (tip.children.length > 0) tip = tip.children[0];
    return tip;
  }

  /** The plies that stepping forward would pass. */
  get ahead() {
    return this.tip.path.slice(this.ply.depth + 1);
  }

  /** Every ply, each before its children and a main line before its variations. */
  get plies() {
    const plies = /** @type {Ply<M, N>[]} */ ([]);
    const unvisited = [this.root];
    for (let ply; (ply = unvisited.pop());) {
      plies.push(ply);
      unvisited.push(...[...ply.children].reverse());
    }
    return plies;
  }

  get leaves() {
    return this.plies.filter((ply) => ply.children.length === 0);
  }

  /** Where `moves` lead from `ply`. Those that are new are added after any that were tried there. @param {Ply<M, N>} ply @param {M[]} moves */
  extend(ply, moves) {
    return moves.reduce((parent, move) => {
      const known = parent.children.find((child) => child.is(move));
      if (known) return known;
      this.revision++;
      return parent.children[parent.children.push(new Ply(parent, move)) - 1];
    }, ply);
  }

  /** Puts `ply` on the board, on the line through `aim`. @param {Ply<M, N>} ply @param {Ply<M, N>} [aim] */
  go(ply, aim = this.tip.path[ply.depth] === ply ? this.tip : ply) {
    this.ply = ply;
    this.#aim = aim;
  }

  rewind() {
    this.go(this.root);
  }

  /** Makes the line through `ply` the main one. @param {Ply<M, N>} ply */
  promote(ply) {
    this.#aim = this.tip;
    for (const each of ply.path) {
      if (each.parent) each.parent.children = [each, ...each.parent.children.filter((other) => other !== each)];
    }
    this.revision++;
  }

  /** Deletes the move on the board with all that follows, and returns what brings it back. */
  remove() {
    const { ply, tip } = this;
    const { parent } = ply;
    if (!parent) return undefined;
    const index = parent.children.indexOf(ply);
    parent.children.splice(index, 1);
    this.go(parent, parent);
    this.revision++;
    return () => {
      const replayed = parent.children.find((child) => child.is(ply.move));
      if (replayed) this.#graft(ply, replayed, true);
      else parent.children.splice(index, 0, ply);
      this.revision++;
      this.go(this.extend(this.root, ply.played), this.extend(this.root, tip.played));
    };
  }

  /** Takes in what another tree of the same start knows, and perhaps its other moves. @param {Tree<M, N>} other @param {boolean} withMoves */
  learn(other, withMoves) {
    this.#aim = this.tip;
    this.#graft(other.root, this.root, withMoves);
  }

  /** @param {Ply<M, N>} source @param {Ply<M, N>} target @param {boolean} withMoves */
  #graft(source, target, withMoves) {
    const pairs = [[source, target]];
    for (const [from, to] of pairs) {
      to.notes = { ...from.notes, ...to.notes };
      for (const child of from.children) {
        const isShared = to.children.some((own) => own.is(child.move));
        if (withMoves || isShared) pairs.push([child, this.extend(to, [child.move])]);
      }
    }
  }
}
