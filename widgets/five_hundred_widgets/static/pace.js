// Asks for the computer's next move after a pause, so that the learner's own card never waits.

/**
 * Returns what to call with each scene's `wait`, in milliseconds.
 * @param {() => void} go
 * @param {Element} table
 * @param {AbortSignal} signal
 */
export function pacer(go, table, signal) {
  let timer = 0;
  // The pause that is running, or 0 once the move has been asked for.
  let wanted = 0;
  let askedAt = 0;
  const ask = () => {
    // A game in a tab or a step that nobody is watching stands still.
    if (document.hidden || table.closest(".step:not(.current)") || !wanted) return;
    wanted = 0;
    askedAt = performance.now();
    go();
  };
  /** @param {number} wait */
  const restart = (wait) => {
    // The time that the computer spends thinking counts towards the pause, within reason.
    const thinking = askedAt ? Math.min(performance.now() - askedAt, wait / 3) : 0;
    clearTimeout(timer);
    wanted = wait;
    askedAt = 0;
    if (wait) timer = setTimeout(ask, wait - thinking);
  };
  document.addEventListener("visibilitychange", () => restart(wanted), { signal });
  addEventListener("hashchange", () => restart(wanted), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  // A press out of turn redraws the table, and must not put the computer's move off.
  return (/** @type {number} */ wait) => {
    if (wait !== wanted || !wait) restart(wait);
  };
}
