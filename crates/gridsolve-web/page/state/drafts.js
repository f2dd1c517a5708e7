// The editor's history of one level. Each draft is the link to a start.

import { stateOf } from "./link.js";

const MOST_DRAFTS = 200;

export class Drafts {
  /** What made the current draft, while more of the same may still join it. @type {unknown} */
  #gesture;

  /** @param {string[]} links @param {number} at */
  constructor(links = [], at = -1) {
    this.links = links;
    this.at = at;
  }

  /** Throws, or gives nothing, for a history that is damaged. @param {{links: string[], at: number}} kept */
  static revive({ links, at }) {
    links.forEach(stateOf);
    return links[at] ? new Drafts(links, at) : undefined;
  }

  /** @returns {string | undefined} */
  get current() {
    return this.links[this.at];
  }

  /** Drafts in a row with one `gesture`, such as a stroke or the typing of a name, are undone together. @param {string} link @param {unknown} [gesture] */
  add(link, gesture) {
    if (link === this.current) return;
    const amends = gesture !== undefined && gesture === this.#gesture;
    this.links = [...this.links.slice(0, amends ? this.at : this.at + 1), link].slice(-MOST_DRAFTS);
    this.at = this.links.length - 1;
    this.#gesture = gesture;
  }

  /** @param {1 | -1} way */
  canStep(way) {
    return this.at + way >= 0 && this.at + way < this.links.length;
  }

  /** @param {1 | -1} way */
  step(way) {
    if (!this.canStep(way)) return;
    this.at += way;
    this.#gesture = undefined;
  }
}
