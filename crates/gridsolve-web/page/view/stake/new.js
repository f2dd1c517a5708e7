// New games: from an empty board, from a generated endgame, or as a drill.

import { randomSeed } from "../../api.js";
import { t } from "../../language.js";
import { positionState, STAKE } from "../../state/game.js";
import { newDrill } from "../../state/stake/drill.js";
import { choice, field, stepper } from "../controls.js";
import { html, piece, range, write } from "../dom.js";
import { openGenerator } from "../generating.js";

/** @typedef {keyof typeof t.startsFrom} Kind */

const request = { kind: /** @type {Kind} */ ("endgame"), rows: 6, cols: 6, empty: 12, difficulty: 1 };
const cells = () => request.rows * request.cols;

/** A player, or `nobody`. @param {string} nobody @param {number | null} player @param {(player: number | null) => void} change */
export function playerChoice(nobody, player, change) {
  /** @type {[number | null, string, Node?][]} */
  const players = [0, 1].map((each) => [each, t.player(each), piece(`stone-${each}`)]);
  return choice([[null, nobody], ...players], player, change);
}

/** A number from 1 to `most`. @param {string} label @param {number} most @param {number} value @param {(value: number) => void} change */
function scale(label, most, value, change) {
  const steps = choice(
    range(most).map((index) => [index + 1, String(index + 1)]),
    value,
    change,
  );
  steps.classList.add("scale");
  return field(label, steps);
}

/** The engine's level, with what it means. @param {number} level @param {(level: number) => void} change */
export function levelChoice(level, change) {
  const meaning = html("p", { class: "note" }, t.levelMeaning(level));
  const levels = scale(t.level, STAKE.levels, level, (chosen) => {
    write(meaning, t.levelMeaning(chosen));
    change(chosen);
  });
  return html("div", {}, levels, meaning);
}

/** @param {import("../../state/searcher.js").Searcher} searcher */
async function position(searcher) {
  const { kind, rows, cols } = request;
  if (cells() > STAKE.cells) return undefined;
  if (kind === "empty") return { rows: Array(rows).fill(".".repeat(cols)), to_move: null };
  return searcher.run("stake/generate", { rows, cols, empty: Math.min(request.empty, cells()), seed: randomSeed() });
}

/** @param {import("../../state/game.js").StakeState} current @param {import("../../state/workbench.js").Workbench} workbench */
export function openNewGame(current, workbench) {
  let { engine, level } = current;
  const problem = html("p", { class: "problem", role: "alert" });
  /** @param {Partial<typeof request>} change */
  const update = (change) => {
    Object.assign(request, change);
    rows.set(request.rows, 1, STAKE.cells);
    cols.set(request.cols, 1, STAKE.cells);
    empty.set(Math.min(request.empty, cells()), 1, cells());
    empty.hidden = empty.input.disabled = request.kind !== "endgame";
    game.hidden = game.disabled = request.kind === "drill";
    drill.hidden = request.kind !== "drill";
    write(problem, cells() > STAKE.cells ? t.tooManyCells(cells(), STAKE.cells) : "");
  };
  const rows = stepper(t.rows, (value) => update({ rows: value }));
  const cols = stepper(t.columns, (value) => update({ cols: value }));
  const empty = stepper(t.emptyCells, (value) => update({ empty: value }));
  const kinds = /** @type {[Kind, string][]} */ (Object.entries(t.startsFrom));
  const start = choice(kinds, request.kind, (kind) => update({ kind }));
  const side = playerChoice(t.neither, engine, (chosen) => (engine = chosen));
  const strength = levelChoice(level, (chosen) => (level = chosen));
  const game = html("fieldset", { class: "stack" }, rows, cols, empty, field(t.enginePlays, side), strength, problem);
  const difficulty = scale(
    t.difficulty,
    STAKE.difficulties,
    request.difficulty,
    (value) => (request.difficulty = value),
  );
  const drill = html("div", { class: "stack" }, difficulty, html("p", { class: "note" }, t.drillGoal));
  update({});
  openGenerator(t.newGame, [field(t.startFrom, start), game, drill], workbench, async (searcher) => {
    if (request.kind === "drill") return newDrill(searcher, request.difficulty, { engine, level });
    const start = await position(searcher);
    return start && { ...positionState(start, engine), level, analysis: current.analysis, edit: current.edit };
  });
}
