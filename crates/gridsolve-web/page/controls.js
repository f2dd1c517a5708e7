// Buttons and form fields.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { Icon } from "./icons.js" */

/** @param {Icon | null} name @param {string} label @param {() => unknown} press @param {string} [kind] */
export function button(name, label, press, kind = "") {
  const element = html("button", { type: "button", class: `button ${kind}` }, name && icon(name), label);
  element.addEventListener("click", () => press());
  return element;
}

/** @param {Icon} name @param {string} label @param {() => unknown} press */
export function iconButton(name, label, press) {
  const element = button(name, "", press, "bare");
  element.title = element.ariaLabel = label;
  return element;
}

/** @param {string} label @param {Child[]} controls */
export function field(label, ...controls) {
  return html("div", { class: "field", role: "group", "aria-label": label }, html("span", {}, label), ...controls);
}

/**
 * One of a few values, each on a button.
 * @template V
 * @param {[value: V, label: string, face?: Node][]} options @param {V} value @param {(value: V) => void} change
 */
export function choice(options, value, change) {
  /** @param {V} chosen */
  const set = (chosen) => buttons.forEach((each, index) => (each.ariaPressed = String(options[index][0] === chosen)));
  const buttons = options.map(([own, label, face]) => {
    const element = html("button", { type: "button", "aria-label": label, title: face && label }, face ?? label);
    element.addEventListener("click", () => {
      set(own);
      change(own);
    });
    return element;
  });
  set(value);
  return Object.assign(html("div", { class: "choice" }, ...buttons), { set });
}

/**
 * A whole number that is typed or stepped. With `zero`, 0 is shown as that word.
 * @param {string} label @param {(value: number) => void} change @param {string} [zero]
 */
export function stepper(label, change, zero) {
  let now = { value: 0, least: 0, most: 0 };
  /** @param {number} value @param {number} least @param {number} most */
  const set = (value, least, most) => {
    now = { value, least, most };
    input.value = value === 0 && zero ? "" : String(value);
    [less.disabled, more.disabled] = [value <= least, value >= most];
  };
  /** @param {number} wanted */
  const request = (wanted) => {
    const before = now.value;
    set(Number.isInteger(wanted) ? Math.min(Math.max(wanted, now.least), now.most) : before, now.least, now.most);
    if (now.value !== before) change(now.value);
  };
  const less = iconButton("remove", t.less(label), () => request(now.value - 1));
  const more = iconButton("add", t.more(label), () => request(now.value + 1));
  const input = html("input", { inputmode: "numeric", "aria-label": label, placeholder: zero });
  input.addEventListener("change", () => request(Number(input.value)));
  return Object.assign(field(label, html("div", { class: "stepper" }, less, input, more)), { set });
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function toggle(label, checked, change) {
  const input = html("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  return html("label", { class: "field" }, html("span", {}, label), input);
}
