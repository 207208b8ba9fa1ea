// MoYu's WCU models. Each packet of moves repeats the last five.

import { SERVICES } from "./brands.js";
import { bits, hex, packet, saltedCipher, times } from "./bytes.js";
import { checked, FACES } from "./facelets.js";
import { Sequence } from "./sequence.js";

const [KEY, VECTOR] = ["15773a5c670e2d1f17672a139b675257", "11232625862a2c3b55067f317e672157"];
const [INFO, STATE, BATTERY, MOVES] = [0xa1, 0xa3, 0xa4, 0xa5];
const ORDER = "FBUDLR";

/** Eight stickers of three bits for each face. @param {import("./types.js").Bytes} bytes */
function stateOf(bytes) {
  const faces = [...FACES].map((face) =>
    times(8, (at) => ORDER[bits(bytes, 8 + 24 * ORDER.indexOf(face) + 3 * at, 3)])
      .toSpliced(4, 0, face)
      .join(""),
  );
  return checked(faces.join(""));
}

/** @type {import("./types.js").Driver} */
export default {
  notify: [[SERVICES.moyu, "0783b03e-7735-b5a0-1760-a305d2795cb1"]],
  write: [SERVICES.moyu, "0783b03e-7735-b5a0-1760-a305d2795cb2"],
  macs(name, advertised) {
    const [end] = name.match(/[\da-f]{4}$/i) ?? [];
    const batches = name.startsWith("WCU_MY32") ? ["00", "01", "02"] : ["02", "01", "00"];
    const guesses = end ? batches.map((batch) => hex(`cf3016${batch}${end}`).reverse()) : [];
    return [...advertised.map((data) => data.slice(-6)), ...guesses];
  },
  async open(port) {
    const { encrypt, decrypt } = await saltedCipher(KEY, VECTOR, port.mac);
    /** @param {number} kind */
    const ask = (kind) => async () => port.write(await encrypt(packet([kind], 20)));
    const sequence = new Sequence(port, ask(STATE));
    return {
      greet: ask(INFO),
      askState: ask(STATE),
      askBattery: ask(BATTERY),
      close: () => sequence.close(),
      async receive(sent) {
        if (sent.length < 20) return;
        const bytes = await decrypt(sent);
        /** @param {number} age */
        function move(age) {
          const [code, elapsed] = [bits(bytes, 96 + 5 * age, 5), bits(bytes, 8 + 16 * age, 16)];
          return code < 12 ? { move: ORDER[code >> 1] + "'".repeat(code & 1), elapsed } : null;
        }
        if (bytes[0] === MOVES) sequence.moves(bytes[11], times(5, move));
        else if (bytes[0] === STATE) sequence.state(bytes[19], stateOf(bytes));
        else if (bytes[0] === BATTERY) port.battery(bytes[1]);
      },
    };
  },
};
