// The buttons and keys that go from mistake to mistake, and back to the game from a move that was tried.

import { t } from "../../language.js";
import { button } from "../controls.js";
import { html, setAttributes } from "../dom.js";
import { icon } from "../icons.js";

export class MistakeButtons {
  #session;
  #previous;
  #game;
  #next;

  /** @param {import("../../state/stake/play.js").StakePlay} session */
  constructor(session) {
    this.#session = session;
    this.#previous = button("back", t.mistakeLabel, () => session.go(session.previousMistake), "bare");
    this.#game = button(null, t.backToTheGame, () => session.go(session.gameMove), "bare");
    this.#next = button(null, t.mistakeLabel, () => session.go(session.nextMistake), "bare");
    this.#next.append(icon("forward"));
    setAttributes(this.#previous, { "aria-label": t.previousMistake });
    setAttributes(this.#next, { "aria-label": t.nextMistake });
    this.element = html("div", { class: "steps mistakes" }, this.#previous, this.#game, this.#next);
    this.keys = { ",": () => this.#previous.click(), ".": () => this.#next.click(), g: () => this.#game.click() };
  }

  draw() {
    const { previousMistake, nextMistake, gameMove, review } = this.#session;
    this.#previous.disabled = !previousMistake;
    this.#game.disabled = !gameMove;
    this.#next.disabled = !nextMistake;
    this.element.hidden = !(review.end || previousMistake || gameMove || nextMistake);
  }
}
