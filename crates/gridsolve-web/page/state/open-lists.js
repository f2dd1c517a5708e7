// The list that this tab has open for each game, and where the editor's work is saved.

import { Drafts } from "./drafts.js";
import { keyOf } from "./link.js";
import { List } from "./list.js";

/**
 * @import { Place } from "./collections.js"
 * @import { Game, State } from "./game.js"
 */

export class OpenLists {
  /** The editor's history of the level on the board. */
  #drafts = new Drafts();
  /** @type {Partial<Record<Game, List>>} */
  #lists = {};
  /** The key of the level on the board, when it was opened or last saved. */
  #savedKey = "";
  #archive;

  /** @param {import("./archive.js").Archive} archive */
  constructor(archive) {
    this.#archive = archive;
  }

  /** @param {Game} game */
  of(game) {
    return this.#lists[game];
  }

  /** @param {Game} game */
  close(game) {
    this.#lists[game] = undefined;
  }

  /** Takes in what any tab has changed. @param {Game} game */
  sync(game) {
    if (this.of(game)?.sync() === false) this.close(game);
  }

  /** Finds the board's level in the list of `place`, which it opens, or else in the open one. @param {State} state @param {Place} [place] */
  follow(state, place) {
    const { game } = state;
    const { collections } = this.#archive;
    const isFirst = !(game in this.#lists);
    const wanted = place ?? (isFirst ? this.#archive.latest(game)?.place : undefined);
    const collection = wanted && collections.get(wanted.collection);
    const isOther = collection?.game === game && collection.id !== this.of(game)?.collection.id;
    this.#lists[game] = isOther ? new List(collections, collection) : this.of(game);
    this.sync(game);
    this.#savedKey = keyOf(state);
    this.of(game)?.follow(this.#savedKey, collection && wanted?.item);
  }

  /** Takes up the history of the board's level, if it has one. @param {Game} game */
  loadDrafts(game) {
    const list = this.of(game);
    const kept = list && this.#archive.collections.history(list.place);
    this.#drafts = kept && (list.isOn || kept.current === this.#savedKey) ? kept : new Drafts();
    return this.#drafts;
  }

  /**
   * Saves a change from the editor in place. A level that is built in, in no list, or changed by another tab is added to
   * the drafts instead, and this tells when it was.
   * @param {State} state
   */
  save(state) {
    const { game } = state;
    const { collections } = this.#archive;
    const key = keyOf(state);
    this.sync(game);
    if (key === this.#savedKey) return false;
    this.#savedKey = key;
    const list = this.of(game);
    const isInPlace = list?.isOn && list.isEditable;
    const place = isInPlace ? list.place : collections.add(collections.myDrafts(game).id, key);
    if (isInPlace) list.replace(key);
    else this.follow(state, place);
    collections.keepHistory(place, this.#drafts);
    return !isInPlace;
  }
}
