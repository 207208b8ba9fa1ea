// The moves still needed after each move of a reviewed cross.

import { $, svg } from "./dom.js";

const [HEIGHT, TOP, BOTTOM, SIDE] = [170, 24, 44, 26];

/** Draw the chart with position `at` marked. A click on a point calls `seek` with its position. */
export function drawChart({ needed, moves }, at, seek) {
  $("#chart").hidden = false;
  const picture = $("#chart svg");
  const points = [{ move: "start", turns: 0, needed, lost: 0 }, ...moves];
  const width = Math.max(280, picture.clientWidth);
  const gap = Math.min(80, (width - 2 * SIDE) / Math.max(1, moves.length));
  const most = Math.max(1, ...points.map((point) => point.needed));
  const x = (index) => SIDE + index * gap;
  const y = (count) => HEIGHT - BOTTOM - (count / most) * (HEIGHT - TOP - BOTTOM);
  const current = points.findLastIndex((point) => point.turns <= at);

  const marks = points.map((point, index) => {
    const kinds = ["point", point.lost && "lost", index === current && "current"].filter(Boolean);
    const labels = [
      svg("text", { y: y(point.needed) - 13, class: "count" }, String(point.needed)),
      svg(
        "text",
        { y: HEIGHT - 26 },
        point.move
          .split(" ")
          .filter((word) => !/^[xyz]/.test(word))
          .join(""),
      ),
      svg(
        "text",
        { y: HEIGHT - 10, class: "loss" },
        point.lost ? `${gap < 44 ? "+" : "lost "}${point.lost}` : "",
      ),
    ];
    return svg(
      "g",
      {
        class: kinds.join(" "),
        transform: `translate(${x(index)})`,
        click: () => seek(point.turns),
      },
      svg("rect", {
        x: -Math.min(gap / 2, SIDE),
        width: Math.min(gap, 2 * SIDE),
        height: HEIGHT,
        rx: 6,
      }),
      ...(index
        ? [svg("path", { d: `M${-gap} ${y(points[index - 1].needed)}L0 ${y(point.needed)}` })]
        : []),
      svg("circle", { cy: y(point.needed), r: 4 }),
      ...(gap >= 18 || index === current ? labels : []),
    );
  });
  picture.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
  picture.replaceChildren(
    svg("path", { class: "floor", d: `M0 ${y(0)}H${width}` }),
    ...marks.reverse(),
  );
  const told = points.map(
    (one) => `${one.move}: ${one.needed}${one.lost ? `, lost ${one.lost}` : ""}`,
  );
  picture.ariaLabel = `Moves still needed. ${told.join("; ")}`;
}
