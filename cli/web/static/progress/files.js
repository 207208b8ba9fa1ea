// Files to and from Python.

import { geometry } from "../cube/geometry.js";
import { refused } from "../lib/python.js";

/** A file that can be sent. A backup may have any size. Rejects with a refusal. @param {File} file */
export async function sendable(file) {
  const start = await file
    .slice(0, 13)
    .text()
    .catch(() => Promise.reject(refused("the file cannot be read; choose it again")));
  if (file.size > geometry.largest_file && start !== "SQLite format") {
    throw refused(`the file is too large: the limit is ${geometry.largest_file / 1e6} MB`);
  }
  return { file, name: file.name };
}
