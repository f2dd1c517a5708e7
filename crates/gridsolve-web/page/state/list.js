// A collection as one tab has it open: the place in it, and the changes that are made there.

import { nameOf } from "./collections.js";

/** @import { Collection, Collections, Item, Place } from "./collections.js" */

/** @param {Item[]} items @param {Item} item @param {number} at */
function withItemAt(items, item, at) {
  const others = items.filter(({ id }) => id !== item.id);
  return [...others.slice(0, at), item, ...others.slice(at)];
}

export class List {
  /** The index of the chosen item. */
  at = 0;
  /** The id of the chosen item. @type {string | undefined} */
  #chosen;
  /** The key of the level on the board. @type {string | undefined} */
  #key;
  #collections;

  /** @param {Collections} collections @param {Collection} collection */
  constructor(collections, collection) {
    this.#collections = collections;
    this.collection = collection;
  }

  get name() {
    return nameOf(this.collection);
  }

  get items() {
    return this.collection.items;
  }

  /** @returns {Place} */
  get place() {
    return { collection: this.collection.id, item: this.#chosen };
  }

  /** Whether the chosen item is the level on the board. It is not, once another tab has edited or deleted it. */
  get isOn() {
    const item = this.items[this.at];
    return item !== undefined && item.id === this.#chosen && item.key === this.#key;
  }

  get isEditable() {
    return !this.collection.builtIn;
  }

  get hasNext() {
    return this.isOn && this.at + 1 < this.items.length;
  }

  /** Takes in what any tab has changed, and tells whether the collection is still there. */
  sync() {
    const collection = this.#collections.get(this.collection.id);
    if (!collection) return false;
    this.collection = collection;
    const at = this.items.findIndex(({ id }) => id === this.#chosen);
    this.at = at >= 0 ? at : Math.max(0, Math.min(this.at, this.items.length - 1));
    return true;
  }

  /** Finds the board's level. A list may hold it twice, so the item that was chosen comes first. @param {string} key */
  follow(key, chosen = this.#chosen) {
    this.sync();
    const holders = this.items.filter((item) => item.key === key);
    this.#chosen = (holders.find(({ id }) => id === chosen) ?? holders[0])?.id ?? chosen;
    this.#key = key;
    this.sync();
  }

  /** @param {(items: Item[]) => Item[]} change */
  #change(change) {
    this.#collections.changeItems(this.collection.id, change);
    this.sync();
  }

  /** Puts an edit in place of the level on the board. @param {string} key */
  replace(key) {
    this.#change((items) => items.map((item) => (item.id === this.#chosen ? { ...item, key } : item)));
    this.#key = key;
  }

  /** @param {number} from @param {number} to */
  move(from, to) {
    const moved = this.items[from]?.id;
    this.#change((items) => {
      const item = items.find(({ id }) => id === moved);
      return item && to >= 0 ? withItemAt(items, item, to) : items;
    });
  }

  /** Deletes the chosen item, and returns what brings it back. */
  remove() {
    this.sync();
    const { at } = this;
    const item = this.items[at];
    this.#change((items) => items.filter(({ id }) => id !== item.id));
    return () => this.#change((items) => withItemAt(items, item, at));
  }

  /** Puts the items in the order of `ids`, and any others last. Returns what brings the old order back. @param {string[]} ids */
  arrange(ids) {
    const before = this.items.map(({ id }) => id);
    const ranks = new Map(ids.map((id, rank) => [id, rank]));
    const rank = (/** @type {Item} */ { id }) => ranks.get(id) ?? ids.length;
    this.#change((items) => [...items].sort((one, other) => rank(one) - rank(other)));
    return () => void this.arrange(before);
  }
}
