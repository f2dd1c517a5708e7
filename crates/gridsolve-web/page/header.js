// The bar at the top: the games, the language, the theme and help.

import { button, iconButton } from "./controls.js";
import { html } from "./dom.js";
import { openHelp } from "./help.js";
import { switchLanguage, t } from "./language.js";
import { recall, remember } from "./preferences.js";

const root = document.documentElement;
root.dataset.theme = recall("theme") ?? "system";

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (root.dataset.theme === "system" ? system : root.dataset.theme) === "dark" ? "light" : "dark";
  root.dataset.theme = other === system ? "system" : other;
  remember("theme", root.dataset.theme);
}

/** @param {"mayan" | "stake"} current @param {() => void} redraw */
export function drawHeader(current, redraw) {
  root.lang = t.tag;
  const tabs = /** @type {const} */ (["mayan", "stake"]).map((game) => {
    return html("a", { href: `#v1/${game}`, "aria-current": game === current && "page" }, t.games[game]);
  });
  const translate = () => {
    switchLanguage();
    redraw();
  };
  document.querySelector("header")?.replaceChildren(
    html("span", { class: "brand" }, html("img", { src: "/icon.svg", alt: "" }), html("span", {}, "gridsolve")),
    html("nav", {}, ...tabs),
    button(null, t.otherLanguage, translate, "bare"),
    iconButton("theme", t.theme, switchTheme),
    iconButton("help", t.help, () => openHelp(current)),
  );
}
