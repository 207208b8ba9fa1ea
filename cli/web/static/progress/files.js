// Files to and from Python, as base64.

import { geometry } from "../cube/geometry.js";
import { refused } from "../lib/python.js";

/** Rejects with a refusal. @param {Blob} file @returns {Promise<string>} */
export const encode = (file) =>
  new Promise((resolve, reject) => {
    if (file.size > geometry.largest_file) {
      throw refused(
        `the file is too large for the page: the limit is ${geometry.largest_file / 1e6} MB`,
      );
    }
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split("base64,")[1] ?? "");
    reader.onerror = () => reject(refused("the file cannot be read"));
    reader.readAsDataURL(file);
  });

/** Hand a file to the browser's downloads. @param {{ name: string, file: string }} answer */
export function download({ name, file }) {
  const bytes = Uint8Array.from(atob(file), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
