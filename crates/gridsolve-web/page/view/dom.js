// Building elements. Strings only ever become text nodes, so a user's text cannot become markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** Sets attributes, and removes those that are false or undefined. @param {Element} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @template {keyof SVGElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A block or a stone, at the size of the text around it. @param {string} id */
export function piece(id) {
  return svg(
    "svg",
    { class: "piece", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("use", { href: `#${id}` }),
  );
}

/** Changes a text only if it differs, so that it is not announced again. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const contents = new WeakMap();

/** Fills an element, unless it was last filled for the same `cause`. @param {Element} element @param {unknown} cause @param {() => Child[]} children */
export function refill(element, cause, children) {
  const key = JSON.stringify(cause);
  if (contents.get(element) === key) return;
  contents.set(element, key);
  fill(element, ...children());
}

/** Scrolls a box, and never the page, until `child` is in sight. @param {HTMLElement} box @param {Element} child */
export function reveal(box, child) {
  const outer = box.getBoundingClientRect();
  const inner = child.getBoundingClientRect();
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** Whether the styles lay the page out in one column. */
export const isPhone = () => matchMedia("(max-width: 639px)").matches;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
