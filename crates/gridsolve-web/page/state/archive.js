// What the browser keeps of a player's work. Other tabs write here too, so nothing is written from an old reading.

import { Collections } from "./collections.js";
import { Entries } from "./entries.js";
import { isPuzzle } from "./game.js";
import { formatLink, keyOf, stateOf } from "./link.js";
import { migrate } from "./migration.js";

/**
 * @import { Place } from "./collections.js"
 * @import { Game, State } from "./game.js"
 * @import { Store } from "./store.js"
 * @import { Ply, Tree } from "./tree.js"
 * @typedef {{link: string, notes: object[]}} KeptGame
 */

const MOST_GAMES = 200;

/** @param {State} state @returns {KeptGame} */
const keptForm = (state) => ({ link: formatLink(state), notes: state.tree.plies.map((ply) => ply.notes) });

/** @param {KeptGame} kept */
function revive({ link, notes }) {
  const state = stateOf(link);
  state.tree.plies.forEach((ply, index) => Object.assign(ply.notes, notes[index]));
  return state;
}

/** @param {Tree<any, any>} tree @param {unknown[]} moves */
function hasLine(tree, moves) {
  /** @type {Ply<any, any> | undefined} */
  let ply = tree.root;
  for (const move of moves) ply = ply?.children.find((child) => child.is(move));
  return ply !== undefined;
}

/**
 * A three-way merge: this tab's game, with the lines that other tabs have added. Those that it has deleted stay deleted.
 * @param {KeptGame} own @param {Tree<any, any>} stored @param {Tree<any, any> | undefined} base This tab's, when it last wrote.
 */
function merge(own, stored, base) {
  const added = stored.leaves.filter(({ played }) => !base || !hasLine(base, played));
  if (added.length === 0) return own;
  const merged = revive(own);
  /** @type {Tree<any, any>} */
  const tree = merged.tree;
  for (const { played } of added) tree.extend(tree.root, played);
  tree.learn(stored, false);
  return keptForm(merged);
}

export class Archive {
  /** The link that each tree had when this tab last kept it. @type {WeakMap<object, string>} */
  #bases = new WeakMap();
  #entries;

  /** @param {Store} shared @param {Store} tab */
  constructor(shared, tab) {
    this.#entries = new Entries(shared, tab);
    this.collections = new Collections(this.#entries);
    migrate(this.#entries, this.collections);
  }

  get isForgetting() {
    return this.#entries.isForgetting;
  }

  /**
   * The game that was last on the board, of one kind or of either, and its place in the list that was open.
   * @param {Game} [game] @returns {{state: State, place?: Place} | undefined}
   */
  latest(game = this.#entries.readOwn("1/tab", String) === "stake" ? "stake" : "mayan") {
    const latest = this.#entries.readOwn(`2/latest/${game}`, ({ link, place }) => ({ state: stateOf(link), place }));
    return latest?.state.game === game ? latest : undefined;
  }

  /** The game that was played from this start, with what is known of its moves. @param {string} key */
  game(key) {
    return this.#entries.read(`1/game/${key}`, revive);
  }

  /** @param {State} state @param {Place | undefined} place */
  keep(state, place) {
    this.#entries.writeOwn("1/tab", state.game);
    this.#entries.writeOwn(`2/latest/${state.game}`, { link: formatLink(state), place });
    if (place) this.collections.keepPlace(place);
    if (!state.edit) this.#keepGame(state);
  }

  /** @param {State} state */
  #keepGame(state) {
    const key = keyOf(state);
    const { tree } = state;
    const stored = this.game(key);
    // Looking through a list must not push out the games that were played.
    if (!stored && tree.root.children.length === 0 && !("noneWithin" in tree.root.notes)) return;
    const own = keptForm(state);
    const base = this.#bases.get(tree);
    this.#bases.set(tree, own.link);
    const kept = stored && isPuzzle(state) ? merge(own, stored.tree, base ? stateOf(base).tree : undefined) : own;
    for (const old of this.#entries.putFirst("1/recent", key, MOST_GAMES)) this.#entries.remove(`1/game/${old}`);
    this.#entries.write(`1/game/${key}`, kept);
  }

  /** @param {string} key */
  isSolved(key) {
    return this.#entries.read(`1/solved/${key}`, Boolean) ?? false;
  }

  /** @param {string} key */
  keepSolved(key) {
    this.#entries.write(`1/solved/${key}`, true);
  }
}
