import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "../page/api.js";
import { explain, switchLanguage } from "../page/language.js";
import { RULES } from "../page/state/game.js";
import { pack } from "../page/state/packs.js";
import { engine, memoryStorage, until, visit } from "./harness.js";

const LEVELS = "aa.a.\n\n.b.bb\n\naa.a.\n\naababb\n";

function inChinese(word) {
  switchLanguage();
  try {
    return word();
  } finally {
    switchLanguage();
  }
}

test("both games, the list, the place in it and what is solved survive a reload", async () => {
  const player = await visit("#v1/stake?board=---&played=0.1");
  player.workbench.switchTo("mayan");
  await player.open(LEVELS);
  await player.play("3.0l");
  (await player.told("Solved!")).action.run();
  await player.play("1.0l");

  const later = await visit("", player.storage);
  const { list, archive } = later.workbench;
  assert.equal(later.link, player.link);
  assert.deepEqual(later.place, "levels.txt 2");
  assert.deepEqual(
    list.items.map(({ key }) => archive.isSolved(key)),
    [true, false, true, false],
  );
  await later.enter("#v1/stake");
  assert.equal(later.link, "#v1/stake?board=---&played=0.1");
});

test("Back and Forward keep the list in step, even where it holds a level twice", async () => {
  const player = await visit("");
  await player.open(LEVELS);
  player.workbench.choose(2);
  player.workbench.choose(3);
  const places = [];
  for (const way of [-1, -1, -1, 1, 1]) places.push(await player.travel(way).then(() => player.place));
  assert.deepEqual(places, ["levels.txt 3", "levels.txt 1", "Mayan 1", "levels.txt 1", "levels.txt 3"]);
});

test("a level of the list opens where it was left", async () => {
  const player = await visit("");
  await player.open(LEVELS);
  await player.play("3.0r");
  player.workbench.choose(1);
  player.workbench.choose(0);
  assert.match(player.link, /played=3\.0r$/);
});

test("a pasted level shows the pasted position, and still has the moves that were tried", async () => {
  const player = await visit("");
  for (const text of ["aa.a.\n", LEVELS]) {
    await player.open(text);
    await player.play("3.0r");
    await player.open(text);
    assert.deepEqual([player.tree.ply.depth, player.tree.plies.length], [0, 2]);
  }
});

test("Edit and then Play, with no change, keeps the game and its engine", async () => {
  for (const link of [
    "#v1/stake?board=---/---&engine=1&level=3&played=0.0,0.1,1.1,1.2&at=2",
    "#v1/stake?board=0--/-1-&drill=2",
    "#v1/mayan?board=aa-a-&played=3.0r",
  ]) {
    const player = await visit(link);
    await until(() => player.session.view);
    await player.workbench.setEditing(true);
    await player.workbench.setEditing(false);
    await until(() => !player.link.includes("edit"));
    assert.equal(player.link, link);
  }
});

test("a warning goes with its level, names its line in words, and follows the language", async () => {
  const player = await visit("");
  await player.open("Sample input\n1\n1 0\n1 0\n0\n1 0\n0\n");
  assert.match(player.workbench.warnings[0], /^Line 1: skipped this title/);
  assert.match(
    inChinese(() => player.workbench.warnings[0]),
    /^第 1 行：/,
  );
  await player.enter("#v1/mayan?board=aababb");
  assert.deepEqual(player.workbench.warnings, []);
});

test("an error on the page follows the language", async () => {
  const player = await visit("#v1/mayan?board=a----/-----&edit=1");
  await player.told("floating");
  assert.match(
    inChinese(() => player.session.report.detail),
    /悬空/,
  );
  for (const link of ["#v1/mayan?board=?", "#v1/mayan?board=aa-a-&played=2.0r", "#v1/list?data=AAAA"]) {
    await player.enter(link);
    assert.match(
      inChinese(() => explain(player.workbench.failure.error)),
      /[\u4e00-\u9fff]/,
    );
  }
});

test("storage that is blocked, full or damaged costs only the keeping", async () => {
  const refuse = () => assert.fail("refused");
  const blocked = { getItem: refuse, setItem: refuse, removeItem: refuse };
  const damaged = ["{", "7", '{"keys": [1], "links": [1], "at": 0}'].map((text) => {
    const storage = memoryStorage();
    return { ...storage, getItem: (name) => storage.getItem(name) ?? (name.includes("solved") ? null : text) };
  });
  for (const storage of [blocked, { ...memoryStorage(), setItem: refuse }, ...damaged]) {
    const player = await visit("", storage);
    await player.open(LEVELS);
    await player.play("3.0r");
    player.workbench.switchTo("stake");
    await player.workbench.setEditing(true);
    player.workbench.switchTo("mayan");
    assert.deepEqual([player.tree.ply.depth, player.place], [1, "levels.txt 1"]);
    assert.equal(player.said.length, storage.setItem === refuse ? 1 : 0);
  }
});

test("with the engine away the board stays, and Try again goes on", async () => {
  const player = await visit("");
  await player.open(LEVELS);
  await player.play("3.0l");
  const { workbench } = player;
  for (const step of [
    () => workbench.choose(1),
    () => workbench.switchTo("stake"),
    () => player.enter("#v1/mayan?board=aa--a&played=4.0l"),
    async () => {
      await workbench.setEditing(true);
      player.session.limit(2);
      await workbench.setEditing(false);
    },
  ]) {
    engine.isAway = true;
    await step();
    const { action } = await player.told("does not answer");
    engine.isAway = false;
    action.run();
    await player.told(/Solvable|Your move|Solution/);
  }
  await player.openCollection("levels.txt");
  assert.equal(player.levels.length, 4);
});

test("a bad link stays in the address, and the game is still there", async () => {
  const player = await visit("#v1/mayan?board=aa-a-&played=3.0r");
  const good = player.link;
  const bad = "#v1/mayan?board=aa-a-&played=3.0l&line=2.0r";
  await assert.rejects(player.workbench.openLink(bad), /move 1 cannot be played/);
  await until(() => !player.workbench.isOpening);
  assert.equal(player.link, good);
  await player.enter(bad);
  assert.deepEqual([player.link, player.workbench.failure.error.code], [bad, "illegal-move"]);
  player.workbench.switchTo("mayan");
  assert.equal(player.link, good);
});

test("a first visit opens the built-in levels, and they go on from the first that is unsolved", async () => {
  const player = await visit("");
  await player.told("Solvable");
  for (const { x, y, direction } of player.tree.root.notes.outcome.moves) await player.play(`${x}.${y}${direction}`);
  await player.told("Solved!");
  await player.open(LEVELS);
  player.workbench.openPack("mayan");
  assert.deepEqual([player.place, player.levels.length], ["Mayan 2", 40]);
});

test("every built-in level needs just its moves", async () => {
  for (const rules of Object.keys(RULES)) {
    assert.equal(pack(rules).length, 40);
    for (const { start } of pack(rules)) {
      const { moves } = await ask("mayan/solve", { start: { ...start, moves: null } });
      assert.equal(moves.length, start.moves);
    }
  }
});
