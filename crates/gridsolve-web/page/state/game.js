// What the page knows of one game: its start, its moves and how it is being played.

import { Tree } from "./tree.js";

/**
 * @import { Cell, Level, MayanOutcome, Move, Position, Rules } from "../api-types.js"
 *
 * @typedef {object} MayanNotes
 * @property {Move} [twin] The same swap, named by its other block.
 * @property {Exclude<MayanOutcome, {status: "stopped"}>} [outcome]
 * @property {number} [noneWithin] What a search that did not finish has proved.
 * @property {Move[]} [found] The best solution that is known without an `outcome`, which may not be the shortest.
 * @property {boolean} [isHidden] The move is kept out of sight, so that a solved level can be played again.
 *
 * @typedef {object} StakeNotes
 * @property {undefined} [twin]
 * @property {{level: number, seconds?: number}} [chooser] The engine that chose this move, with its thinking time if
 *   that mattered.
 * @property {true} [isGuess] The engine played this move without a proof.
 * @property {number} [margin] Proved, for the player who moves next.
 * @property {Cell} [best] A next move that is proved to keep the margin.
 * @property {number} [estimate] Of the margin, and never a proof.
 * @property {Cell} [suggested] The next move that the estimate rests on.
 * @property {number} [tried] The seconds in which the review did not prove this position.
 *
 * @typedef {{game: "mayan", start: Level, height: number, tree: Tree<Move, MayanNotes>, edit: boolean}} MayanState
 * @typedef {{game: "stake", start: Position, tree: Tree<Cell, StakeNotes>, edit: boolean, engine: number | null,
 *   level: number, analysis: boolean, drill: number | null}} StakeState `drill` is a difficulty. A drill has no
 *   opponent, and only keeps `engine` and `level` for the next game.
 * @typedef {MayanState | StakeState} State
 * @typedef {State["game"]} Game
 */

export const GAMES = /** @type {const} */ (["mayan", "stake"]);
export const MAYAN = { columns: 8, rows: 16, colours: 15, moves: 60 };
/** The usual size of a board under each rule set. None may be narrower. @type {Record<Rules, {width: number, height: number}>} */
export const RULES = {
  mayan: { width: 5, height: 7 },
  "move-the-box": { width: 7, height: 7 },
  "panel-de-pon": { width: 6, height: 12 },
};
/** In place of a colour: a block that never matches. */
export const INERT = 255;
export const STAKE = { cells: 128, levels: 8, difficulties: 5 };

/** @param {number[][]} columns */
export const tallest = (columns) => Math.max(...columns.map((column) => column.findLastIndex(Boolean) + 1));

/** @param {Level} level */
export const usualHeight = (level) => Math.max(RULES[level.rules].height, tallest(level.columns));

/** The blocks that have to be cleared. @param {Level} level */
export const colouredBlocks = (level) => level.columns.flat().filter((block) => block !== 0 && block !== INERT);

/** @param {Level} level */
export const isBare = (level) => colouredBlocks(level).length === 0;

/** @param {{rows: string[]}} position @param {string} symbol */
export const countCells = ({ rows }, symbol) => rows.join("").split(symbol).length - 1;

/** @param {Level} start @returns {MayanState} */
export function levelState(start, height = usualHeight(start)) {
  return { game: "mayan", start, height, tree: new Tree(), edit: false };
}

/** @param {Position} start @param {number | null} engine @returns {StakeState} */
export function positionState(start, engine = null) {
  return {
    game: "stake",
    start,
    tree: new Tree(),
    edit: false,
    engine,
    level: STAKE.levels,
    analysis: false,
    drill: null,
  };
}

/** @param {Game} game @param {Level & Position} start A case, as that game's reader gives it. */
export const caseState = (game, start) => (game === "mayan" ? levelState(start) : positionState(start));

/** The same start with nothing played. @param {State} state */
export function startOf(state) {
  return state.game === "mayan" ? levelState(state.start, state.height) : positionState(state.start);
}

/** Tries at one puzzle belong together, but games from an empty board share only its size. @param {State} state */
export const isPuzzle = (state) => state.game === "mayan" || /[01]/.test(state.start.rows.join(""));

/** Whether nothing has been painted. @param {State} state */
export const isBlank = (state) => (state.game === "mayan" ? tallest(state.start.columns) === 0 : !isPuzzle(state));

/** An empty board in the editor, with the rules and the size of `state`, but no name or move count. @param {State} state @returns {State} */
export function blankLike(state) {
  if (state.game === "stake") {
    const rows = state.start.rows.map((row) => ".".repeat(row.length));
    return { ...positionState({ rows, to_move: null }), edit: true };
  }
  const { rules, columns } = state.start;
  return {
    ...levelState({ name: null, rules, moves: null, columns: columns.map(() => []) }, state.height),
    edit: true,
  };
}
