// Moving and resizing the grid over a picture, by pointer or by key.

import { t } from "../../language.js";
import { html } from "../dom.js";
import { ARROWS } from "../grid.js";

/**
 * @import { Placement } from "../../screenshot/read.js"
 *
 * @typedef {object} Mover
 * @property {() => Placement} current
 * @property {() => number} scale The picture's pixels in one of the screen's.
 * @property {() => number} width The grid's columns.
 * @property {(placement: Placement) => void} preview
 * @property {(snaps: boolean) => void} commit
 */

/** What a key press moves, in cells, and what it adds to the pitch. */
const KEY_STEP = { cells: 1 / 8, growth: 1.02 };
/** @type {Record<string, number | undefined>} */
const GROWTHS = { "+": KEY_STEP.growth, "=": KEY_STEP.growth, "-": 1 / KEY_STEP.growth };

/** @param {Placement} placement @param {KeyboardEvent} event @returns {Placement | undefined} */
function afterKey({ left, floor, pitch }, { key, shiftKey }) {
  const growth = GROWTHS[key];
  if (growth) return { left, floor, pitch: pitch * growth };
  const [down, right] = ARROWS[key] ?? [];
  if (down === undefined || right === undefined) return undefined;
  const step = pitch * (shiftKey ? 1 : KEY_STEP.cells);
  return { left: left + right * step, floor: floor + down * step, pitch };
}

/**
 * A sheet to lay over the picture. A drag anywhere on it moves the grid, since a small grid would be hidden by the
 * finger, and a drag of its handle resizes the grid about the bottom left corner.
 * @param {Mover} mover
 */
export function placingSheet({ current, scale, width, preview, commit }) {
  const handle = html("span", { class: "handle" });
  const sheet = html(
    "div",
    { class: "placing-sheet", tabindex: 0, role: "application", "aria-label": t.gridKeys },
    handle,
  );
  /** @type {{from: Placement, x: number, y: number, isResizing: boolean} | undefined} */
  let drag;
  sheet.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    drag = { from: current(), x: event.clientX, y: event.clientY, isResizing: event.target === handle };
    sheet.setPointerCapture(event.pointerId);
  });
  sheet.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const { left, floor, pitch } = drag.from;
    const right = (event.clientX - drag.x) * scale();
    const down = (event.clientY - drag.y) * scale();
    preview(
      drag.isResizing
        ? { left, floor, pitch: pitch + right / width() }
        : { left: left + right, floor: floor + down, pitch },
    );
  });
  sheet.addEventListener("lostpointercapture", () => {
    drag = undefined;
    commit(true);
  });
  sheet.addEventListener("keydown", (event) => {
    const placement = event.ctrlKey || event.metaKey || event.altKey ? undefined : afterKey(current(), event);
    if (!placement) return;
    event.preventDefault();
    preview(placement);
  });
  // A grid that settled on the blocks after each key could never be stepped away from them.
  sheet.addEventListener("keyup", () => commit(false));
  sheet.addEventListener("blur", () => commit(false));
  return sheet;
}
