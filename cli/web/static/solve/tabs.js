// What the three screens for any cube share: their tabs, and how they show an answer.

import { answerView } from "../cube/answer.js";
import { amend, go } from "../lib/address.js";
import { forNow } from "../lib/memory.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

const TABS = { solve: "Solve", review: "Review", play: "Play" };

export const tabsSheet = css`
  nav {
    display: flex;
    width: 100%;
    max-width: 34rem;
    margin-inline: auto;
    border-radius: 10px;
    background: var(--well);
  }
  nav .button {
    flex: 1;
    border-color: transparent;
    background: none;
  }
  nav [aria-current] {
    border-color: var(--accent);
    background: var(--card);
    font-weight: 600;
  }
`;

/** The others lead back to where they were left. @param {keyof typeof TABS} open */
export const tabs = (open) =>
  h(
    "nav",
    { "aria-label": "What to do with a cube" },
    Object.entries(TABS).map(([name, label]) =>
      h(
        "a.button",
        {
          href: (name !== open && forNow.get(`left ${name}`)) || `#${name}`,
          "aria-current": name === open && "page",
        },
        label,
      ),
    ),
  );

/**
 * An answer whose way and position are in the address.
 * @param {import("../lib/answers.js").Answer} answer
 * @param {import("../lib/screen.js").Fields} fields
 * @param {string} cross to go on with
 */
export const watched = (answer, { way, at, play }, cross) =>
  answerView(
    { answer, way, at, plays: Boolean(play) },
    {
      onplace: (/** @type {CustomEvent} */ { detail }) => amend({ ...detail, play: null }),
      onnext: (/** @type {CustomEvent} */ { detail }) =>
        go("solve", { ...detail, method: "next", cross }),
    },
  );
