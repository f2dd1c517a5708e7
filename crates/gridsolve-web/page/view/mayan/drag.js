// Turns drags, pairs of taps and keys into moves. Only the moves that the server listed can be made.

import { ARROWS, place } from "../grid.js";

/** @import { Cell, Move } from "../../api-types.js" */

/** A drag of more than this, in cells and in pixels, is a move. Anything less is a tap. */
const COMMIT = { cells: 0.35, pixels: 12 };

/** @param {Cell} cell @param {Cell} step @returns {Cell} */
const shifted = ([row, col], [down, right], times = 1) => [row + down * times, col + right * times];

export class Dragging {
  /** @type {Move[]} */
  #legal = [];
  /** @type {Cell | undefined} */
  #selected;
  /** @type {{cell: Cell, origin: Cell, step: Cell, distance: number, isTap: boolean} | undefined} */
  #held;
  #board;
  #play;

  /** @param {import("./board.js").MayanBoard} board @param {(move: Move) => void} play */
  constructor(board, play) {
    this.#board = board;
    this.#play = play;
    const { grid } = board;
    grid.surface.classList.add("dragging");
    grid.surface.addEventListener("pointerdown", (event) => this.#grab(event));
    grid.surface.addEventListener("pointermove", (event) => event.isPrimary && this.#pull(event));
    grid.surface.addEventListener("pointerup", (event) => event.isPrimary && this.#release());
    grid.surface.addEventListener("pointercancel", () => this.#letGo());
    grid.surface.addEventListener("keydown", (event) => this.#press(event));
    grid.surface.addEventListener("click", (event) => {
      const cell = grid.target(event);
      if (cell && event.detail === 0) this.#tap(cell);
    });
  }

  /** @param {Move[]} legal */
  allow(legal) {
    this.#legal = legal;
    this.#letGo();
    this.#select(undefined);
  }

  /** A drag downwards is written as the lower block going up. @param {Cell} cell @param {Cell} step */
  #move(cell, [down, right]) {
    if (!this.#board.block(cell) || Math.abs(down) + Math.abs(right) !== 1) return undefined;
    const [x, y] = this.#board.coordinates(down > 0 ? shifted(cell, [1, 0]) : cell);
    const direction = down ? "up" : right > 0 ? "right" : "left";
    return this.#legal.find((move) => move.x === x && move.y === y && move.direction === direction);
  }

  /** @param {Cell | undefined} cell */
  #select(cell) {
    const steps = Object.values(ARROWS).flatMap((step) =>
      cell && step && this.#move(cell, step) ? [shifted(cell, step)] : [],
    );
    this.#selected = steps.length > 0 ? cell : undefined;
    this.#board.grid.mark("selected", this.#selected ? [this.#selected] : []);
    this.#board.grid.mark("reachable", steps);
  }

  /** @param {Cell} cell */
  #tap(cell) {
    this.#board.finishAnimation();
    const from = this.#selected;
    const move = from && this.#move(from, shifted(cell, from, -1));
    if (move) this.#play(move);
    else this.#select(from?.join() === cell.join() ? undefined : cell);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const focused = this.#board.grid.target(event);
    const step = ARROWS[event.key];
    if (event.key === "Escape" && this.#selected) {
      event.preventDefault();
      this.#select(undefined);
    }
    const cell = this.#selected ?? (event.shiftKey ? focused : undefined);
    if (!cell || !step) return;
    event.preventDefault();
    this.#board.finishAnimation();
    const move = this.#move(cell, step);
    if (!move) return;
    this.#board.grid.focus(shifted(cell, step));
    this.#play(move);
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const { grid } = this.#board;
    const cell = grid.target(event);
    if (!cell || event.button !== 0 || !event.isPrimary) return;
    this.#board.finishAnimation();
    this.#board.raise(cell);
    grid.surface.setPointerCapture(event.pointerId);
    this.#held = { cell, origin: grid.point(event), step: [0, 0], distance: 0, isTap: true };
  }

  /** @param {PointerEvent} event */
  #pull(event) {
    const held = this.#held;
    if (!held) return;
    this.#displace(0);
    const [down, right] = shifted(this.#board.grid.point(event), held.origin, -1);
    const length = Math.max(Math.abs(down), Math.abs(right));
    held.step = Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)];
    held.distance = this.#move(held.cell, held.step) ? Math.min(length, 1) : 0;
    held.isTap &&= length <= this.#threshold;
    this.#displace(held.distance);
  }

  get #threshold() {
    const { surface, cols } = this.#board.grid;
    return Math.max(COMMIT.cells, (COMMIT.pixels * cols) / surface.clientWidth);
  }

  /** Draws the held block and its neighbour part of the way through their swap. @param {number} distance */
  #displace(distance) {
    if (!this.#held) return;
    const { cell, step } = this.#held;
    const other = shifted(cell, step);
    this.#board.block(other)?.style.setProperty("transform", place(shifted(other, step, -distance)));
    this.#board.block(cell)?.style.setProperty("transform", place(shifted(cell, step, distance)));
  }

  #letGo() {
    this.#displace(0);
    this.#held = undefined;
  }

  #release() {
    const held = this.#held;
    if (!held) return;
    const move = held.distance > this.#threshold && this.#move(held.cell, held.step);
    if (move) {
      // The blocks stay where they were let go, and the animation takes them on from there.
      this.#held = undefined;
      this.#play(move);
    } else {
      this.#letGo();
      if (held.isTap) this.#tap(held.cell);
    }
  }
}
