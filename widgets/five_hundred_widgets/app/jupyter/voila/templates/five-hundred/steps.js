// Shows a lesson one step at a time. A step is a section of the notebook, and the address's
// fragment says which, so Back, reload and the browser's history all keep the place.

/** @param {AbortSignal} [signal] Aborted when the lesson leaves the page. */
export function showSteps(signal) {
  const sections = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".step")]);
  const bar = /** @type {HTMLElement} */ (document.querySelector(".step-bar"));
  const [back, skip] = bar.querySelectorAll("button");
  const progress = /** @type {HTMLElement} */ (bar.querySelector("[role=progressbar]"));
  const pageTitle = document.title;
  let current = sections[0];

  /** @param {Element} step */
  const headingOf = (step) => /** @type {HTMLElement} */ (step.querySelector("h1, h2"));

  /**
   * Whether the learner's rules leave nothing in it. The first step stays, to say so.
   * @param {Element} step
   */
  function isPointless(step) {
    if (step === sections[0]) return false;
    if (step.querySelector("[data-lacking=true]")) return true;
    const parts = [...step.querySelectorAll(".output, .prose > p, .prose > ul, .prose > ol")];
    return parts.every((part) => part.querySelector(".fh-prose:empty"));
  }

  const liveSteps = () => sections.filter((step) => step === current || !isPointless(step));

  /**
   * A link that was cut short can end in half of an escape, which names no step.
   * @param {string} fragment
   */
  function decoded(fragment) {
    try {
      return decodeURIComponent(fragment);
    } catch {
      return fragment;
    }
  }

  /** The step whose heading, or one of whose tables, the address names. */
  function stepInAddress() {
    const name = decoded(location.hash.slice(1));
    // A table's own screens follow its name.
    const [table] = name.split(/[;/]/);
    /** @param {HTMLElement} step */
    const isNamed = (step) =>
      decoded(headingOf(step).id) === name ||
      step.dataset.formerAddress === name ||
      [...step.querySelectorAll(".output")].some(
        (o) => table && o.getAttribute("data-name") === table,
      );
    return sections.find(isNamed) ?? sections[0];
  }

  /** The steps after the lesson's last card are for practising more, and are not counted. */
  function drawProgress() {
    const steps = liveSteps();
    const last = steps.findIndex((step) => step.querySelector(".output.ending"));
    const total = last < 0 ? steps.length : last + 1;
    const reached = Math.min(steps.indexOf(current) + 1, total);
    const words = `Step ${reached} of ${total}`;
    back.disabled = current === steps[0];
    skip.disabled = current === steps.at(-1);
    if (progress.getAttribute("aria-valuetext") === words) return;
    progress.setAttribute("aria-valuemax", String(total));
    progress.setAttribute("aria-valuenow", String(reached));
    progress.setAttribute("aria-valuetext", words);
    progress.innerHTML =
      '<i class="reached"></i>'.repeat(reached) + "<i></i>".repeat(total - reached);
  }

  function show() {
    current = stepInAddress();
    for (const step of sections) step.classList.toggle("current", step === current);
    document.body.classList.toggle("first-step", current === sections[0]);
    const heading = headingOf(current).firstChild?.textContent;
    document.title = current === sections[0] ? pageTitle : `${heading} · ${pageTitle}`;
    drawProgress();
    scrollTo(0, 0);
  }

  /** @param {number} by */
  function move(by) {
    const steps = liveSteps();
    const step = steps[steps.indexOf(current) + by];
    if (step) location.hash = headingOf(step).id;
  }

  for (const heading of sections.map(headingOf)) {
    heading.tabIndex = -1;
    // Each step is a screen of its own, so its heading is the top one there.
    heading.setAttribute("aria-level", "1");
  }
  back.addEventListener("click", () => move(-1));
  skip.addEventListener("click", () => move(1));
  // The second half of a double press would otherwise skip a step unread, the first included.
  let shownAt = performance.now();
  for (const next of document.querySelectorAll(".step-next")) {
    next.addEventListener("click", (event) => {
      const byPointer = /** @type {MouseEvent} */ (event).detail > 0;
      if (!byPointer || performance.now() - shownAt > 350) move(1);
    });
  }
  const followAddress = () => {
    if (stepInAddress() === current) return;
    show();
    shownAt = performance.now();
    // A screen reader says the new step's heading.
    headingOf(current).focus({ preventScroll: true });
  };
  addEventListener("hashchange", followAddress, { signal });
  // Which steps the rules make pointless is known only once the panels are drawn.
  const main = /** @type {Element} */ (document.querySelector("main"));
  new MutationObserver(drawProgress).observe(main, { childList: true, subtree: true });
  history.scrollRestoration = "manual";
  show();
}
