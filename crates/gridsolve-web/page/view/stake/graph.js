// Player 0's margin through a game. What is proved is solid, and what is estimated is dashed and hollow.

import { t } from "../../language.js";
import { signed } from "../../state/stake/notation.js";
import { html, refill, svg } from "../dom.js";

/** @import { Point } from "../../state/stake/review.js" */

const WIDTH = 320;
const HEIGHT = 84;
const PADDING = 7;
/** A game that stays level is not blown up to look wild. */
const LEAST_RANGE = 3;

/** @param {(Point | undefined)[]} points @param {number} at */
function plot(points, at) {
  const range = Math.ceil(Math.max(LEAST_RANGE, ...points.map((point) => Math.abs(point?.margin ?? 0))));
  const x = (/** @type {number} */ depth) => PADDING + (depth * (WIDTH - 2 * PADDING)) / (points.length - 1);
  const y = (/** @type {number} */ margin) => HEIGHT / 2 - (margin / range) * (HEIGHT / 2 - PADDING);
  const kind = (/** @type {Point[]} */ ...some) => (some.every((point) => point.isProved) ? "proved" : "estimated");
  const lines = points.map((point, depth) => {
    const before = points[depth - 1];
    const d = before && point && `M${x(depth - 1)} ${y(before.margin)}L${x(depth)} ${y(point.margin)}`;
    return d && svg("path", { class: kind(before, point), d });
  });
  const r = Math.min(3, WIDTH / points.length / 2.6);
  const dots = points.map((point, depth) => {
    return point && svg("circle", { class: kind(point), cx: x(depth), cy: y(point.margin), r });
  });
  return [
    ...[0, 1].map((player) => {
      return svg("rect", { class: `player-${player}`, y: (player * HEIGHT) / 2, width: WIDTH, height: HEIGHT / 2 });
    }),
    svg("text", { x: 4, y: 11 }, signed(range)),
    svg("text", { x: 4, y: HEIGHT - 4 }, signed(-range)),
    svg("path", { class: "cursor", d: `M${x(at)} 0V${HEIGHT}` }),
    ...lines,
    ...dots,
  ];
}

export class Graph {
  #plot = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t.graph });
  #moves = 0;
  element = html(
    "figure",
    { class: "graph" },
    this.#plot,
    html(
      "figcaption",
      {},
      html("span", {}, t.graph),
      html("span", { class: "proved" }, t.proved),
      html("span", { class: "estimated" }, t.estimated),
    ),
  );

  /** @param {(depth: number) => void} choose */
  constructor(choose) {
    this.#plot.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      const share = (((clientX - left) / width) * WIDTH - PADDING) / (WIDTH - 2 * PADDING);
      choose(Math.round(Math.min(Math.max(share, 0), 1) * this.#moves));
    });
  }

  /** @param {(Point | undefined)[]} points One for each position of the game. @param {number} at */
  draw(points, at) {
    this.#moves = points.length - 1;
    if (this.#moves > 0) refill(this.#plot, [points, at], () => plot(points, at));
  }
}
