// The solves that are listed: the history's, as the changes that wait will leave them.

import { FEWEST_MOVES, USUAL } from "./events.js";
import { single } from "./stopwatch.js";

/** @import { Solve } from "../lib/answers.js" */
/** @import { Change, Target, Timed, Values } from "../lib/outbox.js" */
/** @typedef {Solve & Values & { solve?: Timed }} Row it has `solve` until the history gives it a key */

/** @param {{ millis: number | null, penalty: number, dnf: boolean, event?: string }} solve */
export function timeOf({ millis, penalty, dnf, event }) {
  if (dnf || !millis) return dnf ? "DNF" : "-";
  if (event === FEWEST_MOVES) return `${millis / 1000}`;
  return single(millis + penalty * 1000) + "+".repeat(penalty / 2);
}

/** How a change names a row. @param {Row} row @returns {Target} */
export const targetOf = ({ key, solve }) => (solve ? { solve } : { key: `${key}` });

/** @param {Change} change @param {Row} row */
export const isAbout = ({ key, solve }, row) =>
  solve ? solve.at === row.at && solve.scramble === row.scramble : key === row.key;

/** @param {Timed} solve @returns {Row} */
function waitingRow(solve) {
  const { at, scramble, millis, ends = [], moves = "", source = "", event = USUAL } = solve;
  const splits = ends.length
    ? [...ends, millis].map((end, index) => single(end - (ends[index - 1] ?? 0)))
    : [];
  return {
    solve,
    at,
    scramble,
    millis,
    moves,
    source,
    event,
    splits,
    key: null,
    time: "",
    date: "",
    penalty: 0,
    dnf: false,
    comment: "",
  };
}

/**
 * The newest first. Solves that wait are added if they are of `session`.
 * @param {Solve[]} solves
 * @param {Change[]} changes
 * @param {string | null} session
 */
export function rowsOf(solves, changes, session) {
  /** @type {Row[]} */
  const rows = solves.map((solve) => ({ ...solve }));
  for (const change of changes) {
    if (change.solve?.session === session && !rows.some((row) => isAbout(change, row))) {
      rows.unshift(waitingRow(change.solve));
    }
    const row = rows.find((one) => isAbout(change, one));
    if (!row) continue;
    const {
      penalty = row.penalty,
      dnf = row.dnf,
      comment = row.comment,
      deleted = row.deleted,
    } = change;
    Object.assign(row, {
      penalty,
      dnf,
      comment,
      deleted,
      time: row.solve?.typed ?? timeOf({ ...row, penalty, dnf }),
    });
  }
  return rows.filter((row) => !row.deleted);
}
