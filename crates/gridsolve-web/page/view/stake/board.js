// Draws a Stake board: the stones, the largest groups and the margins of empty cells.

import { html, prefersStillness, refill, svg } from "../dom.js";
import { CELL, Grid, pieceAt, place } from "../grid.js";
import { t } from "../../language.js";
import { cellName, signed } from "../../state/stake/notation.js";

/**
 * @import { Cell } from "../../api-types.js"
 * @import { Label } from "../../state/stake/analysis.js"
 */

/** One shape under a group: a rectangle over each stone, pair and square of it. @param {Cell[]} group @param {number} player */
function territory(group, player) {
  const members = new Set(group.map(String));
  const rectangles = group.flatMap(([row, col]) => {
    /** @param {number[]} span */
    const isHeld = ([down, right]) =>
      [
        [down, 0],
        [0, right],
        [down, right],
      ].every(([r, c]) => members.has(`${row + r},${col + c}`));
    return [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ]
      .filter(isHeld)
      .map(([down, right]) => {
        const width = (right + 0.5) * CELL;
        const height = (down + 0.5) * CELL;
        return `M${(col + 0.25) * CELL} ${(row + 0.25) * CELL}h${width}v${height}h${-width}z`;
      });
  });
  return svg("path", { class: `territory player-${player}`, d: rectangles.join("") });
}

/** Bounds further apart than this say too little to be shown. */
const WIDEST_BOUNDS = 6;

/** A move's margin as its cell shows it, and as it is read out. Nothing unproven is dressed as a margin. @param {Label} label */
function present({ least, most, isBest, estimate, isFavourite }) {
  const [best, said] = isBest ? [" best", `, ${t.best}`] : ["", ""];
  if (least === most) {
    const tone = least > 0 ? "ahead" : least < 0 ? "behind" : "level";
    const face = () => html("span", { class: `margin ${tone}${best}` }, least ? signed(least) : "=0");
    return { face, words: t.margin(signed(least)) + said };
  }
  const bounds = most - least <= WIDEST_BOUNDS && `${signed(least)}…${signed(most)}`;
  const [fine, rough] = [10, 1].map((parts) => signed(Math.round((estimate ?? 0) * parts) / parts));
  const guess = () =>
    estimate === undefined
      ? ["?"]
      : [html("span", { class: "fine" }, `≈${fine}`), html("span", { class: "rough" }, `≈\n${rough}`)];
  const classes = `margin unproven${best}${isFavourite ? " favourite" : ""}${estimate === undefined ? " unknown" : ""}`;
  const face = () => html("span", { class: classes }, ...guess(), bounds && html("small", {}, bounds));
  const words = [t.unproven, estimate !== undefined && t.estimate(fine), bounds, isFavourite && t.favourite];
  return { face, words: words.filter(Boolean).join(", ") + said };
}

export class StakeBoard {
  /** @param {number} rows @param {number} cols */
  constructor(rows, cols) {
    this.grid = new Grid(rows, cols, (row) => row, t.board);
  }

  /**
   * @param {{rows: string[], groups?: Cell[][]}} board @param {Label[]} [labels]
   * @param {Cell} [fresh] A stone that has just been played.
   */
  draw({ rows, groups = [] }, labels = [], fresh) {
    const { grid } = this;
    const labelled = new Map(labels.map((label) => [String(label.cell), present(label)]));
    const filled = grid.cells.filter(([row, col]) => rows[row][col] !== ".");
    grid.mark("filled", filled);
    for (const cell of grid.cells) {
      const stone = rows[cell[0]][cell[1]];
      const label = stone === "." ? labelled.get(String(cell)) : undefined;
      const name = `${cellName(cell)} ${stone === "." ? t.empty : t.player(Number(stone))}`;
      grid.button(cell).setAttribute("aria-label", label ? `${name}, ${label.words}` : name);
      refill(grid.button(cell), label?.words ?? "", () => [label?.face()]);
    }
    /** @param {Cell} cell */
    const stoneAt = (cell) => {
      const element = pieceAt(`stone-${rows[cell[0]][cell[1]]}`, cell);
      if (String(cell) === String(fresh) && !prefersStillness()) {
        const transform = [`${place(cell)} scale(0.5)`, `${place(cell)} scale(1)`];
        element.animate({ transform }, { duration: 160, easing: "ease-out" });
      }
      return element;
    };
    refill(grid.layer, [rows, groups], () => [...groups.map(territory), ...filled.map(stoneAt)]);
  }
}
