// Sorts blocks into kinds, by average-linkage clustering with a tolerance that follows the picture's own noise.

import { MAYAN } from "../state/game.js";
import { inLines } from "./cells.js";
import { best, clamp, mean, quantile, rootMeanSquare, shareOf, span } from "./numbers.js";
import { colourAt } from "./picture.js";
import { difference, differenceAt, FACE, RIM } from "./tile.js";

/** @import { Tile } from "./tile.js" */

/** Kinds are one if they differ by a base and `perNoise` times what nearest copies do, but never by more than `most`. */
const TOLERANCE = { perNoise: 2.2, most: 16 };
/** The base is a share of what unlike blocks differ by, so it is low where only a thin symbol tells kinds apart. */
const BASE = { share: 0.1, least: 1.5, most: 6 };
/** Kinds are also one if they differ by only `growth` times the last two that were joined, up to a share as above. */
const NO_GAP = { growth: 1.5, share: 0.3 };
/** The difference at a sample, or over a face, that compression alone can make. */
const ARTEFACT = 3;
/** A cursor marks this many blocks at most. A kind of so few is held to this multiple of the tolerance. */
const RARE = { blocks: 2, tolerance: 1.7 };
/** A highlight changes the mean level by at least so much, and scales the contrasts within these bounds. */
const HIGHLIGHT = { change: 6, leastGain: 0.5, mostGain: 1.5 };
/** A cursor or an arrow changes at most this share of a face, and at least this share of the rim. */
const COVER = { face: 0.35, rim: 0.08 };
/** A pointer within a face changes at most this share of what the two likest kinds differ in. */
const POINTER = 0.5;

/** @param {Tile[]} a @param {Tile[]} b */
const makeRun = (a, b) => inLines([...a, ...b]).length > inLines(a).length + inLines(b).length;

/**
 * Joins the two closest kinds again and again, until they are too far apart.
 * @param {Tile[]} blocks @returns {{kinds: Tile[][], tolerance: number}}
 */
function cluster(blocks) {
  const apart = blocks.map((a) => blocks.map((b) => (a === b ? Infinity : difference(a, b))));
  const nearest = apart.map((row) => Math.min(...row)).filter((distance) => distance <= TOLERANCE.most);
  const noise = quantile(nearest, 0.6);
  const unlike = quantile(apart.flat().filter(Number.isFinite), 0.75);
  const base = clamp(BASE.share * unlike, BASE.least, BASE.most);
  const tolerance = Math.min(base + TOLERANCE.perNoise * noise, TOLERANCE.most);
  const widest = clamp(NO_GAP.share * unlike, tolerance, TOLERANCE.most);
  const kinds = blocks.map((block) => [block]);
  let open = span(0, blocks.length - 1);
  let last = 0;
  while (open.length > 1) {
    const kept = best(open, (kind) => -Math.min(...open.map((other) => apart[kind][other])));
    const joined = best(open, (other) => -apart[kept][other]);
    const distance = apart[kept][joined];
    const isNoise = distance <= clamp(NO_GAP.growth * last + 1, tolerance, widest);
    // A board at rest has no run, so only near copies may make one.
    const isRun = distance > base + noise && makeRun(kinds[kept], kinds[joined]);
    if ((!isNoise || isRun) && open.length <= MAYAN.colours) break;
    open = open.filter((kind) => kind !== joined);
    const share = kinds[joined].length / (kinds[kept].length + kinds[joined].length);
    for (const other of open.filter((kind) => kind !== kept)) {
      apart[kept][other] += share * (apart[joined][other] - apart[kept][other]);
      apart[other][kept] = apart[kept][other];
    }
    kinds[kept].push(...kinds[joined]);
    last = distance;
  }
  return { kinds: open.map((kind) => kinds[kind]), tolerance };
}

/** How much `tile` differs from `model` once that is made as light or as dark, by least squares. @param {Tile} tile @param {Tile} model */
function differenceUnderHighlight(tile, model) {
  const tileLevel = mean(tile.colour);
  const modelLevel = mean(model.colour);
  if (Math.abs(tileLevel - modelLevel) < HIGHLIGHT.change) return Infinity;
  const seen = FACE.flatMap((at) => colourAt(tile.samples, at)).map((level) => level - tileLevel);
  const plain = FACE.flatMap((at) => colourAt(model.samples, at)).map((level) => level - modelLevel);
  const slope = mean(seen.map((level, at) => level * plain[at])) / rootMeanSquare(plain) ** 2;
  const gain = clamp(slope || 1, HIGHLIGHT.leastGain, HIGHLIGHT.mostGain);
  const tint = tile.colour.map((level, channel) => level - tileLevel - gain * (model.colour[channel] - modelLevel));
  const errors = seen.map((level, at) => level - gain * plain[at]);
  const jitter = (tile.jitter * mean(FACE.map((at) => tile.edges[at]))) / 2;
  return Math.max(rootMeanSquare(tint), rootMeanSquare(errors) - jitter - ARTEFACT);
}

/** The share of a part in which two tiles differ. @param {Tile} a @param {Tile} b @param {number[]} part @param {number} tolerance */
const changedShare = (a, b, part, tolerance) =>
  shareOf(part, (at) => differenceAt(a, b, at, 1) > 2 * (tolerance + ARTEFACT));

/** Whether `tile` is `model` with something that reaches over it from outside. @param {Tile} tile @param {Tile} model @param {number} tolerance */
function isCovered(tile, model, tolerance) {
  const face = changedShare(tile, model, FACE, tolerance);
  return face < COVER.face && changedShare(tile, model, RIM, tolerance) > Math.max(COVER.rim, face / 2);
}

/**
 * How far a rare kind is from being another one, marked by a cursor or a highlight. Up to 1, it is that.
 * @param {Tile[]} rare @param {Tile[]} kind @param {number} tolerance
 */
function doubt(rare, kind, tolerance) {
  /** @param {Tile} tile @param {Tile} model */
  const between = (tile, model) => {
    const distance = Math.min(difference(tile, model), differenceUnderHighlight(tile, model));
    return Math.min(distance / (RARE.tolerance * tolerance), isCovered(tile, model, tolerance) ? 1 : Infinity);
  };
  return Math.max(...rare.map((tile) => Math.min(...kind.map((model) => between(tile, model)))));
}

/**
 * The kind that a lone block is of, if a mouse pointer is all that sets it apart.
 * @param {Tile} lone @param {Tile[][]} kinds @param {number} tolerance
 */
function kindUnderPointer(lone, kinds, tolerance) {
  /** @param {Tile} a @param {Tile} b */
  const changed = (a, b) => changedShare(a, b, FACE, tolerance);
  const repeated = kinds.filter(({ length }) => length > 1);
  const between = repeated.flatMap(([a], index) => repeated.slice(0, index).map(([b]) => changed(a, b)));
  const most = Math.min(COVER.face, POINTER * Math.min(...between));
  const possible = repeated.filter((kind) => changed(lone, kind[0]) <= most && !makeRun(kind, [lone]));
  return best(possible, ([model]) => -changed(lone, model));
}

/** The blocks of each kind. @param {Tile[]} blocks */
export function sortIntoKinds(blocks) {
  const { kinds, tolerance } = cluster(blocks);
  for (const rare of kinds.sort((a, b) => a.length - b.length)) {
    if (rare.length > RARE.blocks) continue;
    const others = kinds.filter((kind) => kind !== rare && kind.length >= rare.length && !makeRun(kind, rare));
    const likeliest = best(others, (kind) => -doubt(rare, kind, tolerance));
    if (likeliest && doubt(rare, likeliest, tolerance) <= 1) likeliest.push(...rare.splice(0));
    else if (rare.length === 1) kindUnderPointer(rare[0], kinds, tolerance)?.push(...rare.splice(0));
  }
  return kinds.filter(({ length }) => length > 0);
}
