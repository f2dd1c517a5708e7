import assert from "node:assert/strict";
import { parseLink } from "../page/state/link.js";
import { spell } from "../unit-tests/screenshots.js";
import { PHONE, scenario } from "./harness.js";

const LEVEL = "#v1/mayan?board=--a--/-ab--/-bba-&moves=2";
const BOARD = "|ab|aab|b|";

const boardOf = (player) => spell(parseLink(player.fragment).start.columns);

/** Pastes or drops an image on the page. */
function hand(page, type, image) {
  return page.evaluate(
    ([type, base64]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      data.items.add(new File([bytes], "level.png", { type: "image/png" }));
      const event = new Event(type, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
    },
    [type, image.toString("base64")],
  );
}

/** Pastes a screenshot of the page's own board. */
async function readOwnBoard(player, page) {
  await player.ready();
  await hand(page, "paste", await page.screenshot());
  await page.getByRole("heading", { name: "Which game" }).waitFor();
  assert.equal(boardOf(player), BOARD);
}

/** Where a drag of the grid by one cell to the right starts and ends. */
async function oneCellRight(player) {
  await player.button("Move the grid").click();
  return [await player.centre("(1,0)"), await player.centre("(2,0)")];
}

scenario(
  "a pasted screenshot opens in the editor, with its own colours, to be corrected and played",
  LEVEL,
  async (player, page) => {
    await readOwnBoard(player, page);
    assert.match(player.fragment, /board=[-/]*--a--\/-ab--\/-bba-/);
    await player.cell("(4,0)").click();
    assert.equal(boardOf(player), `${BOARD}b`);
    await player.button("Undo").click();
    await page.getByRole("textbox", { name: "Moves", exact: true }).fill("2");
    await player.button("Play").click();
    await page.locator(".stage.playing").waitFor();
    assert.equal(player.fragment, LEVEL);
    await player.button("Edit").click();
    await player.button("Close the picture").click();
    await page.getByRole("textbox", { name: "Name", exact: true }).waitFor();
    assert.equal(boardOf(player), BOARD);
  },
);

scenario("the grid is moved and resized by mouse and by key", LEVEL, async (player, page) => {
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  };
  const cellWidth = async () => (await player.cell("(0,0)").boundingBox()).width;
  await readOwnBoard(player, page);
  await drag(...(await oneCellRight(player)));
  await page.waitForURL(() => boardOf(player) === "ab|aab|b||");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.waitForURL(() => boardOf(player) === BOARD);

  const before = await cellWidth();
  await page.keyboard.press("+");
  assert.equal(((await cellWidth()) / before).toFixed(2), "1.02");
  const { x, y, width, height } = await page.locator(".handle").boundingBox();
  const middle = y + height / 2;
  await drag([x + width / 2, middle], [x + width / 2 + 5 * before, middle]);
  await page.waitForURL(() => boardOf(player) !== BOARD);
  assert.ok((await cellWidth()) > 1.8 * before);
});

scenario(
  "a finger moves the grid",
  LEVEL,
  async (player, page) => {
    await readOwnBoard(player, page);
    await player.touch(...(await oneCellRight(player)));
    await page.waitForURL(() => boardOf(player) === "ab|aab|b||");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  },
  PHONE,
);

scenario("an image with no board changes nothing, and says so", LEVEL, async (player, page) => {
  await player.ready();
  await page.keyboard.press("?");
  const text = await page.locator("dialog").screenshot();
  await page.keyboard.press("Escape");
  await hand(page, "drop", text);
  await page.getByRole("alert").getByText("No board of blocks was found").waitFor();
  const broken = { name: "broken.png", mimeType: "image/png", buffer: text.subarray(0, 20) };
  await page.locator("input[type=file]").setInputFiles(broken);
  await page.getByRole("alert").getByText("cannot open the image").waitFor();
  assert.equal(player.fragment, LEVEL);
});
