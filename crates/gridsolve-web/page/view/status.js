// The box that says how things stand.

import { button } from "./controls.js";
import { html, refill, write } from "./dom.js";
import { icon } from "./icons.js";

export class Status {
  /** @type {import("../state/report.js").Report | undefined} */
  #report;
  #icon = html("span", { class: "status-icon" });
  #headline = html("strong", { role: "status" });
  #detail = html("span", { class: "detail" });
  /** One button serves every action, so that the focus stays on it from Stop to Try again. */
  #action = Object.assign(
    button(null, "", () => this.#report?.action?.run()),
    { hidden: true },
  );
  element = html(
    "div",
    { class: "status", tabindex: -1 },
    this.#icon,
    html("p", {}, this.#headline, this.#detail),
    this.#action,
  );

  /** Without a report, dims the last until there is something new to say. @param {import("../state/report.js").Report | undefined} report */
  show(report) {
    this.#report = report;
    this.element.setAttribute("aria-busy", String(!report || report.tone === "busy"));
    this.element.classList.toggle("stale", !report);
    if (!report) return;
    const { tone, headline, detail, action } = report;
    this.element.dataset.tone = tone;
    refill(this.#icon, tone, () => [icon(tone)]);
    write(this.#headline, headline);
    write(this.#detail, detail);
    write(this.#action, action?.label ?? "");
    this.#action.hidden = !action;
    this.#action.classList.toggle("primary", action?.isPrimary === true);
  }
}
