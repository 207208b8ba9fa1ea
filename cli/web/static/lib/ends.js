// The two ways to reach Python: the server of `rubik web`, or a worker on the static site.

import { forGood } from "./memory.js";
import { notify } from "./notices.js";

/** @import { Busy } from "./notices.js" */
/**
 * @typedef {object} End
 * @property {(route: string, body: string, file?: Blob) => Promise<any>} call never rejects
 * @property {Promise<string>} started resolves once Python is there, or with why it is not
 * @property {() => Promise<Busy | null | undefined>} progress what a call waits for
 */

export const isSite = Boolean(document.querySelector("meta[name=end][content=worker]"));

/** @param {string} name @param {number} share */
const building = (name, share) => ({ words: `Building the ${name} table, once only`, share });

const BESIDE = "X-Rubik-Fields"; // the header with the JSON, where the body is a file

/** The first visit's address has the token. It is kept, and taken out of what may be shared. */
function takeToken() {
  const token = new URLSearchParams(location.search).get("token");
  if (!token) return;
  forGood.set("token", token);
  history.replaceState(null, "", location.pathname + location.hash);
}

/** @returns {End} */
export function serverEnd() {
  takeToken();
  /** @param {string} path @param {RequestInit} [options] */
  const json = async (path, options) => {
    const headers = { ...options?.headers, Authorization: `token ${forGood.get("token")}` };
    const response = await fetch(`page/${path}`, { ...options, headers });
    const beside = response.headers.get(BESIDE);
    if (!beside) return response.json();
    return { ...JSON.parse(decodeURIComponent(beside)), file: await response.blob() };
  };
  return {
    started: Promise.resolve(""),
    call: (route, body, file) =>
      json(route, {
        method: "POST",
        body: file ?? body,
        headers: file ? { [BESIDE]: encodeURIComponent(body) } : {},
      }).catch(() => ({
        error: "the program that serves this page does not answer; is it still running?",
      })),
    async progress() {
      const [build] = Object.entries(await json("builds").catch(() => ({})));
      return typeof build?.[1] === "number" ? building(...build) : null;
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
    if (data.answer)
      waiting.shift()?.({ ...JSON.parse(data.answer), isUnsaved: data.isUnsaved, file: data.file });
  });
  worker.addEventListener("error", () => {
    hasFailed = true;
    for (const resolve of waiting.splice(0)) resolve(failure);
  });
  return {
    started: new Promise((resolve) => {
      worker.addEventListener("message", ({ data }) => data.isReady && resolve(""));
      worker.addEventListener("error", () => resolve(failure.error));
    }),
    call: (route, body, file) =>
      new Promise((resolve) => {
        if (hasFailed) resolve(failure);
        else waiting.push(resolve);
        worker.postMessage({ route, body, file });
      }),
    progress: async () => progress,
  };
}
