// What the user has chosen once, for every screen. What is the cuber's and not the device's goes to
// the history too, so that a backup has it.

import { forGood, forNow } from "./memory.js";
import { FIRST_SESSION, post, waiting } from "./outbox.js";

const OF_THE_CUBER = ["goal", "cross", "left-handed", "method", "session"];

/** @param {string} name */
export const setting = (name) => forGood.get(name) ?? "";

/** @param {string} name */
export const isOn = (name) => setting(name) === "true";

/** @param {string} name @param {string} value @param {string} [event] of a new session */
export function setSetting(name, value, event) {
  if (OF_THE_CUBER.includes(name)) post({ setting: name, value, event });
  apply(name, value);
}

/** What this browser has, for a history that has not been told yet. */
export const remembered = () => ({
  goal: setting("goal"),
  cross: chosenCross(),
  "left-handed": setting("left-handed"),
  session: setting("session") === FIRST_SESSION ? "" : setting("session"),
});

/** Take the history's, but for those that were changed since. @param {Record<string, string>} values */
export function adopt(values) {
  const changed = waiting().map((change) => change.setting);
  for (const [name, value] of Object.entries(values)) {
    if (value !== setting(name) && !changed.includes(name)) apply(name, value);
  }
}

/** @param {string} name @param {string} value */
function apply(name, value) {
  forGood.set(name, value);
  applyLook();
  // Or the bar would lead back to a screen with the color before.
  if (name === "cross") for (const key of forNow.keysFrom("left ")) forNow.remove(key);
  dispatchEvent(new Event("setting"));
}

/** The browser's storage 1 had a color for each screen. */
export const chosenCross = () =>
  ["cross", "timer-cross", "report-cross", "play-cross"].map(setting).find(Boolean) ?? "";

export const crossColor = () => chosenCross() || "white";

export function applyLook() {
  Object.assign(document.documentElement.dataset, {
    theme: setting("theme"),
    letters: setting("letters"),
  });
}
