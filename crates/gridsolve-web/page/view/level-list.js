// The open list: its cases by number, and which of them are solved.

import { t } from "../language.js";
import { countCells } from "../state/game.js";
import { stateOf } from "../state/link.js";
import { iconButton } from "./controls.js";
import { html, reveal, setAttributes, write } from "./dom.js";
import { icon } from "./icons.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {import("../state/game.js").State} state @param {number} index */
function caption({ game, start }, index) {
  if (game === "mayan") return [start.name ?? t.levelNumber(index + 1), start.moves && t.moves(start.moves)];
  return [t.boardSize(start.rows.length, start.rows[0].length, countCells(start, "."))];
}

export class LevelList {
  #place = html("span", { class: "place" });
  #tally = html("span", { class: "note" });
  /** @type {HTMLElement | undefined} */
  #current;
  #workbench;
  #entries;
  #box;
  #back;
  #forward;

  /** @param {import("../state/workbench.js").Workbench} workbench @param {import("../state/list.js").List} list */
  constructor(workbench, list) {
    this.#workbench = workbench;
    this.list = list;
    this.#entries = list.keys.map((key, index) => {
      const [name, size] = caption(stateOf(key), index);
      const parts = [html("span", { class: "number" }, String(index + 1)), html("span", { class: "name" }, name || "")];
      const entry = html("button", { type: "button", tabindex: -1 }, ...parts, html("small", {}, size || ""));
      entry.addEventListener("click", () => workbench.choose(index));
      return entry;
    });
    this.#box = html("ol", { "aria-label": list.source }, ...this.#entries.map((entry) => html("li", {}, entry)));
    this.#box.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      workbench.choose(list.at + step);
    });
    this.#back = iconButton("back", t.previousCase, () => workbench.choose(list.at - 1));
    this.#forward = iconButton("forward", t.nextCase, () => workbench.choose(list.at + 1));
    const close = iconButton("close", t.closeList, () => workbench.closeList());
    this.element = html(
      "section",
      { class: "card level-list" },
      html("div", { class: "level-list-bar" }, html("h2", { title: list.source }, list.source), close),
      this.#box,
      html("div", { class: "level-list-bar" }, this.#tally, this.#back, this.#place, this.#forward),
    );
    list.keys.forEach((_, index) => this.#tick(index));
    this.#count();
  }

  /** Whether a case has just been ticked off. @param {number} index */
  #tick(index) {
    const entry = this.#entries[index];
    if (entry.classList.contains("solved") || !this.#workbench.archive.isSolved(this.list.keys[index])) return false;
    entry.classList.add("solved");
    entry.append(html("span", { class: "tick", role: "img", "aria-label": t.isSolved }, icon("tick")));
    return true;
  }

  #count() {
    write(this.#tally, t.solvedCount(this.#entries.filter((entry) => entry.classList.contains("solved")).length));
  }

  draw() {
    const { at, keys, isOn } = this.list;
    const entry = this.#entries[at];
    if (this.#tick(at)) this.#count();
    if (entry !== this.#current) {
      if (this.#current) setAttributes(this.#current, { "aria-current": false, tabindex: -1 });
      this.#current = Object.assign(entry, { tabIndex: 0 });
      reveal(this.#box, entry);
      if (this.#box.contains(document.activeElement)) entry.focus({ preventScroll: true });
    }
    setAttributes(entry, { "aria-current": isOn && "true" });
    this.#back.disabled = at === 0;
    this.#forward.disabled = at === keys.length - 1;
    write(this.#place, `${isOn ? at + 1 : "–"} / ${keys.length}`);
  }
}
