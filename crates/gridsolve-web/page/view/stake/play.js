// A game of Stake Your Claim in play, with its analysis and its review.

import { t } from "../../language.js";
import { STAKE } from "../../state/game.js";
import { cellName } from "../../state/stake/notation.js";
import { THINKING_SECONDS } from "../../state/stake/play.js";
import { doubt, loss } from "../../state/stake/review.js";
import { button, choice, field, toggle } from "../controls.js";
import { html, piece } from "../dom.js";
import { MoveList } from "../moves.js";
import { Status } from "../status.js";
import { StakeBoard } from "./board.js";
import { Graph } from "./graph.js";
import { playerChoice, scale } from "./new.js";
import { Scores } from "./scores.js";

/** @import { StakePlay } from "../../state/stake/play.js" */
/** @import { Ply } from "../../state/stake/review.js" */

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
    const level = scale(t.level, STAKE.levels, state.level, (level) => session.set({ level }));
    this.#thinking = field(t.thinkingTime, thinking);
    const opponent = state.drill ? [] : [field(t.enginePlays, side), level, this.#thinking];
    this.settings = html("section", { class: "card form settings" }, analysis, ...opponent);
    this.#engineButton = button("engine", state.drill ? t.showAnswer : t.engineMove, () => session.playEngineMove());
    const restart = button("restart", t.restart, () => session.restart());
    this.stage = html("div", { class: "stage playing" }, this.#scores.element, grid.element);
    this.panel = html(
      "section",
      { class: "card panel" },
      this.#status.element,
      this.#moves.list,
      this.#review,
      this.#moves.controls,
      html("div", { class: "actions" }, this.#engineButton, restart),
    );
    this.keys = { ...this.#moves.keys, a: () => analysis.input.click(), e: () => this.#engineButton.click() };
  }

  /** @param {Ply} ply @returns {import("../moves.js").Mark | undefined} */
  #mark(ply) {
    const points = loss(ply);
    if (points) return { kind: "loss", text: `−${points}`, title: t.lostPoints(points) };
    const seeming = doubt(ply);
    if (seeming) return { kind: "guess", text: `≈−${seeming}`, title: t.seemsToLose(seeming) };
    return this.#session.isGuess(ply) ? { kind: "guess", text: "?", title: t.unprovedMove } : undefined;
  }

  draw() {
    const session = this.#session;
    const { shown, view, state, review, ringed, fault } = session;
    const { grid } = this.#board;
    const last = shown?.ply.parent && shown.ply.move;
    const isNext = shown?.ply.parent === this.#drawn;
    const labels = view && session.analysis?.summary(view).labels;
    this.#board.draw(shown?.view ?? state.start, labels, isNext ? last : undefined);
    this.#drawn = shown?.ply;
    grid.mark("latest", last ? [last] : []);
    grid.mark("hinted", ringed ? [ringed.cell] : []);
    grid.surface.dataset.mover = view && !session.isEnginesTurn ? String(view.to_move) : "";
    grid.surface.dataset.ringed = String(ringed?.player ?? "");
    this.stage.setAttribute("aria-busy", String(!fault && (!view || session.isEngineDue)));
    this.#scores.show(shown?.view, state.engine);
    this.#status.show(session.report);
    this.#review.hidden = !review.end;
    this.#thinking.hidden = state.level < STAKE.levels;
    this.#graph.draw(
      review.points((ply) => session.mover(ply)),
      session.tree.ply.depth,
    );
    this.#verdict.show(review.report);
    this.#moves.draw();
    if (view) this.#engineButton.disabled = view.status === "finished";
  }
}
