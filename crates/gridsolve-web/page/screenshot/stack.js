// Tells blocks from background. Blocks repeat, have edges, stand in no runs of three, and rest on one floor.

import { MAYAN } from "../state/game.js";
import { boundsOf, CHEQUERS, inLines } from "./cells.js";
import { best, mean, median, rootMeanSquare, sum } from "./numbers.js";
import { difference, WEAKEST_OUTLINE, WHOLE } from "./tile.js";

/**
 * @import { Tile } from "./tile.js"
 *
 * @typedef {object} Group Tiles that look alike.
 * @property {Tile[]} tiles
 * @property {number} outline The contrast of the side that is weakest over all of them.
 * @property {boolean} isPattern It fills lines of cells, as empty cells, walls and wallpaper do.
 *
 * @typedef {object} Stack
 * @property {Tile[]} blocks
 * @property {Tile[][]} repeats The groups of blocks that look alike.
 * @property {number} score The blocks that copy another, each counted by how clear its outline is.
 */

/** What a cell adds to a pile. A pile takes in a cell that looks like background only to hold up better ones. */
const WORTH = { repeated: 1, single: 0.3, doubtful: -0.2, background: -0.9, emptyColumn: -0.05 };
/** Plain tiles are the empty cells of a chessboard if there are so many, and this share lies as on one. */
const CHESSBOARD = { fewest: 6, share: 0.7 };
/** The shares of the clearest group's edges and outline that another needs to be as sure. */
const AS_CLEAR = { edges: 0.75, outline: 0.3 };
/** The rows above a pile that count as its sky. The first may still be a block. */
const SKY = { nearest: 2, farthest: 4 };
/**
 * The most that a group's edges may differ from the sure blocks', as a multiple of their difference from the sky's. If
 * its outline is under a share of theirs, it is faint, and that limit is cut to a share.
 */
const UNLIKENESS = { repeated: 1.05, single: 0.7, faintOutline: 0.35, whenFaint: 0.55 };
/** An incoming row shares at most this part of its blocks with those above, and is this dim or lies under so many. */
const INCOMING = { shared: 0.25, brightness: 0.8, blocksAbove: 8 };
/** The contrast of an outline that is beyond doubt. */
const CLEAR_OUTLINE = 60;
/** The share of the tolerance that a closer look has. */
const CLOSER_LOOK = 0.4;
export const FEWEST_BLOCKS = 3;

/** @param {Tile[]} tiles */
function isPattern(tiles) {
  if (tiles.length < FEWEST_BLOCKS) return false;
  if (inLines(tiles).length > tiles.length / 2) return true;
  if (tiles.length < CHESSBOARD.fewest || !tiles.some((tile) => tile.isPlain)) return false;
  return inLines(tiles, CHEQUERS).length > CHESSBOARD.share * tiles.length;
}

/** Each tile joins the first group whose first tile is like it. @param {Tile[]} tiles @param {number} tolerance @returns {Group[]} */
function groupRoughly(tiles, tolerance) {
  /** @type {Tile[][]} */
  const groups = [];
  for (const tile of tiles) {
    const group = groups.find((others) => difference(others[0], tile, tolerance) <= tolerance);
    if (group) group.push(tile);
    else groups.push([tile]);
  }
  return groups.map((alike) => ({
    tiles: alike,
    outline: Math.min(...alike[0].sides.map((_, side) => mean(alike.map((tile) => tile.sides[side])))),
    isPattern: isPattern(alike),
  }));
}

/**
 * Groups the tiles, and looks closer at a pattern of clear tiles with something on them: it may be blocks that differ
 * only in a faint symbol.
 * @param {Tile[]} tiles @param {number} tolerance
 */
function groupTiles(tiles, tolerance) {
  return groupRoughly(tiles, tolerance).flatMap((rough) => {
    const hasSymbols = rough.isPattern && rough.outline >= CLEAR_OUTLINE && rough.tiles.some((tile) => !tile.isPlain);
    return hasSymbols ? groupRoughly(rough.tiles, CLOSER_LOOK * tolerance) : [rough];
  });
}

/** @param {Group} group */
const mayBeBlocks = (group) => !group.isPattern && group.outline >= WEAKEST_OUTLINE;

/** @param {Group} group @param {Tile[]} tiles */
const meets = (group, tiles) => group.tiles.some((tile) => tiles.includes(tile));

/** The mean root of the edges at each sample of these tiles. @param {Tile[]} tiles */
function meanEdges(tiles) {
  const totals = new Float32Array(WHOLE.length);
  for (const { edges } of tiles) {
    for (let index = 0; index < WHOLE.length; index++) totals[index] += Math.sqrt(edges[WHOLE[index]]) / tiles.length;
  }
  return [...totals];
}

/** The groups that repeat and have the strongest edges, which are blocks if anything is. @param {Group[]} groups */
function clearestGroups(groups) {
  const repeated = groups.filter((group) => group.tiles.length > 1 && mayBeBlocks(group));
  const measured = repeated.map((group) => ({ group, edges: mean(meanEdges(group.tiles)) }));
  const clearest = best(measured, ({ group, edges }) => {
    return edges ** 2 * Math.min(group.tiles.length, FEWEST_BLOCKS) * Math.sqrt(group.outline);
  });
  return measured
    .filter(({ edges }) => edges >= AS_CLEAR.edges * clearest.edges)
    .map(({ group }) => group)
    .filter(({ outline }) => outline >= AS_CLEAR.outline * clearest.group.outline);
}

/**
 * The piles on one floor, in neighbouring columns, that are worth most together.
 * @param {Tile[][]} columns @param {number[]} floors @param {Group[]} groups @param {(group: Group) => number} worthOf
 */
function bestPiles(columns, floors, groups, worthOf) {
  const worth = new Map();
  for (const group of groups) {
    const each = worthOf(group);
    for (const tile of group.tiles) worth.set(tile, each);
  }
  /** @param {Tile[]} column @param {number} floor */
  const pileOn = (column, floor) => {
    let pile = { blocks: column.slice(0, 0), worth: WORTH.emptyColumn };
    let total = 0;
    for (let top = floor; top >= 0 && top > floor - MAYAN.rows; top--) {
      total += worth.get(column[top]);
      if (total > Math.max(pile.worth, 0)) pile = { blocks: column.slice(top, floor + 1), worth: total };
    }
    return pile;
  };
  let found = { piles: /** @type {{blocks: Tile[]}[]} */ ([]), worth: 0 };
  for (const floor of floors) {
    const piles = columns.map((column) => pileOn(column, floor));
    for (let first = 0; first < piles.length; first++) {
      let total = 0;
      for (let last = first; last < Math.min(piles.length, first + MAYAN.columns); last++) {
        total += piles[last].worth;
        if (total > found.worth) found = { piles: piles.slice(first, last + 1), worth: total };
      }
    }
  }
  return found.piles.flatMap(({ blocks }) => blocks);
}

/**
 * A test of whether a group's edges are more like those of the sure blocks than those of the sky above the piles.
 * @param {Tile[][]} columns @param {Tile[]} piled @param {Tile[]} sure @returns {(group: Group) => boolean}
 */
function familyTest(columns, piled, sure) {
  const sky = columns.flatMap((column) => {
    const top = column.findIndex((tile) => piled.includes(tile));
    return column.filter((_, index) => index >= top - SKY.farthest && index <= top - SKY.nearest);
  });
  const skyEdges = meanEdges(sky);
  const blockEdges = meanEdges(sure);
  const usualOutline = median(sure.map(({ sides }) => Math.min(...sides)));
  const faint = UNLIKENESS.faintOutline * usualOutline;
  return ({ tiles, outline }) => {
    // Gems differ in shape, and so in their edges.
    if (tiles.length > 1 && outline >= Math.min(usualOutline, CLEAR_OUTLINE)) return true;
    const edges = meanEdges(tiles);
    const distance = (/** @type {number[]} */ other) => rootMeanSquare(edges.map((edge, at) => edge - other[at]));
    const limit = tiles.length > 1 ? UNLIKENESS.repeated : UNLIKENESS.single;
    return distance(blockEdges) < distance(skyEdges) * limit * (outline < faint ? UNLIKENESS.whenFaint : 1);
  };
}

/**
 * A bottom row that is dimmed, or cut off by the floor, is not in play yet. Its tiles look like none above it.
 * @param {Tile[]} blocks @param {Group[]} groups
 */
function withoutIncomingRow(blocks, groups) {
  const { floor } = boundsOf(blocks);
  const bottom = blocks.filter(({ row }) => row === floor);
  const rest = blocks.filter(({ row }) => row < floor);
  const likeTheRest = groups.filter((group) => meets(group, rest)).flatMap(({ tiles }) => tiles);
  const shared = bottom.filter((tile) => likeTheRest.includes(tile)).length;
  if (rest.length < FEWEST_BLOCKS || shared > INCOMING.shared * bottom.length) return blocks;
  const brightness = (/** @type {Tile[]} */ tiles) => mean(tiles.map(({ colour }) => Math.max(...colour)));
  const isDimmed = brightness(bottom) < INCOMING.brightness * brightness(rest);
  return isDimmed || (shared === 0 && rest.length >= INCOMING.blocksAbove) ? rest : blocks;
}

/** @param {Tile[]} blocks @param {Group[]} groups @returns {Stack | undefined} */
function scored(blocks, groups) {
  const columns = new Set(blocks.map(({ column }) => column));
  const repeats = [];
  let score = 0;
  for (const { tiles, isPattern } of groups) {
    const inside = tiles.filter((tile) => blocks.includes(tile));
    if (inside.length < 2) continue;
    repeats.push(inside);
    // A copy above the piles or under the floor speaks against a kind, and so does a run.
    const astray = tiles.filter(({ column }) => columns.has(column)).length - inside.length;
    const copies = isPattern ? 0 : inside.length - 1 - astray - inLines(inside).length / 2;
    const outline = median(inside.map((tile) => (Math.min(...tile.sides) + tile.outline) / 2));
    score += Math.max(copies, 0) * Math.min(outline / CLEAR_OUTLINE, 1);
  }
  const repeatedShare = sum(repeats.map(({ length }) => length)) / blocks.length;
  return score > 0 ? { blocks, repeats, score: score * repeatedShare } : undefined;
}

/**
 * The stack among some cells, if any of them repeat as blocks do.
 * @param {Tile[][]} columns Each from the top down.
 * @param {number[]} floors The places in a column at which the lowest blocks may be.
 * @param {number} tolerance How much two blocks of a kind may differ.
 */
export function findStack(columns, floors, tolerance) {
  const groups = groupTiles(columns.flat(), tolerance);
  const clearest = clearestGroups(groups);
  if (clearest.length === 0) return undefined;
  const piled = bestPiles(columns, floors, groups, (group) => {
    if (clearest.includes(group)) return WORTH.repeated;
    return mayBeBlocks(group) ? WORTH.doubtful : WORTH.background;
  });
  const sure = clearest.flatMap(({ tiles }) => tiles).filter((tile) => piled.includes(tile));
  if (sure.length < 2) return undefined;
  const isFamily = familyTest(columns, piled, sure);
  const blocks = bestPiles(columns, floors, groups, (group) => {
    if (!mayBeBlocks(group)) return WORTH.background;
    if (group.tiles.length === 1) return isFamily(group) ? WORTH.single : WORTH.doubtful;
    return meets(group, piled) || isFamily(group) ? WORTH.repeated : WORTH.doubtful;
  });
  return scored(floors.length > 1 ? withoutIncomingRow(blocks, groups) : blocks, groups);
}
