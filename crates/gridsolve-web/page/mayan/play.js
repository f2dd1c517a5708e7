// Playing a level: moves, the verdict on each position, hints and the solution player.

import { ask } from "../api.js";
import { button, iconButton } from "../controls.js";
import { fill, html } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../language.js";
import { Line } from "../line.js";
import { MAYAN } from "../link.js";
import { Status } from "../status.js";
import { MayanBoard } from "./board.js";
import { Dragging } from "./drag.js";

/** @import { MayanOutcome, MayanView, Move } from "../api.js" */
/** @import { MayanState } from "../link.js" */

const AUTOPLAY_PAUSE_MS = 650;
const ARROWS = { right: "→", left: "←", up: "↑" };
const HINT = { none: 0, block: 1, move: 2, solution: 3 };

/** @param {Move[]} moves */
const keyOf = (moves) => moves.map(({ x, y, direction }) => `${x},${y}${direction}`).join();

export class MayanPlay {
  #state;
  #app;
  #board;
  #dragging;
  /** @type {Line<Move>} */
  #line;
  #status = new Status();
  #counter = html("div", { class: "counter" });
  #hintButton = button("hint", t.hints[0], () => this.#askForHint(), "primary");
  #autoplayButton = iconButton("play", t.autoplay, () => this.#autoplay(!this.#isAutoplaying));
  /** What has been proved after each sequence of moves. @type {Map<string, MayanOutcome>} */
  #proved = new Map();
  /** The position on the board, unless a newer one is on its way. @type {MayanView | undefined} */
  #view;
  #hint = HINT.none;
  #isAutoplaying = false;
  #timer = 0;
  #turn = 0;

  /** @param {MayanState} state @param {import("../main.js").App} app */
  constructor(state, app) {
    this.#state = state;
    this.#app = app;
    this.#board = new MayanBoard(state.start.columns.length, state.height);
    this.#line = new Line(state, {
      describe: (move, index) => this.#describe(move, index),
      changed: (from) => {
        this.#autoplay(false);
        this.#refresh(from);
      },
      middle: this.#autoplayButton,
    });
    this.#dragging = new Dragging(this.#board, (move) => this.#line.play(move));
    const actions = html(
      "div",
      { class: "actions" },
      this.#hintButton,
      button("restart", t.restart, () => this.#line.restart()),
    );
    this.stage = html("div", { class: "stage" }, this.#counter, this.#board.grid.element);
    this.panel = html(
      "section",
      { class: "card panel" },
      this.#status.element,
      this.#line.list,
      this.#line.controls,
      actions,
    );
    this.keys = { ...this.#line.keys, h: () => this.#hintButton.click(), p: () => this.#autoplayButton.click() };
    if (state.at === 0) this.#board.draw(state.start.columns);
    this.#refresh(state.at);
  }

  /** @returns {MayanState} */
  switched() {
    return { ...this.#state, played: [], at: 0, edit: true };
  }

  close() {
    this.#turn++;
    this.#status.cancel();
    this.#dragging.allow([]);
    clearTimeout(this.#timer);
  }

  /** @param {Move} move @param {number} index */
  #describe({ x, y, direction }, index) {
    const [before, after] = [index, index + 1].map((at) => this.#proved.get(keyOf(this.#line.moves.slice(0, at))));
    const loses = before?.status === "solved" && after?.status === "unsolvable";
    const arrow = html("b", { "aria-hidden": "true" }, ARROWS[direction]);
    return [`(${x},${y})`, arrow, t.directions[direction], loses && html("span", { class: "loss" }, t.losingMove)];
  }

  /** @param {number} from The place in the line that the board shows. */
  async #refresh(from) {
    const line = this.#line;
    const canAnimate = this.#view !== undefined && line.at === from + 1;
    this.close();
    const turn = this.#turn;
    [this.#view, this.#hint] = [undefined, HINT.none];
    this.#app.save({ ...this.#state, played: line.moves, at: line.at });
    this.#autoplayButton.disabled = line.isAtEnd;
    this.#board.finishAnimation();
    this.#board.hint();
    line.render();
    this.stage.ariaBusy = "true";
    const view = await ask("mayan/play", { start: this.#state.start, played: line.played }).catch((error) => {
      if (turn === this.#turn) this.#status.fail(error, () => this.#refresh(line.at));
    });
    if (!view || turn !== this.#turn) return;
    this.#view = view;
    this.#dragging.allow(view.legal);
    this.#count(view.moves_left);
    if (canAnimate) await this.#board.animate(view.steps);
    else this.#board.draw(view.columns);
    if (turn !== this.#turn) return;
    this.stage.ariaBusy = "false";
    this.#autoplay(this.#isAutoplaying && !line.isAtEnd);
    this.#judge();
  }

  /** @param {number | null} left */
  #count(left) {
    const { at } = this.#line;
    const pips = Array.from({ length: at + (left ?? 0) }, (_, index) => html("i", { class: index < at ? "used" : "" }));
    const text = html("strong", {}, left === null ? t.movesPlayed(at) : t.movesLeft(left));
    fill(this.#counter, text, left !== null && pips.length <= 12 && html("span", { class: "pips" }, ...pips));
  }

  /** @param {boolean} isOn */
  #autoplay(isOn) {
    const pause = this.#isAutoplaying ? AUTOPLAY_PAUSE_MS : 0;
    const advance = () => this.#refresh(this.#line.at++);
    clearTimeout(this.#timer);
    this.#isAutoplaying = isOn;
    this.#autoplayButton.ariaPressed = String(isOn);
    fill(this.#autoplayButton, icon(isOn ? "pause" : "play"));
    if (isOn) this.#timer = setTimeout(advance, pause);
  }

  async #judge() {
    const { played } = this.#line;
    const key = keyOf(played);
    if (this.#view?.status === "out-of-moves" || this.#view?.status === "cleared-early") {
      this.#proved.set(key, { status: "unsolvable", impossible: false });
    }
    if (this.#view?.status === "playing" && !this.#proved.has(key)) {
      const retry = () => this.#judge();
      this.#hintButton.disabled = false;
      const outcome = await this.#status.search(
        "mayan/solve",
        { start: this.#state.start, played },
        { label: t.searching, retry },
      );
      if (!outcome) return;
      if (outcome.status === "stopped") {
        return this.#status.show("unsure", t.outOfTime, t.notProved(outcome.none_within), button(null, t.retry, retry));
      }
      this.#proved.set(key, outcome);
      const moves = outcome.status === "solved" ? outcome.moves : [];
      moves.forEach((_, at) => {
        this.#proved.set(keyOf([...played, ...moves.slice(0, at)]), { status: "solved", moves: moves.slice(at) });
      });
    }
    this.#line.render();
    this.#report(this.#proved.get(key));
  }

  /** @param {MayanOutcome | undefined} outcome */
  #report(outcome) {
    const [view, status, line] = [this.#view, this.#status, this.#line];
    if (!view) return;
    const undo = line.at > 0 ? button("undo", t.undo, () => line.step(-1)) : undefined;
    this.#hintButton.disabled = outcome?.status !== "solved";
    this.#hintButton.lastChild?.replaceWith(t.hints[Math.min(this.#hint, HINT.move)]);
    if (view.status === "solved") {
      status.show("won", t.solved, t.solvedIn(line.at), button(null, t.nextLevel, this.#app.next, "primary"));
    } else if (view.status === "cleared-early") {
      status.show("bad", t.clearedEarly, t.clearedEarlyDetail, undo);
    } else if (view.status === "out-of-moves") {
      status.show("bad", t.outOfMoves, t.outOfMovesDetail, undo);
    } else if (outcome?.status === "unsolvable") {
      const why = outcome.impossible ? t.impossible : t.noneInMovesLeft(view.moves_left ?? MAYAN.moves);
      status.show("bad", line.at > 0 ? t.lost : t.unsolvable, why, undo);
    } else if (outcome?.status === "solved") {
      this.#offer(outcome.moves);
    }
  }

  /** Says as much of the solution as has been asked for. @param {Move[]} moves */
  #offer(moves) {
    const [{ x, y, direction }] = moves;
    const ahead = this.#line.moves.slice(this.#line.at);
    if (this.#hint === HINT.solution) return this.#line.continueWith(moves);
    if (this.#hint === HINT.none && keyOf(ahead) === keyOf(moves)) {
      this.#board.hint(moves[0], true);
      this.#hintButton.disabled = true;
      return this.#status.show("good", t.solution, t.solutionDetail(moves.length));
    }
    if (this.#hint === HINT.none)
      return this.#status.show("good", t.solvable, this.#line.at ? t.keepGoing : t.dragABlock);
    this.#board.hint(moves[0], this.#hint === HINT.move);
    const cell = `(${x},${y})`;
    this.#status.show(
      "plain",
      t.hint,
      this.#hint === HINT.move ? t.hintMove(cell, t.directions[direction]) : t.hintBlock(cell),
    );
  }

  #askForHint() {
    const isProved = this.#proved.has(keyOf(this.#line.played));
    this.#hint = isProved ? Math.min(this.#hint + 1, HINT.solution) : HINT.block;
    this.#board.finishAnimation();
    if (isProved || this.#status.element.ariaBusy !== "true") this.#judge();
  }
}
