// The texts that Share gives. Each is read back first, so that it is sure to ask the same question.

import { ask, read } from "../api.js";
import { t } from "../language.js";
import { caseState, colouredBlocks, isPuzzle, levelState, positionState } from "./game.js";
import { keyOf } from "./link.js";
import { afresh } from "./modes.js";

/**
 * @import { State } from "./game.js"
 * @typedef {{text: string, flags: string}} Copy `flags` are what the command line needs to read it.
 * @typedef {{svg: string, picture?: Copy, judge?: Copy, note?: string}} Texts
 */

/** The level with its colours numbered from 1, as a reader meets them. @param {import("../api-types.js").Level} level */
export function renumbered(level) {
  const colours = [...new Set(colouredBlocks(level))];
  return {
    ...level,
    columns: level.columns.map((column) => column.map((block) => colours.indexOf(block) + 1 || block)),
  };
}

/** Neither the colours' numbers nor a name are part of the question. @param {State} state */
function question(state) {
  return keyOf(state.game === "stake" ? state : levelState({ ...renumbered(state.start), name: null }));
}

/** The first way to write and read a text that gives `wanted`. @param {State} wanted @param {[string, Record<string, string>][]} ways */
async function faithful(wanted, ways) {
  for (const [text, options] of ways) {
    const reply = await read(wanted.game, new Blob([text]), options).catch(() => undefined);
    if (reply?.cases.length !== 1 || question(caseState(wanted.game, reply.cases[0])) !== question(wanted)) continue;
    const flags = Object.entries(options).map(([name, value]) => `--${name.replace("_", "-")} ${value}`);
    return { text, flags: flags.join(" ") };
  }
  return undefined;
}

/** @param {import("./game.js").MayanState} state @returns {Promise<Texts>} */
async function mayanTexts({ start, tree }) {
  const game = { start, played: tree.ply.played };
  const [view, { picture, judge, svg }] = await Promise.all([ask("mayan/play", game), ask("mayan/show", game)]);
  if (view.status !== "playing") return { svg, note: t.noQuestion };
  const wanted = levelState({ ...start, columns: view.columns, moves: view.moves_left });
  /** @param {string} text */
  const copy = (text) =>
    faithful(wanted, [
      [text, {}],
      [text, { rules: start.rules }],
    ]);
  return { svg, picture: await copy(picture), judge: judge ? await copy(judge) : undefined };
}

/** @param {import("./game.js").StakeState} state @returns {Promise<Texts>} */
async function stakeTexts({ start, tree }) {
  const game = { start, played: tree.ply.played };
  const [view, drawing] = await Promise.all([ask("stake/play", game), ask("stake/show", game)]);
  const { picture, judge, svg } = drawing;
  if (view.status !== "playing") return { svg, note: t.noQuestion };
  const wanted = positionState({ rows: view.rows, to_move: drawing.needs_to_move ? view.to_move : null });
  /** @type {Record<string, string>} */
  const turn = drawing.needs_to_move ? { to_move: String(view.to_move) } : {};
  return {
    svg,
    picture: await faithful(wanted, [
      [picture, {}],
      [`turn: ${view.to_move}\n${picture}`, {}],
    ]),
    judge: judge ? await faithful(wanted, [[judge, turn]]) : undefined,
  };
}

/** The position on the board. @param {State} state */
export function textsOf(state) {
  return state.game === "mayan" ? mayanTexts(state) : stakeTexts(state);
}

/** The start, ready to play, with no move and no analysis that could give it away. @param {State} state @returns {State} */
export function puzzleOf(state) {
  const puzzle = afresh(state, false);
  return { ...puzzle, ...(state.game === "stake" && { analysis: false, drill: state.drill }) };
}

/** What Share starts on. A game from an empty board is no puzzle, and has nothing to give away. @param {State} state */
export const sharesPuzzle = (state) => isPuzzle(state) || state.tree.root.children.length === 0;

const JUDGE_DIRECTIONS = { right: "1", left: "-1", up: "up" };

/**
 * The answer for the position on the board as the judge prints it, or nothing if the search does not finish.
 * @param {State} state @param {import("./searcher.js").Searcher} searcher
 */
export async function judgeAnswer({ game, start, tree }, searcher) {
  const outcome = await searcher.run(`${game}/solve`, /** @type {never} */ ({ start, played: tree.ply.played }));
  if (outcome?.status === "stopped") searcher.timeOut();
  if (outcome?.status === "unsolvable") return "-1\n";
  if (outcome?.status !== "solved") return undefined;
  if ("margin" in outcome) return `(${outcome.move.join()}) ${outcome.margin}\n`;
  return outcome.moves.map(({ x, y, direction }) => `${x} ${y} ${JUDGE_DIRECTIONS[direction]}\n`).join("");
}
