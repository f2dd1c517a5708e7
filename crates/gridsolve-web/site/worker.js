// A worker: it gets the compiled module and then requests, and posts each line of their answers as JSON.
// `cargo xtask site` puts `bindings` before it, which makes a fresh copy of wasm-bindgen's code for gridsolve-wasm.

/* global bindings */

/** @typedef {{route: string, query: string, body: Uint8Array, memory?: number}} Call */

const CHECK_EVERY_MS = 80;
const NOTHING = URL.createObjectURL(new Blob([]));

/** Reads an empty blob, which fails once the worker has been ended. */
function canRead() {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", NOTHING, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

// Chromium lets an ended worker compute for two more seconds, so quick moves would pile up searches and their tables.
const canTell = canRead();
let checked = 0;

/** Posts a progress event, and tells whether the search is still wanted. @param {string} line */
function tell(line) {
  postMessage(line);
  if (!canTell || performance.now() < checked + CHECK_EVERY_MS) return true;
  checked = performance.now();
  return canRead();
}
Object.assign(self, { tell });

/** @param {WebAssembly.Module} module */
function load(module) {
  const engine = bindings();
  engine.initSync({ module });
  return engine;
}

/** @param {MessageEvent<WebAssembly.Module>} event */
onmessage = ({ data: module }) => {
  let engine = load(module);
  /** @param {MessageEvent<Call>} event */
  onmessage = ({ data: { route, query, body, memory } }) => {
    try {
      postMessage(engine.answer(route, query, body, memory));
    } catch (error) {
      // A panic or a lack of memory leaves the instance in any state.
      console.error(error);
      engine = load(module);
      postMessage(engine.failure(query));
    }
  };
};
