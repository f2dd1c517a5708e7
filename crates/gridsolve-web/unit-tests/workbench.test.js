import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ask } from "../page/api.js";
import { RULES } from "../page/state/game.js";
import { pack } from "../page/state/packs.js";
import { engine, memoryStorage, until, visit } from "./harness.js";

const LEVELS = "aa.a.\n\n.b.bb\n\naa.a.\n\naababb\n";
const place = ({ workbench: { list } }) => (list.isOn ? list.at + 1 : "off the list");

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
  assert.deepEqual([list.source, place(later)], ["levels.txt", 2]);
  assert.deepEqual(
    list.keys.map((key) => archive.isSolved(key)),
    [true, false, true, false],
  );
  await later.enter("#v1/stake");
  assert.equal(later.link, "#v1/stake?board=---&played=0.1");
});

test("what version 1 of the storage holds opens whole", async () => {
  const kept = JSON.parse(readFileSync(new URL("storage-1.json", import.meta.url), "utf8"));
  engine.scripts["mayan/solve"] = () => [];
  const player = await visit(
    "",
    memoryStorage(Object.entries(kept).map(([name, value]) => [name, JSON.stringify(value)])),
  );
  const { list, archive } = player.workbench;
  assert.equal(player.link, "#v1/mayan?board=aa-a-&moves=1&played=3.0r");
  assert.equal(player.session.cost(player.tree.ply), "loses");
  assert.deepEqual([list.source, place(player), archive.isSolved(list.keys[0])], ["two.txt", 2, true]);
  await player.enter("#v1/stake");
  player.session.step(-1);
  assert.deepEqual(player.session.state.start.rows, ["..."]);
});

test("Back and Forward keep the list in step, even where it holds a level twice", async () => {
  const player = await visit("");
  await player.open(LEVELS);
  player.workbench.choose(2);
  player.workbench.choose(3);
  const places = [];
  for (const way of [-1, -1, -1, 1, 1]) places.push(await player.travel(way).then(() => place(player)));
  assert.deepEqual(places, [3, 1, "off the list", 1, 3]);
});

test("a level of the list opens where it was left", async () => {
  const player = await visit("");
  await player.open(LEVELS);
  await player.play("3.0r");
  player.workbench.choose(1);
  player.workbench.choose(0);
  assert.match(player.link, /played=3\.0r$/);
});

test("one level leaves the list open, and a list that is replaced can be had back", async () => {
  const player = await visit("");
  await player.open(LEVELS);
  await player.open("a.aa.\n");
  assert.equal(player.workbench.list.keys.length, 4);
  await player.open("a.aa.\n\naa..a\n", "other.txt");
  player.said.at(-1).action.run();
  await player.reload();
  assert.deepEqual([player.workbench.list.source, place(player)], ["levels.txt", 1]);
});

test("a warning goes with its level", async () => {
  const player = await visit("");
  await player.open("Sample input\n1\n1 0\n1 0\n0\n1 0\n0\n");
  assert.match(player.workbench.warnings[0], /title/);
  await player.enter("#v1/mayan?board=aababb");
  assert.deepEqual(player.workbench.warnings, []);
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
    assert.deepEqual([player.tree.ply.depth, place(player)], [1, 1]);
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
    () => workbench.setEditing(true).then(() => workbench.setEditing(false)),
  ]) {
    engine.isAway = true;
    await step();
    const { action } = await player.told("does not answer");
    engine.isAway = false;
    action.run();
    await player.told(/Solvable|Your move|Solution/);
  }
  assert.equal(workbench.list.keys.length, 4);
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
  assert.deepEqual([place(player), player.workbench.list.keys.length], [2, 40]);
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
