// Finds the places that have an edge on all four sides, as a tile does.

import { contrast } from "./picture.js";

/**
 * @import { Picture } from "./picture.js"
 * @typedef {{x: number, y: number, size: number, strength: number}} Square `x` and `y` are its centre, in pixels.
 */

const CHANNELS = 3;
/** The sizes that are tried, in samples. They span an octave, and the next has samples of twice the size. */
export const SIZES = [8, 10, 12, 14];
/** An edge is measured along this many samples to each side. Texture cancels out along it, and a straight edge does not. */
const EDGE_REACH = 2;
/** The border around the picture, in samples, that lets a tile touch the picture's edge. */
const BORDER = 4;
/** The root of the least contrast that counts. */
const WEAKEST_EDGE = 3;
/** Of each size. */
const MOST_SQUARES = 300;

/**
 * The root of the contrast across each sample. The root keeps one strong side from making up for the others.
 * @param {Float32Array} samples @param {number} across The step to the next sample across the edge. @param {number} along
 */
function edgeStrengths(samples, across, along) {
  const strengths = new Float32Array(samples.length / CHANNELS);
  const margin = across + EDGE_REACH * along;
  // Each difference across the edge is added to those before it along the edge, so a stretch costs one subtraction.
  const running = new Float32Array(samples.length);
  for (let at = along * CHANNELS; at < samples.length - across * CHANNELS; at++) {
    running[at] = running[at - along * CHANNELS] + samples[at + across * CHANNELS] - samples[at];
  }
  const steps = new Float32Array(strengths.length);
  for (let at = margin + along; at < strengths.length - margin; at++) {
    steps[at] = contrast(running, at + EDGE_REACH * along, at - (EDGE_REACH + 1) * along) / (2 * EDGE_REACH + 1);
    // The steps on both sides of a sample count, so that a thin line is strongest on its own middle.
    strengths[at] = Math.sqrt(steps[at] + steps[at - across]);
  }
  return strengths;
}

/**
 * How well a square fits around each sample. One side may be missing, as between two plain tiles of a kind.
 * @param {Float32Array} upright @param {Float32Array} level The strengths of vertical and of horizontal edges.
 * @param {number} width @param {number} size
 */
function squareStrengths(upright, level, width, size) {
  const strengths = new Float32Array(upright.length);
  const half = size / 2;
  // Each side is measured at two points, this far from its middle, and counts as the weaker.
  const shift = half - EDGE_REACH - 1;
  const down = shift * width;
  for (let at = half * (width + 1); at < strengths.length - half * (width + 1); at++) {
    const above = at - half * width;
    const below = at + half * width;
    if (level[above] < WEAKEST_EDGE && level[below] < WEAKEST_EDGE) continue;
    const top = Math.min(level[above - shift], level[above + shift]);
    const bottom = Math.min(level[below - shift], level[below + shift]);
    const left = Math.min(upright[at - half - down], upright[at - half + down]);
    const right = Math.min(upright[at + half - down], upright[at + half + down]);
    const total = top + bottom + left + right;
    strengths[at] = (total - Math.max(top, bottom, left, right) + Math.min(top, bottom, left, right)) / 4;
  }
  return strengths;
}

/** The samples that are stronger than all within two steps, strongest first. @param {Float32Array} strengths @param {number} width */
function peaks(strengths, width) {
  const steps = [0, -1, 1, -2, 2];
  const around = steps.flatMap((down) => steps.map((right) => down * width + right)).slice(1);
  /** @param {number} at */
  const isPeak = (at) => {
    for (const step of around) {
      if (step < 0 ? strengths[at + step] >= strengths[at] : strengths[at + step] > strengths[at]) return false;
    }
    return true;
  };
  const found = [];
  for (let at = 0; at < strengths.length; at++) {
    if (strengths[at] >= WEAKEST_EDGE && isPeak(at)) found.push(at);
  }
  return found.sort((a, b) => strengths[b] - strengths[a]);
}

/** The strongest squares of each size in one octave. @param {Picture} picture @param {number} step The pixels in a sample's side. @returns {Square[][]} */
export function findSquares(picture, step) {
  const width = Math.ceil(picture.width / step) + 2 * BORDER;
  const height = Math.ceil(picture.height / step) + 2 * BORDER;
  const samples = picture.sample({ left: -BORDER * step, top: -BORDER * step, pitch: step }, width, height);
  const upright = edgeStrengths(samples, 1, width);
  const level = edgeStrengths(samples, width, 1);
  return SIZES.map((size) => {
    const strengths = squareStrengths(upright, level, width, size);
    return peaks(strengths, width)
      .slice(0, MOST_SQUARES)
      .map((at) => ({
        x: ((at % width) - BORDER + 0.5) * step,
        y: (Math.floor(at / width) - BORDER + 0.5) * step,
        size: size * step,
        strength: strengths[at],
      }));
  });
}
