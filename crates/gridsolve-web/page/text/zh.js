// Simplified Chinese.

import { common } from "./zh/common.js";
import { levels } from "./zh/levels.js";
import { mayan } from "./zh/mayan.js";
import { screenshot } from "./zh/screenshot.js";
import { stake } from "./zh/stake.js";

/** @type {typeof import("./en.js").en} */
export const zh = { ...common, ...levels, ...mayan, ...screenshot, ...stake };
