// The learner's name in the bar, and the list that opens from it. Somebody alone sees neither.

import { h, morph } from "./dom.js";

const ASKED = "five-hundred-asked-who";

/** @param {import("./types").Send} send */
export function learnerSwitch(send) {
  const toggle = h("button", { type: "button", class: "fh-who", hidden: true });
  const names = h("div", { class: "fh-buttons" });
  const question = "Who is learning?";
  const list = h(
    "div",
    { class: "fh-learners", role: "group", "aria-label": question, hidden: true },
    h("p", {}, question),
    names,
  );

  /** @param {boolean} open */
  const show = (open) => {
    list.hidden = !open;
    toggle.ariaExpanded = String(open);
  };
  const close = () => {
    show(false);
    toggle.focus();
  };
  show(false);
  toggle.addEventListener("click", () => show(Boolean(list.hidden)));
  list.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  names.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    send({ learner: target.dataset.id });
    close();
  });

  /** @param {import("./types").BarScene} scene */
  function draw({ learners, opened }) {
    const name = learners.find(({ current }) => current)?.name ?? "";
    toggle.hidden = !name;
    toggle.ariaLabel = `Learner: ${name}`;
    morph(toggle, [h("b", {}, [...name][0]?.toUpperCase()), h("span", {}, name)]);
    morph(
      names,
      learners.map(({ id, name, current }) => {
        const style = current ? "fh-button fh-main" : "fh-button";
        const about = { type: "button", class: style, "data-id": id, "aria-pressed": current };
        return h("button", about, name);
      }),
    );
    if (!name) show(false);
    if (opened && isFirstPageOfTab() && name) show(true);
  }
  return { toggle, list, draw };
}

/** Whoever opens a new tab may not be the one who left off. */
function isFirstPageOfTab() {
  try {
    const isFirst = !sessionStorage.getItem(ASKED);
    sessionStorage.setItem(ASKED, "yes");
    return isFirst;
  } catch {
    return false;
  }
}
