// New levels: from the generator, blank, or the built-in ones.

import { randomSeed } from "../../api.js";
import { t } from "../../language.js";
import { levelState, RULES } from "../../state/game.js";
import { choice, field, stepper, toggle } from "../controls.js";
import { closeDialog } from "../dialog.js";
import { html, range } from "../dom.js";
import { openGenerator } from "../generating.js";

/** @import { Rules } from "../../api-types.js" */

/** The length of the shortest solution at each difficulty. */
const DIFFICULTIES = [2, 3, 5, 7];
const MOST_MOVES = 12;

const request = { moves: 3, unique: true };

/** @param {Rules} rules @param {(rules: Rules) => void} change */
export const rulesChoice = (rules, change) =>
  choice(/** @type {[Rules, string][]} */ (Object.entries(t.ruleNames)), rules, change);

/** @param {import("../../state/game.js").MayanState} current @param {import("../../state/workbench.js").Workbench} workbench */
export function openNewLevel(current, workbench) {
  let { rules } = current.start;
  /** @param {number} moves */
  const setMoves = (moves) => {
    request.moves = moves;
    difficulty.set(moves);
    length.set(moves, 1, MOST_MOVES);
  };
  const difficulty = choice(
    DIFFICULTIES.map((moves, index) => [moves, t.difficulties[index]]),
    request.moves,
    setMoves,
  );
  const length = stepper(t.shortestLength, setMoves);
  setMoves(request.moves);
  const unique = toggle(t.onlyOneSolution, request.unique, (unique) => (request.unique = unique));
  const generated = html("fieldset", { class: "stack" }, field(t.difficulty, difficulty), length, unique);
  const builtIn = html("p", { class: "note" }, t.packDetail);
  /** @typedef {keyof typeof t.sources} Source */
  /** @type {Source} */
  let source = "generated";
  /** @param {Source} chosen */
  const setSource = (chosen) => {
    source = chosen;
    generated.hidden = generated.disabled = source !== "generated";
    builtIn.hidden = source !== "builtIn";
  };
  setSource(source);
  const sources = choice(/** @type {[Source, string][]} */ (Object.entries(t.sources)), source, setSource);
  const fields = [
    field(
      t.rules,
      rulesChoice(rules, (chosen) => (rules = chosen)),
    ),
    field(t.startFrom, sources),
  ];
  openGenerator(t.newLevel, [...fields, generated, builtIn], workbench, async (searcher) => {
    if (source === "blank") {
      const columns = range(RULES[rules].width).map(() => []);
      return { ...levelState({ name: null, rules, moves: null, columns }), edit: true };
    }
    if (source === "builtIn") {
      closeDialog();
      return void workbench.openPack(rules);
    }
    const level = await searcher.run("mayan/generate", { ...request, rules, seed: randomSeed() });
    return level && { ...levelState(level), edit: current.edit };
  });
}
