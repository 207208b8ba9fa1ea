// Brings the history up to date with the outbox, and counts what no backup holds.

import { isSite } from "./ends.js";
import { forGood, forNow } from "./memory.js";
import { forget, takeUnsent, waiting } from "./outbox.js";
import { send } from "./python.js";

const MOST_UNSAVED = 100; // solves and drills
const MOST_DAYS = 5; // Safari clears the storage of a site that was not used for seven

takeUnsent();

/** Send the changes that wait. Gives a session as it is then. @param {object} request */
export async function sendChanges(request = {}) {
  const changes = waiting();
  const answer = await send("session", { ...request, changes });
  if (!answer.isUnsaved) forget(changes);
  return answer;
}

/** Note that the history gets solves or drills, and ask the browser to keep it. */
export function noteNews(more = 1) {
  if (!isSite) return;
  const { count = 0, since = Date.now() } = forGood.read("unsaved") ?? {};
  forGood.write("unsaved", { count: count + more, since });
  if (!forNow.get("asked to persist")) navigator.storage?.persist?.().catch(() => false);
  forNow.set("asked to persist", "true");
}

export function isBackupDue() {
  const { count = 0, since = Date.now() } = forGood.read("unsaved") ?? {};
  return count >= MOST_UNSAVED || Date.now() - since > MOST_DAYS * 86_400_000;
}

export const noteBackup = () => forGood.remove("unsaved");
