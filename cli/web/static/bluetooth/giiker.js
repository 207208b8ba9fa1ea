// Giiker. Each turn sends the whole state, with the last two moves and no time.

import { SERVICES, standard } from "./brands.js";
import { bits, hex, times } from "./bytes.js";
import { fromPieces } from "./facelets.js";

/** @import { Bytes } from "./types.js" */

const VEIL = hex("b05168e05689ed77261ac1a1d27e96515d0decf959eb58187151d68382c702a927a5ab29");
const [IS_VEILED, BATTERY] = [0xa7, 0xb5];
const CLOCKWISE = [1, 3, 4, 6]; // the corners whose twist is counted that way
/** @type {Record<number, string>} */
const AMOUNTS = { 1: "", 2: "2", 3: "'", 9: "2" };

/** @param {Bytes} bytes */
function unveiled(bytes) {
  const shifts = bytes[18] === IS_VEILED ? [bytes[19] >> 4, bytes[19] & 15] : [];
  return bytes
    .slice(0, 18)
    .map((byte, at) => shifts.reduce((sum, by) => sum + VEIL[at + by], byte));
}

/** @param {Bytes} bytes */
function stateOf(bytes) {
  /** @param {number} at */
  const half = (at) => bits(bytes, 4 * at, 4);
  const corners = {
    names: "FRD FUR FLU FDL BDR BRU BUL BLD",
    order: times(8, (at) => half(at) - 1),
    twists: times(8, (at) => (half(8 + at) * (CLOCKWISE.includes(at) ? 1 : 2)) % 3),
  };
  return fromPieces(corners, {
    names: "FD FR FU FL DR UR UL DL BD BR BU BL",
    order: times(12, (at) => half(16 + at) - 1),
    twists: times(12, (at) => bits(bytes, 112 + at, 1)),
  });
}

/** @type {import("./types.js").Driver} */
export default {
  notify: [
    [SERVICES.giiker, standard("aadc")],
    [SERVICES.giikerBattery, standard("aaab")],
  ],
  write: [SERVICES.giikerBattery, standard("aaac")],
  open(port) {
    let [state, newest, overtaken] = ["", 0, ""];
    /** @param {number} code */
    function move(code) {
      const [face, amount] = ["BDLURF"[(code >> 4) - 1], AMOUNTS[code & 15]];
      if (face && amount !== undefined) port.move(face + amount);
    }
    return {
      askState: port.read,
      askBattery: () => port.write(Uint8Array.of(BATTERY)),
      receive(sent, channel) {
        if (channel) return sent[0] === BATTERY && port.battery(sent[1]);
        const bytes = unveiled(sent);
        const [facelets, last, before] = [stateOf(bytes), bytes[16], bytes[17]];
        if (!facelets || facelets === state || overtaken === `${before} ${last}`) return null;
        const isMissed = state && before !== newest;
        overtaken = isMissed ? `${newest} ${before}` : "";
        for (const code of isMissed ? [before, last] : [last]) move(code);
        [state, newest] = [facelets, last];
        return port.state(facelets);
      },
    };
  },
};
