// Strokes on an editor's board.

/** @import { Cell } from "../api-types.js" */

/** Points along a stroke, in cells, are this close. */
const GRAIN = 0.2;
/** A finger that has gone this many cells sideways is not scrolling the page. */
const SIDEWAYS = 0.4;

/**
 * Paints the cells that a pointer crosses or a key presses. A stroke erases if it uses the other button, or if it
 * starts on the brush's own value. A finger paints by a tap or by setting off sideways, and otherwise scrolls.
 * @template V
 * @param {import("./grid.js").Grid} grid
 * @param {{brush: () => V, blank: V, get: (cell: Cell) => V, set: (cell: Cell, value: V, stroke: object) => void}} canvas
 */
export function enablePainting(grid, { brush, blank, get, set }) {
  /** @type {{value: V, point?: Cell} | undefined} */
  let stroke;
  /** Where a finger came down, until it is known not to be scrolling. @type {{cell: Cell, point: Cell} | undefined} */
  let touch;
  /** @param {Cell} cell @param {boolean} erases @param {Cell} [point] */
  const begin = (cell, erases, point) => {
    touch = undefined;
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
    const point = grid.point(event);
    if (event.pointerType === "touch") touch = { cell, point };
    else begin(cell, event.button === 2, point);
  });
  surface.addEventListener("pointermove", (event) => {
    const [row, col] = grid.point(event);
    if (touch && Math.abs(col - touch.point[1]) > SIDEWAYS) begin(touch.cell, false, touch.point);
    if (!stroke?.point) return;
    // A fast pointer reports only some of the points that it passes.
    const [top, left] = stroke.point;
    const steps = Math.ceil(Math.hypot(row - top, col - left) / GRAIN);
    for (let step = 1; step <= steps; step++) {
      paint([Math.floor(top + ((row - top) * step) / steps), Math.floor(left + ((col - left) * step) / steps)]);
    }
    stroke.point = [row, col];
  });
  surface.addEventListener("pointerup", () => touch && begin(touch.cell, false));
  surface.addEventListener("lostpointercapture", () => (stroke = touch = undefined));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener("click", (event) => {
    const cell = grid.target(event);
    if (!cell || event.detail > 0) return;
    begin(cell, false);
    stroke = undefined;
  });
}
