// On the static site: once Python has loaded, keep the site for offline use.

import { notify } from "../lib/notices.js";
import { Refusal, send } from "../lib/python.js";

function watchVersions() {
  try {
    let hasVersion = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (hasVersion) notify("version", "A new version is ready.", true);
      hasVersion = true;
    });
  } catch {
    // There are no service workers here.
  }
}

export async function keepSite() {
  watchVersions();
  try {
    await send("flat", { moves: "" }); // the least that can be asked
    await navigator.serviceWorker.register("service.js");
  } catch (error) {
    // Offline already, or served without HTTPS, the page works as it is.
    if (error instanceof Refusal) notify("solver", `Sorry: ${error.message}.`, true);
  }
}
