import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { commandLine } from "../unit-tests/binary.js";
import { PHONE, scenario } from "./harness.js";

const NAME = `<img src=x> & "</svg>" 中文`;
const LEVELS = `name: first\nmoves: 1\naa.a.\n\nname: ${NAME}\nmoves: 1\n.b.bb\n`;

scenario("bad input gets the command line's message, with its line in words", "", async (player, page) => {
  await player.paste("moves: 2\nab?a\n");
  const expected = commandLine(["mayan", "solve"], "moves: 2\nab?a\n").replace("error: <stdin>:2:3", "Line 2").trim();
  assert.equal(await page.getByRole("alert").innerText(), expected);
  assert.match(expected, /^Line 2: /);

  const buffer = Buffer.alloc(2 << 20, "a");
  await page.locator("input[type=file]").setInputFiles({ name: "huge.txt", mimeType: "text/plain", buffer });
  await page.getByText("at most 1 MiB").waitFor();
});

scenario("a file of many levels becomes a list, and a name stays text", "", async (player, page) => {
  await player.button("Open").click();
  const buffer = Buffer.from(`\ufeff${LEVELS}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "levels.txt", mimeType: "text/plain", buffer });
  await page.getByRole("heading", { name: "first" }).waitFor();
  const entries = page.getByRole("list", { name: "levels.txt" }).getByRole("button");
  assert.deepEqual(await entries.allTextContents(), ["1first1 move", `2${NAME}1 move`]);
  await player.drag("(3,0)", "(2,0)");
  await player.button("Next level").click();
  await page.getByRole("heading", { name: NAME }).waitFor();
  await entries.last().press("ArrowUp");
  await page.getByRole("heading", { name: "first" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.getByRole("heading", { name: NAME }).waitFor();
  await page.reload();
  assert.equal(await page.locator("h1").innerText(), NAME);
  assert.equal(await page.locator("main img").count(), 0);
  await entries.first().getByRole("img", { name: "solved" }).waitFor();
  await page.goBack();
  await player.titled("first");
  assert.equal(await page.getByRole("textbox", { name: "Go to number" }).inputValue(), "1");
});

scenario("the keys and paste go on working after a click in the list", "", async (player, page) => {
  await player.pasteOnPage("aa.a.\n\n.b.bb\n");
  await player.button("2 Level 2").click();
  await player.titled("Level 2");
  await player.told("Solvable");
  await page.keyboard.press("h");
  await player.told("Move the block");
  const before = page.url();
  await player.pasteOnPage("hello");
  await player.button("Open it anyway").waitFor();
  assert.equal(page.url(), before);
  await player.button("Close").click();
  await player.pasteOnPage("0..\n.1.\n...\n");
  await player.button("Open in Stake Your Claim").click();
  await player.told("Player 0 to move");
  await player.pasteOnPage(before);
  await player.titled("Level 2");
});

scenario("the current tab adds nothing to the history", "", async (player, page) => {
  const length = () => page.evaluate(() => history.length);
  const before = await length();
  await page.getByRole("link", { name: "Mayan" }).click();
  await player.ready();
  assert.equal(await length(), before);
});

scenario("Share opens for a draft that is not at rest, and closes on navigation", "#v1/stake", async (player, page) => {
  await player.visit("#v1/mayan?board=a----/-----&edit=1");
  await player.told("floating");
  await player.button("Share").click();
  await page.getByText("Only the link").waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Link" }).inputValue(), page.url().replace("&edit=1", ""));
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

scenario(
  "Share gives the puzzle, and its moves or its answer only on request",
  "#v1/mayan?board=aa-a-&moves=1&played=3.0l",
  async (player, page) => {
    await player.button("Share").click();
    assert.equal(await page.getByRole("textbox", { name: "Text grid" }).inputValue(), "moves: 1\naa.a.\n");
    assert.match(await page.getByRole("textbox", { name: "Link" }).inputValue(), /moves=1$/);
    await player.button("Show the answer").click();
    assert.equal(await page.getByRole("textbox", { name: "The answer" }).inputValue(), "3 0 -1\n");
    await player.button("With my moves").click();
    await page.getByText("The game is over here").waitFor();
  },
);

scenario(
  "a position is copied out in both formats",
  "#v1/mayan?board=aa-a-&moves=1",
  async (player, page) => {
    await player.button("Share").click();
    for (const [format, text] of [
      ["Text grid", "moves: 1\naa.a.\n"],
      ["Judge", "1\n1 0\n1 0\n0\n1 0\n0\n"],
    ]) {
      const group = page.getByRole("group", { name: format });
      await group.getByRole("button").click();
      await group.getByText("Copied").waitFor();
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
    }
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

for (const [game, text] of [
  ["mayan", `name: ${NAME}\nrr.gr\n`],
  ["stake", "00.\n.1.\n"],
]) {
  scenario(`the ${game} download is the command line's SVG`, `#v1/${game}`, async (player, page) => {
    const before = page.url();
    await player.paste(text);
    await page.waitForURL((url) => url.href !== before);
    await player.ready();
    await player.button("Share").click();
    const [download] = await Promise.all([page.waitForEvent("download"), player.button("Download SVG").click()]);
    const svg = await readFile(await download.path(), "utf8");
    assert.equal(svg, commandLine([game, "show", "--svg"], text));
    const root = await page.evaluate(
      (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent,
      svg,
    );
    assert.ok(root.includes(game === "mayan" ? NAME : "player 1 to move"));
  });
}

scenario("a broken link says what is wrong", "", async (player, page) => {
  for (const [link, message] of [
    ["#v2/mayan?board=aa-a-", /newer gridsolve/],
    ["#v1/mayan?board=aa-z-", /“board”/],
    ["#v1/mayan?board=aa-a-&moves=61", /“moves”/],
    ["#v1/mayan?board=aa-a-&played=2.0r", /move 1 cannot be played: there is no block there/],
    ["#v1/stake?board=--/-", /“board”/],
    ["#v1/stake?board=--&played=0.0&at=2", /“at”/],
  ]) {
    await player.visit(link);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
});

scenario(
  "the language follows the browser, and the choices last",
  "#v1/mayan?board=aa-a-",
  async (player, page) => {
    await player.told("有解");
    await player.button("切换浅色或深色").click();
    await player.button("English").click();
    await page.reload();
    await player.told("Solvable");
    assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
  },
  { locale: "zh-CN" },
);

scenario("a browser that lacks what the page needs is told so, in both languages", "", async (player, page) => {
  await player.told("Solvable");
  // A script of this kind cannot be taken back, so it acts only on this address.
  await page.addInitScript(() => location.search === "?old" && delete window.DecompressionStream);
  await page.goto(new URL("?old", page.url()).href);
  assert.match(await page.locator("body").innerText(), /^This browser is too old.*\n浏览器版本太旧/);
});

scenario(
  "on a phone the buttons of Share stay inside its dialog",
  "#v1/mayan?board=aa-a-&moves=1",
  async (player, page) => {
    await player.button("Share").click();
    const { x } = await player.button("Show the answer").boundingBox();
    assert.ok(x > (await page.locator("dialog").boundingBox()).x);
  },
  PHONE,
);

scenario(
  "nothing is wider than a phone",
  "",
  async (player, page) => {
    const name = "n".repeat(200);
    for (const link of [`mayan?board=abababab&name=${name}`, "stake?board=-----------/01---------"]) {
      for (const mode of ["", "&edit=1"]) {
        await player.visit(`#v1/${link}${mode}`);
        await page.getByRole("button", { name: mode ? "Edit" : "Play", pressed: true }).waitFor();
        await player.ready();
        const overflowing = await page.evaluate(() => {
          const boxes = document.querySelectorAll("html, header, .card, .stage, .stage > :last-child");
          return [...boxes]
            .filter((box) => box.scrollWidth > Math.min(box.clientWidth, 320))
            .map((box) => box.className);
        });
        assert.deepEqual(overflowing, [], link + mode);
        assert.ok((await page.locator("h1").boundingBox()).height < 60, "a long name takes two lines at most");
      }
    }
  },
  PHONE,
);
