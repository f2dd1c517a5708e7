// A dialog whose Start button may have to wait for a generator.

import { t } from "../language.js";
import { addLevel } from "../state/my-levels.js";
import { Searcher } from "../state/searcher.js";
import { submitButton } from "./controls.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { Status } from "./status.js";

/**
 * @param {string} title @param {Node[]} fields @param {import("../state/workbench.js").Workbench} workbench
 * @param {(searcher: Searcher) => Promise<import("../state/game.js").State | undefined>} create
 */
export function openGenerator(title, fields, workbench, create) {
  const status = new Status();
  const searcher = new Searcher(() => status.show(searcher.report(t.generating, submit)));
  const submit = async () => {
    const state = await create(searcher);
    if (!state) return;
    dialog.close();
    if (state.edit) addLevel(workbench, state);
    else workbench.startNew(state);
  };
  const start = Object.assign(submitButton(t.create), { autofocus: true });
  const dialog = openDialog(title, [...fields, status.element, html("div", { class: "actions" }, start)], submit);
  dialog.addEventListener("close", () => searcher.cancel());
}
