// The address is the page's state: #tab?field=value. Each tab's link remembers where it was.

import { $ } from "./dom.js";

const PAUSE = 350; // ms; browsers refuse a flood of changes to the address
let visit = 0;
let written = -PAUSE;
let pending = null;

export function href(tab, fields = {}) {
  const given = Object.entries(fields).filter(([, value]) => value != null && value !== "");
  const query = String(new URLSearchParams(given)).replaceAll("%27", "'");
  return `#${tab}${query && "?"}${query}`;
}

function read(hash = location.hash) {
  const [, tab, query] = hash.match(/^#?([^?]*)\??(.*)$/s);
  return { tab, fields: Object.fromEntries(new URLSearchParams(query)) };
}

const linkOf = (tab) => $(`header a[data-tab=${tab}]`);

/** A number that changes whenever another address is opened. */
export const currentVisit = () => visit;

/** Call `open` now, and whenever another address is opened. */
export function watch(tabs, open) {
  const arrive = () => {
    visit += 1;
    clearTimeout(pending?.timer);
    pending = null;
    const { tab, fields } = read();
    const known = tabs.includes(tab) ? tab : tabs[0];
    linkOf(known).href = href(known, fields);
    open(known, fields);
  };
  addEventListener("popstate", arrive);
  addEventListener("click", flush, true); // before a link leaves this entry of the history
  arrive();
}

/** Open an address, as a new entry of the history. */
export function go(tab, fields) {
  flush();
  if (href(tab, fields) !== location.hash) history.pushState(null, "", href(tab, fields));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Change some fields of a tab's address, to match what it already shows. */
export function amend(tab, changes, atOnce = false) {
  const link = linkOf(tab);
  link.href = href(tab, { ...read(link.hash).fields, ...changes });
  if (!link.hasAttribute("aria-current")) return;
  const wait = written + PAUSE - performance.now();
  pending ??= { link, timer: setTimeout(flush, wait) };
  if (wait <= 0 || atOnce) flush();
}

/** Open an address in the place of this one. */
export function redirect(tab, fields) {
  history.replaceState(null, "", href(tab, fields));
  dispatchEvent(new PopStateEvent("popstate"));
}

function flush() {
  if (!pending) return;
  clearTimeout(pending.timer);
  history.replaceState(null, "", pending.link.hash);
  pending = null;
  written = performance.now();
}
