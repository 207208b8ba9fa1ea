// The live picture, with a guide square. The camera is on only while this is in sight. It fires
// "trouble" with the reason if there is none.

import { geometry } from "../cube/geometry.js";
import { define, Part } from "../lib/part.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { frameOf } from "./frames.js";

/** @typedef {{ isSeen: boolean }} Settings whether there is a face in it */

const WANTED = { video: { facingMode: "environment", width: { ideal: 640 } } };

const sheet = css`
  :host {
    position: relative;
    width: min(100%, 36dvh);
    aspect-ratio: 1;
    margin-inline: auto;
    overflow: hidden;
    border-radius: 12px;
    background: #14161b;
  }
  video {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .mirrored {
    scale: -1 1;
  }
  #guide {
    position: absolute;
    inset: calc((1 - var(--guide)) * 50%);
    border: 3px solid #fff;
    border-radius: 8px;
    box-shadow: 0 0 0 20rem #0005;
  }
  #guide.seen {
    border-color: #2fb45f;
  }
`;

/** @extends {Part<Settings & { stream: MediaStream | null }>} */
class Camera extends Part {
  #round = 0;

  constructor() {
    super({ isSeen: false, stream: null }, sheet);
  }

  connectedCallback() {
    this.listen(document, "visibilitychange", () =>
      document.hidden ? this.#stop() : this.#start(),
    );
    this.#start();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stop();
  }

  /** @param {Settings} settings */
  set settings(settings) {
    this.set(settings);
  }

  get frame() {
    return this.state.stream && frameOf(/** @type {HTMLVideoElement} */ (this.find("video")));
  }

  async #start() {
    const round = (this.#round += 1);
    try {
      const stream = await Promise.resolve().then(() =>
        navigator.mediaDevices.getUserMedia(WANTED),
      );
      if (round !== this.#round) for (const track of stream.getTracks()) track.stop();
      else {
        stream.getTracks()[0].onended = () => this.fire("trouble", "The camera has stopped.");
        this.set({ stream });
      }
    } catch (error) {
      const isRefused = /** @type {Error} */ (error).name === "NotAllowedError";
      const cause = isSecureContext
        ? "No camera can be used."
        : "The camera needs an https:// address.";
      this.fire("trouble", isRefused ? "The camera was not allowed." : cause);
    }
  }

  #stop() {
    this.#round += 1;
    for (const track of this.state.stream?.getTracks() ?? []) track.stop();
    this.set({ stream: null });
  }

  view() {
    const { stream, isSeen } = this.state;
    const isMirrored = stream?.getVideoTracks()[0].getSettings().facingMode !== "environment";
    const playing = { ".muted": true, autoplay: true, playsinline: true, "aria-hidden": "true" };
    return [
      stream &&
        h("video", {
          ...playing,
          key: stream.id,
          class: isMirrored && "mirrored",
          ".srcObject": stream,
        }),
      h("div#guide", { class: isSeen && "seen", style: { "--guide": geometry.scanning.guide } }),
    ];
  }
}

/** @typedef {Camera} Live */
export const camera = define("rubik-camera", Camera);
