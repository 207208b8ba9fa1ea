// Starts the page.

import "./frame.js";
import { watchDrops } from "./lib/dropped.js";
import { isSite } from "./lib/ends.js";
import { applyLook } from "./lib/settings.js";

applyLook();
watchDrops();
if (isSite) import("./offline/versions.js").then(({ keepSite }) => keepSite());
