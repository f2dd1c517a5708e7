// What a link opens, once the engine has agreed to its moves.

import { parseLink } from "./link.js";
import { isListLink, parseListLink } from "./list-link.js";
import { afresh, reasonToEdit } from "./modes.js";

/**
 * @import { Game, State } from "./game.js"
 * @typedef {{kind: "game", game: Game} | {kind: "list", name: string, keys: string[]}
 *   | {kind: "state", state: State, reason?: Error}} Checked `reason` tells why the state is in the editor unasked.
 */

/** @param {string} fragment @param {import("./positions.js").Positions} positions @returns {Promise<Checked>} */
export async function checkLink(fragment, positions) {
  if (isListLink(fragment)) return { kind: "list", ...(await parseListLink(fragment)) };
  const link = parseLink(fragment);
  if (typeof link === "string") return { kind: "game", game: link };
  const reason = link.edit ? undefined : await reasonToEdit(link, positions);
  return { kind: "state", state: link.edit || reason ? afresh(link, true) : link, reason };
}
