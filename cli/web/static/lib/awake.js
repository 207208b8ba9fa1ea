// Keeps the device's screen on.

/** The events in which WebKit grants what needs a gesture. A finger that goes down is none yet. */
export const GESTURES = ["pointerup", "touchend", "click", "keydown"];

/** For as long as a part is on the page. @param {import("./part.js").Part<any>} part */
export function keepAwake(part) {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock;
  // A browser gives the lock up when the page is hidden. It may refuse it without a gesture.
  const hold = async () => {
    if (lock && !lock.released) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => null);
    if (part.signal.aborted || (lock && !lock.released)) granted?.release();
    else lock = granted;
  };
  part.signal.addEventListener("abort", () => lock?.release());
  for (const type of GESTURES) part.listen(window, type, hold);
  part.listen(document, "visibilitychange", hold);
  hold();
}
