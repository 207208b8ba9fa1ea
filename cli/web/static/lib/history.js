// Brings the history up to date with the outbox, and counts what no backup holds.

import { isSite } from "./ends.js";
import { forGood, forNow } from "./memory.js";
import { FIRST_SESSION, forget, takeUnsent, waiting } from "./outbox.js";
import { send } from "./python.js";
import { adopt, remembered, setSetting } from "./settings.js";

const MOST_UNSAVED = 100; // solves and drills
const MOST_DAYS = 5; // Safari clears the storage of a site that was not used for seven

takeUnsent();

/** Each tab keeps to its session. Until the history has named one, it is the last that was used. */
export const sessionName = () => forNow.get("session") ?? forGood.get("session") ?? FIRST_SESSION;

/** Keep this tab to a session; with null, to the one that the history names. @param {string | null} name */
export function stayIn(name) {
  if (name === null) forNow.remove("session");
  else forNow.set("session", name);
}

/**
 * Start a session or go on in it, here and in tabs that are opened later.
 * @param {string} name
 * @param {string} [event] if it is new
 */
export function chooseSession(name, event) {
  stayIn(name);
  setSetting("session", name, event);
}

/** The sessions' events by their names, as the history last told them and with those begun since. */
export function sessionEvents() {
  /** @type {Map<string, string>} */
  const events = new Map(forGood.read("sessions") ?? []);
  for (const { value = "", event } of waiting())
    if (event && !events.has(value)) events.set(value, event);
  return events;
}

/** Send the changes that wait. Gives this tab's session as it is then. @param {object} request */
export async function sendChanges(request = {}) {
  const [changes, session] = [waiting(), forNow.get("session")];
  const answer = await send("session", { ...request, changes, session, remembered: remembered() });
  forGood.write("sessions", answer.sessions);
  if (!answer.isUnsaved) forget(changes);
  adopt(answer.settings);
  if (session === forNow.get("session")) {
    stayIn(answer.session);
    if (session !== answer.session) forGood.set("session", answer.session);
  }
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
