// Sorting a list from easy to hard.

import { t } from "../language.js";
import { countCells } from "./game.js";
import { stateOf } from "./link.js";
import { reasonToEdit } from "./modes.js";
import { Positions } from "./positions.js";
import { report, sentences } from "./report.js";
import { Searcher } from "./searcher.js";

/** A level that takes longer to rate is among the hardest anyway. */
const SECONDS_EACH = 5;

export class Sorting {
  /** The difficulty of each key that has been tried, or null if it has none. It outlasts a Stop. @type {Map<string, number | null>} */
  #difficulties = new Map();
  #isCancelled = false;
  #searcher;
  #workbench;
  #list;
  #done;

  /**
   * @param {import("./workbench.js").Workbench} workbench @param {import("./list.js").List} list
   * @param {() => void} changed @param {() => void} done
   */
  constructor(workbench, list, changed, done) {
    this.#workbench = workbench;
    this.#list = list;
    this.#done = done;
    this.#searcher = new Searcher(changed);
  }

  cancel() {
    this.#isCancelled = true;
    this.#searcher.cancel();
  }

  /** Nothing, if the search was stopped or failed. Stake has no rating, so its empty cells stand for one. @param {string} key */
  async #rate(key) {
    const state = stateOf(key);
    if (state.game === "stake") return countCells(state.start, ".");
    if (await reasonToEdit(state, new Positions()).catch((error) => error)) return null;
    if (this.#isCancelled) return undefined;
    const question = { start: { ...state.start, moves: null }, seconds: SECONDS_EACH };
    return (await this.#searcher.run("mayan/analyze", question))?.difficulty;
  }

  async run() {
    const { items } = this.#list;
    for (const { key } of items) {
      const difficulty = this.#difficulties.has(key) ? this.#difficulties.get(key) : await this.#rate(key);
      if (difficulty === undefined || this.#isCancelled) return;
      this.#difficulties.set(key, difficulty);
    }
    const rated = items.flatMap(({ id, key }) => {
      const difficulty = this.#difficulties.get(key);
      return typeof difficulty === "number" ? [{ id, difficulty }] : [];
    });
    rated.sort((one, other) => one.difficulty - other.difficulty);
    const restore = this.#list.arrange(rated.map(({ id }) => id));
    const undo = () => {
      restore();
      this.#workbench.changed();
    };
    const unrated = items.length - rated.length;
    this.#done();
    this.#workbench.changed();
    this.#workbench.say(sentences(t.sorted, unrated && t.unrated(unrated)), { label: t.undo, run: undo });
  }

  get report() {
    const label = t.rating(this.#difficulties.size, this.#list.items.length);
    return this.#searcher.report(label, () => this.run()) ?? report("busy", label);
  }
}
