// The course of a game, as one line a side. Each line has its own dashes as well as its colour.

import { h } from "./dom.js";
import { rich } from "./text.js";

const PENS = [
  ["var(--green)", ""],
  ["var(--red)", "8 4"],
  ["var(--focus)", "2 4"],
  ["var(--ink)", "10 3 2 3"],
  ["#b4700a", "4 8"],
];
const [WIDTH, HEIGHT, MARGIN] = [320, 150, 36];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(place: number, points: string) => Element} */
const line = (place, points) =>
  shape("polyline", { points, stroke: PENS[place][0], "stroke-dasharray": PENS[place][1] });

/** @param {[string, number[]][]} sides */
export function chartView(sides) {
  const totals = sides.flatMap(([, values]) => values);
  const top = Math.max(500, ...totals);
  const bottom = totals.some((total) => total < 0) ? Math.min(-500, ...totals) : 0;
  /** @type {(total: number) => number} */
  const y = (total) => 8 + ((HEIGHT - 16) * (top - total)) / (top - bottom);
  const step = (WIDTH - MARGIN - 4) / Math.max(4, sides[0][1].length - 1);
  const marks = [500, 0, ...(bottom ? [-500] : [])].flatMap((total) => [
    shape("path", {
      d: `M${MARGIN} ${y(total)}H${WIDTH}`,
      stroke: "var(--line)",
      "stroke-width": 1,
    }),
    shape(
      "text",
      { x: MARGIN - 4, y: y(total) + 4, "text-anchor": "end" },
      `${total}`.replace("-", "−"),
    ),
  ]);
  const lines = sides.map(([, values], place) =>
    line(place, values.map((total, deal) => `${MARGIN + deal * step},${y(total)}`).join(" ")),
  );
  const label = "A chart of the totals in the table above";
  const key = sides.map(([name], place) =>
    h(
      "span",
      {},
      shape("svg", { width: 28, height: 8, "aria-hidden": "true" }, line(place, "0,4 28,4")),
      rich(name),
    ),
  );
  return h(
    "figure",
    { class: "fh-chart" },
    shape(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      ...marks,
      ...lines,
    ),
    h("figcaption", {}, key),
  );
}
