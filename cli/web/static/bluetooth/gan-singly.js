// GAN's third and fourth protocols send each move once, and a missed one when they are asked for it.
// A packet has its kind, the length of its data, and that data.

import { bits, times } from "./bytes.js";
import { line, stateOf } from "./gan.js";
import { Sequence } from "./sequence.js";

/** @import { Bytes, Port, Session } from "./types.js" */
/**
 * @typedef {object} Dialect
 * @property {number} size of a request
 * @property {number} [prefix] a byte before each packet
 * @property {Record<"state" | "battery" | "missed", string>} asks
 * @property {Record<"state" | "battery" | "missed", number>} kinds
 * @property {(bytes: Bytes) => number} level
 */

const MOVE = 1;
const A_MOVE = 9; // bytes
const BY_BIT = "DUBFLR"; // the lowest first; missed moves number the faces alike

/** @param {Port} port @param {Dialect} dialect @returns {Promise<Session>} */
export async function openSingly(port, { size, prefix, asks, kinds, level }) {
  const { send, decrypt } = await line(port, size);
  const askState = () => send(asks.state);
  /** The cube answers in whole bytes, from an odd count down, and makes up any move below 0.
   * @param {number} newest @param {number} count
   */
  function recover(newest, count) {
    for (const last of newest + 1 < count ? [newest, 255] : [newest]) {
      const wanted = Math.min((last | 1) + 1, count + 2 - (count % 2));
      send(asks.missed, last | 1, 0, wanted);
    }
  }
  const sequence = new Sequence(port, askState, recover);
  let known = 0; // the newest count that the cube has told

  /** The two turns of a slice may share a packet. @param {Bytes} bytes */
  function takeMoves(bytes) {
    for (let rest = bytes; rest[0] === MOVE && rest.length >= A_MOVE; rest = rest.slice(A_MOVE)) {
      const face = BY_BIT[Math.log2(rest[8] & 63)];
      if (!face) return;
      const clock = new DataView(rest.buffer).getUint32(2, true);
      known = rest[6];
      sequence.moves(known, [{ move: face + "'".repeat((rest[8] >> 6) & 1), clock }]);
    }
  }

  /** @param {Bytes} bytes */
  function takeMissed(bytes) {
    const moves = times(Math.min(2 * (bytes[1] - 1), bytes[2] + 1), (age) => {
      const face = BY_BIT[bits(bytes, 24 + 4 * age, 3)];
      const isMade = ((known - bytes[2] + age) & 255) < 128;
      return face && isMade ? { move: face + "'".repeat(bits(bytes, 27 + 4 * age, 1)) } : null;
    });
    sequence.moves(bytes[2], moves, true);
  }

  return {
    askState,
    askBattery: () => send(asks.battery),
    close: () => sequence.close(),
    async receive(packet) {
      const whole = packet.length >= 16 && (await decrypt(packet));
      if (!whole || (prefix && whole[0] !== prefix)) return;
      const bytes = whole.slice(prefix ? 1 : 0);
      if (bytes[0] === MOVE) takeMoves(bytes);
      else if (bytes[0] === kinds.state) {
        if (bytes[2] === 0 && known !== 0) return; // at the count of 255, some cubes say 0
        known = bytes[2];
        sequence.state(known, stateOf(bytes, 32, 69));
      } else if (bytes[0] === kinds.missed) takeMissed(bytes);
      else if (bytes[0] === kinds.battery) port.battery(level(bytes));
    },
  };
}
