// Draws screenshots of games that do not exist, and pictures with no board, each from a seed.

import jpeg from "jpeg-js";
import { clamp, span } from "../page/screenshot/numbers.js";

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];

/** Each number is a hash of the one before. */
class Dice {
  constructor(seed) {
    this.state = Math.imul(seed, 0x9e3779b1);
  }

  real(least = 0, most = 1) {
    this.state = (Math.imul(this.state ^ (this.state >>> 15), 1664525) + 1013904223) >>> 0;
    return least + (this.state / 2 ** 32) * (most - least);
  }

  whole = (least, most) => Math.floor(this.real(least, most + 1));
  pick = (items) => items[this.whole(0, items.length - 1)];
  chance = (share) => this.real() < share;
  colour = () => hue(this.real(), this.real(0, 0.7), this.real(0.15, 1));
}

function hue(turn, saturation, value) {
  const channel = (start) => clamp(Math.abs(((turn * 6 + start) % 6) - 3) - 1, 0, 1);
  return [0, 4, 2].map((start) => 255 * value * (1 - saturation + saturation * channel(start)));
}

const blend = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];

class Drawing {
  constructor(width, height, shade) {
    this.width = Math.round(width);
    this.height = Math.round(height);
    this.data = new Uint8ClampedArray(this.width * this.height * 4).fill(255);
    this.paint(0, 0, this.width, this.height, shade);
  }

  at(x, y) {
    const start = (clamp(y, 0, this.height - 1) * this.width + clamp(x, 0, this.width - 1)) * 4;
    return [this.data[start], this.data[start + 1], this.data[start + 2]];
  }

  /** `shade` gives the colour of a pixel, counted from the corner, or nothing to leave it. */
  paint(left, top, width, height, shade) {
    for (let y = Math.max(top, 0); y < Math.min(top + height, this.height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + width, this.width); x++) {
        const colour = shade(x - left, y - top);
        for (let channel = 0; colour && channel < 3; channel++)
          this.data[(y * this.width + x) * 4 + channel] = colour[channel];
      }
    }
  }

  /** The bilinear colour between pixels. */
  between(x, y) {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const upper = blend(this.at(column, row), this.at(column + 1, row), x - column);
    const lower = blend(this.at(column, row + 1), this.at(column + 1, row + 1), x - column);
    return blend(upper, lower, y - row);
  }

  scaled(factor) {
    const source = (place) => (place + 0.5) / factor - 0.5;
    return new Drawing(this.width * factor, this.height * factor, (x, y) => this.between(source(x), source(y)));
  }
}

/** Smooth colours that change about every `grain` pixels. */
function clouds(dice, grain) {
  const lattice = new Drawing(64, 64, () => dice.colour());
  return (x, y) => lattice.between((x / grain) % 63, (y / grain) % 63);
}

/** Lines of letters, each of a few strokes. A small alphabet makes them repeat. */
function writeText(dice, drawing, left, top, width, height, size, ink) {
  const alphabet = span(1, 12).map(() => span(1, 15).map(() => dice.chance(0.55)));
  const lineHeight = Math.round(size * dice.pick([1, 1.5]));
  for (let y = top; y + size <= top + height; y += lineHeight) {
    for (let x = left; x + size <= left + width; x += size) {
      const strokes = dice.pick(alphabet);
      const part = (place) => Math.floor((place * 6) / size);
      drawing.paint(x, y, size, size, (across, down) => {
        const column = part(across);
        const row = part(down);
        const isStroke = column < 5 && row < 5 && (column % 2 === 0 || row % 2 === 0);
        return isStroke && strokes[(row * 5 + column) % 15] ? ink : undefined;
      });
    }
  }
}

/** Whether a point, from -1 to 1 each way, is in a disc, a diamond, a cross, a triangle, a ring, an X or a bar. */
const SYMBOLS = [
  (x, y) => Math.hypot(x, y) < 0.45,
  (x, y) => Math.abs(x) + Math.abs(y) < 0.5,
  (x, y) => Math.min(Math.abs(x), Math.abs(y)) < 0.14 && Math.max(Math.abs(x), Math.abs(y)) < 0.55,
  (x, y) => y < 0.45 && 2 * Math.abs(x) < y + 0.55,
  (x, y) => Math.abs(Math.hypot(x, y) - 0.42) < 0.13,
  (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.2 && Math.hypot(x, y) < 0.62,
  (x, y) => Math.abs(x) < 0.55 && Math.abs(y) < 0.16,
];

const fromCentre = (x, y) => Math.max(Math.abs(x), Math.abs(y));

function bevelled(colour, symbol) {
  return (x, y) => {
    if (fromCentre(x, y) > 0.82) return blend(colour, x + y < 0 ? WHITE : BLACK, 0.45);
    return symbol(x, y) ? blend(colour, WHITE, 0.85) : colour;
  };
}

/** Each style makes the art of a kind, from that kind's own colour and the first kind's. */
export const STYLES = {
  panels: (_, kind, own) => bevelled(own, SYMBOLS[kind]),
  "hues alone": (_, _kind, own) => bevelled(own, SYMBOLS[0]),
  "symbols alone": (_, kind, _own, first) => bevelled(first, SYMBOLS[kind]),
  plain: (_, _kind, own) => (x, y) => (fromCentre(x, y) < 0.92 ? own : undefined),
  balls: (_, _kind, own) => (x, y) =>
    Math.hypot(x, y) < 1
      ? blend(blend(own, WHITE, 0.5), blend(own, BLACK, 0.4), Math.hypot(x + 0.3, y + 0.3) / 1.4)
      : undefined,
  crates(dice, _kind, own) {
    const grain = clouds(dice, 0.15);
    const strap = dice.real(-0.5, 0.5);
    return (x, y) => {
      if (fromCentre(x, y) > 0.92) return blend(own, BLACK, 0.75);
      return blend(Math.abs(x - strap) < 0.12 ? blend(own, BLACK, 0.5) : own, grain(x + 1, y + 1), 0.3);
    };
  },
  "line drawings": (_, kind, own) => (x, y) =>
    fromCentre(x, y) > 0.92 || SYMBOLS[kind](x * 1.2, y * 1.2) ? BLACK : blend(own, WHITE, 0.6),
};

/** Styles that are read exactly only from a clean picture. */
const HARD_STYLES = {
  gems: (_, kind, own) => (x, y) => (SYMBOLS[[0, 3, 1][kind % 3]](x / 2, y / 2) ? own : undefined),
  "faint symbols": (_, kind, _own, first) => (x, y) => {
    if (fromCentre(x, y) > 0.9) return BLACK;
    return SYMBOLS[kind](x * 1.3, y * 1.3) ? blend(first, WHITE, 0.35) : first;
  },
};

const BACKGROUNDS = {
  gradient(dice) {
    const ends = [dice.colour(), dice.colour()];
    return (_, y) => blend(ends[0], ends[1], Math.min(y / 500, 1));
  },
  photograph(dice) {
    const layers = [clouds(dice, 90), clouds(dice, 9)];
    return (x, y) => blend(layers[0](x, y), layers[1](x, y), 0.25);
  },
  wallpaper(dice) {
    const paper = dice.colour();
    const print = blend(paper, dice.colour(), 0.3);
    const period = dice.whole(16, 70);
    const symbol = dice.pick(SYMBOLS);
    const within = (place) => ((place % period) / period - 0.5) * 1.4;
    return (x, y) => (symbol(within(x), within(y)) ? print : paper);
  },
};

/** How much lighter an empty cell is drawn at a point, which is counted in cells. */
const EMPTY_CELLS = [
  () => 0,
  (x, y) => (x % 1 < 0.06 || y % 1 < 0.06 ? 0.2 : 0),
  (x, y) => ((Math.floor(x) + Math.floor(y)) % 2) * 0.06,
];

/** Columns at rest. A third of the boards have 3 to 6 blocks, and a quarter a kind that appears once. */
function drawLots(dice, width, height) {
  for (;;) {
    const count = dice.chance(1 / 3) ? dice.whole(3, 6) : dice.whole(9, (width * height) / 2);
    const kinds = Math.min(Math.floor(count / 3), dice.whole(2, 6));
    const blocks = span(0, count - 1).map((index) => (index % kinds) + 1);
    if (count > 3 && dice.chance(0.25)) blocks.push(kinds + 1);
    const columns = span(1, width).map(() => []);
    const open = columns.filter(() => dice.chance(0.85));
    while (blocks.length > 0 && open.length > 0)
      dice.pick(open).push(...blocks.splice(dice.whole(0, blocks.length - 1), 1));
    const startsRun = (x, y, kind) =>
      (columns[x][y + 1] === kind && columns[x][y + 2] === kind) ||
      (columns[x + 1]?.[y] === kind && columns[x + 2]?.[y] === kind);
    const isFaulty = (column, x) => column.length > height || column.some((kind, y) => startsRun(x, y, kind));
    if (blocks.length === 0 && !columns.some(isFaulty)) return columns;
  }
}

/** Rescales a drawing by an odd factor, and may frame it as a window and recompress it. */
function passOn(dice, drawing) {
  let result = drawing.scaled(dice.real(0.85, 1.5));
  if (dice.chance(0.5)) {
    const inner = result;
    const desktop = dice.colour();
    const left = dice.whole(5, 90);
    result = new Drawing(inner.width + left + 20, inner.height + 50, (_, y) => (y < 24 ? [225, 225, 230] : desktop));
    writeText(dice, result, 8, 6, 200, 12, 12, BLACK);
    result.paint(left, 36, inner.width, inner.height, (x, y) => inner.at(x, y));
  }
  return dice.chance(0.6) ? jpeg.decode(jpeg.encode(result, dice.whole(50, 90)).data) : result;
}

/** A game as it is on the screen, with its board's corner and pitch in `placement`. The first block may have a mark. */
export function drawGame(seed, style, givenColumns, givenMark) {
  const dice = new Dice(seed);
  const width = givenColumns?.length ?? dice.pick([5, 6, 7]);
  const height = width === 6 ? 12 : 7;
  const columns = givenColumns ?? drawLots(dice, width, height);
  const pitch = dice.whole(16, width === 6 ? 26 : 44);
  const size = dice.pick([1, 1, 0.94, 0.86]);
  const firstHue = dice.real();
  const colours = SYMBOLS.map((_, kind) => hue(firstHue + (kind * 3) / 7, 0.75, 0.85));
  const art = colours.map((colour, kind) => (STYLES[style] ?? HARD_STYLES[style])(dice, kind, colour, colours[0]));
  const left = dice.whole(pitch / 2, 2 * pitch) | 0;
  const top = 2 * pitch;
  const floor = top + height * pitch;
  const incoming = width === 6 ? Math.round(pitch * dice.pick([0, 0.5, 1])) : 0;
  const drawing = new Drawing(
    left + (width + 3) * pitch,
    floor + 2 * pitch,
    dice.pick(Object.values(BACKGROUNDS))(dice),
  );

  const wall = blend(dice.colour(), WHITE, 0.4);
  const well = dice.pick([0.6, 1]);
  const emptyCell = dice.pick(EMPTY_CELLS);
  drawing.paint(left - 3, top - 3, width * pitch + 6, height * pitch + incoming + 6, (across, down) => {
    const x = across - 3;
    const y = down - 3;
    if (x < 0 || y < 0 || x >= width * pitch || y >= height * pitch + incoming) return wall;
    return blend(blend(drawing.at(left + x, top + y), [15, 15, 35], well), WHITE, emptyCell(x / pitch, y / pitch));
  });
  const drawTile = (x, y, rows, shade) => {
    const within = (place) => (((place + 0.5) / pitch) * 2 - 1) / size;
    drawing.paint(left + x * pitch, floor - (y + 1) * pitch, pitch, rows, (across, down) => {
      return fromCentre(within(across), within(down)) <= 1 ? shade(within(across), within(down)) : undefined;
    });
  };
  const tinted = (kind, tint, share) => (x, y) => art[kind - 1](x, y) && blend(art[kind - 1](x, y), tint, share);
  columns.forEach((column, x) => {
    column.forEach((kind, y) => drawTile(x, y, pitch, art[kind - 1]));
    drawTile(x, -1, incoming, tinted(1 + (x % 2) + 2 * dice.whole(0, 1), BLACK, 0.5));
  });

  const marked = columns.findIndex(({ length }) => length > 0);
  const mark = givenMark ?? dice.pick(["none", "none", "cursor", "highlight"]);
  if (mark === "cursor")
    drawTile(marked, 0, pitch, (x, y) => (fromCentre(x, y) > 0.8 && Math.abs(x * y) > 0.4 ? WHITE : undefined));
  if (mark === "pointer") drawTile(marked, 0, pitch, (x, y) => (x > 0 && y > x && y < 0.55 ? BLACK : undefined));
  if (mark === "highlight") drawTile(marked, 0, pitch, tinted(columns[marked][0], WHITE, 0.25));
  writeText(dice, drawing, left, pitch >> 1, width * pitch, pitch, Math.round(pitch * 0.7), WHITE);
  writeText(dice, drawing, left + (width + 1) * pitch, top, 2 * pitch, 3 * pitch, 12, WHITE);
  return { drawing, columns, placement: { left, floor, pitch } };
}

/** A game as it reaches the page. */
export function drawScreenshot(seed, style) {
  const { drawing, columns } = drawGame(seed, style);
  return { pixels: passOn(new Dice(-seed), drawing), columns };
}

/** A photograph, a wallpaper or a gradient, which every second seed covers with text. */
export function drawNoBoard(seed) {
  const dice = new Dice(seed);
  const backgrounds = Object.values(BACKGROUNDS);
  const drawing = new Drawing(360, 300, backgrounds[seed % backgrounds.length](dice));
  if (seed % 2 === 0) writeText(dice, drawing, 10, 10, 340, 280, dice.whole(12, 36), dice.pick([BLACK, WHITE]));
  return passOn(dice, drawing);
}

/** Slanting stripes that change in colour, and so repeat as tiles of several kinds would. */
export function drawStripes(period) {
  return new Drawing(360, 480, (x, y) =>
    blend(hue(y / 900, 0.7, 0.5), WHITE, (x + y) % period < period / 3 ? 0.25 : 0),
  );
}

/** The columns as text, with kinds lettered in the order of their first block, so that their numbers do not matter. */
export function spell(columns) {
  const kinds = [...new Set(columns.flat().filter(Boolean))];
  const letter = (kind) => (kind ? "abcdefghijklmno"[kinds.indexOf(kind)] : "");
  return columns.map((column) => column.map(letter).join("")).join("|");
}
