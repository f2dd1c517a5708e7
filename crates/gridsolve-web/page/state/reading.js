// What a text that a player pasted or opened turns out to be.

import { read } from "../api.js";
import { t } from "../language.js";
import { isRequestError } from "../request-error.js";
import { caseState, colouredBlocks, countCells, GAMES, RULES } from "./game.js";

/**
 * @import { Game, State } from "./game.js"
 * @typedef {{states: State[], warnings: string[]}} Cases
 * @typedef {{kind: "link", fragment: string} | ({kind: "cases" | "doubtful" | "other-game"} & Cases)} Reading
 */

const LONGEST_LINK = 1 << 18;
const SHORTEST_RUN = 3;

/** Any short word is a picture of blocks, and any number of 0s and 1s a full board, but neither can be played. @param {State} state */
function isAccident(state) {
  if (state.game === "stake") return countCells(state.start, ".") === 0;
  const { name, moves, rules } = state.start;
  const blocks = colouredBlocks(state.start);
  const isScarce = (/** @type {number} */ colour) => blocks.filter((each) => each === colour).length < SHORTEST_RUN;
  return !name && moves === null && rules === "mayan" && (blocks.length === 0 || blocks.some(isScarce));
}

/** @param {Game} game @param {Blob} text @param {Record<string, string>} options @returns {Promise<Cases>} */
async function readAs(game, text, options) {
  const { cases, warnings } = await read(game, text, options).catch(async (error) => {
    const isOpen = game === "mayan" && !options.rules && options.input !== "picture";
    if (!isOpen || !isRequestError(error, "bad-text")) throw error;
    // The judge's format does not name its rules, but it reads only under those of its own width.
    for (const rules of Object.keys(RULES).filter((rules) => rules !== "mayan")) {
      const reply = await read(game, text, { ...options, input: "judge", rules }).catch(() => undefined);
      if (reply) return reply;
    }
    throw error;
  });
  if (cases.length === 0) throw new Error(t.noCases);
  return { states: cases.map((start) => caseState(game, start)), warnings };
}

/**
 * Reads a text as the game that is showing, and failing that as the other. It changes nothing.
 * @param {Game} game @param {Blob} text @param {Record<string, string>} options @returns {Promise<Reading>}
 */
export async function interpret(game, text, options) {
  const written = text.size <= LONGEST_LINK ? (await text.text()).trim() : "";
  const link = /^[^\s#]*(#v\d+\/\S*)$/.exec(written);
  if (link) return { kind: "link", fragment: link[1] };
  const own = readAs(game, text, options);
  const cases = await own.catch(() => undefined);
  const playable = cases && !cases.states.every(isAccident) ? cases : undefined;
  // Stones are also a picture of blocks, in which 0 is empty.
  const mayBeStones = game === "mayan" && !options.input && /^[01.\s]+$/.test(written);
  if (!playable || mayBeStones) {
    const otherGame = GAMES[1 - GAMES.indexOf(game)];
    const other = await readAs(otherGame, text, options.source ? { source: options.source } : {}).catch(
      () => undefined,
    );
    if (other && !other.states.every(isAccident)) return { kind: "other-game", ...other };
  }
  return { kind: playable ? "cases" : "doubtful", ...(await own) };
}
