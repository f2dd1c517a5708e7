// Runs one search at a time, and knows how it is going or why it gave no result.

import { ask } from "../api.js";
import { t } from "../language.js";
import { failure, report, retry } from "./report.js";

/** @import { ProgressEvent, Progress, Routes } from "../api-types.js" */

/** Most searches end sooner than this, and would only make the status flicker. */
const BUSY_AFTER_MS = 150;

/** @param {Progress} progress */
function describe({ nodes, seconds, none_within }) {
  const count = new Intl.NumberFormat(t.tag, { notation: "compact", maximumSignificantDigits: 3 }).format(nodes);
  return [t.effort(Math.floor(seconds), count), none_within && t.noneWithin(none_within)].filter(Boolean).join(" · ");
}

export class Searcher {
  /** @type {"idle" | "starting" | "busy" | "stopped" | "timed-out" | "failed"} */
  phase = "idle";
  /** @type {Progress | undefined} */
  #progress;
  /** @type {unknown} */
  #error;
  /** @type {AbortController | undefined} */
  #running;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get isRunning() {
    return this.phase === "starting" || this.phase === "busy";
  }

  cancel() {
    this.#running?.abort();
    this.phase = "idle";
    this.#progress = undefined;
  }

  stop() {
    this.#running?.abort();
    this.#enter("stopped");
  }

  /** Notes that the result, though it came, is not the whole answer. */
  timeOut() {
    this.#enter("timed-out");
  }

  /** @param {Searcher["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    this.#changed();
  }

  /**
   * The search's result, or nothing if it was cancelled, stopped or refused.
   * @template {keyof Routes} R
   * @param {R} route @param {Routes[R][0]} question @param {(event: ProgressEvent) => void} [listen]
   */
  async run(route, question, listen) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    const timer = setTimeout(() => signal.aborted || this.#enter("busy"), BUSY_AFTER_MS);
    /** @param {ProgressEvent} event */
    const onProgress = (event) => {
      this.#progress = event.progress ?? this.#progress;
      listen?.(event);
      this.#changed();
    };
    this.#enter("starting");
    try {
      const result = await ask(route, question, { signal, onProgress });
      signal.throwIfAborted();
      this.#enter("idle");
      return result;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.#error = error;
      this.#enter("failed");
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * What to say of a search that has no result, or nothing while that is too early.
   * @param {string} label @param {() => unknown} again @param {string} [proved] What is known all the same.
   */
  report(label, again, proved) {
    const stop = { label: t.stop, run: () => this.stop() };
    if (this.phase === "busy") return report("busy", label, this.#progress ? describe(this.#progress) : proved, stop);
    if (this.phase === "failed") return failure(this.#error, again);
    if (this.phase === "stopped") return report("unsure", t.stopped, proved || t.stoppedByYou, retry(again));
    return this.phase === "timed-out" ? report("unsure", t.outOfTime, proved, retry(again)) : undefined;
  }
}
