import assert from "node:assert/strict";
import { PHONE, scenario } from "./harness.js";

/** Too open to be proved, and with no symmetry. */
const OPEN = `#v1/stake?board=--0-----1--/---1--0----/${Array(9).fill("-".repeat(11)).join("/")}`;

scenario(
  "an endgame is played out against the engine, and its mistake is found",
  "#v1/stake?board=---&engine=1",
  async (player, page) => {
    await player.told("Your move");
    await player.cell("(0,0)").click();
    await player.cell("(0,1) Player 1").waitFor();
    await player.cell("(0,2)").click();
    await player.told("A draw");
    await player.told("1 move lost points");
    await page.locator(".graph svg").click({ position: { x: 2, y: 20 } });
    await player.told("Your move");
    assert.equal(await page.locator(".graph circle.proved").count(), 4);
    await player.button("Next mistake").click();
    await player.told("This move lost 1 point. (0,1) was best");
    await page.locator(".hinted").click();
    await player.cell("(0,0) Player 1").waitFor();
    await player.cell("(0,2)").click();
    await player.told("You win by 1");
    await player.told("No move lost points");
    assert.deepEqual(await page.locator(".score strong").allInnerTexts(), ["2", "1"]);
    assert.match(player.fragment, /played=0.0,0.1,0.2&line=0.1,0.0,0.2&on=1$/);
    await page.keyboard.press("g");
    await player.told("Your mistake");
    await page.locator(".moves button[aria-current]", { hasText: "−1" }).waitFor();
  },
);

scenario("a generated endgame can be played with the engine first", "#v1/stake", async (player, page) => {
  await player.button("New game").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Player 0" }).click();
  const enter = async (name, text, key = "Enter") => {
    await dialog.getByRole("textbox", { name }).selectText();
    await page.keyboard.type(text);
    await page.keyboard.press(key);
  };
  await enter("Rows", "30");
  await dialog.getByText("That is 180 cells").waitFor();
  await enter("Empty cells", "999");
  await dialog.getByText("From 1 to 180").waitFor();
  await enter("Rows", "6", "Tab");
  await enter("Empty cells", "2");
  await page.waitForURL(/engine=0&played=/);
  await player.told("Your move");
  await page.locator(".cell:not(.filled)").click();
  await player.told("Final score");
});

scenario(
  "a literal link opens at its move, with proved margins",
  "#v1/stake?board=---&turn=1&analysis=1&played=0.2,0.1&at=0",
  async (player, page) => {
    await page.reload();
    await player.told("Best play: player 1 wins by 1");
    assert.deepEqual(await page.locator(".margin").allInnerTexts(), ["=0", "+1", "=0"]);
    await player.button("Redo").click();
    await player.cell("(0,2) Player 1").waitFor();
  },
);

scenario(
  "a long search shows progress, marks what is unproven, and stops",
  `${OPEN}&analysis=1`,
  async (player, page) => {
    await page.getByText(/positions/).waitFor();
    const cancelled = () => player.cancelled("stake/analyze");
    await page.locator(".margin.favourite").first().waitFor();
    assert.equal(await page.locator(".margin.unproven", { hasText: "≈" }).count(), 117);
    await Promise.all([cancelled(), player.cell("(5,5)").click()]);
    await player.cell("(5,5) Player 0").waitFor();
    await page.locator(".margin.favourite").first().waitFor();
    await Promise.all([cancelled(), player.button("Stop").click()]);
    await player.told("Stopped");
    assert.equal(await page.locator(".margin.best").count(), 0);
    assert.equal(await player.focused(), "Try again");
  },
);

scenario("leaving the page cancels its search", "#v1/stake?board=---", async (player) => {
  // A search that lived on would keep its place, and the server has only four.
  for (let visit = 0; visit < 5; visit++) {
    await player.leave();
    await player.visit(`${OPEN}&analysis=1`);
    await player.page.getByText(/positions/).waitFor();
  }
});

scenario("a drill is started from New game, and its answer shown", "#v1/stake", async (player) => {
  await player.button("New game").click();
  await player.button("Drill").click();
  await player.button("Start").click();
  await player.told("Find the only winning move");
  await player.button("Best move").click();
  await player.told("That is the move!");
});

scenario("an engine move without a proof says so", `${OPEN}&engine=0`, async (player) => {
  await player.told("no time to prove");
});

scenario(
  "the editor asks whose turn it is when the stones do not tell",
  "#v1/stake?board=---/---&edit=1",
  async (player, page) => {
    await player.drag("(0,0)", "(0,1)");
    await player.told("Whose turn is it?");
    await page.getByRole("group", { name: "To move" }).getByRole("button", { name: "Player 1" }).click();
    await player.told("player 1’s final margin");
    await player.button("Columns: more").click();
    await player.button("Play").click();
    await player.told("Player 1 to move");
    assert.equal(player.fragment, "#v1/stake?board=00--/----&turn=1");
  },
);

const emptyBoard = (side) => `#v1/stake?board=${Array(side).fill("-".repeat(side)).join("/")}`;

for (const side of [8, 11]) {
  scenario(
    `a whole game on ${side}x${side} is played with analysis`,
    `${emptyBoard(side)}&analysis=1`,
    async (player, page) => {
      // The first searches are left to go deep. A stride of 27 visits every cell, and breaks the symmetry.
      const cells = Array.from({ length: side * side }, (_, move) => ((move + 1) * 27) % (side * side));
      for (const cell of cells.slice(0, 3)) {
        await page.locator(".status", { hasText: /positions|Best play/ }).waitFor();
        await page.locator(".cell").nth(cell).click();
        await player.ready();
      }
      await page.evaluate(
        async (cells) => {
          for (const cell of cells) {
            const button = document.querySelectorAll(".cell")[cell];
            button.click();
            while (!button.matches(".filled")) await new Promise((wake) => setTimeout(wake, 5));
          }
        },
        cells.slice(3, -6),
      );
      for (const cell of cells.slice(-6)) {
        await player.told("Best play");
        await page.locator(".cell").nth(cell).click();
      }
      await player.told("Final score");
      assert.equal(await player.pieces(), side * side);
    },
  );
}

/** A whole game on 11x11, row by row. */
const FILLED = Array.from({ length: 121 }, (_, index) => `${Math.floor(index / 11)}.${index % 11}`);

scenario(
  "on a phone the board stays in sight of the moves, and its estimates can be read",
  `${emptyBoard(11)}&played=${FILLED}`,
  async (player, page) => {
    await page.locator(".moves button").nth(116).tap();
    await player.told("Player 1 to move");
    await page.getByRole("switch", { name: "Analysis" }).tap();
    const { y, height } = await page.locator(".surface").boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `the board is at ${y}`);

    await player.visit(`${OPEN}&analysis=1`);
    const size = await page
      .locator(".margin .rough")
      .first()
      .evaluate((bound) => getComputedStyle(bound).fontSize);
    assert.ok(parseFloat(size) >= 10, size);

    // One player's lead makes every estimate two digits long.
    const lead = `${"0".repeat(11)}/`.repeat(3) + Array(8).fill("-".repeat(11)).join("/");
    await player.visit(`#v1/stake?board=${lead}&turn=1&analysis=1`);
    await page.locator(".margin .rough", { hasText: /\d\d/ }).first().waitFor();
    const isInside = (label) => label.getBoundingClientRect().width <= label.closest(".cell").clientWidth;
    assert.ok(await page.locator(".margin .rough").first().evaluate(isInside));
  },
  PHONE,
);

scenario(
  "on a phone a tall board leaves the buttons free",
  `#v1/stake?board=${Array(32).fill("----").join("/")}&played=0.0`,
  async (player) => {
    await player.button("Undo").tap();
    await player.told("Player 0 to move");
    await player.page.getByRole("switch", { name: "Analysis" }).tap();
  },
  PHONE,
);
