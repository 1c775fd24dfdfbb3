// The titled sections beside the table: the bidding, the last trick, a chart, a list of moves.

import { smallChartView } from "./chart.js";
import { h } from "./dom.js";
import { tableView } from "./sheet.js";
import { rich, spoken } from "./text.js";
import { rowView } from "./tiles.js";

/**
 * @param {import("./types").SidePanel} panel
 * @param {boolean} settled
 */
export function sidePanelView({ title, chart, rows, table, lines }, settled) {
  return h(
    "div",
    { class: "fh-panel", role: "group", "aria-label": spoken(title) || null, "data-id": title },
    title && h("div", { class: "fh-panel-title", "aria-hidden": true }, rich(title)),
    h(
      "div",
      { class: "fh-panel-body", "data-id": "body" },
      chart && smallChartView(chart),
      // What is in a panel has been heard already, so it is no log.
      rows.map((row) => rowView(row, settled, "group")),
      table.length > 0 && h("div", { class: "fh-running", "data-id": "table" }, tableView(table)),
      lines.map((line) => h("p", {}, rich(line))),
    ),
  );
}

/**
 * Scrolls a list of moves, and not the page, until the lit move is in its middle.
 * @param {Element} panels
 */
export function showLitMove(panels) {
  const lit = panels.querySelector(".fh-moves .fh-lit");
  const list = lit?.parentElement;
  if (!(lit instanceof HTMLElement && list)) return;
  const top = lit.offsetTop - list.scrollTop;
  if (top < 0 || top + lit.offsetHeight > list.clientHeight)
    list.scrollTop = lit.offsetTop - list.clientHeight / 2;
}
