// English for the whole page.

import { count } from "./grammar.js";

/** @import { OfNumber, OfText } from "./grammar.js" */

export const common = {
  tag: "en",
  code: "en",
  otherLanguage: "中文",
  games: { mayan: "Mayan", stake: "Stake Your Claim" },
  shortGames: { mayan: "Mayan", stake: "Stake" },
  space: " ",
  theme: "Light or dark",
  help: "How to play",
  close: "Close",
  play: "Play",
  edit: "Edit",
  board: "Board",
  empty: "empty",
  rows: "Rows",
  columns: "Columns",
  automatic: "Auto",
  eraser: "Eraser",
  create: "Start",
  /** @type {OfText} */ less: (label) => `${label}: less`,
  /** @type {OfText} */ more: (label) => `${label}: more`,
  /** @type {OfNumber} */ moves: (n) => count(n, "move"),
  /** @type {OfNumber} */ seconds: (n) => `${n} s`,

  moveList: "Moves",
  noMovesYet: "Your moves will appear here",
  toStart: "Go to the start",
  toEnd: "Go to the end",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  promote: "Make this the main line",
  remove: "Delete from this move on",
  variation: "Variation",
  /** @type {OfNumber} */ deleted: (n) => `${count(n, "move")} deleted.`,
  /** @type {(least: number, most: number) => string} */ fromTo: (least, most) => `From ${least} to ${most}`,
  notKept:
    "This browser’s storage is full or blocked, so your work is not being kept. Download your collections before you leave.",

  searching: "Searching…",
  generating: "Generating…",
  stop: "Stop",
  stopped: "Stopped",
  stoppedByYou: "The search did not finish.",
  outOfTime: "Stopped at the time limit",
  retry: "Try again",
  failed: "That did not work",
  /** @type {(seconds: number, nodes: string) => string} */ effort: (seconds, nodes) =>
    `${seconds} s · ${nodes} positions`,
  /** @type {OfNumber} */ noneWithin: (n) => `none in ${count(n, "move")}`,
  offline: "The server does not answer. Is gridsolve serve still running?",
  noEngine: "The engine needs WebAssembly with SIMD. This browser has it turned off, or this processor lacks it.",

  howToPlay: {
    mayan: [
      "Drag a block one column left or right, or tap it and then its neighbour. It swaps with a block there, or falls into the gap. Once all has landed, every line of three or more of a kind clears. Empty the board.",
      "Mayan asks for exactly the stated number of moves. Move the Box allows fewer, and lets stacked blocks swap too.",
      "Panel de Pon, also sold as Tetris Attack, allows fewer too, and a line that the swap itself makes clears before anything falls. Under any rules, an inert block moves and falls but never clears, and may be left behind.",
      "Stuck on a level of another game? Paste a screenshot of it here, or choose one under Open.",
    ],
    stake: [
      "Players 0 and 1 take turns to fill any empty cell. When the board is full, each scores their largest group, joined through sides and not corners. The largest groups are shaded.",
      "With analysis on, an empty cell shows the mover’s final lead after playing there, if both then play perfectly. A star marks the best. A dashed cell is not yet proved: “≈” marks an estimate.",
    ],
  },
  keyboard: "Keyboard",
  keys: {
    mayan: [
      ["Space", "On the board: pick up a block, which an arrow then moves"],
      ["Shift ← →", "On the board: move the block at once"],
      ["H", "Hint"],
      ["P", "Play the moves through"],
    ],
    stake: [
      ["Space", "On the board: take the cell"],
      ["A", "Analysis"],
      ["E", "Engine move"],
      [", .", "The previous or next mistake"],
      ["G", "Back to the game, from a move that was tried in its review"],
    ],
    both: [
      ["B", "Go to the board, where the arrows move the cursor; Esc leaves it"],
      ["← Z", "Undo"],
      ["→ Y", "Redo"],
      ["Home End", "Go to the start or the end"],
      ["R", "Restart, keeping the moves"],
      ["V", "The next variation of this move"],
      ["M", "Make this the main line"],
      ["Delete", "Delete from this move on"],
      ["[ ]", "The previous or next of the list"],
      ["N", "New level or game"],
      ["Ctrl V", "Paste a position or a link"],
    ],
  },
};
