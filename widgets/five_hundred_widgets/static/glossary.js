// Makes the game's words pressable wherever they appear, and shows what they mean.

import { h } from "./dom.js";
import { showMeaning } from "./meaning.js";

const LESSON_TEXT =
  ":is(main .prose, .jp-Notebook:has(.fh) .jp-RenderedMarkdown) :is(p, li):not(.fh *, [data-fh])";
// text.js puts what somebody has typed, such as a name, in a `bdi`.
const NOT_OUR_PROSE = "a, bdi, code, .fh-term";
// These hold a term's words without its meaning. Matching them first leaves them plain.
const LOOK_ALIKES = ["hand in", "(?:has|have|had|holds?) no trumps", "no trumps left"];

/** @type {Map<string, import("./types").Term>} */
const terms = new Map();
/** @type {RegExp} */
let anyTerm;

/** Every term, for text in which none should be underlined. */
export const noUnderlines = new Set();

/** @param {import("./types").Term[]} glossary */
export function useGlossary(glossary) {
  for (const term of glossary) for (const form of term.forms) terms.set(form, term);
  for (const term of glossary) noUnderlines.add(term.word);
  const forms = [...terms.keys()].sort((a, b) => b.length - a.length);
  // Safari has no look-behind before 16.4, and every term starts with an unaccented letter.
  anyTerm = new RegExp(`\\b(${[...LOOK_ALIKES, ...forms].join("|")})(?!\\p{L})`, "iu");
  // JupyterLab loads these modules again for each kernel, but the page needs one listener.
  if (document.body.dataset.fhGlossary) return;
  document.body.dataset.fhGlossary = "true";
  document.addEventListener("click", open);
  document.addEventListener(
    "keydown",
    (event) => ["Enter", " "].includes(event.key) && open(event),
    true,
  );
  // JupyterLab draws Markdown only as it scrolls into view.
  let waiting = 0;
  new MutationObserver(() => {
    waiting ||= setTimeout(() => {
      waiting = 0;
      markLessonText();
    }, 150);
  }).observe(document.body, { childList: true, subtree: true });
  markLessonText();
}

/**
 * Takes the terms that the learner's rules give another word or meaning. They are kept on the body,
 * since the one listener may belong to another copy of this module.
 * @param {import("./types").Term[]} ownTerms
 */
export function useOwnTerms(ownTerms) {
  document.body.dataset.fhOwnTerms = JSON.stringify(ownTerms);
}

function markLessonText() {
  for (const block of document.querySelectorAll(LESSON_TEXT)) {
    block.setAttribute("data-fh", "");
    withTerms(block, underlinedAbove(block));
  }
}

/**
 * The words that are already underlined in the step that holds `element`, outside it.
 * @param {Element} element
 */
export function underlinedAbove(element) {
  const underlined = [...(element.closest(".step")?.querySelectorAll(".fh-term[role]") ?? [])];
  const outside = underlined.filter((term) => !element.contains(term));
  return new Set(outside.map((term) => terms.get(term.textContent.toLowerCase())?.word ?? ""));
}

/**
 * Every term in `block` can be pressed. Only its first use is underlined, and a stop for Tab.
 * @template {Element} Block
 * @param {Block} block
 * @param {Set<string>} seen
 */
export function withTerms(block, seen = new Set()) {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts.filter((node) => !node.parentElement?.closest(NOT_OUR_PROSE))) {
    const parts = text.data.split(anyTerm).map((part, place) => {
      const term = place % 2 ? terms.get(part.toLowerCase()) : null;
      if (!term) return part;
      const first = !seen.has(term.word) && {
        role: "button",
        tabindex: 0,
        "aria-haspopup": "dialog",
      };
      seen.add(term.word);
      return h("span", { class: "fh-term", ...first }, part);
    });
    if (parts.length > 1) text.replaceWith(...parts.filter(Boolean));
  }
  return block;
}

/** @param {Event} event */
function open(event) {
  const pressed = event.target instanceof Element && event.target.closest(".fh-term");
  const term = pressed && terms.get(pressed.textContent?.toLowerCase() ?? "");
  if (!term) return;
  event.preventDefault();
  /** @type {import("./types").Term[]} */
  const ownTerms = JSON.parse(document.body.dataset.fhOwnTerms ?? "[]");
  const { word, meaning } = ownTerms.find(({ forms }) => forms[0] === term.forms[0]) ?? term;
  showMeaning(word, meaning);
}
