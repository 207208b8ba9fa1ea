// The address holds a screen's state: #screen?field=value.

/** @typedef {Record<string, string | number | false | null | undefined>} Given */

const PAUSE = 350; // ms; browsers refuse a flood of changes to the address

const latest = {
  /** The address as it is about to be written. @type {string | null} */
  pending: null,
  writtenAt: -PAUSE,
  timer: 0,
  /** @type {(name: string, address: string) => void} */
  keep() {},
};

/** @param {string} name @param {Given} fields */
export function href(name, fields = {}) {
  const given = Object.entries(fields).flatMap(([key, value]) =>
    value ? [[key, `${value}`]] : [],
  );
  const query = String(new URLSearchParams(given)).replaceAll("%27", "'");
  return `#${name}${query && "?"}${query}`;
}

/** @param {string} address */
export function read(address) {
  const [, name = "", query] = address.match(/^#?([^?]*)\??(.*)$/s) ?? [];
  return { name, fields: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * Call `open` now and whenever another address is opened, and `keep` with every new address.
 * @param {(name: string, fields: Record<string, string>) => void} open
 * @param {typeof latest.keep} keep
 */
export function watch(open, keep) {
  const arrive = () => {
    latest.pending = null;
    const { name, fields } = read(location.hash);
    keep(name, location.hash);
    open(name, fields);
  };
  latest.keep = keep;
  addEventListener("popstate", arrive);
  addEventListener("click", flush, true); // before a link leaves this entry of the history
  arrive();
}

/** Open an address, as a new entry of the history. @param {string} name @param {Given} [fields] */
export function go(name, fields) {
  flush();
  if (href(name, fields) !== location.hash) history.pushState(null, "", href(name, fields));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Open an address in the place of this one. @param {string} name @param {Given} [fields] */
export function redirect(name, fields) {
  history.replaceState(null, "", href(name, fields));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Change some fields of the address, to match what is already shown. @param {Given} changes */
export function amend(changes, isUrgent = false) {
  const { name, fields } = read(latest.pending ?? location.hash);
  latest.pending = href(name, { ...fields, ...changes });
  latest.keep(name, latest.pending);
  clearTimeout(latest.timer);
  const wait = latest.writtenAt + PAUSE - performance.now();
  if (isUrgent || wait <= 0) flush();
  else latest.timer = setTimeout(flush, wait);
}

function flush() {
  if (!latest.pending) return;
  history.replaceState(null, "", latest.pending);
  Object.assign(latest, { pending: null, writtenAt: performance.now() });
}
