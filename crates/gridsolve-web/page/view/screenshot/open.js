// Decodes an image, and opens the editor on the board that it shows.

import { t } from "../../language.js";
import { reducedSize } from "../../screenshot/picture.js";
import { MAYAN } from "../../state/game.js";
import { Screenshot } from "../../state/screenshot.js";
import { closeDialog } from "../dialog.js";
import { html, range } from "../dom.js";

/**
 * @import { MayanEdit } from "../../state/mayan/edit.js"
 * @typedef {{screenshot: Screenshot, canvas: HTMLCanvasElement, close: () => void}} Backdrop
 */

/** The last picture that was read. Only its level is kept past a reload. @type {Backdrop | undefined} */
let latest;

/** The picture that an editor's level was read from, if it is still open. @param {MayanEdit} session */
export const backdropOf = (session) => (latest?.screenshot.placementOf(session) ? latest : undefined);

/** The red, green and blue of each of the page's blocks. */
function blockColours() {
  return range(MAYAN.colours).map((index) => {
    const hex = document.querySelector(`#block-${index + 1} rect`)?.getAttribute("fill") ?? "";
    return [...hex.matchAll(/\w\w/g)].map(([digits]) => parseInt(digits, 16));
  });
}

/** A reduced copy. The served page's policy allows no `blob:` address, so the file becomes a bitmap and never an `img`. @param {File} file */
async function decode(file) {
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(new Error(t.notAPicture)));
  const { width, height } = reducedSize(bitmap);
  const canvas = html("canvas", { width, height, "aria-hidden": "true" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  // A figure with a transparent background was drawn for white paper.
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { canvas, pixels: context.getImageData(0, 0, width, height) };
}

/**
 * Opens the editor over an image, or throws why not and changes nothing.
 * @param {import("../../state/workbench.js").Workbench} workbench @param {File} file @param {() => boolean} isWanted
 */
export async function openScreenshot(workbench, file, isWanted) {
  const { canvas, pixels } = await decode(file);
  if (!isWanted()) return;
  const screenshot = new Screenshot(pixels, blockColours());
  const close = () => {
    latest = undefined;
    if (workbench.state) workbench.startNew(workbench.state);
  };
  latest = { screenshot, canvas, close };
  closeDialog();
  workbench.startNew(screenshot.draft);
}
