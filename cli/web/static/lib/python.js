// Requests to Python, their refusals, and the sign that shows while they wait.

import { isSite, serverEnd, workerEnd } from "./ends.js";
import { showBusy } from "./notices.js";

/** @import { Answers } from "./answers.js" */

const POLL = 300; // ms
/** Python takes seconds of the processor to start, so it waits until a screen has been drawn. */
const ending = (async () => {
  if (!isSite) return serverEnd();
  await new Promise((resolve) => addEventListener("drawn", resolve));
  return workerEnd();
})();
let [waiting, isPolling] = [0, false];

/** Resolves once Python is there, or with why it is not. */
export const started = ending.then((end) => end.started);

export class Refusal extends Error {
  /** @param {{ error: string, suspects?: number[], is_final?: boolean }} answer */
  constructor({ error, suspects = [], is_final = false }) {
    super(error);
    /** The stickers to look at again. */
    this.suspects = suspects;
    /** Asking again cannot help. */
    this.isFinal = is_final;
  }
}

/** A refusal that needs no Python. @param {string} error */
export const refused = (error) => new Refusal({ error, is_final: true });

async function poll() {
  isPolling = true;
  while (waiting) {
    await new Promise((resolve) => setTimeout(resolve, POLL));
    const progress = waiting ? await (await ending).progress() : null;
    if (waiting) showBusy(progress ?? { words: "Working…" });
  }
  isPolling = false;
}

/**
 * Python's answer. Throws its refusal.
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} request its `file` goes beside it
 * @returns {Promise<Answers[Route] & { isUnsaved?: boolean }>}
 */
export async function send(route, request = {}) {
  waiting += 1;
  if (!isPolling) poll();
  const { file, ...fields } = /** @type {{ file?: Blob }} */ (request);
  const answer = await (await ending).call(route, JSON.stringify(fields), file);
  waiting -= 1;
  if (!waiting) showBusy(null);
  if (answer.error) throw new Refusal(answer);
  return answer;
}
