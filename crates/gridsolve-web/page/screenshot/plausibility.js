// Weighs how much a stack is like a board of blocks. Letters, tables and wallpaper repeat on grids too.

import { boundsOf, cellsAround } from "./cells.js";
import { mean, median, shareOf } from "./numbers.js";
import { colourAt } from "./picture.js";
import { FEWEST_BLOCKS } from "./stack.js";
import { FACE, Tile, WHOLE } from "./tile.js";
import { isWriting } from "./writing.js";

/**
 * @import { Cell, Grid } from "./cells.js"
 * @import { Picture } from "./picture.js"
 */

/** So many tiles speak for all, and so many samples for a face. */
const SAMPLE_SIZE = 13;
/** Colours that differ by less in each channel count as one. */
const SAME_COLOUR = 18;
/** A colour is the blocks' own if it is so many times as common in them as around them. */
const OWN_COLOUR = 4;
/** What every board has: a score for each block, and an outline. */
const LEAST = { score: 0.16, outline: 15 };
/** Tiles of few pixels match by chance, so the score times the pitch in excess of this must reach so much. */
const CHANCE = { pitch: 8, evidence: 12 };
/** A board has one of these too: colours of its own, frames among plain cells, or many clear repeats. */
const DISTINCT = 0.6;
const FRAMED = { frame: 15, plainAround: 0.7 };
const LARGE = { kinds: 3, blocks: 9, score: 0.4 };
/** Tiles are wallpaper if over this share of the cells around them have this part of their outline and of their edges. */
const WALLPAPER = { share: 0.6, likeness: 0.75 };
/** Tiles with fewer cells around them fill the picture, and need this outline to be no wallpaper. */
const FILLING = { around: 3, outline: 40 };
const MOST_WRITING = 1 / 3;
/** What is left of a stack's plausibility with no colour of its own, and if it may be the quarters of larger tiles. */
const DISCOUNT = { indistinct: 0.15, quarters: 0.25 };

/** @template T @param {T[]} items */
function someOf(items) {
  const step = Math.ceil(items.length / SAMPLE_SIZE);
  return items.filter((_, index) => index % step === 0);
}

/** @param {number[]} a @param {number[]} b */
const isSameColour = (a, b) =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2])) < SAME_COLOUR;

/** The share of the blocks' faces in colours of their own. A letter has its neighbours' ink and paper. @param {Tile[]} blocks @param {Tile[]} around */
function distinctness(blocks, around) {
  const coloursOf = (/** @type {Tile} */ { samples }) => someOf(FACE).map((at) => colourAt(samples, at));
  const inside = blocks.flatMap(coloursOf);
  const outside = around.flatMap(coloursOf);
  return shareOf(inside, (colour) => {
    const isSame = (/** @type {number[]} */ other) => isSameColour(colour, other);
    return shareOf(inside, isSame) > OWN_COLOUR * shareOf(outside, isSame);
  });
}

/** Whether the pattern goes on around the tiles, perhaps in other colours. @param {Tile[]} tiles @param {Tile[]} around */
function isWallpaper(tiles, around) {
  const outline = median(tiles.map((tile) => tile.outline));
  const seen = around.filter(({ isInPicture }) => isInPicture);
  if (seen.length < FILLING.around) return outline < FILLING.outline;
  const busyness = (/** @type {Tile} */ { edges }) => mean(WHOLE.map((at) => edges[at]));
  const leastOutline = WALLPAPER.likeness * outline;
  const leastBusyness = WALLPAPER.likeness * median(tiles.map(busyness));
  return shareOf(seen, (tile) => tile.outline >= leastOutline && busyness(tile) >= leastBusyness) > WALLPAPER.share;
}

/** The number of squares of four cells that the blocks fill, or nearly, or else 0. @param {Cell[]} blocks */
function countFullSquares(blocks) {
  const { first, floor } = boundsOf(blocks);
  const { size } = new Set(blocks.map(({ column, row }) => [(column - first) >> 1, (floor - row) >> 1].join()));
  return blocks.length >= 0.9 * 4 * size ? size : 0;
}

/** From 0, for no board, to 1. @param {Picture} picture @param {Grid} grid @param {import("./stack.js").Stack} stack */
export function plausibility(picture, grid, { blocks, repeats, score }) {
  const tiles = someOf(repeats.flat());
  if (blocks.length < FEWEST_BLOCKS || score < LEAST.score * blocks.length) return 0;
  if (score * (grid.pitch - CHANCE.pitch) < CHANCE.evidence) return 0;
  if (median(tiles.map(({ outline }) => outline)) < LEAST.outline) return 0;
  // Squares that never touch are a row of icons, or of a chessboard.
  const neighbours = cellsAround(blocks);
  if (blocks.length > FEWEST_BLOCKS && neighbours.length === 3 * blocks.length) return 0;
  // Four alike in a square are one tile with a cross on it, and could not be cleared anyway.
  const fullSquares = countFullSquares(blocks);
  if (fullSquares === 1) return 0;

  const around = someOf(neighbours).map((cell) => new Tile(picture, grid, cell));
  if (isWallpaper(tiles, around)) return 0;
  const distinct = distinctness(someOf(blocks), around);
  const isLarge = repeats.length >= LARGE.kinds && blocks.length >= LARGE.blocks && score > LARGE.score * blocks.length;
  const isFramed = () =>
    shareOf(around, ({ isPlain }) => isPlain) > FRAMED.plainAround &&
    tiles.every(({ isPlain }) => !isPlain) &&
    median(tiles.map(({ frame }) => frame)) > FRAMED.frame;
  if (distinct < DISTINCT && !isLarge && !isFramed()) return 0;
  if (shareOf(tiles, isWriting) >= MOST_WRITING) return 0;
  return Math.max(distinct ** 2, DISCOUNT.indistinct) * (fullSquares > 0 ? DISCOUNT.quarters : 1);
}
