// After a game: the moves that lost points, proved from the end backwards for as long as each proof is quick.

import { button } from "../controls.js";
import { html } from "../dom.js";
import { t } from "../language.js";
import { Status } from "../status.js";

/** @import { Cell, Position } from "../api.js" */

const FIRST_SECONDS = 2;

export class Review {
  #status = new Status();
  /** The best move and margin before each move of the game. @type {({move: Cell, margin: number} | undefined)[]} */
  #proved = [];
  /** @type {Cell[] | undefined} */
  #moves;
  #start;
  #changed;
  element = html("div", { class: "review", hidden: true }, this.#status.element);

  /** @param {Position} start @param {() => void} changed */
  constructor(start, changed) {
    this.#start = start;
    this.#changed = changed;
  }

  /** Reviews a finished game, unless that is under way. With no game, forgets the last. @param {Cell[] | undefined} moves */
  follow(moves) {
    if (moves === this.#moves) return;
    this.close();
    [this.#moves, this.#proved] = [moves, []];
    this.element.hidden = !moves;
    if (moves) this.#prove(moves, FIRST_SECONDS);
  }

  close() {
    this.#status.cancel();
  }

  /** What a move lost and what was best, if it is proved to have lost anything. @param {number} index */
  mistake(index) {
    const [before, after] = [this.#proved[index], this.#proved[index + 1]];
    // The margin after a move is the opponent's, so the two add up to 0 when nothing was lost.
    const loss = before && after ? before.margin + after.margin : 0;
    return before && loss > 0 ? { loss, best: before.move } : undefined;
  }

  /** @param {Cell[]} moves @param {number} seconds For each position. */
  async #prove(moves, seconds) {
    const deeper = () => this.#prove(moves, seconds * 4);
    let index = moves.length - 1;
    const conclude = () => {
      const count = moves.filter((_, each) => this.mistake(each)).length;
      if (index < 0) return this.#status.show("good", t.mistakes(count), t.reviewedAll);
      const detail = index + 1 < moves.length ? t.reviewedFrom(index + 2) : t.stoppedByYou;
      this.#status.show("unsure", t.mistakesSoFar(count), detail, button(null, t.deeper, deeper));
    };
    for (; index >= 0; index--) {
      if (this.#proved[index]) continue;
      const game = { start: this.#start, played: moves.slice(0, index), seconds };
      const outcome = await this.#status.search("stake/solve", game, {
        label: t.reviewing(index + 1),
        retry: deeper,
        stopped: conclude,
      });
      if (!outcome) return;
      if (outcome.status === "stopped") break;
      this.#proved[index] = outcome;
      this.#changed();
    }
    conclude();
  }
}
