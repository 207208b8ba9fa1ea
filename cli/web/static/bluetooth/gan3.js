// GAN's third protocol.

import { SERVICES } from "./brands.js";
import { macs } from "./gan.js";
import { openSingly } from "./gan-singly.js";

/** @type {import("./types.js").Driver} */
export default {
  notify: [[SERVICES.gan3, "8653000b-43e6-47b7-9cb0-5fc21d4ae340"]],
  write: [SERVICES.gan3, "8653000c-43e6-47b7-9cb0-5fc21d4ae340"],
  macs,
  open: (port) =>
    openSingly(port, {
      size: 16,
      prefix: 0x55,
      asks: { state: "6801", battery: "6807", missed: "6803" },
      kinds: { state: 0x02, battery: 0x10, missed: 0x06 },
      level: (bytes) => bytes[2],
    }),
};
