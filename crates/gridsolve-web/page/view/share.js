// One level or position: its link, the two text formats, the SVG, and on request its answer.

import { explain, t } from "../language.js";
import { isRequestError } from "../request-error.js";
import { formatLink } from "../state/link.js";
import { Searcher } from "../state/searcher.js";
import { judgeAnswer, puzzleOf, sharesPuzzle, textsOf } from "../state/sharing.js";
import { button, choice, field } from "./controls.js";
import { copyable, copyableLink, download, note } from "./copying.js";
import { openDialog } from "./dialog.js";
import { fill, html } from "./dom.js";
import { Status } from "./status.js";

/** @import { State } from "../state/game.js" */
/** @import { Copy, Texts } from "../state/sharing.js" */

const MOST_ANSWER_ROWS = 8;

/** @param {string} label @param {Copy} copy */
const copyableText = (label, { text, flags }) => copyable(label, text, 8, flags && t.needsFlags(flags));

/** The answer, which is neither sought nor shown until it is asked for. */
class Answer {
  element = html("div");
  #status = new Status();
  #searcher = new Searcher(() => this.#status.show(this.#searcher.report(t.searching, () => this.find())));
  #state;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
  }

  async find() {
    fill(this.element, this.#status.element);
    const text = await judgeAnswer(this.#state, this.#searcher);
    if (text) fill(this.element, copyable(t.answer, text, Math.min(text.split("\n").length, MOST_ANSWER_ROWS)));
  }

  cancel() {
    this.#searcher.cancel();
  }
}

/** @param {State["game"]} game @param {Texts} texts @param {Answer} answer */
function present(game, { picture, judge, svg, note: remark }, answer) {
  const noJudge = html("div", { class: "copyable" }, field(t.judge), note(t.noJudgeFormat[game]));
  const judgeText = judge ? copyableText(t.judge, judge) : noJudge;
  const reveal = button("hint", t.revealAnswer, () => answer.find());
  const save = button("download", t.downloadSvg, () => download(svg, `${game}.svg`, "image/svg+xml"), "primary");
  return [
    picture && html("div", { class: "pair" }, copyableText(t.textGrid, picture), judgeText),
    note(remark),
    picture && answer.element,
    html("div", { class: "actions" }, picture && reveal, save),
  ];
}

/** @param {State} state */
export function openShare(state) {
  const link = html("div");
  const texts = html("div", { class: "stack" });
  /** The answer of what is being shared, which also tells a late reply from the current one. @type {Answer | undefined} */
  let answer;
  /** @param {State} chosen */
  const show = async (chosen) => {
    answer?.cancel();
    const own = (answer = new Answer(chosen));
    fill(link, copyableLink(formatLink(chosen)));
    const parts = await textsOf(chosen).then(
      (result) => present(state.game, result, own),
      (error) => [note(isRequestError(error, "floating", "run", "counts") ? t.onlyLink : explain(error))],
    );
    if (own === answer) fill(texts, ...parts);
  };
  const puzzle = puzzleOf(state);
  const first = sharesPuzzle(state) ? puzzle : state;
  /** @type {[State, string][]} */
  const subjects = [
    [puzzle, t.puzzleOnly],
    [state, t.withMoves],
  ];
  const subject = state.tree.plies.length > 1 && field(t.whatToShare, choice(subjects, first, show));
  show(first);
  openDialog(t.share, [subject, link, texts]).addEventListener("close", () => answer?.cancel());
}
