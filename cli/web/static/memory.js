// Small things that the page remembers. A browser that blocks storage just forgets them.

function memory(name) {
  const fallback = new Map();
  return {
    get(key) {
      try {
        return window[name].getItem(key) ?? fallback.get(key);
      } catch {
        return fallback.get(key);
      }
    },
    set(key, value) {
      fallback.set(key, value);
      try {
        window[name].setItem(key, value);
      } catch {
        // The fallback has it until the page is closed.
      }
    },
  };
}

/** For this browser tab, across reloads. */
export const forNow = memory("sessionStorage");
/** For this browser, across visits. */
export const forGood = memory("localStorage");
