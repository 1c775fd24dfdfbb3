// A lesson's Markdown in the table's own words, such as "widow" for "kitty". Python rewords the
// panels. What it sends is kept on the body, since JupyterLab loads these modules for each kernel.

const MARKDOWN = ":is(main .prose, .jp-Notebook:has(.fh) .jp-RenderedMarkdown) :not(code, code *)";

/** @returns {import("./types").OwnWords} */
export function ownWords() {
  return JSON.parse(document.body.dataset.fhOwnWords ?? '{"swaps": {}, "terms": []}');
}

/**
 * @param {import("./types").OwnWords} words
 * @returns {boolean} Whether they are a change.
 */
export function keepOwnWords(words) {
  if (JSON.stringify(words) === JSON.stringify(ownWords())) return false;
  document.body.dataset.fhOwnWords = JSON.stringify(words);
  return true;
}

/** An element remembers its text as written, so that a change of rules can bring it back. */
export function rewordMarkdown() {
  if (!document.body.dataset.fhOwnWords) return;
  const swaps = Object.entries(ownWords().swaps);
  for (const element of document.querySelectorAll(MARKDOWN)) {
    const texts = [...element.childNodes].filter((node) => node.nodeName === "#text");
    const remembered = element.getAttribute("data-written");
    /** @type {string[]} */
    const written = remembered ? JSON.parse(remembered) : texts.map((text) => text.nodeValue);
    texts.forEach((text, place) => {
      let said = written[place];
      for (const [ours, theirs] of swaps) said = said.replaceAll(ours, theirs);
      if (said === text.nodeValue) return;
      element.setAttribute("data-written", JSON.stringify(written));
      text.nodeValue = said;
    });
  }
}
