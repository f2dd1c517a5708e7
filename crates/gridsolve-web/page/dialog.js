// What appears above the page: dialogs and brief notices.

import { iconButton } from "./controls.js";
import { html } from "./dom.js";
import { t } from "./language.js";

const TOAST_MS = 4000;
let toastTimer = 0;

/** Opens a modal dialog, which is removed when it closes. @param {string} title @param {import("./dom.js").Child[]} content */
export function openDialog(title, ...content) {
  const close = iconButton("close", t.close, () => dialog.close());
  const body = html("div", { class: "dialog-body" }, html("h2", {}, title), ...content, close);
  const dialog = html("dialog", { "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} message */
export function toast(message) {
  const element = document.getElementById("toast");
  element?.replaceChildren(html("p", {}, message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element?.replaceChildren(), TOAST_MS);
}
