// Turns from page to page without loading afresh, so that Python keeps running.

import { isDoublePress } from "../../static/dom.js";
import { takeUpdate } from "./offline.js";
import { dataOf } from "./page.js";

/**
 * @typedef {object} Pages
 * @property {() => Promise<unknown>} quiet Resolves once all that was pressed has been stored.
 * @property {() => void} leave
 * @property {(data: import("./types").PageData) => boolean} canShow Whether it is of this release.
 * @property {(data: import("./types").PageData) => void} visit
 */

/** @param {Pages} pages */
export function followLinks(pages) {
  let shownPath = location.pathname;
  let turns = 0;

  /**
   * @param {URL} address
   * @param {boolean} isNew False when Back or Forward has already changed the address.
   */
  async function turn(address, isNew) {
    const number = ++turns;
    const [page] = await Promise.all([fetchPage(address), pages.quiet()]);
    if (number !== turns) return;
    const data = page && dataOf(page);
    // Between two pages is the safe moment for a new version.
    if (!(page && data && pages.canShow(data)) || (await takeUpdate()))
      return isNew ? location.assign(address) : location.reload();
    pages.leave();
    if (isNew) {
      history.replaceState({ ...history.state, scrolled: scrollY }, "");
      history.pushState(null, "", address);
    }
    shownPath = address.pathname;
    putInPlace(page);
    pages.visit(data);
    focusTop();
    if (!isNew) scrollTo(0, history.state?.scrolled ?? 0);
  }

  // The second half of a double press on a link must not land on the next page.
  /** @type {MouseEvent | undefined} */
  let turnedBy;
  /** @param {MouseEvent} click */
  function dropSecondHalf(click) {
    if (!(turnedBy && click.detail && isDoublePress(turnedBy, click))) return;
    click.preventDefault();
    click.stopPropagation();
  }
  addEventListener("click", dropSecondHalf, true);

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!(link instanceof HTMLAnchorElement) || modified || event.altKey) return;
    const address = new URL(link.href);
    const isOurs = address.origin === location.origin && address.pathname.endsWith(".html");
    const isStepOfThisPage = address.pathname === shownPath && address.hash;
    if (!isOurs || address.search || isStepOfThisPage) return;
    event.preventDefault();
    turnedBy = event;
    turn(address, true);
  });
  addEventListener("popstate", () => {
    if (location.pathname === shownPath) return;
    shownPath = "";
    // At once, or its steps would take the new address's fragment for their own.
    pages.leave();
    turn(new URL(location.href), false);
  });
}

/** @param {URL} address */
async function fetchPage(address) {
  try {
    const reply = await fetch(address);
    return new DOMParser().parseFromString(await reply.text(), "text/html");
  } catch {
    return null;
  }
}

/** @param {Document} page */
function putInPlace(page) {
  document.querySelector("dialog")?.remove();
  const main = /** @type {Element} */ (page.querySelector("main"));
  // DOMParser reads it as if there were no JavaScript.
  for (const fallback of main.querySelectorAll("noscript")) fallback.remove();
  document.querySelector("main")?.replaceWith(main);
  document.body.className = page.body.className;
  document.title = page.title;
  scrollTo(0, 0);
}

/** A screen reader then says where the learner has come to. */
function focusTop() {
  const heading = document.querySelector(".step.current :is(h1, h2)");
  const top = /** @type {HTMLElement} */ (heading ?? document.querySelector("main"));
  top.tabIndex = -1;
  top.focus({ preventScroll: true });
}
