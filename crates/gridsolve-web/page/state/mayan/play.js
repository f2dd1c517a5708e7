// Playing a level: the verdict on each position, what it says of each move, and hints.

import { t } from "../../language.js";
import { MAYAN } from "../game.js";
import { Play } from "../play.js";
import { failure, report, sentences } from "../report.js";
import { Searcher } from "../searcher.js";
import { bestAt, inherit, isLost, isSolved, noteFound, provedAt } from "./solutions.js";
import { soFar, whyUnsolvable } from "./verdicts.js";

/**
 * @import { MayanView, Move, Wanted } from "../../api-types.js"
 * @import { MayanNotes, MayanState } from "../game.js"
 * @import { Host } from "../workbench.js"
 * @import { Ply } from "./solutions.js"
 */

export const HINT = { none: 0, block: 1, move: 2, solution: 3 };
/** For each position that is not on the board. */
const BACKGROUND_SECONDS = 5;
/** A search turns to finding some solution when a third of its time is gone, so a short one comes first, for the hints. */
const FIRST_SECONDS = 3;

/** The same swap as the other block makes it. @param {Move} move @param {number[][]} columns @returns {Move | undefined} */
function twin({ x, y, direction }, columns) {
  const other = direction === "right" ? x + 1 : x - 1;
  if (direction === "up" || !columns[other]?.[y]) return undefined;
  return { x: other, y, direction: direction === "right" ? "left" : "right" };
}

/** @param {Ply} ply @param {MayanView} view */
function noteTwins({ children }, { columns }) {
  for (const { notes, move } of children) notes.twin = twin(move, columns);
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
    if (!this.tree.ply.parent) this.#hideIfSolved();
  }

  interrupt() {
    super.interrupt();
    this.#background.cancel();
    this.hint = HINT.none;
  }

  /** @param {MayanView} view */
  arrive(view) {
    const { ply } = this.tree;
    noteTwins(ply, view);
    if (view.status === "solved") this.#finish(ply);
    else if (view.status !== "playing") ply.notes.outcome = { status: "unsolvable", impossible: false };
    this.#judge();
  }

  /** The solved line becomes the main one, unless that solves the level in as few moves. @param {Ply} end */
  #finish(end) {
    const main = this.tree.leaves[0];
    end.notes.outcome = { status: "solved", moves: [] };
    noteFound(end, []);
    if (!isSolved(main) || main.depth > end.depth) this.tree.promote(end);
    this.#show(this.tree.plies);
    this.host.solved();
  }

  /** @param {Move} move */
  play(move) {
    if (!this.view) return;
    const ply = this.tree.extend(this.tree.ply, [move]);
    noteTwins(this.tree.ply, this.view);
    this.#show([ply]);
    this.go(ply);
  }

  restart() {
    this.#hideIfSolved();
    super.restart();
  }

  /** @param {Ply} ply */
  isHidden(ply) {
    return ply.notes.isHidden === true;
  }

  /** Goes to the start, with these moves ahead and in sight. @param {Move[]} moves */
  showLine(moves) {
    const { tree } = this;
    const end = tree.extend(tree.root, moves);
    tree.go(tree.root, end);
    this.#show(end.path);
    this.refresh();
  }

  #hideIfSolved() {
    const [, ...moves] = this.tree.plies;
    if (!moves.some(isSolved)) return;
    for (const { notes } of moves) notes.isHidden = true;
    this.tree.revision++;
  }

  /** @param {Ply[]} plies */
  #show(plies) {
    for (const { notes } of plies.filter(this.isHidden)) {
      notes.isHidden = false;
      this.tree.revision++;
    }
    this.host.changed();
  }

  /** Whether every solution has the same length. */
  get #isExact() {
    const { moves, rules } = this.state.start;
    return moves !== null && rules === "mayan";
  }

  /** Whether a search has nothing to add. @param {Ply} ply */
  #isProved(ply) {
    return ply.notes.outcome !== undefined || (this.#isExact && ply.notes.found !== undefined);
  }

  /** Searches, unless that is needless, and tells whether the search came to its end. @param {Ply} ply @param {Searcher} searcher @param {number} [seconds] */
  async #search(ply, searcher, seconds) {
    inherit(ply);
    this.host.changed();
    if (this.#isProved(ply)) return true;
    /** @param {number | null | undefined} moves */
    const ruleOut = (moves) => moves && (ply.notes.noneWithin = Math.max(ply.notes.noneWithin ?? 0, moves));
    /** @type {Wanted} */
    const goal = this.#isExact ? "padded" : "first";
    const question = { start: this.state.start, played: ply.played, goal, seconds };
    const outcome = await searcher.run("mayan/solve", question, ({ progress, found }) => {
      ruleOut(progress?.none_within);
      if (found) noteFound(ply, found);
    });
    if (!outcome) return false;
    if (outcome.status === "stopped") {
      ruleOut(outcome.none_within);
      if (outcome.best) noteFound(ply, outcome.best);
      searcher.timeOut();
    } else {
      ply.notes.outcome = outcome;
      delete ply.notes.noneWithin;
      delete ply.notes.found;
      if (outcome.status === "solved") noteFound(ply, outcome.moves);
    }
    this.host.changed();
    return true;
  }

  async #judge() {
    const { ply, plies } = this.tree;
    this.#background.cancel();
    const isCurrent = this.watch();
    inherit(ply);
    const needsFirst = !ply.notes.found && !this.#isExact;
    if (needsFirst && !(await this.#search(ply, this.searcher, FIRST_SECONDS))) return;
    if (!isCurrent() || !(await this.#search(ply, this.searcher)) || !this.#isProved(ply)) return;
    // Later positions are the quicker ones.
    for (const other of new Set([...ply.path.reverse(), ...plies.reverse()])) {
      if (!isCurrent()) return;
      if (other.path.some(isLost)) continue;
      await this.#search(other, this.#background, BACKGROUND_SECONDS);
      if (!this.#isProved(other)) return;
    }
  }

  /** What a move is proved to cost: the level, or so many moves more than were needed. @param {Ply} ply */
  cost(ply) {
    if (bestAt(ply.parent) && isLost(ply)) return "loses";
    const before = provedAt(ply.parent);
    const after = provedAt(ply);
    return before && after && this.state.start.moves === null ? after.length + 1 - before.length : 0;
  }

  /** The best known solution from here, where there is something left to play. */
  get #solution() {
    return this.view?.status === "playing" ? bestAt(this.tree.ply) : undefined;
  }

  /** The rest of the line that the board is on, if that solves the level. A shorter solution may be known. */
  get #solutionAhead() {
    const { ahead } = this;
    const end = ahead.at(-1);
    return end && isSolved(end) ? ahead : undefined;
  }

  /** The move to point out on the board. */
  get pointer() {
    const move = this.hint === HINT.none ? this.#solutionAhead?.[0].move : this.#solution?.[0];
    return move && { move, withArrow: this.hint !== HINT.block };
  }

  get canHint() {
    const shown = this.#solutionAhead;
    const hasMoreToSay = !shown || shown.length > (this.#solution?.length ?? Infinity);
    return this.view?.status === "playing" && !isLost(this.tree.ply) && hasMoreToSay;
  }

  askForHint() {
    const { tree, view } = this;
    const moves = this.#solution;
    if (!view || !this.canHint) return;
    this.hint = moves ? this.hint + 1 : HINT.block;
    if (!moves && !this.searcher.isRunning) this.#judge();
    if (moves && this.hint === HINT.solution) {
      const end = tree.extend(tree.ply, moves);
      noteTwins(tree.ply, view);
      inherit(end);
      this.#show(end.path);
      tree.go(tree.ply, end);
      this.hint = HINT.none;
    }
    this.host.changed();
  }

  /** Nothing, while it is too early to say. */
  get report() {
    const { view, back } = this;
    const { ply, plies } = this.tree;
    const { notes, depth } = ply;
    if (this.fault) return failure(this.fault, () => this.refresh());
    if (!view) return undefined;
    const undo = back && { label: t.undo, run: () => this.undo() };
    if (view.status === "solved") return this.#victory();
    if (view.status === "cleared-early") return report("bad", t.clearedEarly, t.clearedEarlyDetail, undo);
    if (view.status === "out-of-moves") return report("bad", t.outOfMoves, t.outOfMovesDetail, undo);
    if (notes.outcome?.status === "unsolvable") {
      const why = whyUnsolvable(notes.outcome, view.moves_left ?? MAYAN.moves);
      return report("bad", depth > 0 ? t.lost : t.unsolvable, why, undo);
    }
    const moves = bestAt(ply);
    const show = { label: t.showMoves, run: () => this.#show(plies) };
    const isReplay = depth === 0 && this.hint === HINT.none && !this.#solutionAhead && plies.some(this.isHidden);
    if (isReplay) return report("good", t.solvable, t.movesHidden, show);
    if (moves && this.#isProved(ply)) return this.#guidance(moves) ?? this.#standing(moves);
    const known = soFar(notes.noneWithin, moves?.length);
    const search = this.searcher.report(t.searching, () => this.#judge(), known);
    if (!moves) return search;
    const guidance = this.#guidance(moves);
    if (!guidance) return report("good", t.solvable, known, search?.action);
    return { ...guidance, detail: sentences(guidance.detail, t.mayBeLonger), action: search?.action };
  }

  #victory() {
    const { root, ply } = this.tree;
    const shortest = bestAt(root)?.length ?? ply.depth;
    const isShortestProved = provedAt(root) && !this.#isExact;
    const shorter = isShortestProved ? t.shortestWas(shortest) : t.foundOne(shortest);
    const measure = shortest < ply.depth ? shorter : isShortestProved && t.wasShortest;
    const next = { label: t.nextLevel, run: this.host.next, isPrimary: true };
    return report("won", t.solved, sentences(t.solvedIn(ply.depth), measure), next);
  }

  /** As much of a solution as has been asked for, if any has. @param {Move[]} moves */
  #guidance([{ x, y, direction }]) {
    const shown = this.#solutionAhead;
    if (this.hint === HINT.block) return report("plain", t.hint, t.hintBlock(`(${x},${y})`));
    if (this.hint === HINT.move) return report("plain", t.hint, t.hintMove(`(${x},${y})`, t.directions[direction]));
    return shown && report("good", t.solution, t.solutionDetail(shown.length));
  }

  /** How the moves so far have done, where `moves` are proved to solve the level. @param {Move[]} moves */
  #standing(moves) {
    const { root, ply } = this.tree;
    if (ply === root) return report("good", t.solvable, t.dragABlock);
    if (this.state.start.moves !== null) return report("good", t.solvable, t.keepGoing);
    const detour = ply.path.find((each) => this.cost(each));
    if (detour) {
      const back = { label: t.goBack, run: () => this.go(detour.parent) };
      return report("unsure", t.missedShortest, t.missedShortestDetail(detour.depth), back);
    }
    const total = ply.depth + moves.length;
    const shortest = bestAt(root)?.length ?? total;
    if (shortest < total) return report("unsure", t.missedShortest, t.longerThanKnown(total, shortest));
    return report("good", t.solvable, provedAt(root) ? t.keepGoing : t.mayHaveWasted);
  }
}
