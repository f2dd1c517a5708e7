// Positions in and out: pasted text and files, the two text formats, the link and the SVG.

import { ask, read } from "./api.js";
import { button, choice, field, toggle } from "./controls.js";
import { openDialog, toast } from "./dialog.js";
import { fill, html } from "./dom.js";
import { explain, t } from "./language.js";

/** @import { Drawing } from "./api.js" */
/** @import { State } from "./link.js" */

const LONGEST_PREVIEW = 1 << 16;

/** The command line's options for reading, which fill `options`. @param {State["game"]} game @param {Record<string, string>} options */
function readingFields(game, options) {
  /** @param {string} label @param {string} name @param {[string, string][]} values */
  const option = (label, name, values) => {
    /** @param {string} value */
    const set = (value) => (value ? (options[name] = value) : delete options[name]);
    return field(label, choice([["", t.automatic], ...values], "", set));
  };
  const format = option(t.format, "input", [
    ["judge", t.judge],
    ["picture", t.picture],
  ]);
  if (game === "stake")
    return [
      format,
      option(t.toMove, "to_move", [
        ["0", t.player(0)],
        ["1", t.player(1)],
      ]),
    ];
  const settle = toggle(t.settleFirst, false, (on) => (options.settle = String(on)));
  return [format, option(t.rules, "rules", Object.entries(t.ruleNames)), settle];
}

/** A long text would stall the box, and editing a part of it would lose the rest. @param {File} file */
async function preview(file) {
  return file.size <= LONGEST_PREVIEW ? file.text() : "";
}

/**
 * Asks for a text or a file, or reads `given` at once and stays open only if that fails.
 * @param {State["game"]} game
 * @param {(result: Awaited<ReturnType<typeof read>>, source: string) => void} opened
 * @param {string | File} [given]
 */
export function openImport(game, opened, given) {
  /** @type {Record<string, string>} */
  const options = {};
  /** The file that was chosen. Its own bytes are sent, since it may not be UTF-8. @type {File | undefined} */
  let file;
  const box = html("textarea", { rows: 8, spellcheck: "false", "aria-label": t.text, placeholder: t.pasteHere[game] });
  const problem = html("pre", { class: "problem", role: "alert" });
  const submit = async () => {
    try {
      const result = await read(
        game,
        file ?? new Blob([box.value]),
        file ? { ...options, source: file.name } : options,
      );
      if (result.cases.length === 0) throw new Error(t.noCases);
      dialog.close();
      opened(result, file?.name ?? t.pasted);
    } catch (error) {
      fill(problem, explain(error));
    }
  };
  /** @param {string | File | undefined} input */
  const take = async (input) => {
    if (input === undefined) return;
    file = input instanceof File ? input : undefined;
    box.value = input instanceof File ? await preview(input) : input;
    await submit();
  };
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => take(picker.files?.[0]).then(() => (picker.value = "")));
  box.addEventListener("input", () => (file = undefined));
  const actions = [button("open", t.chooseFile, () => picker.click()), button(null, t.load, submit, "primary")];
  const dialog = openDialog(
    t.openTitle,
    box,
    problem,
    ...readingFields(game, options),
    picker,
    html("div", { class: "actions" }, ...actions),
  );
  dialog.addEventListener("drop", (event) => take(event.dataTransfer?.files[0]));
  take(given);
}

/** @param {string} label @param {string} text @param {number} rows */
function copyable(label, text, rows) {
  const box = html("textarea", { readonly: true, rows, "aria-label": label }, text);
  const copy = button("copy", t.copy, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.lastChild?.replaceWith(t.copied);
    } catch {
      box.select();
    }
  });
  return html("div", { class: "copyable" }, field(label, copy), box);
}

/** @param {string} text @param {string} name */
function download(text, name) {
  html("a", { href: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`, download: name }).click();
}

/** @param {State} state */
export async function openExport({ game, start, played, at }) {
  /** @type {Drawing[]} */
  let drawings;
  try {
    drawings = await Promise.all(
      [at, 0].map((moves) => ask(`${game}/show`, { start, played: played.slice(0, moves) })),
    );
  } catch (error) {
    return toast(explain(error));
  }
  const texts = html("div", { class: "stack" });
  /** @param {Drawing} drawing */
  const show = ({ picture, judge, svg, needs_to_move }) => {
    const noJudge = html(
      "div",
      { class: "copyable" },
      field(t.judge),
      html("p", { class: "note" }, t.noJudgeFormat[game]),
    );
    fill(
      texts,
      html("div", { class: "pair" }, copyable(t.picture, picture, 9), judge ? copyable(t.judge, judge, 9) : noJudge),
      needs_to_move && html("p", { class: "note" }, t.needsToMove),
      html(
        "div",
        { class: "actions" },
        button("download", t.downloadSvg, () => download(svg, `${game}.svg`), "primary"),
      ),
    );
  };
  show(drawings[0]);
  const moment = choice(
    [
      [drawings[0], t.current],
      [drawings[1], t.start],
    ],
    drawings[0],
    show,
  );
  openDialog(t.share, copyable(t.link, location.href, 3), at > 0 && field(t.position, moment), texts);
}
