// A file is an import if it is dropped on any screen, or opened with or shared to the installed page.

import { go } from "./address.js";

/** @type {File | undefined} */
let dropped;

/** @param {File | undefined} file */
function bring(file) {
  dropped = file;
  go("progress");
}

/** service.js has put it into a cache. */
async function takeShared() {
  history.replaceState(null, "", location.pathname + location.hash);
  const response = await caches.match("shared", { cacheName: "shared" });
  const file = response && (await response.formData()).get("file");
  await caches.delete("shared");
  if (file instanceof File) bring(file);
}

export function watchDrops() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    bring(event.dataTransfer?.files[0]);
  });
  Reflect.get(window, "launchQueue")?.setConsumer(
    async (/** @type {{ files: FileSystemFileHandle[] }} */ { files: [handle] }) =>
      handle && bring(await handle.getFile()),
  );
  if (location.search === "?shared") takeShared();
}

/** The file that waits for Progress, once. */
export function takeDropped() {
  const file = dropped;
  dropped = undefined;
  return file;
}
