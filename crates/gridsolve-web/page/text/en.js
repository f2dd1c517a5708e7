// English. Its shape is the type of every other language.

import { common } from "./en/common.js";
import { levels } from "./en/levels.js";
import { mayan } from "./en/mayan.js";
import { screenshot } from "./en/screenshot.js";
import { stake } from "./en/stake.js";

export const en = { ...common, ...levels, ...mayan, ...screenshot, ...stake };
