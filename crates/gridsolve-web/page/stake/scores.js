// Both players' largest groups, and whose turn it is.

import { fill, html, piece } from "../dom.js";
import { t } from "../language.js";

/** @param {number} player @param {number | null} engine */
export function playerName(player, engine) {
  return engine === null ? t.player(player) : engine === player ? t.engine : t.you;
}

export class Scores {
  element = html("div", { class: "scores" });

  /** @param {import("../api.js").StakeView | undefined} view @param {number | null} engine */
  show(view, engine) {
    const cards = [0, 1].map((player) => {
      const moves = view?.status === "playing" && view.to_move === player;
      const name = html(
        "span",
        {},
        playerName(player, engine),
        html("small", {}, moves ? t.movesNext : t.largestGroup),
      );
      const score = html("strong", { title: t.largestGroup }, String(view?.scores[player] ?? "–"));
      return html(
        "div",
        { class: `score player-${player}${moves ? " moving" : ""}` },
        piece(`stone-${player}`),
        name,
        score,
      );
    });
    fill(this.element, ...cards);
  }
}
