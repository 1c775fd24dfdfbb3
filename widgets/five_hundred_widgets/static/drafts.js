// Keeps a half-written score for as long as this tab lives, so that a reload does not empty it.

/**
 * Returns what to call after each redraw.
 * @param {HTMLElement} felt
 */
export function keepDrafts(felt) {
  let key = "";
  let question = "";
  const boxes = () => [...felt.querySelectorAll("input")];

  felt.addEventListener("input", () => {
    try {
      sessionStorage.setItem(key, JSON.stringify([question, ...boxes().map((box) => box.value)]));
    } catch {
      // The boxes still hold it.
    }
  });

  return (/** @type {import("./types").BoardScene} */ scene) => {
    const asked = JSON.stringify([scene.facts, scene.rows]);
    if (asked === question) return;
    const left = question;
    key = `five-hundred-draft:${location.pathname}:${scene.name}`;
    question = asked;
    let draft = [];
    try {
      if (scene.settled) sessionStorage.removeItem(key);
      draft = JSON.parse(sessionStorage.getItem(key) ?? "[]");
      // Boxes that were left, by Cancel or otherwise, start afresh next time.
      if (draft[0] === left) sessionStorage.removeItem(key);
    } catch {
      // The boxes start empty.
    }
    boxes().forEach(
      (box, place) => (box.value = draft[0] === asked ? draft[place + 1] : box.defaultValue),
    );
  };
}
