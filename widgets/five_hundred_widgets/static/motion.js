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
  redraw();
  // Measuring waits for the frame, so that the page is laid out once.
  requestAnimationFrame(() => {
    let dealt = 0;
    for (const el of all(felt, "[data-card]")) {
      const same = before.filter((old) => old.card === el.dataset.card);
      const from = same.find((old) => old.el === el) ?? same[0];
      const to = place(el, felt);
      if (!from) {
        const arriving = [{ opacity: 0, transform: "translateY(-28px) rotate(-6deg)" }, {}];
        el.animate(arriving, { ...SLIDE, delay: 30 * dealt++, fill: "backwards" });
      } else if (from.x !== to.x || from.y !== to.y) {
        el.animate([{ transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)` }, {}], SLIDE);
      }
    }
    dealPacket(felt, piles);
  });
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
    const flying = h("span", { class: "fh-card fh-flying" }, drawing("back", ""));
    flying.style.width = `${dealer.offsetWidth}px`;
    felt.append(flying);
    const path = [
      { transform: `translate(${from.x + 14}px, ${from.y - 10}px) rotate(${card * 9 - 30}deg)` },
      { transform: `translate(${to.x + card * 4}px, ${to.y}px) rotate(${card * 5}deg)` },
    ];
    const flight = flying.animate(path, {
      ...SLIDE,
      duration: 450,
      delay: 45 * card,
      fill: "both",
    });
    flight.onfinish = () => flying.remove();
  }
}
