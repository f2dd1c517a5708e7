// The tree of moves as a list with its variations, and the buttons and keys that go about it.

import { t } from "../language.js";
import { iconButton } from "./controls.js";
import { fill, html, refill, reveal, setAttributes } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Ply } from "../state/tree.js" */
/** @typedef {{kind: "loss" | "detour" | "guess", text: string, title?: string}} Mark */

/**
 * @template M
 * @template {{twin?: M}} N
 */
export class MoveList {
  list = html("ol", { class: "moves", "aria-label": t.moveList, "data-empty": t.noMovesYet });
  /** A move keeps its button, so that a click is not lost to a progress event from the engine. @type {Map<Ply<M, N>, HTMLElement>} */
  #buttons = new Map();
  #revision = -1;
  /** @type {Ply<M, N> | undefined} */
  #revealed;
  /** @type {[HTMLButtonElement, () => unknown][]} */
  #enablers = [];
  #session;
  #options;

  /**
   * @param {import("../state/play.js").Play<M, N, unknown>} session
   * @param {object} options
   * @param {(ply: Ply<M, N>) => Child[]} options.describe
   * @param {(ply: Ply<M, N>) => Mark | undefined} options.mark
   * @param {Node} [options.middle] A control between undo and redo.
   */
  constructor(session, options) {
    this.#session = session;
    this.#options = options;
    const { tree } = session;
    const isPastStart = () => tree.ply.parent;
    const isBeforeEnd = () => session.forward;
    const first = this.#control("first", t.toStart, isPastStart, () => session.go(tree.root));
    const back = this.#control(
      "back",
      t.undo,
      () => session.back,
      () => session.undo(),
    );
    const forward = this.#control("forward", t.redo, isBeforeEnd, () => session.go(session.forward));
    const last = this.#control("last", t.toEnd, isBeforeEnd, () => session.go(session.ahead.at(-1)));
    const promote = this.#control(
      "promote",
      t.promote,
      () => !tree.tip.isMain,
      () => session.promote(),
    );
    const remove = this.#control("clear", t.remove, isPastStart, () => session.remove());
    promote.classList.add("apart");
    this.controls = html("div", { class: "steps" }, first, back, options.middle, forward, last, promote, remove);
    const keys = { ArrowLeft: back, z: back, ArrowRight: forward, y: forward, Home: first, End: last };
    const presses = Object.entries({ ...keys, m: promote, Delete: remove });
    this.keys = {
      ...Object.fromEntries(presses.map(([key, control]) => [key, () => control.click()])),
      r: () => session.restart(),
      v: () => session.go(session.alternative),
    };
  }

  /** @param {import("./icons.js").Icon} name @param {string} label @param {() => unknown} isEnabled @param {() => unknown} press */
  #control(name, label, isEnabled, press) {
    const control = iconButton(name, label, press);
    this.#enablers.push([control, isEnabled]);
    return control;
  }

  /** @param {Ply<M, N>} ply */
  #item(ply) {
    let button = this.#buttons.get(ply);
    if (!button) {
      const number = html("span", { class: "number" }, String(ply.depth));
      const mark = html("span", { class: "mark" });
      button = html("button", { type: "button" }, number, ...this.#options.describe(ply), mark);
      button.addEventListener("click", () => this.#session.go(ply));
      this.#buttons.set(ply, button);
    }
    return html("li", { class: ply.depth % 2 ? "odd" : "even" }, button);
  }

  /** A line from `first` on. What was tried in place of a move comes right after it. @param {Ply<M, N> | undefined} first @returns {Node[]} */
  #line(first) {
    const items = [];
    for (let ply = first; ply; ply = this.#session.triedAt(ply)[0]) {
      items.push(this.#item(ply));
      const [main, ...others] = this.#session.triedAt(ply.parent);
      if (ply !== main || others.length === 0) continue;
      const lines = others.map((other) => html("ol", { "aria-label": t.variation }, ...this.#line(other)));
      items.push(html("li", { class: "variations" }, ...lines));
    }
    return items;
  }

  draw() {
    const { tree } = this.#session;
    if (this.#revision !== tree.revision) {
      fill(this.list, ...this.#line(this.#session.triedAt(tree.root)[0]));
      this.#revision = tree.revision;
      this.#revealed = undefined;
    }
    const played = new Set(tree.ply.path);
    const current = this.#buttons.get(tree.ply.parent ? tree.ply : this.#session.ahead[0]);
    for (const [ply, button] of this.#buttons) {
      const mark = this.#options.mark(ply);
      button.classList.toggle("ahead", !played.has(ply));
      setAttributes(button, { "aria-current": ply === tree.ply && "step", tabindex: button === current ? 0 : -1 });
      const face = () => [mark && html("span", { class: mark.kind, title: mark.title }, mark.text)];
      if (button.lastElementChild) refill(button.lastElementChild, mark ?? null, face);
    }
    if (current && this.#revealed !== tree.ply) {
      reveal(this.list, current);
      if (this.list.contains(document.activeElement)) current.focus({ preventScroll: true });
    }
    this.#revealed = tree.ply;
    for (const [control, isEnabled] of this.#enablers) control.disabled = !isEnabled();
  }
}
