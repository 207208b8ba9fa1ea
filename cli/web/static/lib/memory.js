// Small things that the page remembers. A browser that blocks storage keeps them until a reload.

class Memory {
  #name;
  /** What the browser refused to store. @type {Map<string, string>} */
  #refused = new Map();

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.#name = name;
  }

  /** @template T @param {(storage: Storage) => T} work @returns {T | null} null if it failed */
  #try(work) {
    try {
      return work(globalThis[this.#name]);
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  get(key) {
    return this.#refused.get(key) ?? this.#try((storage) => storage.getItem(key));
  }

  /** @param {string} key @param {string} value */
  set(key, value) {
    if (this.#try((storage) => storage.setItem(key, value)) === null) this.#refused.set(key, value);
    else this.#refused.delete(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#refused.delete(key);
    this.#try((storage) => storage.removeItem(key));
  }

  /** As `get`, for anything that JSON can hold. @param {string} key @returns {any} */
  read(key) {
    try {
      return JSON.parse(this.get(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value */
  write(key, value) {
    this.set(key, JSON.stringify(value));
  }

  /** @param {string} start */
  keysFrom(start) {
    const keys = new Set([...(this.#try(Object.keys) ?? []), ...this.#refused.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }
}

/** For this browser tab, across reloads. */
export const forNow = new Memory("sessionStorage");
/** For this browser, across visits. */
export const forGood = new Memory("localStorage");

/** A name for a change, a game or an attempt that no other has. */
export const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
