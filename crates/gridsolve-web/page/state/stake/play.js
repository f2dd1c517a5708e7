// Playing Stake Your Claim, against the engine or a friend.

import { randomSeed } from "../../api.js";
import { t } from "../../language.js";
import { countCells, STAKE } from "../game.js";
import { Play } from "../play.js";
import { failure, report, sentences } from "../report.js";
import { store } from "../store.js";
import { same } from "../tree.js";
import { describeMistake, loss, mistakeOf } from "./mistakes.js";
import { playerName } from "./notation.js";
import { noteChoice, Review } from "./review.js";

/**
 * @import { Cell, StakeView } from "../../api-types.js"
 * @import { StakeNotes, StakeState } from "../game.js"
 * @import { Host } from "../workbench.js"
 * @import { Analysis } from "./analysis.js"
 * @import { Ply } from "./mistakes.js"
 */

export const THINKING_SECONDS = [1, 3, 10];
/** An instant reply would land before the player has seen their own stone. */
const REPLY_PAUSE_MS = 300;

/** The board before its last stone. @param {StakeView} view @param {Cell} cell @returns {StakeView} */
function takenBack(view, [row, col]) {
  const rows = view.rows.map((text, index) => (index === row ? `${text.slice(0, col)}.${text.slice(col + 1)}` : text));
  return { ...view, rows, to_move: 1 - view.to_move };
}

/** @extends {Play<Cell, StakeNotes, StakeView>} */
export class StakePlay extends Play {
  /** The place that a move was just played to. Any other is being looked back on. @type {Ply | undefined} */
  #live;
  /** The place where the engine is choosing a move. @type {Ply | undefined} */
  #thinkingAt;
  /** The analysis that the searcher was last started on. @type {Analysis | undefined} */
  #analysed;
  #timer = 0;

  /** @param {StakeState} state @param {Host} host */
  constructor(state, host) {
    super(state.tree, host, (played) => host.positions.view("stake/play", { start: state.start, played }));
    this.state = state;
    /** The number of moves in a whole game. */
    this.length = countCells(state.start, ".");
    this.review = new Review(state.start, () => this.#followProofs());
    if (state.tree.ply.children.length === 0) this.#live = state.tree.ply;
  }

  /** The side that the engine plays. */
  get engine() {
    return this.state.engine;
  }

  get seconds() {
    return THINKING_SECONDS.find((seconds) => String(seconds) === store.get("thinking")) ?? THINKING_SECONDS[0];
  }

  set seconds(seconds) {
    store.set("thinking", String(seconds));
  }

  /** Who moves next at a place. @param {Ply} ply */
  mover(ply) {
    const { start } = this.state;
    return ((start.to_move ?? countCells(start, "0") - countCells(start, "1")) + ply.depth) % 2;
  }

  /** Whether the move to a place is a person's. @param {Ply} ply */
  #isByPerson(ply) {
    return ply.parent !== undefined && this.mover(ply.parent) !== this.engine;
  }

  /** @param {Ply} ply */
  isStop(ply) {
    return this.mover(ply) !== this.engine || Boolean(this.#reviewed && this.mistakeAt(ply));
  }

  interrupt() {
    super.interrupt();
    this.#thinkingAt = undefined;
    this.#analysed = undefined;
    clearTimeout(this.#timer);
  }

  close() {
    super.close();
    this.review.follow(undefined);
  }

  /** @param {Partial<Pick<StakeState, "engine" | "level" | "analysis">>} change */
  set(change) {
    Object.assign(this.state, change);
    this.refresh();
  }

  /** @param {Ply | undefined} ply @param {boolean} [isLive] Whether play goes on from there. */
  go(ply, isLive = false) {
    if (ply) this.#live = isLive ? ply : undefined;
    super.go(ply);
  }

  /** Takes a move back, or in a finished game looks back. */
  undo() {
    this.go(this.back, !this.#reviewed);
  }

  restart() {
    this.go(this.tree.root, true);
  }

  get #isEnginesTurn() {
    return this.view?.status === "playing" && this.view.to_move === this.engine;
  }

  get isEngineDue() {
    const { ply } = this.tree;
    return this.#isEnginesTurn && (ply === this.#live || ply.children.length === 0);
  }

  /**
   * The position that clicks, Engine move and Analysis are about. While a person's mistake is being looked at, that is
   * the position before it.
   * @returns {{ply: Ply, view: StakeView} | undefined}
   */
  get turn() {
    const { view } = this;
    const { ply } = this.tree;
    if (view?.status !== "playing") return undefined;
    const isRetried = this.#mistake && this.#isByPerson(ply);
    return isRetried && ply.parent ? { ply: ply.parent, view: takenBack(view, ply.move) } : { ply, view };
  }

  /** The analysis to show on the board. */
  get analysis() {
    const { turn } = this;
    return turn && this.state.analysis && !this.isEngineDue ? this.#analysisAt(turn.ply) : undefined;
  }

  /** @param {Ply} ply */
  #analysisAt(ply) {
    return this.host.positions.analysis({ start: this.state.start, played: ply.played });
  }

  /** @param {StakeView} view */
  arrive(view) {
    const { ply } = this.tree;
    this.#inherit(ply);
    if (view.status === "finished") {
      const mine = view.scores[this.mover(ply)];
      const theirs = view.scores[1 - this.mover(ply)];
      ply.notes.margin = mine - theirs;
    }
    this.review.follow(this.#reviewed);
    if (this.isEngineDue) this.#timer = setTimeout(() => this.#reply(), REPLY_PAUSE_MS);
    this.#followProofs();
  }

  /** A proof may show that a game was played perfectly, or that the move on the board was a mistake. */
  #followProofs() {
    const moves = this.review.end?.path.filter((ply) => this.#isByPerson(ply)) ?? [];
    if (moves.length > 0 && moves.every((ply) => loss(ply) === 0)) this.host.solved();
    if (this.analysis !== this.#analysed && !this.#thinkingAt) this.#analyse();
    this.host.changed();
  }

  /** Whether a game through this place has been played to its end. @param {Ply} ply @returns {boolean} */
  isFinished(ply) {
    return ply.depth === this.length || ply.children.some((child) => this.isFinished(child));
  }

  /** The end of the current line, if that fills the board. */
  get #reviewed() {
    const { tip } = this.tree;
    return tip.parent && this.isFinished(tip) ? tip : undefined;
  }

  /** Takes a position's margin from what was proved one move before it. @param {Ply} ply */
  #inherit({ parent, move, notes }) {
    if (!parent) return;
    const { least, most } = this.#analysisAt(parent).range(move);
    const kept = least === most ? least : same(parent.notes.best, move) ? parent.notes.margin : undefined;
    if (kept !== undefined) notes.margin = 0 - kept;
  }

  #analyse() {
    const { analysis, turn } = this;
    this.#analysed = analysis;
    if (!analysis || !turn) return;
    const { ply, view } = turn;
    analysis.run(this.searcher, view, () => {
      const { least, most, best } = analysis.summary(view);
      if (least === most) Object.assign(ply.notes, { margin: least }, best && { best });
      for (const child of ply.children) this.#inherit(child);
      this.#followProofs();
    });
  }

  /** A move's mistake, which stays secret until its game is over or Analysis is on. @param {Ply} ply */
  mistakeAt(ply) {
    return this.state.analysis || this.isFinished(ply) ? mistakeOf(ply) : undefined;
  }

  /** The mistake of the move on the board, while it is being looked back on. */
  get #mistake() {
    const { ply } = this.tree;
    const isLookedAt = ply !== this.#live && !this.isEngineDue && !this.#thinkingAt;
    return isLookedAt ? this.mistakeAt(ply) : undefined;
  }

  get previousMistake() {
    return this.tree.ply.path.slice(0, -1).findLast((ply) => this.#isByPerson(ply) && this.mistakeAt(ply));
  }

  get nextMistake() {
    return this.tree.ahead.find((ply) => this.#isByPerson(ply) && this.mistakeAt(ply));
  }

  /** The move of a finished game that the line on the board was tried in place of. */
  get gameMove() {
    for (const ply of this.tree.ply.path.reverse()) {
      const tried = ply.parent?.children ?? [];
      const earlier = tried.slice(0, tried.indexOf(ply)).find((other) => this.isFinished(other));
      if (earlier) return earlier;
    }
    return undefined;
  }

  /** The cell to point out. */
  get ringed() {
    return this.turn?.ply === this.tree.ply.parent ? this.#mistake?.better : undefined;
  }

  /** A click on a cell. @param {Cell} cell */
  choose(cell) {
    const { turn } = this;
    if (!turn || turn.view.to_move === this.engine || this.view?.rows[cell[0]][cell[1]] !== ".") return;
    this.go(this.tree.extend(turn.ply, [cell]), true);
  }

  /** The engine repeats a reply only if it chose that one with the settings that it has now. */
  #reply() {
    const { ply, ahead } = this.tree;
    const settings = { level: this.state.level, seconds: this.seconds };
    const known = [...ahead.slice(0, 1), ...ply.children].find(({ notes }) => same(notes.chooser, settings));
    if (known) this.go(known, true);
    else this.playEngineMove();
  }

  async playEngineMove(ply = this.turn?.ply) {
    if (!ply) return;
    this.interrupt();
    this.#thinkingAt = ply;
    // Asked to move for the player, the engine does its best.
    const level = this.mover(ply) === this.engine ? this.state.level : STAKE.levels;
    const { seconds } = this;
    const question = { start: this.state.start, played: ply.played, seconds, level, seed: randomSeed() };
    const choice = await this.searcher.run("stake/choose", question);
    if (!choice) return;
    const next = this.tree.extend(ply, [choice.move]);
    const isTop = level === STAKE.levels;
    if (isTop) noteChoice(ply, choice);
    next.notes.chooser = isTop && !choice.proved ? { level, seconds } : { level };
    if (!choice.proved) next.notes.isGuess = true;
    this.go(next, true);
  }

  /** Whether the engine played a move that is still not proved either way. @param {Ply} ply */
  isGuess(ply) {
    return ply.notes.isGuess === true && loss(ply) === undefined;
  }

  /** Nothing, while it is too early to say. @returns {import("../report.js").Report | undefined} */
  get report() {
    const { view, analysis, engine } = this;
    const { ply } = this.tree;
    const mistake = this.#mistake;
    if (this.fault) return failure(this.fault, () => this.refresh());
    if (!view) return undefined;
    if (view.status === "finished") return this.#result(view);
    if (this.#thinkingAt || this.isEngineDue) {
      return this.searcher.report(t.thinking, () => this.playEngineMove(this.#thinkingAt));
    }
    const playOn = { label: t.playOn, run: () => this.go(ply, true) };
    if (mistake) {
      const advice = this.#isByPerson(ply) && (analysis ? t.tryByMargins : t.tryAnother);
      return describeMistake(mistake, playerName(1 - view.to_move, engine), advice, playOn);
    }
    if (analysis) return analysis.report(this.searcher, view, () => this.#analyse());
    if (this.#isEnginesTurn) return report("plain", t.enginesTurn, t.lookingBack, playOn);
    return report("plain", engine === null ? t.playerToMove(view.to_move) : t.yourMove, this.#prompt);
  }

  get #prompt() {
    const { ply } = this.tree;
    const { level } = this.state;
    // A link does not say at which level each move was chosen.
    if (this.isGuess(ply) && (ply.notes.chooser?.level ?? level) === STAKE.levels) return t.guessedMove;
    const isFirstTurn = this.engine !== null && !this.back;
    return sentences(t.takeACell, isFirstTurn && t.levelMeaning(level));
  }

  /** @param {StakeView} view */
  #result({ scores: [zero, one] }) {
    const { engine } = this;
    const next = { label: this.host.hasNext() ? t.nextCase : t.newGame, run: this.host.next, isPrimary: true };
    if (zero === one) return report("plain", t.draw, t.finalScore(zero, one), next);
    const winner = zero > one ? 0 : 1;
    const lead = Math.abs(zero - one);
    const headline = engine === 1 - winner ? t.youWin(lead) : t.wins(playerName(winner, engine), lead);
    return report(winner === engine ? "plain" : "won", headline, t.finalScore(zero, one), next);
  }
}
