// The browser's address and history. An entry holds a link, and its place in the open list.

/** @import { Place } from "../state/collections.js" */

/** Browsers refuse or ignore changes that come too fast, so each is made again after this long if it did not hold. */
const RECHECK_MS = 1000;
let timer = 0;

/** @returns {Place | undefined} */
export const currentPlace = () => history.state?.inList;

/** @param {"pushState" | "replaceState"} method @param {string} link @param {Place | undefined} place */
function change(method, link, place) {
  try {
    history[method]({ inList: place }, "", link);
  } catch (error) {
    console.warn(error);
  }
  clearTimeout(timer);
  if (location.hash !== link) timer = setTimeout(() => replace(link, place), RECHECK_MS);
}

/** @param {string} link @param {Place} [place] */
export function push(link, place) {
  change("pushState", link, place);
}

/** @param {string} link @param {Place} [place] */
export function replace(link, place) {
  if (location.hash !== link || JSON.stringify(currentPlace()) !== JSON.stringify(place))
    change("replaceState", link, place);
}

addEventListener("popstate", () => clearTimeout(timer));
