// The moves of a game, the place in them, and the list and buttons that go back and forth.

import { iconButton } from "./controls.js";
import { fill, html } from "./dom.js";
import { t } from "./language.js";

/** @template M */
export class Line {
  list = html("ol", { class: "moves", "aria-label": t.moveList, "data-empty": t.noMovesYet });
  #first = iconButton("first", t.toStart, () => this.go(0));
  #back = iconButton("back", t.undo, () => this.step(-1));
  #forward = iconButton("forward", t.redo, () => this.step(1));
  #last = iconButton("last", t.toEnd, () => this.go(this.moves.length));
  #options;

  /**
   * @param {{played: M[], at: number}} state
   * @param {object} options
   * @param {(move: M, index: number) => import("./dom.js").Child[]} options.describe
   * @param {(from: number) => void} options.changed
   * @param {(at: number) => boolean} [options.skips] Places that undo and redo pass over.
   * @param {Node} [options.middle] A control between undo and redo.
   */
  constructor({ played, at }, options) {
    this.moves = played;
    this.at = at;
    this.#options = options;
    this.controls = html("div", { class: "steps" }, this.#first, this.#back, options.middle, this.#forward, this.#last);
    const [undo, redo] = [() => this.step(-1), () => this.step(1)];
    const [Home, End] = [() => this.go(0), () => this.go(this.moves.length)];
    this.keys = { ArrowLeft: undo, z: undo, ArrowRight: redo, y: redo, Home, End, r: () => this.restart() };
  }

  get played() {
    return this.moves.slice(0, this.at);
  }

  get isAtEnd() {
    return this.at === this.moves.length;
  }

  /** @param {number} at */
  go(at) {
    if (at !== this.at && at >= 0 && at <= this.moves.length) this.#change(this.moves, at);
  }

  /** @param {1 | -1} way */
  step(way) {
    const next = this.at + way;
    this.go(next > 0 && next < this.moves.length && this.#options.skips?.(next) ? next + way : next);
  }

  /** Plays a move here. The moves after this place are dropped, unless it is the next of them. @param {M} move */
  play(move) {
    const follows = JSON.stringify(move) === JSON.stringify(this.moves[this.at]) && !this.#options.skips?.(this.at + 1);
    this.#change(follows ? this.moves : [...this.played, move], this.at + 1);
  }

  /** Makes `moves` the ones that redo plays. @param {M[]} moves */
  continueWith(moves) {
    this.#change([...this.played, ...moves], this.at);
  }

  restart() {
    this.#change([], 0);
  }

  /** @param {M[]} moves @param {number} at */
  #change(moves, at) {
    const from = this.at;
    [this.moves, this.at] = [moves, at];
    this.#options.changed(from);
  }

  render() {
    const hadFocus = this.list.contains(document.activeElement);
    const buttons = this.moves.map((move, index) => {
      const attributes = {
        type: "button",
        class: index < this.at ? "" : "ahead",
        "aria-current": index + 1 === this.at && "step",
      };
      const number = html("span", { class: "number" }, String(index + 1));
      const button = html("button", attributes, number, ...this.#options.describe(move, index));
      button.addEventListener("click", () => this.go(index + 1));
      return button;
    });
    fill(this.list, ...buttons.map((button) => html("li", {}, button)));
    const current = buttons.at(Math.max(0, this.at - 1));
    if (current) this.list.scrollTop = current.offsetTop - this.list.clientHeight / 2;
    if (hadFocus) current?.focus({ preventScroll: true });
    this.#first.disabled = this.#back.disabled = this.at === 0;
    this.#last.disabled = this.#forward.disabled = this.isAtEnd;
  }
}
