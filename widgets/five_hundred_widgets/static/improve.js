// Improve: the level with its band of doubt, the one thing to work on, and the ladder.

import { drawing, h, morph } from "./dom.js";
import { fanView } from "./navigation.js";
import { pacer } from "./pace.js";

/** @typedef {import("./types").Outlook & import("./types").AboutBoard} Scene */

const MARKS = ["Novice", "Club", "Expert"];

/** @type {import("./types").View} */
export function improve(root, send, signal) {
  let turn = 0;
  const pace = pacer(() => send({ press: "go", turn }), root, signal);
  return (/** @type {Scene} */ scene) => {
    const [work, play] = scene.links;
    const [aboutLevel, aboutWork] = scene.note?.lines ?? [];
    const steps = scene.ladder.map((step) => stepView(step, work.href.startsWith(step.href)));
    const hero = h(
      "div",
      { class: "fh-hero" },
      h("div", {}, h("p", {}, scene.facts[0]), h("h1", { "aria-live": "polite" }, scene.title)),
      fanView(["JK"]),
      gaugeView(scene.level),
      h("p", {}, aboutLevel, " ", h("a", { href: play.href }, play.label)),
      h("a", { class: "fh-button fh-gold", href: work.href }, work.label),
      h("p", {}, aboutWork),
    );
    morph(root, [
      h("div", { class: "fh-improve" }, hero, h("ol", { "aria-label": "The ladder" }, steps)),
    ]);
    turn = scene.turn;
    pace(scene.wait);
  };
}

/** @param {Scene["level"]} level */
function gaugeView(level) {
  const style = Object.entries(level ?? {}).map(([name, place]) => `--${name}: ${50 * place}%`);
  const near = (/** @type {number} */ place) => `near ${MARKS[Math.round(place)]}`;
  const label = level && `At least ${near(level.low)}, and at most ${near(level.high)}`;
  return h(
    "div",
    { class: "fh-gauge", role: "img", "aria-label": label ?? "No level yet" },
    h("div", { style: style.join(";") }, level && [h("i", {}), h("b", {})]),
    MARKS.map((mark) => h("span", {}, mark)),
  );
}

/**
 * @param {import("./types").Foothold} step
 * @param {boolean} isNext
 */
function stepView({ href, title, card, progress, done, stars }, isNext) {
  const [earned, label] =
    stars === null
      ? [done && "✓", "Done"]
      : [(done || stars > 0) && "★".repeat(stars).padEnd(3, "☆"), `${stars} of 3 stars`];
  return h(
    "li",
    {},
    h(
      "a",
      { class: "fh-boxed", href, "aria-current": isNext ? "step" : null },
      h("span", { class: "fh-card" }, drawing(card, "")),
      h("span", {}, h("strong", {}, title), h("small", {}, progress)),
      earned && h("span", { class: "fh-stars", role: "img", "aria-label": label }, earned),
    ),
  );
}
