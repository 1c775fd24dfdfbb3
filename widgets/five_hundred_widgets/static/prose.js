// A paragraph or a list that depends on the rules.

import { h, morph } from "./dom.js";
import { underlinedAbove, withTerms } from "./glossary.js";
import { rich } from "./text.js";

/** @type {import("./types").View} */
export const prose = (root) => (scene) => {
  /** @type {{ text: string, tag: "p" | "ol" | "ul", items: string[] }} */
  const { text, tag, items } = scene;
  const inside = tag === "p" ? rich(text) : items.map((item) => h("li", {}, rich(item)));
  morph(root, [withTerms(h(tag, { class: "fh-prose" }, inside), underlinedAbove(root))]);
};
