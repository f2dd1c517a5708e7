// My levels: every collection of the game that is showing.

import { t } from "../language.js";
import { nameOf } from "../state/collections.js";
import { addLevel } from "../state/my-levels.js";
import { button, iconButton, submitButton } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { fill, html } from "./dom.js";

/**
 * @import { Collection } from "../state/collections.js"
 * @import { Workbench } from "../state/workbench.js"
 */

/** @param {Workbench} workbench @param {Collection} collection */
function open(workbench, { id }) {
  closeDialog();
  workbench.openItem(workbench.archive.collections.place(id), "resume");
}

/** @param {Workbench} workbench @param {Collection} collection */
function row(workbench, collection) {
  const { archive, state, list } = workbench;
  const { id, items, builtIn } = collection;
  const name = nameOf(collection);
  const solved = items.filter(({ key }) => archive.isSolved(key)).length;
  const summary = [
    builtIn && t.builtIn,
    t.itemCount[collection.game](items.length),
    solved > 0 && t.solvedCount(solved),
  ];
  const face = [html("span", { class: "name" }, name), html("small", {}, summary.filter(Boolean).join(" · "))];
  const entry = html("button", { type: "button", "aria-current": id === list?.collection.id && "true" }, ...face);
  entry.addEventListener("click", () => open(workbench, collection));
  const add = iconButton("add", t.addBoardTo(name), () => {
    closeDialog();
    if (state) addLevel(workbench, state, id);
  });
  // The page's own notice would be out of reach behind the dialog, so the row itself offers the undo.
  const remove = iconButton("clear", t.deleteNamed(name), () => {
    const restore = archive.collections.remove(id);
    const undo = button("undo", t.undo, () => {
      restore();
      fill(element, entry, add, remove);
      entry.focus();
    });
    fill(element, html("span", { class: "note" }, t.collectionDeleted(name)), undo);
    undo.focus();
    workbench.changed();
  });
  const element = html("li", {}, entry, !builtIn && add, !builtIn && remove);
  return element;
}

/** @param {Workbench} workbench */
export function openCollections(workbench) {
  const { game, archive } = workbench;
  const name = html("input", { "aria-label": t.collectionName, placeholder: t.collectionName, maxlength: 200 });
  const create = () => open(workbench, archive.collections.create(game, name.value.trim() || t.untitled));
  const rows = archive.collections.all(game).map((collection) => row(workbench, collection));
  const content = [
    rows.length > 0 && html("ul", { class: "collections" }, ...rows),
    html("div", { class: "new-collection" }, name, submitButton(t.newCollection)),
    html("p", { class: "note" }, t.keptHere),
  ];
  openDialog(t.myLevels[game], content, create);
}
