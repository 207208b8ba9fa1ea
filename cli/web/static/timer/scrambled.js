// The picture of a scrambled puzzle. A tap makes it large.

import { geometry } from "../cube/geometry.js";
import { net } from "../cube/pictures.js";
import { define, Part } from "../lib/part.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { eventOf, MULTI } from "./events.js";

/** @typedef {{ event: string, scramble: string, colors: string }} Settings */

const sheet = css`
  button {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    aspect-ratio: 4 / 3;
    padding: 0;
    border: 0;
    background: none;
    --net: 100%;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  button[aria-pressed="true"] {
    position: fixed;
    z-index: 3;
    inset: 4rem 0 auto;
    max-width: min(40rem, 110dvh);
    margin: auto;
    padding: 0.75rem;
    background: var(--card);
    box-shadow: 0 0 0 100vmax #0008;
  }
`;

/** @extends {Part<Settings & { address: string, isLarge: boolean }>} */
class Scrambled extends Part {
  constructor() {
    super({ event: "", scramble: "", colors: "", address: "", isLarge: false }, sheet);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    URL.revokeObjectURL(this.state.address);
  }

  /** @param {Settings} settings */
  set settings(settings) {
    if (settings.scramble === this.state.scramble && settings.event === this.state.event) return;
    URL.revokeObjectURL(this.state.address);
    this.set({ ...settings, address: "", isLarge: false });
    const isKnown = geometry.events.some(({ id }) => id === settings.event);
    if (settings.scramble && !settings.colors && geometry.has_cubing && isKnown) this.#load();
  }

  /** Multi-blind shows its first cube. A scramble that cubing.js cannot read has no picture. */
  async #load() {
    const { event, scramble } = this.state;
    const moves = event === MULTI ? scramble.split("\n")[0].replace(/^\d+\)/, "") : scramble;
    const picture = await import("./cubing.js")
      .then(({ pictureOf }) => pictureOf(event, moves))
      .catch(() => "");
    if (!picture || scramble !== this.state.scramble || !this.isConnected) return;
    this.set({ address: URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" })) });
  }

  view() {
    const { event, colors, address, isLarge } = this.state;
    const alt = `${eventOf(event).title}, scrambled${event === MULTI ? ": the first cube" : ""}`;
    return (
      (colors || address) &&
      h(
        "button",
        { "aria-pressed": `${isLarge}`, onclick: () => this.set({ isLarge: !isLarge }) },
        colors ? net({ colors }) : h("img", { src: address, alt }),
      )
    );
  }
}

export const scrambled = define("rubik-scrambled", Scrambled);
