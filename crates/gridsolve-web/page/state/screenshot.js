// A picture that a level was read from, and where each of the level's drafts stands in it.

import { t } from "../language.js";
import { clamp, span } from "../screenshot/numbers.js";
import { matchColours } from "../screenshot/palette.js";
import { Picture } from "../screenshot/picture.js";
import { findBoard, readBoardAt } from "../screenshot/read.js";
import { levelState, RULES, usualHeight } from "./game.js";
import { keyOf } from "./link.js";

/**
 * @import { Level, Rules } from "../api-types.js"
 * @import { Placement, Reading } from "../screenshot/read.js"
 * @import { MayanEdit } from "./mayan/edit.js"
 */

/** The least pitch of a grid, in pixels of the picture. */
const LEAST_PITCH = 6;

/** The empty columns at the left of the blocks, and the columns from the first block to the last. @param {number[][]} columns */
export function extentOf(columns) {
  const isUsed = (/** @type {number[]} */ column) => column.some(Boolean);
  const margin = Math.max(columns.findIndex(isUsed), 0);
  return { margin, used: columns.findLastIndex(isUsed) + 1 - margin };
}

/** The rules whose board has this width. Only Move the Box is played on wider ones. @param {number} width */
function rulesOfWidth(width) {
  const all = /** @type {Rules[]} */ (Object.keys(RULES));
  return all.find((rules) => RULES[rules].width === width) ?? "move-the-box";
}

export class Screenshot {
  /** By the link of each draft that moved the grid. @type {Map<string, Placement>} */
  #placements = new Map();
  #picture;
  #palette;

  /**
   * Reads the picture, and throws if it shows no board.
   * @param {import("../screenshot/picture.js").Pixels} pixels @param {number[][]} palette The colours of the page's blocks.
   */
  constructor(pixels, palette) {
    this.#picture = new Picture(pixels);
    this.#palette = palette;
    const reading = findBoard(this.#picture);
    if (!reading) throw new Error(t.noBoardInPicture);
    const columns = this.#columnsOf(reading);
    /** The editor's first state. */
    this.draft = {
      ...levelState({ name: null, rules: rulesOfWidth(columns.length), moves: null, columns }),
      edit: true,
    };
    this.#placements.set(keyOf(this.draft), reading.placement);
  }

  /** Where an editor's draft stands, if it comes from this picture. Undo so takes the grid back too. @param {MayanEdit} session */
  placementOf({ drafts }) {
    const link = drafts.links.slice(0, drafts.at + 1).findLast((each) => this.#placements.has(each));
    return link === undefined ? undefined : this.#placements.get(link);
  }

  /** The nearest placement whose bottom row is in the picture. @param {Placement} placement @param {number} width @returns {Placement} */
  confine(placement, width) {
    const picture = this.#picture;
    const pitch = clamp(placement.pitch, LEAST_PITCH, Math.min(picture.width, picture.height));
    const left = clamp(placement.left, (1 - width) * pitch, picture.width - pitch);
    return { left, floor: clamp(placement.floor, pitch, picture.height), pitch };
  }

  /**
   * Moves the grid, and reads the board anew.
   * @param {MayanEdit} session @param {Placement} placement @param {boolean} snaps Whether the grid then settles on the blocks.
   */
  moveGrid(session, placement, snaps) {
    const { start } = session.state;
    const reading = readBoardAt(this.#picture, placement, start.columns.length);
    this.#change(session, { ...start, columns: this.#columnsOf(reading) }, snaps ? reading.placement : placement);
  }

  /** Gives the board the width of other rules, and the blocks the nearest place on it. @param {MayanEdit} session @param {Rules} rules */
  useRules(session, rules) {
    const { margin, used } = extentOf(session.state.start.columns);
    const width = Math.max(RULES[rules].width, used);
    this.#moveWalls(session, rules, width, Math.min(margin, width - used));
  }

  /** Sets the number of empty columns at the left. @param {MayanEdit} session @param {number} margin */
  setMargin(session, margin) {
    const { rules, columns } = session.state.start;
    this.#moveWalls(session, rules, columns.length, margin);
  }

  /** The blocks stay where they are in the picture, with any corrections. @param {MayanEdit} session @param {Rules} rules @param {number} width @param {number} margin */
  #moveWalls(session, rules, width, margin) {
    const { start } = session.state;
    const shift = extentOf(start.columns).margin - margin;
    const columns = span(shift, shift + width - 1).map((x) => start.columns[x] ?? []);
    const before = this.placementOf(session);
    this.#change(
      session,
      { ...start, rules, columns },
      before && { ...before, left: before.left + shift * before.pitch },
    );
  }

  /** @param {MayanEdit} session @param {Level} start @param {Placement | undefined} placement */
  #change(session, start, placement) {
    session.change({ start, height: usualHeight(start) });
    if (placement) this.#placements.set(keyOf(session.state), placement);
  }

  /** @param {Reading} reading */
  #columnsOf({ columns, colours }) {
    const places = matchColours(colours, this.#palette);
    return columns.map((column) => column.map((kind) => places[kind - 1] + 1));
  }
}
