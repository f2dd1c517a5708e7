// The address's fragment, which holds a position and its moves. docs/api.md fixes the format.

import { t } from "./language.js";

/**
 * @import { Cell, Level, Move, Position } from "./api.js"
 * @typedef {{game: "mayan", start: Level, height: number, played: Move[], at: number, edit: boolean}} MayanState
 * @typedef {{game: "stake", start: Position, played: Cell[], at: number, edit: boolean, engine: number | null,
 *   analysis: boolean}} StakeState
 * @typedef {MayanState | StakeState} State
 */

export const MAYAN = { columns: 8, rows: 16, colours: 15, moves: 60, widths: { mayan: 5, "move-the-box": 7 } };
export const STAKE_CELLS = 128;

const USUAL_HEIGHT = 7;
const BLOCKS = "-abcdefghijklmno";
const DIRECTIONS = /** @type {const} */ ({ r: "right", l: "left", u: "up" });

/** @param {number[][]} columns */
export const tallest = (columns) => Math.max(...columns.map((column) => column.findLastIndex(Boolean) + 1));

/** @param {Level} level */
export const usualHeight = (level) => Math.max(USUAL_HEIGHT, tallest(level.columns));

class Fields extends URLSearchParams {
  /** @param {string} name */
  fault(name) {
    return new Error(t.badField(name));
  }

  /** @param {string} name @param {number} least @param {number} most */
  number(name, least, most) {
    const text = this.get(name);
    if (text === null) return null;
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) throw this.fault(name);
    return Number(text);
  }

  /** @param {string} name @param {string} separator @param {RegExp} pattern */
  list(name, separator, pattern) {
    return (this.get(name) || undefined)?.split(separator).map((item) => {
      const parts = pattern.exec(item);
      if (!parts) throw this.fault(name);
      return parts;
    });
  }

  /** @param {RegExp} pattern */
  board(pattern) {
    const rows = this.list("board", "/", pattern)?.map(([row]) => row);
    if (!rows || rows.some((row) => row.length !== rows[0].length)) throw this.fault("board");
    return rows;
  }

  /** @template M @param {M[]} played */
  progress(played) {
    return { played, at: this.number("at", 0, played.length) ?? played.length, edit: this.number("edit", 0, 1) === 1 };
  }
}

/** @param {Fields} fields @returns {MayanState} */
function parseMayan(fields) {
  const rules = fields.get("rules") ?? "mayan";
  if (rules !== "mayan" && rules !== "move-the-box") throw fields.fault("rules");
  const rows = fields.board(/^[-a-o]+$/).reverse();
  const width = rows[0].length;
  if (rows.length > MAYAN.rows || width > MAYAN.columns || width < MAYAN.widths[rules]) throw fields.fault("board");
  const columns = [...rows[0]].map((_, x) => rows.map((row) => BLOCKS.indexOf(row[x])));
  /** @type {Level} */
  const start = { name: fields.get("name"), rules, moves: fields.number("moves", 1, MAYAN.moves), columns };
  const height = fields.number("rows", Math.max(1, tallest(columns)), MAYAN.rows) ?? usualHeight(start);
  const played = fields.list("played", ",", /^(\d{1,3})\.(\d{1,3})([rlu])$/)?.map(([, x, y, letter]) => {
    return { x: Number(x), y: Number(y), direction: DIRECTIONS[/** @type {"r" | "l" | "u"} */ (letter)] };
  });
  return { game: "mayan", start, height, ...fields.progress(played ?? []) };
}

/** @param {Fields} fields @returns {StakeState} */
function parseStake(fields) {
  const rows = fields.board(/^[-01]+$/).map((row) => row.replaceAll("-", "."));
  if (rows.join("").length > STAKE_CELLS) throw fields.fault("board");
  const played = fields.list("played", ",", /^(\d{1,3})\.(\d{1,3})$/)?.map(([, row, col]) => {
    return /** @type {Cell} */ ([Number(row), Number(col)]);
  });
  const start = { rows, to_move: fields.number("turn", 0, 1) };
  const [engine, analysis] = [fields.number("engine", 0, 1), fields.number("analysis", 0, 1) === 1];
  return { game: "stake", start, engine, analysis, ...fields.progress(played ?? []) };
}

/** The state in a fragment, or only the game's name if it holds no position. @param {string} fragment */
export function parseLink(fragment) {
  const parts = /^#v1\/(mayan|stake)(?:\?(.*))?$/s.exec(fragment || "#v1/mayan");
  if (!parts) throw new Error(t.badVersion);
  if (parts[1] === "mayan") return parts[2] ? parseMayan(new Fields(parts[2])) : "mayan";
  return parts[2] ? parseStake(new Fields(parts[2])) : "stake";
}

/** @param {MayanState} state */
function mayanFields({ start, height, played }) {
  const rows = Array.from({ length: Math.max(1, tallest(start.columns)) }, (_, y) => {
    return start.columns.map((column) => BLOCKS[column[y] ?? 0]).join("");
  });
  return {
    board: rows.reverse().join("/"),
    rules: start.rules === "mayan" ? null : start.rules,
    moves: start.moves,
    rows: height === usualHeight(start) ? null : height,
    name: start.name || null,
    played: played.map(({ x, y, direction }) => `${x}.${y}${direction[0]}`).join() || null,
  };
}

/** @param {StakeState} state */
function stakeFields({ start, engine, analysis, played }) {
  return {
    board: start.rows.join("/").replaceAll(".", "-"),
    turn: start.to_move,
    engine,
    analysis: analysis ? 1 : null,
    played: played.map((cell) => cell.join(".")).join() || null,
  };
}

/** @param {State} state */
export function formatLink(state) {
  const own = state.game === "mayan" ? mayanFields(state) : stakeFields(state);
  const all = { ...own, at: state.at < state.played.length ? state.at : null, edit: state.edit ? 1 : null };
  const pairs = Object.entries(all).flatMap(([name, value]) => (value === null ? [] : [[name, String(value)]]));
  return `#v1/${state.game}?${new URLSearchParams(pairs)}`.replaceAll("%2F", "/").replaceAll("%2C", ",");
}
