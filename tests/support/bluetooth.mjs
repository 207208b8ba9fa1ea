// A mock of the browser's Bluetooth device, for Node.js and for a page.

class Characteristic extends EventTarget {
  constructor(device, uuid) {
    super();
    Object.assign(this, { device, uuid });
  }

  async startNotifications() {}

  async stopNotifications() {}

  async readValue() {
    return view(this.device.read());
  }

  async writeValue(bytes) {
    if (!this.device.isConnected) throw new Error("GATT Server is disconnected");
    this.device.written.push(hexOf(bytes));
    this.device.onWrite(hexOf(bytes));
  }
}

const view = (text) => new DataView(bytesOf(text).buffer);
export const bytesOf = (text) => Uint8Array.from(text.match(/../g), (one) => parseInt(one, 16));
export const hexOf = (bytes) =>
  [...bytes].map((byte) => byte.toString(16).padStart(2, "0").toUpperCase()).join("");

export class MockDevice extends EventTarget {
  written = [];
  isConnected = false;
  isInReach = true;
  #channels = new Map();

  constructor(name, services) {
    super();
    this.name = name;
    const getCharacteristic = async (uuid) => this.channel(uuid);
    const getPrimaryServices = async () => services.map((uuid) => ({ uuid, getCharacteristic }));
    this.gatt = {
      connect: async () => {
        if (!this.isInReach) throw new Error("Bluetooth Device is no longer in range");
        this.isConnected = true;
        return { getPrimaryServices, getPrimaryService: async () => ({ getCharacteristic }) };
      },
      disconnect: () => {
        const wasConnected = this.isConnected;
        this.isConnected = false;
        if (wasConnected) this.dispatchEvent(new Event("gattserverdisconnected"));
      },
    };
  }

  onWrite() {}

  channel(uuid) {
    if (!this.#channels.has(uuid)) this.#channels.set(uuid, new Characteristic(this, uuid));
    return this.#channels.get(uuid);
  }

  notify(uuid, text) {
    const channel = Object.assign(this.channel(uuid), { value: view(text) });
    if (this.isConnected) channel.dispatchEvent(new Event("characteristicvaluechanged"));
  }
}

/** Numbers with their sizes in bits, as a packet of so many bytes. */
export function packed(size, ...fields) {
  const bits = fields.map(([value, width]) => value.toString(2).padStart(width, "0")).join("");
  return Uint8Array.from(bits.padEnd(8 * size, "0").match(/.{8}/g), (one) => parseInt(one, 2));
}

/** GAN's and MoYu's encryption. */
export async function sealed(bytes, key, vector, mac) {
  const salt = bytesOf(mac.replaceAll(":", "")).reverse();
  const [raw, iv] = [key, vector].map((text) =>
    bytesOf(text).map((byte, at) => (at < 6 ? (byte + salt[at]) % 255 : byte)),
  );
  const secret = await crypto.subtle.importKey("raw", raw, "AES-CBC", false, ["encrypt"]);
  const result = bytes.slice();
  for (const at of new Set([0, bytes.length - 16])) {
    const block = result.slice(at, at + 16);
    const whole = await crypto.subtle.encrypt({ name: "AES-CBC", iv }, secret, block);
    result.set(new Uint8Array(whole, 0, 16), at);
  }
  return hexOf(result);
}

/** A MoYu cube that is turned from outside, and is told its facelets. */
export class MockMoyu extends MockDevice {
  facelets = [..."URFDLB"].map((face) => face.repeat(9)).join("");
  #count = 250;
  #moves = Array(5).fill([0, 0]);
  #sending = Promise.resolve();

  constructor(name, mac) {
    super(name, ["0783b03e-7735-b5a0-1760-a305d2795cb0"]);
    this.mac = mac;
  }

  #seal(...fields) {
    const secrets = ["15773A5C670E2D1F17672A139B675257", "11232625862A2C3B55067F317E672157"];
    return sealed(packed(20, ...fields), ...secrets, this.mac);
  }

  #send(...fields) {
    const text = this.#seal(...fields);
    return (this.#sending = this.#sending.then(async () => {
      const ready = await text;
      this.sentAt = performance.now();
      this.notify("0783b03e-7735-b5a0-1760-a305d2795cb1", ready);
    }));
  }

  async onWrite(text) {
    if (text === (await this.#seal([0xa4, 8]))) this.#send([0xa4, 8], [77, 8]);
    if (text !== (await this.#seal([0xa3, 8]))) return;
    const stickers = [..."FBUDLR"]
      .flatMap((face) => [...this.facelets.substr(9 * "URFDLB".indexOf(face), 9)].toSpliced(4, 1))
      .map((letter) => ["FBUDLR".indexOf(letter), 3]);
    this.#send([0xa3, 8], ...stickers, [this.#count, 8]);
  }

  turn(move, facelets, elapsed) {
    const code = 2 * "FBUDLR".indexOf(move[0]) + move.length - 1;
    this.#moves = [[code, elapsed], ...this.#moves.slice(0, 4)];
    [this.#count, this.facelets] = [(this.#count + 1) & 255, facelets];
    const [codes, times] = [5, 16].map((size, at) => this.#moves.map((one) => [one[at], size]));
    return this.#send([0xa5, 8], ...times, [this.#count, 8], ...codes);
  }
}
