// The way on from a page: the card that ends a lesson, and a plain link.

import { drawing, h, morph } from "./dom.js";
import { withTerms } from "./glossary.js";
import { rich, unmarked } from "./text.js";

/** @param {import("./types").Meter} meter */
export function meterView({ filled, of, label }) {
  if (filled === of) return h("span", { class: "fh-mastered" }, `✓ ${label}`);
  const dots = Array.from({ length: of }, (_, dot) =>
    h("i", { class: dot < filled ? "fh-filled" : "" }),
  );
  return h("span", { class: "fh-dots", role: "img", "aria-label": label, title: label }, dots);
}

/** @param {string[]} cards */
export function fanView(cards) {
  const tilt = (/** @type {number} */ place) => place - (cards.length - 1) / 2;
  return h(
    "div",
    { class: "fh-fan" },
    cards.map((card, place) =>
      h("span", { class: "fh-card", style: `--tilt: ${tilt(place)}` }, drawing(card, "")),
    ),
  );
}

/**
 * @param {number} earned Out of three. The words say it too, so the shapes are only a picture.
 * @param {string} why
 */
function starsView(earned, why) {
  const shapes = [1, 2, 3].map((star) => h("i", { class: star <= earned ? "fh-earned" : "" }));
  return h("p", { class: "fh-award" }, shapes, h("small", {}, `${earned} of 3 stars ${why}`));
}

/** @param {import("./types").Link} link */
export const linkView = ({ href, label, main }) =>
  h("a", { class: `fh-button ${main ? "fh-main" : ""}`, href }, unmarked(label));

/** @type {import("./types").View} */
export function ending(root) {
  return (
    /** @type {import("./types").EndCard} */ { title, cards, parts, links, stars, stars_for },
  ) => {
    const underlined = new Set();
    const partViews = parts.flatMap(({ heading, lines, ticked }) => [
      h("h3", { class: "fh-shelf" }, heading),
      withTerms(
        h(
          "ul",
          { class: ticked ? "fh-ticks" : "fh-boxed" },
          lines.map((line) => h("li", {}, rich(line))),
        ),
        underlined,
      ),
    ]);
    morph(root, [
      h(
        "div",
        { class: "fh-ending" },
        h(
          "div",
          { class: "fh-banner" },
          fanView(cards.split(" ")),
          h("h2", {}, title),
          stars ? starsView(stars, stars_for) : [],
        ),
        partViews,
        h(
          "div",
          { class: "fh-buttons", "data-id": "links" },
          links.map((link, place) => linkView({ ...link, main: place === 0 })),
        ),
      ),
    ]);
  };
}

/** @type {import("./types").View} */
export function onward(root) {
  return (/** @type {import("./types").Link} */ { href, label }) => {
    morph(root, [h("a", { class: "fh-button fh-main fh-onward", href }, label)]);
  };
}
