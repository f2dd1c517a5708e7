import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { commandLine, scenario } from "./harness.js";

const NAME = `<img src=x> & "</svg>" 中文`;
const LEVELS = `name: first\nmoves: 1\naa.a.\n\nname: ${NAME}\nmoves: 1\n.b.bb\n`;

scenario("bad input gets the command line's message", "", async (player, page) => {
  await player.paste("moves: 2\nab?a\n");
  const expected = commandLine(["mayan", "solve"], "moves: 2\nab?a\n").replace("error: <stdin>", "<text>").trim();
  assert.equal(await page.getByRole("alert").innerText(), expected);
  assert.match(expected, /^<text>:2:3: /);

  const buffer = Buffer.alloc(2 << 20, "a");
  await page.locator("input[type=file]").setInputFiles({ name: "huge.txt", mimeType: "text/plain", buffer });
  await page.getByText("expected at most 1 MiB").waitFor();
});

scenario("a file of many levels becomes a list, and a name stays text", "", async (player, page) => {
  await player.button("Open").click();
  const buffer = Buffer.from(`\ufeff${LEVELS}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "levels.txt", mimeType: "text/plain", buffer });
  await page.getByRole("heading", { name: "first" }).waitFor();
  assert.deepEqual(await page.getByRole("option").allInnerTexts(), ["first · 1 move", `${NAME} · 1 move`]);
  await player.drag("(3,0)", "(2,0)");
  await player.button("Next level").click();
  await page.getByRole("heading", { name: NAME }).waitFor();
  await page.getByRole("listbox").press("ArrowUp");
  await page.getByRole("heading", { name: "first" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.getByRole("heading", { name: NAME }).waitFor();
  await page.reload();
  assert.equal(await page.locator("h1").innerText(), NAME);
  assert.equal(await page.locator("main img").count(), 0);
});

scenario(
  "a position is copied out in both formats",
  "#v1/mayan?board=aa-a-&moves=1",
  async (player, page) => {
    await player.button("Share").click();
    for (const [format, text] of [
      ["Picture", "moves: 1\naa.a.\n"],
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

scenario(
  "nothing is wider than a phone",
  "",
  async (player, page) => {
    for (const link of ["mayan?board=abababab", "stake?board=-----------/01---------"]) {
      for (const mode of ["", "&edit=1"]) {
        await player.visit(`#v1/${link}${mode}`);
        await page.getByRole("button", { name: mode ? "Edit" : "Play", pressed: true }).waitFor();
        await player.ready();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, link + mode);
      }
    }
  },
  { viewport: { width: 360, height: 700 } },
);
