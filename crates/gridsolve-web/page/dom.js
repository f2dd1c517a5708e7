// Building elements. Strings only ever become text nodes, so a user's text cannot become markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** Like `fill`, but a last child that stays is not disturbed. @param {Element} element @param {Node[]} first @param {Node} [last] */
export function fillBefore(element, first, last) {
  if (!last || element.lastChild !== last) return fill(element, ...first, last);
  while (last.previousSibling) last.previousSibling.remove();
  element.prepend(...first);
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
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

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
