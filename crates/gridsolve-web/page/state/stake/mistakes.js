// What a move cost, as far as the margins before and after it are proved or estimated.

import { t } from "../../language.js";
import { report, sentences } from "../report.js";
import { same } from "../tree.js";
import { cellName } from "./notation.js";

/**
 * @import { Cell } from "../../api-types.js"
 * @typedef {import("../tree.js").Ply<Cell, import("../game.js").StakeNotes>} Ply
 * @typedef {{points: number, isProved: boolean, better?: Cell}} Mistake
 */

/** Estimates differ by less than this from one move to the next with nobody at fault. */
const LEAST_DOUBT = 2;

/** The points that a move is proved to have lost, which may be 0. @param {Ply} ply */
export function loss({ parent, notes }) {
  const before = parent?.notes.margin;
  const after = notes.margin;
  // The margin after a move is the opponent's, so the two add up to 0 when nothing was lost.
  return before === undefined || after === undefined ? undefined : before + after;
}

/** The points that a move seems to have lost, where that is not proved and is worth a mark. @param {Ply} ply */
export function doubt(ply) {
  const { parent, notes, move } = ply;
  if (!parent || loss(ply) !== undefined || same(move, parent.notes.suggested)) return undefined;
  const [before, after] = [parent.notes, notes].map(({ margin, estimate }) => margin ?? estimate ?? NaN);
  return before + after >= LEAST_DOUBT ? Math.round(before + after) : undefined;
}

/** What a move lost or seems to have, and what was better. @param {Ply} ply @returns {Mistake | undefined} */
export function mistakeOf(ply) {
  const { best, suggested } = ply.parent?.notes ?? {};
  const lost = loss(ply);
  if (lost) return { points: lost, isProved: true, better: best };
  const points = doubt(ply);
  return points ? { points, isProved: false, better: best ?? suggested } : undefined;
}

/**
 * @param {Mistake} mistake @param {string} name Who made it. @param {string | false} advice
 * @param {import("../report.js").Action} action
 */
export function describeMistake({ points, isProved, better }, name, advice, action) {
  const cell = better && cellName(better);
  if (isProved)
    return report("bad", t.mistake(name), sentences(t.lostPoints(points), cell && t.wasBest(cell), advice), action);
  return report(
    "unsure",
    t.doubtfulMove(name),
    sentences(t.seemsToLose(points), cell && t.looksBetter(cell), advice),
    action,
  );
}
