// What the frame says above every screen: lasting notices, and what Python is busy with.

/** @typedef {{ words: string, share?: number }} Busy */

class Notices extends EventTarget {
  /** @type {Map<string, { text: string, offersReload: boolean }>} */
  shown = new Map();
  /** @type {Busy | null} */
  busy = null;
}

export const notices = new Notices();

/** Show a notice in the place of the last of its name; without text, take it away.
 * @param {string} name
 * @param {string} text
 */
export function notify(name, text, offersReload = false) {
  if (text === (notices.shown.get(name)?.text ?? "")) return;
  if (text) notices.shown.set(name, { text, offersReload });
  else notices.shown.delete(name);
  notices.dispatchEvent(new Event("change"));
}

/** @param {Busy | null} busy */
export function showBusy(busy) {
  notices.busy = busy;
  notices.dispatchEvent(new Event("change"));
}
