// A picture that can be sampled at any place and scale, through a summed-area table.

/**
 * @import { Grid } from "./cells.js"
 * @typedef {{width: number, height: number, data: ArrayLike<number>}} Pixels Red, green, blue and alpha, row by row.
 */

/** A sample is three numbers in a row: red, green and blue, from 0 to 255. */
const CHANNELS = 3;
/** Reading takes time in proportion to the pixels, so a larger image is first reduced to this many. */
const MOST_PIXELS = 1_000_000;
/** A point on the picture's far edge is moved in by this much, so that it lies in a pixel. */
const SLIVER = 1e-6;

/** Two lines of sums that every sampling reuses, since allocating them would take longer than filling them. */
let lines = [new Float64Array(0), new Float64Array(0)];

/** The size at which an image is read. @param {{width: number, height: number}} image */
export function reducedSize({ width, height }) {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** @param {Float32Array} samples @param {number} at */
export const colourAt = (samples, at) => [
  samples[at * CHANNELS],
  samples[at * CHANNELS + 1],
  samples[at * CHANNELS + 2],
];

/** The largest difference in a channel between two samples. @param {Float32Array} samples @param {number} first @param {number} second */
export function contrast(samples, first, second) {
  const a = first * CHANNELS;
  const b = second * CHANNELS;
  const red = Math.abs(samples[a] - samples[b]);
  const green = Math.abs(samples[a + 1] - samples[b + 1]);
  const blue = Math.abs(samples[a + 2] - samples[b + 2]);
  const larger = red > green ? red : green;
  return larger > blue ? larger : blue;
}

export class Picture {
  /** For each corner of a pixel and each channel, the sum of everything above it and to its left. */
  #sums;

  /** @param {Pixels} pixels */
  constructor({ width, height, data }) {
    this.width = width;
    this.height = height;
    const stride = (width + 1) * CHANNELS;
    const sums = new Int32Array(stride * (height + 1));
    for (let y = 0; y < height; y++) {
      for (let channel = 0; channel < CHANNELS; channel++) {
        let rowSum = 0;
        for (let x = 0; x < width; x++) {
          const above = y * stride + (x + 1) * CHANNELS + channel;
          rowSum += data[(y * width + x) * 4 + channel];
          sums[above + stride] = sums[above] + rowSum;
        }
      }
    }
    this.#sums = sums;
  }

  /**
   * The mean colour of each cell of a grid, row by row. All that lies outside the picture is black.
   * @param {Grid} grid @param {number} columns @param {number} rows
   */
  sample({ left, top, pitch }, columns, rows) {
    const length = columns * CHANNELS;
    const samples = new Float32Array(length * rows);
    const scale = 1 / pitch ** 2;
    if (lines[0].length < length + CHANNELS) lines = lines.map(() => new Float64Array(length + CHANNELS));
    this.#sumAlong(lines[0], left, top, pitch, columns);
    for (let row = 0; row < rows; row++) {
      const above = lines[row % 2];
      const below = lines[1 - (row % 2)];
      this.#sumAlong(below, left, top + (row + 1) * pitch, pitch, columns);
      for (let at = 0; at < length; at++) {
        samples[row * length + at] = (below[at + CHANNELS] - below[at] - above[at + CHANNELS] + above[at]) * scale;
      }
    }
    return samples;
  }

  /**
   * Fills `line` with the table's values at the corners of a row of cells, interpolated between those of pixels.
   * @param {Float64Array} line @param {number} left @param {number} top @param {number} pitch @param {number} columns
   */
  #sumAlong(line, left, top, pitch, columns) {
    const sums = this.#sums;
    const stride = (this.width + 1) * CHANNELS;
    const lastX = this.width - SLIVER;
    const y = Math.min(Math.max(top, 0), this.height - SLIVER);
    const row = y | 0;
    const down = y - row;
    for (let corner = 0; corner <= columns; corner++) {
      const wanted = left + corner * pitch;
      const x = wanted < 0 ? 0 : wanted > lastX ? lastX : wanted;
      const column = x | 0;
      const right = x - column;
      for (let channel = 0; channel < CHANNELS; channel++) {
        const at = row * stride + column * CHANNELS + channel;
        const upper = sums[at] + (sums[at + CHANNELS] - sums[at]) * right;
        const lower = sums[at + stride] + (sums[at + stride + CHANNELS] - sums[at + stride]) * right;
        line[corner * CHANNELS + channel] = upper + (lower - upper) * down;
      }
    }
  }
}
