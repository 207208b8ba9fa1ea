// QiYi's smart cube and the Tornado V4. A move comes with the state, and with the eleven before it.

import { SERVICES, standard } from "./brands.js";
import { bits, blockCipher, hex, modbus, packet, times } from "./bytes.js";
import { checked, SOLVED } from "./facelets.js";

/** @import { Bytes } from "./types.js" */

const KEY = "57b1f9abcd5ae8a79cb98ce7578c5108";
const GREETING = "006b010000220600020800";
const [START, HELLO, MOVE] = [0xfe, 2, 3];
const ORDER = "LRDUFB";
const TICKS = 1.6; // in a millisecond

/** @param {Bytes} bytes @param {(block: Bytes) => Promise<Bytes>} change */
async function byBlocks(bytes, change) {
  const blocks = times(bytes.length >> 4, (at) => change(bytes.slice(16 * at, 16 * at + 16)));
  return Uint8Array.from((await Promise.all(blocks)).flatMap((block) => [...block]));
}

/** @param {Bytes} bytes */
const stateOf = (bytes) =>
  checked(times(54, (at) => ORDER[(bytes[7 + (at >> 1)] >> (4 * (at & 1))) & 15]).join(""));

/** @type {import("./types.js").Driver} */
export default {
  notify: [[SERVICES.qiyi, standard("fff6")]],
  write: [SERVICES.qiyi, standard("fff6")],
  macs(name, advertised) {
    const [end] = name.match(/[\da-f]{4}$/i) ?? [];
    const batches = name.startsWith("XMD") ? ["a60000", "a30000"] : ["a30000", "a30001", "a20000"];
    const guesses = end ? batches.map((batch) => hex(`cc${batch}${end}`).reverse()) : [];
    return [...advertised.map((data) => data.slice(0, 6)), ...guesses];
  },
  async open(port) {
    const { encrypt, decrypt } = await blockCipher(hex(KEY), []);
    /** @param {number[]} content */
    async function send(content) {
      const body = [START, content.length + 4, ...content];
      const whole = [...body, modbus(body) & 255, modbus(body) >> 8];
      await port.write(await byBlocks(packet(whole, 16 * Math.ceil(whole.length / 16)), encrypt));
    }
    /** The time of all that has been passed on. @type {number | null} */
    let last = null;
    /** The cube's counter of time may wrap. @param {number} time */
    const since = (time) => (time - (last ?? time)) | 0;

    /** @param {Bytes} bytes @param {number} time */
    function takeMoves(bytes, time) {
      const earlier = times(11, (at) => [bits(bytes, 288 + 40 * at, 32), bytes[40 + 5 * at]]);
      const moves = [[time, bytes[34]], ...earlier].filter(([, code]) => code >= 1 && code <= 12);
      for (const [when, code] of moves.sort(([a], [b]) => since(a) - since(b))) {
        if (since(when) <= 0) continue;
        last = when;
        port.move(ORDER[(code - 1) >> 1] + "'".repeat(code & 1), when / TICKS);
      }
    }

    return {
      askState: () => send([...hex(GREETING), ...port.mac]),
      async receive(sent) {
        const bytes = await byBlocks(sent, decrypt);
        const [start, size, kind] = bytes;
        if (start !== START || size < 38 || modbus(bytes.slice(0, size))) return;
        // After a fast slice the state may lag, but a solved cube always wants an answer.
        const [time, isSolved] = [bits(bytes, 24, 32), kind === MOVE && bytes[91] === 1];
        if (kind === HELLO || isSolved) send([...bytes.slice(2, 7)]);
        if (since(time) < 0 || (kind === MOVE && last === null)) return;
        if (kind === MOVE) takeMoves(bytes, time);
        else last = time;
        if (isSolved || last === time) port.state(isSolved ? SOLVED : stateOf(bytes));
        port.battery(bytes[35]);
      },
    };
  },
};
