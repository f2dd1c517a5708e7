// Guesses where the board's sides are. Empty columns show no blocks, but they matter to the answer.

import { RULES } from "../state/game.js";
import { boundsOf } from "./cells.js";
import { best, median, quantile, span } from "./numbers.js";
import { contrast } from "./picture.js";

/**
 * @import { Cell, Grid } from "./cells.js"
 * @import { Picture } from "./picture.js"
 */

/** The rows above the floor in which a wall is sought. Every rule set has at least these. */
const ROWS = 7;
/** A wall is also sought in so many rows above the blocks beside it, since their edges look like one. */
const FEWEST_CLEAR = 2;
/** A wall is sought in upright strips: so many, each so many cells wide, from so many cells inside the board. */
const STRIPS = { count: 6, width: 0.1, inside: 0.15 };
/** Strengths are roots of contrasts. These are the largest, the picture's edge's, and that of a wall that blocks hide. */
const STRENGTH = { most: 10, pictureEdge: 7, hidden: 7 };
/** What speaks for a board, beside the strength of its weaker wall. */
const WEIGHT = { strongerWall: 0.2, crossedWall: -0.6, column: 0.3, cellOffCentre: -0.25 };

/**
 * The strength of an upright edge that nearly all of these rows have, on a line of the grid or just outside it.
 * @param {Picture} picture @param {Grid} grid @param {number} line @param {1 | -1} outward @param {number[]} rows
 */
function wallStrength(picture, { left, top, pitch }, line, outward, rows) {
  const x = left + line * pitch;
  const width = STRIPS.count * STRIPS.width * pitch;
  const start = x - outward * STRIPS.inside * pitch - (outward < 0 ? width : 0);
  if (x < -pitch / 3 || x > picture.width + pitch / 3) return -STRENGTH.most;
  if (start < 0 || start + width > picture.width) return STRENGTH.pictureEdge;
  const heights = rows.flatMap((row) => [row + 0.3, row + 0.6]);
  const crossings = heights.map((height) => {
    return picture.sample({ left: start, top: top + height * pitch, pitch: STRIPS.width * pitch }, STRIPS.count, 1);
  });
  const edges = span(0, STRIPS.count - 3).map((at) => {
    const contrasts = crossings.map((strips) => contrast(strips, at, at + 2));
    return quantile(contrasts, 0.2);
  });
  return Math.min(Math.sqrt(Math.max(...edges)), STRENGTH.most);
}

/**
 * The board's first column and its width, which is a rule set's unless the blocks need more.
 * @param {Picture} picture @param {Grid} grid @param {Cell[]} blocks
 */
export function findWalls(picture, grid, blocks) {
  const { first, last, floor } = boundsOf(blocks);
  const end = last + 1;
  /** @param {number} top @param {number} bottom */
  const rowsInPicture = (top, bottom) => span(top, bottom).filter((row) => grid.top + (row + 0.3) * grid.pitch >= 0);

  /** How strong a line is as the board's side, and how much it speaks against a board that crosses it. @param {number} line */
  const measure = (line) => {
    const outward = line <= first ? -1 : 1;
    const beside = blocks.filter(({ column }) => column === line || column === line - 1);
    const lowestClear = Math.min(floor + 1, ...beside.map(({ row }) => row)) - 1;
    const clear = rowsInPicture(Math.min(floor - ROWS + 1, lowestClear - FEWEST_CLEAR + 1), lowestClear);
    const seen = wallStrength(picture, grid, line, outward, clear);
    if (lowestClear - FEWEST_CLEAR >= floor - ROWS) return { asSide: seen, asObstacle: seen };
    // The board may end below the clear rows.
    const hidden = wallStrength(picture, grid, line, outward, rowsInPicture(floor - ROWS + 1, floor));
    return { asSide: Math.max(seen, Math.min(hidden, STRENGTH.hidden)), asObstacle: seen };
  };

  const widths = Object.values(RULES).map(({ width }) => Math.max(width, end - first));
  const boards = widths.flatMap((width) => span(end - width, first).map((column) => ({ column, width })));
  return best(boards, ({ column, width }) => {
    const sides = [column, column + width].map((line) => measure(line).asSide);
    const weaker = Math.min(...sides);
    const crossed = [...span(column + 1, first), ...span(end, column + width - 1)].map(measure);
    // Lines between the empty cells are no walls.
    const ruling = median(span(column + 1, column + width - 1).map((line) => measure(line).asObstacle));
    const obstacle = Math.max(0, ...crossed.map(({ asObstacle }) => asObstacle - ruling));
    const offCentre = Math.abs(column + width / 2 - (picture.width / 2 - grid.left) / grid.pitch);
    return (
      weaker +
      WEIGHT.strongerWall * Math.max(...sides) +
      WEIGHT.crossedWall * obstacle +
      WEIGHT.column * width +
      WEIGHT.cellOffCentre * Math.min(offCentre, 2)
    );
  });
}
