// Storing timed solves. One waits in the browser until the history has taken it.

import { forGood } from "./memory.js";
import { send } from "./server.js";

const pending = () => forGood.read("unsent") ?? {};

function forget(solve) {
  const { [solve.key]: latest, ...others } = pending();
  if (JSON.stringify(latest) === JSON.stringify(solve)) forGood.write("unsent", others);
}

/** Send every solve that waits. Throws the first refusal. */
export async function sendSolves() {
  const sent = Object.values(pending()).map(async (solve) => {
    try {
      if (!(await send("timed", solve)).isUnsaved) forget(solve);
    } catch (error) {
      if (error.isFinal) forget(solve);
      throw error;
    }
  });
  await Promise.all(sent);
}

/** Store a solve, or a change to one. */
export function keepSolve(solve) {
  forGood.write("unsent", { ...pending(), [solve.key]: solve });
  return sendSolves();
}
