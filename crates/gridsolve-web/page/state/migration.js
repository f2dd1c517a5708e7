// Moves what version 1 of the storage held, one list and one editor's history for each game, into collections.

import { Drafts } from "./drafts.js";
import { GAMES, isBlank } from "./game.js";
import { keyOf, stateOf } from "./link.js";

/**
 * @import { Collections, Place } from "./collections.js"
 * @import { Entries } from "./entries.js"
 * @import { Game } from "./game.js"
 */

/** The history of each level that was made. In version 1, clearing the board began the next. @param {Drafts} drafts */
function splitIntoLevels({ links, at }) {
  const isBlankAt = links.map((link) => isBlank(stateOf(link)));
  const starts = [...links.keys()].filter((index) => index === 0 || (isBlankAt[index] && !isBlankAt[index - 1]));
  return starts.flatMap((start, index) => {
    const end = starts[index + 1] ?? links.length;
    const current = at >= start && at < end ? at : end - 1;
    return isBlankAt[end - 1] ? [] : [new Drafts(links.slice(start, end), current - start)];
  });
}

/** @param {Entries} entries @param {Collections} collections @param {Game} game @returns {Place | undefined} */
function moveList(entries, collections, game) {
  const list = entries.read(`1/list/${game}`, ({ source, keys }) => {
    return keys.length > 0 ? { name: String(source), keys: keys.map(stateOf).map(keyOf) } : undefined;
  });
  if (!list) return undefined;
  const { id, items } = collections.findOrCreate(list.name, list.keys);
  const item = items[entries.read(`1/place/${game}`, Number) ?? 0] ?? items[0];
  const place = { collection: id, item: item.id };
  collections.keepPlace(place);
  return place;
}

/** Returns the place of each level by its key. @param {Entries} entries @param {Collections} collections @param {Game} game */
function moveDrafts(entries, collections, game) {
  /** @type {Map<string, Place>} */
  const places = new Map();
  for (const drafts of splitIntoLevels(entries.read(`1/drafts/${game}`, Drafts.revive) ?? new Drafts())) {
    const key = drafts.links[drafts.at];
    const { id, items } = collections.myDrafts(game);
    // A migration that found the storage full is repeated.
    const known = items.find((item) => item.key === key);
    const place = known ? { collection: id, item: known.id } : collections.add(id, key);
    collections.keepHistory(place, drafts);
    places.set(key, place);
  }
  return places;
}

/** @param {Entries} entries @param {Collections} collections */
export function migrate(entries, collections) {
  for (const game of GAMES) {
    const placeInList = moveList(entries, collections, game);
    const placesOfDrafts = moveDrafts(entries, collections, game);
    const latest = entries.read(`1/latest/${game}`, (link) => ({ link, state: stateOf(link) }));
    if (latest && entries.text(`2/latest/${game}`) === null) {
      const placeOfDraft = latest.state.edit ? placesOfDrafts.get(keyOf(latest.state)) : undefined;
      entries.write(`2/latest/${game}`, { link: latest.link, place: placeOfDraft ?? placeInList });
    }
    // The old entries go only once the new ones are safe.
    if (entries.isForgetting) continue;
    for (const name of ["latest", "list", "place", "drafts"]) entries.remove(`1/${name}/${game}`);
  }
}
