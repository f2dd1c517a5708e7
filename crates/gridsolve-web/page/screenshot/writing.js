// Tells a letter from a tile. Letters repeat too, and Chinese ones stand on a square grid.

import { best, mean, quantile } from "./numbers.js";
import { colourAt } from "./picture.js";
import { FACE, WITH_MARGIN } from "./tile.js";

/**
 * As shares of the range from ink to paper: the least that a letter's face spans, and the most that a letter has of a
 * frame and of any third colour.
 */
const LETTER = { leastSpread: 0.45, mostFrame: 0.1, mostStain: 0.04 };
/** What compression adds of a third colour, in levels. */
const NOISE = 4;

/** The contrast of a figure that no strokes make up. */
const SOLID = 40;

/** Whether a tile shows strokes of one ink on one paper, with no frame around them. @param {import("./tile.js").Tile} tile */
export function isWriting(tile) {
  if (tile.figure >= SOLID) return false;
  const colours = WITH_MARGIN.map((at) => colourAt(tile.samples, at));
  const light = best(colours, mean);
  const dark = best(colours, (colour) => -mean(colour));
  const range = mean(light) - mean(dark);
  const darkest = mean(dark);
  const tones = colours.map((colour) => (mean(colour) - darkest) / range);
  const face = FACE.map((at) => tones[at]);
  if (quantile(face, 0.9) - quantile(face, 0.1) < LETTER.leastSpread) return false;
  const stains = colours.map((colour, at) => {
    /** @param {number} channel */
    const stain = (channel) => Math.abs(colour[channel] - dark[channel] - tones[at] * (light[channel] - dark[channel]));
    return stain(0) + stain(2);
  });
  return mean(stains) < NOISE + LETTER.mostStain * range && tile.frame < LETTER.mostFrame * range;
}
