// Joins the workbench to the browser: its address, storage, keyboard and clipboard.

import { Archive } from "./state/archive.js";
import { Store, store } from "./state/store.js";
import { Workbench } from "./state/workbench.js";
import { offerNew } from "./view/about.js";
import { currentPlace, push, replace } from "./view/address.js";
import { closeDialog, currentDialog, toast } from "./view/dialog.js";
import { html } from "./view/dom.js";
import { openHelp } from "./view/help.js";
import { inputOf, openAtOnce } from "./view/open.js";
import { Page } from "./view/page.js";

const main = html("main");
const archive = new Archive(store, new Store(() => sessionStorage));
/** @type {Workbench} */
const workbench = new Workbench(archive, {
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
  const input = inputOf(event.clipboardData);
  if (!input || !isForThePage(event)) return;
  event.preventDefault();
  openAtOnce(workbench, input);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const input = inputOf(event.dataTransfer);
  if (input && isForThePage(event)) openAtOnce(workbench, input);
  // A field takes a dropped text itself, but a browser would leave the page for a file or a link.
  if (Array.isArray(input) || isForThePage(event)) event.preventDefault();
});
addEventListener("storage", () => workbench.sync());
addEventListener("popstate", followAddress);
// A page that is kept for the Back button would keep its searches too.
addEventListener("pagehide", () => workbench.suspend());
addEventListener("pageshow", (event) => event.persisted && followAddress());
followAddress();
