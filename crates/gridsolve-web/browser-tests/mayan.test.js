import assert from "node:assert/strict";
import { scenario } from "./harness.js";

/** Its one solution is (0,2) right, then (0,0) right. */
const LEVEL = "#v1/mayan?board=a-a--/b-ba-/a-aba&moves=2";

scenario(
  "a level is solved by dragging, with its cascades animated",
  LEVEL,
  async (player, page) => {
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.cleared = 0;
      Element.prototype.animate = function (frames, options) {
        if (frames.opacity) window.cleared++;
        return animate.call(this, frames, options);
      };
    });
    await player.drag("(0,2)", "(1,2)");
    await player.told("still on track");
    await player.drag("(0,0)", "(1,0)");
    await player.told("Solved!");
    assert.equal(await player.pieces(), 0);
    assert.equal(await page.evaluate(() => window.cleared), 9);
    assert.equal(player.fragment, `${LEVEL}&played=0.2r,0.0r`);
  },
  { reducedMotion: "no-preference" },
);

scenario("a level is solved from the keyboard, and reduced motion animates nothing", LEVEL, async (player, page) => {
  await page.evaluate(() => (Element.prototype.animate = undefined));
  await player.ready();
  for (const key of ["b", "ArrowUp", "ArrowUp", "Space", "ArrowRight"]) await page.keyboard.press(key);
  await player.told("still on track");
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowDown", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await player.told("Solved!");
});

scenario(
  "a level is solved by a tap and a swipe on a phone",
  LEVEL,
  async (player, page) => {
    await player.ready();
    await player.cell("(0,2)").tap();
    await player.cell("(1,2)").tap();
    await player.told("still on track");
    const session = await page.context().newCDPSession(page);
    for (const [type, cell] of [
      ["touchStart", "(0,0)"],
      ["touchMove", "(1,0)"],
    ]) {
      const [x, y] = await player.centre(cell);
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.told("Solved!");
  },
  { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
);

scenario("a losing move is pointed out, and can be undone, redone and forgotten", LEVEL, async (player, page) => {
  await player.told("Solvable");
  await player.drag("(3,1)", "(4,1)");
  await player.told("No longer solvable");
  assert.match(await page.locator(".moves").innerText(), /loses/);
  await page.keyboard.press("ArrowLeft");
  await player.told("Solvable");
  await player.button("Redo").click();
  await player.told("No longer solvable");
  await player.button("Restart").click();
  assert.equal(player.fragment, LEVEL);
});

scenario("only Move the Box lets stacked blocks swap", "#v1/mayan?board=-a-----/aba----/bab----", async (player) => {
  await player.drag("(1,1)", "(1,0)");
  assert.equal(await player.page.locator(".moves li").count(), 0);
  await player.visit("#v1/mayan?board=aba----/bab----&rules=move-the-box&moves=3");
  await player.drag("(1,1)", "(1,0)");
  await player.told("Solved!");
  assert.match(player.fragment, /played=1\.0u$/);
});

scenario("hints come in steps, and the solution plays both ways", LEVEL, async (player, page) => {
  await player.told("Solvable");
  await player.button("Hint").click();
  await player.told("Move the block at (0,2).");
  assert.match(await page.locator(".hinted").getAttribute("aria-label"), /^\(0,2\)/);
  await player.button("Show the move").click();
  await player.told("Move the block at (0,2) right.");
  await player.button("Show the solution").click();
  await player.told("2 moves to go");
  await player.button("Play the moves through").click();
  await player.told("Solved!");
  await player.button("Undo").click();
  await player.told("1 move to go");
});

scenario("the editor follows each change", "#v1/mayan?board=-----&edit=1", async (player, page) => {
  await player.drag("(0,0)", "(1,0)");
  await player.told("No number of moves");
  await page.getByRole("textbox", { name: "Name" }).fill("Gap");
  await player.cell("(3,2)").click();
  await player.told("floating");
  await player.button("Settle").click();
  await player.told(/Shortest: 1 move.*unique/);
  await page.keyboard.press("z");
  await player.told("floating");
  await page.keyboard.press("y");
  await player.button("Use 1").click();
  await player.button("Columns: more").click();
  await player.button("Rows: less").click();
  await player.button("Play").click();
  await player.told("Solvable");
  assert.equal(player.fragment, "#v1/mayan?board=aa-a--&moves=1&rows=6&name=Gap");
});

scenario("a new level has the chosen difficulty", "", async (player, page) => {
  await player.button("New level").click();
  await player.button("Move the Box").click();
  await player.button("Easy").click();
  await player.button("Start").click();
  await page.getByText("at most 2 moves").waitFor();
  await player.button("Edit").click();
  await player.told(/Shortest: 2 moves.*unique/);
});

scenario(
  "a literal link opens at its move, and survives a reload",
  `${LEVEL}&name=Two+towers&played=0.2r,0.0r&at=1`,
  async (player, page) => {
    await page.reload();
    await player.told("1 move to go");
    assert.equal(await page.locator("h1").innerText(), "Two towers");
    assert.equal(await player.cell("(1,0)").getAttribute("aria-label"), "(1,0) empty");
    await player.button("Redo").click();
    await player.told("Solved!");
  },
);
