// The box that says how things stand, and that shows and stops one search at a time.

import { search } from "./api.js";
import { button } from "./controls.js";
import { fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { explain, t } from "./language.js";

/** @import { News, Progress, Routes } from "./api.js" */
/** @typedef {"plain" | "good" | "bad" | "unsure" | "won" | "busy"} Tone */

/** Most searches end sooner than this, and would only make the box flicker. */
const BUSY_AFTER_MS = 150;

/** @param {Progress} progress */
function describe({ nodes, seconds, none_within }) {
  const count = new Intl.NumberFormat(t.tag, { notation: "compact", maximumSignificantDigits: 3 }).format(nodes);
  return [t.effort(Math.floor(seconds), count), none_within && t.noneWithin(none_within)].filter(Boolean).join(" · ");
}

export class Status {
  #icon = html("span", { class: "status-icon" });
  #headline = html("strong", { role: "status" });
  #detail = html("span", { class: "detail" });
  #action = html("span");
  /** @type {AbortController | undefined} */
  #running;
  element = html("div", { class: "status" }, this.#icon, html("p", {}, this.#headline, this.#detail), this.#action);

  /** @param {Tone} tone @param {string} headline @param {string} [detail] @param {Node} [action] */
  show(tone, headline, detail = "", action) {
    this.element.dataset.tone = tone;
    this.element.ariaBusy = String(tone === "busy");
    fill(this.#icon, icon(tone));
    fill(this.#headline, headline);
    fill(this.#detail, detail);
    fill(this.#action, action);
  }

  /** @param {unknown} error @param {() => unknown} [retry] */
  fail(error, retry) {
    this.show("bad", t.failed, explain(error), retry && button(null, t.retry, retry));
  }

  /** Ends the search, and dims what is shown until there is something new to say. */
  cancel() {
    this.#running?.abort();
    this.element.ariaBusy = "true";
  }

  /**
   * The search's result, or nothing if it was cancelled, stopped or refused.
   * @template {keyof Routes} R
   * @param {R} route @param {Routes[R][0]} request
   * @param {{label: string, detail?: string, retry: () => unknown, hear?: (news: News) => void, stopped?: () => void}} options
   */
  async search(route, request, { label, detail = "", retry, hear, stopped }) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    const stop = () => {
      this.cancel();
      this.show("unsure", t.stopped, t.stoppedByYou, button(null, t.retry, retry));
      stopped?.();
    };
    const announce = () => signal.aborted || this.show("busy", label, detail, button(null, t.stop, stop));
    const timer = setTimeout(announce, BUSY_AFTER_MS);
    try {
      return await search(route, request, signal, (news) => {
        if (news.progress && this.element.dataset.tone === "busy") {
          fill(this.#detail, describe(news.progress), html("br"), detail);
        }
        hear?.(news);
      });
    } catch (error) {
      if (!signal.aborted) this.fail(error, retry);
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
