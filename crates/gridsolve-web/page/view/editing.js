// What both editors' panels share.

import { t } from "../language.js";
import { button, choice, iconButton } from "./controls.js";
import { html } from "./dom.js";
import { icon } from "./icons.js";
import { Status } from "./status.js";

/** @template V A brush. */
export class EditorPanel {
  #status = new Status();
  #session;
  #undo;
  #redo;

  /**
   * @param {import("../state/mayan/edit.js").MayanEdit | import("../state/stake/edit.js").StakeEdit} session
   * @param {[V, string, Node][]} pieces @param {V} eraser @param {Record<string, V>} shortcuts @param {Node[]} fields
   */
  constructor(session, pieces, eraser, shortcuts, fields) {
    this.#session = session;
    [[this.brush]] = pieces;
    const palette = choice([...pieces, [eraser, t.eraser, icon("erase")]], this.brush, (brush) => (this.brush = brush));
    palette.className = pieces.length > 2 ? "palette" : "palette few";
    this.#undo = button("undo", t.undo, () => session.step(-1));
    this.#redo = iconButton("redo", t.redo, () => session.step(1));
    this.#redo.classList.remove("bare");
    const blank = button("add", t.newBlank[session.state.game], () => session.host.addBlank());
    this.element = html(
      "section",
      { class: "card panel editor" },
      html("div", { class: "actions" }, this.#undo, this.#redo, blank),
      palette,
      this.#status.element,
      html("div", { class: "form grow" }, ...fields),
    );
    const picks = Object.entries(shortcuts).map(([key, brush]) => [key, () => palette.set((this.brush = brush))]);
    this.keys = { z: () => session.step(-1), y: () => session.step(1), ...Object.fromEntries(picks) };
  }

  draw() {
    const { drafts, report } = this.#session;
    this.#undo.disabled = !drafts.canStep(-1);
    this.#redo.disabled = !drafts.canStep(1);
    this.#status.show(report);
  }
}
