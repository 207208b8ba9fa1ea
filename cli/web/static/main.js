// Sets the page up, and opens the tab that the address names.

import { watch } from "./address.js";
import { $, $$, html } from "./dom.js";
import { geometry } from "./geometry.js";
import * as learn from "./learn.js";
import * as play from "./play.js";
import * as player from "./player.js";
import * as review from "./review.js";
import * as solve from "./solve.js";
import * as stage from "./stage.js";
import * as train from "./train.js";
import * as warmups from "./warmups.js";

const TABS = { play, learn, solve, train, review, warmups };

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  $("#theme").textContent = theme === "dark" ? "Light" : "Dark";
}

const system = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => setTheme(localStorage.theme ?? (system.matches ? "dark" : "light"));
system.addEventListener("change", followTheme);
followTheme();
$("#theme").addEventListener("click", () => {
  localStorage.theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  followTheme();
});

for (const select of $$("select.colors")) {
  select.prepend(...Object.values(geometry.colors).map(({ name }) => html("option", {}, name)));
}
for (const box of $$("input.moves, textarea.moves")) {
  Object.assign(box, { spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  box.setAttribute("autocorrect", "off");
}

watch(Object.keys(TABS), (tab, fields) => {
  for (const link of $$("nav a")) {
    const isOpen = link.dataset.tab === tab;
    link.ariaCurrent = isOpen ? "page" : null;
    $(`#${link.dataset.tab}`).hidden = !isOpen;
    if (isOpen) document.title = `${link.textContent} · rubik`;
  }
  for (const error of $$(".error[role=alert]")) error.textContent = "";
  $("#stage").hidden = $("#side").hidden = tab === "warmups";
  player.clear();
  stage.clear();
  TABS[tab].open(fields);
});
