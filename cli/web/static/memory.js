// Small things that the page remembers. A browser that blocks storage keeps them until a reload.

function memory(name) {
  const fallback = new Map();
  return {
    get(key) {
      try {
        return fallback.get(key) ?? window[name].getItem(key);
      } catch {
        return fallback.get(key);
      }
    },
    set(key, value) {
      try {
        window[name].setItem(key, value);
        fallback.delete(key);
      } catch {
        fallback.set(key, value);
      }
    },
    /** As `get` and `set`, for anything that JSON can hold. */
    read(key) {
      try {
        return JSON.parse(this.get(key));
      } catch {
        return null;
      }
    },
    write(key, value) {
      this.set(key, JSON.stringify(value));
    },
  };
}

/** For this browser tab, across reloads. */
export const forNow = memory("sessionStorage");
/** For this browser, across visits. */
export const forGood = memory("localStorage");

/** A name for a solve, a game or an attempt that no other has. */
export const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
