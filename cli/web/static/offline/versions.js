// On the static site: once Python has loaded, keep the site for offline use.

import { notify } from "../lib/notices.js";
import { started } from "../lib/python.js";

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
  const failure = await started;
  if (failure) notify("solver", `Sorry: ${failure}.`, true);
  // Offline already, or served without HTTPS, the page works as it is.
  else await navigator.serviceWorker?.register("service.js").catch(() => null);
}
