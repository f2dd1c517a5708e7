// English for Stake Your Claim.

import { count } from "./grammar.js";

/** @import { OfNumber, OfText } from "./grammar.js" */

const LEVELS = [
  "plays like a beginner",
  "grows its own group and ignores yours",
  "grows its group and blocks yours, but never looks ahead",
  "looks one move ahead",
  "looks two moves ahead",
  "looks three moves ahead",
  "looks six moves ahead",
  "plays perfectly whenever it has time for a proof",
];

/** @param {string} name */
const possessive = (name) => (name === "You" ? "Your" : `${name}’s`);

export const stake = {
  stakeGoal: "Take turns to fill the board. The larger connected group wins.",
  /** @type {OfNumber} */ player: (n) => `Player ${n}`,
  you: "You",
  engine: "Engine",
  largestGroup: "largest group",
  movesNext: "to move",
  toMove: "To move",
  yourMove: "Your move",
  /** @type {OfNumber} */ playerToMove: (n) => `Player ${n} to move`,
  takeACell: "Take any empty cell.",
  thinking: "The engine is thinking…",
  guessedMove: "The engine had no time to prove its move best.",
  unprovedMove: "The engine did not prove this move best.",
  level: "Level",
  /** @type {OfNumber} */ levelMeaning: (n) => `Level ${n} of ${LEVELS.length} ${LEVELS[n - 1]}.`,
  engineMove: "Engine move",
  enginePlays: "Engine plays",
  neither: "Neither",
  thinkingTime: "Thinking time",
  analysis: "Analysis",
  analysing: "Analysing…",
  unprovenLegend: "“≈” is an estimate, not a proof.",
  /** @type {OfText} */ estimate: (margin) => `estimated ${margin}`,
  favourite: "looks best",
  best: "best",
  unproven: "unproven",
  /** @type {OfText} */ margin: (margin) => `margin ${margin}`,
  /** @type {(player: number, low: string, high: string) => string} */
  marginBetween: (player, low, high) => `Player ${player}’s margin is from ${low} to ${high}. “≈” is an estimate.`,
  /** @type {(player: number, margin: string) => string} */
  marginIs: (player, margin) => `Player ${player}’s margin is ${margin}. “≈” is an estimate.`,
  drawWithBestPlay: "Best play draws",
  /** @type {(player: number, lead: number) => string} */
  winsWithBestPlay: (player, lead) => `Best play: player ${player} wins by ${lead}`,
  /** @type {(player: number, cell: string) => string} */
  bestMove: (player, cell) => `Cells show player ${player}’s final margin. ${cell} is best.`,
  draw: "A draw",
  /** @type {OfNumber} */ youWin: (lead) => `You win by ${lead}`,
  /** @type {(name: string, lead: number) => string} */ wins: (name, lead) => `${name} wins by ${lead}`,
  /** @type {(zero: number, one: number) => string} */ finalScore: (zero, one) => `Final score: ${zero} to ${one}.`,
  /** @type {OfNumber} */ reviewing: (n) => `Reviewing move ${n}…`,
  /** @type {OfNumber} */ mistakes: (n) => (n ? `${count(n, "move")} lost points` : "No move lost points"),
  /** @type {OfNumber} */ mistakesSoFar: (n) => (n ? `${n} or more moves lost points` : "No loss found so far"),
  reviewedAll: "Every move is proved.",
  /** @type {OfNumber} */ reviewedFrom: (n) => `Proved from move ${n} on.`,
  /** @type {OfNumber} */ doubts: (n) => `${n} more look${n === 1 ? "s" : ""} doubtful.`,
  graph: "Player 0’s margin",
  proved: "proved",
  estimated: "estimated",
  /** @type {OfText} */ doubtfulMove: (name) => `${possessive(name)} doubtful move`,
  /** @type {OfNumber} */ seemsToLose: (n) => `By an estimate, it lost ${count(n, "point")}.`,
  /** @type {OfText} */ looksBetter: (cell) => `${cell} looks better.`,
  deeper: "Go further",
  /** @type {OfText} */ mistake: (name) => `${possessive(name)} mistake`,
  /** @type {OfNumber} */ lostPoints: (n) => `This move lost ${count(n, "point")}.`,
  /** @type {OfText} */ wasBest: (cell) => `${cell} was best.`,
  tryAnother: "Choose a cell to try in its place.",
  tryByMargins: "Cells show the margin of each move in its place.",
  previousMistake: "Previous mistake",
  nextMistake: "Next mistake",
  mistakeLabel: "Mistake",
  backToTheGame: "Back to the game",
  playOn: "Play on",
  enginesTurn: "The engine’s turn",
  lookingBack: "You are looking back at the game.",
  whoseTurn: "Whose turn is it?",
  fullBoard: "The board is full",
  newGame: "New game",
  startFrom: "Start from",
  startsFrom: { endgame: "Endgame", empty: "Empty board", drill: "Drill" },
  /** @type {OfNumber} */ drillNumber: (n) => `Drill, difficulty ${n}`,
  drillGoal: "One move wins. Every other draws or loses.",
  findTheWin: "Find the only winning move",
  /** @type {OfNumber} */ findTheWinDetail: (n) => `You are player ${n}.`,
  foundTheWin: "That is the move!",
  /** @type {(cell: string, lead: number) => string} */ tryWins: (cell, lead) =>
    `With best play, ${cell} wins by ${lead}.`,
  /** @type {OfText} */ tryDraws: (cell) => `${cell} only draws`,
  /** @type {(cell: string, lead: number) => string} */ tryLoses: (cell, lead) => `${cell} loses by ${lead}`,
  /** @type {OfText} */ refutation: (cell) => `The reply is ${cell}. Step forward to see the rest.`,
  showAnswer: "Best move",
  nextDrill: "Next drill",
  /** @type {(cells: number, most: number) => string} */
  tooManyCells: (cells, most) => `That is ${cells} cells, and a board has at most ${most}.`,
  emptyCells: "Empty cells",
  /** @type {(rows: number, cols: number, empty: number) => string} */
  boardSize: (rows, cols, empty) => `${rows} × ${cols}, ${empty} empty`,
};
