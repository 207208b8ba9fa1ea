// The smart cube on the screen, turning as it is turned.

import { cube } from "../cube/cube.js";
import { isSolved, permute } from "../cube/geometry.js";
import { onTurn } from "../cube/turns.js";
import { define, Part } from "../lib/part.js";
import { smart } from "./cube.js";
import { heldLike, shownAs } from "./holds.js";

/** @typedef {{ hold: string }} Settings */

const SPIN = 90; // ms

/** @extends {Part<Settings & { colors: string, spin: import("../cube/cube.js").Spin | null }>} */
class Live extends Part {
  /** @type {import("../cube/turns.js").Timed | null} */
  #last = null;

  constructor() {
    super({ hold: "", colors: "", spin: null });
  }

  connectedCallback() {
    onTurn(this, (timed) => {
      if (heldLike(this.state.colors, smart.colors) === smart.colors) return; // a new hold has it
      const { turn, back } = shownAs(this.state.colors, timed, this.#last);
      const colors = [back ?? [], turn]
        .flat()
        .reduce(permute, [...this.state.colors])
        .join("");
      this.#last = back ? null : timed;
      if (isSolved(colors) && back) this.#show();
      else this.set({ colors, spin: { turn, ms: SPIN } });
    });
    this.listen(smart, "jump", () => this.#show());
  }

  /** @param {Settings} settings */
  set settings({ hold }) {
    if (hold !== this.state.hold) this.#show(hold);
  }

  #show(hold = this.state.hold) {
    this.set({ hold, colors: heldLike(smart.colors, hold), spin: null });
  }

  view() {
    return cube({ colors: this.state.colors, spin: this.state.spin });
  }
}

export const live = define("rubik-live", Live);
