// A timer of its own, whose clock counts. It fires "change" when its connection does, and "timing"
// with what the page's clock is to do. Its drivers are loaded when they are first used.

/** @typedef {{ action: "start" | "stop" | "abandon", millis: number }} Timing `millis` is on its display */
/** @typedef {{ onTiming(timing: Timing): void, onSignal(isThere: boolean): void }} Listener */

class OwnTimer extends EventTarget {
  /** @type {"" | "stackmat" | "bluetooth"} */
  kind = "";
  name = "";
  /** Whether it can be heard. */
  isOn = false;
  /** What it waits for, and why it failed. */
  news = "";
  trouble = "";

  /** @param {Partial<Pick<OwnTimer, "kind" | "name" | "isOn" | "news" | "trouble">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }
}

export const ownTimer = new OwnTimer();
let link = new AbortController();

function close() {
  link.abort();
  link = new AbortController();
  ownTimer.set({ kind: "", isOn: false, news: "", trouble: "" });
}

/**
 * @param {"stackmat" | "bluetooth"} kind
 * @param {string} silence what to say while it cannot be heard
 * @param {(listener: Listener, signal: AbortSignal) => Promise<void>} connect
 */
async function open(kind, silence, connect) {
  close();
  const { signal } = link;
  ownTimer.set({ kind, name: kind === "stackmat" ? "The Stackmat" : "Your timer" });
  let last = "";
  /** @type {Listener} */
  const listener = {
    onTiming({ action, millis }) {
      if (last === `${action} ${millis}`) return; // a timer may repeat itself
      last = `${action} ${millis}`;
      const now = performance.timeOrigin + performance.now();
      const detail = { action, millis, at: action === "start" ? now - millis : now };
      if (!signal.aborted) ownTimer.dispatchEvent(new CustomEvent("timing", { detail }));
    },
    onSignal: (isOn) => signal.aborted || ownTimer.set({ isOn, news: isOn ? "" : silence }),
  };
  try {
    await connect(listener, signal);
  } catch (error) {
    if (signal.aborted) return;
    close();
    ownTimer.set({ trouble: /** @type {Error} */ (error).message });
  }
}

/** @param {boolean} isWanted */
export async function useStackmat(isWanted) {
  const silence = "No Stackmat is heard. Plug it into the microphone jack, and switch it on.";
  if (isWanted)
    await open("stackmat", silence, async (...given) =>
      (await import("./microphone.js")).listen(...given),
    );
  else if (ownTimer.kind !== "bluetooth") close();
}

/** @param {boolean} isWanted */
export async function useBluetooth(isWanted) {
  const silence = "The timer has disconnected. Switch it on, and it connects again.";
  if (isWanted)
    await open("bluetooth", silence, async (...given) =>
      (await import("./bluetooth.js")).choose(...given),
    );
  else close();
}
