// Painting a real cube onto the net, by pointer or by keyboard.

import { $, $$, ARROWS, html } from "./dom.js";
import { colorName, faceOf, geometry, paint } from "./geometry.js";
import { buildNet } from "./net.js";
import * as stage from "./stage.js";

export const BLANK = "_";
const EMPTY = [...geometry.solved]
  .map((letter, place) => (place % 9 === 4 ? letter : BLANK))
  .join("");
// In the order of painting: how to get to each face, and the angles that show it.
const TOUR = {
  F: ["Start here.", -12, -12],
  R: ["Turn the cube to the left.", -12, -102],
  B: ["Turn it to the left again.", -12, -192],
  L: ["Turn it to the left once more.", -12, -282],
  U: ["Go back to the front, and tip the top toward you.", -78, -360],
  D: ["Go back to the front, and tip the top away.", 78, -360],
};
const ORDER = Object.keys(TOUR).flatMap((name) => {
  const face = geometry.faces.findIndex((one) => one.name === name);
  return [...Array(9).keys()].map((cell) => face * 9 + cell);
});
const SPOTS = ["top", "middle", "bottom"].flatMap((row) =>
  ["left", "middle", "right"].map((column) => (row === column ? "center" : `${row} ${column}`)),
);

let colors = [...EMPTY];
let suspects = [];
let current = ORDER[0];
let onChange = null;

const isLocked = (place) => place % 9 === 4 && !$("#centers").checked;
const cells = buildNet($("#canvas"), (place) =>
  html("button", {
    type: "button",
    class: "sticker",
    "data-place": place,
    click: () => tap(place),
    focus: () => select(place),
  }),
);
$("#palette").append(
  ...Object.entries(geometry.colors).map(([letter, { name }], index) => {
    const swatch = html("span", { class: "sticker", "aria-hidden": "true" });
    paint(swatch, letter);
    const input = html("input", {
      type: "radio",
      name: "brush",
      value: letter,
      "aria-label": name,
    });
    input.checked = index === 0;
    return html("label", {}, input, swatch, html("small"));
  }),
);
$("#wipe").addEventListener("click", () => onChange(EMPTY, true));
$("#next-face").addEventListener("click", nextFace);
$("#solve-form").addEventListener("keydown", onKey);

function nextFace() {
  select(ORDER[(ORDER.indexOf(current - (current % 9)) + 9) % ORDER.length]);
}

/** Paint with the brush. The last blank of a face leads on to the next face. */
function tap(place) {
  const [wasBlank, first] = [colors[place] === BLANK, place - (place % 9)];
  set(place, $("#palette :checked").value);
  const isFull = !colors.slice(first, first + 9).includes(BLANK);
  if (wasBlank && isFull && colors.includes(BLANK)) nextFace();
}

function select(place) {
  current = place;
  const { name, word, above } = faceOf(place);
  const [how, pitch, yaw] = TOUR[name];
  const [own, top] = [place - (place % 9), above * 9].map((first) => colorName(colors[first + 4]));
  const title = `${Object.keys(TOUR).indexOf(name) + 1} of 6: the ${word} face. `;
  const words = `${how} Look at the ${own} center, with the ${top} center on top.`;
  if ($("#guide").textContent !== title + words)
    $("#guide").replaceChildren(html("b", {}, title), words);
  for (const face of $$("#canvas .face"))
    face.classList.toggle("active", face.contains(cells[place]));
  cells.forEach((cell, at) => (cell.tabIndex = at === place ? 0 : -1));
  stage.cube.look({ pitch, yaw }, true);
}

function set(place, letter) {
  if (!isLocked(place)) colors[place] = letter;
  suspects = suspects.filter((one) => one !== place);
  onChange(state(), false);
  draw();
  select(place);
}

/** The nearest cell in a direction on the screen. */
function neighbor(place, [dx, dy]) {
  const from = cells[place].getBoundingClientRect();
  const offsets = cells.map((cell) => {
    const { x, y } = cell.getBoundingClientRect();
    return {
      cell,
      along: (x - from.x) * dx + (y - from.y) * dy,
      aside: (x - from.x) * dy + (y - from.y) * dx,
    };
  });
  const ahead = offsets.filter(({ along, aside }) => along > 2 && Math.abs(aside) < 2);
  return ahead.sort((a, b) => a.along - b.along)[0]?.cell;
}

/** Letters paint from anywhere in the form, so that there is no need to find the net first. */
function onKey(event) {
  if ($("#painter").hidden || event.target.matches("select")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [letter, at] = [event.key.toUpperCase(), ORDER.indexOf(current)];
  const isOpen = (place) => !isLocked(place);
  if (event.key in ARROWS && cells.includes(event.target)) {
    neighbor(current, ARROWS[event.key])?.focus();
  } else if (letter in geometry.colors) {
    set(current, letter);
    cells[ORDER.slice(at + 1).find(isOpen)]?.focus();
  } else if (event.key === "Backspace") cells[ORDER.slice(0, at).findLast(isOpen)]?.focus();
  else return;
  event.preventDefault();
}

function draw() {
  cells.forEach((cell, place) => {
    paint(cell, colors[place]);
    const doubted = suspects.includes(place);
    cell.classList.toggle("suspect", doubted);
    const where = `${faceOf(place).word} face, ${SPOTS[place % 9]}`;
    cell.ariaLabel = `${where}: ${colorName(colors[place])}${doubted ? "; look again" : ""}`;
  });
  for (const label of $$("#palette label")) {
    const count = colors.filter((letter) => letter === $("input", label).value).length;
    $("small", label).textContent = `${count}/9`;
    label.classList.toggle("over", count > 9);
  }
  stage.show(colors);
}

export const state = () => colors.join("");

/** Show a painting, or a blank cube. `changed` gets each new state, and whether it was cleared. */
export function open(text, changed) {
  colors = [...(/^[WYGBRO_]{54}$/.test(text) ? text : EMPTY)];
  [suspects, onChange] = [[], changed];
  draw();
  select(text && text !== EMPTY ? current : ORDER[0]);
}

/** Mark the stickers to look at again. */
export function mark(places) {
  suspects = places;
  draw();
  if (places.length) select(places[0]);
}
