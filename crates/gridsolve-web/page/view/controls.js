// Buttons and form fields.

import { html, setAttributes, write } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "../language.js";

/** @import { Child } from "./dom.js" */
/** @import { Icon } from "./icons.js" */

/** @param {Icon | null} name @param {string} label @param {() => unknown} press @param {string} [kind] */
export function button(name, label, press, kind = "") {
  const element = html("button", { type: "button", class: `button ${kind}` }, name && icon(name), label);
  element.addEventListener("click", () => press());
  return element;
}

/** The button that Enter in a dialog's field presses. @param {string} label */
export function submitButton(label) {
  return html("button", { class: "button primary" }, label);
}

/** @param {Icon} name @param {string} label @param {() => unknown} press */
export function iconButton(name, label, press) {
  const element = button(name, "", press, "bare");
  setAttributes(element, { title: label, "aria-label": label });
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
  const set = (chosen) => {
    buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(options[index][0] === chosen)));
  };
  const buttons = options.map(([own, label, face]) => {
    const element = html("button", { type: "button", "aria-label": label, title: face && label }, face ?? label);
    element.addEventListener("click", () => {
      if (element.getAttribute("aria-pressed") === "true") return;
      set(own);
      change(own);
    });
    return element;
  });
  set(value);
  return Object.assign(html("div", { class: "choice" }, ...buttons), { set });
}

/**
 * A whole number that is typed or stepped. One out of range is refused, never cut. With `zero`, 0 is shown as that word.
 * @param {string} label @param {(value: number) => void} change @param {string} [zero]
 */
export function stepper(label, change, zero) {
  let now = { value: NaN, least: 0, most: 0 };
  const show = () => {
    input.value = now.value === 0 && zero ? "" : String(now.value);
    check();
  };
  const typed = () => (/^\s*\d*\s*$/.test(input.value.normalize("NFKC")) ? Number(input.value.normalize("NFKC")) : NaN);
  const check = () => {
    const complaint = typed() >= now.least && typed() <= now.most ? "" : t.fromTo(now.least, now.most);
    input.setCustomValidity(complaint);
    input.setAttribute("aria-invalid", String(complaint !== ""));
    write(note, complaint);
    return complaint === "";
  };
  /** @param {number} value @param {number} least @param {number} most */
  const set = (value, least, most) => {
    const before = now;
    now = { value, least, most };
    less.disabled = value <= least;
    more.disabled = value >= most;
    if (value !== before.value) show();
    else if (least !== before.least || most !== before.most) show();
  };
  /** @param {number} value */
  const request = (value) => {
    set(value, now.least, now.most);
    change(value);
  };
  const commit = () => check() && typed() !== now.value && request(typed());
  const less = iconButton("remove", t.less(label), () => request(now.value - 1));
  const more = iconButton("add", t.more(label), () => request(now.value + 1));
  const input = html("input", { inputmode: "numeric", "aria-label": label, placeholder: zero });
  const note = html("small", { class: "complaint", role: "status" });
  input.addEventListener("change", commit);
  input.addEventListener("input", () => input.validity.valid || check());
  return Object.assign(field(label, note, html("div", { class: "stepper" }, less, input, more)), { set, input });
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function toggle(label, checked, change) {
  const input = html("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  return Object.assign(html("label", { class: "field" }, html("span", {}, label), input), { input });
}
