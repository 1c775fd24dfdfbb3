// A few words over the top of the page, which go by themselves.

const MS_A_WORD = 1000;
let timer = 0;

/** @param {string} words */
export function toast(words) {
  const line = /** @type {HTMLElement} */ (document.getElementById("toast"));
  line.textContent = words;
  clearTimeout(timer);
  timer = setTimeout(() => line.replaceChildren(), MS_A_WORD * words.split(" ").length);
}
