// Every way in which a game comes onto the board: from a link, a text, a list or the editor.

import { explain } from "../language.js";
import { builtInId } from "./collections.js";
import { isBare, isPuzzle, startOf } from "./game.js";
import { Keeper } from "./keeper.js";
import { formatLink, keyOf, stateOf } from "./link.js";
import { checkLink } from "./link-check.js";
import { MayanPlay } from "./mayan/play.js";
import { afresh, draftOf, reasonToEdit } from "./modes.js";
import { addBlank } from "./my-levels.js";
import { Positions } from "./positions.js";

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
  /** What the reader said of a text, and the case that it opened on. @type {{key: string, notices: Notice[]} | undefined} */
  #remarks;
  /** The game that was left for an editor, and the link of the draft that it became. @type {{state: State, editor?: Session, draft: string} | undefined} */
  #beforeEditing;
  #positions = new Positions();
  /** @type {Keeper} */
  #keeper;
  #draw;

  /** @param {import("./archive.js").Archive} archive @param {Surroundings} around */
  constructor(archive, around) {
    this.archive = archive;
    this.say = around.say;
    this.#draw = around.draw;
    this.#keeper = new Keeper(archive, around, {
      positions: this.#positions,
      changed: () => this.changed(),
      solved: () => this.state && archive.keepSolved(keyOf(this.state)),
      recall: (session) => {
        if (session === this.session) this.session.refresh();
        else this.#keeper.mount(/** @type {Session} */ (session).state);
      },
      startNew: (state) => this.startNew(state),
      hasNext: () => this.list?.hasNext ?? false,
      next: () => (this.list?.hasNext ? this.choose(this.list.at + 1) : around.offerNew()),
      stepThrough: (solution) => this.#play(solution),
      addBlank: () => addBlank(this),
      say: around.say,
    });
  }

  get session() {
    return this.#keeper.session;
  }

  get failure() {
    return this.#keeper.failure;
  }

  get isOpening() {
    return this.#keeper.isOpening;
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
    return this.#keeper.list;
  }

  get warnings() {
    return this.state && this.#remarks?.key === keyOf(this.state) ? this.#remarks.notices.map((word) => word()) : [];
  }

  /** Something has to be kept, or drawn again. */
  changed() {
    this.#keeper.changed();
  }

  /** Shows what another tab has changed. It writes nothing, or two tabs would answer each other for ever. */
  sync() {
    this.#keeper.lists.sync(this.game);
    this.#draw();
  }

  /** Ends the searches, as when the page is left. */
  suspend() {
    this.session?.close();
  }

  /** Opens what the address names. @param {string} fragment @param {Place} [place] As the history has it. */
  async follow(fragment, place) {
    /** @param {unknown} error */
    const refuse = (error) => this.#keeper.fail(fragment.startsWith("#v1/stake") ? "stake" : "mayan", error);
    if (fragment) await this.#openLink(fragment, { place, isNewEntry: false, refuse });
    else this.#mountLatest(undefined, false);
  }

  /** Opens a pasted link, or throws why not and changes nothing. @param {string} fragment */
  openLink(fragment) {
    return this.#openLink(fragment, { isNewEntry: true, refuse: (error) => Promise.reject(error) });
  }

  /** @param {string} fragment @param {{place?: Place, isNewEntry: boolean, refuse: (error: unknown) => unknown}} how */
  #openLink(fragment, { place, isNewEntry, refuse }) {
    /** @param {import("./link-check.js").Checked} link */
    const accept = (link) => {
      if (link.kind === "game") return this.#mountLatest(link.game, isNewEntry);
      if (link.kind === "list") return this.#openList(link.name, link.keys, isNewEntry);
      if (link.reason) this.say(explain(link.reason));
      this.#keeper.mount(link.state, place, isNewEntry);
    };
    return this.#keeper.unlessSuperseded(checkLink(fragment, this.#positions), accept, refuse);
  }

  /** @param {Game} game */
  switchTo(game) {
    if (game !== this.state?.game) this.#mountLatest(game, true);
  }

  /** A visitor who has played nothing starts on the built-in levels. @param {Game | undefined} game @param {boolean} isNewEntry */
  #mountLatest(game, isNewEntry) {
    this.#keeper.save();
    const latest = this.archive.latest(game);
    if (latest) this.#keeper.mount(latest.state, latest.place, isNewEntry);
    else if (game === "stake") this.#keeper.mount(stateOf(FIRST_POSITION), undefined, isNewEntry);
    else this.openItem(this.archive.collections.place(builtInId("mayan")), "resume", isNewEntry);
  }

  /** @param {State} state */
  startNew(state) {
    this.#keeper.mount(state);
  }

  /** Opens the built-in levels at the first that is not solved. @param {Rules} rules */
  openPack(rules) {
    const collection = builtInId(rules);
    const unsolved = this.archive.collections.get(collection)?.items.find(({ key }) => !this.archive.isSolved(key));
    this.openItem(unsolved ? { collection, item: unsolved.id } : this.archive.collections.place(collection), "resume");
  }

  /** Opens the cases of a text. Several become a collection. @param {State[]} states @param {string} source @param {Notice[]} notices */
  openCases(states, source, notices) {
    const keys = states.map(keyOf);
    if (keys.length > 1) this.#openList(source, keys, true);
    else this.#openKey(keys[0], undefined, "start", true);
    this.#remarks = this.state && { key: keyOf(this.state), notices };
  }

  /** @param {string} name @param {string[]} keys @param {boolean} isNewEntry */
  #openList(name, keys, isNewEntry) {
    const { collections } = this.archive;
    this.openItem(collections.place(collections.findOrCreate(name, keys).id), "start", isNewEntry);
  }

  /** Opens a collection at a level. An empty one leaves the board as it is. @param {Place} place @param {Mode} mode */
  openItem(place, mode, isNewEntry = true) {
    this.#keeper.save();
    const item = this.archive.collections.get(place.collection)?.items.find(({ id }) => id === place.item);
    if (item) this.#openKey(item.key, place, mode, isNewEntry);
    else if (this.state) this.#keeper.lists.follow(this.state, place);
    this.changed();
  }

  /** Opens a level of the list, in the editor if that is open. @param {number} at */
  choose(at) {
    const { list, state } = this;
    const item = list?.items[at];
    if (item) this.openItem({ collection: list.collection.id, item: item.id }, state?.edit ? "edit" : "resume");
  }

  closeList() {
    this.#keeper.lists.close(this.game);
    this.changed();
  }

  /** @param {string} key @param {Place | undefined} place @param {Mode} mode @param {boolean} isNewEntry */
  async #openKey(key, place, mode, isNewEntry) {
    this.#keeper.save();
    const kept = mode === "resume" && this.archive.game(key);
    const state = kept && isPuzzle(kept) ? kept : stateOf(key);
    const isEdit = mode === "edit" || (state.game === "mayan" && isBare(state.start));
    if (this.archive.isSolved(key)) state.tree.rewind();
    this.#keeper.mount(isEdit ? afresh(stateOf(key), true) : state, place, isNewEntry);
    const { session } = this;
    // The board is shown at once, though a collection may hold a draft that cannot be played yet.
    const reason = !isEdit && (await reasonToEdit(startOf(state), this.#positions).catch(() => undefined));
    if (reason && session === this.session) this.#keeper.mount(afresh(state, true), place, false);
  }

  /** Changes between playing and editing. @param {boolean} edit */
  async setEditing(edit) {
    const { session, list } = this;
    if (!session || session.state.edit === edit) return;
    if (!edit) return this.#play();
    const { state } = session;
    // A position of one's own collection is edited in place. Any other game is edited as far as it has got.
    const draft = list?.isOn && list.isEditable ? afresh(state, true) : draftOf(session);
    this.#keeper.mount(draft);
    this.#beforeEditing = { state, editor: this.session, draft: formatLink(draft) };
  }

  /** A draft that was not changed goes back to its game, and one that cannot be played stays in the editor. @param {Move[]} [solution] */
  async #play(solution) {
    const { session, state: draft } = this;
    if (!draft) return;
    const link = formatLink(draft);
    const before = this.#beforeEditing;
    const state = before && before.editor === session && before.draft === link ? before.state : afresh(draft, false);
    const refuse = (/** @type {unknown} */ error) => this.say(explain(error));
    /** @param {Error | undefined} reason */
    const accept = (reason) => {
      if (reason) return refuse(reason);
      // The draft may have been painted on while the engine checked it.
      if (formatLink(draft) !== link) return;
      this.#keeper.mount(state);
      if (solution && this.session instanceof MayanPlay) this.session.showLine(solution);
    };
    await this.#keeper.unlessSuperseded(reasonToEdit(state, this.#positions), accept, refuse);
  }
}
