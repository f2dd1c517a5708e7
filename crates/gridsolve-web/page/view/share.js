// The link, the two text formats and the SVG.

import { explain, t } from "../language.js";
import { isRequestError } from "../request-error.js";
import { formatLink } from "../state/link.js";
import { textsOf } from "../state/sharing.js";
import { Tree } from "../state/tree.js";
import { button, choice, field } from "./controls.js";
import { openDialog } from "./dialog.js";
import { fill, html } from "./dom.js";

/** @import { State } from "../state/game.js" */
/** @import { Copy, Texts } from "../state/sharing.js" */

/** @param {string | undefined} text */
const note = (text) => text && html("p", { class: "note" }, text);

/** @param {string} label @param {Copy} copy @param {number} rows */
function copyable(label, { text, flags }, rows) {
  const box = html("textarea", { readonly: true, rows, "aria-label": label }, text);
  const copy = button("copy", t.copy, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.lastChild?.replaceWith(t.copied);
    } catch {
      box.select();
    }
  });
  return html("div", { class: "copyable" }, field(label, copy), box, note(flags && t.needsFlags(flags)));
}

/** @param {string} text @param {string} name */
function download(text, name) {
  html("a", { href: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`, download: name }).click();
}

/** @param {State["game"]} game @param {Texts} texts */
function present(game, { picture, judge, svg, note: remark }) {
  const noJudge = html("div", { class: "copyable" }, field(t.judge), note(t.noJudgeFormat[game]));
  const save = button("download", t.downloadSvg, () => download(svg, `${game}.svg`), "primary");
  return [
    picture &&
      html("div", { class: "pair" }, copyable(t.picture, picture, 9), judge ? copyable(t.judge, judge, 9) : noJudge),
    note(remark),
    html("div", { class: "actions" }, save),
  ];
}

/** @param {State} state */
export function openShare(state) {
  const link = html("div");
  const texts = html("div", { class: "stack" });
  const start = { ...state, tree: new Tree() };
  let turn = 0;
  /** @param {State} chosen */
  const show = async (chosen) => {
    const own = ++turn;
    fill(link, copyable(t.link, { text: new URL(formatLink(chosen), location.href).href, flags: "" }, 3));
    const parts = await textsOf(chosen).then(
      (result) => present(state.game, result),
      (error) => [note(isRequestError(error, "floating", "run", "counts") ? t.onlyLink : explain(error))],
    );
    if (own === turn) fill(texts, ...parts);
  };
  /** @type {[State, string][]} */
  const moments = [
    [state, t.current],
    [start, t.start],
  ];
  show(state);
  openDialog(t.share, [state.tree.plies.length > 1 && field(t.position, choice(moments, state, show)), link, texts]);
}
