// The engine's routes, as docs/api.md describes them.

import { t } from "./language.js";
import { request } from "./transport.js";

/** @import { Cases, Level, ProgressEvent, Position, Routes } from "./api-types.js" */

/** Asks for messages in the page's language, which name its controls where the command line's name flags. */
const wording = () => ({ lang: t.code, door: "page" });

const LARGEST_BODY = 1 << 20;

/**
 * @template {keyof Routes} R
 * @param {R} route @param {Routes[R][0]} question
 * @param {{signal?: AbortSignal, onProgress?: (event: ProgressEvent) => void}} [options] For a search.
 * @returns {Promise<Routes[R][1]>}
 */
export function ask(route, question, options) {
  return request(route, JSON.stringify(question), { ...options, query: wording() });
}

/**
 * @param {string} game @param {Blob} text @param {Record<string, string>} query
 * @returns {Promise<Cases<Level & Position>>}
 */
export function read(game, text, query) {
  // One byte too many gets the error. With much more, the browser may see only a closed connection.
  return request(`${game}/read`, text.slice(0, LARGEST_BODY + 1), { query: { ...query, ...wording() } });
}

export const randomSeed = () => Math.floor(Math.random() * 1e9);
