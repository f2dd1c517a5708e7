// Proposes grids. Two squares that look alike are taken for two blocks of a kind, a whole number of cells apart.

import { gridAround } from "./cells.js";
import { fitPitch } from "./fitting.js";
import { best, span } from "./numbers.js";
import { findSquares, SIZES } from "./squares.js";
import { difference, Tile, WEAKEST_OUTLINE } from "./tile.js";
import { isWriting } from "./writing.js";

/**
 * @import { Cell, Grid } from "./cells.js"
 * @import { Picture } from "./picture.js"
 * @import { Square } from "./squares.js"
 * @typedef {{square: Square, twin: Cell, pitch: number, rank: number}} Guess The square is cell (0, 0).
 */

const ORIGIN = { column: 0, row: 0 };
/** The side of a sample in the finest octave, in pixels. */
const FINEST_STEP = 1.125;
/** The pitch as a multiple of a square's size. A gap between tiles makes it larger. */
const PITCHES = { least: 0.9, most: 1.45 };
/** In cells. */
const FARTHEST_TWIN = 4;
/** How far from a cell's centre a square may be found, in cells. */
const OFF_CENTRE = 0.14;
/** A thumbnail has so many samples each way, over this share of its square. */
const THUMBNAIL = { side: 3, share: 0.75 };
/** The most that thumbnails, and then tiles that are in step, may differ and still be twins. */
const TWIN_DIFFERENCE = { thumbnails: 24, tiles: 12 };
/** The twins that are tried for a square, and the guesses checked and the grids proposed in an octave. */
const MOST = { twins: 12, guesses: 80, grids: 12 };

/** @param {number} cells */
const isWhole = (cells) => Math.abs(cells - Math.round(cells)) <= OFF_CENTRE;

/** @param {Picture} picture @param {Square} square */
function thumbnailOf(picture, { x, y, size }) {
  const { left, top, pitch } = gridAround(x, y, size * THUMBNAIL.share);
  return picture.sample({ left, top, pitch: pitch / THUMBNAIL.side }, THUMBNAIL.side, THUMBNAIL.side);
}

/** @param {Float32Array} a @param {Float32Array} b */
function areAlike(a, b) {
  let allowance = TWIN_DIFFERENCE.thumbnails ** 2 * a.length;
  for (let at = 0; at < a.length && allowance >= 0; at++) allowance -= (a[at] - b[at]) ** 2;
  return allowance >= 0;
}

/** The ways in which two squares can be cells of one grid. @param {Square} square @param {Square} other */
function spacings(square, other) {
  const right = other.x - square.x;
  const down = other.y - square.y;
  const distance = Math.max(Math.abs(right), Math.abs(down));
  const fewest = Math.max(1, Math.ceil(distance / square.size / PITCHES.most));
  const most = Math.min(FARTHEST_TWIN, Math.floor(distance / square.size / PITCHES.least));
  return span(fewest, most)
    .map((cells) => distance / cells)
    .filter((pitch) => isWhole(right / pitch) && isWhole(down / pitch))
    .map((pitch) => ({ pitch, twin: { column: Math.round(right / pitch), row: Math.round(down / pitch) } }));
}

/**
 * The best guess for each square that has a twin. It ranks by how many of the squares nearby its grid would hold.
 * @param {Picture} picture @param {Square[]} squares Of one size. @returns {Guess[]}
 */
function guessPitches(picture, squares) {
  const thumbnails = squares.map((square) => thumbnailOf(picture, square));
  return squares.flatMap((square, own) => {
    const reach = FARTHEST_TWIN * PITCHES.most * square.size;
    const near = [];
    const twins = [];
    for (let index = 0; index < squares.length; index++) {
      const other = squares[index];
      if (Math.abs(other.x - square.x) > reach || Math.abs(other.y - square.y) > reach) continue;
      near.push(other);
      if (areAlike(thumbnails[own], thumbnails[index])) twins.push(other);
    }
    // Empty cells and wallpaper have more twins than blocks do.
    const rarity = Math.min(1, MOST.twins / twins.length);
    const guesses = [];
    for (const { pitch, twin } of twins.slice(0, MOST.twins).flatMap((other) => spacings(square, other))) {
      const held = near.filter(({ x, y }) => isWhole((x - square.x) / pitch) && isWhole((y - square.y) / pitch));
      guesses.push({ square, twin, pitch, rank: (square.strength * rarity * held.length) / Math.sqrt(near.length) });
    }
    return best(guesses, ({ rank }) => rank) ?? [];
  });
}

/** Whether a guess would only repeat a grid, from a cell nearby. @param {Guess} guess @param {Grid} grid */
function repeats({ square, pitch }, grid) {
  const offsets = [square.x - grid.left, square.y - grid.top].map((offset) => offset / grid.pitch - 0.5);
  const isInStep = offsets.every((cells) => isWhole(cells) && Math.abs(cells) < FARTHEST_TWIN);
  return isInStep && Math.abs(pitch / grid.pitch - 1) < OFF_CENTRE / 2;
}

/** The guess's grid, if its two cells are tiles and alike. @param {Picture} picture @param {Guess} guess */
function check(picture, { square, twin, pitch }) {
  const rough = gridAround(square.x, square.y, pitch);
  const tile = new Tile(picture, rough, ORIGIN);
  if (tile.outline < WEAKEST_OUTLINE || isWriting(tile)) return undefined;
  const grid = fitPitch(picture, rough, [[ORIGIN, twin]]);
  const apart = difference(new Tile(picture, grid, ORIGIN), new Tile(picture, grid, twin));
  return apart <= TWIN_DIFFERENCE.tiles ? grid : undefined;
}

/** @param {Picture} picture @param {number} step */
function gridsInOctave(picture, step) {
  const guesses = findSquares(picture, step).flatMap((squares) => guessPitches(picture, squares));
  /** @type {Grid[]} */
  const grids = [];
  let checked = 0;
  for (const guess of guesses.sort((a, b) => b.rank - a.rank)) {
    if (grids.some((grid) => repeats(guess, grid))) continue;
    const grid = check(picture, guess);
    if (grid) grids.push(grid);
    if (++checked === MOST.guesses || grids.length === MOST.grids) break;
  }
  return grids;
}

/** Grids whose cell (0, 0) may be a block. @param {Picture} picture */
export function proposeGrids(picture) {
  const grids = [];
  for (let step = FINEST_STEP; step * SIZES[0] <= Math.min(picture.width, picture.height); step *= 2) {
    grids.push(...gridsInOctave(picture, step));
  }
  return grids;
}
