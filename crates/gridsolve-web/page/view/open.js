// Pasted text and files. Nothing on the page changes until one has been read as a position or a link.

import { explain, t } from "../language.js";
import { interpret } from "../state/reading.js";
import { button, choice, field, submitButton, toggle } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { fill, html } from "./dom.js";

/**
 * @import { Game } from "../state/game.js"
 * @import { Workbench } from "../state/workbench.js"
 * @typedef {{message: string, action?: import("../state/report.js").Action}} Question
 */

const LONGEST_PREVIEW = 1 << 16;

/** The command line's options for reading, which fill `options`. @param {Game} game @param {Record<string, string>} options */
function readingFields(game, options) {
  /** @param {string} label @param {string} name @param {[string, string][]} values */
  const option = (label, name, values) => {
    /** @param {string} value */
    const set = (value) => (value ? (options[name] = value) : delete options[name]);
    return field(label, choice([["", t.automatic], ...values], "", set));
  };
  const format = option(t.format, "input", Object.entries({ judge: t.judge, picture: t.picture }));
  if (game === "stake")
    return [format, option(t.toMove, "to_move", Object.entries({ 0: t.player(0), 1: t.player(1) }))];
  const switches = Object.entries({ settle: t.settleFirst, bottom_up: t.bottomUp }).map(([name, label]) => {
    return toggle(label, false, (isOn) => (options[name] = String(isOn)));
  });
  return [format, option(t.rules, "rules", Object.entries(t.ruleNames)), ...switches];
}

/**
 * Opens a text, or says what stands in the way. A file's own bytes are sent, since it may not be UTF-8.
 * @param {Workbench} workbench @param {string | File} input @param {Record<string, string>} options
 * @param {() => boolean} isWanted @returns {Promise<Question | undefined>}
 */
async function tryOpening(workbench, input, options, isWanted) {
  const isFile = input instanceof File;
  try {
    const query = isFile ? { ...options, source: input.name } : options;
    const reading = await interpret(workbench.game, isFile ? input : new Blob([input]), query);
    if (!isWanted()) return undefined;
    if (reading.kind === "link") return void (await workbench.openLink(reading.fragment).then(closeDialog));
    const run = () => {
      closeDialog();
      workbench.openCases(reading.states, isFile ? input.name : t.pasted, reading.warnings);
    };
    if (reading.kind === "cases") return void run();
    if (reading.kind === "doubtful") return { message: t.doubtful, action: { label: t.openAnyway, run } };
    const game = t.games[reading.states[0].game];
    return { message: t.otherGame(game), action: { label: t.openIn(game), run } };
  } catch (error) {
    return { message: explain(error) };
  }
}

/** Opens what was pasted or dropped on the page, with a dialog only if there is something to ask. @param {Workbench} workbench @param {string | File} input */
export async function openAtOnce(workbench, input) {
  const question = await tryOpening(workbench, input, {}, () => true);
  if (question) openImport(workbench, { input, question });
}

/** @param {Workbench} workbench @param {{input: string | File, question: Question}} [tried] */
export function openImport(workbench, tried) {
  /** @type {Record<string, string>} */
  const options = {};
  /** @type {File | undefined} */
  let file;
  const placeholder = t.pasteHere[workbench.game];
  const box = html("textarea", { rows: 8, spellcheck: "false", "aria-label": t.text, placeholder });
  const problem = html("div", { class: "question" });
  /** @param {Question | undefined} question */
  const put = (question) => {
    problem.classList.toggle("offer", Boolean(question?.action));
    if (!question) return fill(problem);
    const { message, action } = question;
    const answer = action && button(null, action.label, action.run);
    fill(problem, html(action ? "p" : "pre", { class: action ? "" : "problem", role: "alert" }, message), answer);
  };
  const submit = async () => put(await tryOpening(workbench, file ?? box.value, options, () => dialog.open));
  /** A long text would stall the box, and editing a part of it would lose the rest. @param {string | File} input */
  const take = async (input) => {
    file = input instanceof File ? input : undefined;
    box.value = input instanceof File ? (input.size <= LONGEST_PREVIEW ? await input.text() : "") : input;
  };
  /** @param {File | undefined} chosen */
  const load = async (chosen) => chosen && take(chosen).then(submit);
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => load(picker.files?.[0]).then(() => (picker.value = "")));
  box.addEventListener("input", () => {
    file = undefined;
    // An offer to open the text as it was would now open something else than the box shows.
    if (problem.querySelector("button")) put(undefined);
  });
  box.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit());
  const choose = button("open", t.chooseFile, () => picker.click());
  const actions = html("div", { class: "actions" }, choose, submitButton(t.load));
  const fields = readingFields(workbench.game, options);
  const dialog = openDialog(t.openTitle, [box, problem, ...fields, picker, actions], submit);
  dialog.addEventListener("drop", (event) => load(event.dataTransfer?.files[0]));
  if (tried) take(tried.input);
  put(tried?.question);
}
