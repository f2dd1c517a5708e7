// Stands in for page/transport.js where there is no server: the same routes, in WebAssembly, on workers.
//
// One worker takes every request, so a move never waits behind a search. It hands a search back, and that gets a
// worker of its own. A running worker hears no message, so a search is stopped by ending its worker; all that it had
// proved has already come in progress events.

import { RequestError } from "../page/request-error.js";

/** @typedef {{result?: unknown, error?: import("../page/api-types.js").ErrorReply}} Line */

const SEARCHES_AT_ONCE = 4;
/** What a phone allows for all tables together. */
const TABLE_BYTES = 256 << 20;

/** What `cargo xtask site` packed into the page. @param {string} id @param {string} type */
function unpack(id, type) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}

/** A browser that is new enough may still have WebAssembly turned off, or a processor without SIMD. */
async function compile() {
  const bytes = await unpack("engine-wasm", "application/wasm").arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new RequestError({ code: "no-engine", message: String(error) });
  }
}

const engine = Promise.all([compile(), unpack("engine-worker", "text/javascript").blob().then(URL.createObjectURL)]);

class Engine {
  /** @type {{finish: (line: Line | null) => void, fail: (error: unknown) => void, onProgress: (event: any) => void}[]} */
  #waiting = [];
  hasEnded = false;

  /** @param {WebAssembly.Module} module @param {string} script */
  constructor(module, script) {
    this.worker = new Worker(script);
    this.worker.postMessage(module);
    this.worker.onmessage = ({ data }) => {
      const line = JSON.parse(data);
      if (line && !line.result && !line.error) this.#waiting[0]?.onProgress(line);
      else this.#waiting.shift()?.finish(line);
    };
    this.worker.onerror = ({ message }) => this.end(new Error(message));
  }

  /**
   * The last line of the answer, or null for a search that came with no `memory`.
   * @param {{route: string, query: string, body: Uint8Array, memory?: number}} call @param {(event: any) => void} onProgress
   * @returns {Promise<Line | null>}
   */
  ask(call, onProgress) {
    this.worker.postMessage(call);
    return new Promise((finish, fail) => this.#waiting.push({ finish, fail, onProgress }));
  }

  /** @param {unknown} reason */
  end(reason) {
    this.hasEnded = true;
    this.worker.onmessage = null;
    this.worker.terminate();
    for (const { fail } of this.#waiting.splice(0)) fail(reason);
  }
}

const start = async () => new Engine(...(await engine));
const front = start();
/** One worker waits for the next search. No more are kept, since a worker never gives memory back. */
const spare = [front.then(start)];

let places = SEARCHES_AT_ONCE;
/** @type {((value?: unknown) => void)[]} */
const queue = [];

/** Runs `work` once there is a place for its tables. @template T @param {() => Promise<T>} work */
async function inTurn(work) {
  if (places-- <= 0) await new Promise((admit) => queue.push(admit));
  try {
    return await work();
  } finally {
    places++;
    queue.shift()?.();
  }
}

/** @param {Parameters<Engine["ask"]>[0]} call @param {AbortSignal | undefined} signal @param {(event: any) => void} onProgress */
async function search(call, signal, onProgress) {
  signal?.throwIfAborted();
  const searcher = await (spare.pop() ?? start());
  const stop = () => searcher.end(signal?.reason);
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    return await searcher.ask({ ...call, memory: TABLE_BYTES / SEARCHES_AT_ONCE }, onProgress);
  } finally {
    signal?.removeEventListener("abort", stop);
    if (spare.length > 0) stop();
    else spare.push(searcher.hasEnded ? start() : Promise.resolve(searcher));
  }
}

/** @type {typeof import("../page/transport.js").request} */
export async function request(route, body, { query = {}, signal, onProgress = () => {} } = {}) {
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  const call = { route, query: String(new URLSearchParams(query)), body: bytes };
  const line = (await (await front).ask(call, onProgress)) ?? (await inTurn(() => search(call, signal, onProgress)));
  signal?.throwIfAborted();
  if (line?.error) throw new RequestError(line.error);
  return line?.result;
}
