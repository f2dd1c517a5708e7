// Joins the workbench to the browser: its address, storage, keyboard and clipboard.

import { Archive } from "./state/archive.js";
import { store } from "./state/store.js";
import { Workbench } from "./state/workbench.js";
import { offerNew } from "./view/about.js";
import { currentPlace, push, replace } from "./view/address.js";
import { closeDialog, currentDialog, toast } from "./view/dialog.js";
import { html } from "./view/dom.js";
import { openHelp } from "./view/help.js";
import { openAtOnce } from "./view/open.js";
import { Page } from "./view/page.js";

const main = html("main");
/** @type {Workbench} */
const workbench = new Workbench(new Archive(store), {
  push(link, place) {
    push(link, place);
    scrollTo(0, 0);
  },
  replace,
  draw: () => page.draw(),
  offerNew: () => offerNew(workbench),
  say: toast,
});
const page = new Page(workbench, main);

function followAddress() {
  closeDialog();
  workbench.follow(location.hash, currentPlace());
}

/** @param {Event} event */
function isForThePage({ target, defaultPrevented }) {
  const isTyping = target instanceof Element && target.matches("input:not([type=checkbox]), textarea");
  return !defaultPrevented && !isTyping && !currentDialog();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { screen } = page;
  const { list } = workbench;
  if (!screen || workbench.isOpening || !isForThePage(event) || event.altKey) return;
  let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    if (event.shiftKey) key = "y";
  }
  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    ...screen.keys,
    b: () => screen.stage.querySelector(/** @type {"button"} */ (".cell[tabindex='0']"))?.focus(),
    n: () => offerNew(workbench),
    "[": list && (() => workbench.choose(list.at - 1)),
    "]": list && (() => workbench.choose(list.at + 1)),
    "?": () => openHelp(workbench.game),
  };
  if (keys[key]) event.preventDefault();
  keys[key]?.();
}

document.querySelector("main")?.replaceWith(main);
addEventListener("keydown", pressKey);
addEventListener("paste", (event) => {
  const input = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
  if (!input || !isForThePage(event)) return;
  event.preventDefault();
  openAtOnce(workbench, input);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  if (isForThePage(event)) openAtOnce(workbench, file);
  event.preventDefault();
});
addEventListener("popstate", followAddress);
// A page that is kept for the Back button would keep its searches too.
addEventListener("pagehide", () => workbench.suspend());
addEventListener("pageshow", (event) => event.persisted && followAddress());
followAddress();
