import assert from "node:assert/strict";
import { test } from "node:test";
import { span } from "../page/screenshot/numbers.js";
import { Screenshot } from "../page/state/screenshot.js";
import { visit } from "./harness.js";
import { drawGame, drawNoBoard, spell } from "./screenshots.js";

const PALETTE = span(1, 15).map((number) => [17 * number, 255 - 17 * number, (101 * number) % 256]);
const GAME = drawGame(3, "panels", [[], [], [1, 2], [2, 1, 1], [2], [], []]);

async function openEditor() {
  const visitor = await visit("#v1/stake?board=---");
  const screenshot = new Screenshot(GAME.drawing, PALETTE);
  visitor.workbench.startNew(screenshot.draft);
  return {
    visitor,
    screenshot,
    board: () => spell(visitor.session.state.start.columns),
    /** The grid's first column, counted from the drawn board's. */
    column: () =>
      Math.round((screenshot.placementOf(visitor.session).left - GAME.placement.left) / GAME.placement.pitch) + 0,
  };
}

test("the editor opens on the board, with the rules of its width and no move count", async () => {
  const { visitor, board } = await openEditor();
  const { edit, start } = visitor.session.state;
  assert.deepEqual([edit, start.rules, start.moves, board()], [true, "move-the-box", null, "||ab|baa|b||"]);
  await visitor.told("Shortest");
});

test("a picture with no board is refused in words", () => {
  assert.throws(() => new Screenshot(drawNoBoard(1), PALETTE), /No board of blocks/);
});

test("other rules and margins move the walls, and keep the corrections", async () => {
  const { visitor, screenshot, board, column } = await openEditor();
  const { session } = visitor;
  session.paint([4, 1], session.colour([2, 0]));
  screenshot.setMargin(session, 4);
  assert.deepEqual([board(), column()], ["||||ab|baa|ba", -2]);
  screenshot.useRules(session, "mayan");
  assert.deepEqual([session.state.start.rules, board(), column()], ["mayan", "||ab|baa|ba", 0]);
  screenshot.setMargin(session, 0);
  assert.deepEqual([board(), column()], ["ab|baa|ba||", 2]);
});

test("a moved grid is read again, and Undo takes it back", async () => {
  const { visitor, screenshot, board, column } = await openEditor();
  const { session } = visitor;
  const { left, floor, pitch } = screenshot.placementOf(session);
  screenshot.moveGrid(session, { left: left + 1.2 * pitch, floor, pitch }, true);
  assert.deepEqual([board(), column()], ["|ab|baa|b|||", 1]);
  session.step(-1);
  assert.deepEqual([board(), column()], ["||ab|baa|b||", 0]);
});

test("the picture comes back after a test play, and never under another level", async () => {
  const { visitor, screenshot, column } = await openEditor();
  visitor.session.limit(3);
  await visitor.workbench.setEditing(false);
  await visitor.workbench.setEditing(true);
  assert.equal(column(), 0);
  await visitor.enter("#v1/mayan?board=aa-a-&edit=1");
  assert.deepEqual([visitor.session.state.edit, screenshot.placementOf(visitor.session)], [true, undefined]);
});
