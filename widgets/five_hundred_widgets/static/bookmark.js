// Brings a learner back to the table that they were using. In JupyterLab the extension does that,
// and in a lesson with steps the address does.

const lastBoard = () => `five-hundred-board:${location.pathname}`;

/** @param {string} name */
export function rememberBoard(name) {
  try {
    sessionStorage.setItem(lastBoard(), name);
  } catch {
    // The page will open at the top.
  }
}

/**
 * Scrolls to a board that the address names, or that was in use before a reload.
 * @param {HTMLElement} board
 * @param {string} name
 */
export function returnTo(board, name) {
  if (!board.closest("main .output") || document.querySelector(".step")) return;
  const visit = /** @type {PerformanceNavigationTiming} */ (
    performance.getEntriesByType("navigation")[0]
  );
  let wanted = location.hash.slice(1).split(/[;/]/)[0];
  try {
    const again = visit.type !== "navigate";
    wanted = (again && sessionStorage.getItem(lastBoard())) || wanted;
  } catch {
    // The address alone decides.
  }
  // The panels above need a moment to take their full height.
  if (wanted === name) setTimeout(bringUp, 300, board);
}

/**
 * A board that starts just under the page's bar is left there.
 * @param {HTMLElement} board
 */
function bringUp(board) {
  const { top } = board.getBoundingClientRect();
  if (top < 0 || top > 100) board.scrollIntoView({ block: "center" });
}
