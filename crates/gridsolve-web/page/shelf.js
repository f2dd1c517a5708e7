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
  return `#${index + 1} · ${t.boardSize(rows.length, rows[0].length, rows.join("").split(".").length - 1)}`;
}

export class Shelf {
  #at = 0;
  /** The list is kept from one case to the next, and so are its scrolling and focus. */
  #view;

  /** @param {string} source @param {State[]} states @param {string[]} warnings @param {(state: State) => void} go */
  constructor(source, states, warnings, go) {
    this.source = source;
    this.states = states;
    this.warnings = warnings;
    this.go = go;
    this.#view = this.#build();
  }

  /** @param {number} at */
  choose(at) {
    this.#at = at;
    this.go(this.states[at]);
  }

  /** What opens the case after `state`, if that is on the shelf and is not the last. @param {State} state */
  next(state) {
    return this.#isChosen(state) && this.#at + 1 < this.states.length ? () => this.choose(this.#at + 1) : undefined;
  }

  /** @param {State} state The one on the board. */
  draw(state) {
    if (this.#view.language !== t) this.#view = this.#build();
    const { list, back, place, forward, element } = this.#view;
    list.selectedIndex = this.#isChosen(state) ? this.#at : -1;
    [back.disabled, forward.disabled] = [this.#at === 0, this.#at === this.states.length - 1];
    place.textContent = `${this.#at + 1} / ${this.states.length}`;
    return element;
  }

  /** @param {State} state */
  #isChosen(state) {
    return state.start === this.states[this.#at].start;
  }

  #build() {
    const list = html("select", { size: Math.min(8, this.states.length), "aria-label": this.source });
    this.states.forEach((state, index) => list.append(new Option(caption(state, index))));
    list.addEventListener("change", () => this.choose(list.selectedIndex));
    const back = iconButton("back", t.previousCase, () => this.choose(this.#at - 1));
    const forward = iconButton("forward", t.nextCase, () => this.choose(this.#at + 1));
    const place = html("span");
    const heading = html(
      "div",
      { class: "shelf-heading" },
      html("h2", { title: this.source }, this.source),
      back,
      place,
      forward,
    );
    const warnings =
      this.warnings.length > 0 ? html("pre", { class: "problem mild" }, this.warnings.join("\n")) : undefined;
    const element =
      this.states.length > 1 ? html("section", { class: "card shelf" }, heading, list, warnings) : warnings;
    return { language: t, list, back, place, forward, element };
  }
}
