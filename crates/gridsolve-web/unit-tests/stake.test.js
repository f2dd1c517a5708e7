import assert from "node:assert/strict";
import { test } from "node:test";
import { positionState } from "../page/state/game.js";
import { doubt, loss } from "../page/state/stake/mistakes.js";
import { engine, until, visit } from "./harness.js";

/** Player 0's first move loses a point: (0,1) is best. */
const GAME = "#v1/stake?board=---&played=0.0,0.1,0.2";
const isTicked = (player, board) => player.workbench.archive.isSolved(`#v1/stake?board=${board}`);
const reviewed = (player, text) => player.told(text, () => player.session.review);

test("the ringed cell is tried in place of the mistake, and the game stays", async () => {
  const player = await visit(GAME);
  assert.equal((await reviewed(player, "1 move lost points")).tone, "bad");
  player.session.go(player.tree.plies[1]);
  await player.told("This move lost 1 point. (0,1) was best");
  await player.play([0, 1]);
  assert.deepEqual(player.session.view.rows, [".0."]);
  assert.equal(player.link, `${GAME}&line=0.1&on=1`);
  assert.equal(loss(player.tree.plies[1]), 1);
});

test("with Analysis on a marked move is explained, but a live one leaves its best cell to the opponent", async () => {
  const player = await visit("#v1/stake?board=---&analysis=1");
  await player.told("player 0 wins by 1");
  await player.play([0, 0], [0, 1]);
  assert.deepEqual(player.session.view.rows, ["01."]);
  player.session.go(player.tree.plies[1]);
  const { action } = await player.told("This move lost 1 point.");
  action.run();
  await player.told("Best play draws");
});

test("the engine's guess stays marked after a change of tab, a reload, and in the link", async () => {
  engine.scripts["stake/choose"] = () => [{ result: { move: [0, 0], estimate: 0.5, proved: false } }];
  const player = await visit("#v1/stake?board=-----&engine=0");
  await player.told("no time to prove");
  player.workbench.switchTo("mayan");
  player.workbench.switchTo("stake");
  await player.told("no time to prove");
  await player.reload();
  await player.told("no time to prove");
  await (await visit(player.link)).told("no time to prove");
});

test("a stopped analysis stars the cells that are proved best, and a range of one margin is that margin", async () => {
  const moves = [
    { move: [0, 0], margin: 0 },
    { move: [0, 1], at_least: -2, at_most: 0 },
    { move: [0, 2], at_least: 0, at_most: 0 },
  ];
  const best = { status: "stopped", move: [0, 1], at_least: 0, at_most: 0 };
  engine.scripts["stake/analyze"] = () => [{ result: { best, moves, line: null } }];
  const player = await visit("#v1/stake?board=---&analysis=1");
  await player.told(/^Best play draws: .*\(0,0\) is best/);
  const { labels } = player.session.analysis.summary(player.session.view);
  assert.deepEqual(
    labels.map((label) => label.isBest),
    [true, false, true],
  );
});

test("Stop keeps the margins that were proved, and stars none that may be outdone", async () => {
  engine.scripts["stake/analyze"] = () => [{ value: { move: [0, 0], margin: 0 } }];
  const player = await visit("#v1/stake?board=---&analysis=1");
  (await player.told("Analysing")).action.run();
  await player.told("Stopped");
  const { labels, best } = player.session.analysis.summary(player.session.view);
  assert.deepEqual([labels[0].least, labels[0].most, best], [0, 0, undefined]);
});

test("undo against the engine goes back to the player's turn, and no further", async () => {
  const player = await visit("#v1/stake?board=-----&engine=0&played=0.2,0.1,0.3,0.4,0.0");
  const depths = [];
  while (player.session.back) {
    player.session.undo();
    depths.push(player.tree.ply.depth);
  }
  assert.deepEqual(depths, [3, 1]);
  await player.told("Your move");
});

test("after Restart the engine repeats a reply only if it chose that one with the same settings", async () => {
  const asked = [];
  engine.scripts["stake/choose"] = ({ level, seconds }) => {
    asked.push(`level ${level}, ${seconds} s`);
    return [{ result: { move: [0, asked.length], estimate: 0, proved: false } }];
  };
  const player = await visit("#v1/stake?board=--------&engine=0&level=1&played=0.0");
  const { session, tree } = player;
  const restart = async (level, seconds) => {
    session.set({ level });
    session.seconds = seconds;
    session.restart();
    await until(() => session.view && tree.ply.depth === 1);
    return tree.ply.move[1];
  };
  assert.equal(await restart(1, 1), 1, "a link does not say who chose its moves");
  assert.equal(await restart(1, 3), 1);
  session.set({ level: 8 });
  assert.doesNotMatch((await player.told("Your move")).detail, /no time/);
  assert.deepEqual([await restart(8, 3), await restart(8, 3), await restart(8, 1), await restart(1, 1)], [2, 2, 3, 1]);
  assert.deepEqual(asked, ["level 1, 1 s", "level 8, 3 s", "level 8, 1 s"]);
});

test("a search that stops with equal bounds still gives the better move", async () => {
  engine.scripts["stake/choose"] = ({ played }) =>
    played.length === 0 ? [{ result: { move: [0, 2], estimate: 0, proved: false } }] : undefined;
  engine.scripts["stake/solve"] = () => [{ result: { status: "stopped", move: [0, 1], at_least: 1, at_most: 1 } }];
  const player = await visit(GAME);
  await reviewed(player, "Every move is proved.");
  player.session.go(player.session.previousMistake);
  await player.told("This move lost 1 point. (0,1) was best.");
});

test("steps and the buttons for mistakes stop at one's own, and lead back to the game", async () => {
  const player = await visit("#v1/stake?board=-----/-----&engine=1&played=0.0,0.2,1.4,1.2,0.4,1.1,1.0,1.3,0.1,0.3");
  const { session, tree } = player;
  await reviewed(player, "Every move is proved.");
  const game = tree.tip;
  const own = game.path.filter((ply) => ply.depth % 2 === 1 && loss(ply));
  assert.ok(own.length >= 2);
  const stops = (step, isLeft) => {
    const plies = [];
    while (isLeft()) plies.push((step(), tree.ply));
    return plies.filter((ply) => ply.depth % 2 === 1).sort((one, other) => one.depth - other.depth);
  };
  const walk = (way) =>
    stops(
      () => session.go(session[way]),
      () => session[way],
    );
  assert.deepEqual(
    stops(
      () => session.undo(),
      () => session.back,
    ),
    own,
  );
  assert.deepEqual(walk("forward"), own);
  assert.deepEqual(walk("previousMistake"), own);
  assert.deepEqual(walk("nextMistake"), own.slice(1));

  session.go(own[0]);
  await player.told("Your mistake");
  assert.equal(session.gameMove, undefined);
  await player.play(session.ringed);
  await player.told("Your move");
  session.go(session.gameMove);
  assert.ok(tree.ply === own[0] && tree.tip === game);
});

test("with Analysis on, a mistake's margins and clicks are those of the player who made it", async () => {
  const player = await visit(`${GAME}&at=1&analysis=1`);
  const { session } = player;
  await player.told("Player 0’s mistake");
  const margins = () => session.analysis.summary(session.turn.view).labels.map((label) => label.least);
  await until(() => String(margins()) === "0,1,0");
  await player.play([0, 2]);
  assert.deepEqual(session.view.rows, ["..0"]);
});

test("after the engine's mistake, a click on its better cell is still the player's move", async () => {
  const player = await visit(`${GAME}&at=1&analysis=1&engine=0`);
  await player.told("Engine’s mistake: This move lost 1 point. (0,1) was best.");
  assert.equal(player.session.ringed, undefined);
  await player.play([0, 1]);
  assert.deepEqual(player.session.view.rows, ["01."]);
});

test("with Analysis off, a loss stays secret until the game is over", async () => {
  const player = await visit("#v1/stake?board=---&engine=1&analysis=1");
  const { session, tree } = player;
  await player.told("Best play");
  session.set({ analysis: false });
  await player.play([0, 0]);
  const mistake = tree.ply;
  await until(() => tree.ply.depth === 2 && session.view);
  assert.ok(loss(mistake) > 0, "the loss is known");
  assert.deepEqual([session.mistakeAt(mistake), session.previousMistake], [undefined, undefined]);
  await player.play([0, 2]);
  await player.told("Final score");
  assert.equal(session.previousMistake, mistake);
});

test("a case is ticked for best play, whatever its result", async () => {
  for (const [board, rest, isBest] of [
    ["---", "played=0.0,0.1,0.2", false],
    ["---", "played=0.0,0.1,0.2&engine=1", false],
    ["---", "played=0.1,0.0,0.2", true],
    ["---", "played=0.1,0.0,0.2&engine=0", true],
  ]) {
    const player = await visit(`#v1/stake?board=${board}&${rest}`);
    await reviewed(player, "Every move is proved.");
    assert.equal(isTicked(player, board), isBest, rest);
  }
});

test("the editor does not take over the engine's side", async () => {
  const player = await visit("#v1/stake?board=---&engine=1");
  await player.workbench.setEditing(true);
  player.session.paint([0, 0], "0");
  await player.workbench.setEditing(false);
  await player.told("Player 1 to move");
});

test("a new game on an empty board starts with no moves, and Back has the old one whole", async () => {
  const player = await visit(GAME);
  player.workbench.startNew(positionState({ rows: ["..."], to_move: null }));
  await player.play([0, 2]);
  assert.equal(player.link, "#v1/stake?board=---&played=0.2");
  await player.travel(-1);
  assert.equal(player.link, GAME);
});

test("the engine plays at the link's level, and at full strength for the player", async () => {
  const levels = [];
  engine.scripts["stake/choose"] = ({ level }) => void levels.push(level);
  const player = await visit("#v1/stake?board=----/----&engine=0&level=2");
  await player.told("Your move");
  player.session.playEngineMove();
  await until(() => player.tree.ply.depth === 3);
  assert.deepEqual(levels, [2, 8, 2]);
  assert.match(player.link, /&level=2&/);
});

test("an unproven cell has an estimate within its bounds, which earns no star", async () => {
  engine.scripts["stake/analyze"] = () => [{ value: { move: [0, 0], at_least: 7, at_most: 9 } }];
  const player = await visit("#v1/stake?board=-----/-----/-----/-0-1-&analysis=1");
  const summary = () => player.session.analysis?.summary(player.session.view);
  await until(() => summary()?.labels[0].least === 7);
  const { labels, best } = summary();
  assert.ok(labels.every((label) => Number.isFinite(label.estimate) && label.least < label.most));
  assert.deepEqual([labels[0].estimate, labels[0].isFavourite, best], [7, true, undefined]);
});

test("the review covers the whole game, and keeps estimates apart from proofs", async () => {
  const guesses = [
    { move: [0, 2], estimate: 1.4, proved: false },
    { move: [0, 1], estimate: 1.2, proved: false },
  ];
  engine.scripts["stake/choose"] = ({ played }) => guesses[played.length] && [{ result: guesses[played.length] }];
  engine.scripts["stake/solve"] = () => [{ result: { status: "stopped", move: [0, 4], at_least: -3, at_most: 3 } }];
  const player = await visit("#v1/stake?board=-----&played=0.0,0.1,0.2,0.3,0.4");
  const { session, tree } = player;
  const { action } = await reviewed(player, "Proved from move 3 on. 1 more looks doubtful.");
  const points = () => session.review.points((ply) => session.mover(ply));
  assert.deepEqual(points().slice(0, 2), [
    { margin: 1.4, isProved: false },
    { margin: -1.2, isProved: false },
  ]);
  assert.deepEqual([doubt(tree.plies[1]), loss(tree.plies[1])], [3, undefined]);
  session.go(tree.plies[1]);
  await player.told("By an estimate, it lost 3 points. (0,2) looks better");

  engine.scripts = {};
  action.run();
  await reviewed(player, "Every move is proved.");
  assert.ok(points().every((point) => point.isProved));
  assert.equal(doubt(tree.plies[1]), undefined);
});

test("a drill refutes a wrong try without giving the answer away, and goes on to the next", async () => {
  const player = await visit("#v1/stake?board=---&engine=0&level=3&drill=1");
  const isSolved = () => isTicked(player, "---");
  await player.told("Find the only winning move");
  await player.play([0, 0]);
  const { action } = await player.told("(0,0) only draws: The reply is (0,1).");
  player.session.go(player.tree.tip);
  assert.equal((await player.told("(0,0) only draws: Final score: 1 to 1.")).tone, "bad");
  assert.deepEqual([player.tree.root.notes.best, isSolved()], [undefined, false]);
  action.run();
  await player.play([0, 1]);
  const next = (await player.told("(0,1) wins by 1")).action;
  assert.ok(isSolved());
  next.run();
  await player.told("Find the only winning move");
  assert.match(player.link, /^#v1\/stake\?board=[-01/]{8,}.*&engine=0&level=3&drill=1$/);
});

test("a drill's Best move is the drill's answer, wherever the board is", async () => {
  const player = await visit("#v1/stake?board=---&drill=1&played=0.0,0.1");
  await player.told("(0,0) only draws");
  player.session.playEngineMove();
  await player.told("That is the move!");
  assert.deepEqual(player.session.view.rows, [".0."]);
});
