// Between playing and editing: what the editor starts from, and what cannot be played until it is edited.

import { t } from "../language.js";
import { isRequestError, RequestError } from "../request-error.js";
import { isBare, positionState, startOf } from "./game.js";
import { StakePlay } from "./stake/play.js";

/**
 * @import { State } from "./game.js"
 * @import { Positions } from "./positions.js"
 */

/** The start of a game, with its settings but not its moves. @param {State} state @param {boolean} edit @returns {State} */
export function afresh(state, edit) {
  return {
    ...startOf(state),
    ...(state.game === "stake" && { engine: state.engine, level: state.level, analysis: state.analysis }),
    edit,
  };
}

/**
 * What the editor starts from: a level's start, or the position on a Stake board. The engine has no side there, since
 * one more stone could make it the engine's turn.
 * @param {import("./session.js").Session} session @returns {State}
 */
export function draftOf(session) {
  if (!(session instanceof StakePlay)) return afresh(session.state, true);
  const { start, level, analysis } = session.state;
  const { rows, to_move } = session.view ?? start;
  return { ...positionState({ rows, to_move: start.to_move === null ? null : to_move }), level, analysis, edit: true };
}

/**
 * Why a game has to be edited before it can be played, if it has. Any other fault is thrown.
 * @param {State} state @param {Positions} positions @returns {Promise<RequestError | undefined>}
 */
export async function reasonToEdit({ game, start, tree }, positions) {
  if (game === "mayan" && isBare(start)) return new RequestError({ code: "bare", message: t.nothingToPlay });
  try {
    for (const { played } of tree.leaves)
      await positions.view(`${game}/play`, /** @type {never} */ ({ start, played }));
  } catch (error) {
    if (isRequestError(error, "floating", "run", "counts")) return error;
    // An engine that is away is no reason to refuse a game.
    if (!isRequestError(error, "offline")) throw error;
  }
  return undefined;
}
