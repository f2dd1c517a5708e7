// Draws a Stake board: the stones, the largest groups and the margins of empty cells.

import { fill, html, prefersStillness, svg } from "../dom.js";
import { CELL, Grid, pieceAt, place } from "../grid.js";
import { t } from "../language.js";

/** @import { Cell, MoveValue } from "../api.js" */

/** @param {Cell} cell */
export const cellName = (cell) => `(${cell.join()})`;

/** @param {number} margin */
export const signed = (margin) => (margin > 0 ? `+${margin}` : margin < 0 ? `−${-margin}` : "0");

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
        const [width, height] = [(right + 0.5) * CELL, (down + 0.5) * CELL];
        return `M${(col + 0.25) * CELL} ${(row + 0.25) * CELL}h${width}v${height}h${-width}z`;
      });
  });
  return svg("path", { class: `territory player-${player}`, d: rectangles.join("") });
}

export class StakeBoard {
  /** @param {number} rows @param {number} cols */
  constructor(rows, cols) {
    this.grid = new Grid(rows, cols, (row) => row, t.board);
  }

  /** @param {string[]} rows @param {Cell[][]} [groups] @param {Cell} [fresh] A stone that has just been played. */
  draw(rows, groups = [], fresh) {
    const stones = this.grid.cells.map((cell) => {
      const [button, stone] = [this.grid.button(cell), rows[cell[0]][cell[1]]];
      button.className = button.classList.contains("shaded") ? "cell shaded" : "cell";
      button.ariaLabel = `${cellName(cell)} ${stone === "." ? t.empty : t.player(Number(stone))}`;
      fill(button);
      if (stone === ".") return undefined;
      button.classList.add("filled");
      const element = pieceAt(`stone-${stone}`, cell);
      if (String(cell) === String(fresh) && !prefersStillness()) {
        element.animate(
          { transform: [`${place(cell)} scale(0.5)`, `${place(cell)} scale(1)`] },
          { duration: 160, easing: "ease-out" },
        );
      }
      return element;
    });
    fill(this.grid.layer, ...groups.map(territory), ...stones);
  }

  /** Marks every empty cell as having no proved margin yet. */
  labelUnknown() {
    for (const button of this.grid.buttons.filter((each) => !each.classList.contains("filled"))) {
      fill(button, html("span", { class: "margin unproven" }, html("b", {}, "?")));
    }
  }

  /** Writes a move's margin in its cell. A range is never dressed as a margin. @param {MoveValue} value */
  label(value, isBest = false) {
    const button = this.grid.button(value.move);
    const name = `${cellName(value.move)} ${t.empty}`;
    if ("margin" in value) {
      const tone = value.margin > 0 ? "ahead" : value.margin < 0 ? "behind" : "level";
      fill(
        button,
        html("span", { class: `margin ${tone}${isBest ? " best" : ""}` }, value.margin ? signed(value.margin) : "=0"),
      );
      button.ariaLabel = `${name}, ${t.margin(signed(value.margin))}${isBest ? `, ${t.best}` : ""}`;
    } else {
      const bounds = [`≤${signed(value.at_most)}`, `≥${signed(value.at_least)}`];
      fill(
        button,
        html(
          "span",
          { class: "margin unproven" },
          html("b", {}, "?"),
          ...bounds.map((bound) => html("small", {}, bound)),
        ),
      );
      button.ariaLabel = `${name}, ${t.unproven} ${bounds.join(" ")}`;
    }
  }
}
