// Files to and from Python, as base64.

import { html } from "./dom.js";
import { geometry } from "./geometry.js";
import { Refusal } from "./server.js";

/** A file or a blob, for a request. Throws a refusal. */
export function encode(file) {
  return new Promise((resolve, reject) => {
    if (file.size > geometry.largest_file) {
      const most = geometry.largest_file / 1e6;
      throw new Refusal({ error: `the file is too large for the page: the limit is ${most} MB` });
    }
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Refusal({ error: "the file cannot be read" }));
    reader.readAsDataURL(file);
  });
}

/** Hand an answer's file to the browser's downloads. */
export function download({ name, file }) {
  const bytes = Uint8Array.from(atob(file), (character) => character.charCodeAt(0));
  const address = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
