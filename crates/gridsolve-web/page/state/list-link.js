// A link that holds a whole collection: its name and its starts, with no move. docs/api.md fixes the format.

import { t, WordedError } from "../language.js";
import { keyOf, stateOf } from "./link.js";

const PREFIX = "#v1/list?data=";
const KEY_PREFIX = "#v1/";
/** A short link can unpack to a huge text. This is room for the 10,000 cases that a file may have. */
const MOST_BYTES = 1 << 21;
const MOST_KEYS = 10_000;

/** @param {string} fragment */
export const isListLink = (fragment) => fragment.startsWith(PREFIX);

/** @param {string} name @param {string[]} keys */
export async function formatListLink(name, keys) {
  const lines = [name.replaceAll("\n", " "), ...keys.map((key) => key.slice(KEY_PREFIX.length))];
  const packed = new Blob([lines.join("\n")]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} data */
function unpack(data) {
  const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("too large");
      controller.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}

/** @param {string} fragment */
export async function parseListLink(fragment) {
  try {
    const [data] = fragment.slice(PREFIX.length).split("&");
    const [name, ...lines] = (await unpack(data)).split("\n");
    const states = lines.map((line) => stateOf(KEY_PREFIX + line));
    const games = new Set(states.map(({ game }) => game));
    if (games.size === 1 && states.length <= MOST_KEYS) return { name: name || t.untitled, keys: states.map(keyOf) };
  } catch {
    // The checksum has found a link that was cut short, or the text is no list.
  }
  throw new WordedError(() => t.badList);
}
