// Beeps. A browser starts sound only in a gesture, and stops it for a call or a locked screen.

import { GESTURES } from "./awake.js";

/** @type {AudioContext | null} */
let sound = null;

/** @param {import("./part.js").Part<any>} part @param {() => boolean} isWanted */
export function keepSound(part, isWanted) {
  const wake = () => {
    if (!isWanted()) return;
    sound ??= new AudioContext();
    if (sound.state !== "running") sound.resume().catch(() => null);
  };
  for (const type of GESTURES) part.listen(window, type, wake);
  part.listen(document, "visibilitychange", () => sound && wake());
  // A smart cube's drill may have no gesture but the one that opened it.
  queueMicrotask(() => navigator.userActivation?.hasBeenActive && wake());
}

/** In seconds. It stands still while there is no sound. */
export const soundTime = () => sound?.currentTime ?? 0;

/** @param {number} start by `soundTime` @param {number} seconds */
export function tone(start, seconds) {
  if (sound?.state !== "running") return; // or they would all sound at once, later
  const beep = new OscillatorNode(sound, { frequency: 880 });
  beep.connect(new GainNode(sound, { gain: 0.2 })).connect(sound.destination);
  beep.start(start);
  beep.stop(start + seconds);
}
