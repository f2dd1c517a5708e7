// A board's frame: a button for each cell, coordinates, and a layer for the pieces. Rows count from the top.

import { html, range, svg } from "./dom.js";

/** @import { Cell } from "../api-types.js" */

/** The size of a cell in the layer's units. */
export const CELL = 100;

/** @type {Record<string, Cell | undefined>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Grid {
  /** @param {number} rows @param {number} cols @param {(row: number) => number} rowLabel @param {string} name */
  constructor(rows, cols, rowLabel, name) {
    this.rows = rows;
    this.cols = cols;
    this.cells = range(rows).flatMap((row) => range(cols).map((col) => /** @type {Cell} */ ([row, col])));
    this.buttons = this.cells.map(([row, col]) => {
      return html("button", { type: "button", class: (row + col) % 2 ? "cell" : "cell shaded", tabindex: -1 });
    });
    this.buttons[(rows - 1) * cols].tabIndex = 0;
    this.viewBox = `0 0 ${cols * CELL} ${rows * CELL}`;
    this.layer = svg("svg", { class: "layer", viewBox: this.viewBox, "aria-hidden": "true" });
    this.surface = html("div", { class: "surface", role: "group", "aria-label": name }, ...this.buttons, this.layer);
    /** @param {string} side @param {number[]} numbers */
    const axis = (side, numbers) => {
      return html(
        "div",
        { class: `axis ${side}`, "aria-hidden": "true" },
        ...numbers.map((n) => html("span", {}, `${n}`)),
      );
    };
    this.element = html(
      "div",
      { class: "grid" },
      axis("rows", range(rows).map(rowLabel)),
      this.surface,
      axis("cols", range(cols)),
    );
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty("--cols", String(cols));
    // A click leaves the focus off the board, so that the arrow keys go on stepping through the moves.
    this.surface.addEventListener("mousedown", (event) => event.preventDefault());
    // A field that is being typed in has to hand over its value before the board changes.
    this.surface.addEventListener("pointerdown", () => {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    this.element.addEventListener("keydown", (event) => this.#steer(event));
  }

  /** @param {Cell} cell */
  has([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** @param {Cell} cell */
  button([row, col]) {
    return this.buttons[row * this.cols + col];
  }

  /** The cell whose button an event came from. @param {Event} event @returns {Cell | undefined} */
  target(event) {
    return this.cells[this.buttons.findIndex((button) => event.composedPath().includes(button))];
  }

  /** Where a pointer is, in rows and columns with fractions. @param {MouseEvent} event @returns {Cell} */
  point(event) {
    const box = this.surface.getBoundingClientRect();
    return [((event.clientY - box.top) / box.height) * this.rows, ((event.clientX - box.left) / box.width) * this.cols];
  }

  /** @param {Cell} cell */
  focus(cell) {
    if (!this.has(cell)) return;
    for (const button of this.buttons) button.tabIndex = button === this.button(cell) ? 0 : -1;
    this.button(cell).focus();
  }

  /** Gives a class to just these cells. @param {string} name @param {Cell[]} cells */
  mark(name, cells) {
    const marked = new Set(cells.map((cell) => this.button(cell)));
    for (const button of this.buttons) button.classList.toggle(name, marked.has(button));
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const from = this.target(event);
    const step = ARROWS[event.key];
    if (!from || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (event.key === "Escape") this.button(from).blur();
    if (!step) return;
    event.preventDefault();
    this.focus([from[0] + step[0], from[1] + step[1]]);
  }
}

/** A game's board under its counter. The style needs the rows, to keep a tall board off the buttons. @param {Element} counter @param {Grid} grid */
export function playingStage(counter, grid) {
  const stage = html("div", { class: "stage playing" }, counter, grid.element);
  stage.style.setProperty("--rows", String(grid.rows));
  return stage;
}

/** The transform that centres a piece on a cell. @param {Cell} cell */
export const place = ([row, col]) => `translate(${(col + 0.5) * CELL}px, ${(row + 0.5) * CELL}px)`;

/** @param {string} id @param {Cell} cell */
export function pieceAt(id, cell) {
  const element = svg("use", { href: `#${id}` });
  element.style.transform = place(cell);
  return element;
}
