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
 * @param {boolean} isMove Without this, nothing slides.
 * @param {() => void} redraw
 */
export function withMotion(felt, isMove, redraw) {
  if (!isMove || matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const before = all(felt, "[data-card]").map((el) => ({
    el,
    card: el.dataset.card,
    ...place(el, felt),
  }));
  const piles = all(felt, "[data-pile]").map((el) => Number(el.dataset.pile));
  const trick = all(felt, ".fh-played [data-card]").map((el) => ({
    card: el.dataset.card ?? "",
    width: el.offsetWidth,
    winner: el.closest(".fh-lit")?.getAttribute("data-from"),
    ...place(el, felt),
  }));
  const winnersCaption = felt.querySelector(".fh-played .fh-lit .fh-below")?.textContent ?? "";
  redraw();
  // Measuring waits for the frame, so that the page is laid out once.
  requestAnimationFrame(() => {
    let dealt = 0;
    // A hand that is turned face down stays where it is.
    for (const el of all(felt, "[data-card]:not([data-card=back])")) {
      const same = before.filter((old) => old.card === el.dataset.card);
      const from = same.find((old) => old.el === el) ?? same[0];
      const to = place(el, felt);
      if (!from) {
        const source = sourceOf(el, felt);
        const start = source ? centreOf(source, felt, el.offsetWidth) : { x: to.x, y: to.y - 28 };
        const transform = `translate(${start.x - to.x}px, ${start.y - to.y}px) rotate(-8deg)`;
        const arriving = [{ opacity: 0, transform }, { opacity: 1, offset: 0.3 }, {}];
        el.animate(arriving, { ...SLIDE, delay: 30 * dealt++, fill: "backwards" });
      } else if (from.x !== to.x || from.y !== to.y) {
        el.animate([{ transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)` }, {}], SLIDE);
      }
    }
    dealPacket(felt, piles);
    if (winnersCaption.endsWith("wins")) gather(felt, trick);
  });
}

/**
 * Where a card of this width would lie, to be in the middle of `element`.
 * @param {HTMLElement} element
 * @param {HTMLElement} felt
 * @param {number} width
 */
function centreOf(element, felt, width) {
  const { x, y } = place(element, felt);
  return {
    x: x + (element.offsetWidth - width) / 2,
    y: y + element.offsetHeight / 2 - 0.7 * width,
  };
}

/**
 * At a table with seats, a card is played from its player's seat, and dealt from the middle.
 * @param {HTMLElement} card
 * @param {HTMLElement} felt
 */
function sourceOf(card, felt) {
  const seat = card.closest("[data-from]")?.getAttribute("data-from");
  return all(felt, seat ? `[data-place="${seat}"]` : ".fh-middle").at(0);
}

/**
 * The cards of a trick that has just left the table slide to the pile of whoever won it.
 * @param {HTMLElement} felt
 * @param {{ card: string, width: number, winner?: string | null, x: number, y: number }[]} trick
 */
function gather(felt, trick) {
  const seat = trick.find(({ winner }) => winner)?.winner;
  const stays = trick.some(({ card }) => felt.querySelector(`[data-card="${card}"]`));
  // Where there are two sides, they sit alternately.
  const pile = all(felt, `[data-side="${Number(seat) % 2}"]`)[0];
  const target = pile ?? all(felt, `[data-place="${seat}"]`)[0];
  if (stays || !target) return;
  for (const { card, width, x, y } of trick) {
    const end = centreOf(target, felt, width);
    const path = [
      { transform: `translate(${x}px, ${y}px)` },
      { opacity: 1, offset: 0.8 },
      { transform: `translate(${end.x}px, ${end.y}px) scale(0.5)`, opacity: 0 },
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
