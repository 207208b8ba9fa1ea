// A file that is dropped on any screen is an import.

import { go } from "./address.js";

/** @type {File | undefined} */
let dropped;

export function watchDrops() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dropped = event.dataTransfer?.files[0];
    go("progress");
  });
}

/** The file that waits for Progress, once. */
export function takeDropped() {
  const file = dropped;
  dropped = undefined;
  return file;
}
