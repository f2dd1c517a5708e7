import assert from "node:assert/strict";
import { test } from "node:test";
import { switchLanguage } from "../page/language.js";
import { formatLink, keyOf, parseLink } from "../page/state/link.js";
import { chooseInput, interpret, interpretFiles, sourceName } from "../page/state/reading.js";
import { Searcher } from "../page/state/searcher.js";
import { judgeAnswer, puzzleOf, textsOf } from "../page/state/sharing.js";
import { commandLine } from "./binary.js";
import { visit } from "./harness.js";

const paste = (game, text) => interpret(game, new Blob([text]), {});

test("text that is no position is never opened unasked", async () => {
  for (const game of ["mayan", "stake"]) {
    for (const text of [
      "hello",
      "banana",
      "10",
      "...",
      "......",
      "see you\n\nsoon",
      "Dear all, here it is!",
      " ",
      "https://example.org/",
    ]) {
      const { kind } = await paste(game, text).catch(() => ({ kind: "refused" }));
      assert.match(kind, /doubtful|refused/, `${text} in ${game}`);
    }
  }
});

test("the other game's text is offered there", async () => {
  for (const [game, text, key] of [
    ["mayan", "0..\n.1.\n...\n", "#v1/stake?board=0--/-1-/---"],
    ["mayan", "...\n.01\n", "#v1/stake?board=---/-01"],
    ["mayan", "0.0.0\n11.1.\n", "#v1/stake?board=0-0-0/11-1-"],
    ["mayan", "2\n0.\n.1\n0\n", "#v1/stake?board=0-/-1"],
    ["stake", "moves: 1\naa.a.\n", "#v1/mayan?board=aa-a-&moves=1"],
  ]) {
    const { kind, states } = await paste(game, text);
    assert.deepEqual([kind, keyOf(states[0])], ["other-game", key]);
  }
});

test("the page's own link is a link, wherever the page was", async () => {
  const fragment = "#v1/stake?board=---&played=0.1";
  for (const page of ["", "http://127.0.0.1:3317/", "file:///C:/gridsolve.html"]) {
    assert.deepEqual(await paste("mayan", ` ${page}${fragment}\n`), { kind: "link", fragment });
  }
});

test("a link opens with words around it", async () => {
  const fragment = "#v1/mayan?board=aa-a-&moves=1";
  for (const text of [
    "Try LINK, it is hard.",
    "(see LINK).",
    "试试LINK，很难",
    "look\nLINK\n\nbye",
    "<LINK>",
    "[x](LINK)",
  ]) {
    for (const page of ["", "http://127.0.0.1:3317/"]) {
      assert.deepEqual(await paste("mayan", text.replace("LINK", page + fragment)), { kind: "link", fragment }, text);
    }
  }
  assert.equal((await paste("mayan", `${fragment}&name=第一关`)).fragment, `${fragment}&name=第一关`);
  assert.equal((await paste("mayan", `${fragment}&name=Mr.`)).fragment, `${fragment}&name=Mr.`);
  assert.equal((await paste("mayan", `# from ${fragment}\nbb.b.\n`)).kind, "cases");
});

test("a sample opens with its output below", async () => {
  for (const [game, text, cases] of [
    ["mayan", "输入 #1\n1\n1 0\n1 0\n0\n1 0\n0\n输出 #1\n3 0 -1\n", 1],
    ["mayan", "1\n1 0\n1 0\n0\n2 0\n0\n\n-1\n", 1],
    ["stake", "Sample Input\n\n2\n0.\n.1\n2\n01\n..\n0\n\nSample Output\n\n(0,1) 0\n(1,0) 0\n", 2],
  ]) {
    const { kind, states, notices } = await paste(game, text);
    assert.deepEqual([kind, states.length], ["cases", cases]);
    assert.match(notices.at(-1)(), /^Line \d+: skipped the sample's output/);
  }
});

test("stones with odd counts are a Stake position, and the editor asks whose turn it is", async () => {
  const player = await visit("#v1/stake");
  await player.open("11.1.\n");
  await player.told("Whose turn");
  assert.equal(player.link, "#v1/stake?board=11-1-&edit=1");
  await assert.rejects(paste("stake", "11.1.\n\n1.11.\n"), /choose who is to move/);
  assert.equal((await paste("mayan", "1.1\n0..\n111\n")).kind, "other-game");
  assert.equal((await paste("mayan", "11.1.\n")).kind, "cases");
});

test("source code is told from a position", async () => {
  for (const text of [
    "#include <bits/stdc++.h>\nusing namespace std;\n",
    "int a[5][7];\nint main() {}\n",
    "var n: longint;\nbegin\n  writeln(-1);\nend.\n",
    "import sys\nprint(-1)\n",
  ]) {
    for (const game of ["mayan", "stake"]) assert.deepEqual(await paste(game, text), { kind: "source" });
  }
  const files = [new File(["aa.a."], "a.in"), new File([""], "玛雅.CPP")];
  assert.deepEqual(await interpretFiles("mayan", files, {}), { kind: "source" });
});

test("a paste with both text and a picture takes the text", () => {
  const picture = [new File([""], "image.png", { type: "image/png" })];
  const file = [new File([""], "a.txt", { type: "text/plain" })];
  assert.equal(chooseInput("a\ta\t.\ta\n", picture), "a\ta\t.\ta\n");
  for (const text of ["", "image.png", "https://example.org/1.png"]) assert.equal(chooseInput(text, picture), picture);
  assert.equal(chooseInput("a.txt", file), file);
  assert.equal(chooseInput(" ", []), undefined);
});

test("several files become one list, and each that is left out is named", async () => {
  const texts = { "t10.in": "1\n2 0\n2 0\n0\n2 0\n0\n", "t2.out": "3 0 -1\n", "t2.in": "aa.a.\n", "z.txt": "0.\n.1\n" };
  const files = Object.entries(texts).map(([name, text]) => new File([text], name));
  const { kind, states, notices } = await interpretFiles("mayan", files, {});
  assert.deepEqual([kind, ...states.map(({ start }) => start.name)], ["cases", "t2.in", "t10.in"]);
  assert.deepEqual(
    notices.map((word) => word().split(" was left out")[0]),
    ["t2.out", "z.txt"],
  );
  assert.equal(sourceName(files), "t2.in and 3 more");
  assert.equal((await interpretFiles("stake", files.slice(0, 3), {})).kind, "other-game");
});

test("screenshots among several files are not read as text", async () => {
  const images = [new File(["\0"], "a.png", { type: "image/png" }), new File(["\0"], "b.HEIC")];
  const message = ["a.png", "b.HEIC"].map((name) => `${name} was left out. A screenshot has to be opened by itself.`);
  await assert.rejects(interpretFiles("mayan", images, {}), { message: message.join("\n") });
});

test("a level with no move left is refused, since no link can hold it", async () => {
  await assert.rejects(paste("mayan", "aa.a.\n\nmoves: 0\nbb.b.\n"), /Level 2 has/);
});

test("Share's puzzle has no move, no analysis and no editor", () => {
  for (const [link, spoilers] of [
    ["#v1/mayan?board=aa-a-&moves=1", "&played=3.0l&edit=1"],
    ["#v1/stake?board=0--/-1-&engine=1", "&analysis=1&played=0.1"],
  ]) {
    assert.equal(formatLink(puzzleOf(parseLink(link + spoilers))), link);
  }
});

test("Share's answer is what the command line prints for the judge's format", async () => {
  for (const link of [
    "#v1/mayan?board=aa-a-&moves=1",
    "#v1/mayan?board=aa-a-&moves=3",
    "#v1/mayan?board=aa--a&moves=1",
    "#v1/mayan?board=aba----/bab----&rules=move-the-box&moves=3",
    "#v1/stake?board=0--/-1-/---&played=0.1",
  ]) {
    const state = parseLink(link);
    const { text, flags } = (await textsOf(state)).judge;
    const printed = commandLine([state.game, "solve", ...(flags ? flags.split(" ") : [])], text);
    assert.equal(await judgeAnswer(state, new Searcher(() => {})), printed);
  }
});

test("what Share gives is pasted back as the same question", async () => {
  for (const link of [
    "#v1/mayan?board=aba----/bab----&rules=move-the-box&moves=3",
    "#v1/mayan?board=aa-a----&moves=2",
    "#v1/mayan?board=aa*a--&rules=panel-de-pon&moves=2",
    "#v1/stake?board=1/-/0",
    "#v1/stake?board=00-/---&turn=0",
  ]) {
    const state = parseLink(link);
    const { picture, judge } = await textsOf(state);
    for (const { text } of [picture, judge ?? picture]) {
      assert.equal(keyOf((await paste(state.game, text)).states[0]), link, text);
    }
  }
});

test("Share names the flag that the command line needs", async () => {
  const { picture, judge } = await textsOf(parseLink("#v1/mayan?board=aba----/bab----&rules=move-the-box&moves=3"));
  assert.deepEqual([picture.flags, judge.flags], ["", "--rules move-the-box"]);
  assert.equal(commandLine(["mayan", "solve", ...judge.flags.split(" ")], judge.text), "1 0 up\n");
});

test("a game that is over is not shared as another question", async () => {
  for (const link of [
    "mayan?board=aa-a-&moves=1&played=3.0r",
    "mayan?board=aa-a-&played=3.0l",
    "stake?board=-&played=0.0",
  ]) {
    const { picture, judge, svg } = await textsOf(parseLink(`#v1/${link}`));
    assert.deepEqual([picture, judge, svg.includes("<svg")], [undefined, undefined, true]);
  }
});

test("the engine's messages are in the page's language, and name no flag", async () => {
  await assert.rejects(
    paste("mayan", "aaa.b\nbb.cc\n"),
    ({ message }) => /^[^\u4e00-\u9fff]*$/.test(message) && !message.includes("--"),
  );
  switchLanguage();
  await assert.rejects(paste("mayan", "moves: 2\nab?a\n"), /[\u4e00-\u9fff]/).finally(switchLanguage);
});
