// Holds the session on the board, and keeps the address and the storage in step with it.

import { t } from "../language.js";
import { isPuzzle } from "./game.js";
import { formatLink, keyOf } from "./link.js";
import { OpenLists } from "./open-lists.js";
import { createSession } from "./session.js";

/**
 * @import { Place } from "./collections.js"
 * @import { Game, State } from "./game.js"
 * @import { Host, Session, Surroundings } from "./workbench.js"
 */

export class Keeper {
  /** @type {Session | undefined} */
  session;
  /** A link that could not be opened, while it is in the address. @type {{game: Game, error: unknown} | undefined} */
  failure;
  isOpening = false;
  #isDue = false;
  #hasWarned = false;
  /** Counts what has been opened, so that a slow opening cannot replace a later one. */
  #visit = 0;
  #archive;
  #around;
  #host;

  /** @param {import("./archive.js").Archive} archive @param {Surroundings} around @param {Host} host */
  constructor(archive, around, host) {
    this.lists = new OpenLists(archive);
    this.#archive = archive;
    this.#around = around;
    this.#host = host;
  }

  get list() {
    return this.session && this.lists.of(this.session.state.game);
  }

  /** Tells one entry of the history from another. */
  get #entry() {
    return this.session && formatLink(this.session.state) + JSON.stringify(this.list?.place);
  }

  /** Puts a game on the board, with the moves that were tried in it. @param {State} state @param {Place} [place] */
  mount(state, place, isNewEntry = true) {
    if (isNewEntry) this.#keep();
    const before = this.#entry;
    this.#leave();
    const kept = state.edit ? undefined : this.#archive.game(keyOf(state));
    if (kept) state.tree.learn(/** @type {never} */ (kept.tree), isPuzzle(state));
    this.lists.follow(state, place);
    this.session = createSession(state, () => this.lists.loadDrafts(state.game), this.#host);
    if (isNewEntry && before !== this.#entry) this.#around.push(formatLink(state), this.list?.place);
    this.session.refresh();
    this.changed();
  }

  /** Shows why a link cannot be opened, in place of the board. @param {Game} game @param {unknown} error */
  fail(game, error) {
    this.#leave();
    this.failure = { game, error };
    this.changed();
  }

  #leave() {
    this.save();
    this.session?.close();
    this.session = undefined;
    this.failure = undefined;
    this.isOpening = false;
    this.#visit++;
  }

  /**
   * Hands on what is `asked`, or its error, unless something else was opened meanwhile.
   * @template T @param {T | Promise<T>} asked @param {(value: T) => unknown} accept @param {(error: unknown) => unknown} refuse
   */
  async unlessSuperseded(asked, accept, refuse) {
    const visit = ++this.#visit;
    this.isOpening = true;
    this.changed();
    const [outcome] = await Promise.allSettled([asked]);
    if (visit !== this.#visit) return;
    this.isOpening = false;
    this.changed();
    await (outcome.status === "fulfilled" ? accept(outcome.value) : refuse(outcome.reason));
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
  save() {
    const state = this.session?.state;
    if (!state) return;
    if (this.lists.save(state)) this.#around.say(t.keptIn(t.myDrafts));
    this.#archive.keep(state, this.list?.place);
    const hasWork = this.list || state.tree.root.children.length > 0;
    if (!this.#archive.isForgetting) {
      this.#hasWarned = false;
    } else if (hasWork && !this.#hasWarned) {
      this.#hasWarned = true;
      this.#around.say(t.notKept);
    }
  }

  /** Writes the board's game to the storage and the address. */
  #keep() {
    this.save();
    // While a link is being checked, the address is that link's and no longer this game's.
    if (this.session && !this.isOpening) this.#around.replace(formatLink(this.session.state), this.list?.place);
  }
}
