// Rows of cards, bids, seats and number boxes.

import { drawing, h } from "./dom.js";
import { rich, spoken } from "./text.js";

/** @typedef {import("./types").Tile} Tile */

/** @type {Record<string, string>} */
const SIGNS = { right: "✓", wrong: "✕" };
const BADGE_SIGNS = { best: "★", fine: "", bad: "✕" };

/**
 * @param {import("./types").Row} row
 * @param {boolean} settled
 * @param {string} [role] Calls and cards that have been played are otherwise a log.
 */
export function rowView(row, settled, role) {
  const typing = row.layout === "fields" && !settled;
  const tiles = row.tiles.flatMap((tile, place) => [
    tile.starts_line && place > 0 && h("span", { class: `fh-break ${foldOf(tile)}` }),
    typing ? fieldView(tile) : tileView(tile, settled),
  ]);
  const played =
    ["trick", "calls", "round"].includes(row.layout) && !row.tiles.some((tile) => tile.key);
  return h(
    "div",
    { class: "fh-row", "data-id": row.layout, "data-layout": row.layout },
    row.label && h("div", { class: "fh-label", "aria-hidden": true }, row.label),
    h(
      "div",
      {
        class: `fh-tiles fh-${row.layout}`,
        role: role ?? (played ? "log" : "group"),
        "aria-label": row.label || null,
        "data-count": row.tiles.length,
        "data-id": "tiles",
      },
      tiles,
      row.tiles.some((tile) => tile.folded) && unfoldView(),
    ),
  );
}

/** @param {Tile} tile */
const foldOf = (tile) => (tile.folded && !tile.badge && tile.mark !== "lit" ? "fh-folded" : "");

/** Shows the bids that a small screen leaves out. board.js answers it. */
function unfoldView() {
  const face = h("span", { class: "fh-face fh-word" }, "More bids");
  const button = { type: "button", class: "fh-tile fh-unfold", "data-id": "unfold" };
  return h("button", button, h("span", { class: "fh-body" }, face));
}

/** @param {NonNullable<Tile["badge"]>} badge */
function badgeView({ text, tone }) {
  const sign = text.includes(BADGE_SIGNS[tone]) ? "" : BADGE_SIGNS[tone];
  // After a number, a cross would read as "times".
  const words = tone === "bad" && sign ? `${sign} ${text}` : text + sign;
  return h("span", { class: "fh-badge", "data-tone": tone, "data-id": "badge" }, words);
}

/** @param {Tile} tile */
function faceView({ card, text, pile, height }) {
  if (height !== undefined)
    return h(
      "span",
      { class: "fh-face fh-bar-of", style: `--share: ${height}` },
      h("span", {}, text),
    );
  if (card) return h("span", { class: "fh-face fh-card", "data-card": card }, drawing(card, ""));
  if (text !== undefined) return h("span", { class: "fh-face fh-word" }, h("span", {}, rich(text)));
  if (pile === undefined) return h("span", { class: "fh-face fh-card fh-empty" });
  return h(
    "span",
    { class: `fh-face fh-card fh-pile ${pile ? "" : "fh-empty"}`, "data-pile": pile },
    pile > 0 && drawing("back", ""),
    h("span", { class: "fh-count" }, String(pile)),
  );
}

/**
 * @param {Tile} tile
 * @param {boolean} settled
 * @param {string} [whose] A player's name, which is spoken but not drawn.
 */
export function tileView(tile, settled, whose) {
  const sign = SIGNS[tile.mark ?? ""];
  const what =
    tile.spoken ??
    tile.name ??
    tile.text ??
    (tile.pile === undefined ? "no card" : `${tile.pile} dealt`);
  const worth = tile.badge && `${tile.badge.text.replace(/ ?[★✕]/, "")}, ${tile.badge.tone}`;
  const state = tile.tag ?? (sign && tile.mark);
  const name = [whose ?? tile.above, what, worth, tile.below, state].filter(Boolean);
  const role = tile.key
    ? { type: "button", "aria-pressed": tile.chosen, "aria-disabled": settled || null }
    : tile.meaning
      ? { type: "button", "aria-haspopup": "dialog", "data-meaning": tile.meaning }
      : { role: "img" };
  return h(
    tile.key || tile.meaning ? "button" : "span",
    {
      class: `fh-tile ${tile.mark ? `fh-${tile.mark}` : ""} ${foldOf(tile)}`,
      "aria-label": spoken(name.join(", ")),
      "data-key": tile.key,
      "data-id": tile.key ?? tile.card ?? tile.above,
      ...role,
    },
    tile.above && h("span", { class: "fh-above", "data-id": "above" }, rich(tile.above)),
    h(
      "span",
      { class: "fh-body", "data-id": "body" },
      faceView(tile),
      tile.badge && badgeView(tile.badge),
      (tile.tag || sign) &&
        h("span", { class: "fh-tag" }, [sign, tile.tag].filter(Boolean).join(" ")),
    ),
    tile.below && h("span", { class: "fh-below", "data-id": "below" }, rich(tile.below)),
  );
}

/** @param {Tile} tile */
function fieldView({ key, above, text, words }) {
  if (words !== undefined)
    return h(
      "label",
      { class: "fh-field fh-words", "data-id": key },
      h("span", { class: "fh-above" }, above),
      h("input", { name: key, value: words, autocomplete: "off" }),
    );
  // A phone's number pad may have no minus key.
  const minus = { type: "button", class: "fh-minus", "aria-label": `Plus or minus, ${above}` };
  const box = { inputmode: "numeric", autocomplete: "off", "aria-label": above };
  return h(
    "div",
    { class: "fh-field", "data-id": key },
    h("span", { class: "fh-above", "aria-hidden": true }, above),
    h("div", {}, text && h("button", minus, "+/−"), h("input", { name: key, ...box })),
  );
}
