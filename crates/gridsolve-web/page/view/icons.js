// Line icons on a grid of 24 units.

import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 .01 0z";

const PATHS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  erase: "M9 20l-5-5L14 5l6 6-9 9zM9 10l6 6M9 20h11",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  promote: "M12 19V6M6 12l6-6 6 6M5 3h14",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  sort: "M4 6h6M4 12h11M4 18h16",
  levels: "M4 8h12v12H4zM8 4h12v12",
  tick: "M5 12.5l4.5 4.5L19 7",
  add: "M12 5v14M5 12h14",
  remove: "M5 12h14",
  open: "M3 19V5h6l2 3h10v11z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  close: "M6 6l12 12M18 6L6 18",
  engine: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17v.01`,
  plain: `${RING}M12 11v5M12 8v.01`,
  good: `${RING}M8 12.5l3 3 5-6`,
  bad: `${RING}M9 9l6 6M15 9l-6 6`,
  unsure: "M12 4l9.5 16h-19zM12 10v4M12 17v.01",
  won: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 4 1 5 3 5M17 6h3c0 4-1 5-3 5M12 15v5M8 20h8",
  busy: "M12 3a9 9 0 1 0 9 9",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
