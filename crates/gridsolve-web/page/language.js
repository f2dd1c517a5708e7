// The words of the page, in the chosen language.

import { isRequestError, RequestError } from "./request-error.js";
import { store } from "./state/store.js";
import { en } from "./text/en.js";
import { zh } from "./text/zh.js";

export let t = (store.get("language") ?? globalThis.navigator?.language ?? "en").startsWith("zh") ? zh : en;

export function switchLanguage() {
  t = t === en ? zh : en;
  store.set("language", t.tag);
}

/** An error of the page's own, whose message follows a change of language. */
export class WordedError extends Error {
  #word;

  /** @param {() => string} word */
  constructor(word) {
    super();
    this.#word = word;
  }

  get message() {
    return this.#word();
  }
}

/** An error in words. The engine words its own, so only a failure to reach it is worded here. @param {unknown} error */
export function explain(error) {
  if (isRequestError(error, "offline")) return t.offline;
  if (isRequestError(error, "no-engine")) return t.noEngine;
  if (error instanceof RequestError) return error.translations[t.code] ?? error.message;
  return error instanceof Error ? error.message : String(error);
}
