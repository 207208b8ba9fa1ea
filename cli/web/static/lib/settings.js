// What the user has chosen once, for every screen.

import { forGood } from "./memory.js";

/** @param {string} name */
export const setting = (name) => forGood.get(name) ?? "";

/** @param {string} name */
export const isOn = (name) => setting(name) === "true";

/** @param {string} name @param {string} value */
export function setSetting(name, value) {
  forGood.set(name, value);
  applyLook();
}

/** The browser's storage 1 had a color for each screen. */
export const crossColor = () =>
  ["cross", "timer-cross", "report-cross", "play-cross"].map(setting).find(Boolean) ?? "white";

export function applyLook() {
  Object.assign(document.documentElement.dataset, {
    theme: setting("theme"),
    letters: setting("letters"),
  });
}
