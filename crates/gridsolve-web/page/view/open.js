// Pasted text and files. Nothing on the page changes until they have been read as positions or a link.

import { explain, t } from "../language.js";
import { chooseInput, interpret, interpretFiles, isImage, sourceName } from "../state/reading.js";
import { button, choice, field, submitButton, toggle } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { fill, html } from "./dom.js";
import { openScreenshot } from "./screenshot/open.js";

/**
 * @import { Game } from "../state/game.js"
 * @import { Workbench } from "../state/workbench.js"
 * @typedef {string | File[]} Input
 * @typedef {{message: string, action?: import("../state/report.js").Action}} Question
 */

const LONGEST_PREVIEW = 1 << 16;

/** What was pasted or dropped. @param {DataTransfer | null} data */
export const inputOf = (data) => (data ? chooseInput(data.getData("text"), [...data.files]) : undefined);

/** The command line's options for reading, which fill `options`. @param {Game} game @param {Record<string, string>} options */
function readingFields(game, options) {
  /** @param {string} label @param {string} name @param {[string, string][]} values */
  const option = (label, name, values) => {
    /** @param {string} value */
    const set = (value) => (value ? (options[name] = value) : delete options[name]);
    return field(label, choice([["", t.automatic], ...values], "", set));
  };
  const format = option(t.format, "input", Object.entries({ judge: t.judge, picture: t.textGrid }));
  if (game === "stake")
    return [format, option(t.toMove, "to_move", Object.entries({ 0: t.player(0), 1: t.player(1) }))];
  const switches = Object.entries({ settle: t.settleFirst, bottom_up: t.bottomUp }).map(([name, label]) => {
    return toggle(label, false, (isOn) => (options[name] = String(isOn)));
  });
  return [format, option(t.rules, "rules", Object.entries(t.ruleNames)), ...switches];
}

function explainTesting() {
  const { lead, drop, command, report } = t.testing;
  const ways = html("ul", {}, html("li", {}, drop), html("li", {}, command, html("kbd", {}, "gridsolve a.cpp")));
  openDialog(t.testing.title, [html("p", {}, lead), ways, html("p", {}, report)]);
}

/**
 * Opens a text or files, or says what stands in the way. A file's own bytes are sent, since it may not be UTF-8.
 * @param {Workbench} workbench @param {Input} input @param {Record<string, string>} options
 * @param {() => boolean} isWanted @returns {Promise<Question | undefined>}
 */
async function tryOpening(workbench, input, options, isWanted) {
  try {
    if (Array.isArray(input) && input.length === 1 && isImage(input[0])) {
      return void (await openScreenshot(workbench, input[0], isWanted));
    }
    const reading = await (typeof input === "string"
      ? interpret(workbench.game, new Blob([input]), options)
      : interpretFiles(workbench.game, input, options));
    if (!isWanted()) return undefined;
    if (reading.kind === "link") return void (await workbench.openLink(reading.fragment).then(closeDialog));
    if (reading.kind === "source") return void explainTesting();
    const run = () => {
      closeDialog();
      workbench.openCases(reading.states, sourceName(input), reading.notices);
    };
    if (reading.kind === "cases") return void run();
    if (reading.kind === "doubtful") return { message: t.doubtful, action: { label: t.openAnyway, run } };
    const game = t.games[reading.states[0].game];
    return { message: t.otherGame(game), action: { label: t.openIn(game), run } };
  } catch (error) {
    const isOneFile = typeof input !== "string" && input.length === 1;
    return { message: isOneFile ? t.inFile(input[0].name, explain(error)) : explain(error) };
  }
}

/** Opens what was pasted or dropped on the page, with a dialog only if there is something to ask. @param {Workbench} workbench @param {Input} input */
export async function openAtOnce(workbench, input) {
  const question = await tryOpening(workbench, input, {}, () => true);
  if (question) openImport(workbench, { input, question });
}

/** A long text would stall the box, and editing a part of it would lose the rest. @param {Input} input */
async function preview(input) {
  if (typeof input === "string") return input;
  const [file] = input;
  return input.length === 1 && file.size <= LONGEST_PREVIEW && !isImage(file) ? file.text() : "";
}

/** @param {Workbench} workbench @param {{input: Input, question: Question}} [tried] */
export function openImport(workbench, tried) {
  /** @type {Record<string, string>} */
  const options = {};
  /** What was chosen, until the box is typed in. @type {File[] | undefined} */
  let files;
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
  const submit = async () => put(await tryOpening(workbench, files ?? box.value, options, () => dialog.open));
  /** @param {Input} input */
  const take = async (input) => {
    files = typeof input === "string" ? undefined : input;
    box.value = await preview(input);
  };
  /** The box itself takes a text. @param {Input | undefined} input */
  const loadFiles = async (input) => Array.isArray(input) && input.length > 0 && take(input).then(submit);
  const picker = html("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => loadFiles([...(picker.files ?? [])]).then(() => (picker.value = "")));
  box.addEventListener("input", () => {
    files = undefined;
    // An offer to open the text as it was would now open something else than the box shows.
    if (problem.querySelector("button")) put(undefined);
  });
  box.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit());
  const choose = button("open", t.chooseFiles, () => picker.click());
  const actions = html("div", { class: "actions" }, choose, submitButton(t.load));
  const fields = readingFields(workbench.game, options);
  const dialog = openDialog(t.openTitle, [box, problem, ...fields, picker, actions], submit);
  dialog.addEventListener("drop", (event) => loadFiles(inputOf(event.dataTransfer)));
  dialog.addEventListener("paste", (event) => {
    const input = inputOf(event.clipboardData);
    if (Array.isArray(input)) event.preventDefault();
    loadFiles(input);
  });
  if (tried) take(tried.input);
  put(tried?.question);
}
