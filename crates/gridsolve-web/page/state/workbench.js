// The game on the board and its place in the open list, in step with the address and with what is kept.

import { explain, t } from "../language.js";
import { builtInId } from "./collections.js";
import { isBare, isPuzzle, startOf } from "./game.js";
import { formatLink, keyOf, parseLink, stateOf } from "./link.js";
import { isListLink, parseListLink } from "./list-link.js";
import { afresh, draftOf, reasonToEdit } from "./modes.js";
import { addBlank } from "./my-levels.js";
import { OpenLists } from "./open-lists.js";
import { Positions } from "./positions.js";
import { createSession } from "./session.js";

/**
 * @import { Move, Rules } from "../api-types.js"
 * @import { Place } from "./collections.js"
 * @import { Game, State } from "./game.js"
 * @import { Notice } from "./reading.js"
 * @import { Action } from "./report.js"
 * @typedef {import("./session.js").Session} Session
 * @typedef {"resume" | "start" | "edit"} Mode How a level opens: where it was left, at its start, or in the editor.
 *
 * @typedef {object} Host What a session may ask of the workbench.
 * @property {Positions} positions
 * @property {() => void} changed Something has to be kept, or drawn again.
 * @property {() => void} solved
 * @property {(session: object) => void} recall Shows a session's game anew, even if another has been opened since.
 * @property {(state: State) => void} startNew
 * @property {() => boolean} hasNext
 * @property {() => void} next Moves on to the next case of the list, or offers a new game.
 * @property {(solution: Move[]) => unknown} stepThrough Leaves the editor for a solution of its level.
 * @property {() => void} addBlank
 * @property {(message: string, action?: Action) => void} say
 *
 * @typedef {object} Surroundings What the workbench asks of the browser.
 * @property {(link: string, place?: Place) => void} push Adds an entry to the history.
 * @property {(link: string, place?: Place) => void} replace
 * @property {() => void} draw
 * @property {() => void} offerNew
 * @property {Host["say"]} say
 */

const FIRST_POSITION = "#v1/stake?board=-0111-/-0--00/0010-1/1-01-0/0-111-/10-1-0&engine=1";

export class Workbench {
  /** @type {Session | undefined} */
  session;
  /** A link that could not be opened, while it is in the address. @type {{game: Game, error: unknown} | undefined} */
  failure;
  isOpening = false;
  /** What the reader said of a text, and the case that it opened on. @type {{key: string, notices: Notice[]} | undefined} */
  #remarks;
  /** The game that was left for the editor, and the draft that it became. @type {{state: State, draft: string} | undefined} */
  #beforeEditing;
  #isDue = false;
  #hasWarned = false;
  /** Counts what has been opened, so that a slow opening cannot replace a later one. */
  #visit = 0;
  #lists;
  #around;
  /** @type {Host} */
  #host;

  /** @param {import("./archive.js").Archive} archive @param {Surroundings} around */
  constructor(archive, around) {
    this.archive = archive;
    this.say = around.say;
    this.#lists = new OpenLists(archive);
    this.#around = around;
    this.#host = {
      positions: new Positions(),
      changed: () => this.changed(),
      solved: () => this.state && archive.keepSolved(keyOf(this.state)),
      recall: (session) => {
        if (session === this.session) this.session.refresh();
        else this.#mount(/** @type {Session} */ (session).state);
      },
      startNew: (state) => this.startNew(state),
      hasNext: () => this.list?.hasNext ?? false,
      next: () => (this.list?.hasNext ? this.choose(this.list.at + 1) : around.offerNew()),
      stepThrough: (solution) => this.#play(solution),
      addBlank: () => addBlank(this),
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
    return this.state && this.#lists.of(this.state.game);
  }

  get warnings() {
    return this.state && this.#remarks?.key === keyOf(this.state) ? this.#remarks.notices.map((word) => word()) : [];
  }

  /** Opens what the address names. @param {string} fragment @param {Place} [place] As the history has it. */
  async follow(fragment, place) {
    /** @param {unknown} error */
    const refuse = (error) => {
      this.#leave();
      this.failure = { game: fragment.startsWith("#v1/stake") ? "stake" : "mayan", error };
      this.changed();
    };
    if (!fragment) return this.#mountLatest(undefined, false);
    await this.#openLink(fragment, place, false).catch(refuse);
  }

  /** Opens a pasted link, or throws why not and changes nothing. @param {string} fragment */
  openLink(fragment) {
    return this.#openLink(fragment, undefined, true);
  }

  /** @param {string} fragment @param {Place | undefined} place @param {boolean} isNewEntry */
  async #openLink(fragment, place, isNewEntry) {
    if (isListLink(fragment)) {
      return this.#unlessSuperseded(parseListLink(fragment), ({ name, keys }) => {
        const { collections } = this.archive;
        this.openItem(collections.place(collections.findOrCreate(name, keys).id), "start", isNewEntry);
      });
    }
    const link = parseLink(fragment);
    if (typeof link === "string") return isNewEntry ? this.switchTo(link) : this.#mountLatest(link, false);
    await this.#unlessSuperseded(link.edit ? undefined : reasonToEdit(link, this.#host.positions), (reason) => {
      if (reason) this.say(explain(reason));
      this.#mount(link.edit || reason ? afresh(link, true) : link, place, isNewEntry);
    });
  }

  /** @param {Game} game */
  switchTo(game) {
    if (game !== this.state?.game) this.#mountLatest(game, true);
  }

  /** A visitor who has played nothing starts on the built-in levels. @param {Game | undefined} game @param {boolean} isNewEntry */
  #mountLatest(game, isNewEntry) {
    this.#save();
    const latest = this.archive.latest(game);
    if (latest) this.#mount(latest.state, latest.place, isNewEntry);
    else if (game === "stake") this.#mount(stateOf(FIRST_POSITION), undefined, isNewEntry);
    else this.openItem(this.archive.collections.place(builtInId("mayan")), "resume", isNewEntry);
  }

  /** @param {State} state */
  startNew(state) {
    this.#mount(state);
  }

  /** Opens the built-in levels at the first that is not solved. @param {Rules} rules */
  openPack(rules) {
    const collection = builtInId(rules);
    const unsolved = this.archive.collections.get(collection)?.items.find(({ key }) => !this.archive.isSolved(key));
    this.openItem(unsolved ? { collection, item: unsolved.id } : this.archive.collections.place(collection), "resume");
  }

  /** Opens the cases of a text. Several become a collection. @param {State[]} states @param {string} source @param {Notice[]} notices */
  openCases(states, source, notices) {
    const { collections } = this.archive;
    const keys = states.map(keyOf);
    if (keys.length > 1) this.openItem(collections.place(collections.findOrCreate(source, keys).id), "start");
    else this.#openKey(keys[0], undefined, "start", true);
    this.#remarks = this.state && { key: keyOf(this.state), notices };
  }

  /** Opens a collection at a level. An empty one leaves the board as it is. @param {Place} place @param {Mode} mode */
  openItem(place, mode, isNewEntry = true) {
    this.#save();
    const item = this.archive.collections.get(place.collection)?.items.find(({ id }) => id === place.item);
    if (item) this.#openKey(item.key, place, mode, isNewEntry);
    else if (this.state) this.#lists.follow(this.state, place);
    this.changed();
  }

  /** Opens a level of the list, in the editor if that is open. @param {number} at */
  choose(at) {
    const { list, state } = this;
    const item = list?.items[at];
    if (item) this.openItem({ collection: list.collection.id, item: item.id }, state?.edit ? "edit" : "resume");
  }

  closeList() {
    this.#lists.close(this.game);
    this.changed();
  }

  /** Shows what another tab has changed. It writes nothing, or two tabs would answer each other for ever. */
  sync() {
    this.#lists.sync(this.game);
    this.#around.draw();
  }

  /** @param {string} key @param {Place | undefined} place @param {Mode} mode @param {boolean} isNewEntry */
  async #openKey(key, place, mode, isNewEntry) {
    this.#save();
    const kept = mode === "resume" && this.archive.game(key);
    const state = kept && isPuzzle(kept) ? kept : stateOf(key);
    const isEdit = mode === "edit" || (state.game === "mayan" && isBare(state.start));
    if (this.archive.isSolved(key)) state.tree.rewind();
    this.#mount(isEdit ? afresh(stateOf(key), true) : state, place, isNewEntry);
    const { session } = this;
    // The board is shown at once, though a collection may hold a draft that cannot be played yet.
    const reason = !isEdit && (await reasonToEdit(startOf(state), this.#host.positions).catch(() => undefined));
    if (reason && session === this.session) this.#mount(afresh(state, true), place, false);
  }

  /** Changes between playing and editing. @param {boolean} edit */
  async setEditing(edit) {
    const { session, list } = this;
    if (!session || session.state.edit === edit) return;
    if (!edit) return this.#play();
    const { state } = session;
    // A position of one's own collection is edited in place. Any other game is edited as far as it has got.
    const draft = list?.isOn && list.isEditable ? afresh(state, true) : draftOf(session);
    this.#mount(draft);
    this.#beforeEditing = { state, draft: formatLink(draft) };
  }

  /** A draft that was not changed goes back to its game, and one that cannot be played stays in the editor. @param {Move[]} [solution] */
  async #play(solution) {
    const draft = this.state;
    if (!draft) return;
    const link = formatLink(draft);
    const state = this.#beforeEditing?.draft === link ? this.#beforeEditing.state : afresh(draft, false);
    const asked = reasonToEdit(state, this.#host.positions).catch((error) => error);
    await this.#unlessSuperseded(asked, (reason) => {
      if (reason) return this.say(explain(reason));
      if (formatLink(draft) !== link) return;
      if (solution && state.game === "mayan")
        state.tree.go(state.tree.root, state.tree.extend(state.tree.root, solution));
      this.#mount(state);
    });
  }

  /** Ends the searches, as when the page is left. */
  suspend() {
    this.session?.close();
  }

  /**
   * Hands on what is `asked`, or throws its error, unless something else was opened meanwhile.
   * @template T @param {T | Promise<T>} asked @param {(value: T) => unknown} accept
   */
  async #unlessSuperseded(asked, accept) {
    const visit = ++this.#visit;
    this.isOpening = true;
    this.changed();
    const [outcome] = await Promise.allSettled([asked]);
    if (visit !== this.#visit) return;
    this.isOpening = false;
    if (outcome.status === "rejected") throw outcome.reason;
    accept(outcome.value);
    this.changed();
  }

  #leave() {
    this.#save();
    this.session?.close();
    this.session = undefined;
    this.failure = undefined;
    this.isOpening = false;
    this.#beforeEditing = undefined;
    this.#visit++;
  }

  /** @param {State} state @param {Place} [place] */
  #mount(state, place, isNewEntry = true) {
    const entry = () => this.state && formatLink(this.state) + JSON.stringify(this.list?.place);
    if (isNewEntry) this.#keep();
    const before = entry();
    this.#leave();
    const kept = state.edit ? undefined : this.archive.game(keyOf(state));
    if (kept) state.tree.learn(/** @type {never} */ (kept.tree), isPuzzle(state));
    this.#lists.follow(state, place);
    if (state.edit) this.#lists.loadDrafts(state.game);
    this.session = createSession(state, this.#lists.drafts, this.#host);
    if (isNewEntry && before !== entry()) this.#around.push(formatLink(state), this.list?.place);
    this.session.refresh();
    this.changed();
  }

  /** However many changes come together, they are kept and drawn once. */
  changed() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#keep();
      this.#around.draw();
    });
  }

  /** Writes the board's game to the storage. */
  #save() {
    const { state, archive } = this;
    if (!state) return;
    if (this.#lists.save(state)) this.say(t.keptIn(t.myDrafts));
    archive.keep(state, this.list?.place);
    if (archive.isForgetting && !this.#hasWarned && (this.list || state.tree.root.children.length > 0)) {
      this.#hasWarned = true;
      this.say(t.notKept);
    }
  }

  /** Writes the board's game to the storage and the address. */
  #keep() {
    this.#save();
    // While a link is being checked, the address is that link's and no longer this game's.
    if (this.state && !this.isOpening) this.#around.replace(formatLink(this.state), this.list?.place);
  }
}
