// The smart cube that is connected, for every screen. Its colors have white on top, green in front.
// It fires "change" when its connection does, and "jump" when its colors change by no known turn.

/** @import { Turn } from "../lib/answers.js" */

const TRAIL = 300; // turns

class SmartCube extends EventTarget {
  /** @type {"off" | "connecting" | "on" | "lost"} */
  status = "off";
  name = "";
  /** @type {number | null} */
  battery = null;
  /** Why the last try failed, and whether an address could mend that. */
  trouble = { text: "", needsMac: false };
  colors = "";
  /** The latest turns, each with the colors before it. @type {{ turn: Turn, before: string }[]} */
  trail = [];

  /** Also while it is being reconnected. */
  get isUsed() {
    return this.status === "on" || this.status === "lost";
  }

  /** @param {Partial<Pick<SmartCube, "status" | "name" | "battery" | "trouble">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Turn} turn @param {string} colors */
  turned(turn, colors) {
    this.trail = [...this.trail.slice(-TRAIL), { turn, before: this.colors }];
    this.colors = colors;
  }

  /** @param {string} colors @param {number} at Unix milliseconds */
  jump(colors, at) {
    if (colors === this.colors) return;
    Object.assign(this, { colors, trail: [] });
    this.dispatchEvent(new CustomEvent("jump", { detail: at }));
  }

  /** The turns since it last had some colors; null if that was long ago. @param {string} colors */
  since(colors) {
    const at = this.trail.findLastIndex(({ before }) => before === colors);
    if (colors === this.colors) return [];
    return at < 0 ? null : this.trail.slice(at).map(({ turn }) => turn);
  }
}

export const smart = new SmartCube();
export const hasBluetooth = () => "bluetooth" in navigator;
