// A level in play: the board with its animations, the moves, and the player that steps through them.

import { t } from "../../language.js";
import { tallest } from "../../state/game.js";
import { HINT } from "../../state/mayan/play.js";
import { button, iconButton } from "../controls.js";
import { html, isPhone, range, refill, setAttributes, write } from "../dom.js";
import { playingStage } from "../grid.js";
import { icon } from "../icons.js";
import { MoveList } from "../moves.js";
import { Status } from "../status.js";
import { MayanBoard } from "./board.js";
import { Dragging } from "./drag.js";

/** @import { MayanPlay } from "../../state/mayan/play.js" */
/** @import { Ply } from "../../state/mayan/solutions.js" */

const AUTOPLAY_PAUSE_MS = 650;
const MOST_PIPS = 12;
const ARROWS = { right: "→", left: "←", up: "↑" };

/** @param {Ply} ply */
function describe({ move: { x, y, direction } }) {
  const arrow = html("b", { "aria-hidden": "true" }, ARROWS[direction]);
  return [`(${x},${y})`, arrow, html("span", { class: "word" }, t.directions[direction])];
}

/** @param {ReturnType<MayanPlay["cost"]>} cost @returns {import("../moves.js").Mark | undefined} */
function markOf(cost) {
  if (cost === "loses") return { kind: "loss", text: t.losingMove };
  return cost > 0 ? { kind: "detour", text: `+${cost}`, title: t.detour(cost) } : undefined;
}

export class MayanPlayView {
  #status = new Status();
  #counter = html("div", { class: "counter" });
  #hintLabel = html("span");
  #autoplayButton = iconButton("play", t.autoplay, () => this.#autoplay());
  /** The board that was last drawn or is being animated. @type {MayanPlay["shown"]} */
  #drawn;
  #isAnimating = false;
  /** Where playing through has got to. Any other step ends it. @type {Ply | undefined} */
  #autoplaying;
  #timer = 0;
  #session;
  #board;
  #dragging;
  #moves;
  #hintButton;

  /** @param {MayanPlay} session */
  constructor(session) {
    const { start, height } = session.state;
    this.#session = session;
    // No move lifts a block above the tallest column, and a phone has no room for more than one empty row.
    const rows = isPhone() ? Math.min(height, tallest(start.columns) + 1) : height;
    this.#board = new MayanBoard(start.columns.length, rows);
    this.#dragging = new Dragging(this.#board, (move) => session.play(move));
    const mark = (/** @type {Ply} */ ply) => markOf(session.cost(ply));
    this.#moves = new MoveList(session, { describe, mark, middle: this.#autoplayButton });
    this.#hintButton = button("hint", "", () => this.#hint(), "primary");
    this.#hintButton.append(this.#hintLabel);
    const restart = button("restart", t.restart, () => session.restart());
    const actions = html("div", { class: "actions" }, this.#hintButton, restart);
    this.stage = playingStage(this.#counter, this.#board.grid);
    const parts = [this.#status.element, this.#moves.list, this.#moves.controls, actions];
    this.panel = html("section", { class: "card panel" }, ...parts);
    this.keys = { ...this.#moves.keys, h: () => this.#hintButton.click(), p: () => this.#autoplayButton.click() };
    if (!session.tree.ply.parent) this.#board.draw(start.columns);
    this.#count(session.tree.ply.depth, start.moves && start.moves - session.tree.ply.depth);
  }

  close() {
    clearTimeout(this.#timer);
    this.#autoplaying = undefined;
  }

  draw() {
    const session = this.#session;
    const { tree, view, pointer, fault } = session;
    if (this.#autoplaying !== tree.ply || !session.forward || fault) this.close();
    this.#drawBoard();
    const isReady = view !== undefined && !this.#isAnimating;
    this.stage.setAttribute("aria-busy", String(!isReady && !fault));
    this.#board.hint(isReady ? pointer?.move : undefined, pointer?.withArrow);
    this.#status.show(this.#isAnimating ? undefined : session.report);
    this.#moves.draw();
    if (view) this.#hintButton.disabled = !session.canHint;
    write(this.#hintLabel, t.hints[Math.min(session.hint, HINT.move)]);
    const isOn = this.#autoplaying !== undefined;
    setAttributes(this.#autoplayButton, { disabled: !session.forward, "aria-pressed": String(isOn) });
    refill(this.#autoplayButton, isOn, () => [icon(isOn ? "pause" : "play")]);
  }

  #drawBoard() {
    const { shown, fault, state, tree } = this.#session;
    if (fault) this.#board.draw(shown?.view.columns ?? state.start.columns);
    if (shown?.ply !== tree.ply) return this.#dragging.allow([]);
    if (shown === this.#drawn) return;
    const { ply, view } = shown;
    const isNext = this.#drawn !== undefined && this.#drawn.ply === ply.parent;
    this.#drawn = shown;
    this.#board.finishAnimation();
    this.#dragging.allow(view.legal);
    this.#count(ply.depth, view.moves_left);
    this.#isAnimating = isNext;
    if (!isNext) return this.#board.draw(view.columns);
    this.#board.animate(view.steps).then(() => {
      if (shown !== this.#drawn) return;
      this.#isAnimating = false;
      if (this.#autoplaying === ply) this.#timer = setTimeout(() => this.#advance(), AUTOPLAY_PAUSE_MS);
      this.#session.host.changed();
    });
  }

  /** @param {number} played @param {number | null} left */
  #count(played, left) {
    const pips = range(played + (left ?? 0)).map((index) => html("i", { class: index < played ? "used" : "" }));
    refill(this.#counter, [played, left], () => [
      html("strong", {}, left === null ? t.movesPlayed(played) : t.movesLeft(left)),
      left !== null && pips.length <= MOST_PIPS && html("span", { class: "pips" }, ...pips),
    ]);
  }

  #hint() {
    this.#board.finishAnimation();
    this.#session.askForHint();
  }

  #autoplay() {
    if (!this.#autoplaying) return this.#advance();
    this.close();
    this.#session.host.changed();
  }

  #advance() {
    this.#autoplaying = this.#session.forward;
    this.#session.go(this.#autoplaying);
  }
}
