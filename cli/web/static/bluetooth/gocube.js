// GoCube and Rubik's Connected. A move has no time and no count, only its center's new angle.

import { SERVICES } from "./brands.js";
import { times } from "./bytes.js";
import { checked, FACES } from "./facelets.js";

const [START, MOVES, STATE, BATTERY] = [0x2a, 1, 2, 5];
const [ASK_BATTERY, ASK_STATE] = [0x32, 0x33];
const ORDER = "BFUDRL";
/** A face is sent as its center, and then clockwise. This is each sticker's step from top left. */
const ROUND = [0, 1, 2, 7, null, 3, 6, 5, 4];
/** @type {Record<string, number>} */
const FIRST_STEP = { U: 6, D: 2 };

/** @param {import("./types.js").Bytes} data */
function stateOf(data) {
  const stickers = [...FACES].flatMap((face) =>
    ROUND.map((step) => {
      const at = step === null ? 0 : 1 + ((step + 8 - (FIRST_STEP[face] ?? 0)) % 8);
      return ORDER[data[9 * ORDER.indexOf(face) + at]];
    }),
  );
  return checked(stickers.join(""));
}

/** @type {import("./types.js").Driver} */
export default {
  notify: [[SERVICES.gocube, "6e400003-b5a3-f393-e0a9-e50e24dcca9e"]],
  write: [SERVICES.gocube, "6e400002-b5a3-f393-e0a9-e50e24dcca9e"],
  open(port) {
    /** A turn that leaves its center as it was is a repeated packet. @type {Map<string, number>} */
    const angles = new Map();
    return {
      askState: () => port.write(Uint8Array.of(ASK_STATE)),
      askBattery: () => port.write(Uint8Array.of(ASK_BATTERY)),
      receive(bytes) {
        const [[start, , kind], data] = [bytes, bytes.slice(3, -3)];
        const sum = bytes.slice(0, -3).reduce((total, byte) => total + byte, 0);
        if (start !== START || sum % 256 !== bytes.at(-3)) return;
        if (kind === STATE) {
          angles.clear(); // a lost turn may have changed one
          port.state(stateOf(data));
        }
        if (kind === BATTERY) port.battery(data[0]);
        for (const at of times(kind === MOVES ? data.length >> 1 : 0, (pair) => 2 * pair)) {
          const face = ORDER[data[at] >> 1];
          if (face && angles.get(face) !== data[at + 1]) port.move(face + "'".repeat(data[at] & 1));
          angles.set(face, data[at + 1]);
        }
      },
    };
  },
};
