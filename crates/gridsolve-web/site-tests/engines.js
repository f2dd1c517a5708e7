// The two engines behind one call each: WebAssembly in the built page, and the native one behind `gridsolve serve`.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

export const DIST = join(import.meta.dirname, "../../../dist");
export const FILE = pathToFileURL(join(DIST, "gridsolve.html")).href;

/** The page's bundle exports nothing, so the tests bring a copy of its transport, which runs the page's engine. */
const TRANSPORT = buildSync({
  entryPoints: [join(import.meta.dirname, "../site/transport.js")],
  bundle: true,
  globalName: "globalThis.transport",
  write: false,
}).outputFiles[0].text;

/** Opens the page, gives it a global `transport`, and returns the milliseconds until its first board showed. */
export async function open(page, address) {
  await page.goto(address);
  await page.locator("main[aria-busy=false] .layer use").first().waitFor({ state: "attached" });
  const shownAfter = await page.evaluate(() => performance.now());
  await page.addScriptTag({ content: TRANSPORT });
  return shownAfter;
}

const text = (body) => (typeof body === "string" ? body : JSON.stringify(body));

/** `{result}`, or `{error}` with its code and message. */
export function inPage(page, route, body, query = {}) {
  const ask = ([route, body, query]) =>
    globalThis.transport.request(route, body, { query }).then(
      (result) => ({ result }),
      ({ code, message }) => ({ error: { code, message } }),
    );
  return page.evaluate(ask, [route, text(body), query]);
}

/** The same, from a server. */
export async function atServer(server, route, body, query = {}) {
  const url = `${server.address}api/v1/${route}?${new URLSearchParams(query)}`;
  const lines = await (await fetch(url, { method: "POST", body: text(body) })).text();
  const last = JSON.parse(lines.trim().split("\n").at(-1));
  if (last.error) return { error: { code: last.error.code, message: last.error.message } };
  return { result: last.result ?? last };
}
