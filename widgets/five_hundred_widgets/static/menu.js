// The four places, and the menu that opens from the bar and lists every other page.

import { h, morph } from "./dom.js";

// The address of Home's buttons for copies and learners, which page.css shows as the menu's end.
const KEEPING = "#keeping";

/**
 * @param {import("./types").Link[]} places
 * @param {string} here
 */
export const placesView = (places, here) =>
  places.map(({ href, label }) =>
    h("a", { class: "fh-place", href, "aria-current": href === here ? "page" : null }, label),
  );

/**
 * @param {(message: object) => void} send
 * @param {AbortSignal} signal
 */
export function menu(send, signal) {
  const toggle = h("button", { type: "button", class: "fh-menu-toggle", "aria-label": "Menu" });
  const list = h("nav", { class: "fh-menu", "aria-label": "Menu" });

  /** @param {boolean} open */
  const show = (open) => {
    list.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
  };
  /** @param {KeyboardEvent} event */
  const closeOnEscape = ({ key }) => {
    if (key !== "Escape" || list.hidden) return;
    show(false);
    toggle.focus();
  };
  show(location.hash.startsWith(KEEPING));
  toggle.addEventListener("click", () => show(Boolean(list.hidden)));
  // In JupyterLab a link opens another tab, and this page stays.
  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement && !list.closest("main .output")) show(false);
    if (target instanceof HTMLButtonElement) send({ flip: target.dataset.id });
  });
  addEventListener("keydown", closeOnEscape, { signal });

  /** @param {import("./types").BarScene} scene */
  function draw({ menu, places, preferences }) {
    const groups = menu.map(([heading, links]) => {
      const place = places.find(({ label }) => label === heading);
      return h(
        "div",
        {},
        place ? h("a", { href: place.href }, h("strong", {}, heading)) : h("strong", {}, heading),
        links.map(({ href, label }) => h("a", { href }, label)),
      );
    });
    const switches = preferences.map(([label, on]) =>
      h("button", { type: "button", role: "switch", "aria-checked": on, "data-id": label }, label),
    );
    const settings = h("div", {}, h("strong", {}, "Settings"), switches);
    morph(list, [h("h1", {}, "Menu"), ...groups, settings]);
  }
  return { toggle, list, draw, close: () => show(false) };
}
