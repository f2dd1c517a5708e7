// Playing Stake Your Claim, against the engine or a friend.

import { ask } from "../api.js";
import { button, choice, field, toggle } from "../controls.js";
import { html, piece } from "../dom.js";
import { t } from "../language.js";
import { Line } from "../line.js";
import { recall, remember } from "../preferences.js";
import { Status } from "../status.js";
import { analyse } from "./analysis.js";
import { cellName, StakeBoard } from "./board.js";
import { sideChoice } from "./new.js";
import { Review } from "./review.js";
import { playerName, Scores } from "./scores.js";

/** @import { Cell, StakeView } from "../api.js" */
/** @import { StakeState } from "../link.js" */

const THINKING_SECONDS = [1, 3, 10];
/** An instant reply would land before the player has seen their own stone. */
const REPLY_PAUSE_MS = 300;

export class StakePlay {
  #state;
  #app;
  #board;
  /** @type {Line<Cell>} */
  #line;
  #review;
  #status = new Status();
  #scores = new Scores();
  #engineButton = button("engine", t.engineMove, () => this.#playEngineMove());
  #seconds = THINKING_SECONDS.find((seconds) => String(seconds) === recall("thinking")) ?? THINKING_SECONDS[0];
  /** The engine's moves that it had no time to prove. @type {WeakSet<Cell>} */
  #guesses = new WeakSet();
  /** The position on the board, unless a newer one is on its way. @type {StakeView | undefined} */
  #view;
  #firstMover = 0;
  #timer = 0;
  #turn = 0;

  /** @param {StakeState} state @param {import("../main.js").App} app */
  constructor(state, app) {
    this.#state = state;
    this.#app = app;
    this.#board = new StakeBoard(state.start.rows.length, state.start.rows[0].length);
    this.#line = new Line(state, {
      describe: (cell, index) => this.#describe(cell, index),
      changed: (from) => this.#refresh(from),
      skips: (at) => this.#mover(at) === this.#state.engine,
    });
    this.#line.list.classList.add("paired");
    this.#review = new Review(state.start, () => this.#annotate());
    const { grid } = this.#board;
    grid.surface.classList.add("placing");
    grid.surface.addEventListener("click", (event) => {
      const cell = grid.target(event);
      if (cell && this.#view?.rows[cell[0]][cell[1]] === "." && !this.#engineIsDue()) this.#line.play(cell);
    });

    const analysis = toggle(t.analysis, state.analysis, (isOn) => this.#set({ analysis: isOn }));
    const thinking = choice(
      THINKING_SECONDS.map((seconds) => [seconds, t.seconds(seconds)]),
      this.#seconds,
      (seconds) => {
        remember("thinking", String((this.#seconds = seconds)));
      },
    );
    const side = sideChoice(state.engine, (engine) => this.#set({ engine }));
    this.stage = html("div", { class: "stage" }, this.#scores.element, grid.element);
    this.panel = html(
      "section",
      { class: "card panel" },
      this.#status.element,
      html("div", { class: "form" }, analysis, side, field(t.thinkingTime, thinking)),
      this.#line.list,
      this.#review.element,
      this.#line.controls,
      html(
        "div",
        { class: "actions" },
        this.#engineButton,
        button("restart", t.restart, () => this.#line.restart()),
      ),
    );
    this.keys = { ...this.#line.keys, a: () => analysis.click(), e: () => this.#engineButton.click() };
    this.#scores.show(undefined, state.engine);
    this.#refresh(state.at);
  }

  /** @returns {StakeState} */
  switched() {
    const { rows, to_move } = this.#view ?? this.#state.start;
    const start = { rows, to_move: this.#state.start.to_move === null ? null : to_move };
    return { ...this.#state, start, played: [], at: 0, edit: true };
  }

  close() {
    this.#interrupt();
    this.#review.close();
  }

  #interrupt() {
    this.#turn++;
    this.#view = undefined;
    this.#status.cancel();
    clearTimeout(this.#timer);
  }

  /** @param {Partial<StakeState>} change */
  #set(change) {
    this.#state = { ...this.#state, ...change };
    this.#refresh(this.#line.at);
  }

  /** @param {number} at */
  #mover(at) {
    return (this.#firstMover + at) % 2;
  }

  #game() {
    return { start: this.#state.start, played: this.#line.played };
  }

  #engineIsDue() {
    return this.#line.isAtEnd && this.#view?.status === "playing" && this.#view.to_move === this.#state.engine;
  }

  /** @param {Cell} cell @param {number} index */
  #describe(cell, index) {
    const mistake = this.#review.mistake(index);
    const loss =
      mistake &&
      html("span", { class: "loss", title: t.lostPoints(mistake.loss, cellName(mistake.best)) }, `−${mistake.loss}`);
    const guess = this.#guesses.has(cell) && html("span", { class: "guess", title: t.guessedMove }, "?");
    return [piece(`stone-${this.#mover(index)}`), cellName(cell), loss || guess];
  }

  /** @param {number} from The place in the line that the board shows. */
  async #refresh(from) {
    this.#interrupt();
    const [turn, line] = [this.#turn, this.#line];
    this.#app.save({ ...this.#state, played: line.moves, at: line.at });
    this.stage.ariaBusy = "true";
    const view = await ask("stake/play", this.#game()).catch((error) => {
      if (turn === this.#turn) this.#status.fail(error, () => this.#refresh(line.at));
    });
    if (!view || turn !== this.#turn) return;
    this.#view = view;
    this.#firstMover = (view.to_move + line.at) % 2;
    this.#board.draw(view.rows, view.groups, line.at > from ? line.played.at(-1) : undefined);
    this.#board.grid.mark("latest", line.played.slice(-1));
    this.#board.grid.surface.dataset.mover = this.#engineIsDue() ? "" : String(view.to_move);
    this.#scores.show(view, this.#state.engine);
    this.#engineButton.disabled = view.status === "finished";
    this.stage.ariaBusy = String(this.#engineIsDue());
    const empty = view.rows.join("").split(".").length - 1;
    this.#review.follow(line.moves.length > 0 && line.moves.length - line.at === empty ? line.moves : undefined);

    if (view.status === "finished") this.#announceResult(view.scores);
    else if (this.#engineIsDue()) this.#timer = setTimeout(() => this.#playEngineMove(), REPLY_PAUSE_MS);
    else if (this.#state.analysis) analyse(this.#board, this.#status, this.#game(), view.to_move);
    this.#annotate();
  }

  /** Shows what is known of the moves so far. */
  #annotate() {
    const [view, line] = [this.#view, this.#line];
    line.render();
    if (!view) return;
    const [mistake, last] = [this.#review.mistake(line.at - 1), line.played.at(-1)];
    this.#board.grid.mark("hinted", mistake ? [mistake.best] : []);
    if (view.status === "finished" || this.#engineIsDue() || this.#state.analysis) return;
    if (mistake) return this.#status.show("bad", t.mistake, t.lostPoints(mistake.loss, cellName(mistake.best)));
    const isYours = this.#state.engine === 1 - view.to_move;
    const detail = last && this.#guesses.has(last) ? t.guessedMove : t.takeACell;
    this.#status.show("plain", isYours ? t.yourMove : t.playerToMove(view.to_move), detail);
  }

  /** @param {[number, number]} scores */
  #announceResult([zero, one]) {
    const [winner, lead] = [zero > one ? 0 : 1, Math.abs(zero - one)];
    const { engine } = this.#state;
    const headline =
      lead === 0 ? t.draw : engine === 1 - winner ? t.youWin(lead) : t.wins(playerName(winner, engine), lead);
    const tone = lead > 0 && winner !== engine ? "won" : "plain";
    this.#status.show(tone, headline, t.finalScore(zero, one), button(null, t.newGame, this.#app.next, "primary"));
  }

  async #playEngineMove() {
    if (!this.#view) return;
    clearTimeout(this.#timer);
    const options = { label: t.thinking, retry: () => this.#playEngineMove() };
    const outcome = await this.#status.search("stake/solve", { ...this.#game(), seconds: this.#seconds }, options);
    if (!outcome) return;
    if (outcome.status === "stopped") this.#guesses.add(outcome.move);
    this.#line.play(outcome.move);
  }
}
