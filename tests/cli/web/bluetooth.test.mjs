// Run by test_states.py, which names the folder of recordings of real cubes, if there is one.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { advertised } from "../../../cli/web/static/bluetooth/advertisement.js";
import { SERVICES, standard } from "../../../cli/web/static/bluetooth/brands.js";
import { connect, MacError } from "../../../cli/web/static/bluetooth/connect.js";
import { SOLVED } from "../../../cli/web/static/bluetooth/facelets.js";
import { FittedClock } from "../../../cli/web/static/bluetooth/timing.js";
import { bytesOf, MockDevice, MockMoyu, packed, sealed } from "../../support/bluetooth.mjs";

const { connectGanCube } = createRequire(import.meta.url)("gan-web-bluetooth");
const folder = process.env.RECORDINGS;
const MAC = "AB:12:34:00:DE:EF";

async function heard(device, mac) {
  const got = { moves: [], times: [], states: [], levels: [] };
  got.connection = await connect(device, {
    mac,
    onMove: (move, millis) => got.moves.push(move) && got.times.push(millis),
    onState: (facelets) =>
      got.moves.length ? got.states.push(facelets) : (got.states = [facelets]),
    onBattery: (level) => got.levels.push(level),
  });
  return got;
}

async function heardByPeer(device, mac) {
  const got = { moves: [], states: [] };
  const bluetooth = { requestDevice: async () => device };
  Object.defineProperty(globalThis, "navigator", { value: { bluetooth }, configurable: true });
  const cube = await connectGanCube(async () => mac);
  cube.events$.subscribe(({ move, facelets }) => {
    if (move) got.moves.push(move);
    if (facelets) got.states.push(facelets);
  });
  await cube.sendCubeCommand({ type: "REQUEST_FACELETS" });
  await cube.sendCubeCommand({ type: "REQUEST_BATTERY" });
  return got;
}

/** A device that answers with the packets before the marker, and the packets after it. */
function recorded({ device: { name }, traffic }) {
  const services = traffic.filter(({ op }) => op === "discover-service");
  const device = new MockDevice(name, [...new Set(services.map(({ service }) => service))]);
  const marker = traffic.findIndex(({ data }) => data === "connected");
  const [early, later] = [traffic.slice(0, marker), traffic.slice(marker)].map((part) =>
    part.filter(({ op }) => op === "notify"),
  );
  let latest = traffic.find(({ op }) => op === "read")?.data;
  const send = ({ characteristic, data }) => {
    if (characteristic.startsWith("0000aadc")) latest = data;
    device.notify(characteristic, data);
  };
  device.read = () => latest;
  device.onWrite = () => early.splice(0).forEach(send);
  return { device, later, send };
}

async function play(recording, change = (packets) => packets, hear = heard) {
  const { device, later, send } = recorded(recording);
  const got = await hear(device, recording.device.mac);
  change(later).forEach(send);
  // Until the packets are worked off, and any gap has been given up.
  const count = () => got.moves.length + new Set(got.states).size;
  for (let before = -1; before !== count(); await pause(800)) before = count();
  got.connection?.disconnect();
  return { ...got, written: device.written };
}

describe("the recordings", { concurrency: 8, skip: !folder && "there are none" }, () => {
  for (const file of folder ? readdirSync(folder).filter((one) => one.endsWith(".json")) : []) {
    const recording = JSON.parse(readFileSync(`${folder}/${file}`));
    const { traffic, protocol } = recording;
    const connected = traffic.find(({ data }) => data === "connected").t;
    const events = recording.events.filter(({ t }) => t >= connected);
    const of = (type) => events.filter(({ event }) => event.type === type);
    const moves = of("MOVE").map(({ event }) => event.move);
    /** The place of the packet that brought the sixth move. */
    const sixth = (packets) => packets.findLastIndex(({ t }) => t <= of("MOVE")[5].t);

    test(`${file} decodes to its moves, states and battery`, async () => {
      const got = await play(recording);
      assert.deepEqual(got.moves, moves);
      const states = of("FACELETS").map(({ event }) => event.facelets);
      assert.equal(got.states.at(-1), states.at(-1));
      assert.deepEqual(
        got.states.slice(1).filter((one) => one !== SOLVED && !states.includes(one)),
        [],
      );
      assert.equal(got.levels.at(-1), of("BATTERY").at(-1).event.batteryLevel);
      const clocks = of("MOVE").map(({ event }) => event.cubeTimestamp);
      if (clocks[2])
        assert.ok(Math.abs(got.times.at(-1) - got.times[2] - clocks.at(-1) + clocks[2]) < 40);
    });

    test(`${file}: what we send was sent there too`, async () => {
      const known = traffic.filter(({ op }) => op === "write").map(({ data }) => data);
      const { written } = await play(recording);
      assert.deepEqual(
        written.filter((one) => !known.includes(one)),
        [],
      );
    });

    test(`${file}: repeated packets change nothing`, async () => {
      const got = await play(recording, (packets) => packets.flatMap((one) => [one, one]));
      assert.deepEqual(got.moves, moves);
    });

    test(`${file}: a dropped or late packet is made up for, or the state shows it`, async () => {
      const dropped = await play(recording, (all) => all.toSpliced(sixth(all), 1));
      const late = await play(recording, (all) => {
        const next = all.findLastIndex(({ t }) => t <= of("MOVE")[6].t);
        return all.toSpliced(next + 1, 0, all[sixth(all)]).toSpliced(sixth(all), 1);
      });
      if (protocol.id !== "gocube") assert.deepEqual(late.moves, moves);
      if (!["gocube", "gan-gen4"].includes(protocol.id)) assert.deepEqual(dropped.moves, moves);
      assert.equal(dropped.states.at(-1), of("FACELETS").at(-1).event.facelets);
    });

    if (/gan|moyu/.test(file))
      test(`${file}: a wrong address gives no move`, async () => {
        const { device, later, send } = recorded(recording);
        const made = [];
        const trying = connect(device, {
          mac: "AB:12:34:56:78:9A",
          onMove: (one) => made.push(one),
        });
        await pause(200);
        later.forEach(send);
        await assert.rejects(trying, MacError);
        assert.deepEqual([made, device.isConnected], [[], false]);
      });

    if (/qiyi|moyu/.test(file))
      test(`${file}: the address is guessed from the name`, async () => {
        const { connection } = await heard(recorded(recording).device);
        connection.disconnect();
        assert.equal(connection.mac, recording.device.mac.toUpperCase());
      });

    if (file.startsWith("gan"))
      test(`${file} decodes as in gan-web-bluetooth`, async () => {
        const theirs = await play(recording, undefined, heardByPeer);
        assert.deepEqual((await play(recording)).moves, theirs.moves);
      });
  }
});

const GAN_KEYS = ["01024228319116072005185442111253", "11033228210176272095781432120243"];

/** A GAN of the third protocol, which no recording has. It sends the moves that are `kept`. */
function gan3(first) {
  const device = new MockDevice("GANicv3", [SERVICES.gan3]);
  const seal = (...fields) => sealed(packed(16, ...fields), ...GAN_KEYS, MAC);
  const bytes = (...values) => values.map((value) => [value, 8]);
  const send = async (...fields) =>
    device.notify("8653000b-43e6-47b7-9cb0-5fc21d4ae340", await seal([0x55, 8], ...fields));
  const each = (size, values) => values.map((value) => [value, size]);
  const made = new Map();
  device.onWrite = async (text) => {
    if (text === (await seal(...bytes(0x68, 7)))) await send(...bytes(0x10, 1, 64));
    if (text === (await seal(...bytes(0x68, 1))) && !made.size) {
      const corners = [
        ...each(3, [3, 0, 1, 2, 4, 5, 6, 7].slice(0, 7)),
        ...each(2, [1, 2, 0, 0, 0, 0, 0]),
      ];
      const edges = [...each(4, [3, 0, 1, 2, 4, 5, 6, 7, 8, 9, 10]), ...each(1, [1, 0, 1])];
      await send(...bytes(2, 14, first, 0), ...corners, [0, 2], ...edges);
    }
    for (const [count] of [...made].filter(([one]) => one % 2)) {
      for (const size of [2, 4, 6]) {
        if (text !== (await seal(...bytes(0x68, 3, count, 0, size)))) continue;
        const missed = Array.from({ length: size }, (_, age) => made.get(count - age) ?? "D");
        const codes = missed.map((move) => 2 * "DUBFLR".indexOf(move[0]) + move.length - 1);
        await send(...bytes(6, 1 + size / 2, count), ...each(4, codes));
      }
    }
  };
  device.play = async (moves, isKept = () => true) => {
    for (const [at, move] of moves.entries()) {
      const [count, clock] = [(first + at + 1) & 255, 1000 + 100 * at];
      const face = [
        [move.length - 1, 2],
        [2 ** "DUBFLR".indexOf(move[0]), 6],
      ];
      made.set(count, move);
      if (isKept(at)) await send(...bytes(1, 7, clock & 255, clock >> 8, 0, 0, count, 0), ...face);
      await pause(5);
    }
    await pause(200);
  };
  return device;
}

const MOVES = "R U' F D' L B' R' U F' D L' B".split(" ");

test("GAN's third protocol decodes as in gan-web-bluetooth, across a wrapped counter", async () => {
  const results = [];
  for (const hear of [heard, heardByPeer]) {
    const device = gan3(250);
    const { moves, states, connection } = await hear(device, MAC);
    await pause(100);
    await device.play(MOVES);
    connection?.disconnect();
    results.push({ moves, states, written: device.written.slice(0, 2) });
  }
  assert.deepEqual(results[0], results[1]);
  assert.deepEqual(results[0].moves, MOVES);
});

test("missed moves are asked for, and get times between their neighbors'", async () => {
  const device = gan3(10);
  const { moves, times, connection } = await heard(device, MAC);
  await device.play(MOVES, (at) => at !== 4 && at !== 5);
  connection.disconnect();
  assert.deepEqual(moves, MOVES);
  assert.deepEqual(
    times.map((time) => Math.round(time - times[0])),
    MOVES.map((_, at) => 100 * at),
  );
});

test("the address is read from an advertisement, or else asked for", async () => {
  await assert.rejects(heard(gan3(0)), MacError);
  await assert.rejects(heard(gan3(0), "AB:12"), /six pairs/);
  const device = gan3(0);
  const data = new DataView(bytesOf("000000EFDE003412AB").buffer);
  const event = Object.assign(new Event("advertisementreceived"), {
    manufacturerData: new Map([[1, data]]),
  });
  device.watchAdvertisements = async () => device.dispatchEvent(event);
  const { connection } = await heard(device);
  connection.disconnect();
  assert.equal(connection.mac, MAC);
});

test("Bluefy's capitals and its one view of an advertisement are understood", async () => {
  const device = gan3(0);
  const server = await device.gatt.connect();
  const services = await server.getPrimaryServices();
  const capitals = services.map((one) => ({ ...one, uuid: one.uuid.toUpperCase() }));
  device.gatt.connect = async () => ({ getPrimaryServices: async () => capitals });
  const event = Object.assign(new Event("advertisementreceived"), {
    manufacturerData: new DataView(bytesOf("0100000000EFDE003412AB").buffer),
  });
  device.watchAdvertisements = async () => device.dispatchEvent(event);
  const { connection } = await heard(device);
  connection.disconnect();
  assert.equal(connection.mac, MAC);
});

/** A solved GAN of the fourth protocol, which tells its state with any `count` when it is asked. */
function gan4(count) {
  const device = Object.assign(new MockDevice("GANi4", [SERVICES.gan4]), { count });
  const seal = (bytes) => sealed(packed(20, ...bytes.map((one) => [one, 8])), ...GAN_KEYS, MAC);
  const send = async (bytes) => device.notify(standard("fff6"), await seal(bytes));
  const solved = bytesOf("0539700000091A2B3C4D00000000");
  device.onWrite = async (text) => {
    if (text === (await seal([0xdd, 4, 0, 0xed])))
      await send([0xed, 14, device.count, 0, ...solved]);
  };
  const chunk = ([move, clock]) => {
    device.count = (count += 1) & 255;
    const face = 64 * (move.length - 1) + 2 ** "DUBFLR".indexOf(move[0]);
    return [1, 7, clock & 255, clock >> 8, 0, 0, device.count, 0, face];
  };
  device.turn = (...moves) => send(moves.flatMap(chunk));
  return device;
}

test("both turns of a slice in one packet keep their times", async () => {
  const device = gan4(5);
  const { moves, times, connection } = await heard(device, MAC);
  await device.turn(["R", 1200], ["L'", 1205]);
  await pause(100);
  connection.disconnect();
  assert.deepEqual([moves, Math.round(times[1] - times[0])], [["R", "L'"], 5]);
});

test("a state that says 0 at the count of 255 swallows no turn", async () => {
  const device = gan4(253);
  const { moves, connection } = await heard(device, MAC);
  await device.turn(["U", 1000], ["U'", 1100]);
  device.count = 0;
  await pause(1200);
  await device.turn(["R", 2300]);
  await pause(100);
  connection.disconnect();
  assert.deepEqual(moves, ["U", "U'", "R"]);
});

test("a cube that leaves during the last request is not connected", async () => {
  const device = gan4(0);
  const answer = device.onWrite;
  device.onWrite = (text) => (device.written.length > 1 ? device.gatt.disconnect() : answer(text));
  await assert.rejects(heard(device, MAC), /has disconnected/);
});

test("after more lost moves than a packet repeats, the cube's state is taken", async () => {
  const device = new MockMoyu("WCU_MY32_A388", "CF:30:16:00:A3:88");
  const got = await heard(device);
  const other = SOLVED.replace("UUUUUUUUURRR", "RUUUUUUUUURR");
  device.isConnected = false;
  for (const move of MOVES) await device.turn(move, other, 50);
  device.isConnected = true;
  await device.turn("R", other, 50);
  await pause(1400);
  await device.turn("F", other, 50);
  await pause(100);
  got.connection.disconnect();
  assert.deepEqual([got.moves, got.states.at(-1)], [["F"], other]);
});

test("a clock that runs fast is fitted through the jitter, and set anew after a rest", () => {
  const clock = new FittedClock();
  const fit = (at) => clock.fit(1.01 * 200 * at, 5000 + 200 * at + ((at * 7919) % 25));
  const times = Array.from({ length: 300 }, (_, at) => fit(at));
  assert.ok(Math.abs(times[299] - times[199] - 20_000) < 15);
  assert.ok(Math.abs(clock.fit(1.01 * 61_000, 66_600) - times[299] - 1200) < 5); // a late packet
  assert.equal(clock.fit(62_000, 500_000), 500_000);
});

test("a cube that is not supported is named as such, and sent nothing", async () => {
  for (const [name, service, words] of [
    ["GAN-A1B2C3", SERVICES.qiyi, /GAN-A1B2C3 is a GAN of the first generation/],
    ["GAN251UI_AB12", SERVICES.gan4, /is a 2x2x2/],
    ["ganic251_01", SERVICES.gan4, /is a 2x2x2/],
    ["WCU_MY22_1037", SERVICES.moyu, /is a 2x2x2/],
    ["GoCube2x2_1A2B", SERVICES.gocube, /is a 2x2x2/],
    ["Gizmo lamp", SERVICES.qiyi, /is not a cube that this page knows/],
  ]) {
    const device = new MockDevice(name, [service]);
    await assert.rejects(heard(device, MAC), words);
    assert.deepEqual([device.written, device.isConnected], [[], false]);
  }
});

test("an advertisement that comes after nine seconds is still heard", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const device = new MockDevice("GAN12ui", []);
  device.watchAdvertisements = async () => {};
  const waiting = advertised(device);
  mock.timers.tick(9000);
  const manufacturerData = new Map([[1, new DataView(bytesOf("010203040506").buffer)]]);
  device.dispatchEvent(Object.assign(new Event("advertisementreceived"), { manufacturerData }));
  assert.deepEqual(await waiting, [[1, 2, 3, 4, 5, 6]]);
});
