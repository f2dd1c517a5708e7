import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { t } from "../page/language.js";
import { nameOf } from "../page/state/collections.js";
import { keyOf } from "../page/state/link.js";
import { formatListLink, parseListLink } from "../page/state/list-link.js";
import { writeList } from "../page/state/list-sharing.js";
import { addBlank, deleteLevel } from "../page/state/my-levels.js";
import { pack } from "../page/state/packs.js";
import { Sorting } from "../page/state/sorting.js";
import { commandLine } from "./binary.js";
import { engine, until, visit } from "./harness.js";

const BLANK = "#v1/mayan?board=-----&edit=1";
const LEVELS = "aa.a.\n\n.a.aa\n\naababb\n";
const names = ({ workbench }) =>
  workbench.archive.collections
    .all("mayan")
    .filter(({ builtIn }) => !builtIn)
    .map(nameOf);

async function designer(...rows) {
  const player = await visit(BLANK);
  for (const [index, row] of rows.entries()) {
    if (index > 0) addBlank(player.workbench);
    await player.paint(row);
  }
  return player;
}

test("three levels all come back, and undo in one costs no other", async () => {
  const player = await designer("aa.a", "bb.b", "cc.c");
  const later = await visit("", player.storage);
  assert.deepEqual([later.place, later.levels], ["My drafts 3", ["aa-a-", "bb-b-", "cc-c-"]]);
  later.workbench.choose(0);
  later.session.step(-1);
  await later.paint("....a");
  assert.deepEqual(later.levels, ["aa--a", "bb-b-", "cc-c-"]);
});

test("a level's undo survives a test play, another level and a reload", async () => {
  const player = await designer("aa.a");
  await player.workbench.setEditing(false);
  await player.play("3.0l");
  await player.workbench.setEditing(true);
  addBlank(player.workbench);
  await player.workbench.setEditing(false);
  assert.match(player.said.at(-1).message, /nothing to play/);
  player.workbench.choose(0);
  await player.reload();
  player.session.step(-1);
  await until(() => player.link === "#v1/mayan?board=aa---&edit=1");
});

test("a new blank level has the rules and the size of the last, but no move count or name", async () => {
  const player = await visit("#v1/mayan?board=aa-a---&rules=panel-de-pon&moves=1&name=Old&edit=1");
  addBlank(player.workbench);
  await player.paint("aa..a");
  assert.deepEqual(player.levels, ["aa--a--&rules=panel-de-pon"]);
  await player.workbench.setEditing(false);
  await player.told("Solvable");
});

test("an edit to a level of a list is kept in its place", async () => {
  const player = await visit("");
  await player.open(LEVELS);
  await player.workbench.setEditing(true);
  player.session.rename("First");
  player.workbench.choose(1);
  await player.paint("b");
  await player.reload();
  assert.deepEqual([player.place, player.levels], ["levels.txt 2", ["aa-a-&name=First", "ba-aa", "aababb"]]);
});

test("a Stake position is edited in its place, also after a test play", async () => {
  const player = await visit("#v1/stake");
  await player.open("0..\n.1.\n\n...\n01.\n");
  await player.play([0, 1]);
  await player.workbench.setEditing(true);
  player.session.paint([1, 2], "0");
  player.workbench.choose(1);
  assert.deepEqual(player.levels, ["0--/-10", "---/01-"]);
});

test("an edit to a built-in level goes to the drafts, and says so", async () => {
  const player = await visit("");
  await player.workbench.setEditing(true);
  await player.paint("c");
  assert.deepEqual([player.place, player.said[0].message], ["My drafts 1", t.keptIn("My drafts")]);
  await player.openCollection("Mayan");
  assert.equal(player.workbench.list.items[0].key, keyOf(pack("mayan")[0]));
});

test("opening a list costs no other list or its place", async () => {
  const player = await visit("");
  player.workbench.choose(6);
  await player.open(LEVELS);
  player.workbench.choose(2);
  await player.open("a.aa.\n");
  assert.equal(player.levels.length, 3);
  await player.open("a.aa.\n\naa..a\n", "other.txt");
  player.workbench.closeList();
  await player.enter("#v1/stake");
  const later = await visit("#v1/mayan", player.storage);
  assert.equal(later.workbench.list, undefined);
  await later.openCollection("Mayan");
  assert.equal(later.place, "Mayan 7");
  await later.open(LEVELS);
  assert.deepEqual([later.place, names(later)], ["levels.txt 3", ["other.txt", "levels.txt"]]);
});

test("levels are moved and deleted, a collection renamed and deleted, and each deletion undone", async () => {
  const player = await designer("aa.a", "bb.b", "cc.c");
  const { list, archive } = player.workbench;
  list.move(2, 0);
  archive.collections.rename(list.collection.id, " 第一课 ");
  list.sync();
  assert.deepEqual([player.place, player.levels], ["第一课 1", ["cc-c-", "aa-a-", "bb-b-"]]);
  deleteLevel(player.workbench);
  await until(() => player.link === "#v1/mayan?board=aa-a-&edit=1");
  assert.equal(player.levels.length, 2);
  player.said.at(-1).action.run();
  const restore = archive.collections.remove(list.collection.id);
  assert.deepEqual(names(player), []);
  restore();
  await player.reload();
  assert.deepEqual([player.place, player.levels], ["第一课 1", ["cc-c-", "aa-a-", "bb-b-"]]);
});

test("an empty collection opens, and takes a level", async () => {
  const player = await visit("");
  player.workbench.archive.collections.create("mayan", "New");
  await player.openCollection("New");
  await player.reload();
  addBlank(player.workbench);
  assert.equal(player.place, "New 1");
  deleteLevel(player.workbench);
  assert.deepEqual(player.levels, []);
});

test("a draft of a list that cannot be played opens in the editor", async () => {
  const player = await designer("aaa", "bb.b");
  await player.workbench.setEditing(false);
  player.workbench.choose(0);
  await player.told("Not at rest");
  assert.equal(player.place, "My drafts 1");
});

test("sorting follows the command line's difficulty, puts what has none last, and is undone", async () => {
  const player = await designer("aaa", "aa..a", "ab", "aa.a");
  const { workbench } = player;
  const before = player.levels;
  const rate = (row) => JSON.parse(commandLine(["mayan", "analyze", "--json"], row)).difficulty;
  assert.ok(rate("aa.a.") < rate("aa..a"));
  await new Sorting(
    workbench,
    workbench.list,
    () => {},
    () => {},
  ).run();
  assert.deepEqual([player.place, player.levels], ["My drafts 1", ["aa-a-", "aa--a", "aaa--", "ab---"]]);
  assert.match(player.said.at(-1).message, /2 levels could not be rated/);
  player.said.at(-1).action.run();
  assert.deepEqual(player.levels, before);
});

test("a sort that is cancelled changes nothing", async () => {
  const player = await designer("aa..a", "aa.a");
  engine.scripts["mayan/analyze"] = () => [];
  const sorting = new Sorting(player.workbench, player.workbench.list, () => {}, assert.fail);
  const sorted = sorting.run();
  await until(() => sorting.report.action);
  sorting.cancel();
  await sorted;
  assert.deepEqual(player.levels, ["aa--a", "aa-a-"]);
});

test("the editor gives the difficulty and the rival solutions, and steps through one", async () => {
  const { difficulty, distinct } = JSON.parse(commandLine(["mayan", "analyze", "--json"], "b.a..\nbbaa.\n"));
  const player = await visit("#v1/mayan?board=b-a--/bbaa-&edit=1");
  await player.told(`Difficulty ${difficulty}.`);
  const { shown, more } = player.session.rivals;
  assert.deepEqual([shown.length, more], [8, distinct - 8]);
  await player.session.host.stepThrough(shown[1]);
  assert.deepEqual([player.tree.ply.depth, player.tree.tip.played], [0, shown[1]]);
});

test("a collection's link opens for play with no spoilers, and again at its place", async () => {
  const player = await designer("aa.a", "aaa", "bb.b");
  await player.workbench.setEditing(false);
  await player.play("3.0l");
  const keys = player.workbench.list.items.map(({ key }) => key);
  const { link, unfinished } = await writeList("第一课", keys);
  assert.deepEqual(unfinished, [2]);
  const pupil = await visit(link);
  assert.deepEqual([pupil.link, pupil.place, pupil.levels], ["#v1/mayan?board=aa-a-", "第一课 1", ["aa-a-", "bb-b-"]]);
  pupil.workbench.choose(1);
  await pupil.enter(link);
  assert.deepEqual([pupil.link, pupil.place, names(pupil)], ["#v1/mayan?board=bb-b-", "第一课 2", ["第一课"]]);
});

test("forty named levels make a link of under 1,500 characters", async () => {
  const keys = pack("move-the-box").map((state, index) =>
    keyOf({ ...state, start: { ...state.start, name: `第 ${index + 1} 关` } }),
  );
  const link = await formatListLink("信息学社团", keys);
  assert.ok(link.length < 1500, `${link.length}`);
  assert.deepEqual(await parseListLink(link), { name: "信息学社团", keys });
});

test("a collection's link is as the docs give it, and one that is cut short or unfit is refused", async () => {
  const linkOf = (text) => `#v1/list?data=${deflateSync(text).toString("base64url")}`;
  const good = linkOf("A\nmayan?board=aa-a-&played=3.0l&edit=1");
  assert.deepEqual(await parseListLink(good), { name: "A", keys: ["#v1/mayan?board=aa-a-"] });
  for (const bad of [
    good.slice(0, -3),
    linkOf("A"),
    linkOf("A\nmayan?board=aa-a-\nstake?board=---"),
    linkOf(`${"A".repeat(1 << 22)}\nmayan?board=aa-a-`),
  ]) {
    await assert.rejects(parseListLink(bad), { message: t.badList });
  }
});

test("a collection's text and its Panel Attack file read back as its levels", async () => {
  const boards = ["aa-a--&rules=panel-de-pon&moves=1&name=一", "aa-a-", "nn*n--&rules=panel-de-pon", "-----"];
  const { text, panelAttack, unfit, unfinished } = await writeList(
    "Set",
    boards.map((board) => `#v1/mayan?board=${encodeURI(board)}`),
  );
  assert.deepEqual([unfit, unfinished], [[2], [4]]);
  const player = await visit("");
  await player.open(text);
  assert.deepEqual(player.levels.map(decodeURI), boards.slice(0, 3));
  await player.open(panelAttack);
  assert.deepEqual(player.levels, [
    "aa-a--&rules=panel-de-pon&moves=1&name=Set+%231",
    "aa*a--&rules=panel-de-pon&name=Set+%232",
  ]);

  const positions = ["1/-/0", "00-/---&turn=1"];
  await player.enter("#v1/stake");
  await player.open(
    (
      await writeList(
        "Set",
        positions.map((board) => `#v1/stake?board=${board}`),
      )
    ).text,
  );
  assert.deepEqual(player.levels, positions);
});

test("a solution that the editor steps through is in sight, though the level was solved before", async () => {
  const player = await visit("#v1/mayan?board=aa-a-");
  await player.play("3.0l");
  await player.told("Solved!");
  player.session.restart();
  await player.workbench.setEditing(true);
  await player.told("Shortest");
  await player.session.host.stepThrough(player.session.rivals.shown[0]);
  await player.told("1 move to go");
});
