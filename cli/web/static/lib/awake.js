// Keeps the device's screen on.

/** For as long as a part is on the page. @param {import("./part.js").Part<any>} part */
export function keepAwake(part) {
  const hold = async () => {
    // A browser gives the lock up when the page is hidden, and may refuse it to save power.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (part.signal.aborted) lock?.release();
    else part.signal.addEventListener("abort", () => lock?.release());
  };
  part.listen(document, "visibilitychange", hold);
  hold();
}
