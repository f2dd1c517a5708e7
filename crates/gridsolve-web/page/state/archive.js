// What the browser keeps of a player's work. docs/browser.md describes the form, which is version 1.

import { formatLink, keyOf, stateOf } from "./link.js";

/**
 * @import { Game, State } from "./game.js"
 * @typedef {{source: string, keys: string[]}} KeptList
 * @typedef {{links: string[], at: number}} KeptDrafts
 */

const PREFIX = "gridsolve/1/";
const MOST_GAMES = 200;

/** @param {unknown} value @returns {string[]} */
const strings = (value) => (Array.isArray(value) ? value.filter((each) => typeof each === "string") : []);

export class Archive {
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  get isForgetting() {
    return this.#store.isForgetting;
  }

  /** An entry, or nothing if it is missing or damaged. @template T @param {string} name @param {(kept: any) => T} revive */
  #read(name, revive) {
    try {
      const text = this.#store.get(PREFIX + name);
      return text === null ? undefined : revive(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  /** @param {string} name @param {unknown} value */
  #write(name, value) {
    this.#store.set(PREFIX + name, value === undefined ? null : JSON.stringify(value));
  }

  /** The game that was last on the board: of one kind, or of either. @param {Game} [game] @returns {State | undefined} */
  latest(game = this.#read("tab", String) === "stake" ? "stake" : "mayan") {
    return this.#read(`latest/${game}`, stateOf);
  }

  /** The game that was played from this start, with what is known of its moves. @param {string} key */
  game(key) {
    return this.#read(`game/${key}`, ({ link, notes }) => {
      const state = stateOf(link);
      state.tree.plies.forEach((ply, index) => Object.assign(ply.notes, notes[index]));
      return state;
    });
  }

  /** @param {State} state */
  keep(state) {
    const link = formatLink(state);
    const key = keyOf(state);
    const { plies } = state.tree;
    this.#write("tab", state.game);
    this.#write(`latest/${state.game}`, link);
    if (state.edit) return;
    const recent = this.#read("recent", strings) ?? [];
    // Looking through a list must not push out the games that were played.
    if (plies.length === 1 && !("noneWithin" in plies[0].notes) && !recent.includes(key)) return;
    const kept = [key, ...recent.filter((other) => other !== key)];
    for (const old of kept.splice(MOST_GAMES)) this.#write(`game/${old}`, undefined);
    this.#write("recent", kept);
    this.#write(`game/${key}`, { link, notes: plies.map((ply) => ply.notes) });
  }

  /** @param {string} key */
  isSolved(key) {
    return this.#read(`solved/${key}`, Boolean) ?? false;
  }

  /** @param {string} key */
  keepSolved(key) {
    this.#write(`solved/${key}`, true);
  }

  /** @param {Game} game @returns {KeptList | undefined} */
  list(game) {
    return this.#read(`list/${game}`, ({ source, keys }) => {
      keys.forEach(stateOf);
      return { source: String(source), keys };
    });
  }

  /** @param {Game} game @param {KeptList | undefined} list */
  keepList(game, list) {
    this.#write(`list/${game}`, list && { source: list.source, keys: list.keys });
  }

  /** @param {Game} game */
  place(game) {
    return this.#read(`place/${game}`, Number) || 0;
  }

  /** @param {Game} game @param {number} at */
  keepPlace(game, at) {
    this.#write(`place/${game}`, at);
  }

  /** @param {Game} game @returns {KeptDrafts | undefined} */
  drafts(game) {
    return this.#read(`drafts/${game}`, ({ links, at }) => {
      links.forEach(stateOf);
      return links[at] ? { links, at } : undefined;
    });
  }

  /** @param {Game} game @param {KeptDrafts} drafts */
  keepDrafts(game, { links, at }) {
    this.#write(`drafts/${game}`, { links, at });
  }
}
