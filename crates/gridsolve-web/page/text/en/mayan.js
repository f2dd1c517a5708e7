// English for playing Mayan.

import { count } from "./grammar.js";

/** @import { OfNumber, OfText } from "./grammar.js" */

const SHAPES = "circle triangle star diamond square plus heart moon hexagon ring cross drop bolt bars hourglass";

export const mayan = {
  ruleNames: { mayan: "Mayan", "move-the-box": "Move the Box", "panel-de-pon": "Panel de Pon" },
  alsoPlay: "Also:",
  alsoSoldAs: "Tetris Attack",
  directions: { right: "right", left: "left", up: "up" },
  /** @type {OfNumber} */ colour: (n) => `colour ${n}, ${SHAPES.split(" ")[n - 1]}`,
  inert: "inert block",
  /** @type {OfNumber} */ shape: (n) => SHAPES.split(" ")[n - 1],
  /** @type {OfNumber} */ levelNumber: (n) => `Level ${n}`,
  goalFree: "Clear the board in as few moves as you can.",
  /** @type {OfNumber} */ goalExactly: (n) => `Clear the board in exactly ${count(n, "move")}.`,
  /** @type {OfNumber} */ goalAtMost: (n) => `Clear the board in at most ${count(n, "move")}.`,
  /** @type {OfNumber} */ movesLeft: (n) => `${count(n, "move")} left`,
  /** @type {OfNumber} */ movesPlayed: (n) => `${count(n, "move")} played`,
  solvable: "Solvable",
  dragABlock: "Drag a block. Three in a line clear.",
  keepGoing: "You are still on track.",
  mayHaveWasted: "Whether your moves so far were the fewest is not proved.",
  movesHidden: "Your earlier moves are hidden, since they hold a solution.",
  showMoves: "Show them",
  solved: "Solved!",
  /** @type {OfNumber} */ solvedIn: (n) => `Cleared in ${count(n, "move")}.`,
  wasShortest: "There is no shorter way.",
  /** @type {OfNumber} */ shortestWas: (n) => `The shortest solution has ${n}.`,
  missedShortest: "Solvable, the long way",
  /** @type {OfNumber} */ missedShortestDetail: (n) => `Move ${n} missed the shortest solution.`,
  /** @type {(total: number, known: number) => string} */
  longerThanKnown: (total, known) => `This way takes ${total} moves in all, and a solution of ${known} is known.`,
  /** @type {OfNumber} */ detour: (n) => `This move makes the solution ${count(n, "move")} longer.`,
  goBack: "Go back",
  nothingToPlay: "There is nothing to play yet. Paint some blocks first.",
  nextLevel: "Next level",
  lost: "No longer solvable",
  unsolvable: "Unsolvable",
  losingMove: "loses",
  impossible: "No number of moves clears this board.",
  reasons: {
    /** @type {(shape: string, n: number) => string} */
    tooFew: (shape, n) => `Only ${count(n, `${shape} block`)} ${n === 1 ? "is" : "are"} left, and a run takes three.`,
    noRun: "No run can ever form on this board.",
    /** @type {OfText} */ rows: (n) => `None of the ${n} ways to share the blocks among the rows clears them.`,
    /** @type {OfText} */ listed: (n) => `All ${n} positions within reach were listed, and none is clear.`,
  },
  /** @type {(least: number, found: number) => string} */
  between: (least, found) => `It takes at least ${count(least, "move")}, and a solution of ${found} is known.`,
  /** @type {OfNumber} */ foundOne: (n) => `A solution of ${count(n, "move")} is known.`,
  mayBeLonger: "This way may not be the shortest.",
  /** @type {OfNumber} */ noneInMovesLeft: (n) => `It cannot be solved with ${count(n, "move")}.`,
  /** @type {OfNumber} */ notProved: (n) => `Proved only that there is no solution in ${count(n, "move")} or fewer.`,
  clearedEarly: "Cleared too soon",
  clearedEarlyDetail: "Mayan asks you to use every move.",
  outOfMoves: "Out of moves",
  outOfMovesDetail: "Some blocks are left.",
  hint: "Hint",
  hints: ["Hint", "Show the move", "Show the solution"],
  /** @type {OfText} */ hintBlock: (cell) => `Move the block at ${cell}.`,
  /** @type {(cell: string, way: string) => string} */ hintMove: (cell, way) => `Move the block at ${cell} ${way}.`,
  solution: "Solution",
  /** @type {OfNumber} */ solutionDetail: (n) => `${count(n, "move")} to go. Step forward, or play it through.`,
  autoplay: "Play the moves through",
};
