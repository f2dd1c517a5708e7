// The address's fragment, which holds a position and its tree of moves. docs/api.md fixes the format.

import { t, WordedError } from "../language.js";
import { INERT, levelState, MAYAN, positionState, RULES, STAKE, startOf, tallest, usualHeight } from "./game.js";

/**
 * @import { Cell, Move, Rules } from "../api-types.js"
 * @import { MayanState, StakeState, State } from "./game.js"
 * @import { Tree } from "./tree.js"
 */
/**
 * @template M
 * @typedef {{pattern: RegExp, read: (parts: string[]) => M, write: (move: M) => string}} Notation
 */

/** The symbol of each block. @type {Record<number, string>} */
const BLOCKS = { ...[..."-abcdefghijklmno"], [INERT]: "*" };
const SYMBOLS = Object.fromEntries(Object.entries(BLOCKS).map(([block, symbol]) => [symbol, Number(block)]));
/** @type {Record<string, Move["direction"]>} */
const DIRECTIONS = { r: "right", l: "left", u: "up" };

/** @type {Notation<Move>} */
const DRAGS = {
  pattern: /^(\d{1,3})\.(\d{1,3})([rlu])$/,
  read: ([, x, y, letter]) => ({ x: Number(x), y: Number(y), direction: DIRECTIONS[letter] }),
  write: ({ x, y, direction }) => `${x}.${y}${direction[0]}`,
};

/** @type {Notation<Cell>} */
const CELLS = {
  pattern: /^(\d{1,3})\.(\d{1,3})$/,
  read: ([, row, col]) => [Number(row), Number(col)],
  write: (cell) => cell.join("."),
};

/** @param {string} name */
const fault = (name) => new WordedError(() => t.badField(name));

/** @param {string} name @param {string | null} text @param {string} separator @param {RegExp} pattern */
function items(name, text, separator, pattern) {
  return (text ? text.split(separator) : []).map((item) => {
    const parts = pattern.exec(item);
    if (!parts) throw fault(name);
    return parts;
  });
}

class Fields extends URLSearchParams {
  /** @param {string} name @param {number} least @param {number} most */
  number(name, least, most) {
    const text = this.get(name);
    if (text === null) return null;
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) throw fault(name);
    return Number(text);
  }

  /** @param {string} name */
  flag(name) {
    return this.number(name, 0, 1) === 1;
  }

  /** @param {RegExp} pattern */
  board(pattern) {
    const rows = items("board", this.get("board"), "/", pattern).map(([row]) => row);
    if (rows.length === 0 || rows.some((row) => row.length !== rows[0].length)) throw fault("board");
    return rows;
  }

  /** @template M @template {{twin?: M}} N @param {Tree<M, N>} tree @param {Notation<M>} notation */
  grow(tree, { pattern, read }) {
    const ends = [tree.extend(tree.root, items("played", this.get("played"), ",", pattern).map(read))];
    for (const line of this.getAll("line")) {
      const [, shared = "0", moves] = /^(?:(\d+):)?(.*)$/s.exec(line) ?? [];
      const fork = ends[ends.length - 1].path[Number(shared)];
      if (!fork) throw fault("line");
      ends.push(tree.extend(fork, items("line", moves, ",", pattern).map(read)));
    }
    const end = ends[this.number("on", 0, ends.length - 1) ?? 0];
    tree.go(end.path[this.number("at", 0, end.depth) ?? end.depth], end);
  }
}

/** @param {Fields} fields @returns {MayanState} */
function parseMayan(fields) {
  const rules = /** @type {Rules} */ (fields.get("rules") ?? "mayan");
  if (!Object.hasOwn(RULES, rules)) throw fault("rules");
  const rows = fields.board(/^[-a-o*]+$/).reverse();
  const width = rows[0].length;
  if (rows.length > MAYAN.rows || width > MAYAN.columns || width < RULES[rules].width) throw fault("board");
  const columns = [...rows[0]].map((_, x) => rows.map((row) => SYMBOLS[row[x]]));
  const start = { name: fields.get("name"), rules, moves: fields.number("moves", 1, MAYAN.moves), columns };
  const state = levelState(start, fields.number("rows", Math.max(1, tallest(columns)), MAYAN.rows) ?? undefined);
  fields.grow(state.tree, DRAGS);
  return { ...state, edit: fields.flag("edit") };
}

/** @param {Fields} fields @returns {StakeState} */
function parseStake(fields) {
  const rows = fields.board(/^[-01]+$/).map((row) => row.replaceAll("-", "."));
  if (rows.join("").length > STAKE.cells) throw fault("board");
  const state = positionState({ rows, to_move: fields.number("turn", 0, 1) }, fields.number("engine", 0, 1));
  fields.grow(state.tree, CELLS);
  const { plies } = state.tree;
  for (const [index] of items("guessed", fields.get("guessed"), ",", /^[1-9]\d*$/)) {
    if (Number(index) >= plies.length) throw fault("guessed");
    plies[Number(index)].notes.isGuess = true;
  }
  const level = fields.number("level", 1, STAKE.levels);
  const drill = fields.number("drill", 1, STAKE.difficulties);
  return { ...state, edit: fields.flag("edit"), analysis: fields.flag("analysis"), level: level ?? state.level, drill };
}

/** The state in a fragment, or only the game's name if it holds no position. @param {string} fragment */
export function parseLink(fragment) {
  const parts = /^#v1\/(mayan|stake)(?:\?(.*))?$/s.exec(fragment);
  if (!parts) throw new WordedError(() => t.badVersion);
  if (parts[1] === "mayan") return parts[2] ? parseMayan(new Fields(parts[2])) : "mayan";
  return parts[2] ? parseStake(new Fields(parts[2])) : "stake";
}

/** The state in a link that `formatLink` made. @param {string} link */
export function stateOf(link) {
  const state = parseLink(link);
  if (typeof state === "string") throw fault("board");
  return state;
}

/** @template M @template {{twin?: M}} N @param {Tree<M, N>} tree @param {Notation<M>} notation */
function treeFields({ leaves, tip, ply }, { write }) {
  const [played, ...line] = leaves.map(({ path, played }, index) => {
    const before = leaves[index - 1]?.path ?? path.slice(0, 1);
    const shared = path.findLastIndex((each, depth) => each === before[depth]);
    return (shared > 0 ? `${shared}:` : "") + played.slice(shared).map(write).join();
  });
  return { played: played || null, line, on: leaves.indexOf(tip) || null, at: ply === tip ? null : ply.depth };
}

/** @param {MayanState} state */
function mayanFields({ start, height, tree }) {
  const rows = Array.from({ length: Math.max(1, tallest(start.columns)) }, (_, y) => {
    return start.columns.map((column) => BLOCKS[column[y] ?? 0]).join("");
  });
  return {
    board: rows.reverse().join("/"),
    rules: start.rules === "mayan" ? null : start.rules,
    moves: start.moves,
    rows: height === usualHeight(start) ? null : height,
    name: start.name || null,
    ...treeFields(tree, DRAGS),
  };
}

/** @param {StakeState} state */
function stakeFields({ start, engine, level, analysis, drill, tree }) {
  return {
    board: start.rows.join("/").replaceAll(".", "-"),
    turn: start.to_move,
    engine,
    level: level === STAKE.levels ? null : level,
    analysis: analysis ? 1 : null,
    drill,
    ...treeFields(tree, CELLS),
    guessed: tree.plies.flatMap((ply, index) => (ply.notes.isGuess ? [index] : [])).join() || null,
  };
}

/** @param {State} state */
export function formatLink(state) {
  const all = { ...(state.game === "mayan" ? mayanFields(state) : stakeFields(state)), edit: state.edit ? 1 : null };
  const pairs = Object.entries(all).flatMap(([name, values]) => {
    return [values ?? []].flat().map((value) => [name, String(value)]);
  });
  return `#v1/${state.game}?${new URLSearchParams(pairs)}`.replace(/%2F|%2C|%3A/g, decodeURIComponent);
}

/** What tells one level or position from another: the link to its start. @param {State} state */
export const keyOf = (state) => formatLink(startOf(state));
