// What one cell of a grid looks like, and how much two cells differ. Contrasts and differences are in levels of 255.

import { mean, quantile, span } from "./numbers.js";
import { contrast } from "./picture.js";

/**
 * @import { Cell, Grid } from "./cells.js"
 * @import { Picture } from "./picture.js"
 */

const CHANNELS = 3;
/** The samples along a cell's side. One more is taken outside each side. */
const SIDE = 12;
const WIDTH = SIDE + 2;

/** @param {number} x @param {number} y */
const indexOf = (x, y) => (y + 1) * WIDTH + x + 1;

/** The samples whose distance from the centre, in cells, is in a range. @param {number} inner @param {number} outer */
function ring(inner, outer) {
  const middle = (SIDE - 1) / 2;
  return span(0, SIDE - 1).flatMap((y) => {
    const distance = (/** @type {number} */ x) => Math.hypot(x - middle, y - middle) / SIDE;
    const inside = span(0, SIDE - 1).filter((x) => distance(x) >= inner && distance(x) < outer);
    return inside.map((x) => indexOf(x, y));
  });
}

const FACE_RADIUS = 0.35;
const CENTRE = ring(0, 0.25);
/** The middle of a cell, which neither the background, the neighbours nor a cursor's frame reach. */
export const FACE = ring(0, FACE_RADIUS);
export const RIM = ring(FACE_RADIUS, 0.5);
export const WHOLE = ring(0, 1);
const CORE = ring(0, 0.18);
const AROUND_CORE = ring(0.42, 0.56);
export const WITH_MARGIN = span(0, WIDTH * WIDTH - 1);

/** For each side, its first sample and the steps along it and into the cell. */
const SIDES = [
  { start: indexOf(0, 0), along: 1, inward: WIDTH },
  { start: indexOf(0, SIDE - 1), along: 1, inward: -WIDTH },
  { start: indexOf(0, 0), along: WIDTH, inward: 1 },
  { start: indexOf(SIDE - 1, 0), along: WIDTH, inward: -1 },
];
/** The places along a side at which even a round tile has its edge, and those at which a square one has. */
const PLACES = { round: span(3, SIDE - 4), square: span(2, SIDE - 3) };
/** A tile's edge starts at one of these depths. */
const DEPTHS = [-1, 0, 1];
/** The least contrast that counts as a tile's edge. */
export const WEAKEST_OUTLINE = 10;
/** The mean contrast under which a face counts as one colour. */
const PLAIN = 4;
/** How far two copies of a tile may be out of step, in pixels and in samples. Rescaling rounds each to other pixels. */
const JITTER = { pixels: 0.35, samples: 0.1 };
/** JPEG keeps each sample's lightness and a face's mean colour well, but not each sample's hue. */
const WEIGHT = { hue: 0.15, meanColour: 0.6 };

/**
 * A figure's ground has the colour of one of the `candidates`, near the corners. Samples that differ from it by more
 * than `evenness` of the figure's contrast are uneven, and grid lines or the figure's tips may make a share so.
 */
const GROUND = {
  candidates: [1, SIDE - 2].flatMap((y) => [indexOf(1, y), indexOf(SIDE - 2, y)]),
  evenness: 0.25,
  unevenShare: 0.3,
};

/** @param {Float32Array} samples */
function faceColour(samples) {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (const at of FACE) {
    red += samples[at * CHANNELS];
    green += samples[at * CHANNELS + 1];
    blue += samples[at * CHANNELS + 2];
  }
  return [red / FACE.length, green / FACE.length, blue / FACE.length];
}

export class Tile {
  /** @type {number[] | undefined} */
  #sides;
  /** @type {Float32Array | undefined} */
  #edges;

  /** @param {Picture} picture @param {Grid} grid @param {Cell} cell */
  constructor(picture, { left, top, pitch }, { column, row }) {
    const step = pitch / SIDE;
    const corner = { left: left + column * pitch - step, top: top + row * pitch - step, pitch: step };
    this.column = column;
    this.row = row;
    const x = left + (column + 0.5) * pitch;
    const y = top + (row + 0.5) * pitch;
    /** Whether the cell's face lies in the picture. */
    this.isInPicture = Math.min(x, y, picture.width - x, picture.height - y) >= FACE_RADIUS * pitch;
    this.samples = picture.sample(corner, WIDTH, WIDTH);
    /** The shift, in samples, by which another copy may be out of step. */
    this.jitter = JITTER.samples + JITTER.pixels / Math.max(step, 1);
    /** The mean colour of the face. */
    this.colour = faceColour(this.samples);
  }

  /** The contrast of a solid figure on an even ground. A star or a triangle has no edge along the cell's sides. */
  get figure() {
    const { samples } = this;
    let clearest = 0;
    for (const ground of GROUND.candidates) {
      let body = Infinity;
      for (const at of CORE) body = Math.min(body, contrast(samples, at, ground));
      if (body <= Math.max(clearest, WEAKEST_OUTLINE)) continue;
      let uneven = 0;
      for (const at of AROUND_CORE) if (contrast(samples, at, ground) > GROUND.evenness * body) uneven++;
      if (uneven <= GROUND.unevenShare * AROUND_CORE.length) clearest = body;
    }
    return clearest;
  }

  /** The contrast of each side's edge, where it is weakest. */
  get sides() {
    if (this.#sides) return this.#sides;
    const { figure } = this;
    return (this.#sides = SIDES.map(({ start, along, inward }) => {
      let weakest = Infinity;
      for (const place of PLACES.round) {
        let strongest = 0;
        for (const depth of DEPTHS) {
          const at = start + place * along + depth * inward;
          const sharp = contrast(this.samples, at, at + inward);
          const blurred = contrast(this.samples, at, at + 2 * inward);
          strongest = Math.max(strongest, sharp, blurred);
        }
        weakest = Math.min(weakest, strongest);
      }
      return Math.max(weakest, figure);
    }));
  }

  /** The contrast that three of the sides have. Two plain tiles of a kind have no edge between them. */
  get outline() {
    return quantile(this.sides, 1 / 3);
  }

  /** The contrast that all sides have, if each must be straight from corner to corner. */
  get frame() {
    const straight = SIDES.map(({ start, along, inward }) => {
      const lines = DEPTHS.map((depth) => PLACES.square.map((place) => start + place * along + depth * inward));
      return Math.max(...lines.map((line) => Math.min(...line.map((at) => contrast(this.samples, at, at + inward)))));
    });
    return Math.min(...straight);
  }

  /** The largest contrast of each sample with a neighbour. Tiles of one game have like edges, whatever their colours. */
  get edges() {
    if (this.#edges) return this.#edges;
    const edges = new Float32Array(WIDTH * WIDTH);
    for (let at = 0; at < edges.length - WIDTH; at++) {
      const right = contrast(this.samples, at, at + 1);
      const below = contrast(this.samples, at, at + WIDTH);
      if (right > edges[at]) edges[at] = right;
      if (below > edges[at]) edges[at] = below;
      if (right > edges[at + 1]) edges[at + 1] = right;
      edges[at + WIDTH] = below;
    }
    return (this.#edges = edges);
  }

  /** Whether the face has one colour. */
  get isPlain() {
    return mean(CENTRE.map((at) => this.edges[at])) < PLAIN;
  }
}

/**
 * How much two tiles differ at a sample, beyond what a small shift explains.
 * @param {Tile} a @param {Tile} b @param {number} at @param {number} hueWeight Against that of lightness.
 */
export function differenceAt(a, b, at, hueWeight) {
  const first = at * CHANNELS;
  const red = a.samples[first] - b.samples[first];
  const green = a.samples[first + 1] - b.samples[first + 1];
  const blue = a.samples[first + 2] - b.samples[first + 2];
  const lightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  const hue = ((red - lightness) ** 2 + (green - lightness) ** 2 + (blue - lightness) ** 2) / CHANNELS;
  const distance = Math.sqrt(lightness ** 2 + hueWeight * hue);
  return Math.max(0, distance - a.jitter * Math.min(a.edges[at], b.edges[at]));
}

/**
 * How much two faces differ, as a root mean square.
 * @param {Tile} a @param {Tile} b @param {number} limit Any result above it is given as Infinity.
 */
export function difference(a, b, limit = Infinity) {
  const red = a.colour[0] - b.colour[0];
  const green = a.colour[1] - b.colour[1];
  const blue = a.colour[2] - b.colour[2];
  let total = (WEIGHT.meanColour * (red ** 2 + green ** 2 + blue ** 2)) / CHANNELS;
  for (const at of FACE) {
    if (total > limit ** 2) return Infinity;
    total += differenceAt(a, b, at, WEIGHT.hue) ** 2 / FACE.length;
  }
  return Math.sqrt(total);
}

/** @param {Tile} a @param {Tile} b @param {number[]} part */
function exactDifference(a, b, part) {
  let total = 0;
  for (const at of part) {
    for (let index = at * CHANNELS; index < (at + 1) * CHANNELS; index++) {
      total += (a.samples[index] - b.samples[index]) ** 2;
    }
  }
  return Math.sqrt(total / (part.length * CHANNELS));
}

/** Least when two copies of a tile are in step. The faces decide, and the borders if those are plain. @param {Tile} a @param {Tile} b */
export const misalignment = (a, b) => exactDifference(a, b, FACE) + exactDifference(a, b, WHOLE) / 3;
