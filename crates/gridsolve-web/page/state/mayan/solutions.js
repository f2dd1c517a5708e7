// The solutions that are known of a tree's positions, and how one position's tells of its neighbours'.

/**
 * @import { Move } from "../../api-types.js"
 * @typedef {import("../tree.js").Ply<Move, import("../game.js").MayanNotes>} Ply
 */

/** The solution that a finished search gave. Unless the move count is exact, it is a shortest one. @param {Ply | undefined} ply */
export const provedAt = (ply) => (ply?.notes.outcome?.status === "solved" ? ply.notes.outcome.moves : undefined);

/** The shortest solution that is known. @param {Ply | undefined} ply */
export const bestAt = (ply) => provedAt(ply) ?? ply?.notes.found;

/** @param {Ply} ply */
export const isSolved = (ply) => bestAt(ply)?.length === 0;

/** @param {Ply} ply */
export const isLost = (ply) => ply.notes.outcome?.status === "unsolvable";

/** Notes a solution, which with the moves that led to it also solves each earlier position. @param {Ply} ply @param {Move[]} moves */
export function noteFound(ply, moves) {
  if (moves.length < (bestAt(ply)?.length ?? Infinity) && !ply.notes.outcome) ply.notes.found = moves;
  if (ply.parent) noteFound(ply.parent, [ply.move, ...moves]);
}

/** The rest of a solution is a solution, so each position up to `end` takes what it can from the one before. @param {Ply} end */
export function inherit(end) {
  for (const ply of end.path) {
    const [first, ...moves] = bestAt(ply.parent) ?? [];
    if (!first || !ply.is(first)) continue;
    if (provedAt(ply.parent)) ply.notes.outcome ??= { status: "solved", moves };
    else if (moves.length < (bestAt(ply)?.length ?? Infinity)) ply.notes.found = moves;
  }
}
