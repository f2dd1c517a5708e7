// Sharing and sorting the open list.

import { explain, t } from "../language.js";
import { writeList } from "../state/list-sharing.js";
import { Sorting } from "../state/sorting.js";
import { button } from "./controls.js";
import { copyableLink, download, note } from "./copying.js";
import { openDialog } from "./dialog.js";
import { fill, html } from "./dom.js";
import { Status } from "./status.js";

/** @import { List } from "../state/list.js" */

const MOST_NUMBERS = 12;

/** @param {number[]} numbers */
const listed = (numbers) => numbers.slice(0, MOST_NUMBERS).join(t.comma) + (numbers.length > MOST_NUMBERS ? "…" : "");

/** @param {List} list @param {Awaited<ReturnType<typeof writeList>>} forms */
function present(list, { link, text, panelAttack, unfinished, unfit }) {
  if (!link) return [note(t.nothingToShare)];
  const stem = list.name.replace(/\.\w{1,4}$/, "");
  const saveText = button("download", t.downloadText, () => download(text, `${stem}.txt`, "text/plain"));
  const savePuzzles =
    panelAttack &&
    button("download", t.downloadPanelAttack, () => download(panelAttack, `${stem}.json`, "application/json"));
  const isMayan = list.collection.game === "mayan";
  return [
    html("p", {}, t.listLinkDetail),
    copyableLink(link),
    unfinished.length > 0 && html("p", { class: "problem mild" }, t.unfinished(listed(unfinished))),
    isMayan && unfit.length > 0 && note(panelAttack ? t.unfit(listed(unfit)) : t.noPanelAttack),
    html("div", { class: "actions" }, savePuzzles, saveText),
  ];
}

/** @param {List} list */
export async function openListShare(list) {
  const body = html("div", { class: "stack" }, note(t.preparing));
  const closing = new AbortController();
  openDialog(t.shareNamed(list.name), [body]).addEventListener("close", () => closing.abort());
  const keys = list.items.map(({ key }) => key);
  try {
    fill(body, ...present(list, await writeList(list.name, keys, closing.signal)));
  } catch (error) {
    fill(body, html("p", { class: "problem", role: "alert" }, explain(error)));
  }
}

/** @param {import("../state/workbench.js").Workbench} workbench @param {List} list */
export function openSorting(workbench, list) {
  const status = new Status();
  const dialog = openDialog(t.sortList[list.collection.game], [status.element]);
  const draw = () => status.show(sorting.report);
  const sorting = new Sorting(workbench, list, draw, () => dialog.close());
  dialog.addEventListener("close", () => sorting.cancel());
  draw();
  sorting.run();
}
