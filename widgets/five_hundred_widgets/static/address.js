// Keeps the page's address on the screen that a panel shows, so that Back and a reload follow it.
// After the panel's name, the fragment is what screens/stack.py calls the address.

/**
 * @typedef {{ name: string, address: string, followed: number, opened: boolean }} Addressed
 */

/** @param {string} address */
const depthOf = (address) => address.split("/").length - 1;

/**
 * Returns what to call with each scene.
 * @param {HTMLElement} element
 * @param {import("./types").Send} send
 * @param {AbortSignal} signal
 */
export function followAddress(element, send, signal) {
  const path = location.pathname;
  /** @type {Addressed | undefined} */
  let shown;
  // How many addresses Python must have followed before its scene is worth showing in the bar.
  let awaited = 0;
  let isGoingBack = false;

  /** @param {Addressed} scene */
  function inTheBar({ name }) {
    const [, panel, address] = location.hash.match(/^#([^;/]*)(.*)/) ?? [];
    return panel === name ? address : "";
  }

  /** @param {Addressed} scene */
  function ask(scene) {
    awaited = Math.max(awaited, scene.followed) + 1;
    send({ address: inTheBar(scene) });
  }

  /** @param {Addressed} scene */
  function show(scene) {
    const now = inTheBar(scene);
    const isOutOfSight = element.closest(".step:not(.current)");
    if (isGoingBack || scene.followed < awaited || now === scene.address || isOutOfSight) return;
    const deeper = depthOf(scene.address) - depthOf(now);
    // How many of the browser's entries are for screens that were opened here.
    const pushed = history.state?.screens ?? 0;
    // In a lesson, the panel's name keeps the step.
    const fragment =
      scene.address || element.closest(".step") ? `#${scene.name}${scene.address}` : "";
    const url = path + location.search + fragment;
    try {
      if (deeper > 0) history.pushState({ screens: pushed + 1 }, "", url);
      else if (deeper === 0 || pushed < -deeper) history.replaceState(history.state, "", url);
      else {
        isGoingBack = true;
        history.go(deeper);
      }
    } catch {
      // Safari limits how often the address may change. The next change puts it right.
    }
  }

  function onTravel() {
    if (!shown || location.pathname !== path) return;
    const wasOurs = isGoingBack;
    isGoingBack = false;
    if (wasOurs) show(shown);
    else if (inTheBar(shown) !== shown.address) ask(shown);
  }
  addEventListener("popstate", onTravel, { signal });

  return (/** @type {Addressed} */ scene) => {
    // JupyterLab's address is its own. There the kernel keeps the screens over a reload.
    if (!scene.opened || !element.closest("main .output")) return;
    if (!shown && inTheBar(scene)) ask(scene);
    const isNews = scene.address !== shown?.address || scene.followed !== shown.followed;
    shown = scene;
    if (isNews) show(scene);
  };
}
