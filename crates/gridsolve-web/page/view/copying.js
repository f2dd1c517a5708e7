// The parts of a dialog that hand a text out.

import { t } from "../language.js";
import { button, field } from "./controls.js";
import { html } from "./dom.js";

/** A browser may still be reading a download's address after the click. */
const DOWNLOAD_MS = 60_000;

/** @param {string | false | undefined} text */
export const note = (text) => text && html("p", { class: "note" }, text);

/** @param {string} label @param {string} text @param {number} rows @param {string | false} [remark] */
export function copyable(label, text, rows, remark) {
  const box = html("textarea", { readonly: true, rows, "aria-label": label }, text);
  const copy = button("copy", t.copy, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.lastChild?.replaceWith(t.copied);
    } catch {
      box.select();
    }
  });
  return html("div", { class: "copyable" }, field(label, copy), box, note(remark));
}

/** @param {string} fragment */
export function copyableLink(fragment) {
  const isLocal = ["", "127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  return copyable(t.link, new URL(fragment, location.href).href, 3, isLocal && t.localLink);
}

/** @param {string} text @param {string} name @param {string} type */
export function download(text, name, type) {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
