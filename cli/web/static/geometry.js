// What the server derived from the node graph. The page only moves lists by its permutations.

export const geometry = await fetch(new URL("geometry.json", import.meta.url)).then((response) =>
  response.json(),
);

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** A list with an item for each sticker, after a turn. */
export function permute(items, { layer, quarters }) {
  const { permutation } = geometry.layers[layer];
  let result = [...items];
  for (let count = 0; count < (quarters + 4) % 4; count++) {
    const before = result;
    result = [];
    permutation.forEach((to, from) => (result[to] = before[from]));
  }
  return result;
}

export const faceOf = (place) => geometry.faces[Math.floor(place / 9)];

export const colorName = (letter) => geometry.colors[letter]?.name ?? "blank";

/** Give an element a sticker's color and letter. */
export function paint(element, letter, dimmed = false) {
  const color = geometry.colors[letter];
  element.textContent = /[A-Z]/.test(letter) ? letter : "";
  element.style.setProperty("--paint", color?.paint ?? "var(--blank)");
  element.classList.toggle("dimmed", dimmed);
  element.classList.toggle("colorless", !color);
}
