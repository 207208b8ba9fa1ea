// Painting a real cube onto the net, by pointer or by keyboard.

import { $, $$, ARROWS, html } from "./dom.js";
import { colorName, faceOf, geometry, paint } from "./geometry.js";
import { forNow } from "./memory.js";
import { buildNet } from "./net.js";
import { complain, send } from "./server.js";
import * as stage from "./stage.js";

const BLANK = "_";
export const emptied = (letters) =>
  [...letters].map((letter, place) => (place % 9 === 4 ? letter : BLANK)).join("");
export const EMPTY = emptied(geometry.solved);
// In the order of painting: the angles that show each face.
const TOUR = {
  F: [-12, -12],
  R: [-12, -102],
  B: [-12, -192],
  L: [-12, -282],
  U: [-78, -360],
  D: [78, -360],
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
$("#centers").checked = forNow.get("centers") === "true";
$("#centers").addEventListener("change", () => {
  forNow.set("centers", String($("#centers").checked));
  draw();
});
addEventListener("keydown", onKey);
$("#canvas").addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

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
  const { name, word, above, way: how } = faceOf(place);
  const [pitch, yaw] = TOUR[name];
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
  check();
}

/** Say what cannot be right so far, and take back what has been put right. */
async function check() {
  const [painted, box] = [state(), $(".error", $("#painter").closest("section"))];
  const refusal = await send("painting", { state: painted }).catch((error) => error);
  if (painted !== state() || !$("#painter").checkVisibility()) return;
  box.textContent = refusal.message ?? "";
  suspects = refusal.suspects ?? [];
  draw();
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

/** Letters paint from anywhere on the page, so that there is no need to find the net first. */
function onKey(event) {
  if (!$("#painter").checkVisibility() || event.target.matches("select")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [letter, at] = [event.key.toUpperCase(), ORDER.indexOf(current)];
  const isOpen = (place) => !isLocked(place);
  if (event.key in ARROWS && cells.includes(event.target)) {
    neighbor(current, ARROWS[event.key])?.focus();
  } else if ([" ", "Enter"].includes(event.key) && cells.includes(event.target)) {
    if (event.key === "Enter") event.target.form.requestSubmit();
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
  $("#typing-hint").textContent = $("#centers").checked
    ? "Type the centers too."
    : "Typing skips the centers.";
  stage.show(colors);
}

export const state = () => colors.join("");

/** Show a painting, or a blank cube. `changed` gets each new state, and whether it was cleared. */
export function open(text, changed, host) {
  if (!host.contains($("#painter"))) host.append($("#painter"));
  if (!host.hidden) stage.allowTaps(tap);
  colors = [...(/^[WYGBRO_]{54}$/.test(text) ? text : EMPTY)];
  [suspects, onChange] = [[], changed];
  draw();
  select(ORDER.find((place) => colors[place] === BLANK) ?? current);
  if (!host.hidden && text !== EMPTY) check();
}

/** Whether every sticker has a color. If not, the panel says so. */
export function isDone(panel) {
  const blanks = colors.flatMap((letter, place) => (letter === BLANK ? place : []));
  if (!blanks.length) return true;
  complain(
    panel,
    `${blanks.length} of the 54 stickers still ${blanks.length > 1 ? "need" : "needs"} a color`,
  );
  mark(blanks.length <= 9 ? blanks : []);
  return false;
}

/** Mark the stickers to look at again. */
export function mark(places) {
  suspects = places;
  draw();
  if (places.length) select(places[0]);
}
