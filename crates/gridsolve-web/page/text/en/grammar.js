// What the English texts share.

/** @typedef {(n: number) => string} OfNumber */
/** @typedef {(text: string) => string} OfText */

/** @param {number} n @param {string} noun */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
