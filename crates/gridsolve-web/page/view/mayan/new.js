// New levels from the generator, or the built-in ones.

import { randomSeed } from "../../api.js";
import { t } from "../../language.js";
import { levelState } from "../../state/game.js";
import { choice, field, stepper, toggle } from "../controls.js";
import { closeDialog } from "../dialog.js";
import { html } from "../dom.js";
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
  /** @param {boolean} isPack */
  const setSource = (isPack) => {
    generated.hidden = generated.disabled = isPack;
    builtIn.hidden = !isPack;
  };
  setSource(false);
  const source = choice(
    [
      [false, t.generated],
      [true, t.builtIn],
    ],
    false,
    setSource,
  );
  const fields = [
    field(
      t.rules,
      rulesChoice(rules, (chosen) => (rules = chosen)),
    ),
    field(t.startFrom, source),
  ];
  openGenerator(t.newLevel, [...fields, generated, builtIn], workbench, async (searcher) => {
    if (generated.hidden) {
      closeDialog();
      return void workbench.openPack(rules);
    }
    const level = await searcher.run("mayan/generate", { ...request, rules, seed: randomSeed() });
    return level && { ...levelState(level), edit: current.edit };
  });
}
