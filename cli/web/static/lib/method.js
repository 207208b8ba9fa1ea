// The cuber's method. One who has chosen none solves by CFOP, and sees nothing of the others.

import { geometry } from "../cube/geometry.js";
import { setting } from "./settings.js";

/** Empty for CFOP. */
export const method = () =>
  Object.hasOwn(geometry.drills, setting("method")) ? setting("method") : "";

/** The sets to choose from, with the one that is `shown`. @param {string} shown */
export const setsOf = (shown) =>
  Object.fromEntries(
    Object.entries(geometry.sets).filter(
      ([name]) => name !== "cmll" || name === shown || method() === "roux",
    ),
  );

/** The method's own drills, and the one that is `shown`. @param {string} shown */
export const drillsOf = (shown) =>
  Object.entries(geometry.drills).flatMap(([name, drills]) =>
    drills.filter(([drill]) => name === method() || drill === shown),
  );
