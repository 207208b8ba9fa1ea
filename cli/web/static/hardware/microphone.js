// A Stackmat in the microphone jack.

import { GESTURES } from "../lib/awake.js";
import { Follower } from "./stackmat.js";

const SILENCE = 1500; // ms; it sends about nine packets a second
const RAW = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** Until the `signal`. @param {import("./timer.js").Listener} listener @param {AbortSignal} signal */
export async function listen({ onTiming, onSignal }, signal) {
  const stream = await navigator.mediaDevices?.getUserMedia({ audio: RAW }).catch(() => null);
  if (!stream) throw new Error("the Stackmat needs the microphone, which is refused or missing");
  const [sound, follower] = [new AudioContext(), new Follower()];
  let [silence, isHeard] = [0, false];
  const close = () => {
    clearTimeout(silence);
    for (const track of stream.getTracks()) track.stop();
    sound.close();
  };
  if (signal.aborted) return close();
  signal.addEventListener("abort", close);
  for (const type of GESTURES) addEventListener(type, () => sound.resume(), { signal });
  await sound.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
  const node = new AudioWorkletNode(sound, "stackmat");
  node.port.onmessage = ({ data }) => {
    if (!isHeard) onSignal((isHeard = true));
    clearTimeout(silence);
    silence = setTimeout(() => onSignal((isHeard = false)), SILENCE);
    const timing = follower.take(data);
    if (timing) onTiming(timing);
  };
  // It puts out silence, but is only run if that goes somewhere.
  sound.createMediaStreamSource(stream).connect(node).connect(sound.destination);
  silence = setTimeout(() => onSignal(false), SILENCE);
  return undefined;
}
