// The server's JSON API, as docs/api.md describes it.

/**
 * @typedef {"mayan" | "move-the-box"} Rules
 * @typedef {{name: string | null, rules: Rules, moves: number | null, columns: number[][]}} Level
 * @typedef {{x: number, y: number, direction: "right" | "left" | "up"}} Move
 * @typedef {[number, number]} Cell
 * @typedef {{columns: number[][]} & (
 *   {event: "drag", from: Cell, to: Cell} | {event: "clear", cells: Cell[]} |
 *   {event: "fall", falls: {x: number, from: number, to: number}[]})} Step
 * @typedef {{status: "playing" | "solved" | "cleared-early" | "out-of-moves", columns: number[][],
 *   moves_left: number | null, legal: Move[], steps: Step[]}} MayanView
 * @typedef {{status: "solved", moves: Move[]} | {status: "unsolvable", impossible: boolean} |
 *   {status: "stopped", none_within: number}} MayanOutcome
 * @typedef {{rows: string[], to_move: number | null}} Position
 * @typedef {{rows: string[], to_move: number, status: "playing" | "finished", scores: [number, number],
 *   groups: Cell[][]}} StakeView
 * @typedef {{status: "solved", move: Cell, margin: number} |
 *   {status: "stopped", move: Cell, at_least: number, at_most: number}} StakeOutcome
 * @typedef {{move: Cell, margin: number} | {move: Cell, at_least: number, at_most: number}} MoveValue
 * @typedef {{nodes: number, seconds: number, none_within: number | null, margins: Cell | null}} Progress
 * @typedef {{progress?: Progress, value?: MoveValue}} News
 * @typedef {{picture: string, judge: string | null, svg: string, needs_to_move?: boolean}} Drawing
 * @typedef {{start: Level, played?: Move[], settle?: boolean}} MayanGame
 * @typedef {{start: Position, played?: Cell[], seconds?: number}} StakeGame
 *
 * @typedef {{
 *   "mayan/play": [MayanGame, MayanView],
 *   "mayan/show": [object, Drawing],
 *   "mayan/solve": [MayanGame, MayanOutcome],
 *   "mayan/analyze": [MayanGame, {shortest: MayanOutcome, solutions: string | null, solvable: boolean | null}],
 *   "mayan/generate": [{rules?: Rules, moves: number, blocks?: number, unique: boolean, seed: number}, Level],
 *   "stake/play": [StakeGame, StakeView],
 *   "stake/show": [object, Drawing],
 *   "stake/solve": [StakeGame, StakeOutcome],
 *   "stake/analyze": [StakeGame, {best: StakeOutcome, moves: MoveValue[], line: Cell[] | null}],
 *   "stake/generate": [{rows: number, cols: number, empty: number, seed: number}, Position],
 * }} Routes The request and the reply of each route.
 */

const LARGEST_BODY = 1 << 20;

export class Refusal extends Error {
  /** @param {{code: string, message: string, cells?: Cell[]}} error */
  constructor({ code, message, cells = [] }) {
    super(message);
    this.code = code;
    this.cells = cells;
  }
}

const offline = () => new Refusal({ code: "offline", message: "the server does not answer" });

/** @param {string} route @param {BodyInit} body @param {AbortSignal} [signal] */
async function send(route, body, signal) {
  const response = await fetch(`/api/v1/${route}`, { method: "POST", body, signal }).catch(() => {
    throw offline();
  });
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

/**
 * @template {keyof Routes} R
 * @param {R} route @param {Routes[R][0]} request @returns {Promise<Routes[R][1]>}
 */
export async function ask(route, request) {
  return (await send(route, JSON.stringify(request))).json();
}

/**
 * @param {string} game @param {Blob} text @param {Record<string, string>} options
 * @returns {Promise<{cases: (Level & Position)[], warnings: string[]}>}
 */
export async function read(game, text, options) {
  // One byte too many gets the refusal. With much more, the browser may see only a closed connection.
  return (await send(`${game}/read?${new URLSearchParams(options)}`, text.slice(0, LARGEST_BODY + 1))).json();
}

/**
 * Runs a search. Aborting `signal` closes the connection, and that is what cancels it.
 * @template {keyof Routes} R
 * @param {R} route @param {Routes[R][0]} request @param {AbortSignal} [signal] @param {(news: News) => void} [hear]
 * @returns {Promise<Routes[R][1]>}
 */
export async function search(route, request, signal, hear) {
  const response = await send(route, JSON.stringify(request), signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk || chunk.done || signal?.aborted) throw offline();
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.error) throw new Refusal(line.error);
      if (line.result) return line.result;
      hear?.(line);
    }
  }
}

export const randomSeed = () => Math.floor(Math.random() * 1e9);
