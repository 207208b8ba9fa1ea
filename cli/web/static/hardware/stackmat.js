// A Stackmat's signal: 1200 baud, eight bits and no parity. It needs no page.

/** @typedef {{ status: string, millis: number }} Packet */

const BAUD = 1200;
const EDGE = 0.55; // of the strongest recent one
const FADING = 0.3; // seconds in which that is forgotten
const PACKET = /([IA SLRC])(\d)(\d\d)(\d{2,3})([@-v])\n\r$/;
const FIRST_RISE = 1000; // ms; a larger step from rest is a stored time that is being shown

/** Bytes from levels, for one polarity. */
class Line {
  text = "";
  #bit;
  /** Samples since the start of a byte; -1 between two. */
  #age = -1;
  #bits = 0;
  #count = 0;
  #wasIdle = false;

  /** @param {number} bit its samples */
  constructor(bit) {
    this.#bit = bit;
  }

  /** Whether a byte has ended. @param {boolean} isIdle */
  take(isIdle) {
    if (this.#age < 0 && this.#wasIdle && !isIdle) [this.#age, this.#bits, this.#count] = [0, 0, 0];
    this.#wasIdle = isIdle;
    if (this.#age < 0 || ++this.#age < (this.#count + 0.5) * this.#bit) return false;
    this.#bits |= Number(isIdle) << this.#count++;
    if (this.#count < 10 && !(this.#bits & 1)) return false;
    this.#age = -1;
    if (this.#count < 10 || !isIdle) return false;
    this.text = this.text.slice(-9) + String.fromCharCode((this.#bits >> 1) & 255);
    return true;
  }
}

/**
 * A microphone's input lets a level sink back to zero, so this goes by the edges. Cables differ in
 * their polarity: both are read, and only the one that idles rightly gives sound packets.
 */
export class Decoder {
  #lines;
  /** Two thirds of a bit. An edge is the difference between its halves. */
  #window;
  #fading;
  #at = 0;
  #edge = 0;
  #peak = 0;
  #isHigh = false;

  /** @param {number} rate samples in a second */
  constructor(rate) {
    this.#lines = [new Line(rate / BAUD), new Line(rate / BAUD)];
    this.#window = new Float64Array(2 * Math.round(rate / BAUD / 3));
    this.#fading = Math.exp(-1 / (FADING * rate));
  }

  /** @param {Iterable<number>} samples @returns {Packet[]} */
  take(samples) {
    /** @type {Packet[]} */
    const packets = [];
    const [window, { length }] = [this.#window, this.#window];
    for (const sample of samples) {
      this.#edge += sample - 2 * window[(this.#at + length / 2) % length] + window[this.#at];
      window[this.#at] = sample;
      this.#at = (this.#at + 1) % length;
      this.#peak = Math.max(Math.abs(this.#edge), this.#peak * this.#fading);
      if (Math.abs(this.#edge) > EDGE * this.#peak) this.#isHigh = this.#edge > 0;
      for (let at = 0; at < 2; at++) {
        const line = this.#lines[at];
        const packet = line.take(this.#isHigh === Boolean(at)) && packetOf(line.text);
        if (packet) packets.push(packet);
      }
    }
    return packets;
  }
}

/** @param {string} text @returns {Packet | null} */
function packetOf(text) {
  const [, status, minutes, seconds, fraction, checksum] = text.match(PACKET) ?? [];
  if (!status) return null;
  const sum = [...(minutes + seconds + fraction)].reduce((all, one) => all + Number(one), 64);
  const millis =
    60_000 * Number(minutes) + 1000 * Number(seconds) + Number(fraction.padEnd(3, "0"));
  return checksum.charCodeAt(0) === sum && Number(seconds) < 60 ? { status, millis } : null;
}

/** Some models say only that they are idle, so a time that rises is one that runs. */
export class Follower {
  /** @type {number | null} */
  #last = null;
  #isRunning = false;

  /** @param {Packet} packet @returns {import("./timer.js").Timing | null} */
  take({ status, millis }) {
    const [rise, wasRunning] = [millis - (this.#last ?? millis), this.#isRunning];
    const isRising = rise > 0 && (wasRunning || rise < FIRST_RISE) && status !== "S";
    [this.#last, this.#isRunning] = [millis, (status === " " && millis > 0) || isRising];
    if (wasRunning && rise < 0) return { action: this.#isRunning ? "start" : "abandon", millis };
    if (wasRunning === this.#isRunning) return null;
    return { action: this.#isRunning ? "start" : "stop", millis };
  }
}
