// Requests, their errors, and the progress of a table build while they wait.

import { currentVisit } from "./address.js";
import { $ } from "./dom.js";
import { end } from "./transport.js";

const POLL = 200; // ms
let waiting = 0;
let polling = false;

export class Refusal extends Error {
  constructor({ error, suspects = [], is_final = false }) {
    super(error);
    this.suspects = suspects;
    this.isFinal = is_final; // asking again cannot help
  }
}

class Outdated extends Error {}

function showBusy(words, share) {
  $("#build-name").textContent = words;
  if (share === undefined) $("#build-share").removeAttribute("value");
  else $("#build-share").value = share;
  $("#build").hidden = false;
}

async function showBuilds() {
  if (polling) return;
  polling = true;
  while (waiting) {
    await new Promise((resolve) => setTimeout(resolve, POLL));
    const progress = waiting && (await end.progress());
    if (waiting) showBusy(progress?.words ?? "Working…", progress?.share);
  }
  polling = false;
}

/** The server's answer. Throws its refusal. */
export async function send(route, fields = {}) {
  waiting += 1;
  showBuilds();
  const answer = await end.call(route, JSON.stringify(fields));
  waiting -= 1;
  if (!waiting) $("#build").hidden = true;
  if (answer.error) throw new Refusal(answer);
  return answer;
}

/** As `send`, but the work that asked ends here if another address was opened meanwhile. */
export function ask(route, fields) {
  const visit = currentVisit();
  return send(route, fields).finally(() => {
    if (visit !== currentVisit()) throw new Outdated();
  });
}

export function complain(panel, text) {
  const box = $(".error", panel);
  box.textContent = text.charAt(0).toUpperCase() + text.slice(1);
  if (text) box.scrollIntoView({ block: "nearest" });
}

/** Do some work, and show a refusal in the panel. Returns the refusal, if there was one. */
export async function reporting(panel, work) {
  complain(panel, "");
  try {
    await work();
  } catch (error) {
    if (error instanceof Outdated) return null;
    if (!(error instanceof Refusal)) throw error;
    complain(panel, error.message);
    return error;
  }
  return null;
}
