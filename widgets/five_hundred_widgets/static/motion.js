// Cards slide from where they were to where they are, and packets fly from the dealer.

import { drawing, h } from "./dom.js";

const SLIDE = { duration: 320, easing: "cubic-bezier(.2, .8, .3, 1)" };

/** @type {(root: Element, selector: string) => HTMLElement[]} */
const all = (root, selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
];

/**
 * Where `element` is on the felt. Offsets ignore any animation that is still running.
 * @param {HTMLElement} element
 * @param {HTMLElement} felt
 */
function place(element, felt) {
  let [x, y] = [0, 0];
  for (let at = element; at && at !== felt; at = /** @type {HTMLElement} */ (at.offsetParent)) {
    [x, y] = [x + at.offsetLeft, y + at.offsetTop];
  }
  return { x, y };
}

/**
 * Runs `redraw`, then moves whatever it changed.
 * @param {HTMLElement} felt
 * @param {() => void} redraw
 */
export function withMotion(felt, redraw) {
  if (!felt.hasChildNodes() || matchMedia("(prefers-reduced-motion: reduce)").matches)
    return redraw();
  const before = all(felt, "[data-card]").map((el) => ({
    el,
    card: el.dataset.card,
    ...place(el, felt),
  }));
  const piles = all(felt, "[data-pile]").map((el) => Number(el.dataset.pile));
  const trick = all(felt, ".fh-seats [data-card]").map((el) => ({
    card: el.dataset.card ?? "",
    width: el.offsetWidth,
    won: Boolean(el.closest(".fh-lit")),
    ...place(el, felt),
  }));
  redraw();
  // Measuring waits for the frame, so that the page is laid out once.
  requestAnimationFrame(() => {
    let dealt = 0;
    for (const el of all(felt, "[data-card]")) {
      const same = before.filter((old) => old.card === el.dataset.card);
      const from = same.find((old) => old.el === el) ?? same[0];
      const to = place(el, felt);
      if (!from) {
        // At the table a card comes in from its player's side.
        const seated = el.closest(".fh-seats");
        const aside = seated ? 1.2 * (to.x + el.offsetWidth / 2 - felt.offsetWidth / 2) : 0;
        const start = `translate(${aside}px, -28px) rotate(-6deg)`;
        const arriving = [{ opacity: 0, transform: start }, {}];
        el.animate(arriving, { ...SLIDE, delay: 30 * dealt++, fill: "backwards" });
      } else if (from.x !== to.x || from.y !== to.y) {
        el.animate([{ transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)` }, {}], SLIDE);
      }
    }
    dealPacket(felt, piles);
    gather(felt, trick);
  });
}

/**
 * The cards of a trick that has just left the table slide to its winner.
 * @param {HTMLElement} felt
 * @param {{ card: string, width: number, won: boolean, x: number, y: number }[]} trick
 */
function gather(felt, trick) {
  const winner = trick.find(({ won }) => won);
  const stays = trick.some(({ card }) => felt.querySelector(`[data-card="${card}"]`));
  if (!winner || stays || !felt.querySelector(".fh-seats")) return;
  for (const { card, width, x, y } of trick) {
    const path = [
      { transform: `translate(${x}px, ${y}px)` },
      { transform: `translate(${winner.x}px, ${winner.y}px) scale(0.6)`, opacity: 0 },
    ];
    fly(felt, card, width, path, 0);
  }
}

/**
 * @param {HTMLElement} felt
 * @param {string} card
 * @param {number} width
 * @param {Keyframe[]} path
 * @param {number} delay
 */
function fly(felt, card, width, path, delay) {
  const flying = h("span", { class: "fh-card fh-flying" }, drawing(card, ""));
  flying.style.width = `${width}px`;
  felt.append(flying);
  const flight = flying.animate(path, { ...SLIDE, duration: 450, delay, fill: "both" });
  flight.onfinish = () => flying.remove();
}

/**
 * @param {HTMLElement} felt
 * @param {number[]} sizesBefore
 */
function dealPacket(felt, sizesBefore) {
  const piles = all(felt, "[data-pile]");
  const gains = piles.map((pile, seat) => Number(pile.dataset.pile) - sizesBefore[seat]);
  // The dealer's is the pile with a caption under it.
  const dealer = piles.find((pile) => pile.closest(".fh-tile")?.querySelector(".fh-below"));
  if (!dealer || gains.filter((gain) => gain !== 0).length !== 1) return;
  const seat = gains.findIndex((gain) => gain !== 0);
  const [from, to] = [place(dealer, felt), place(piles[seat], felt)];
  for (let card = 0; card < gains[seat]; card++) {
    const path = [
      { transform: `translate(${from.x + 14}px, ${from.y - 10}px) rotate(${card * 9 - 30}deg)` },
      { transform: `translate(${to.x + card * 4}px, ${to.y}px) rotate(${card * 5}deg)` },
    ];
    fly(felt, "back", dealer.offsetWidth, path, 45 * card);
  }
}
