// Draws a Mayan board, and animates the steps that the engine traced.

import { fill, prefersStillness, refill, svg } from "../dom.js";
import { Grid, pieceAt, place } from "../grid.js";
import { t } from "../../language.js";
import { INERT } from "../../state/game.js";

/** @import { Cell, Move, Step } from "../../api-types.js" */

const DRAG_MS = 150;
const FALL_ONE_ROW_MS = 170;
const CLEAR_MS = 340;
const ARROW = "M30-8h22v-13l26 21-26 21v-13h-22z";
const TURNS = { right: 0, left: 180, up: 270 };

/** @param {number} block */
export const blockName = (block) => (block === INERT ? t.inert : t.colour(block));

export class MayanBoard {
  /** @type {Map<string, SVGUseElement>} */
  #blocks = new Map();
  #overlay;
  /** The steps being animated. @type {Step[] | undefined} */
  #running;

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.grid = new Grid(height, width, (row) => height - 1 - row, t.board);
    this.#overlay = svg("svg", { class: "layer overlay", viewBox: this.grid.viewBox, "aria-hidden": "true" });
    this.grid.surface.append(this.#overlay);
  }

  /** The grid's cell for the game's (x, y). @param {Cell} coordinates @returns {Cell} */
  cell([x, y]) {
    return [this.grid.rows - 1 - y, x];
  }

  /** The game's (x, y) for the grid's cell. @param {Cell} cell @returns {Cell} */
  coordinates([row, col]) {
    return [col, this.grid.rows - 1 - row];
  }

  /** @param {Cell} cell */
  block(cell) {
    return this.#blocks.get(cell.join());
  }

  /** Shows `columns` at once, and ends any animation. @param {number[][]} columns */
  draw(columns) {
    this.#running = undefined;
    this.#lay(columns);
  }

  finishAnimation() {
    const last = this.#running?.at(-1);
    if (last) this.draw(last.columns);
  }

  /** @param {number[][]} columns */
  #lay(columns) {
    this.#blocks.clear();
    for (const cell of this.grid.cells) {
      const [x, y] = this.coordinates(cell);
      const colour = columns[x][y];
      if (colour) this.#blocks.set(cell.join(), pieceAt(`block-${colour}`, cell));
      this.grid.button(cell).setAttribute("aria-label", `(${x},${y}) ${colour ? blockName(colour) : t.empty}`);
      this.grid.button(cell).classList.toggle("filled", Boolean(colour));
    }
    fill(this.grid.layer, ...this.#blocks.values());
  }

  /** Plays a move's steps, from the board that is drawn. @param {Step[]} steps */
  async animate(steps) {
    this.#running = steps;
    if (prefersStillness()) return this.finishAnimation();
    for (const step of steps) {
      await Promise.allSettled(this.#start(step).map((animation) => animation?.finished));
      if (this.#running !== steps) return;
      this.#lay(step.columns);
    }
    this.#running = undefined;
  }

  /** @param {Step} step */
  #start(step) {
    /** @param {Cell} from @param {Cell} to @param {number} duration @param {string} easing */
    const slide = (from, to, duration, easing) => {
      return this.block(this.cell(from))?.animate(
        { transform: place(this.cell(to)) },
        { duration, easing, fill: "forwards" },
      );
    };
    if (step.event === "drag") {
      this.raise(this.cell(step.from));
      return [slide(step.from, step.to, DRAG_MS, "ease-out"), slide(step.to, step.from, DRAG_MS, "ease-out")];
    }
    if (step.event === "fall") {
      const gravity = "cubic-bezier(0.33, 0, 0.67, 0.33)";
      return step.falls.map(({ x, from, to }) =>
        slide([x, from], [x, to], FALL_ONE_ROW_MS * Math.sqrt(from - to), gravity),
      );
    }
    return step.cells.map((coordinates) => {
      const cell = this.cell(coordinates);
      const frames = { transform: [1, 1.1, 0.1].map((size) => `${place(cell)} scale(${size})`), opacity: [1, 1, 0] };
      return this.block(cell)?.animate(frames, { duration: CLEAR_MS, easing: "ease-in-out", fill: "forwards" });
    });
  }

  /** Puts a block in front of the others. @param {Cell} cell */
  raise(cell) {
    const block = this.block(cell);
    if (block) this.grid.layer.append(block);
  }

  /** Rings the block of `move`, and perhaps points its way. @param {Move} [move] @param {boolean} [withArrow] */
  hint(move, withArrow) {
    const cell = move && this.cell([move.x, move.y]);
    this.grid.mark("hinted", cell ? [cell] : []);
    refill(this.#overlay, [move, withArrow], () => {
      if (!cell || !withArrow) return [];
      const arrow = svg("path", { class: "arrow", d: ARROW });
      arrow.style.transform = `${place(cell)} rotate(${TURNS[move.direction]}deg)`;
      return [arrow];
    });
  }
}
