// Sentences: **bold**, *italic*, and suit symbols drawn as shapes and spoken as words.

import { drawing, h } from "./dom.js";

/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♣": "clubs", "♦": "diamonds", "♥": "hearts" };
/** @type {Record<string, string>} */
const COURTS = { A: "ace of", K: "king of", Q: "queen of", J: "jack of" };

/**
 * Without the marks that stand round somebody's own words.
 * @param {string} text
 */
export const unmarked = (text) => text.replace(/[\ue000\ue001]/g, "");

/** @param {string} text */
export function spoken(text) {
  return text
    .split(/[\ue000\ue001]/)
    .map((part, place) => (place % 2 ? part : inSpokenWords(part)))
    .join("");
}

/** @param {string} text */
function inSpokenWords(text) {
  return text
    .replaceAll("*", "")
    .replace(/[♠♣♦♥] (?=spades|clubs|diamonds|hearts)/g, "")
    .replace(/(\d+|[AKQJ])([♠♣♦♥])/g, (_, rank, suit) => `${COURTS[rank] ?? rank} ${SUITS[suit]}`)
    .replace(/(\d)NT/g, "$1 no trumps");
}

/**
 * Whatever stands between U+E000 and U+E001 is somebody's own words, and is left as it is.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function rich(text) {
  return text
    .split(/[\ue000\ue001]/)
    .flatMap((part, place) => (place % 2 ? [h("bdi", {}, part)] : formatted(part)));
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function formatted(text) {
  return text.split(/(\*\*.+?\*\*|\*.+?\*|(?:\d+|[AKQJ])[♠♣♦♥]|[♠♣♦♥] \w+)/).map((part) => {
    if (part.startsWith("**")) return h("strong", {}, rich(part.slice(2, -2)));
    if (/^\*.+\*$/.test(part)) return h("em", {}, part.slice(1, -1));
    const [, rank, symbol, name] = part.match(/^(\w*)([♠♣♦♥])( \w+)?$/) ?? [];
    if (!symbol) return part;
    const suit = SUITS[symbol][0].toUpperCase();
    const naming = name ? {} : { role: "img", "aria-label": rank ? spoken(part) : SUITS[symbol] };
    const colour = "DH".includes(suit) ? "fh-red" : "";
    return h(
      "span",
      { class: `fh-named ${colour}`, "data-suit": suit, ...naming },
      rank,
      drawing(suit, "fh-pip"),
      name,
    );
  });
}
