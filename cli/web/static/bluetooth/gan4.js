// GAN's fourth protocol.

import { SERVICES, standard } from "./brands.js";
import { macs } from "./gan.js";
import { openSingly } from "./gan-singly.js";

/** @type {import("./types.js").Driver} */
export default {
  notify: [[SERVICES.gan4, standard("fff6")]],
  write: [SERVICES.gan4, standard("fff5")],
  macs,
  open: (port) =>
    openSingly(port, {
      size: 20,
      asks: { state: "dd0400ed", battery: "dd0400ef", missed: "d104" },
      kinds: { state: 0xed, battery: 0xef, missed: 0xd1 },
      level: (bytes) => bytes[1 + bytes[1]],
    }),
};
