// A table with everybody in their seat. screens/felt.py describes its parts.

import { cheerView } from "./cheer.js";
import { drawing, h } from "./dom.js";
import { rich, unmarked } from "./text.js";
import { rowView, tileView } from "./tiles.js";

/** @typedef {import("./types").Chair} Place */

/**
 * Where each player's card lies in the trick, in card widths from the middle, by size of table.
 * @type {Record<number, number[][]>}
 */
// prettier-ignore
const SPOTS = {
  3: [[0, 0.6], [-1.04, -0.4], [1.04, -0.4]],
  4: [[0, 0.72], [-1.04, 0], [0, -0.72], [1.04, 0]],
  5: [[0, 0.74], [-1.06, 0.7], [-0.55, -0.74], [0.55, -0.74], [1.06, 0.7]],
  6: [[0, 0.76], [-1.06, 0.7], [-1.06, -0.72], [0, -0.76], [1.06, -0.72], [1.06, 0.7]],
};

const USUAL_HAND = 10;
const FACE_DOWN = { card: "back", name: "face down" };

/** @param {Place} place */
const canPress = (place) => place.cards.some((tile) => tile.key);

/**
 * @param {import("./types").Felt} felt
 * @param {import("./types").BoardScene} scene
 * @param {Element[]} facts
 */
export function feltView(felt, { rows, settled }, facts) {
  const [viewer, ...others] = felt.places;
  const seats = others.map((place, after) => seatView(place, after + 1, others.length, settled));
  /** @param {boolean} steps */
  const rowViews = (steps) =>
    rows.filter((row) => (row.layout === "steps") === steps).map((row) => rowView(row, settled));
  return h(
    "div",
    {
      class: "fh-stage",
      "data-id": "stage",
      "data-players": felt.places.length,
      "data-trick": felt.places.some((place) => place.played),
      "data-open": others.some((place) => place.cards.length),
      "data-cheer": felt.cheer?.kind,
      "data-pressing": others.some(canPress) ? "other" : "viewer",
    },
    h("div", { class: "fh-facts", "data-id": "facts" }, contractView(felt), facts),
    h(
      "div",
      { class: "fh-ring", "data-id": "ring" },
      seats[0],
      h("div", { class: "fh-far", "data-id": "far" }, seats.slice(1, -1)),
      seats.at(-1),
      middleView(felt, settled),
      h("div", { class: "fh-seat fh-near", "data-id": 0, "data-place": 0 }, plateView(viewer)),
      felt.piles.map(pileView),
    ),
    rowViews(false),
    felt.cheer ? cheerView(felt.cheer) : handView(viewer, "fh-own", settled),
    rowViews(true),
  );
}

/** @param {import("./types").Felt} felt */
function contractView({ contract, made, needed }) {
  const marks = Array.from({ length: needed }, (_, trick) =>
    h("i", { class: trick < made ? "fh-filled" : "" }),
  );
  const tally = { class: "fh-tally", role: "img", "aria-label": `${made} of ${needed} tricks` };
  return (
    contract &&
    h(
      "span",
      { class: "fh-fact fh-contract", "data-id": "contract" },
      h("span", {}, rich(contract)),
      needed > 0 && h("span", tally, marks),
    )
  );
}

/**
 * @param {Place} place
 * @param {number} number Its place clockwise from the viewer.
 * @param {number} last
 * @param {boolean} settled
 */
function seatView(place, number, last, settled) {
  const side = number === 1 ? "fh-side fh-left" : number === last ? "fh-side fh-right-hand" : "";
  return h(
    "div",
    { class: `fh-seat ${side}`, "data-id": number, "data-place": number },
    place.cards.length ? handView(place, "fh-shown", settled) : backsView(place),
    plateView(place),
  );
}

/** @param {Place} place */
function plateView({ name, role, won, call, to_act, face }) {
  return h(
    "div",
    { class: "fh-player", "data-id": "player" },
    h(
      "span",
      { class: "fh-plate", "aria-current": to_act || null },
      face && drawing(face, "fh-portrait"),
      h("span", { class: "fh-above" }, rich(name)),
      role && h("span", { class: "fh-below" }, role),
    ),
    won > 0 &&
      h(
        "span",
        {
          class: "fh-won",
          role: "img",
          "aria-label": `${unmarked(name)}: ${won} won`,
          "data-id": "won",
        },
        backs(1),
        h("span", { class: "fh-label" }, String(won)),
      ),
    h("div", { class: "fh-call", role: "log" }, call && tileView(call, true, name)),
  );
}

/** @param {number} count */
const backs = (count) =>
  Array.from({ length: count }, (_, card) =>
    h(
      "span",
      { class: "fh-back", style: `--turn: ${card - (count - 1) / 2}` },
      drawing("back", ""),
    ),
  );

/** @param {Place} place */
function backsView({ name, face_down }) {
  const label = `${unmarked(name)}: ${face_down} face down`;
  const naming = face_down ? { role: "img", "aria-label": label } : {};
  return h("div", { class: "fh-backs", "data-id": "backs", ...naming }, backs(face_down));
}

/**
 * @param {Place} place
 * @param {string} kind
 * @param {boolean} settled
 */
function handView(place, kind, settled) {
  // Behind a curtain, even the viewer's cards are face down.
  const cards = place.cards.length ? place.cards : Array(place.face_down).fill(FACE_DOWN);
  const count = cards.length;
  // With the kitty in it, a hand fans no wider than usual, or its ends would leave the table.
  const spread = Math.min(1, USUAL_HAND / count);
  const tiles = cards.map((tile, card) => {
    const view = tileView(tile, settled);
    view.style.setProperty("--turn", String((card - (count - 1) / 2) * spread));
    return view;
  });
  return h(
    "div",
    {
      class: `fh-cards ${kind}`,
      role: "group",
      "aria-label": place.name === "You" ? "Your hand" : `${unmarked(place.name)}’s hand`,
      "data-id": "cards",
      "data-pressable": canPress(place),
      "data-face-down": place.face_down > 0,
      style: `--count: ${count}; --across: ${count > 6 ? Math.ceil(count / 2) : count}`,
    },
    tiles,
  );
}

/**
 * The trick is always there, even when it is empty, so that a screen reader hears the lead.
 * @param {import("./types").Felt} felt
 * @param {boolean} settled
 */
function middleView({ places, middle }, settled) {
  const played = places.map(({ name, played }, number) => {
    if (!played) return null;
    const [x, y] = SPOTS[places.length][number];
    const view = tileView(played, settled, name);
    view.setAttribute("style", `--x: ${x}; --y: ${y}`);
    view.dataset.from = String(number);
    return view;
  });
  return h(
    "div",
    { class: "fh-middle", "data-id": "middle" },
    h("div", { class: "fh-played", role: "log", "aria-label": "The trick" }, played),
    middle && rowView(middle, settled),
  );
}

/**
 * @param {import("./types").Pile} pile
 * @param {number} side
 */
function pileView({ label, tricks }, side) {
  return h(
    "div",
    { class: "fh-tricks", "data-id": label, "data-side": side },
    h("span", { class: "fh-stack" }, backs(tricks)),
    h("span", { class: "fh-label" }, `${label} `, h("strong", {}, String(tricks))),
  );
}
