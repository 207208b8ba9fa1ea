// Decodes a Stackmat where the sound arrives, and sends the page its packets.

import { Decoder } from "./stackmat.js";

const { AudioWorkletProcessor, registerProcessor, sampleRate } = /** @type {any} */ (globalThis);

registerProcessor(
  "stackmat",
  class extends AudioWorkletProcessor {
    #decoder = new Decoder(sampleRate);

    /** @param {Float32Array[][]} inputs */
    process([[samples = new Float32Array()]]) {
      for (const packet of this.#decoder.take(samples)) this.port.postMessage(packet);
      return true;
    }
  },
);
