// Notices about the page as a whole, above every tab.

import { $, html } from "./dom.js";

const shown = new Map();

/** Show the notice of a kind, or with no words take it away. */
export function notify(kind, words, ...buttons) {
  if (shown.get(kind)?.firstChild.data === words) return;
  shown.get(kind)?.remove();
  shown.delete(kind);
  if (words) shown.set(kind, $("#notices").appendChild(html("p", {}, words, ...buttons)));
}
