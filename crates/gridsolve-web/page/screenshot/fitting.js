// Fits a grid to a fraction of a pixel, since an error in the pitch grows with each cell.

import { gridAround } from "./cells.js";
import { mean } from "./numbers.js";
import { misalignment, Tile } from "./tile.js";

/**
 * @import { Cell, Grid } from "./cells.js"
 * @import { Picture } from "./picture.js"
 * @typedef {[Cell, Cell]} Twins Two cells that show the same tile.
 */

/** The steps of the descent, in cells. */
const STEPS = { stretching: [0.07, 0.035, 0.018, 0.009], shifting: [0.07, 0.035] };
/** Tiles with gaps between them are alike on many grids, so a shift has to cut the misalignment to this share. */
const WORTH_A_SHIFT = 0.85;

/**
 * Tries each change both ways in turn, and keeps those that bring the twins into step.
 * @param {Picture} picture @param {Grid} start @param {Twins[]} twins
 * @param {((grid: Grid, sign: number) => Grid)[]} changes @param {number} share Of the misalignment, that a change must get under.
 */
function descend(picture, start, twins, changes, share) {
  /** @param {Grid} grid */
  const cost = (grid) =>
    mean(twins.map(([a, b]) => misalignment(new Tile(picture, grid, a), new Tile(picture, grid, b))));
  let fitted = { grid: start, cost: cost(start) };
  for (const change of changes) {
    for (const grid of [change(fitted.grid, -1), change(fitted.grid, 1)]) {
      const tried = { grid, cost: cost(grid) };
      if (tried.cost < share * fitted.cost) fitted = tried;
    }
  }
  return fitted.grid;
}

/** Keeps the centre of cell (0, 0) in place. @param {Picture} picture @param {Grid} grid @param {Twins[]} twins */
export function fitPitch(picture, grid, twins) {
  const farthest = Math.max(...twins.flatMap(([a, b]) => [Math.abs(a.column - b.column), Math.abs(a.row - b.row)]));
  const x = grid.left + grid.pitch / 2;
  const y = grid.top + grid.pitch / 2;
  const stretches = STEPS.stretching.map((cells) => {
    return (/** @type {Grid} */ { pitch }, /** @type {number} */ sign) =>
      gridAround(x, y, pitch * (1 + (sign * cells) / farthest));
  });
  return descend(picture, grid, twins, stretches, 1);
}

/** Keeps the pitch. @param {Picture} picture @param {Grid} grid @param {Twins[]} twins */
export function fitOrigin(picture, grid, twins) {
  /** @type {((from: Grid, sign: number) => Grid)[]} */
  const shifts = STEPS.shifting.flatMap((cells) => [
    (from, sign) => ({ ...from, left: from.left + sign * cells * from.pitch }),
    (from, sign) => ({ ...from, top: from.top + sign * cells * from.pitch }),
  ]);
  return descend(picture, grid, twins, shifts, WORTH_A_SHIFT);
}
