// A cuber's stopwatch: hold the space bar or the pad until it is green, let go to start, and
// press anything to stop.

import { $ } from "./dom.js";
import { forNow } from "./memory.js";

const HOLD = 300; // ms
const INSPECTION = 15_000;
const GRACE = 2000; // beyond the inspection, for a +2; after that it is a DNF

const pad = $("#stopwatch");
let state = "idle"; // or asking (for the inspection), inspecting, holding, ready, running, stopped
let [inspected, started, timeout, penalty] = [null, 0, 0, ""];
let handlers = null;

function format(millis) {
  const [minutes, seconds] = [Math.floor(millis / 60_000), ((millis % 60_000) / 1000).toFixed(1)];
  return minutes ? `${minutes}:${seconds.padStart(4, "0")}` : seconds;
}

/**
 * A time as timers show it: cut to hundredths.
 * @param {number} millis
 */
export function single(millis) {
  return `${format(millis - (millis % 100))}${Math.floor(millis / 10) % 10}`;
}

const penaltyAfter = (ms) => (ms > INSPECTION + GRACE ? "DNF" : ms > INSPECTION ? "+2" : "");

const show = (text) => ($("output", pad).textContent = text);

/** Show a result, unless the next solve has begun. */
export function rest(text) {
  if (state !== "running" && inspected === null) show(text);
}

function enter(next) {
  clearTimeout(timeout);
  pad.dataset.state = state = next;
  pad.classList.toggle("large", state === "running" || inspected !== null);
  $("button", pad).hidden = inspected === null;
  $("small", pad).textContent =
    $("#inspection").checked && inspected === null
      ? "Press the space bar or this pad to start the inspection"
      : "Hold the space bar or this pad until it is green, then let go";
}

function tick() {
  const now = performance.now();
  if (state === "running") show(format(Math.floor((now - started) / 100) * 100));
  else if (inspected !== null) {
    show(penaltyAfter(now - inspected) || String(Math.ceil((INSPECTION - now + inspected) / 1000)));
  }
}

function press(now) {
  if (state === "running") {
    enter("stopped");
    forNow.write("running", null);
    const millis = Math.round(now - started);
    show(single(millis));
    handlers.onSolve(millis, penalty);
  } else if (state === "idle" && !handlers.isReady()) {
    show("…");
  } else if (state === "idle" && $("#inspection").checked) {
    enter("asking");
  } else if (state === "idle" || state === "inspecting") {
    enter("holding");
    timeout = setTimeout(() => enter("ready"), HOLD);
  }
}

function release(now) {
  if (state === "ready") {
    penalty = inspected === null ? "" : penaltyAfter(now - inspected);
    [started, inspected] = [now, null];
    forNow.write("running", { since: Date.now(), penalty });
    enter("running");
  } else if (state !== "running") {
    if (state === "asking") inspected = now;
    enter(inspected === null ? "idle" : "inspecting");
  }
}

/** Leave the inspection without a result. */
function reset() {
  if (inspected !== null) show("0.00");
  inspected = null;
  enter("idle");
}

/** Go on with a solve that a reload or another tab of the page broke into, if there is one. */
export function resume() {
  const running = forNow.read("running");
  reset();
  if (!running || !handlers.isReady()) return;
  [started, penalty] = [performance.now() - (Date.now() - running.since), running.penalty];
  enter("running");
}

/** `isReady` says whether there is a scramble, and `onSolve` gets the time and its penalty. */
export function listen(given) {
  handlers = given;
  addEventListener("keydown", (event) => {
    if (!pad.checkVisibility() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape" && state !== "running") reset();
    if (event.key !== " " && state !== "running") return;
    event.preventDefault();
    document.activeElement.blur();
    if (!event.repeat) press(event.timeStamp);
  });
  addEventListener("keyup", (event) => {
    if (event.key === " " || state === "stopped") release(event.timeStamp);
  });
  pad.addEventListener("pointerdown", ({ target, timeStamp }) =>
    target.matches("button") ? reset() : press(timeStamp),
  );
  $("#inspection").addEventListener("change", reset);
  addEventListener("pointerup", (event) => release(event.timeStamp));
  // The finger that stops the clock must not also press what lies under it.
  pad.addEventListener("touchend", (event) => event.preventDefault());
  pad.addEventListener("pointercancel", () => state !== "running" && reset());
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  setInterval(tick, 50);
}
