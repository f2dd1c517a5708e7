// The level editor.

import { t } from "../../language.js";
import { MAYAN, RULES } from "../../state/game.js";
import { field, stepper } from "../controls.js";
import { html } from "../dom.js";
import { rulesChoice } from "./new.js";
import { Painter } from "./painter.js";
import { Rivals } from "./rivals.js";

export class MayanEditView {
  #name = html("input", { "aria-label": t.name, placeholder: t.untitled, maxlength: 200 });
  #session;
  #rules;
  #moves;
  #width;
  #height;
  #painter;
  #rivals;

  /** @param {import("../../state/mayan/edit.js").MayanEdit} session */
  constructor(session) {
    const { state } = session;
    this.#session = session;
    this.#name.addEventListener("input", () => session.rename(this.#name.value));
    this.#rules = rulesChoice(state.start.rules, (rules) => session.useRules(rules));
    this.#moves = stepper(t.moveCount, (moves) => session.limit(moves || null), t.noLimit);
    this.#width = stepper(t.columns, (width) => session.resize(width, state.height));
    this.#height = stepper(t.rows, (height) => session.resize(state.start.columns.length, height));
    const fields = [field(t.name, this.#name), field(t.rules, this.#rules), this.#moves, this.#width, this.#height];
    this.#painter = new Painter(session, fields);
    this.stage = html("div", { class: "stage" }, html("div", { class: "counter" }, t.paintBlocks), this.#painter.frame);
    this.panel = this.#painter.panel.element;
    this.#rivals = new Rivals(session);
    this.panel.append(this.#rivals.element);
    this.keys = this.#painter.panel.keys;
  }

  draw() {
    const { start, height } = this.#session.state;
    const { name, rules, moves, columns } = start;
    this.#painter.draw();
    if (this.#name.value.trim() !== (name ?? "")) this.#name.value = name ?? "";
    this.#rules.set(rules);
    this.#moves.set(moves ?? 0, 0, MAYAN.moves);
    this.#width.set(columns.length, RULES[rules].width, MAYAN.columns);
    this.#height.set(height, 1, MAYAN.rows);
    this.#rivals.draw();
  }
}
