// Fills the lists of cross colors, before any tab reads them.

import { $$, html } from "./dom.js";
import { geometry } from "./geometry.js";

for (const select of $$("select.colors")) {
  select.prepend(...Object.values(geometry.colors).map(({ name }) => html("option", {}, name)));
}
