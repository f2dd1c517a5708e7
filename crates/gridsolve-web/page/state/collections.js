// The named collections of levels. Each change starts from what is stored at that moment, so tabs never undo each other's.

import { t } from "../language.js";
import { Drafts } from "./drafts.js";
import { parse } from "./entries.js";
import { GAMES, RULES } from "./game.js";
import { keyOf, stateOf } from "./link.js";
import { pack } from "./packs.js";

/**
 * @import { Rules } from "../api-types.js"
 * @import { Game } from "./game.js"
 * @typedef {{id: string, key: string}} Item A level or a position. Its `id` outlasts edits and moves, and its `key` is its link.
 * @typedef {object} Collection A value, which every change replaces.
 * @property {string} id
 * @property {Game} game
 * @property {string | null} name Without one, it has the page's own word for it.
 * @property {Item[]} items
 * @property {Rules} [builtIn] Marks the levels that come with the page, which cannot be changed.
 * @typedef {{collection: string, item?: string}} Place The ids of a collection, and of an item unless it is empty.
 */

/** Of so many levels, the editor's history is kept. */
const MOST_HISTORIES = 40;

const randomId = () => Math.random().toString(36).slice(2, 10);

/** @param {string[]} keys @returns {Item[]} */
const numbered = (keys) => keys.map((key, index) => ({ id: String(index), key }));

/** @param {Rules} rules */
export const builtInId = (rules) => `built-in-${rules}`;

/** @type {Collection[]} */
const BUILT_IN = /** @type {Rules[]} */ (Object.keys(RULES)).map((rules) => {
  return { id: builtInId(rules), game: "mayan", name: null, items: numbered(pack(rules).map(keyOf)), builtIn: rules };
});

/** @param {Collection} collection */
export const nameOf = ({ name, builtIn }) => name ?? (builtIn ? t.ruleNames[builtIn] : t.myDrafts);

/** @param {unknown} key @param {Game} game */
function isKey(key, game) {
  try {
    return stateOf(String(key)).game === game;
  } catch {
    return false;
  }
}

/** A damaged item costs only itself. @param {string} id @param {Collection} kept @returns {Collection | undefined} */
function revive(id, { game, name, items }) {
  return GAMES.includes(game) ? { id, game, name, items: items.filter((item) => isKey(item?.key, game)) } : undefined;
}

export class Collections {
  /** Each collection with the text that it was read from, since parsing a long one is slow. @type {Map<string, {text: string | null, collection?: Collection}>} */
  #parsed = new Map();
  #entries;

  /** @param {import("./entries.js").Entries} entries */
  constructor(entries) {
    this.#entries = entries;
  }

  /** @param {string} id */
  get(id) {
    const builtIn = BUILT_IN.find((collection) => collection.id === id);
    if (builtIn) return builtIn;
    const text = this.#entries.text(`2/collection/${id}`);
    if (this.#parsed.get(id)?.text !== text) {
      this.#parsed.set(id, { text, collection: parse(text, (kept) => revive(id, kept)) });
    }
    return this.#parsed.get(id)?.collection;
  }

  /** The user's own from the newest, and then the built-in ones. @param {Game} game */
  all(game) {
    const own = this.#entries.index("2/collections").flatMap((id) => this.get(id) ?? []);
    return [...own, ...BUILT_IN].filter((collection) => collection.game === game);
  }

  /** @param {Collection} collection */
  put(collection) {
    const { id, ...kept } = collection;
    if (!this.#entries.index("2/collections").includes(id)) this.#entries.putFirst("2/collections", id);
    this.#entries.write(`2/collection/${id}`, kept);
    this.#parsed.set(id, { text: this.#entries.text(`2/collection/${id}`), collection });
    return collection;
  }

  /** @param {Game} game @param {string} name @param {string[]} keys */
  create(game, name, keys = []) {
    return this.put({ id: randomId(), game, name, items: numbered(keys) });
  }

  /** The collection of just these keys, so that a file or a link that is opened again finds its place. @param {string} name @param {string[]} keys */
  findOrCreate(name, keys) {
    const { game } = stateOf(keys[0]);
    /** @param {Collection} collection */
    const isSame = ({ items }) => items.length === keys.length && items.every(({ key }, index) => key === keys[index]);
    return this.all(game).find(isSame) ?? this.create(game, name, keys);
  }

  /** Where a level goes that was made in no other collection. @param {Game} game */
  myDrafts(game) {
    const id = `drafts-${game}`;
    return this.get(id) ?? this.put({ id, game, name: null, items: [] });
  }

  /** @param {string} id @param {(items: Item[]) => Item[]} change */
  changeItems(id, change) {
    const collection = this.get(id);
    if (collection) this.put({ ...collection, items: change(collection.items) });
  }

  /** Adds a level at the end. @param {string} id @param {string} key @returns {Place} */
  add(id, key) {
    const item = { id: randomId(), key };
    this.changeItems(id, (items) => [...items, item]);
    return { collection: id, item: item.id };
  }

  /** @param {string} id @param {string} name */
  rename(id, name) {
    const collection = this.get(id);
    if (collection && name.trim()) this.put({ ...collection, name: name.trim() });
  }

  /** Deletes a collection, and returns what brings it back. @param {string} id */
  remove(id) {
    const collection = this.get(id);
    const others = this.#entries.index("2/collections").filter((other) => other !== id);
    this.#entries.write("2/collections", others);
    this.#entries.remove(`2/collection/${id}`);
    // The drafts' collection may have been started again meanwhile.
    return () =>
      collection && this.put({ ...collection, items: [...collection.items, ...(this.get(id)?.items ?? [])] });
  }

  /** Where a collection was left. @param {string} id @returns {Place} */
  place(id) {
    const items = this.get(id)?.items ?? [];
    const kept = this.#entries.readOwn(`2/place/${id}`, String);
    return { collection: id, item: (items.find((item) => item.id === kept) ?? items[0])?.id };
  }

  /** @param {Place} place */
  keepPlace({ collection, item }) {
    if (item) this.#entries.writeOwn(`2/place/${collection}`, item);
  }

  /** The editor's history of a level. @param {Place} place */
  history({ collection, item }) {
    return this.#entries.readOwn(`2/history/${collection}/${item}`, Drafts.revive);
  }

  /** @param {Place} place @param {Drafts} drafts */
  keepHistory({ collection, item }, { links, at }) {
    const name = `2/history/${collection}/${item}`;
    for (const old of this.#entries.putFirst("2/histories", name, MOST_HISTORIES)) this.#entries.remove(old);
    this.#entries.writeOwn(name, { links, at });
  }
}
