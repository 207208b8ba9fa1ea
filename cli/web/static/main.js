// Sets the page up, and opens the tab that the address names.

import { watch } from "./address.js";
import "./colors.js";
import { $, $$ } from "./dom.js";
import * as learn from "./learn.js";
import { keepSite } from "./offline.js";
import * as play from "./play.js";
import * as player from "./player.js";
import * as progress from "./progress.js";
import * as review from "./review.js";
import * as solve from "./solve.js";
import * as stage from "./stage.js";
import * as timer from "./timer.js";
import * as train from "./train.js";
import { isSite } from "./transport.js";
import * as warmups from "./warmups.js";

const TABS = { home: { open() {} }, learn, timer, train, progress, review, solve, play, warmups };
const WITHOUT_CUBE = ["home", "progress", "warmups"];

for (const box of $$("input.moves, textarea.moves")) {
  Object.assign(box, { spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  box.setAttribute("autocorrect", "off");
}

watch(Object.keys(TABS), (tab, fields) => {
  for (const link of $$("header [data-tab]")) {
    const isOpen = link.dataset.tab === tab;
    link.ariaCurrent = isOpen ? "page" : null;
    $(`#${link.dataset.tab}`).hidden = !isOpen;
    if (isOpen) document.title = tab === "home" ? "rubik" : `${link.textContent} · rubik`;
  }
  for (const error of $$(".error[role=alert]")) error.textContent = "";
  $("#stage").hidden = $("#side").hidden = WITHOUT_CUBE.includes(tab);
  if (document.body.dataset.tab !== tab) scrollTo(0, 0);
  document.body.dataset.tab = tab;
  player.clear();
  stage.clear();
  TABS[tab].open(fields);
});
if (isSite) keepSite();
