// Named JSON values in the browser's storage. A name starts with the version of its form, which docs/browser.md describes.

/** @import { Store } from "./store.js" */

const PREFIX = "gridsolve/";

/** A value, or nothing if it is missing or damaged. @template T @param {string | null} text @param {(kept: any) => T} revive */
export function parse(text, revive) {
  try {
    return text === null ? undefined : revive(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export class Entries {
  #shared;
  #tab;

  /** @param {Store} shared What all tabs see. @param {Store} tab What only this tab sees. */
  constructor(shared, tab) {
    this.#shared = shared;
    this.#tab = tab;
  }

  get isForgetting() {
    return this.#shared.isForgetting;
  }

  /** @param {string} name */
  text(name) {
    return this.#shared.get(PREFIX + name);
  }

  /** @template T @param {string} name @param {(kept: any) => T} revive */
  read(name, revive) {
    return parse(this.text(name), revive);
  }

  /** @param {string} name @param {unknown} value */
  write(name, value) {
    this.#shared.set(PREFIX + name, JSON.stringify(value));
  }

  /** What this tab wrote last, or failing that what any tab did. @template T @param {string} name @param {(kept: any) => T} revive */
  readOwn(name, revive) {
    return parse(this.#tab.get(PREFIX + name), revive) ?? this.read(name, revive);
  }

  /** Only a change reaches new tabs, so a tab that searches in the background does not undo another's. @param {string} name @param {unknown} value */
  writeOwn(name, value) {
    const text = JSON.stringify(value);
    if (text === this.#tab.get(PREFIX + name)) return;
    this.#tab.set(PREFIX + name, text);
    this.#shared.set(PREFIX + name, text);
  }

  /** @param {string} name */
  remove(name) {
    this.#tab.set(PREFIX + name, null);
    this.#shared.set(PREFIX + name, null);
  }

  /** The strings in an entry that lists them. @param {string} name @returns {string[]} */
  index(name) {
    return this.read(name, (kept) => kept.filter((/** @type {unknown} */ item) => typeof item === "string")) ?? [];
  }

  /** Puts `item` first in an index, and returns the items that no longer fit. @param {string} name @param {string} item @param {number} most */
  putFirst(name, item, most = Infinity) {
    const items = [item, ...this.index(name).filter((other) => other !== item)];
    this.write(name, items.slice(0, most));
    return items.slice(most);
  }
}
