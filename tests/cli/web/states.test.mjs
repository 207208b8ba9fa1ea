// Run by test_states.py, which gives the geometry and some games that Python has replayed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const given = JSON.parse(readFileSync(process.env.GIVEN));
globalThis.fetch = async () => ({ json: async () => given.geometry });
globalThis.document = { querySelector: () => null };
globalThis.location = new URL("http://localhost");
globalThis.CSSStyleSheet = class {
  replaceSync() {}
};
const load = (path) => import(`../../../cli/web/static/${path}.js`);
const { turns, solved } = given.geometry;

const { single, Stopwatch } = await load("timer/stopwatch");
const { rowsOf, timeOf } = await load("timer/rows");
const { forGood } = await load("lib/memory");
const outbox = await load("lib/outbox");
const games = await load("solve/game");

function started(settings = {}, at = 1000) {
  const watch = Object.assign(new Stopwatch(), settings);
  if (watch.inspects) {
    watch.press(0);
    watch.release(0);
  }
  watch.press(at - 400);
  watch.release(at);
  return watch;
}

test("times are cut, not rounded", () => {
  const shown = [9, 12_349, 59_999, 62_050, 600_990, 3_661_900].map((millis) => single(millis));
  assert.deepEqual(shown, ["0.00", "12.34", "59.99", "1:02.05", "10:00", "1:01:01"]);
  assert.equal(timeOf({ millis: 10_000, penalty: 4, dnf: false }), "14.00++");
});

test("a short press or a swipe starts nothing", () => {
  const watch = new Stopwatch();
  watch.press(0);
  watch.release(200);
  watch.press(1000);
  watch.slip();
  watch.release(2000);
  assert.equal(watch.phase(2000), "idle");
});

test("an inspection is called at 8 and 12 s, and costs +2 from 15 and all from 17", () => {
  const watch = Object.assign(new Stopwatch(), { inspects: true });
  watch.press(0);
  watch.release(0);
  assert.deepEqual(
    [7999, 8000, 11_999, 12_000].map((now) => watch.call(now)),
    [0, 8, 8, 12],
  );
  assert.deepEqual(
    [1, 15_000, 17_000].map((now) => watch.text(now)),
    ["15", "+2", "DNF"],
  );
  const results = [14_999, 15_000, 17_000].map((at) =>
    started({ inspects: true }, at).press(at + 9),
  );
  assert.deepEqual(
    results.map(({ penalty, dnf }) => [penalty, dnf]),
    [
      [0, false],
      [2, false],
      [0, true],
    ],
  );
});

test("four taps split a solve", () => {
  const watch = started({ splits: [..."abcd"] });
  const results = [3000, 9000, 11_000, 14_000].map((now) => watch.press(now));
  const last = { millis: 13_000, ends: [2000, 8000, 10_000], penalty: 0, dnf: false };
  assert.deepEqual(results, [null, null, null, last]);
});

test("solves that wait are listed once, with their changes, in their own session", () => {
  const solve = { session: "A", at: 5, scramble: "R", millis: 1000 };
  const stored = { key: "k", at: 5, scramble: "R", millis: 1000, penalty: 0, dnf: false };
  const times = (...given_) => rowsOf(...given_).map(({ time }) => time);
  assert.deepEqual(times([], [{ solve }, { solve, penalty: 2 }], "A"), ["3.00+"]);
  assert.deepEqual(times([stored], [{ solve }], "A"), ["1.00"]);
  assert.deepEqual(times([], [{ solve }], "B"), []);
  const deleted = { key: "k", deleted: true };
  assert.deepEqual(times([stored], [deleted, { key: "k", dnf: true }], "A"), []);
  assert.deepEqual(times([stored], [deleted, { key: "k", deleted: false }], "A"), ["1.00"]);
});

test("the outbox keeps its order within a millisecond, and forgets only what was sent", () => {
  for (const key of "abc") outbox.post({ key });
  const sent = outbox.waiting();
  assert.deepEqual(
    sent.map(({ key }) => key),
    [..."abc"],
  );
  outbox.post({ key: "d" });
  outbox.forget(sent);
  assert.deepEqual(
    outbox.waiting().map(({ key }) => key),
    ["d"],
  );
  assert.equal(forGood.keysFrom("change").length, 1);
});

test("a game turns the cube as Python does, and undoes it all", () => {
  for (const [moves, colors] of given.games) {
    const game = moves.reduce(
      (one, name) => games.play(one, turns[name], 5),
      games.newGame("k", "", solved),
    );
    assert.equal(game.colors.join(""), colors);
    assert.equal(moves.reduce((one) => games.undo(one, 9), game).colors.join(""), solved);
  }
});

test("Redo plays the turn that Undo took back", () => {
  let game = games.newGame("k", "", solved);
  for (const name of ["R", "U", "F"]) game = games.play(game, turns[name], 5);
  game = games.redo(games.undo(games.redo(games.undo(games.undo(game, 5), 5), 5), 5), 5);
  assert.equal(games.movesOf(game), "R@0 U@0");
});

test("a game's clock runs from the first layer to the last, and help is no win", () => {
  const start = games.play(games.newGame("k", "", solved), turns.R2, 1).colors.join("");
  const played = (isHelped) =>
    [
      ["x", 100],
      ["R", 700],
      ["R", 1000],
    ].reduce((game, [name, now]) => games.play(game, turns[name], now), {
      ...games.newGame("k", "R2", start),
      isHelped,
    });
  assert.equal(games.movesOf(played(false)), "x@0 R@0 R@300");
  assert.equal(games.spent(played(false), 9000), 300);
  assert.deepEqual([false, true].map(played).map(games.isOwn), [true, false]);
});

test("only the chunks that changed are stored, and they join to the file", async () => {
  const { changedChunks, CHUNK, joined } = await load("offline/chunks");
  const file = Uint8Array.from({ length: 10 * CHUNK + 5 }, (_, at) => at % 251);
  const chunks = changedChunks(new Uint8Array(), file).map(([, chunk]) => chunk);
  assert.deepEqual(joined(chunks), file);
  const changed = file.slice(0, -1);
  changed[3 * CHUNK] += 1;
  assert.deepEqual(
    changedChunks(file, changed).map(([number]) => number),
    [3, 10],
  );
});

test("no two turns have the same arrow", async () => {
  const { arrow } = await load("cube/arrows");
  const pictures = Object.values(turns).filter(({ name }) => /^([URFDLBxyz])['2]?$/.test(name));
  assert.equal(new Set(pictures.map((turn) => JSON.stringify(arrow(turn)))).size, 27);
});

test("a drill offers only the lengths that it has", async () => {
  const { fitted } = await load("practice/drills");
  const drill = { goal: "cross", colors: "white", level: "8", pick: "blue-red", cases: "T" };
  assert.deepEqual(fitted(drill), { ...drill, pick: "", cases: "", idea: "", how: "" });
  assert.equal(fitted({ ...drill, colors: "any", level: "6" }).level, "6");
  assert.equal(fitted({ ...drill, colors: "any", level: "7" }).level, "");
});
