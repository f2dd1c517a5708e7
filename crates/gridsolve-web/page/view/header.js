// The bar at the top: the games, the language, the theme and help.

import { button, iconButton } from "./controls.js";
import { html, setAttributes } from "./dom.js";
import { openHelp } from "./help.js";
import { switchLanguage, t } from "../language.js";
import { GAMES } from "../state/game.js";
import { store } from "../state/store.js";

const logo = document.querySelector("link[rel=icon]")?.getAttribute("href") ?? undefined;
const root = document.documentElement;
root.dataset.theme = store.get("theme") ?? "system";

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (root.dataset.theme === "system" ? system : root.dataset.theme) === "dark" ? "light" : "dark";
  root.dataset.theme = other === system ? "system" : other;
  store.set("theme", root.dataset.theme);
}

/** Returns what marks the current tab. @param {import("../state/workbench.js").Workbench} workbench @param {() => void} redraw */
export function drawHeader(workbench, redraw) {
  root.lang = t.tag;
  const tabs = GAMES.map((game) => {
    const names = [
      html("span", { class: "long" }, t.games[game]),
      html("span", { class: "short" }, t.shortGames[game]),
    ];
    const tab = html("a", { href: `#v1/${game}` }, ...names);
    tab.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      workbench.switchTo(game);
    });
    return tab;
  });
  const translate = () => {
    switchLanguage();
    redraw();
  };
  document.querySelector("header")?.replaceChildren(
    html("span", { class: "brand" }, html("img", { src: logo, alt: "" }), html("span", {}, "gridsolve")),
    html("nav", {}, ...tabs),
    button(null, t.otherLanguage, translate, "bare"),
    iconButton("theme", t.theme, switchTheme),
    iconButton("help", t.help, () => openHelp(workbench.game)),
  );
  return () =>
    tabs.forEach((tab, index) => setAttributes(tab, { "aria-current": GAMES[index] === workbench.game && "page" }));
}
