// Playing a level: the verdict on each position, what it says of each move, and hints.

import { t } from "../../language.js";
import { MAYAN } from "../game.js";
import { Play } from "../play.js";
import { failure, report, sentences } from "../report.js";
import { Searcher } from "../searcher.js";
import { soFar, whyUnsolvable } from "./verdicts.js";

/**
 * @import { MayanView, Move } from "../../api-types.js"
 * @import { MayanNotes, MayanState } from "../game.js"
 * @import { Host } from "../workbench.js"
 * @typedef {import("../tree.js").Ply<Move, MayanNotes>} Ply
 */

export const HINT = { none: 0, block: 1, move: 2, solution: 3 };
/** For each position that is not on the board. */
const BACKGROUND_SECONDS = 5;
/** A search gives its best solution only when it ends, so a short one comes first, for the hints. */
const FIRST_SECONDS = 3;

/** The same swap as the other block makes it. @param {Move} move @param {number[][]} columns @returns {Move | undefined} */
function twin({ x, y, direction }, columns) {
  const other = direction === "right" ? x + 1 : x - 1;
  if (direction === "up" || !columns[other]?.[y]) return undefined;
  return { x: other, y, direction: direction === "right" ? "left" : "right" };
}

/** @param {Ply | undefined} ply */
const solutionAt = (ply) => (ply?.notes.outcome?.status === "solved" ? ply.notes.outcome.moves : undefined);

/** The rest of a solution is a solution. @param {Ply} ply */
function inherit(ply) {
  const moves = solutionAt(ply.parent);
  const found = ply.parent?.notes.found;
  if (moves?.[0] && ply.is(moves[0])) ply.notes.outcome ??= { status: "solved", moves: moves.slice(1) };
  if (found?.[0] && ply.is(found[0])) noteFound(ply, found.slice(1));
}

/** @param {Ply} ply @param {Move[] | undefined} moves */
function noteFound({ notes }, moves) {
  if (moves && moves.length < (notes.found?.length ?? Infinity)) notes.found = moves;
}

/** @extends {Play<Move, MayanNotes, MayanView>} */
export class MayanPlay extends Play {
  hint = HINT.none;
  /** Judges the positions that were passed too quickly, or that came in a link. */
  #background;

  /** @param {MayanState} state @param {Host} host */
  constructor(state, host) {
    super(state.tree, host, (played) => host.positions.view("mayan/play", { start: state.start, played }));
    this.state = state;
    this.#background = new Searcher(host.changed);
  }

  interrupt() {
    super.interrupt();
    this.#background.cancel();
    this.hint = HINT.none;
  }

  /** @param {MayanView} view */
  arrive(view) {
    const { ply } = this.tree;
    for (const child of ply.children) child.notes.twin = twin(child.move, view.columns);
    if (view.status === "solved") {
      ply.notes.outcome = { status: "solved", moves: [] };
      this.host.solved();
    } else if (view.status !== "playing") {
      ply.notes.outcome = { status: "unsolvable", impossible: false };
    }
    this.#judge();
  }

  /** @param {Move} move */
  play(move) {
    if (!this.view) return;
    const ply = this.tree.extend(this.tree.ply, [move]);
    ply.notes.twin = twin(ply.move, this.view.columns);
    this.go(ply);
  }

  /** Whether the position is proved either way. @param {Ply} ply @param {Searcher} searcher @param {number} [seconds] */
  async #prove(ply, searcher, seconds) {
    ply.path.forEach(inherit);
    if (ply.notes.outcome) return true;
    /** @param {number | null | undefined} moves */
    const ruleOut = (moves) => moves && (ply.notes.noneWithin = Math.max(ply.notes.noneWithin ?? 0, moves));
    const question = { start: this.state.start, played: ply.played, seconds };
    const outcome = await searcher.run("mayan/solve", question, ({ progress }) => ruleOut(progress?.none_within));
    if (outcome?.status === "stopped") {
      ruleOut(outcome.none_within);
      noteFound(ply, outcome.best);
      searcher.timeOut();
    } else if (outcome) {
      ply.notes.outcome = outcome;
      delete ply.notes.noneWithin;
    }
    this.host.changed();
    return ply.notes.outcome !== undefined;
  }

  async #judge() {
    const { ply, plies } = this.tree;
    this.#background.cancel();
    const isCurrent = this.watch();
    ply.path.forEach(inherit);
    if (!ply.notes.found && !this.#isExact) {
      await this.#prove(ply, this.searcher, FIRST_SECONDS);
      if (!isCurrent() || (!ply.notes.outcome && this.searcher.phase !== "timed-out")) return;
    }
    if (!(await this.#prove(ply, this.searcher))) return;
    // Later positions are the quicker ones.
    for (const other of new Set([...ply.path.reverse(), ...plies.reverse()])) {
      if (!isCurrent()) return;
      if (other.notes.outcome || other.path.some((each) => each.notes.outcome?.status === "unsolvable")) continue;
      if (!(await this.#prove(other, this.#background, BACKGROUND_SECONDS))) return;
    }
  }

  /** Whether every solution has the same length. */
  get #isExact() {
    const { moves, rules } = this.state.start;
    return moves !== null && rules === "mayan";
  }

  /** What a move is proved to cost: the level, or so many moves more than were needed. @param {Ply} ply */
  cost(ply) {
    const before = solutionAt(ply.parent);
    const after = solutionAt(ply);
    if (before && ply.notes.outcome?.status === "unsolvable") return "loses";
    return before && after && this.state.start.moves === null ? after.length + 1 - before.length : 0;
  }

  /** The best known solution from here, where there is something left to play. */
  get #solution() {
    const { ply } = this.tree;
    return this.view?.status === "playing" ? (solutionAt(ply) ?? ply.notes.found) : undefined;
  }

  get #isSolutionAhead() {
    const moves = this.#solution;
    const { ahead } = this.tree;
    return moves !== undefined && moves.every((move, index) => ahead[index]?.is(move));
  }

  /** The move to point out on the board. */
  get pointer() {
    const move = this.#solution?.[0];
    if (!move || (this.hint === HINT.none && !this.#isSolutionAhead)) return undefined;
    return { move, withArrow: this.hint !== HINT.block };
  }

  get canHint() {
    const isLost = this.tree.ply.notes.outcome?.status === "unsolvable";
    return this.view?.status === "playing" && !isLost && !this.#isSolutionAhead;
  }

  askForHint() {
    const { tree } = this;
    const moves = this.#solution;
    if (!this.canHint) return;
    this.hint = moves ? this.hint + 1 : HINT.block;
    if (!moves && !this.searcher.isRunning) this.#judge();
    if (moves && this.hint === HINT.solution) {
      const end = tree.extend(tree.ply, moves);
      end.path.forEach(inherit);
      tree.go(tree.ply, end);
      this.refresh();
    }
    this.host.changed();
  }

  /** Nothing, while it is too early to say. */
  get report() {
    const { view, back } = this;
    const { notes, depth } = this.tree.ply;
    if (this.fault) return failure(this.fault, () => this.refresh());
    if (!view) return undefined;
    const undo = back && { label: t.undo, run: () => this.undo() };
    if (view.status === "solved") return this.#victory();
    if (view.status === "cleared-early") return report("bad", t.clearedEarly, t.clearedEarlyDetail, undo);
    if (view.status === "out-of-moves") return report("bad", t.outOfMoves, t.outOfMovesDetail, undo);
    if (notes.outcome?.status === "solved") return this.#offer(notes.outcome.moves);
    if (notes.outcome) {
      const why = whyUnsolvable(notes.outcome, view.moves_left ?? MAYAN.moves);
      return report("bad", depth > 0 ? t.lost : t.unsolvable, why, undo);
    }
    const known = soFar(notes.noneWithin, notes.found?.length);
    const search = this.searcher.report(t.searching, () => this.#judge(), known);
    if (!notes.found) return search;
    const { tone, headline, detail } = this.#offer(notes.found);
    const isHint = this.hint !== HINT.none;
    return report(tone, headline, isHint ? sentences(detail, t.mayBeLonger) : known, search?.action);
  }

  #victory() {
    const { depth } = this.tree.ply;
    const shortest = this.#isExact ? undefined : solutionAt(this.tree.root)?.length;
    const measure = shortest && (shortest < depth ? t.shortestWas(shortest) : t.wasShortest);
    const next = { label: t.nextLevel, run: this.host.next, isPrimary: true };
    return report("won", t.solved, sentences(t.solvedIn(depth), measure), next);
  }

  /** Says as much of the solution as has been asked for. @param {Move[]} moves */
  #offer(moves) {
    const [{ x, y, direction }] = moves;
    const { depth, path } = this.tree.ply;
    if (this.hint === HINT.block) return report("plain", t.hint, t.hintBlock(`(${x},${y})`));
    if (this.hint === HINT.move) return report("plain", t.hint, t.hintMove(`(${x},${y})`, t.directions[direction]));
    if (this.#isSolutionAhead) return report("good", t.solution, t.solutionDetail(moves.length));
    const detour = path.find((ply) => this.cost(ply));
    if (!detour) return report("good", t.solvable, depth > 0 ? t.keepGoing : t.dragABlock);
    const back = { label: t.goBack, run: () => this.go(detour.parent) };
    return report("unsure", t.missedShortest, t.missedShortestDetail(detour.depth), back);
  }
}
