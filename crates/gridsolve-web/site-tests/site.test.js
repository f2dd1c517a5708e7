// What only the build with no server has to get right. Run `cargo xtask site` first.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { launch } from "../browser-tests/browser.js";
import { serve } from "../unit-tests/binary.js";
import { DIST, FILE, atServer, inPage, open } from "./engines.js";

const ENDLESS = { start: { rows: [...Array(9).fill("..........."), "..0.....1..", "...1..0...."] } };

let browser, page, server;
const requested = [];

before(async () => {
  [browser, server] = await Promise.all([launch(), serve()]);
  page = await browser.newPage({ locale: "en" });
  page.on("request", (request) => requested.push(request.url()));
  await open(page, FILE);
});

after(async () => {
  server?.stop();
  await browser?.close();
});

async function agree(route, body, query) {
  const [ours, native] = await Promise.all([inPage(page, route, body, query), atServer(server, route, body, query)]);
  assert.deepEqual(ours, native, `${route} ${JSON.stringify(body).slice(0, 300)}`);
  return ours;
}

test("a seed gives the native Mayan level, and the level the native answers", async () => {
  for (let seed = 0; seed < 12; seed++) {
    // The three widths of word: five columns, seven columns, and more than eight rows.
    const shape = [{}, { rules: "move-the-box" }, { blocks: 42, moves: 2 }][seed % 3];
    const { result: start } = await agree("mayan/generate", { moves: 2 + (seed % 4), seed, ...shape });
    const { result: solution } = await agree("mayan/solve", { start });
    assert.equal(solution.moves.length, start.moves);
    await agree("mayan/solve", { start: { ...start, moves: start.moves - 1 } });
    await agree("mayan/analyze", { start });
    await agree("mayan/play", { start, played: solution.moves });
  }
});

test("a seed gives the native Stake position, and the position the native answers", async () => {
  for (let seed = 0; seed < 16; seed++) {
    const order = { rows: 4 + (seed % 8), cols: 5 + (seed % 7), empty: 4 + seed, seed: 2 ** (3 * seed) };
    const { result: start } = await agree("stake/generate", order);
    assert.equal((await agree("stake/solve", { start })).result.status, "solved");
    if (order.empty < 14) await agree("stake/analyze", { start });
    await agree("stake/show", { start }, { lang: "zh" });
  }
});

test("a seed gives the native drill", async () => {
  for (const seed of [1, 2]) assert.ok((await agree("stake/drill", { difficulty: seed, seed })).result.margin > 0);
});

test("texts and errors are the native ones, in both languages", async () => {
  for (const query of [{}, { lang: "zh", door: "page" }]) {
    assert.equal((await agree("mayan/read", "name: 两座塔\nmoves: 1\naa.a.\n", query)).result.cases.length, 1);
    assert.equal((await agree("mayan/read", "moves: 1\naa...\n.a...\n", query)).error.code, "bad-text");
    assert.equal((await agree("stake/solve", { start: { rows: ["01"] } }, query)).error.code, "full-board");
    assert.equal((await agree("mayan/generate", { moves: 99, seed: 1 }, query)).error.code, "bad-request");
    assert.equal((await agree("stake/read", ".".repeat(2 ** 20 + 1), query)).error.code, "too-large");
  }
});

test("a search on the largest board keeps to its time, and says what it proved", async () => {
  const { result } = await inPage(page, "stake/solve", { ...ENDLESS, seconds: 0.3 });
  assert.ok(result.status === "stopped" && result.at_least < result.at_most);
});

test("moves are answered while every place is taken, and a stop lets the next search in", async () => {
  const events = await page.evaluate(async (endless) => {
    const { request } = globalThis.transport;
    const events = [];
    const stop = new AbortController();
    const small = JSON.stringify({ start: { rows: ["..."] } });
    const begin = (onProgress) =>
      request("stake/solve", endless, { signal: stop.signal, onProgress }).catch(() => events.push("stopped"));
    await Promise.all([1, 2, 3, 4].map(() => new Promise(begin)));
    const fifth = request("stake/solve", small).then(({ status }) => events.push(status));
    events.push((await request("stake/play", small)).status);
    stop.abort();
    await fifth;
    return events;
  }, JSON.stringify(ENDLESS));
  assert.deepEqual(events, ["playing", ...Array(4).fill("stopped"), "solved"]);
});

test("the file asks for nothing but itself", () => {
  assert.deepEqual(
    requested.filter((url) => !/^(blob|data):/.test(url)),
    [FILE],
  );
});

test("a browser with no WebAssembly is told that, and not that it is old", async () => {
  const locked = await browser.newPage({ locale: "en" });
  await locked.addInitScript(() => delete globalThis.WebAssembly);
  await locked.goto(FILE);
  await locked.getByText("The engine needs WebAssembly").waitFor();
  await locked.close();
});

test("the site works under any path, and still does once its host has gone", async (context) => {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const host = createServer(async ({ url }, response) => {
    const name = url.match(/^\/some\/where\/([\w.-]*)$/)?.[1];
    const body = name === undefined ? null : await readFile(join(DIST, "site", name || "index.html")).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(name || "index.html")] ?? "" }).end(body);
  });
  const close = () => host.close().closeAllConnections();
  context.after(close);
  await once(host.listen(0, "127.0.0.1"), "listening");
  const home = `http://127.0.0.1:${host.address().port}/some/where/`;

  const phone = await browser.newPage({ locale: "en" });
  await open(phone, home);
  const manifest = await (
    await fetch(await phone.evaluate(() => document.querySelector("[rel=manifest]").href))
  ).json();
  for (const { src } of manifest.icons) assert.equal((await fetch(home + src)).status, 200);
  await phone.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  close();
  await open(phone, `${home}index.html?shared#v1/stake?board=0--`);
  assert.equal((await inPage(phone, "stake/solve", { start: { rows: ["..."] } })).result.margin, 1);
});
