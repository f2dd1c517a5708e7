// Times WebAssembly in the browser beside the native engine, on one thread each, and how soon the first board shows.
//
//   npm run benchmark -- [MAYAN-FILE STAKE-FILE]
//
// It needs `cargo xtask site`, and GRIDSOLVE set to a release build. Without files it generates cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { launch } from "../browser-tests/browser.js";
import { commandLine, serve } from "../unit-tests/binary.js";
import { FILE, atServer, inPage, open } from "./engines.js";

const GENERATED = { mayan: "--moves 9 --blocks 27 --colours 6 --count 6", stake: "--size 8 --empty 22 --count 20" };

async function timed(starts, solve) {
  const began = performance.now();
  const answers = [];
  for (const start of starts) answers.push(await solve({ start }));
  return { seconds: (performance.now() - began) / 1000, answers };
}

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await browser.newPage();
  console.log(`first board: ${Math.round(await open(page, FILE))} ms`);
  const rows = {};
  for (const [index, game] of ["mayan", "stake"].entries()) {
    const file = process.argv[2 + index];
    const text = file
      ? readFileSync(resolve(process.env.INIT_CWD ?? "", file), "utf8")
      : commandLine(`${game} generate ${GENERATED[game]} --seed 1`.split(" "));
    const { cases } = (await atServer(server, `${game}/read`, text)).result;
    // With no move count, Mayan's question is the shortest solution.
    const starts = cases.map((start) => ({ ...start, moves: undefined }));
    const native = await timed(starts, (body) => atServer(server, `${game}/solve`, body));
    const wasm = await timed(starts, (body) => inPage(page, `${game}/solve`, body));
    assert.deepEqual(wasm.answers, native.answers);
    const [nativeSeconds, wasmSeconds, ratio] = [native.seconds, wasm.seconds, wasm.seconds / native.seconds].map(
      (value) => Number(value.toFixed(2)),
    );
    rows[game] = { cases: starts.length, "native s": nativeSeconds, "WebAssembly s": wasmSeconds, ratio };
  }
  console.table(rows);
} finally {
  server.stop();
  await browser.close();
}
