import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addBlank, deleteLevel } from "../page/state/my-levels.js";
import { engine, memoryStorage, until, visit } from "./harness.js";

const BLANK = "#v1/mayan?board=-----&edit=1";
const LEVELS = "aa.a.\n\n.a.aa\n\naababb\n";

/** What the page of release a436cef stored. */
function released(file) {
  const kept = JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
  return memoryStorage(Object.entries(kept).map(([name, value]) => [name, JSON.stringify(value)]));
}

async function twoTabs(link) {
  const one = await visit(link);
  return [one, await visit(link, one.storage)];
}

const lines = ({ tree }) =>
  tree.leaves.map(({ played }) => played.map(({ x, direction }) => x + direction[0]).join()).sort();

test("what a player stored in version 1 opens whole", async () => {
  engine.scripts["mayan/solve"] = () => [];
  const player = await visit("", released("storage-1.json"));
  const { list, archive } = player.workbench;
  assert.equal(player.link, "#v1/mayan?board=aa-a-&moves=1&played=3.0r");
  assert.equal(player.session.cost(player.tree.ply), "loses");
  assert.deepEqual([player.place, archive.isSolved(list.items[0].key)], ["two.txt 2", true]);
  await player.enter("#v1/stake");
  player.session.step(-1);
  assert.deepEqual(player.session.state.start.rows, ["..."]);
});

test("what a designer stored in version 1 opens whole, with each level that Clear had buried", async () => {
  const storage = released("storage-1-designer.json");
  const full = { ...storage, setItem: () => assert.fail("full") };
  for (const each of [full, storage, storage]) {
    const player = await visit("", each);
    await player.openCollection("My drafts");
    assert.deepEqual(player.levels, ["-b-bb", "cc-c-", "dd-d-", "ee-e-"]);
    player.workbench.choose(2);
    await player.workbench.setEditing(true);
    assert.equal(player.session.drafts.links.length, 4);
    await player.openCollection("class.txt");
    assert.deepEqual([player.place, player.tree.ply.depth], ["class.txt 2", 1]);
    assert.ok(player.workbench.archive.isSolved(player.workbench.list.items[0].key));
    player.workbench.switchTo("stake");
    assert.deepEqual([player.place, player.tree.ply.depth], ["局面.txt 3", 1]);
    await player.enter("#v1/mayan");
  }
  assert.deepEqual(
    [...storage.items.keys()].filter((name) => /\/1\/(latest|list|place|drafts)\//.test(name)),
    [],
  );
  assert.equal((await visit("", released("storage-1-designer.json"))).place, "My drafts 4");
});

test("a damaged level costs no other of its collection", async () => {
  const player = await visit("");
  await player.open(LEVELS);
  const name = `gridsolve/2/collection/${player.workbench.list.collection.id}`;
  player.storage.setItem(name, player.storage.getItem(name).replace("aababb", "?"));
  await player.reload();
  assert.deepEqual(player.levels, ["aa-a-", "-a-aa"]);
});

test("two tabs keep their own drafts, and each its own undo", async () => {
  const [one, other] = await twoTabs(BLANK);
  await one.paint("aa");
  await other.paint("bb");
  await one.paint("...a");
  addBlank(other.workbench);
  await other.paint("c");
  await one.reload();
  assert.deepEqual([one.place, one.levels], ["My drafts 1", ["aa-a-", "bb---", "c----"]]);
  one.session.step(-1);
  assert.deepEqual(one.session.state.start.columns.flat(), [1, 1, 0, 0, 0]);
});

test("two tabs that edit one level keep both versions", async () => {
  const one = await visit(BLANK);
  await one.paint("aa");
  const other = await visit("", one.storage);
  await other.paint("...a");
  await one.reload();
  await one.paint("....a");
  assert.deepEqual([one.place, one.levels], ["My drafts 2", ["aa-a-", "aa--a"]]);
  assert.equal(one.session.drafts.links.length, 4);
  deleteLevel(other.workbench);
  await one.paint("b");
  assert.deepEqual([one.place, one.levels], ["My drafts 1", ["ba--a"]]);
});

test("an edit outlasts its collection's deletion in another tab", async () => {
  const [one, other] = await twoTabs("");
  await one.open(LEVELS);
  await one.workbench.setEditing(true);
  other.workbench.archive.collections.remove(one.workbench.list.collection.id);
  await one.paint("b");
  assert.deepEqual([one.place, one.levels], ["My drafts 1", ["ba-a-"]]);
});

test("two tabs keep each other's tried moves, and a deleted move stays deleted", async () => {
  const link = "#v1/mayan?board=aa-a--";
  const [one, other] = await twoTabs(link);
  await one.play("3.0r");
  await other.play("0.0r");
  await one.play("4.0r");
  assert.deepEqual(lines(await visit(link, one.storage)), ["0r", "3r,4r"]);

  const [third, fourth] = await twoTabs(link);
  await third.play("3.0r");
  await fourth.play("0.0r");
  third.session.remove();
  await until(() => third.session.view);
  assert.deepEqual(lines(await visit(link, third.storage)), ["0r"]);
});

test("two tabs keep their own lists and places", async () => {
  const [one, other] = await twoTabs("");
  await one.open(LEVELS);
  await other.open(LEVELS);
  one.workbench.choose(1);
  one.workbench.switchTo("stake");
  other.workbench.choose(2);
  await other.openCollection("Mayan");
  await one.reload();
  one.workbench.switchTo("mayan");
  assert.equal(one.place, "levels.txt 2");
  await other.reload();
  assert.equal(other.place, "Mayan 1");
  await other.openCollection("levels.txt");
  assert.equal(other.place, "levels.txt 3");
});

test("a tab that only searches does not change where a new tab opens", async () => {
  const [one, other] = await twoTabs("");
  other.workbench.choose(4);
  await other.told("Solvable");
  one.session.refresh();
  await one.told("Solvable");
  assert.equal((await visit("", one.storage)).place, "Mayan 5");
});
