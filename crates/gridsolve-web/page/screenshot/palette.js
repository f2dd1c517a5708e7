// Gives each kind of a picture the page's block that is nearest in colour, so that a player knows the board again.

import { best, median, rootMeanSquare } from "./numbers.js";
import { colourAt } from "./picture.js";
import { FACE, RIM } from "./tile.js";

/** Pictures are lit in all manner of ways, so a colour counts as if its largest channel were this far towards full. */
const BRIGHTENING = 0.7;

/** The median of each channel, since a white symbol would turn the mean of a red block pink. @param {import("./tile.js").Tile} tile */
export function mainColour({ samples }) {
  const colours = [...FACE, ...RIM].map((at) => colourAt(samples, at));
  return colours[0].map((_, channel) => median(colours.map((colour) => colour[channel])));
}

/** @param {number[]} colour */
function brightened(colour) {
  const gain = (255 / Math.max(...colour, 1)) ** BRIGHTENING;
  return colour.map((level) => level * gain);
}

/**
 * A different place in the palette for each colour. The closest pairs are taken first.
 * @param {number[][]} colours @param {number[][]} palette Each is red, green and blue.
 */
export function matchColours(colours, palette) {
  let pairs = colours.flatMap((colour, kind) =>
    palette.map((other, place) => {
      const theirs = brightened(other);
      return { kind, place, distance: rootMeanSquare(brightened(colour).map((level, at) => level - theirs[at])) };
    }),
  );
  const places = [];
  while (pairs.length > 0) {
    const { kind, place } = best(pairs, ({ distance }) => -distance);
    places[kind] = place;
    pairs = pairs.filter((pair) => pair.kind !== kind && pair.place !== place);
  }
  return places;
}
