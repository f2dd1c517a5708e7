// What a text or the files that a player pasted or opened turn out to be. Nothing here changes the page.

import { read } from "../api.js";
import { explain, t, WordedError } from "../language.js";
import { isRequestError } from "../request-error.js";
import { caseState, colouredBlocks, countCells, GAMES, isBlank, positionState, RULES } from "./game.js";

/**
 * @import { Game, State } from "./game.js"
 * @typedef {() => string} Notice A warning, worded in the language of the moment.
 * @typedef {Record<string, string>} Options The reader's, as the route takes them.
 * @typedef {{states: State[], notices: Notice[]}} Cases
 * @typedef {{kind: "link", fragment: string} | {kind: "source"} | ({kind: "cases" | "doubtful" | "other-game"} & Cases)} Reading
 */

/** As much of a text is searched for a link or a sign of source code. */
const LONGEST_LOOK = 1 << 20;
const SHORTEST_RUN = 3;
/** A link is ASCII, but for a name that was typed into it. */
const LINK = /#v\d+\/(?:name=[\p{L}\p{N}]+|[\w%?&=.,:*+/-])+/u;
const SOURCE_FILE = /\.(c|cc|cpp|cxx|c\+\+|pas|py|java|rs|go)$/i;
const SOURCE_TEXT = /#\s*include\s*[<"]|\bmain\s*\(|^[ \t]*(end\.|def \w+\(|import \w+\s*$|print\()/im;

/** Windows gives no type to the formats that it cannot show. @param {File} file */
export const isImage = ({ type, name }) => type.startsWith("image/") || /\.(hei[cf]|avif|webp)$/i.test(name);

/**
 * What a paste or a drop means. A spreadsheet adds a picture to its text, and a file manager adds names to its files.
 * @param {string} text @param {File[]} files
 */
export function chooseInput(text, files) {
  const isPictureOfText = (/** @type {File} */ file) => isImage(file) && !text.includes(file.name);
  if (text.trim() && !/^(file|https?|blob|data):[^#]*$/.test(text) && files.every(isPictureOfText)) return text;
  return files.length > 0 ? files : text.trim() || undefined;
}

/** The link in a text, without the punctuation of a sentence around it. @param {string} text */
function findLink(text) {
  const [link] = LINK.exec(text) ?? [];
  const endsInName = link && /name=[^&]*$/.test(link) && !/\s/.test(text);
  return endsInName ? link : link?.replace(/[.,:?]+$/, "");
}

/**
 * Any short word is a grid of blocks, any number of 0s and 1s a full board, and an ellipsis an empty one, but nobody
 * means to play those.
 * @param {State} state
 */
function isAccident(state) {
  if (state.game === "stake")
    return countCells(state.start, ".") === 0 || (isBlank(state) && state.start.rows.length === 1);
  const { name, moves, rules } = state.start;
  const blocks = colouredBlocks(state.start);
  const isScarce = (/** @type {number} */ colour) => blocks.filter((each) => each === colour).length < SHORTEST_RUN;
  return !name && moves === null && rules === "mayan" && (blocks.length === 0 || blocks.some(isScarce));
}

/** @param {Cases | undefined} cases @returns {cases is Cases} */
const isPlayable = (cases) => cases !== undefined && !cases.states.every(isAccident);

/** @param {Game} game @param {Blob} text @param {Options} options @returns {Promise<Cases>} */
async function readCases(game, text, options) {
  const { cases, translations = [] } = await read(game, text, options);
  if (cases.length === 0) throw new WordedError(() => t.noCases);
  const over = cases.findIndex(({ moves }) => moves === 0);
  if (over >= 0) throw new WordedError(() => t.noMoveLeft(over + 1));
  return {
    states: cases.map((start) => caseState(game, start)),
    notices: translations.map((words) => () => words[t.code]),
  };
}

/** The judge's format does not name its rules, but it reads only under those of its own width. @param {Blob} text @param {Options} options */
function readLevels(text, options) {
  return readCases("mayan", text, options).catch(async (error) => {
    if (options.rules || options.input === "picture" || !isRequestError(error, "bad-text")) throw error;
    for (const rules of Object.keys(RULES).filter((rules) => rules !== "mayan")) {
      const cases = await readCases("mayan", text, { ...options, input: "judge", rules }).catch(() => undefined);
      if (cases) return cases;
    }
    throw error;
  });
}

/** One position whose stones do not tell the turn is read all the same, and the editor then asks. @param {Blob} text @param {Options} options */
function readPositions(text, options) {
  return readCases("stake", text, options).catch(async (error) => {
    if (!isRequestError(error, "bad-text") || error.remedy !== "to-move") throw error;
    const { states, notices } = await readCases("stake", text, { ...options, to_move: "0" });
    const [only] = states;
    if (states.length > 1 || only.game !== "stake") throw error;
    return { states: [{ ...positionState({ ...only.start, to_move: null }), edit: true }], notices };
  });
}

const READERS = { mayan: readLevels, stake: readPositions };

/**
 * Reads a text as the game that is showing, and failing that as a link, as source code or as the other game.
 * @param {Game} game @param {Blob} text @param {Options} options @returns {Promise<Reading>}
 */
export async function interpret(game, text, options) {
  const written = (await text.slice(0, LONGEST_LOOK).text()).trim();
  const own = READERS[game](text, options);
  const cases = await own.catch((error) => {
    // Stones that lack only a turn are not to be taken for blocks.
    if (error.remedy === "to-move" && written.includes(".")) throw error;
    return undefined;
  });
  if (!isPlayable(cases)) {
    const fragment = findLink(written);
    if (fragment) return { kind: "link", fragment };
    if (SOURCE_TEXT.test(written)) return { kind: "source" };
  }
  // Stones are also a grid of blocks, in which 0 is empty.
  const mayBeStones = game === "mayan" && !options.input && /^[01.\s]+$/.test(written);
  if (isPlayable(cases) && !mayBeStones) return { kind: "cases", ...cases };
  const other = await READERS[GAMES[1 - GAMES.indexOf(game)]](text, {}).catch(() => undefined);
  // Stones that do not tell the turn are no better a reading than one that can be played.
  if (isPlayable(other) && !(other.states[0].edit && isPlayable(cases))) return { kind: "other-game", ...other };
  return { kind: isPlayable(cases) ? "cases" : "doubtful", ...(await own) };
}

/** A level that came alone in its file takes the file's name. @param {State[]} states @param {string} name @returns {State[]} */
function named(states, name) {
  const [only] = states;
  if (states.length > 1 || only.game !== "mayan") return states;
  return [{ ...only, start: { ...only.start, name: only.start.name ?? name } }];
}

/**
 * Reads files as one list, in the order of their names. One that holds no case of the list's game is left out with a notice.
 * @param {Game} game @param {File[]} files @param {Options} options @returns {Promise<Reading>}
 */
export async function interpretFiles(game, files, options) {
  if (files.some(({ name }) => SOURCE_FILE.test(name))) return { kind: "source" };
  if (files.length === 1) return interpret(game, files[0], options);
  /** @type {{name: string, reading?: Reading, error?: unknown}[]} */
  const results = [];
  for (const file of inOrder(files)) {
    const pending = isImage(file)
      ? Promise.reject(new WordedError(() => t.onePicture))
      : interpret(game, file, options);
    const result = await pending.then(
      (reading) => ({ reading }),
      (error) => ({ error }),
    );
    results.push({ name: file.name, ...result });
  }
  const kind = results.some(({ reading }) => reading?.kind === "cases") ? "cases" : "other-game";
  /** @type {Cases} */
  const all = { states: [], notices: [] };
  for (const { name, reading, error } of results) {
    if (reading?.kind === kind) {
      all.states.push(...named(reading.states, name));
      all.notices.push(...reading.notices.map((word) => () => t.inFile(name, word())));
    } else {
      all.notices.push(() => t.fileLeftOut(name, error ? explain(error) : t.notOfThisGame));
    }
  }
  if (all.states.length === 0) throw new WordedError(() => all.notices.map((word) => word()).join("\n"));
  return { kind, ...all };
}

/** As a person counts: 2 comes before 10. @param {File[]} files */
const inOrder = (files) =>
  [...files].sort((one, other) => one.name.localeCompare(other.name, t.tag, { numeric: true }));

/** What to call the list that a text or files become. @param {string | File[]} input */
export function sourceName(input) {
  if (typeof input === "string") return t.pasted;
  return input.length === 1 ? input[0].name : t.severalFiles(inOrder(input)[0].name, input.length);
}
