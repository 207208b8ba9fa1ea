// A connection to a smart cube of any brand. It needs no page, and knows nothing of turning a cube.

import { advertised } from "./advertisement.js";
import { QIYI_CUBES, SERVICES, SMALL_CUBES, uuidOf, WITH_MAC } from "./brands.js";
import { bytesOf, hex } from "./bytes.js";
import { FittedClock } from "./timing.js";

/** @import { Bytes, Channel, Characteristic, Device, Driver, Port, Service, Session } from "./types.js" */
/**
 * Faces are named with white on top and green in front, and times are `performance.now()`'s.
 * @typedef {object} Options
 * @property {string} [mac] as `AB:12:34:00:DE:EF`; without it, it is looked for
 * @property {(move: string, millis: number) => void} onMove
 * @property {(facelets: string, millis: number) => void} [onState] as it is after the moves so far.
 *   One that they do not lead to means that some were lost
 * @property {(percent: number) => void} [onBattery]
 * @property {() => void} [onDisconnect]
 */

const DRIVERS = {
  gan2: () => import("./gan2.js"),
  gan3: () => import("./gan3.js"),
  gan4: () => import("./gan4.js"),
  moyu: () => import("./moyu.js"),
  gocube: () => import("./gocube.js"),
  giiker: () => import("./giiker.js"),
  qiyi: () => import("./qiyi.js"),
};
const ANSWER = 1000; // ms to wait for one
const TRIES = 2;
// At rest the cube is asked for its state, which shows whether a last turn was lost.
const [AT_REST, ASKINGS] = [400, 50]; // ms between them, and their number
const BATTERY_AGE = 60_000; // ms
const EARLY = 200; // packets that are kept while the address is not known
const FIRST_GAN =
  "is a GAN of the first generation, such as the 356 i, which is not supported. If it is a timer, connect it under Timer options";

/** The address is not known, or the cube does not answer to it. */
export class MacError extends Error {}

class Connection {
  /** The address that the cube answered to. */
  mac = "";
  #device;
  #options;
  #stop = new AbortController();
  #clock = new FittedClock();
  /** @type {Session | null} */
  #session = null;
  /** @type {Characteristic[]} */
  #channels = [];
  /** Until the cube has sent a state that is legal. @type {[Bytes, number][] | null} */
  #early = [];
  /** The packet at hand came before that. Its moves are not reported: the next state has them. */
  #isEarly = true;
  #isOpen = false;
  #answered = () => {};
  /** Packets are taken one at a time, and so are requests. */
  #queues = { taking: Promise.resolve(), asking: Promise.resolve() };
  #times = { packet: 0, move: 0, battery: 0, resting: 0 };

  /** @param {Device} device @param {Options} options */
  constructor(device, options) {
    this.#device = device;
    this.#options = options;
  }

  async open() {
    const [device, given] = [this.#device, this.#options.mac];
    const name = device.name?.trim() ?? "";
    if (given && !/^[\da-f]{2}([-: ]?[\da-f]{2}){5}$/i.test(given.trim()))
      throw new MacError("a MAC address has six pairs of digits, as in AB:12:34:00:DE:EF");
    if (SMALL_CUBES.test(name))
      throw new Error(`${name} is a 2x2x2, and only a 3x3x3 is supported`);
    const needsMac = !given && WITH_MAC.some((start) => name.startsWith(start));
    const heard = needsMac ? await advertised(device) : [];
    const services = await (await device.gatt.connect()).getPrimaryServices();
    const [found, load] =
      Object.entries(DRIVERS).find(([brand]) =>
        services.some((one) => uuidOf(one) === Reflect.get(SERVICES, brand)),
      ) ?? [];
    const isNoQiyi = found === "qiyi" && !QIYI_CUBES.test(name);
    if (isNoQiyi && /^GAN/i.test(name)) throw new Error(`${name} ${FIRST_GAN}`);
    if (!load || isNoQiyi)
      throw new Error(`${name || "this device"} is not a cube that this page knows`);
    const driver = (await load()).default;
    const writer = await this.#listen(driver, services);
    const macs = !driver.macs ? [[]] : given ? [hex(given).reverse()] : driver.macs(name, heard);
    for (const mac of macs) if (await this.#answers(driver, this.#port(name, mac, writer))) return;
    if (!driver.macs) throw new Error(`${name} does not answer; turn a face to wake it`);
    throw new MacError(
      given ? `${name} does not answer to the address ${given}` : `${name} needs its MAC address`,
    );
  }

  /** Returns the channel to write to. @param {Driver} driver @param {Service[]} services */
  async #listen(driver, services) {
    const { signal } = this.#stop;
    /** @param {Channel} channel */
    const find = ([service, uuid]) =>
      services.find((one) => uuidOf(one) === service)?.getCharacteristic(uuid);
    for (const [at, names] of driver.notify.entries()) {
      const channel = await find(names);
      if (!channel) continue;
      const take = () => this.#take(bytesOf(channel.value), at);
      channel.addEventListener("characteristicvaluechanged", take, { signal });
      this.#channels.push(channel);
      await channel.startNotifications();
    }
    const lost = () => {
      this.#close();
      if (this.#isOpen) this.#options.onDisconnect?.();
    };
    this.#device.addEventListener("gattserverdisconnected", lost, { signal });
    return find(driver.write);
  }

  /** @param {Bytes} bytes @param {number} channel */
  #take(bytes, channel, isNew = true) {
    const [now, session, isEarly] = [performance.now(), this.#session, this.#early !== null];
    if (isNew && this.#early && this.#early.length < EARLY) this.#early.push([bytes, channel]);
    this.#queues.taking = this.#queues.taking
      .then(async () => {
        [this.#times.packet, this.#isEarly] = [now, isEarly];
        if (session === this.#session) await session?.receive(bytes, channel);
      })
      .catch((error) => console.error(error));
  }

  /** A request that fails is not repeated: the cube is asked again at its next rest.
   * @param {() => Promise<unknown> | undefined} work
   */
  #request(work) {
    const done = this.#queues.asking.then(() => !this.#stop.signal.aborted && work());
    return (this.#queues.asking = done.then(
      () => {},
      () => {},
    ));
  }

  /** @param {string} name @param {number[]} mac @param {Characteristic} [writer] @returns {Port} */
  #port(name, mac, writer) {
    const { onMove, onState, onBattery } = this.#options;
    return {
      name,
      mac,
      write: (bytes) => this.#request(() => writer?.writeValue(bytes)),
      read: () =>
        this.#request(async () => this.#take(bytesOf(await this.#channels[0].readValue()), 0)),
      move: (move, clock) => {
        if (this.#early) return;
        const now = this.#times.packet;
        this.#rest(ASKINGS);
        if (this.#isEarly) return;
        // A move that was made up for may have no time but that of its arrival.
        const made = clock === undefined ? now : this.#clock.fit(clock, now);
        onMove(move, (this.#times.move = Math.max(this.#times.move, made)));
      },
      state: (facelets) => {
        if (!facelets) return;
        this.#early = null;
        this.#answered();
        onState?.(facelets, this.#times.packet);
      },
      battery: (percent) => !this.#early && percent <= 100 && onBattery?.(percent),
    };
  }

  /** @param {number} askings */
  #rest(askings) {
    clearTimeout(this.#times.resting);
    if (!askings || this.#stop.signal.aborted) return;
    this.#times.resting = setTimeout(() => {
      this.#session?.askState();
      if (performance.now() - this.#times.battery > BATTERY_AGE) this.#askBattery();
      this.#rest(askings - 1);
    }, AT_REST);
    Object(this.#times.resting).unref?.(); // Node.js need not stay for it
  }

  #askBattery() {
    this.#times.battery = performance.now();
    return this.#session?.askBattery?.();
  }

  /** With a wrong address, a cube is silent or its packets are noise. @param {Driver} driver @param {Port} port */
  async #answers(driver, port) {
    this.#session?.close?.();
    const session = (this.#session = await driver.open(port));
    for (const [bytes, channel] of this.#early ?? []) this.#take(bytes, channel, false);
    await session.greet?.();
    for (let tried = 0; tried < TRIES && (this.#early || !tried); tried++) {
      await session.askState();
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, this.#early ? ANSWER : 0);
        this.#answered = () => resolve(clearTimeout(timer));
      });
    }
    if (!this.#early) await this.#askBattery();
    if (this.#stop.signal.aborted) throw new Error(`${port.name} has disconnected`);
    if (this.#early) return false;
    const pairs = port.mac.toReversed().map((byte) => byte.toString(16).padStart(2, "0"));
    this.mac = pairs.join(":").toUpperCase();
    this.#isOpen = true;
    return true;
  }

  #close() {
    this.#stop.abort();
    clearTimeout(this.#times.resting);
    this.#queues.taking.then(() => this.#session?.close?.());
  }

  disconnect() {
    this.#close();
    this.#device.gatt.disconnect();
  }
}

/**
 * Resolves once the cube has sent a legal state; no move is reported before that.
 * @param {Device} device
 * @param {Options} options
 * @returns {Promise<{ mac: string, disconnect(): void }>} rejects with a MacError, or another
 */
export async function connect(device, options) {
  const connection = new Connection(device, options);
  try {
    await connection.open();
  } catch (error) {
    connection.disconnect();
    throw error;
  }
  return connection;
}
