// The coach's short scene after a deal or a game.

import { drawing, h } from "./dom.js";
import { rich } from "./text.js";

/** How many pips are thrown in the air. */
const PIPS = { made: 8, slam: 24, won: 32, failed: 0, lost: 0 };

/** @param {import("./types").Cheer} cheer */
export function cheerView({ kind, headline, line }) {
  const pips = Array.from({ length: PIPS[kind] }, (_, number) => {
    const pip = drawing("SHCD"[number % 4], "fh-confetti");
    // Multiples of the golden ratio scatter evenly, and in the same way at every redraw.
    pip.setAttribute("style", `--across: ${(number * 0.618) % 1}; --late: ${(number * 0.37) % 1}`);
    return pip;
  });
  return h(
    "div",
    { class: "fh-cheer", "data-id": kind },
    pips,
    drawing("coach", "fh-cheering"),
    h("div", {}, h("strong", {}, rich(headline)), h("div", {}, rich(line))),
  );
}
