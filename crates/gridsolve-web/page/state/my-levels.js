// What a designer does with the open list.

import { t } from "../language.js";
import { blankLike } from "./game.js";
import { keyOf } from "./link.js";

/**
 * @import { State } from "./game.js"
 * @import { Workbench } from "./workbench.js"
 */

/** Adds a level to a collection, by default the open one or else the drafts, and opens it there. @param {Workbench} workbench @param {State} state @param {string} [id] */
export function addLevel(workbench, state, id) {
  const { list, archive } = workbench;
  const collection = id ?? (list?.isEditable ? list.collection.id : archive.collections.myDrafts(state.game).id);
  workbench.openItem(archive.collections.add(collection, keyOf(state)), state.edit ? "edit" : "resume");
}

/** Starts a level of the same rules and size as the one on the board. @param {Workbench} workbench */
export function addBlank(workbench) {
  if (workbench.state) addLevel(workbench, blankLike(workbench.state));
}

/** Deletes the level on the board from the list, and moves on to its neighbour. @param {Workbench} workbench */
export function deleteLevel(workbench) {
  const { list, state } = workbench;
  if (!list?.sync() || !list.isOn || !list.isEditable) return;
  const { place, at } = list;
  const restore = list.remove();
  const run = () => {
    restore();
    workbench.openItem(place, state?.edit ? "edit" : "resume");
  };
  workbench.choose(list.at);
  workbench.changed();
  workbench.say(t.itemDeleted(at + 1), { label: t.undo, run });
}
