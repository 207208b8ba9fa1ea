// The two ways to reach Python: the server of `rubik web`, or a worker on the static site.

import { notify } from "./notices.js";

/** @import { Busy } from "./notices.js" */
/**
 * @typedef {object} End
 * @property {(route: string, body: string) => Promise<any>} call never rejects
 * @property {() => Promise<Busy | null | undefined>} progress what a call waits for
 */

export const isSite = Boolean(document.querySelector("meta[name=end][content=worker]"));

/** @param {string} name @param {number} share */
const building = (name, share) => ({ words: `Building the ${name} table, once only`, share });

/** @returns {End} */
export function serverEnd() {
  /** @param {string} path @param {RequestInit} [options] */
  const json = (path, options) => fetch(`page/${path}`, options).then((one) => one.json());
  return {
    call: (route, body) =>
      json(route, { method: "POST", body }).catch(() => ({
        error: "the program that serves this page does not answer; is it still running?",
      })),
    async progress() {
      const [build] = Object.entries(await json("builds").catch(() => ({})));
      return build && building(...build);
    },
  };
}

/** @returns {End} */
export function workerEnd() {
  const worker = new Worker(new URL("../offline/worker.js", import.meta.url), { type: "module" });
  const failure = { error: "the solver could not be loaded; check the connection, and reload" };
  /** Answers come in the order of asking. @type {((answer: object) => void)[]} */
  const waiting = [];
  /** @type {Busy | undefined} */
  let progress;
  let hasFailed = false;
  worker.addEventListener("message", ({ data }) => {
    if (data.notice !== undefined) notify("storage", data.notice);
    progress = data.table ? building(data.table, data.share) : data.loading;
    if (data.answer) waiting.shift()?.({ ...JSON.parse(data.answer), isUnsaved: data.isUnsaved });
  });
  worker.addEventListener("error", () => {
    hasFailed = true;
    for (const resolve of waiting.splice(0)) resolve(failure);
  });
  return {
    call: (route, body) =>
      new Promise((resolve) => {
        if (hasFailed) resolve(failure);
        else waiting.push(resolve);
        worker.postMessage({ route, body });
      }),
    progress: async () => progress,
  };
}
