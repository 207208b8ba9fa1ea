// On the static site: show Python loading, and then keep the site for offline use.

import { html } from "./dom.js";
import { notify } from "./notice.js";
import { send } from "./server.js";

function watchVersions() {
  try {
    let hasVersion = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      const reload = html("button", { click: () => location.reload() }, "Reload");
      if (hasVersion) notify("version", "A new version is ready.", reload);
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
  } catch (error) {
    notify("solver", `Sorry: ${error.message}.`);
    return;
  }
  try {
    await navigator.serviceWorker.register("service.js");
  } catch {
    // Offline already, or served without HTTPS: the page works as it is.
  }
}
