// A whole collection as a link, as text, and as a puzzle file of Panel Attack.

import { ask } from "../api.js";
import { isRequestError } from "../request-error.js";
import { isBare } from "./game.js";
import { stateOf } from "./link.js";
import { formatListLink } from "./list-link.js";
import { renumbered } from "./sharing.js";

/** @typedef {{key: string, text: string, puzzle?: object}} Written A level in each form that can hold it. */

/** @param {import("../api-types.js").Level} start @returns {Promise<Omit<Written, "key"> | undefined>} */
async function writeLevel(start) {
  if (isBare(start)) return undefined;
  const { picture, stack: own } = await ask("mayan/show", { start });
  // The game has eight colours, and the palette more.
  const mayFit = !own && start.rules === "panel-de-pon";
  const stack = mayFit ? (await ask("mayan/show", { start: renumbered(start) })).stack : own;
  const puzzle = { "Puzzle Type": "moves", "Do Countdown": false, Moves: start.moves ?? 0, Stack: stack };
  return { text: picture, puzzle: stack ? puzzle : undefined };
}

/** A `turn:` line also keeps a first row from reading as the judge's format. @param {import("../api-types.js").Position} start */
async function writePosition(start) {
  const { rows, to_move } = await ask("stake/play", { start });
  return { text: `turn: ${to_move}\n${rows.join("\n")}\n` };
}

/** Nothing, for a draft that cannot be played yet. @param {string} key @returns {Promise<Written | undefined>} */
async function write(key) {
  const { game, start } = stateOf(key);
  try {
    const written = await (game === "mayan" ? writeLevel(start) : writePosition(start));
    return written && { key, ...written };
  } catch (error) {
    if (isRequestError(error, "floating", "run", "counts", "bad-board")) return undefined;
    throw error;
  }
}

/**
 * `unfinished` numbers the levels that all three forms leave out, and `unfit` those that Panel Attack cannot hold.
 * @param {string} name @param {string[]} keys @param {AbortSignal} [signal]
 */
export async function writeList(name, keys, signal) {
  /** @type {(Written | undefined)[]} */
  const levels = [];
  for (const key of keys) {
    signal?.throwIfAborted();
    levels.push(await write(key));
  }
  /** @param {(level: Written | undefined) => unknown} isCounted */
  const numbers = (isCounted) => levels.flatMap((level, index) => (isCounted(level) ? [index + 1] : []));
  const finished = levels.filter((level) => level !== undefined);
  const puzzles = finished.flatMap(({ puzzle }) => puzzle ?? []);
  const file = { Version: 2, "Puzzle Sets": [{ "Set Name": name, Puzzles: puzzles }] };
  const finishedKeys = finished.map(({ key }) => key);
  return {
    link: finished.length > 0 ? await formatListLink(name, finishedKeys) : undefined,
    text: finished.map(({ text }) => text).join("\n"),
    panelAttack: puzzles.length > 0 ? `${JSON.stringify(file, null, 2)}\n` : undefined,
    unfinished: numbers((level) => !level),
    unfit: numbers((level) => level && !level.puzzle),
  };
}
