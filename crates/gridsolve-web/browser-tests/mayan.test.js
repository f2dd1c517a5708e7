import assert from "node:assert/strict";
import { PHONE, scenario } from "./harness.js";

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
  async (player) => {
    await player.ready();
    await player.cell("(0,2)").tap();
    await player.cell("(1,2)").tap();
    await player.told("still on track");
    await player.touch(await player.centre("(0,0)"), await player.centre("(1,0)"));
    await player.told("Solved!");
  },
  PHONE,
);

scenario(
  "on a phone a low puzzle has few rows, and its goal and buttons are above the fold",
  "#v1/mayan?board=a-----/b-ba--/a-aba-&rules=panel-de-pon&moves=2",
  async (player, page) => {
    await player.told("olvable");
    assert.equal(await page.locator(".cell").count(), 6 * 4);
    const wanted = ["Undo", "Edit", "Hint", "Move the Box"].map((name) => player.button(name));
    for (const each of [...wanted, page.getByText("in at most 2 moves")]) {
      const { y, height } = await each.boundingBox();
      assert.ok(y + height <= PHONE.viewport.height, `${each} ends at ${y + height}`);
    }
  },
  PHONE,
);

scenario(
  "in the editor a finger paints by a tap or sideways, and scrolls without painting",
  "#v1/mayan?board=-----&edit=1",
  async (player, page) => {
    const way = (...cells) => Promise.all(cells.map((cell) => player.centre(cell)));
    await player.cell("(4,0)").tap();
    await player.touch(...(await way("(0,0)", "(1,0)")));
    assert.equal(await player.pieces(), 3);
    await player.touch(...(await way("(2,1)", "(2,2)", "(2,3)", "(2,4)")));
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await player.pieces(), 3);
  },
  PHONE,
);

scenario("the first screen leads to Tetris Attack", "", async (player, page) => {
  await player.button("Tetris Attack").click();
  await page.getByText(/Panel de Pon · Clear the board/).waitFor();
});

scenario(
  "a tap that wobbles still selects",
  "#v1/mayan?board=ab-ab-ab",
  async (player, page) => {
    await player.ready();
    const [x, y] = await player.centre("(1,0)");
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 8, y + 3);
    await page.mouse.up();
    assert.match(await page.locator(".selected").getAttribute("aria-label"), /^\(1,0\)/);
  },
  PHONE,
);

scenario("a losing move is pointed out, and stays when another is tried", LEVEL, async (player, page) => {
  await player.told("Solvable");
  await player.drag("(3,1)", "(4,1)");
  await player.told("No longer solvable");
  assert.match(await page.locator(".moves").innerText(), /loses/);
  await page.keyboard.press("ArrowLeft");
  await player.told("Solvable");
  await player.button("Redo").click();
  await player.told("No longer solvable");
  await player.button("Restart").click();
  await player.drag("(0,2)", "(1,2)");
  await player.told("still on track");
  assert.equal(player.fragment, `${LEVEL}&played=3.1r&line=0.2r&on=1`);
  assert.match(await page.getByRole("list", { name: "Variation" }).innerText(), /\(0,2\)/);

  await player.button("Make this the main line").click();
  await page.getByRole("list", { name: "Variation" }).getByText("loses").click();
  await player.told("No longer solvable");
  await page.keyboard.press("Delete");
  await page.waitForURL(/played=0.2r&at=0$/);
  await page.locator("#toast").getByRole("button", { name: "Undo" }).click();
  await page.waitForURL(/played=0.2r&line=3.1r&on=1$/);
});

scenario(
  "a fast stroke paints every cell on its way, and is undone as one",
  "#v1/mayan?board=-----&edit=1",
  async (player, page) => {
    await page.mouse.move(...(await player.centre("(0,0)")));
    await page.mouse.down();
    await page.mouse.move(...(await player.centre("(4,0)")));
    await page.mouse.up();
    assert.equal(await player.pieces(), 5);
    await page.keyboard.press("z");
    await player.told("Empty board");
  },
);

scenario(
  "a name being typed and the undo history outlast a change of language",
  "#v1/mayan?board=aa-a--&edit=1",
  async (player, page) => {
    await player.button("Mayan").click();
    await page.getByRole("textbox", { name: "Name", exact: true }).pressSequentially("A b");
    assert.equal(player.fragment, "#v1/mayan?board=aa-a--&name=A+b&edit=1");
    await page.reload();
    await player.drag("(0,0)", "(3,0)");
    await player.button("Play").click();
    await page.getByText("nothing to play yet").waitFor();
    await player.button("中文").click();
    assert.equal(await player.focused(), "English");
    await player.button("撤销").click();
    await player.told("最少 1 步");
    assert.equal(await page.getByRole("textbox", { name: "名称", exact: true }).inputValue(), "A b");
  },
);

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
  await player.told("Only 2 circle blocks");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Gap");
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
  await page.getByRole("dialog").getByRole("button", { name: "Move the Box" }).click();
  await player.button("Easy").click();
  await player.button("Start").click();
  await page.getByText("at most 2 moves").waitFor();
  assert.equal(await player.focused(), "New level");
  await player.button("Edit").click();
  await player.told(/Shortest: 2 moves.*The shortest solution is unique/);
  assert.equal(await player.focused(), "Edit");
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

scenario(
  "a Panel de Pon level with an inert block is painted and solved",
  "#v1/mayan?board=aa-a-&edit=1",
  async (player, page) => {
    await player.button("Panel de Pon").click();
    await player.button("inert block").click();
    await player.cell("(2,0)").click();
    await player.told("Shortest: 1 move");
    assert.equal(await page.locator(".cell").count(), 6 * 12);
    await player.button("Play").click();
    await player.drag("(2,0) inert block", "(3,0)");
    await player.told("Solved!");
    assert.equal(await player.pieces(), 1);
    assert.ok((await page.locator(".layer use").boundingBox()).width > 0, "the inert block has a picture");
  },
);
