// Which class runs a game on the board.

import { MayanEdit } from "./mayan/edit.js";
import { MayanPlay } from "./mayan/play.js";
import { StakeDrill } from "./stake/drill.js";
import { StakeEdit } from "./stake/edit.js";
import { StakePlay } from "./stake/play.js";

/** @typedef {MayanPlay | MayanEdit | StakePlay | StakeEdit} Session */

/**
 * @param {import("./game.js").State} state @param {() => import("./drafts.js").Drafts} loadDrafts
 * @param {import("./workbench.js").Host} host @returns {Session}
 */
export function createSession(state, loadDrafts, host) {
  if (state.game === "mayan") return state.edit ? new MayanEdit(state, loadDrafts(), host) : new MayanPlay(state, host);
  if (state.edit) return new StakeEdit(state, loadDrafts(), host);
  return state.drill ? new StakeDrill(state, host) : new StakePlay(state, host);
}
