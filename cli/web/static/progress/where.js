// Where the history is kept. On an iPhone, a page on the home screen has a store of its own.

import { isSite } from "../lib/ends.js";
import { h } from "../lib/view.js";

/** Only Apple's phones and tablets say this: false in the browser, true from the home screen. */
const isOnHomeScreen = isSite ? Reflect.get(navigator, "standalone") : undefined;
const MOVING = [
  "In Safari, open Progress, then Backup and export, and tap Save a backup.",
  "Open rubik from the home screen. It starts empty.",
  "There, tap Import in Progress, and choose the backup from your downloads.",
];

export const WHERE = !isSite
  ? "Your history is on this computer, and the terminal has the same one."
  : isOnHomeScreen
    ? "Your history is in this app alone. Removing it from the home screen deletes it."
    : "Your history is in this browser alone. Clearing its data deletes it, and so does Safari after a week without a visit.";

const steps = () => MOVING.map((step, at) => h("p", {}, `${at + 1}. ${step}`));

/** In Safari: how to get the home screen's safety without leaving the solves behind. */
export const movingView = () =>
  isOnHomeScreen === false && [
    h(
      "p",
      {},
      "Share, then Add to Home Screen, keeps it safer. Your solves do not follow by themselves:",
    ),
    steps(),
  ];

/** From the home screen, where the history is empty. */
export const arrivingView = () =>
  isOnHomeScreen === true &&
  h(
    "section#arriving.card",
    {},
    h("h2", {}, "Did you use rubik in Safari?"),
    h("p", {}, "Your solves are still there. To bring them here:"),
    steps(),
  );
