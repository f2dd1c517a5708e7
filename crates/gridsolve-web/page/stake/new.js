// New games, from an empty board or a generated endgame.

import { randomSeed, search } from "../api.js";
import { button, choice, field, stepper } from "../controls.js";
import { openDialog } from "../dialog.js";
import { html, piece } from "../dom.js";
import { t } from "../language.js";
import { STAKE_CELLS } from "../link.js";
import { Status } from "../status.js";

/** @import { Position } from "../api.js" */
/** @import { StakeState } from "../link.js" */

const order = { rows: 6, cols: 6, empty: 12 };
let isEndgame = true;

/** @param {Position} start @param {number | null} engine @returns {StakeState} */
export function positionState(start, engine) {
  return { game: "stake", start, played: [], at: 0, edit: false, engine, analysis: false };
}

export async function firstPosition() {
  return positionState(await search("stake/generate", { ...order, seed: 1 }), 1);
}

/** @param {number | null} engine @param {(engine: number | null) => void} change */
export function sideChoice(engine, change) {
  /** @type {[number | null, string, Node?][]} */
  const sides = [0, 1].map((player) => [player, t.player(player), piece(`stone-${player}`)]);
  return field(t.enginePlays, choice([[null, t.neither], ...sides], engine, change));
}

/** @param {StakeState} current @param {(state: StakeState) => void} go */
export function openNewGame(current, go) {
  let { engine } = current;
  const status = new Status();
  /** @param {Partial<typeof order>} change */
  const update = (change) => {
    Object.assign(order, change);
    order.empty = Math.min(order.empty, order.rows * order.cols);
    rows.set(order.rows, 1, Math.floor(STAKE_CELLS / order.cols));
    cols.set(order.cols, 1, Math.floor(STAKE_CELLS / order.rows));
    empty.set(order.empty, 1, order.rows * order.cols);
    empty.hidden = !isEndgame;
  };
  const rows = stepper(t.rows, (value) => update({ rows: value }));
  const cols = stepper(t.columns, (value) => update({ cols: value }));
  const empty = stepper(t.emptyCells, (value) => update({ empty: value }));
  const kind = choice(
    [
      [true, t.endgame],
      [false, t.emptyBoard],
    ],
    isEndgame,
    (chosen) => {
      isEndgame = chosen;
      update({});
    },
  );
  const create = async () => {
    const position = isEndgame
      ? await status.search("stake/generate", { ...order, seed: randomSeed() }, { label: t.generating, retry: create })
      : { rows: Array(order.rows).fill(".".repeat(order.cols)), to_move: null };
    if (!position) return;
    dialog.close();
    go({ ...positionState(position, engine), analysis: current.analysis });
  };
  const start = button(null, t.create, create, "primary");
  start.autofocus = true;
  update({});
  const side = sideChoice(engine, (chosen) => (engine = chosen));
  const dialog = openDialog(
    t.newGame,
    field(t.startFrom, kind),
    rows,
    cols,
    empty,
    side,
    status.element,
    html("div", { class: "actions" }, start),
  );
  dialog.addEventListener("close", () => status.cancel());
}
