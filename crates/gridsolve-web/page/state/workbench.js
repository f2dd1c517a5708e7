// Everything that the page holds: the game on the board, the lists and the drafts, in step with the address and kept.

import { explain, t } from "../language.js";
import { isRequestError, RequestError } from "../request-error.js";
import { Drafts } from "./drafts.js";
import { isBare, isPuzzle, positionState, startOf } from "./game.js";
import { formatLink, keyOf, parseLink, stateOf } from "./link.js";
import { List } from "./list.js";
import { MayanEdit } from "./mayan/edit.js";
import { MayanPlay } from "./mayan/play.js";
import { pack } from "./packs.js";
import { Positions } from "./positions.js";
import { StakeDrill } from "./stake/drill.js";
import { StakeEdit } from "./stake/edit.js";
import { StakePlay } from "./stake/play.js";

/**
 * @import { Game, State } from "./game.js"
 * @import { Action } from "./report.js"
 * @typedef {MayanPlay | MayanEdit | StakePlay | StakeEdit} Session
 *
 * @typedef {object} Host What a session may ask of the workbench.
 * @property {Positions} positions
 * @property {() => void} changed Something has to be kept, or drawn again.
 * @property {() => void} solved
 * @property {(session: object) => void} recall Shows a session's game anew, even if another has been opened since.
 * @property {(state: State) => void} startNew
 * @property {() => boolean} hasNext
 * @property {() => void} next Moves on to the next case of the list, or offers a new game.
 * @property {(message: string, action?: Action) => void} say
 *
 * @typedef {object} Surroundings What the workbench asks of the browser.
 * @property {(link: string, place?: number) => void} push Adds an entry to the history.
 * @property {(link: string, place?: number) => void} replace
 * @property {() => void} draw
 * @property {() => void} offerNew
 * @property {Host["say"]} say
 */

/** What a link to a game alone shows when nothing is kept, with no need of the engine. */
const FIRST = {
  mayan: "#v1/mayan?board=-b-dc/-abba/-bddb/-accb&moves=3",
  stake: "#v1/stake?board=-0111-/-0--00/0010-1/1-01-0/0-111-/10-1-0&engine=1",
};

export class Workbench {
  /** @type {Session | undefined} */
  session;
  /** A link that could not be opened, while it is in the address. @type {{game: Game, error: unknown} | undefined} */
  failure;
  isOpening = false;
  /** @type {Partial<Record<Game, List>>} */
  #lists = {};
  /** @type {Partial<Record<Game, Drafts>>} */
  #drafts = {};
  /** What the reader said of a text, and the case that it opened on. @type {{key: string, warnings: string[]} | undefined} */
  #notice;
  /** Where the board's entry in the history is in the list. @type {number | undefined} */
  #place;
  #isDue = false;
  #hasWarned = false;
  #visit = 0;
  #around;
  /** @type {Host} */
  #host;

  /** @param {import("./archive.js").Archive} archive @param {Surroundings} around */
  constructor(archive, around) {
    this.archive = archive;
    this.#around = around;
    this.#host = {
      positions: new Positions(),
      changed: () => this.#changed(),
      solved: () => this.state && archive.keepSolved(keyOf(this.state)),
      recall: (session) => {
        if (session === this.session) this.session.refresh();
        else this.#mount(/** @type {Session} */ (session).state);
      },
      startNew: (state) => this.startNew(state),
      hasNext: () => this.list?.hasNext ?? false,
      next: () => (this.list?.hasNext ? this.choose(this.list.at + 1) : around.offerNew()),
      say: around.say,
    };
  }

  /** @returns {State | undefined} */
  get state() {
    return this.session?.state;
  }

  /** @returns {Game} */
  get game() {
    return this.failure?.game ?? this.state?.game ?? "mayan";
  }

  get list() {
    return this.state && this.#lists[this.state.game];
  }

  get warnings() {
    return this.state && this.#notice?.key === keyOf(this.state) ? this.#notice.warnings : [];
  }

  /** Opens what the address names. @param {string} fragment @param {number} [place] In the list, as the history has it. */
  async follow(fragment, place) {
    /** @param {unknown} error */
    const refuse = (error) => {
      this.#leave();
      this.failure = { game: fragment.startsWith("#v1/stake") ? "stake" : "mayan", error };
      this.#changed();
    };
    /** @param {State} state */
    const mount = (state) => this.#mount(state, { place, isNewEntry: false });
    try {
      if (!fragment) return mount(this.archive.latest() ?? this.#welcome());
      const link = parseLink(fragment);
      await (typeof link === "string" ? mount(this.#latest(link)) : this.#check(link, mount, refuse));
    } catch (error) {
      refuse(error);
    }
  }

  /** Opens a pasted link, or throws why not and changes nothing. @param {string} fragment */
  async openLink(fragment) {
    const link = parseLink(fragment);
    if (typeof link === "string") return this.switchTo(link);
    await this.#check(
      link,
      (state) => this.#mount(state),
      (error) => Promise.reject(error),
    );
  }

  /** @param {Game} game */
  switchTo(game) {
    if (game === this.state?.game) return;
    this.#mount(game === "mayan" && !this.archive.latest(game) ? this.#welcome() : this.#latest(game));
  }

  /** A visitor who has played nothing starts on the built-in levels. */
  #welcome() {
    const levels = pack("mayan");
    if (!this.#listOf("mayan"))
      this.#useList("mayan", new List({ source: t.ruleNames.mayan, keys: levels.map(keyOf) }));
    return levels[0];
  }

  /** Opens the built-in levels at the first that is not solved. @param {import("../api-types.js").Rules} rules */
  openPack(rules) {
    const keys = pack(rules).map(keyOf);
    const unsolved = keys.findIndex((key) => !this.archive.isSolved(key));
    this.#openList("mayan", new List({ source: t.ruleNames[rules], keys }, unsolved));
  }

  /** @param {State} state */
  startNew(state) {
    this.#mount(state);
  }

  /** Opens the cases of a text. Only a text of several takes the place of the list. @param {State[]} states @param {string} source @param {string[]} warnings */
  openCases(states, source, warnings) {
    const keys = states.map(keyOf);
    this.#notice = { key: keys[0], warnings };
    if (keys.length > 1) this.#openList(states[0].game, new List({ source, keys }));
    else this.#resume(keys[0]);
  }

  /** @param {Game} game @param {List} list */
  #openList(game, list) {
    const before = this.#listOf(game);
    this.#useList(game, list);
    this.#resume(list.keys[list.at], list.at);
    const isBuiltIn = Object.values(t.ruleNames).includes(before?.source ?? "");
    if (before && !isBuiltIn && String(before.keys) !== String(list.keys))
      this.#offerBack(game, before, t.listReplaced);
  }

  /** @param {number} at */
  choose(at) {
    const key = this.list?.keys[at];
    if (key) this.#resume(key, at);
  }

  closeList() {
    const { game, list } = this;
    if (!list) return;
    this.#useList(game, undefined);
    this.#offerBack(game, list, t.listClosed);
  }

  /** Changes between playing and editing. A draft that cannot be played stays in the editor. @param {boolean} edit */
  async setEditing(edit) {
    const { session } = this;
    if (!session || session.state.edit === edit) return;
    const { state } = session;
    if (session instanceof StakePlay) return this.#mount(this.#stakeDraft(session));
    if (edit) return this.#mount(afresh(state, true));
    await this.#check(
      afresh(state, false),
      (checked) => checked.edit || keyOf(checked) !== keyOf(state) || this.#mount(checked),
      (error) => this.#around.say(explain(error)),
    );
  }

  /** The position on the board. The engine keeps its side only when a test play returns to its draft. @param {StakePlay} session */
  #stakeDraft({ state, view }) {
    const { rows, to_move } = view ?? state.start;
    const draft = positionState({ rows, to_move: state.start.to_move === null ? null : to_move });
    const engine = this.#draftsOf("stake").current === keyOf(draft) ? state.engine : null;
    return { ...draft, engine, level: state.level, analysis: state.analysis, edit: true };
  }

  /** Ends the searches, as when the page is left. */
  suspend() {
    this.session?.close();
  }

  /** @param {Game} game */
  #latest(game) {
    const state = this.archive.latest(game);
    return state?.game === game ? state : stateOf(FIRST[game]);
  }

  /** @param {Game} game */
  #listOf(game) {
    if (!(game in this.#lists)) {
      const kept = this.archive.list(game);
      this.#lists[game] = kept && new List(kept, this.archive.place(game));
    }
    return this.#lists[game];
  }

  /** @param {Game} game */
  #draftsOf(game) {
    return (this.#drafts[game] ??= new Drafts(this.archive.drafts(game)));
  }

  /** @param {Game} game @param {List | undefined} list */
  #useList(game, list) {
    this.#lists[game] = list;
    this.archive.keepList(game, list);
    this.#changed();
  }

  /** @param {Game} game @param {List} list @param {(source: string) => string} message */
  #offerBack(game, list, message) {
    const run = () => {
      this.#useList(game, list);
      this.#resume(list.keys[list.at], list.at);
    };
    this.#around.say(message(list.source), { label: t.undo, run });
  }

  /** Opens a case where it was left, or at its start if it was solved. @param {string} key @param {number} [place] */
  #resume(key, place) {
    if (this.state) this.archive.keep(this.state);
    const kept = this.archive.game(key);
    const state = kept && isPuzzle(kept) ? kept : stateOf(key);
    if (this.archive.isSolved(key)) state.tree.rewind();
    this.#mount(state.game === "mayan" && isBare(state.start) ? { ...state, edit: true } : state, { place });
  }

  /**
   * Hands on a state once the engine has agreed to its moves, unless something else was opened meanwhile.
   * @param {State} state @param {(state: State) => unknown} accept @param {(error: unknown) => unknown} refuse
   */
  async #check(state, accept, refuse) {
    const visit = ++this.#visit;
    this.isOpening = true;
    this.#changed();
    const fault = state.edit ? undefined : await this.#faultOf(state);
    if (visit !== this.#visit) return;
    this.isOpening = false;
    this.#changed();
    const needsEditing = isRequestError(fault, "floating", "run", "counts", "bare");
    if (needsEditing) this.#around.say(explain(fault));
    if (needsEditing || state.edit) return accept(afresh(state, true));
    // An engine that is away is no reason to refuse a game.
    return !fault || isRequestError(fault, "offline") ? accept(state) : refuse(fault);
  }

  /** @param {State} state @returns {Promise<unknown>} */
  async #faultOf({ game, start, tree }) {
    if (game === "mayan" && isBare(start)) return new RequestError({ code: "bare", message: t.nothingToPlay });
    try {
      for (const { played } of tree.leaves) {
        await this.#host.positions.view(`${game}/play`, /** @type {never} */ ({ start, played }));
      }
    } catch (error) {
      return error;
    }
  }

  #leave() {
    if (this.state) this.archive.keep(this.state);
    this.session?.close();
    this.session = undefined;
    this.failure = undefined;
    this.isOpening = false;
    this.#visit++;
  }

  /** @param {State} state @param {{place?: number, isNewEntry?: boolean}} options */
  #mount(state, { place, isNewEntry = true } = {}) {
    if (isNewEntry && this.state && !this.isOpening) this.#around.replace(formatLink(this.state), this.#place);
    const before = this.state && formatLink(this.state) + this.#place;
    this.#leave();
    const kept = state.edit ? undefined : this.archive.game(keyOf(state));
    if (kept) state.tree.learn(/** @type {never} */ (kept.tree), isPuzzle(state));
    const list = this.#listOf(state.game);
    list?.follow(keyOf(state), place);
    this.session = this.#createSession(state);
    this.#place = list?.at;
    if (isNewEntry && before !== formatLink(state) + list?.at) this.#around.push(formatLink(state), list?.at);
    this.session.refresh();
    this.#changed();
  }

  /** @param {State} state @returns {Session} */
  #createSession(state) {
    const host = this.#host;
    if (!state.edit && state.game === "stake" && state.drill) return new StakeDrill(state, host);
    if (!state.edit) return state.game === "mayan" ? new MayanPlay(state, host) : new StakePlay(state, host);
    const drafts = this.#draftsOf(state.game);
    return state.game === "mayan" ? new MayanEdit(state, drafts, host) : new StakeEdit(state, drafts, host);
  }

  /** However many changes come together, they are kept and drawn once. */
  #changed() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#keep();
      this.#around.draw();
    });
  }

  #keep() {
    const { state, list, archive } = this;
    if (!state) return;
    list?.follow(keyOf(state));
    archive.keep(state);
    if (list) archive.keepPlace(state.game, list.at);
    if (state.edit) archive.keepDrafts(state.game, this.#draftsOf(state.game));
    // While a link is being checked, the address is that link's and no longer this game's.
    if (!this.isOpening) this.#around.replace(formatLink(state), this.#place);
    if (archive.isForgetting && !this.#hasWarned && (list || state.tree.root.children.length > 0)) {
      this.#hasWarned = true;
      this.#around.say(t.notKept);
    }
  }
}

/** The start of a game, with its settings but not its moves. @param {State} state @param {boolean} edit @returns {State} */
function afresh(state, edit) {
  return {
    ...startOf(state),
    ...(state.game === "stake" && { engine: state.engine, level: state.level, analysis: state.analysis }),
    edit,
  };
}
