// Timers of their own, against made-up signals. Run by test_states.py.

import assert from "node:assert/strict";
import { createCipheriv, createDecipheriv } from "node:crypto";
import { createRequire } from "node:module";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { standard } from "../../../cli/web/static/bluetooth/brands.js";
import { modbus } from "../../../cli/web/static/bluetooth/bytes.js";
import { connectTimer } from "../../../cli/web/static/hardware/bluetooth.js";
import { Decoder, Follower } from "../../../cli/web/static/hardware/stackmat.js";
import { hexOf, MockDevice } from "../../support/bluetooth.mjs";
import { packetText, signalOf } from "../../support/stackmat.mjs";

const { connectGanTimer, GanTimerState } = createRequire(import.meta.url)("gan-web-bluetooth");
const TIMES = Array.from({ length: 40 }, (_, at) => (at * 14_983) % 600_000);
const LINES = {
  clean: {},
  faint: { gain: 0.01 },
  noisy: { noise: 0.2, hum: 0.5 },
  drooping: { droop: 200, noise: 0.05 },
  fast: { drift: 0.02, noise: 0.1 },
  slow: { drift: -0.02, noise: 0.1 },
};

test("a packet is written as the protocol's own example", () => {
  assert.equal(packetText("I", 68_169), "I108169Y\n\r");
});

for (const rate of [16_000, 22_050, 44_100, 48_000, 96_000]) {
  test(`a Stackmat is read at ${rate} Hz, in both polarities and on poor lines`, () => {
    for (const [name, line] of Object.entries(LINES)) {
      for (const [sign, digits] of [
        [1, 6],
        [-1, 6],
        [1, 5],
        [-1, 5],
      ]) {
        const texts = TIMES.map((millis) => packetText(" ", millis, digits));
        const signal = signalOf(texts, rate, { ...line, gain: sign * (line.gain ?? 0.5) });
        const found = new Decoder(rate).take(signal).map(({ millis }) => millis);
        const sent = TIMES.map((millis) => millis - (digits === 5 ? millis % 10 : 0));
        assert.deepEqual(found.slice(1 - sent.length), sent.slice(1), `${name} ${sign} ${digits}`);
      }
    }
  });
}

test("noise and a wrong checksum give no time", () => {
  const wrong = TIMES.map((millis) => packetText(" ", millis).replace(/.\n/, "@\n")).slice(1);
  assert.deepEqual(new Decoder(48_000).take(signalOf(wrong, 48_000, {})), []);
  const texts = TIMES.map((millis) => packetText(" ", millis));
  for (const noise of [0.7, 1, 1.5, 30])
    for (const { millis } of new Decoder(48_000).take(signalOf(texts, 48_000, { noise })))
      assert.ok(TIMES.includes(millis));
});

test("a Stackmat starts and stops the clock, whatever it says of its state", () => {
  const follow = (...packets) => {
    const follower = new Follower();
    const told = packets.map((one) => follower.take({ status: one[0], millis: +one.slice(1) }));
    return told.flatMap((one) => (one ? `${one.action} ${one.millis}` : []));
  };
  const solve = ["start 80", "stop 9123"];
  assert.deepEqual(follow("I0", "C0", "A0", " 80", " 9100", "S9123", "I9123", "I0"), solve);
  assert.deepEqual(follow("I0", "I80", "I9100", "I9123", "I9123", "I9123", "I0"), solve);
  assert.deepEqual(follow("I0", " 80", " 9100", "C9123", "C9123", "L9123"), solve);
  assert.deepEqual(follow("I7000", "I7000", "I0", "I8000", "I8000"), []);
  assert.deepEqual(follow("I0", " 80", " 900", "I0"), ["start 80", "abandon 0"]);
});

async function heard(device) {
  const [told, stop] = [[], new AbortController()];
  const onTiming = ({ action, millis }) => told.push(`${action} ${millis}`);
  await connectTimer(device, { onTiming, onSignal() {} }, stop.signal);
  return { told, stop };
}

function ganFrame(state, millis = 0) {
  const time = [Math.floor(millis / 60_000), Math.floor(millis / 1000) % 60];
  const body = [1, state, ...time, millis % 1000 & 255, millis % 1000 >> 8];
  const sum = body.reduce((before, byte) => {
    const top = (before >> 8) ^ byte ^ (((before >> 8) ^ byte) >> 4);
    return ((before << 8) ^ (top << 12) ^ (top << 5) ^ top) & 0xffff;
  }, 0xffff);
  return hexOf([0xfe, 8, ...body, sum & 255, sum >> 8]);
}

test("a GAN timer gives the times that gan-web-bluetooth reads", async () => {
  const device = new MockDevice("GAN-Timer", [standard("fff0")]);
  const bluetooth = { requestDevice: async () => device };
  Object.defineProperty(globalThis, "navigator", { value: { bluetooth }, configurable: true });
  const [{ told, stop }, peers] = [await heard(device), []];
  (await connectGanTimer()).events$.subscribe(({ state, recordedTime }) => {
    if (state === GanTimerState.RUNNING) peers.push("start 0");
    if (state === GanTimerState.STOPPED) peers.push(`stop ${recordedTime.asTimestamp}`);
  });
  for (const millis of TIMES)
    for (const state of [6, 1, 3, 4, 7]) device.notify(standard("fff5"), ganFrame(state, millis));
  assert.deepEqual(told, peers);
  assert.deepEqual(told.slice(2, 4), ["start 0", "stop 14983"]);
  const other = new MockDevice("GAN-Timer", [standard("fff0")]);
  const damaged = await heard(other);
  other.notify(standard("fff5"), ganFrame(4, 9000).replace("040009", "040008"));
  assert.deepEqual(damaged.told, []);
  stop.abort();
  assert.equal(device.isConnected, false);
});

test("a QiYi timer is greeted with its address, and its results are acknowledged", async () => {
  const aes = (make, bytes) =>
    make("aes-128-ecb", Buffer.alloc(16, 0x77), null).setAutoPadding(false).update(bytes);
  const device = new MockDevice("QY-Timer-V003-12AB", [standard("fd50")]);
  const report = (number, content) => {
    const head = `${number.toString(16).padStart(8, "0")}000000071003`;
    const body = Buffer.from(`${head}00${hexOf([content.length / 2])}${content}`, "hex");
    const whole = Buffer.concat([body, Buffer.of(modbus(body) >> 8, modbus(body) & 255)]);
    for (let part = 0; 16 * part < whole.length; part++) {
      const block = Buffer.concat([whole.subarray(16 * part), Buffer.alloc(16, 1)], 16);
      const lead = part ? [part] : [0, whole.length + 2, 0x40, 0];
      const text = hexOf([...lead, ...aes(createCipheriv, block)]);
      device.notify("00000002-0000-1001-8001-00805f9b07d0", text);
    }
  };
  const written = () =>
    device.written
      .splice(0)
      .map((text) => hexOf(aes(createDecipheriv, Buffer.from(text.slice(-32), "hex"))))
      .join("");
  const { told, stop } = await heard(device);
  assert.match(written(), /^000000010000000000010011000000000021080001055AAB120000A1CC/);
  report(2, "040400050300000000");
  report(3, "0101000c000000000000303900001f40");
  await pause(100);
  assert.deepEqual(told, ["start 0", "stop 12345"]);
  assert.match(written(), /^00000008000000031003000100/);
  assert.equal(modbus(Buffer.from("123456789")), 0x4b37);
  stop.abort();
});
