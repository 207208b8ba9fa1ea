// Handing a text or a file to the system: its share sheet, the clipboard or the downloads.

import { refused } from "./python.js";

/** False where no share sheet takes it. @param {ShareData} data */
const share = async (data) =>
  Boolean(navigator.canShare?.(data)) &&
  navigator.share(data).then(
    () => "shared",
    (error) => error.name === "AbortError" && "closed",
  );

/** Rejects with a refusal. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw refused("this browser does not let the page copy; select the text yourself");
  }
}

/** Returns what to tell the user. @param {string} text */
export async function shareText(text) {
  return (await share({ text })) ? "" : copy(text).then(() => "Copied.");
}

/** @param {{ name: string, file: Blob }} answer */
export function download({ name, file }) {
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Chromium shares only a few kinds of file, so it goes as a text. An import reads it by its content.
 * @param {{ name: string, file: Blob }} answer
 */
export async function shareFile(answer) {
  const files = [new File([answer.file], `${answer.name}.txt`, { type: "text/plain" })];
  const outcome = await share({ files });
  if (!outcome) download(answer);
  return outcome || "saved";
}
