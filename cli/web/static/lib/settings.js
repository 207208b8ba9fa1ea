// What the user has chosen once, for every screen.

import { forGood, forNow } from "./memory.js";

/** @param {string} name */
export const setting = (name) => forGood.get(name) ?? "";

/** @param {string} name */
export const isOn = (name) => setting(name) === "true";

/** @param {string} name @param {string} value */
export function setSetting(name, value) {
  forGood.set(name, value);
  applyLook();
  // Or the bar would lead back to a screen with the color before.
  if (name === "cross") for (const key of forNow.keysFrom("left ")) forNow.remove(key);
  dispatchEvent(new Event("setting"));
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
