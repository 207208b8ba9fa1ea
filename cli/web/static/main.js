// Starts the page.

import "./frame.js";
import { isSite } from "./lib/ends.js";
import { applyLook } from "./lib/settings.js";

applyLook();
if (isSite) import("./offline/versions.js").then(({ keepSite }) => keepSite());
