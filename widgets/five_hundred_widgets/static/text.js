// Sentences: **bold**, *italic*, and suit symbols drawn as shapes and spoken as words.

import { drawing, h } from "./dom.js";

/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♣": "clubs", "♦": "diamonds", "♥": "hearts" };
/** @type {Record<string, string>} */
const COURTS = { A: "ace of", K: "king of", Q: "queen of", J: "jack of" };

// A name may stand within bold words, and an asterisk of its own does not end them.
const OWN = "\ue000[^\ue001]*(?:\ue001|$)";
const WORDS = `(?:${OWN}|[^\ue000\n])+?`;
const SPECIAL = new RegExp(
  `(${OWN}|\\*\\*${WORDS}\\*\\*|\\*${WORDS}\\*|(?:\\d+|[AKQJ])[♠♣♦♥]|[♠♣♦♥] \\w+)`,
);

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
  return text.split(SPECIAL).map((part) => {
    if (part.startsWith("\ue000")) return h("bdi", {}, part.slice(1).replace("\ue001", ""));
    if (part.startsWith("**")) return h("strong", {}, rich(part.slice(2, -2)));
    if (/^\*.+\*$/.test(part)) return h("em", {}, rich(part.slice(1, -1)));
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
