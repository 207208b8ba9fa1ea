// The one way to reach Python: through the server of `rubik web`, or a worker on the static site.
// Each end has `call`, which never rejects, and `progress`, which says what a call waits for.

import { $ } from "./dom.js";
import { notify } from "./notice.js";

const building = (name, share) => ({ words: `Building the ${name} table, once only`, share });

function serverEnd() {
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

function workerEnd() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = [];
  let [progress, failure] = [null, null];
  worker.addEventListener("message", ({ data }) => {
    if (data.notice !== undefined) notify("storage", data.notice);
    progress = data.table ? building(data.table, data.share) : data.loading;
    // Answers come in the order of asking.
    if (data.answer) waiting.shift()({ ...JSON.parse(data.answer), isUnsaved: data.isUnsaved });
  });
  worker.addEventListener("error", () => {
    failure = { error: "the solver could not be loaded; check the connection, and reload" };
    for (const resolve of waiting.splice(0)) resolve(failure);
  });
  return {
    call: (route, body) =>
      new Promise((resolve) => {
        if (failure) resolve(failure);
        else waiting.push(resolve);
        worker.postMessage({ route, body });
      }),
    progress: async () => progress,
  };
}

export const isSite = $("meta[name=end]")?.content === "worker";
export const end = isSite ? workerEnd() : serverEnd();
