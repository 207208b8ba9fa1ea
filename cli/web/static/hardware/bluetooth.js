// GAN's and QiYi's Bluetooth timers.

import { advertised } from "../bluetooth/advertisement.js";
import { standard, uuidOf } from "../bluetooth/brands.js";
import { bits, blockCipher, bytesOf, hex, modbus, times } from "../bluetooth/bytes.js";

/** @import { Bytes, Device, Service } from "../bluetooth/types.js" */
/** @import { Listener, Timing } from "./timer.js" */
/** @typedef {(service: Service, onTiming: Listener["onTiming"], signal: AbortSignal, mac: number[]) => Promise<void>} Driver */

const [GAN, QIYI] = [standard("fff0"), standard("fd50")];
const CHOOSER = {
  filters: ["GAN", "Gan", "gan", "QY-Timer", "QY-Adapter"].map((namePrefix) => ({ namePrefix })),
  optionalServices: [GAN, QIYI],
  optionalManufacturerData: [0x0504],
};
const RETRY = 3000; // ms
const [GREETING, HELLO, REPORT] = ["000000000021080001055a", 1, 0x1003];
/** By the numbers of their states. @type {Record<string, Record<number, Timing["action"]>>} */
const ACTIONS = {
  gan: { 3: "start", 4: "stop", 5: "abandon" },
  qiyi: { 0: "abandon", 3: "start" },
};

/** @param {Service} service @param {string} uuid @param {(bytes: Bytes) => unknown} take @param {AbortSignal} signal */
async function hear(service, uuid, take, signal) {
  const channel = await service.getCharacteristic(uuid);
  channel.addEventListener("characteristicvaluechanged", () => take(bytesOf(channel.value)), {
    signal,
  });
  await channel.startNotifications();
}

/** CRC-16/CCITT-FALSE. @param {Iterable<number>} bytes */
function ccitt(bytes) {
  let sum = 0xffff;
  for (const byte of bytes) {
    sum ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return sum;
}

/** @type {Driver} */
function gan(service, onTiming, signal) {
  /** @param {Bytes} bytes */
  const take = (bytes) => {
    const [start, , , state, minutes, seconds, low, high] = bytes;
    const [action, [first, second]] = [ACTIONS.gan[state], bytes.slice(-2)];
    if (start !== 0xfe || ccitt(bytes.slice(2, -2)) !== first + 256 * second || !action) return;
    const millis = action === "stop" ? 60_000 * minutes + 1000 * seconds + low + 256 * high : 0;
    onTiming({ action, millis });
  };
  return hear(service, standard("fff5"), take, signal);
}

/** @param {number} value @param {number} size */
const bigEndian = (value, size) => times(size, (at) => (value >>> (8 * (size - 1 - at))) & 255);

/** A message comes in numbered parts, the first of which has its length. @type {Driver} */
async function qiyi(service, onTiming, signal, mac) {
  const { encrypt, decrypt } = await blockCipher(Array(16).fill(0x77), []);
  const [writing, reading] = [1, 2].map((one) => `0000000${one}-0000-1001-8001-00805f9b07d0`);
  const writer = await service.getCharacteristic(writing);

  /** @param {number} number @param {number} answered @param {number} command @param {number[]} content */
  async function send(number, answered, command, content) {
    const head = [
      [number, 4],
      [answered, 4],
      [command, 2],
      [content.length, 2],
    ];
    const body = [...head.flatMap(([value, size]) => bigEndian(value, size)), ...content];
    const message = [...body, ...bigEndian(modbus(body), 2)];
    for (let part = 0; 16 * part < message.length; part++) {
      const block = await encrypt(Uint8Array.from(times(16, (at) => message[16 * part + at] ?? 1)));
      const lead = part ? [part] : [0, message.length + 2, 0x40, 0];
      await writer.writeValue(Uint8Array.of(...lead, ...block));
    }
  }

  /** @param {Bytes} message */
  async function receive(message) {
    const read = (/** @type {number} */ at, size = 4) => bits(message, 8 * at, 8 * size);
    const end = 12 + read(10, 2);
    if (read(8, 2) !== REPORT || modbus(message.slice(0, end)) !== read(end, 2)) return;
    const [kind, action] = [read(12, 2), ACTIONS.qiyi[message[16]]];
    if (kind === 0x0404 && action) onTiming({ action, millis: action === "start" ? read(17) : 0 });
    if (kind !== 0x0101) return;
    onTiming({ action: "stop", millis: read(20) });
    await send(read(4) + 1, read(0), REPORT, [0]);
  }

  let [queue, expected, size, got] = [Promise.resolve(), 0, 0, new Uint8Array()];
  /** @param {Bytes} bytes */
  async function take(bytes) {
    if (!bytes[0]) [expected, size, got] = [0, bytes[1] - 2, new Uint8Array()];
    if (bytes[0] !== expected++) return;
    for (let at = bytes[0] ? 1 : 4; at + 16 <= bytes.length; at += 16)
      got = Uint8Array.of(...got, ...(await decrypt(bytes.slice(at, at + 16))));
    if (got.length < size) return;
    expected = -Infinity;
    await receive(got);
  }
  // A write fails only when the timer is gone, which the connection hears by itself.
  const enqueue = (/** @type {Bytes} */ bytes) =>
    (queue = queue.then(() => take(bytes)).catch(() => {}));
  await hear(service, reading, enqueue, signal);
  await send(1, 0, HELLO, [...hex(GREETING), ...mac]);
}

/** A QiYi's address, the last byte first. Its name has the end of it. @param {Device} device */
async function macOf(device) {
  const name = device.name?.trim() ?? "";
  if (!name.startsWith("QY-")) return [];
  const [[heard], [end] = []] = [await advertised(device), name.match(/[\da-f]{4}$/i) ?? undefined];
  if (!heard && !end) throw new Error(`the address of ${name} could not be found`);
  return (
    heard?.slice(0, 6) ??
    hex(`cc${name.startsWith("QY-Adapter") ? "a8" : "a1"}0000${end}`).reverse()
  );
}

/**
 * Keep a timer connected until the `signal`. It needs no page.
 * @param {Device} device
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export async function connectTimer(device, { onTiming, onSignal }, signal) {
  const mac = await macOf(device);
  let connection = new AbortController();
  async function open() {
    signal.throwIfAborted();
    connection.abort();
    connection = new AbortController();
    const services = await (await device.gatt.connect()).getPrimaryServices().catch(() => []);
    const service = services.find((one) => uuidOf(one) === (mac.length ? QIYI : GAN));
    if (!service) throw new Error(`${device.name} is not a timer that this page knows`);
    await (mac.length ? qiyi : gan)(service, onTiming, connection.signal, mac);
    device.addEventListener("gattserverdisconnected", lost, { signal: connection.signal });
    if (signal.aborted) close();
    else onSignal(true);
  }
  function lost() {
    onSignal(false);
    if (!signal.aborted) setTimeout(() => open().catch(lost), RETRY);
  }
  function close() {
    connection.abort();
    device.gatt.disconnect();
  }
  signal.addEventListener("abort", close);
  await open();
}

/** Let the user choose one. @param {Listener} listener @param {AbortSignal} signal */
export async function choose(listener, signal) {
  const { bluetooth } = /** @type {any} */ (navigator);
  const device = await bluetooth.requestDevice(CHOOSER).catch((/** @type {Error} */ error) => {
    throw /cancel/i.test(error.message) ? new Error("") : error;
  });
  await connectTimer(device, listener, signal);
}
