import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, engine, until, visit } from "./harness.js";

/** Its one solution is (0,2) right, then (0,0) right. */
const LEVEL = "#v1/mayan?board=a-a--/b-ba-/a-aba&moves=2";
const costs = ({ tree, session }) => tree.plies.slice(1).map((ply) => session.cost(ply));
const progress = (moves) => ({ progress: { nodes: 1, seconds: 1, none_within: moves, margins: null } });

test("Restart keeps the game, and another move becomes a variation", async () => {
  const player = await visit(LEVEL);
  await player.play("3.1r");
  player.session.restart();
  await player.play("0.2r");
  assert.equal(player.link, `${LEVEL}&played=3.1r&line=0.2r&on=1`);
  player.session.undo();
  player.session.go(player.session.forward);
  player.session.promote();
  await until(() => player.link === `${LEVEL}&played=0.2r&line=3.1r`);
});

test("deleted moves can be had back, even from another game", async () => {
  const link = `${LEVEL}&played=3.1r&line=0.2r,0.0r&on=1&at=1`;
  const player = await visit(link);
  player.session.remove();
  await until(() => player.link === `${LEVEL}&played=3.1r&at=0`);
  assert.equal(player.said[0].message, "2 moves deleted.");
  player.workbench.switchTo("stake");
  player.said[0].action.run();
  await until(() => player.link === link);
});

test("either spelling of a swap follows the shown solution", async () => {
  const player = await visit("#v1/mayan?board=aababb&moves=1");
  await player.told("Solvable");
  for (let press = 0; press < 3; press++) player.session.askForHint();
  await player.told("1 move to go");
  await player.play("3.0l");
  await player.told("Solved!");
  assert.match(player.link, /&played=2\.0r$/);
});

test("the losing move is marked after two quick moves, a change of tab and a reload", async () => {
  engine.scripts["mayan/solve"] = () => [];
  const player = await visit(LEVEL);
  await player.play("3.1r");
  engine.scripts = {};
  await player.play("0.0r");
  await until(() => costs(player)[0] === "loses");

  engine.scripts["mayan/solve"] = () => [];
  player.workbench.switchTo("stake");
  player.workbench.switchTo("mayan");
  assert.deepEqual(costs(player), ["loses", 0]);
  await player.reload();
  assert.deepEqual(costs(player), ["loses", 0]);
});

test("the lines of someone else's link are judged too", async () => {
  const player = await visit(`${LEVEL}&played=0.2r,0.0r&line=3.1r`);
  await until(() => costs(player).join() === "0,0,loses");
});

test("Stop keeps what was proved, in play and in the editor", async () => {
  for (const [route, mode] of [
    ["mayan/solve", ""],
    ["mayan/analyze", "&edit=1"],
  ]) {
    engine.scripts[route] = () => [progress(7)];
    const player = await visit(`#v1/mayan?board=aa-a-${mode}`);
    (await player.told("none in 7 moves")).action.run();
    await player.told(/^Stopped: .*no solution in 7 moves/);
    if (mode) continue;
    engine.scripts[route] = () => [progress(2), { result: { status: "stopped", none_within: 2 } }];
    await player.reload();
    await player.told(/time limit: .*no solution in 7 moves/);
  }
});

test("with no move limit, a detour is pointed out and the end says how short the solution was", async () => {
  const player = await visit("#v1/mayan?board=aa-a-");
  await player.play("3.0r");
  await player.told("Move 1 missed the shortest solution.");
  assert.deepEqual(costs(player), [2]);
  await player.play("4.0l", "3.0l");
  await player.told("Cleared in 3 moves. The shortest solution has 1.");
  player.session.restart();
  await player.play("3.0l");
  await player.told("There is no shorter way.");
});

test("a name is kept as it is typed, and undone as one", async () => {
  const player = await visit("#v1/mayan?board=aa-a-&edit=1");
  for (const name of ["G", "Ga", "Gap "]) player.session.rename(name);
  await until(() => player.link.includes("name=Gap&"));
  player.session.step(-1);
  assert.equal(player.session.state.start.name, null);
});

test("a change of rules does not narrow a board that was widened", async () => {
  for (const [board, widths] of [
    ["aa-a-", [5, 7, 5]],
    ["aa-a----", [8, 8, 8]],
  ]) {
    const { session } = await visit(`#v1/mayan?board=${board}&edit=1`);
    const after = (rules) => (session.useRules(rules), session.state.start.columns.length);
    assert.deepEqual(["mayan", "move-the-box", "mayan"].map(after), widths);
  }
});

test("a link to an empty or unsettled board opens in the editor", async () => {
  for (const link of ["#v1/mayan?board=-----", "#v1/mayan?board=-----&moves=1", "#v1/mayan?board=aaa--"]) {
    assert.equal((await visit(link)).link, `${link}&edit=1`);
  }
});

test("an impossible board says why, in play and in the editor", async () => {
  for (const mode of ["", "&edit=1"]) {
    await (await visit(`#v1/mayan?board=aababa${mode}`)).told("Only 2 triangle blocks are left");
    await (await visit(`#v1/mayan?board=aabbc/bccaa${mode}`)).told(/Unsolvable: (No run|None of|All)/);
  }
});

test("hints come from the best solution of a search that has not finished, and claim no more", async () => {
  const best = ["3.0r", "4.0l", "3.0l"].map(drag);
  engine.scripts["mayan/solve"] = ({ seconds, played }) =>
    seconds && played.length === 0 ? [{ result: { status: "stopped", none_within: 1, best } }] : [];
  const player = await visit("#v1/mayan?board=aa-a-");
  await player.told("Solvable: It takes at least 2 moves, and a solution of 3 is known.");
  player.session.askForHint();
  await player.told("Move the block at (3,0). This way may not be the shortest.");
  await player.play("3.0r");
  await player.told("A solution of 2 moves is known.");
  await player.play("4.0l", "3.0l");
  assert.equal((await player.told("Solved!")).detail, "Cleared in 3 moves.");
});

/** A search of the start finds this solution and never ends. Other places get the real engine. */
function findOnly(moves) {
  engine.scripts["mayan/solve"] = ({ played }) => played.length === 0 && [{ found: moves.map(drag) }];
}

test("a solution is used as soon as it is found, and Stop keeps it", async () => {
  findOnly(["3.0r", "4.0l", "3.0l"]);
  const player = await visit("#v1/mayan?board=aa-a-");
  await until(() => player.session.report?.action?.label === "Stop");
  player.session.report.action.run();
  player.session.askForHint();
  assert.equal((await player.told("Move the block at (3,0).")).action.label, "Try again");
});

test("a move is marked as losing even if the shortest solution before it is not proved", async () => {
  findOnly(["0.2r", "0.0r"]);
  const player = await visit("#v1/mayan?board=a-a--/b-ba-/a-aba");
  await player.told("is known");
  const lost = [{ result: { status: "unsolvable", impossible: true } }];
  engine.scripts["mayan/solve"] = ({ played }) => (played.length > 0 ? lost : []);
  await player.play("3.1r");
  await player.told("No longer solvable");
  assert.deepEqual(costs(player), ["loses"]);
});

test("with the shortest solution unproved, no moves are said to be on track", async () => {
  for (const [known, verdict] of [
    [["3.0l"], "the long way: This way takes 3 moves in all, and a solution of 1 is known."],
    [["3.0r", "4.0l", "3.0l"], "Solvable: Whether your moves so far were the fewest is not proved."],
  ]) {
    findOnly(known);
    const player = await visit("#v1/mayan?board=aa-a-");
    await player.told("is known");
    await player.play("3.0r");
    await player.told(verdict);
  }
});

test("the shown solution keeps its arrow when a shorter one turns up, which Hint then offers", async () => {
  const long = ["3.0r", "4.0l", "3.0r", "4.0l", "3.0l"];
  findOnly(long);
  const player = await visit("#v1/mayan?board=aa-a-");
  const { session, tree } = player;
  await player.told("is known");
  for (let press = 0; press < 3; press++) session.askForHint();
  for (const move of long) {
    await until(() => session.view && (tree.ply === tree.root || tree.ply.notes.outcome));
    assert.deepEqual(session.pointer, { move: drag(move), withArrow: true });
    assert.equal(session.canHint, tree.ply.depth === 1 || tree.ply.depth === 2);
    session.go(session.forward);
  }
  await player.told("Cleared in 5 moves. A solution of 3 moves is known.");
});

test("an exact count that no search could meet gets a padded solution", async () => {
  const player = await visit("#v1/mayan?board=gabcd/fgabc/efgab/defga/cdefg/bcdef/abcde&moves=45");
  await player.told("Solvable");
  for (let press = 0; press < 3; press++) player.session.askForHint();
  await player.told("45 moves to go");
  player.session.go(player.tree.tip);
  await player.told("Solved!");
});

test("a solved line becomes the main one, and is hidden while the level is played again", async () => {
  const player = await visit(LEVEL);
  const inSight = () => player.tree.plies.filter((ply) => ply.parent && !player.session.isHidden(ply)).length;
  await player.play("3.1r");
  player.session.restart();
  await player.play("0.2r", "0.0r");
  await until(() => player.link === `${LEVEL}&played=0.2r,0.0r&line=3.1r`);

  player.session.restart();
  await player.told("Your earlier moves are hidden");
  assert.deepEqual([inSight(), player.session.pointer, player.session.forward], [0, undefined, undefined]);
  await player.play("0.2r");
  await player.reload();
  await player.told("still on track");
  assert.deepEqual([inSight(), player.session.pointer, player.session.alternative], [1, undefined, undefined]);
  assert.ok(player.session.canHint);

  player.session.undo();
  (await player.told("hidden")).action.run();
  await player.told("2 moves to go");
  assert.equal(inSight(), 3);
  await player.reload();
  await player.told("hidden");
});

test("under Panel de Pon the swap's own run clears first, and inert blocks may be left", async () => {
  const player = await visit("#v1/mayan?board=-a----/aa-aa-&rules=panel-de-pon");
  assert.equal(player.session.state.height, 12);
  await player.play("1.0r");
  assert.equal(player.session.view.columns.flat().filter(Boolean).length, 2);
  await player.enter("#v1/mayan?board=aa*a--&rules=panel-de-pon&moves=2");
  await player.play("3.0l");
  await player.told("Solved!");
  assert.equal(player.link, "#v1/mayan?board=aa*a--&rules=panel-de-pon&moves=2&played=3.0l");
});
