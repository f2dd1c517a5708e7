import assert from "node:assert/strict";
import { test } from "node:test";
import { span } from "../page/screenshot/numbers.js";
import { matchColours } from "../page/screenshot/palette.js";
import { Picture, reducedSize } from "../page/screenshot/picture.js";
import { findBoard, readBoardAt } from "../page/screenshot/read.js";
import { drawGame, drawNoBoard, drawScreenshot, drawStripes, spell, STYLES } from "./screenshots.js";

const SEEDS_PER_STYLE = 5;
/** The shares of screenshots in which every block must be right, and the empty columns at the sides too. */
const RATES = { blocks: 0.9, walls: 0.8 };

const withoutMargins = (spelling) => spelling.replace(/^\|+|\|+$/g, "");

test("screenshots in every style are read, rescaled, framed and recompressed", (context) => {
  const results = Object.keys(STYLES).flatMap((style, index) =>
    span(1, SEEDS_PER_STYLE).map((number) => {
      const seed = 100 * index + number;
      const { pixels, columns } = drawScreenshot(seed, style);
      return { style, seed, drawn: spell(columns), read: spell(findBoard(new Picture(pixels))?.columns ?? []) };
    }),
  );
  const misread = results.filter(({ drawn, read }) => withoutMargins(drawn) !== withoutMargins(read));
  const misplaced = results.filter(({ drawn, read }) => drawn !== read);
  context.diagnostic(`of ${results.length}, ${misread.length} misread and ${misplaced.length} misread or misplaced`);
  assert.ok(misread.length <= (1 - RATES.blocks) * results.length, JSON.stringify(misread, null, 1));
  assert.ok(misplaced.length <= (1 - RATES.walls) * results.length, JSON.stringify(misplaced, null, 1));
});

const COLUMNS = [[1, 2], [2, 1, 3], [], [3, 3, 1, 2], [2]];
const read = (drawing) => spell(findBoard(new Picture(drawing))?.columns ?? []);

test("blocks that are not square, or differ only in a faint symbol, are read exactly", () => {
  for (const style of ["gems", "faint symbols"]) {
    assert.equal(read(drawGame(2, style, COLUMNS, "none").drawing), spell(COLUMNS), style);
  }
});

test("a cursor, a highlight or a mouse pointer makes no new kind", () => {
  for (const mark of ["cursor", "highlight", "pointer"]) {
    assert.equal(read(drawGame(2, "panels", COLUMNS, mark).drawing), spell(COLUMNS), mark);
  }
});

test("a board that repeats along its diagonals is read, and stripes are not", () => {
  const diagonals = span(0, 4).map((x) => span(0, 4).map((y) => ((x + y) % 4) + 1));
  assert.equal(read(drawGame(2, "panels", diagonals, "none").drawing), spell(diagonals));
  for (const period of [23, 40]) assert.equal(read(drawStripes(period)), "");
});

test("text, photographs and wallpaper have no board", () => {
  const accepted = span(1, 12).filter((seed) => findBoard(new Picture(drawNoBoard(seed))));
  assert.deepEqual(accepted, []);
});

test("a picture of any shape can be read", () => {
  for (const [width, height] of [
    [1, 1],
    [9, 9],
    [1, 3000],
    [3000, 10],
  ]) {
    const picture = new Picture({ width, height, data: new Uint8Array(width * height * 4).fill(200) });
    assert.equal(findBoard(picture), undefined);
    assert.equal(readBoardAt(picture, { left: 0, floor: 6, pitch: 6 }, 5).columns.length, 5);
  }
});

test("a large image is reduced to a megapixel, and a small one is left", () => {
  assert.deepEqual(reducedSize({ width: 4000, height: 3000 }), { width: 1155, height: 867 });
  assert.deepEqual(reducedSize({ width: 400, height: 480 }), { width: 400, height: 480 });
});

test("a sample is the mean of the pixels under it, in proportion", () => {
  const picture = new Picture({ width: 2, height: 1, data: [10, 20, 30, 255, 50, 60, 70, 255] });
  const rounded = (grid) => [...picture.sample(grid, 1, 1)].map(Math.round);
  assert.deepEqual(rounded({ left: 0.25, top: 0, pitch: 1 }), [20, 30, 40]);
  assert.deepEqual(rounded({ left: 1.5, top: 0, pitch: 1 }), [25, 30, 35]);
});

test("a grid that is placed by hand, a little off, settles on the blocks", () => {
  const { drawing, columns, placement } = drawGame(1, "crates", COLUMNS);
  const { left, floor, pitch } = placement;
  const rough = { left: left - 0.3 * pitch, floor: floor + 0.2 * pitch, pitch: 1.05 * pitch };
  const reading = readBoardAt(new Picture(drawing), rough, columns.length);
  assert.equal(spell(reading.columns), spell(columns));
  assert.ok(Math.abs(reading.placement.pitch / pitch - 1) < 0.02, `${reading.placement.pitch} for ${pitch}`);
});

test("each kind gets the nearest colour that is still free", () => {
  const palette = [
    [220, 80, 80],
    [60, 130, 220],
    [70, 160, 90],
    [230, 110, 170],
  ];
  const colours = [
    [20, 70, 30],
    [220, 70, 110],
    [200, 60, 60],
  ];
  assert.deepEqual(matchColours(colours, palette), [2, 3, 0]);
});
