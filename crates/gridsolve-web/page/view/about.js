// The card beside the board: the title and the goal, Play or Edit, and the ways in and out.

import { t } from "../language.js";
import { openCollections } from "./collections.js";
import { button, choice } from "./controls.js";
import { html, refill, write } from "./dom.js";
import { openNewLevel } from "./mayan/new.js";
import { openImport } from "./open.js";
import { openShare } from "./share.js";
import { openNewGame } from "./stake/new.js";

/** @import { Rules } from "../api-types.js" */
/** @import { Workbench } from "../state/workbench.js" */

/** @param {Workbench} workbench */
export function offerNew(workbench) {
  const { state } = workbench;
  if (state?.game === "mayan") openNewLevel(state, workbench);
  if (state?.game === "stake") openNewGame(state, workbench);
}

/** @param {import("../state/game.js").State} state @param {import("../state/list.js").List | undefined} list */
function describe(state, list) {
  if (state.game === "stake" && state.drill) return { title: t.drillNumber(state.drill), goal: t.drillGoal };
  if (state.game === "stake") return { title: t.games.stake, goal: t.stakeGoal };
  const { rules, moves } = state.start;
  const name = state.start.name || (list?.isOn && t.levelNumber(list.at + 1));
  const goal = moves === null ? t.goalFree : rules === "mayan" ? t.goalExactly(moves) : t.goalAtMost(moves);
  return name ? { title: name, goal: `${t.ruleNames[rules]} · ${goal}` } : { title: t.ruleNames[rules], goal };
}

/** Ways to the built-in levels of the other rule sets. @param {Rules} current @param {Workbench} workbench */
function otherGames(current, workbench) {
  const names = /** @type {[Rules, string][]} */ (Object.entries({ ...t.ruleNames, "panel-de-pon": t.alsoSoldAs }));
  const others = names.filter(([rules]) => rules !== current);
  return [t.alsoPlay, ...others.map(([rules, name]) => button(null, name, () => workbench.openPack(rules), "link"))];
}

export class About {
  #title = html("h1");
  #goal = html("p");
  #others = html("p", { class: "others" });
  #warnings = html("pre", { class: "problem mild" });
  #new = html("span");
  #mine = html("span");
  #workbench;
  #modes;

  /** @param {Workbench} workbench */
  constructor(workbench) {
    this.#workbench = workbench;
    this.#modes = choice(
      [
        [false, t.play],
        [true, t.edit],
      ],
      false,
      (edit) => workbench.setEditing(edit),
    );
    const create = button("add", "", () => offerNew(workbench));
    create.append(this.#new);
    const mine = button("levels", "", () => openCollections(workbench));
    mine.append(this.#mine);
    const tools = html(
      "div",
      { class: "tools" },
      create,
      mine,
      button("open", t.open, () => openImport(workbench)),
      button("share", t.share, () => workbench.state && openShare(workbench.state)),
    );
    const summary = html("div", { class: "summary" }, this.#title, this.#goal);
    this.element = html("section", { class: "card about" }, summary, this.#others, this.#modes, tools, this.#warnings);
  }

  /** @param {import("../state/game.js").State} state */
  draw(state) {
    const { list, warnings } = this.#workbench;
    const { title, goal } = describe(state, list);
    write(this.#title, (this.#title.title = title));
    write(this.#goal, goal);
    const rules = state.game === "mayan" && !state.edit ? state.start.rules : null;
    refill(this.#others, rules, () => (rules ? otherGames(rules, this.#workbench) : []));
    write(this.#new, state.game === "mayan" ? t.newLevel : t.newGame);
    write(this.#mine, t.myLevels[state.game]);
    write(this.#warnings, warnings.join("\n"));
    this.#modes.set(state.edit);
    if (document.title !== `${title} · gridsolve`) document.title = `${title} · gridsolve`;
  }
}
