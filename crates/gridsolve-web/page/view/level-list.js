// The open list: its levels by number, which of them are solved, and the tools that change it.

import { t } from "../language.js";
import { countCells } from "../state/game.js";
import { stateOf } from "../state/link.js";
import { addBlank, addLevel, deleteLevel } from "../state/my-levels.js";
import { button, iconButton } from "./controls.js";
import { fill, html, refill, reveal, setAttributes, write } from "./dom.js";
import { icon } from "./icons.js";
import { openListShare, openSorting } from "./list-dialogs.js";

/**
 * @import { List } from "../state/list.js"
 * @import { Workbench } from "../state/workbench.js"
 */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {import("../state/game.js").State} state @param {number} index */
function caption({ game, start }, index) {
  if (game === "mayan") return [start.name ?? t.levelNumber(index + 1), start.moves && t.moves(start.moves)];
  return [t.boardSize(start.rows.length, start.rows[0].length, countCells(start, "."))];
}

/** A row for each item. Rows stay where they are, and show whichever item comes to have their number. */
class Rows {
  element = html("ol");
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** The items that were last drawn. @type {List["items"] | undefined} */
  #drawn;
  /** @type {HTMLElement | undefined} */
  #current;
  /** The index of the row that is being dragged. @type {number | undefined} */
  #dragged;
  #workbench;
  #list;

  /** @param {Workbench} workbench @param {List} list */
  constructor(workbench, list) {
    this.#workbench = workbench;
    this.#list = list;
    this.element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      workbench.choose(list.at + step);
    });
    this.element.addEventListener("dragend", () => (this.#dragged = undefined));
  }

  get solvedCount() {
    return this.element.getElementsByClassName("tick").length;
  }

  #addRow() {
    const index = this.#buttons.length;
    const entry = html("button", { type: "button", tabindex: -1 });
    const row = html("li", { draggable: String(this.#list.isEditable) }, entry);
    entry.addEventListener("click", () => this.#workbench.choose(index));
    row.addEventListener("dragstart", () => (this.#dragged = index));
    row.addEventListener("drop", () => {
      if (this.#dragged !== undefined) this.#list.move(this.#dragged, index);
      this.#workbench.changed();
    });
    this.#buttons.push(entry);
    this.element.append(row);
  }

  /** @param {number} index */
  #drawRow(index) {
    const { key } = this.#list.items[index];
    const isSolved = this.#workbench.archive.isSolved(key);
    refill(this.#buttons[index], [key, isSolved], () => {
      const [name, size] = caption(stateOf(key), index);
      return [
        html("span", { class: "number" }, String(index + 1)),
        html("span", { class: "name" }, name || ""),
        html("small", {}, size || ""),
        isSolved && html("span", { class: "tick", role: "img", "aria-label": t.isSolved }, icon("tick")),
      ];
    });
  }

  draw() {
    const { items, at, isOn, name } = this.#list;
    while (this.#buttons.length < items.length) this.#addRow();
    for (const spare of this.#buttons.splice(items.length)) spare.parentElement?.remove();
    items.forEach((item, index) => (index === at || item !== this.#drawn?.[index]) && this.#drawRow(index));
    this.#drawn = items;
    setAttributes(this.element, { "aria-label": name });
    const entry = this.#buttons[at];
    if (!entry) return;
    if (entry !== this.#current) {
      if (this.#current) setAttributes(this.#current, { "aria-current": false, tabindex: -1 });
      this.#current = Object.assign(entry, { tabIndex: 0 });
      reveal(this.element, entry);
      if (this.element.contains(document.activeElement)) entry.focus({ preventScroll: true });
    }
    setAttributes(entry, { "aria-current": isOn && "true" });
  }
}

export class LevelList {
  #name = html("input", { "aria-label": t.collectionName, title: t.rename, maxlength: 200 });
  #number = html("input", { "aria-label": t.goToNumber, title: t.goToNumber, inputmode: "numeric", placeholder: "–" });
  #total = html("span");
  #tally = html("span", { class: "note" });
  /** Each button that is not always of use, and when it is. @type {[HTMLButtonElement, () => boolean][]} */
  #enablers = [];
  #rows;
  #addBoard;

  /** @param {Workbench} workbench @param {List} list */
  constructor(workbench, list) {
    this.list = list;
    this.#rows = new Rows(workbench, list);
    this.#name.addEventListener("input", () => {
      workbench.archive.collections.rename(list.collection.id, this.#name.value);
      workbench.changed();
    });
    this.#number.addEventListener("change", () => workbench.choose(Number(this.#number.value.normalize("NFKC")) - 1));
    for (const input of [this.#name, this.#number]) {
      input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && input.blur());
      input.addEventListener("blur", () => workbench.changed());
    }
    this.#number.addEventListener("focus", () => this.#number.select());
    this.#addBoard = button("add", t.addBoard, () => workbench.state && addLevel(workbench, workbench.state), "bare");
    const share = iconButton("share", t.shareList, () => openListShare(list));
    const close = iconButton("close", t.closeList, () => workbench.closeList());
    const back = iconButton("back", t.previousCase, () => workbench.choose(list.at - 1));
    const forward = iconButton("forward", t.nextCase, () => workbench.choose(list.at + 1));
    this.#enablers.push([back, () => list.at > 0], [forward, () => list.at + 1 < list.items.length]);
    const title = list.isEditable ? this.#name : html("h2", {}, list.name);
    const place = html("span", { class: "place" }, this.#number, this.#total);
    this.element = html("section", { class: "card level-list" });
    fill(
      this.element,
      html("div", { class: "level-list-bar" }, title, share, close),
      list.isEditable && this.#tools(workbench),
      this.#rows.element,
      this.#addBoard,
      html("div", { class: "level-list-bar" }, this.#tally, back, place, forward),
    );
  }

  /** @param {Workbench} workbench */
  #tools(workbench) {
    const { list } = this;
    const { game } = list.collection;
    /** @param {number} step */
    const shift = (step) => {
      list.move(list.at, list.at + step);
      workbench.changed();
    };
    const blank = iconButton("add", t.newBlank[game], () => addBlank(workbench));
    const up = iconButton("up", t.moveUp, () => shift(-1));
    const down = iconButton("down", t.moveDown, () => shift(1));
    const sort = iconButton("sort", t.sortList[game], () => openSorting(workbench, list));
    const remove = iconButton("clear", t.deleteItem, () => deleteLevel(workbench));
    this.#enablers.push(
      [up, () => list.isOn && list.at > 0],
      [down, () => list.hasNext],
      [sort, () => list.items.length > 1],
      [remove, () => list.isOn],
    );
    return html("div", { class: "level-list-tools" }, blank, up, down, sort, remove);
  }

  draw() {
    const { at, items, isOn, isEditable, name } = this.list;
    this.#rows.draw();
    for (const [control, isEnabled] of this.#enablers) control.disabled = !isEnabled();
    if (document.activeElement !== this.#name) this.#name.value = name;
    if (document.activeElement !== this.#number) this.#number.value = isOn ? String(at + 1) : "";
    this.#addBoard.hidden = isOn || !isEditable;
    write(this.#total, `/ ${items.length}`);
    write(this.#tally, t.solvedCount(this.#rows.solvedCount));
  }
}
