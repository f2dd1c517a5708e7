import assert from "node:assert/strict";
import { scenario } from "./harness.js";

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
    await page.locator(".moves button", { hasText: "−1" }).click();
    await player.told("This move lost 1 point. (0,1) was best.");
    await player.button("Undo").click();
    await player.told("Your move");
    await player.cell("(0,1)").click();
    await player.cell("(0,0) Player 1").waitFor();
    await player.cell("(0,2)").click();
    await player.told("You win by 1");
    await player.told("No move lost points");
    assert.deepEqual(await page.locator(".score strong").allInnerTexts(), ["2", "1"]);
  },
);

scenario("a generated endgame can be played with the engine first", "#v1/stake", async (player, page) => {
  await player.button("New game").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Empty cells" }).fill("2");
  await dialog.getByRole("button", { name: "Player 0" }).click();
  await player.button("Start").click();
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
    assert.equal(await page.locator(".margin.unproven").count(), 117);
    const cancelled = () => page.waitForEvent("requestfailed", (request) => request.url().endsWith("stake/analyze"));
    await Promise.all([cancelled(), player.cell("(5,5)").click()]);
    await player.cell("(5,5) Player 0").waitFor();
    await Promise.all([cancelled(), player.button("Stop").click()]);
    await player.told("Stopped");
    assert.equal(await page.locator(".margin.best").count(), 0);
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
