// Strokes on an editor's board.

/** @import { Cell } from "../api-types.js" */

/** Points along a stroke, in cells, are this close. */
const GRAIN = 0.2;

/**
 * Paints the cells that a pointer crosses or a key presses. A stroke erases if it uses the other button, or if it
 * starts on the brush's own value.
 * @template V
 * @param {import("./grid.js").Grid} grid
 * @param {{brush: () => V, blank: V, get: (cell: Cell) => V, set: (cell: Cell, value: V, stroke: object) => void}} canvas
 */
export function enablePainting(grid, { brush, blank, get, set }) {
  /** @type {{value: V, point?: Cell} | undefined} */
  let stroke;
  /** @param {Cell} cell @param {boolean} erases @param {Cell} [point] */
  const begin = (cell, erases, point) => {
    stroke = { value: erases || get(cell) === brush() ? blank : brush(), point };
    paint(cell);
  };
  /** @param {Cell} cell */
  const paint = (cell) => {
    if (!stroke || !grid.has(cell) || get(cell) === stroke.value) return;
    set(cell, stroke.value, stroke);
  };
  const { surface } = grid;
  surface.classList.add("painting");
  surface.addEventListener("pointerdown", (event) => {
    const cell = grid.target(event);
    if (!cell || !surface.isConnected) return;
    surface.setPointerCapture(event.pointerId);
    begin(cell, event.button === 2, grid.point(event));
  });
  surface.addEventListener("pointermove", (event) => {
    if (!stroke?.point) return;
    // A fast pointer reports only some of the points that it passes.
    const [top, left] = stroke.point;
    const [row, col] = grid.point(event);
    const steps = Math.ceil(Math.hypot(row - top, col - left) / GRAIN);
    for (let step = 1; step <= steps; step++) {
      paint([Math.floor(top + ((row - top) * step) / steps), Math.floor(left + ((col - left) * step) / steps)]);
    }
    stroke.point = [row, col];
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
