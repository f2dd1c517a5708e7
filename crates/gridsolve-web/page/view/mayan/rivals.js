// The editor's list of shortest solutions. A click steps through one.

import { t } from "../../language.js";
import { html, refill } from "../dom.js";

const ARROWS = { right: "→", left: "←", up: "↑" };

export class Rivals {
  element = html("div", { class: "rivals" });
  #session;

  /** @param {import("../../state/mayan/edit.js").MayanEdit} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {import("../../api-types.js").Move[]} moves */
  #entry(moves) {
    const words = moves.map(({ x, y, direction }) => html("span", {}, `(${x},${y})${ARROWS[direction]}`));
    const entry = html("button", { type: "button", title: t.stepThrough }, ...words);
    entry.addEventListener("click", () => this.#session.host.stepThrough(moves));
    return html("li", {}, entry);
  }

  draw() {
    const { shown, more } = this.#session.rivals;
    refill(this.element, [shown, more], () => {
      if (shown.length === 0) return [];
      return [
        html("h3", {}, t.shortestSolutions(shown.length)),
        html("ol", {}, ...shown.map((moves) => this.#entry(moves))),
        more > 0 && html("p", { class: "note" }, t.andMore(more)),
      ];
    });
  }
}
