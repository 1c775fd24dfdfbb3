// Line charts: the course of a game, and a side panel's small one. Each line has its own dashes as well as its colour.

import { h } from "./dom.js";
import { rich, spoken } from "./text.js";

const PENS = [
  ["var(--green)", ""],
  ["var(--red)", "8 4"],
  ["var(--focus)", "2 4"],
  ["var(--ink)", "10 3 2 3"],
  ["#b4700a", "4 8"],
];
const [WIDTH, HEIGHT] = [320, 150];
const SMALL_HEIGHT = 76;
// Enough for a digit or a minus sign in a wide font.
const CHARACTER_WIDTH = 9;
const GAP = 8;

/** @param {number} value */
const axisLabel = (value) => `${Number(value.toFixed(1))}`.replace("-", "−");

/**
 * The room on the left that the labels of these values need.
 * @param {number[]} values
 */
const marginFor = (values) =>
  2 * GAP + CHARACTER_WIDTH * Math.max(...values.map((value) => axisLabel(value).length));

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

/**
 * @param {[string, number[]][]} sides
 * @param {number} goal The score that wins. As far below zero loses.
 */
export function chartView(sides, goal) {
  const totals = sides.flatMap(([, values]) => values);
  const top = Math.max(goal, ...totals);
  const bottom = totals.some((total) => total < 0) ? Math.min(-goal, ...totals) : 0;
  /** @type {(total: number) => number} */
  const y = (total) => 8 + ((HEIGHT - 16) * (top - total)) / (top - bottom);
  const levels = [goal, 0, ...(bottom ? [-goal] : [])];
  const margin = marginFor(levels);
  const step = (WIDTH - margin - 4) / Math.max(4, sides[0][1].length - 1);
  const marks = levels.flatMap((total) => [
    shape("path", {
      d: `M${margin} ${y(total)}H${WIDTH}`,
      stroke: "var(--line)",
      "stroke-width": 1,
    }),
    shape("text", { x: margin - GAP, y: y(total) + 4, "text-anchor": "end" }, axisLabel(total)),
  ]);
  const lines = sides.map(([, values], place) =>
    line(place, values.map((total, deal) => `${margin + deal * step},${y(total)}`).join(" ")),
  );
  const label = "A chart of the totals in the table above";
  return h(
    "figure",
    { class: "fh-chart" },
    shape(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      ...marks,
      ...lines,
    ),
    keyView(sides.map(([name]) => name)),
  );
}

/** @param {string[]} names */
function keyView(names) {
  const entries = names.map((name, place) =>
    h(
      "span",
      {},
      shape("svg", { width: 28, height: 8, "aria-hidden": "true" }, line(place, "0,4 28,4")),
      rich(name),
    ),
  );
  return h("figcaption", {}, entries);
}

/** @param {import("./types").Chart} chart */
export function smallChartView({ summary, lines, marked, threshold, low, high, ends, ...chart }) {
  const known = [...lines.flatMap(({ values }) => values), threshold, low, high].flatMap((value) =>
    value === null ? [] : [value],
  );
  const [bottom, top] = known.length ? [Math.min(...known), Math.max(...known)] : [0, 0];
  const margin = marginFor([bottom, top]);
  const longest = Math.max(2, ...lines.map(({ values }) => values.length));
  /** @type {(place: number) => number} */
  const x = (place) => margin + (place * (WIDTH - margin - 8)) / (longest - 1);
  /** @type {(value: number) => number} */
  const y = (value) => 8 + SMALL_HEIGHT * (top > bottom ? (top - value) / (top - bottom) : 0.5);
  /** @type {(words: string, across: number, down: number, anchor: string) => Element} */
  const label = (words, across, down, anchor) =>
    shape("text", { x: across, y: down, "text-anchor": anchor }, words);
  /** @type {(value: number, kind: string) => Element} */
  const level = (value, kind) =>
    shape("path", { d: `M${margin} ${y(value)}H${WIDTH}`, class: kind });

  const parts = [...new Set([bottom, top])].flatMap((value) => [
    level(value, "fh-level"),
    label(axisLabel(value), margin - GAP, y(value) + 4, "end"),
  ]);
  if (threshold !== null) {
    const below = y(threshold) < SMALL_HEIGHT - 8;
    const words = label(
      chart.threshold_label,
      margin + 2,
      y(threshold) + (below ? 15 : -6),
      "start",
    );
    parts.push(level(threshold, "fh-threshold"), words);
  }
  lines.forEach(({ values }, pen) => {
    const [stroke, dashes] = PENS[pen];
    // After a gap the pen starts again with a dot, so that a value on its own still shows.
    const moves = values.map((value, place) => {
      if (value === null) return "";
      const point = `${x(place)} ${y(value)}`;
      return (values[place - 1] ?? null) === null ? `M${point}h0.1` : `L${point}`;
    });
    parts.push(shape("path", { d: moves.join(""), stroke, "stroke-dasharray": dashes }));
  });
  const markedValue = marked === null ? null : (lines[0]?.values[marked] ?? null);
  if (marked !== null && markedValue !== null)
    parts.push(shape("circle", { cx: x(marked), cy: y(markedValue), r: 6 }));
  const height = SMALL_HEIGHT + (ends.some(Boolean) ? 32 : 16);
  parts.push(label(ends[0], margin, height - 3, "start"), label(ends[1], WIDTH, height - 3, "end"));
  const naming = { role: "img", "aria-label": spoken(summary) };
  return h(
    "figure",
    { class: "fh-chart fh-small-chart" },
    shape("svg", { viewBox: `0 0 ${WIDTH} ${height}`, ...naming }, ...parts),
    lines.length > 1 && keyView(lines.map(({ name }) => name)),
  );
}
