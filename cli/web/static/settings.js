// The theme, letters on stickers, and the hand to prefer.

import { $ } from "./dom.js";
import { forGood } from "./memory.js";

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");

export const isLeftHanded = () => $("#left-handed").checked;

function apply() {
  root.dataset.theme = forGood.get("theme") ?? (system.matches ? "dark" : "light");
  $("#theme").checked = root.dataset.theme === "dark";
  root.classList.toggle("lettered", $("#letters").checked);
}

/** Let a checkbox or a list keep its value from visit to visit. */
export function remember(input) {
  const isBox = input.type === "checkbox";
  const value = forGood.get(input.id);
  if (isBox) input.checked = value === "true";
  else input.value = [...input.options].some((one) => one.value === value) ? value : "white";
  input.addEventListener("change", () =>
    forGood.set(input.id, String(isBox ? input.checked : input.value)),
  );
}

remember($("#letters"));
remember($("#left-handed"));
$("#theme").addEventListener("change", () =>
  forGood.set("theme", $("#theme").checked ? "dark" : "light"),
);
$("#settings").addEventListener("change", apply);
system.addEventListener("change", apply);
addEventListener("click", ({ target }) => {
  if (!$("#settings").contains(target) || target.matches("a")) $("#settings").open = false;
});
apply();
