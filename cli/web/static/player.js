// Plays a film: a cube and its scenes of turns. Position n is the cube after n turns.

import { amend, href } from "./address.js";
import { spelledOut } from "./arrows.js";
import { BELOW } from "./cube.js";
import { $, html, wantsStillness } from "./dom.js";
import { colorName, geometry, permute } from "./geometry.js";
import * as stage from "./stage.js";

const [BOTTOM, TOP, FRONT] = [..."DUF"].map(
  (face) => geometry.faces.findIndex(({ name }) => name === face) * 9,
);
const counted = (turns) => turns.reduce((sum, { count }) => sum + count, 0);
let film = null;
let at = 0;
let run = 0; // changes to stop whatever is playing
let playing = false;

const isRealPace = () => $("#speed").value === "real";
const pace = () => Number($("#speed").value) || 560;
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
// Between two scenes the next is shown, so that its words come before its moves.
const sceneAt = (position) =>
  film.scenes.find((scene) => position < scene.end) ??
  film.scenes.findLast((scene) => scene.turns.length) ??
  film.scenes.at(-1);

function moveButtons(scene) {
  return scene.turns.map(({ name }, index) => {
    const position = scene.start + index;
    const state = position < at ? "done" : position === at ? "next" : "";
    return html("span", { class: `move ${state}`, click: () => seek(position) }, name);
  });
}

function draw(scene = sceneAt(at)) {
  const ids = film.positions[at];
  const colors = ids.map((id) => film.colors[id]);
  const solved = colors.every((color, place) => color === colors[place - (place % 9)]);
  const lit = $("#dim").checked && !solved && scene?.lit;
  stage.show(colors, lit ? ids.map((id) => !lit.includes(id)) : null);
  // A cross is built on the bottom, out of sight, so show it from there at the end.
  const cross = [1, 3, 5, 7].every((cell) => colors[BOTTOM + cell] === colors[BOTTOM + 4]);
  const below = at === film.turns.length && cross && !solved && film.tab !== "learn";
  if (below !== film.below) stage.cube.look(below ? BELOW : undefined, true);
  film.below = below;
  $("#scrub").value = at;
  $("#scrub").ariaValueText =
    `${at} of ${film.turns.length}; next: ${film.turns[at]?.name ?? "nothing"}`;
  $("#position").textContent = `${counted(film.turns.slice(0, at))} / ${counted(film.turns)}`;
  const [top, front] = [TOP, FRONT].map((face) => colorName(colors[face + 4]));
  $("#hold").textContent = `Now: ${top} on top, ${front} in front`;
  $("#coming").replaceChildren(...(film.turns[at] ? spelledOut(film.turns[at]) : []));
  if (solved && at === film.turns.length) $("#coming").append(html("b", {}, "Solved"));
  if (scene !== film.captioned) {
    $("#scene-title").textContent = scene?.title ?? "";
    $("#scene-text").textContent = scene?.text ?? "";
    film.captioned = scene;
  }
  $("#scene-moves").replaceChildren(...(scene ? moveButtons(scene) : []));
  for (const one of film.scenes) one.button.ariaCurrent = one === scene ? "step" : null;
  film.follow?.({ at, scene, colors });
  const played = film.turns.slice(0, at).map(({ name }) => name);
  const scramble = film.scramble ? [film.scramble, ...played].join(" ") : colors.join("");
  $("#what-next").href = href("solve", { scramble, method: "next", cross: "any" });
  $("#what-next").hidden = solved;
  if (!film.isAside) amend(film.tab, { at: at || null });
}

function setPlaying(value) {
  playing = value;
  run += 1;
  $("#run").textContent = playing ? "Pause" : "Play";
}

export function seek(position, scene) {
  setPlaying(false);
  at = Math.max(0, Math.min(film.turns.length, position));
  draw(scene);
}

/** One animated turn, forward (1) or back (-1). The position changes at once. */
async function step(way, ms = Math.min(pace() * 0.6, 600)) {
  const turn = film.turns[way > 0 ? at : at - 1];
  if (!turn) return;
  const shown = film;
  draw(sceneAt(way > 0 ? at : at - 1));
  const reached = (at += way);
  const spun = await stage.cube.spin({ ...turn, quarters: turn.quarters * way }, ms);
  const isCurrent = () => spun && film === shown && at === reached;
  const ended = film?.scenes.find(({ walk, start, end }) => walk && start < at && end === at);
  if (isCurrent() && ended && way > 0) {
    draw(ended); // the edge is seen to arrive before the next one sets out
    await pause(Math.max(500, pace()));
  }
  if (isCurrent()) draw();
}

/** Each turn at the moment when the cuber made it. */
async function playInTime() {
  const [mine, { times }] = [run, film];
  const began = performance.now() - (times[at - 1] ?? times[0]);
  while (mine === run && at < times.length) {
    await pause(began + times[at] - performance.now());
    const left = began + (times[at + 1] ?? Infinity) - performance.now();
    if (mine === run) await step(1, Math.max(0, Math.min(140, left - 20)));
  }
  if (mine === run) setPlaying(false);
}

export async function play() {
  if (at === film.turns.length) seek(0);
  setPlaying(true);
  if (isRealPace()) return playInTime();
  for (const mine = run; at < film.turns.length; ) {
    await step(1);
    const rest =
      (wantsStillness() ? 1 : 0.4) + (film?.scenes.some(({ end }) => end === at) ? 1 : 0);
    if (mine === run && at < film.turns.length)
      await new Promise((done) => setTimeout(done, pace() * rest));
    if (mine !== run) return;
  }
  setPlaying(false);
}

/** Show a film with its headline and notes. `follow` is called with each picture. */
export function load(tab, answer, { position = 0, follow, way }) {
  const { scenes, times, colors } = way ?? answer;
  $("#chart").hidden = true;
  $("#speed [value=real]").hidden = !times;
  if (times || isRealPace()) $("#speed").value = times ? "real" : "560";
  film = {
    tab,
    follow: way ? null : follow,
    isAside: Boolean(way),
    scramble: answer.scramble,
    scenes,
    times,
    colors,
    turns: [],
    positions: [[...Array(54).keys()]],
  };
  for (const scene of scenes) {
    scene.start = film.turns.length;
    scene.end = film.turns.push(...scene.turns);
    const moves = html("span", { class: "moves" }, scene.turns.map(({ name }) => name).join(" "));
    const jump = () => {
      seek(scene.start, scene);
      reveal();
    };
    scene.button = html("button", { click: jump }, html("b", {}, scene.title), moves);
  }
  for (const turn of film.turns) film.positions.push(permute(film.positions.at(-1), turn));
  $("#headline").textContent = answer.headline ?? "";
  const said = (answer.notes ?? []).map((note) => html("p", {}, note));
  $("#notes").replaceChildren(...said);
  const choice = (label, other) => {
    const watch = () => {
      load(tab, answer, { follow, way: other });
      reveal();
      play();
    };
    const isShown = (other ?? answer).label === (way ?? answer).label;
    return html("button", { click: watch, "aria-pressed": isShown }, label);
  };
  const ways = (answer.ways ?? []).map((other) => choice(other.label, other));
  const own = ways.length && !answer.label ? [choice("The moves as they were made")] : [];
  $("#ways").replaceChildren(...own, ...ways);
  $("#scenes").replaceChildren(...scenes.map(({ button }) => html("li", {}, button)));
  $("#scrub").max = film.turns.length;
  $("#player").hidden = $("#result").hidden = false;
  seek(Math.trunc(position) || 0);
}

const isStacked = () => $("#stage").offsetLeft === $("#side").offsetLeft;

/** Bring the cube into view, where the screen is too narrow to have it beside the panel. */
export const reveal = () =>
  $("#stage").scrollIntoView({ block: isStacked() ? "start" : "nearest" });

export function clear() {
  setPlaying(false);
  film = null;
  for (const name of ["player", "result", "graph", "chart"]) $(`#${name}`).hidden = true;
}

function stepByHand(way) {
  setPlaying(false);
  step(way);
}

$("#run").addEventListener("click", () => (playing ? setPlaying(false) : play()));
$("#back").addEventListener("click", () => stepByHand(-1));
$("#forward").addEventListener("click", () => stepByHand(1));
$("#scrub").addEventListener("input", (event) => seek(Number(event.target.value)));
$("#dim").addEventListener("change", () => draw());
