// New levels from the generator.

import { randomSeed, search } from "../api.js";
import { button, choice, field, stepper, toggle } from "../controls.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { t } from "../language.js";
import { usualHeight } from "../link.js";
import { Status } from "../status.js";

/** @import { Level, Rules } from "../api.js" */
/** @import { MayanState } from "../link.js" */

/** The length of the shortest solution at each difficulty. */
const DIFFICULTIES = [2, 3, 5, 7];
const MOST_MOVES = 12;

const order = { moves: 3, unique: true };

/** @param {Level} start @returns {MayanState} */
export function levelState(start) {
  return { game: "mayan", start, height: usualHeight(start), played: [], at: 0, edit: false };
}

export async function firstLevel() {
  return levelState(await search("mayan/generate", { moves: 3, blocks: 15, unique: true, seed: 2 }));
}

/** @param {MayanState} current @param {(state: MayanState) => void} go */
export function openNewLevel(current, go) {
  let { rules } = current.start;
  const status = new Status();
  /** @param {number} moves */
  const setMoves = (moves) => {
    order.moves = moves;
    difficulty.set(moves);
    length.set(moves, 1, MOST_MOVES);
  };
  const difficulty = choice(
    DIFFICULTIES.map((moves, index) => [moves, t.difficulties[index]]),
    order.moves,
    setMoves,
  );
  const length = stepper(t.shortestLength, setMoves);
  const create = async () => {
    const level = await status.search(
      "mayan/generate",
      { ...order, rules, seed: randomSeed() },
      { label: t.generating, retry: create },
    );
    if (!level) return;
    dialog.close();
    go({ ...levelState(level), edit: current.edit });
  };
  const start = button(null, t.create, create, "primary");
  start.autofocus = true;
  setMoves(order.moves);
  const dialog = openDialog(
    t.newLevel,
    field(
      t.rules,
      choice(/** @type {[Rules, string][]} */ (Object.entries(t.ruleNames)), rules, (chosen) => (rules = chosen)),
    ),
    field(t.difficulty, difficulty),
    length,
    toggle(t.onlyOneSolution, order.unique, (unique) => (order.unique = unique)),
    status.element,
    html("div", { class: "actions" }, start),
  );
  dialog.addEventListener("close", () => status.cancel());
}
