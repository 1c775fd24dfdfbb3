// Paragraphs and lists that depend on the rules.

import { h, morph } from "./dom.js";
import { underlinedAbove, withTerms } from "./glossary.js";
import { rich } from "./text.js";

/** @type {import("./types").View} */
export const prose = (root) => (scene) => {
  /** @type {{ text: string, tags: ("p" | "ol" | "ul")[] }} */
  const { text, tags } = scene;
  const seen = underlinedAbove(root);
  const paragraphs = text.split("\n\n").map((words, place) => {
    const inside = tags[place] === "p" ? rich(words) : words.trim().split("\n").map(itemView);
    return withTerms(h(tags[place], { class: "fh-prose" }, inside), seen);
  });
  morph(root, paragraphs);
};

/** @param {string} line It begins with a dash or a number. */
const itemView = (line) => h("li", {}, rich(line.slice(line.indexOf(" ") + 1)));
