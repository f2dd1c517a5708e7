// Reads a board of blocks from a picture, with no knowledge of any game's art.
//
// 1. `proposals` finds pairs of squares that look alike, and proposes a grid through each.
// 2. `stack` finds the piles of blocks on each grid, and `plausibility` weighs them against text and wallpaper.
// 3. `fitting` refines the best grids, `kinds` sorts the blocks, and `walls` guesses where the board's sides are.

import { MAYAN } from "../state/game.js";
import { boundsOf, gridAround } from "./cells.js";
import { fitOrigin, fitPitch } from "./fitting.js";
import { sortIntoKinds } from "./kinds.js";
import { best, span } from "./numbers.js";
import { mainColour } from "./palette.js";
import { plausibility } from "./plausibility.js";
import { proposeGrids } from "./proposals.js";
import { findStack } from "./stack.js";
import { Tile, WEAKEST_OUTLINE } from "./tile.js";
import { findWalls } from "./walls.js";

/**
 * @import { Grid } from "./cells.js"
 * @import { Picture } from "./picture.js"
 * @import { Stack } from "./stack.js"
 *
 * @typedef {{left: number, floor: number, pitch: number}} Placement A board's bottom left corner and a cell's side, in pixels.
 *
 * @typedef {object} Reading
 * @property {Placement} placement
 * @property {number[][]} columns From the floor up. Kinds are numbered from 1.
 * @property {number[][]} colours The main red, green and blue of each kind.
 *
 * @typedef {{grid: Grid, stack: Stack, merit: number}} Candidate
 */

/** How much two blocks of a kind may differ: in a clean picture, and in a blurred or compressed one. */
const TOLERANCES = [5, 11];
/** How far a cell may reach out of the picture, in cells. */
const OVERHANG = 0.2;
/** Rows are followed while they have a tile with this share of the first one's outline, so many columns from the last. */
const FOLLOWING = { outline: 0.2, reach: 2 };
/** The rows with no tile that are taken too. */
const SPARE_ROWS = { above: 3, below: 2 };
/** Merit grows with this power of the pitch, or the halves and quarters of tiles would outnumber the tiles. */
const PITCH_POWER = 1.3;
/** So many candidates are fitted anew, and keep the new grid if it has this share of their score. */
const FINALISTS = { count: 4, share: 0.85 };
/** Pitches that differ by at most this share count as one. */
const SAME_PITCH = 0.03;
const MOST_TWINS = 10;
/** A board has at least so many blocks that copy another. */
const FEWEST_COPIES = 2;
/** The errors of a grid that was placed by hand, which are tried: of its pitch, and of its place in cells. */
const BY_HAND = { scales: [1, 0.97, 1.03, 0.94, 1.06], shifts: [0, -0.16, 0.16] };

/** The whole cells along one axis, within `reach` of cell 0. @param {number} start @param {number} pitch @param {number} length @param {number} reach */
function cellsWithin(start, pitch, length, reach) {
  const first = Math.ceil(-start / pitch - OVERHANG);
  const last = Math.floor((length - start) / pitch + OVERHANG) - 1;
  return span(Math.max(first, -reach), Math.min(last, reach));
}

/**
 * The tiles of these rows in turn, for as long as some have outlines, and then of the spare rows.
 * @param {Picture} picture @param {Grid} grid @param {number[]} rows @param {number} spare
 */
function followRows(picture, grid, rows, spare) {
  const columns = cellsWithin(grid.left, grid.pitch, picture.width, MAYAN.columns - 1);
  const origin = new Tile(picture, grid, { column: 0, row: 0 });
  const least = Math.max(WEAKEST_OUTLINE, FOLLOWING.outline * origin.outline);
  const found = [];
  let last = columns;
  for (const row of rows) {
    const tiles = columns.map((column) => new Tile(picture, grid, { column, row }));
    found.push(tiles);
    const near = tiles.filter((tile) => last.some((column) => Math.abs(column - tile.column) <= FOLLOWING.reach));
    const outlined = near.filter(({ outline }) => outline >= least);
    if (outlined.length > 0) last = outlined.map(({ column }) => column);
    else if (--spare === 0) break;
  }
  return found;
}

/** The best stack that a grid has around its cell (0, 0). @param {Picture} picture @param {Grid} grid @returns {Candidate | undefined} */
function candidateOn(picture, grid) {
  const inside = cellsWithin(grid.top, grid.pitch, picture.height, MAYAN.rows - 1);
  const upward = inside.filter((row) => row < 0).reverse();
  const above = followRows(picture, grid, upward, SPARE_ROWS.above).reverse();
  const rows = [...above, ...followRows(picture, grid, inside.slice(upward.length), SPARE_ROWS.below)];
  const columns = (rows[0] ?? []).map((_, index) => rows.map((tiles) => tiles[index]));
  const floors = span(Math.max(above.length - 1, 0), rows.length - 1);
  const candidates = TOLERANCES.flatMap((tolerance) => findStack(columns, floors, tolerance) ?? []).map((stack) => {
    return { grid, stack, merit: stack.score * plausibility(picture, grid, stack) * grid.pitch ** PITCH_POWER };
  });
  return best(candidates, ({ merit }) => merit);
}

/** The candidate on the grid that fits its farthest twins, unless that reads worse. @param {Picture} picture @param {Candidate} rough @param {(grid: Grid) => Candidate | undefined} read */
function refit(picture, rough, read) {
  const twins = rough.stack.repeats.flatMap((tiles) => {
    return tiles.slice(0, 3).map((tile) => {
      const farthest = best(tiles, ({ column, row }) => Math.hypot(column - tile.column, row - tile.row));
      return /** @type {[Tile, Tile]} */ ([tile, farthest]);
    });
  });
  const some = twins.slice(0, MOST_TWINS);
  const fitted = read(fitOrigin(picture, fitPitch(picture, rough.grid, some), some));
  return fitted && fitted.merit > 0 && fitted.stack.score > FINALISTS.share * rough.stack.score ? fitted : rough;
}

/** @param {Grid} grid @param {Tile[][]} kinds @param {{column: number, width: number}} walls @returns {Reading} */
function readingOf({ left, top, pitch }, kinds, { column, width }) {
  const { floor } = boundsOf(kinds.flat());
  const columns = span(1, width).map(() => /** @type {number[]} */ ([]));
  kinds.forEach((tiles, kind) => {
    for (const tile of tiles) columns[tile.column - column][floor - tile.row] = kind + 1;
  });
  const colours = kinds.map(([tile]) => mainColour(tile));
  return { placement: { left: left + column * pitch, floor: top + (floor + 1) * pitch, pitch }, columns, colours };
}

/** @param {Candidate} a @param {Candidate} b */
const byMerit = (a, b) => b.merit - a.merit || b.stack.score * b.grid.pitch - a.stack.score * a.grid.pitch;

/**
 * One candidate for each pitch. Merit tells which pitch is meant, but the score tells better where its grid lies.
 * @param {Candidate[]} candidates From the highest merit down.
 */
function bestOfEachPitch(candidates) {
  return candidates.flatMap((candidate) => {
    const same = candidates.filter(({ grid }) => Math.abs(grid.pitch / candidate.grid.pitch - 1) <= SAME_PITCH);
    return same[0] === candidate ? best(same, ({ merit, stack }) => (merit > 0 ? stack.score : 0)) : [];
  });
}

/** The likeliest board in a picture, if it has one. @param {Picture} picture @returns {Reading | undefined} */
export function findBoard(picture) {
  const read = (/** @type {Grid} */ grid) => candidateOn(picture, grid);
  const candidates = proposeGrids(picture).flatMap((grid) => read(grid) ?? []);
  const finalists = bestOfEachPitch(candidates.sort(byMerit).slice(0, FINALISTS.count));
  for (const { grid, stack, merit } of finalists.map((rough) => refit(picture, rough, read)).sort(byMerit)) {
    if (merit === 0) break;
    const kinds = sortIntoKinds(stack.blocks);
    if (stack.blocks.length - kinds.length < FEWEST_COPIES) continue;
    return readingOf(grid, kinds, findWalls(picture, grid, stack.blocks));
  }
  return undefined;
}

/**
 * The board that stands where a player has put the grid, or very near it. It may be empty.
 * @param {Picture} picture @param {Placement} placement @param {number} width @returns {Reading}
 */
export function readBoardAt(picture, placement, width) {
  // Cell (0, 0) is in the middle of the bottom row, where an error in the pitch does least harm.
  const walls = { column: -Math.floor(width / 2), width };
  const x = placement.left + (0.5 - walls.column) * placement.pitch;
  const y = placement.floor - placement.pitch / 2;
  /** @param {Grid} grid @returns {Candidate | undefined} */
  const read = (grid) => {
    const rows = cellsWithin(grid.top, grid.pitch, grid.top + grid.pitch, MAYAN.rows - 1);
    const columns = span(walls.column, walls.column + width - 1).map((column) => {
      return rows.map((row) => new Tile(picture, grid, { column, row }));
    });
    const stacks = TOLERANCES.flatMap((tolerance) => findStack(columns, [rows.length - 1], tolerance) ?? []);
    const stack = best(stacks, ({ score }) => score);
    return stack && { grid, stack, merit: stack.score };
  };
  const shifts = BY_HAND.shifts.map((cells) => cells * placement.pitch);
  const grids = BY_HAND.scales.flatMap((scale) => {
    return shifts.flatMap((right) => shifts.map((down) => gridAround(x + right, y + down, scale * placement.pitch)));
  });
  const candidates = grids.flatMap((grid) => read(grid) ?? []);
  const rough = best(candidates, ({ merit }) => merit);
  if (!rough) return { placement, columns: span(1, width).map(() => []), colours: [] };
  const { grid, stack } = refit(picture, rough, read);
  return readingOf(grid, sortIntoKinds(stack.blocks), walls);
}
