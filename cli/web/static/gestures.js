// Dragging: a sticker turns its layer, where turning is allowed; anything else looks around.

import { ARROWS } from "./dom.js";
import { dot, faceOf, geometry } from "./geometry.js";

const REACH = 14; // pixels of drag that make a turn
const crossProduct = ([a, b, c], [d, e, f]) => [b * f - c * e, c * d - a * f, a * e - b * d];

/** The move that carries a sticker most nearly along a drag. */
function moveFor(cube, place, dx, dy) {
  const { normal } = faceOf(place);
  const { position } = geometry.nodes.find(({ places }) => places.includes(place));
  const ways = geometry.layers
    .filter(
      ({ axis, depths }) => !dot(axis, normal) && String(depths) === String(dot(position, axis)),
    )
    .map(({ name, axis }) => {
      const { x, y } = cube.project(crossProduct(normal, axis));
      return { name, along: (x * dx + y * dy) / (Math.hypot(x, y) || 1) };
    });
  const [best] = ways.sort((a, b) => Math.abs(b.along) - Math.abs(a.along));
  return best.along > 0 ? best.name : `${best.name}'`;
}

/** `turner()` gives the function to call with a move, or nothing while turning is not allowed. */
export function listen(scene, cube, turner, tap) {
  let drag = null;
  const lookBy = ({ pitch, yaw }, dx, dy) => cube.look({ pitch: pitch - dy, yaw: yaw + dx });

  scene.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    const touched = event.target.closest("[data-place]");
    const side = turner() && touched;
    drag = { x: event.clientX, y: event.clientY, view: cube.view, side, touched };
    scene.setPointerCapture(event.pointerId);
  });
  scene.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (Math.hypot(dx, dy) > REACH) drag.touched = null;
    if (!drag.side) lookBy(drag.view, dx / 2, dy / 2);
    else if (Math.hypot(dx, dy) > REACH) {
      turner()?.(moveFor(cube, Number(drag.side.dataset.place), dx, dy));
      drag = null;
    }
  });
  scene.addEventListener("pointerup", () => {
    if (drag?.touched) tap(Number(drag.touched.dataset.place));
  });
  scene.addEventListener("lostpointercapture", () => (drag = null));
  scene.addEventListener("keydown", (event) => {
    if (event.key in ARROWS) lookBy(cube.view, ...ARROWS[event.key].map((step) => step * 15));
    else if (event.key === "Home") cube.look(undefined, true);
    else return;
    event.preventDefault();
  });
}
