// Playing Stake Your Claim, against the engine or a friend.

import { randomSeed } from "../../api.js";
import { t } from "../../language.js";
import { countCells, STAKE } from "../game.js";
import { Play } from "../play.js";
import { failure, report, sentences } from "../report.js";
import { store } from "../store.js";
import { same } from "../tree.js";
import { cellName, playerName } from "./notation.js";
import { doubt, loss, noteChoice, Review } from "./review.js";

/**
 * @import { Cell, StakeView } from "../../api-types.js"
 * @import { StakeNotes, StakeState } from "../game.js"
 * @import { Host } from "../workbench.js"
 * @import { Ply } from "./review.js"
 */

export const THINKING_SECONDS = [1, 3, 10];
/** An instant reply would land before the player has seen their own stone. */
const REPLY_PAUSE_MS = 300;

/** @extends {Play<Cell, StakeNotes, StakeView>} */
export class StakePlay extends Play {
  /** The place that a move was just played to. Any other is being looked back on. @type {Ply | undefined} */
  #live;
  #isThinking = false;
  #timer = 0;

  /** @param {StakeState} state @param {Host} host */
  constructor(state, host) {
    super(state.tree, host, (played) => host.positions.view("stake/play", { start: state.start, played }));
    this.state = state;
    this.review = new Review(state.start, host.changed);
    if (state.tree.ply.children.length === 0) this.#live = state.tree.ply;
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

  /** @param {Ply} ply */
  isStop(ply) {
    return this.mover(ply) !== this.state.engine;
  }

  interrupt() {
    super.interrupt();
    this.#isThinking = false;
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

  undo() {
    this.go(this.back, this.state.engine !== null);
  }

  restart() {
    this.go(this.tree.root, true);
  }

  get isEnginesTurn() {
    return this.view?.status === "playing" && this.view.to_move === this.state.engine;
  }

  get isEngineDue() {
    const { ply } = this.tree;
    return this.isEnginesTurn && (ply === this.#live || ply.children.length === 0);
  }

  /** The analysis to show on the board. */
  get analysis() {
    const isWanted = this.state.analysis && this.view?.status === "playing" && !this.isEngineDue;
    return isWanted ? this.#analysisAt(this.tree.ply) : undefined;
  }

  /** @param {Ply} ply */
  #analysisAt(ply) {
    return this.host.positions.analysis({ start: this.state.start, played: ply.played });
  }

  /** @param {StakeView} view */
  arrive(view) {
    const { ply, ahead } = this.tree;
    this.#inherit(ply);
    if (view.status === "finished") {
      const mine = view.scores[this.mover(ply)];
      const theirs = view.scores[1 - this.mover(ply)];
      ply.notes.margin = mine - theirs;
      this.finish(view);
    }
    this.review.follow(this.reviewed);
    if (this.isEngineDue) {
      const reply = () => (ahead.length > 0 ? this.go(ahead[0], true) : this.playEngineMove());
      this.#timer = setTimeout(reply, REPLY_PAUSE_MS);
    }
    this.#analyse();
  }

  /** A game counts as solved unless the engine won it. @param {StakeView} view */
  finish(view) {
    if (this.#winner(view) !== this.state.engine) this.host.solved();
  }

  /** The end of the current line, if that fills the board. @returns {Ply | undefined} */
  get reviewed() {
    const { tip } = this.tree;
    return tip.depth > 0 && tip.depth === countCells(this.state.start, ".") ? tip : undefined;
  }

  /** Takes a position's margin from what was proved one move before it. @param {Ply} ply */
  #inherit({ parent, move, notes }) {
    if (!parent) return;
    const { least, most } = this.#analysisAt(parent).range(move);
    const kept = least === most ? least : same(parent.notes.best, move) ? parent.notes.margin : undefined;
    if (kept !== undefined) notes.margin = 0 - kept;
  }

  #analyse() {
    const { analysis, view } = this;
    const { ply } = this.tree;
    if (!analysis || !view) return;
    analysis.run(this.searcher, view, () => {
      const { least, most, best } = analysis.summary(view);
      if (least === most) Object.assign(ply.notes, { margin: least }, best && { best });
      for (const child of ply.children) this.#inherit(child);
      this.host.changed();
    });
  }

  /**
   * What the move on the board lost or seems to have, and what was better, while it is being looked back on.
   * @returns {{points: number, isProved: boolean, best?: Cell} | undefined}
   */
  get mistake() {
    const { ply } = this.tree;
    const [lost, { best, suggested } = {}] = [loss(ply), ply.parent?.notes];
    const points = lost ?? doubt(ply);
    const isLookedAt = this.view && ply !== this.#live && !this.isEngineDue && !this.#isThinking;
    if (!points || !isLookedAt) return undefined;
    return { points, isProved: lost !== undefined, best: lost === undefined ? (best ?? suggested) : best };
  }

  /** The cell to point out, and whose stone a click there plays. */
  get ringed() {
    const cell = this.mistake?.best;
    return cell && { cell, player: 1 - this.mover(this.tree.ply) };
  }

  /** A click on a cell. The ringed one is played in place of the mistake. @param {Cell} cell */
  choose(cell) {
    const { tree } = this;
    if (this.view?.rows[cell[0]][cell[1]] !== ".") return;
    const from = same(cell, this.mistake?.best) ? tree.ply.parent : this.isEnginesTurn ? undefined : tree.ply;
    if (from) this.go(tree.extend(from, [cell]), true);
  }

  async playEngineMove() {
    const { ply } = this.tree;
    if (this.view?.status !== "playing") return;
    this.interrupt();
    this.#isThinking = true;
    // Asked to move for the player, the engine does its best.
    const level = this.isEnginesTurn ? this.state.level : STAKE.levels;
    const question = { start: this.state.start, played: ply.played, seconds: this.seconds, level, seed: randomSeed() };
    const choice = await this.searcher.run("stake/choose", question);
    if (!choice) return;
    const next = this.tree.extend(ply, [choice.move]);
    if (choice.proved || level === STAKE.levels) noteChoice(ply, choice);
    if (!choice.proved) next.notes.isGuess = true;
    this.go(next, true);
  }

  /** Whether the engine played a move that is still not proved either way. @param {Ply} ply */
  isGuess(ply) {
    return ply.notes.isGuess === true && loss(ply) === undefined;
  }

  /** Nothing, while it is too early to say. @returns {import("../report.js").Report | undefined} */
  get report() {
    const { view, mistake, analysis } = this;
    const { ply } = this.tree;
    if (this.fault) return failure(this.fault, () => this.refresh());
    if (!view) return undefined;
    if (view.status === "finished") return this.#result(view);
    if (this.#isThinking || this.isEngineDue) return this.searcher.report(t.thinking, () => this.playEngineMove());
    const playOn = { label: t.playOn, run: () => this.go(ply, true) };
    if (mistake) {
      const { points, isProved, best } = mistake;
      const better = best && (isProved ? t.tryBest : t.tryBetter)(cellName(best));
      if (!isProved) return report("unsure", t.doubtfulMove, sentences(t.seemsToLose(points), better), playOn);
      return report("bad", t.mistake, sentences(t.lostPoints(points), better), playOn);
    }
    if (analysis) return analysis.report(this.searcher, view, () => this.#analyse());
    if (this.isEnginesTurn) return report("plain", t.enginesTurn, t.lookingBack, playOn);
    const isOutOfTime = this.isGuess(ply) && this.state.level === STAKE.levels;
    const headline = this.state.engine === null ? t.playerToMove(view.to_move) : t.yourMove;
    return report("plain", headline, isOutOfTime ? t.guessedMove : t.takeACell);
  }

  /** @param {StakeView} view */
  #winner({ scores: [zero, one] }) {
    return zero === one ? undefined : zero > one ? 0 : 1;
  }

  /** @param {StakeView} view */
  #result(view) {
    const [zero, one] = view.scores;
    const winner = this.#winner(view);
    const { engine } = this.state;
    const next = { label: this.host.hasNext() ? t.nextCase : t.newGame, run: this.host.next, isPrimary: true };
    if (winner === undefined) return report("plain", t.draw, t.finalScore(zero, one), next);
    const lead = Math.abs(zero - one);
    const headline = engine === 1 - winner ? t.youWin(lead) : t.wins(playerName(winner, engine), lead);
    return report(winner === engine ? "plain" : "won", headline, t.finalScore(zero, one), next);
  }
}
