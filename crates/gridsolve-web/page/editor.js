// What both editors share: painting cells, and drafts that can be undone.

import { button } from "./controls.js";
import { t } from "./language.js";

/** @import { Cell } from "./api.js" */

/** @template T */
export class Drafts {
  #at = 0;
  #all;
  #changed;
  #undo = button("undo", t.undo, () => this.#go(this.#at - 1));
  #redo = button("redo", t.redo, () => this.#go(this.#at + 1));
  buttons = [this.#undo, this.#redo];
  keys = { z: () => this.#go(this.#at - 1), y: () => this.#go(this.#at + 1) };

  /** @param {T} first @param {() => void} changed */
  constructor(first, changed) {
    this.#all = [first];
    this.#changed = changed;
    this.#undo.disabled = this.#redo.disabled = true;
  }

  get current() {
    return this.#all[this.#at];
  }

  /** With `amend`, the change is undone together with the one before. @param {Partial<T>} change */
  add(change, amend = false) {
    this.#all = [...this.#all.slice(0, amend ? this.#at : this.#at + 1), { ...this.current, ...change }];
    this.#go(this.#all.length - 1);
  }

  /** @param {number} at */
  #go(at) {
    if (at < 0 || at >= this.#all.length) return;
    this.#at = at;
    [this.#undo.disabled, this.#redo.disabled] = [at === 0, at === this.#all.length - 1];
    this.#changed();
  }
}

/**
 * Paints the cells that a pointer crosses or a key presses. A stroke erases if it uses the other button, or if it
 * starts on the brush's own value.
 * @template V
 * @param {import("./grid.js").Grid} grid
 * @param {{brush: () => V, blank: V, get: (cell: Cell) => V, set: (cell: Cell, value: V, amend: boolean) => void}} canvas
 */
export function enablePainting(grid, { brush, blank, get, set }) {
  /** @type {{value: V, hasPainted: boolean} | undefined} */
  let stroke;
  /** @param {Cell} cell @param {boolean} erases */
  const begin = (cell, erases) => {
    stroke = { value: erases || get(cell) === brush() ? blank : brush(), hasPainted: false };
    paint(cell);
  };
  /** @param {Cell} cell */
  const paint = (cell) => {
    if (!stroke || !grid.has(cell) || get(cell) === stroke.value) return;
    set(cell, stroke.value, stroke.hasPainted);
    stroke.hasPainted = true;
  };
  const { surface } = grid;
  surface.classList.add("painting");
  surface.addEventListener("pointerdown", (event) => {
    const cell = grid.target(event);
    if (!cell || !surface.isConnected) return;
    surface.setPointerCapture(event.pointerId);
    begin(cell, event.button === 2);
  });
  surface.addEventListener("pointermove", (event) => {
    const [row, col] = grid.point(event);
    paint([Math.floor(row), Math.floor(col)]);
  });
  surface.addEventListener("lostpointercapture", () => (stroke = undefined));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener("click", (event) => {
    const cell = grid.target(event);
    if (!cell || event.detail > 0) return;
    begin(cell, false);
    stroke = undefined;
  });
}
