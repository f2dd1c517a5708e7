// A game of Stake Your Claim in play, with its analysis and its review.

import { t } from "../../language.js";
import { STAKE } from "../../state/game.js";
import { cellName } from "../../state/stake/notation.js";
import { THINKING_SECONDS } from "../../state/stake/play.js";
import { button, choice, field, toggle } from "../controls.js";
import { html, piece } from "../dom.js";
import { playingStage } from "../grid.js";
import { MoveList } from "../moves.js";
import { Status } from "../status.js";
import { StakeBoard } from "./board.js";
import { Graph } from "./graph.js";
import { MistakeButtons } from "./mistakes.js";
import { levelChoice, playerChoice } from "./new.js";
import { Scores } from "./scores.js";

/** @import { StakePlay } from "../../state/stake/play.js" */
/** @import { Ply } from "../../state/stake/mistakes.js" */

export class StakePlayView {
  #status = new Status();
  #verdict = new Status();
  #graph = new Graph((depth) => this.#session.go(this.#session.review.end?.path[depth]));
  #review = html("div", { class: "review" }, this.#graph.element, this.#verdict.element);
  #scores = new Scores();
  /** @type {Ply | undefined} */
  #drawn;
  #session;
  #board;
  #moves;
  #mistakes;
  #engineButton;
  #thinking;

  /** @param {StakePlay} session */
  constructor(session) {
    const { state } = session;
    this.#session = session;
    this.#board = new StakeBoard(state.start.rows.length, state.start.rows[0].length);
    this.#moves = new MoveList(session, {
      describe: (ply) => [piece(`stone-${1 - session.mover(ply)}`), cellName(ply.move)],
      mark: (ply) => this.#mark(ply),
    });
    this.#moves.list.classList.add("paired");
    this.#mistakes = new MistakeButtons(session);
    const { grid } = this.#board;
    grid.surface.classList.add("placing");
    grid.surface.addEventListener("click", (event) => {
      const cell = grid.target(event);
      if (cell) session.choose(cell);
    });
    const analysis = toggle(t.analysis, state.analysis, (isOn) => session.set({ analysis: isOn }));
    const side = playerChoice(t.neither, state.engine, (engine) => session.set({ engine }));
    const thinking = choice(
      THINKING_SECONDS.map((seconds) => [seconds, t.seconds(seconds)]),
      session.seconds,
      (seconds) => (session.seconds = seconds),
    );
    const level = levelChoice(state.level, (level) => session.set({ level }));
    this.#thinking = field(t.thinkingTime, thinking);
    const opponent = state.drill ? [] : [field(t.enginePlays, side), level, this.#thinking];
    this.settings = html("section", { class: "card form settings" }, analysis, ...opponent);
    this.#engineButton = button("engine", state.drill ? t.showAnswer : t.engineMove, () => session.playEngineMove());
    const restart = button("restart", t.restart, () => session.restart());
    this.stage = playingStage(this.#scores.element, grid);
    this.panel = html(
      "section",
      { class: "card panel" },
      this.#status.element,
      this.#moves.list,
      this.#review,
      this.#mistakes.element,
      this.#moves.controls,
      html("div", { class: "actions" }, this.#engineButton, restart),
    );
    this.keys = {
      ...this.#moves.keys,
      ...this.#mistakes.keys,
      a: () => analysis.input.click(),
      e: () => this.#engineButton.click(),
    };
  }

  /** @param {Ply} ply @returns {import("../moves.js").Mark | undefined} */
  #mark(ply) {
    const { points, isProved } = this.#session.mistakeAt(ply) ?? {};
    if (points && isProved) return { kind: "loss", text: `−${points}`, title: t.lostPoints(points) };
    if (points) return { kind: "guess", text: `≈−${points}`, title: t.seemsToLose(points) };
    return this.#session.isGuess(ply) ? { kind: "guess", text: "?", title: t.unprovedMove } : undefined;
  }

  draw() {
    const session = this.#session;
    const { shown, view, turn, engine, state, review, ringed, fault } = session;
    const { grid } = this.#board;
    const last = shown?.ply.parent && shown.ply.move;
    const isNext = shown?.ply.parent === this.#drawn;
    const labels = turn && session.analysis?.summary(turn.view).labels;
    this.#board.draw(shown?.view ?? state.start, labels, isNext ? last : undefined);
    this.#drawn = shown?.ply;
    grid.mark("latest", last ? [last] : []);
    grid.mark("hinted", ringed ? [ringed] : []);
    grid.surface.dataset.mover = turn && turn.view.to_move !== engine ? String(turn.view.to_move) : "";
    this.stage.setAttribute("aria-busy", String(!fault && (!view || session.isEngineDue)));
    this.#scores.show(turn?.view ?? shown?.view, engine);
    this.#status.show(session.report);
    this.#review.hidden = !review.end;
    this.#thinking.hidden = state.level < STAKE.levels;
    this.#graph.draw(
      review.points((ply) => session.mover(ply)),
      session.tree.ply.depth,
    );
    this.#verdict.show(review.report);
    this.#moves.draw();
    this.#mistakes.draw();
    if (view) this.#engineButton.disabled = !turn && !state.drill;
  }
}
