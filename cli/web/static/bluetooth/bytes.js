// Bits of a packet, its checksum, and single blocks of AES.

/** @import { Bytes } from "./types.js" */

/** @param {string} text */
export const hex = (text) => (text.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16));

/** @template T @param {number} count @param {(at: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** A number, the highest bit first. @param {Bytes} bytes @param {number} start @param {number} size */
export function bits(bytes, start, size) {
  let value = 0;
  for (let at = start; at < start + size; at++)
    value = 2 * value + ((bytes[at >> 3] >> (7 - (at & 7))) & 1);
  return value;
}

/** @param {DataView} view */
export const bytesOf = ({ buffer, byteOffset, byteLength }) =>
  Uint8Array.from(new Uint8Array(buffer, byteOffset, byteLength));

/** CRC-16 of Modbus; 0 for a message that ends in its own. @param {Iterable<number>} bytes */
export function modbus(bytes) {
  let sum = 0xffff;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >> 1) ^ (sum & 1 ? 0xa001 : 0);
  }
  return sum;
}

/** With zeros after it. @param {number[]} start @param {number} size */
export const packet = (start, size) => Uint8Array.from(times(size, (at) => start[at] ?? 0));

/** WebCrypto pads every message, so that is cut off a block, or made up for one.
 * @param {number[]} secret
 * @param {number[]} start the first vector; zeros make it ECB
 */
export async function blockCipher(secret, start) {
  const [name, { subtle }] = ["AES-CBC", crypto];
  const key = await subtle.importKey("raw", packet(secret, 16), name, false, [
    "encrypt",
    "decrypt",
  ]);
  const first = { name, iv: packet(start, 16) };
  return {
    /** @param {Bytes} block */
    encrypt: async (block) => new Uint8Array(await subtle.encrypt(first, key, block), 0, 16),
    /** @param {Bytes} block */
    async decrypt(block) {
      const padding = new Uint8Array(await subtle.encrypt({ name, iv: block }, key, packet([], 0)));
      return new Uint8Array(await subtle.decrypt(first, key, Uint8Array.of(...block, ...padding)));
    },
  };
}

/** GAN's and MoYu's: the address salts the key, and a packet's two blocks overlap.
 * @param {string} key
 * @param {string} vector
 * @param {number[]} mac
 */
export async function saltedCipher(key, vector, mac) {
  /** @param {string} text */
  const salted = (text) => hex(text).map((byte, at) => (at < 6 ? (byte + mac[at]) % 255 : byte));
  const cipher = await blockCipher(salted(key), salted(vector));
  /** @param {"encrypt" | "decrypt"} way @returns {(bytes: Bytes) => Promise<Bytes>} */
  const through = (way) => async (bytes) => {
    const [result, starts] = [bytes.slice(), [...new Set([0, bytes.length - 16])]];
    for (const at of way === "encrypt" ? starts : starts.reverse())
      result.set(await cipher[way](result.slice(at, at + 16)), at);
    return result;
  };
  return { encrypt: through("encrypt"), decrypt: through("decrypt") };
}
