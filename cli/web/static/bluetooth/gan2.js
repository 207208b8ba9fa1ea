// GAN's second protocol. Each packet of moves repeats the last seven.

import { bits, times } from "./bytes.js";
import { FACES } from "./facelets.js";
import { line, macs, stateOf } from "./gan.js";
import { Sequence } from "./sequence.js";
import { SERVICES } from "./brands.js";

const [MOVES, STATE, BATTERY] = [2, 4, 9];

/** @type {import("./types.js").Driver} */
export default {
  notify: [[SERVICES.gan2, "28be4cb6-cd67-11e9-a32f-2a2ae2dbcce4"]],
  write: [SERVICES.gan2, "28be4a4a-cd67-11e9-a32f-2a2ae2dbcce4"],
  macs,
  async open(port) {
    const { send, decrypt } = await line(port, 20);
    const askState = () => send("", STATE);
    const sequence = new Sequence(port, askState);
    return {
      askState,
      askBattery: () => send("", BATTERY),
      close: () => sequence.close(),
      async receive(packet) {
        if (packet.length < 16) return;
        const bytes = await decrypt(packet);
        const [kind, count] = [bits(bytes, 0, 4), bits(bytes, 4, 8)];
        /** @param {number} age */
        function move(age) {
          const face = FACES[bits(bytes, 12 + 5 * age, 4)];
          const [way, elapsed] = [bits(bytes, 16 + 5 * age, 1), bits(bytes, 47 + 16 * age, 16)];
          return face ? { move: face + "'".repeat(way), elapsed } : null;
        }
        if (kind === MOVES) sequence.moves(count, times(7, move));
        else if (kind === STATE) sequence.state(count, stateOf(bytes, 12, 47));
        else if (kind === BATTERY) port.battery(bytes[1]);
      },
    };
  },
};
