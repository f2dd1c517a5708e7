// The cases of the last text that was opened, as a list to choose from.

import { iconButton } from "./controls.js";
import { html } from "./dom.js";
import { t } from "./language.js";

/** @import { State } from "./link.js" */

/** @param {State} state @param {number} index */
function caption(state, index) {
  if (state.game === "mayan") {
    const { name, moves } = state.start;
    return [name ?? t.levelNumber(index + 1), moves && t.moves(moves)].filter(Boolean).join(" · ");
  }
  const { rows } = state.start;
  return `${index + 1}. ${t.boardSize(rows.length, rows[0].length, rows.join("").split(".").length - 1)}`;
}

export class Shelf {
  #at = 0;

  /** @param {string} source @param {State[]} states @param {string[]} warnings @param {(state: State) => void} go */
  constructor(source, states, warnings, go) {
    this.source = source;
    this.states = states;
    this.warnings = warnings;
    this.go = go;
  }

  /** @param {number} at */
  choose(at) {
    this.#at = at;
    this.go(this.states[at]);
  }

  /** What opens the case after `state`, if that is on the shelf and is not the last. @param {State} state */
  next(state) {
    const isChosen = state.start === this.states[this.#at].start;
    return isChosen && this.#at + 1 < this.states.length ? () => this.choose(this.#at + 1) : undefined;
  }

  draw() {
    const warnings = this.warnings.length > 0 && html("pre", { class: "problem mild" }, this.warnings.join("\n"));
    if (this.states.length === 1) return warnings;
    const list = html("select", { id: "shelf", size: 8, "aria-label": this.source });
    this.states.forEach((state, index) => list.append(new Option(caption(state, index))));
    list.selectedIndex = this.#at;
    list.addEventListener("change", () => this.choose(list.selectedIndex));
    const back = iconButton("back", t.previousCase, () => this.choose(this.#at - 1));
    const forward = iconButton("forward", t.nextCase, () => this.choose(this.#at + 1));
    [back.disabled, forward.disabled] = [this.#at === 0, this.#at === this.states.length - 1];
    const place = html("span", {}, `${this.#at + 1} / ${this.states.length}`);
    const heading = html("div", { class: "shelf-heading" }, html("h2", {}, this.source), back, place, forward);
    return html("section", { class: "card shelf" }, heading, list, warnings);
  }
}
