// Square grids, and sets of their cells. Rows count down from the top, as pixels do.

/**
 * @typedef {{left: number, top: number, pitch: number}} Grid The corner of cell (0, 0) and a cell's side, in pixels.
 * @typedef {{column: number, row: number}} Cell
 */

/** More than any grid has columns, so that a row and a column make one number. */
const ROW = 1000;
/** The steps from one cell of a line to the next: in a run, and among the dark cells of a chessboard. */
const RUNS = [1, ROW];
export const CHEQUERS = [2, 2 * ROW, ROW - 1, ROW + 1];

/** The grid whose cell (0, 0) has this centre. @param {number} x @param {number} y @param {number} pitch @returns {Grid} */
export const gridAround = (x, y, pitch) => ({ left: x - pitch / 2, top: y - pitch / 2, pitch });

/** @param {Cell} cell */
const numberOf = ({ column, row }) => row * ROW + column;

/** The cells that stand in a line of three among these. @template {Cell} C @param {C[]} cells @param {number[]} steps */
export function inLines(cells, steps = RUNS) {
  const numbers = new Set(cells.map(numberOf));
  return cells.filter((cell) => {
    const has = (/** @type {number} */ step) => numbers.has(numberOf(cell) + step);
    return steps.some((step) => (has(step) && (has(-step) || has(2 * step))) || (has(-step) && has(-2 * step)));
  });
}

/** The other cells that lie beside or above these. @param {Cell[]} cells */
export function cellsAround(cells) {
  const numbers = new Set(cells.map(numberOf));
  const neighbours = cells.flatMap(({ column, row }) => [
    { column: column - 1, row },
    { column: column + 1, row },
    { column, row: row - 1 },
  ]);
  return neighbours.filter((cell) => !numbers.has(numberOf(cell)));
}

/** The outermost columns of some cells, and their lowest row. @param {Cell[]} cells */
export function boundsOf(cells) {
  const columns = cells.map(({ column }) => column);
  return { first: Math.min(...columns), last: Math.max(...columns), floor: Math.max(...cells.map(({ row }) => row)) };
}
