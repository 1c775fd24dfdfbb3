// Applies a `Layout` that a widget is given once it is on screen. ipywidgets would, but anywidget
// takes that listener off each view that it draws.

/** @param {import("./types").Context} context */
export function followLayout({ model, el, signal }) {
  /** @type {import("./types").Model & { attributes: Record<string, string | null> } | undefined} */
  let layout;
  const apply = () => {
    const styles = Object.entries(layout?.attributes ?? {})
      .filter(([name]) => !name.startsWith("_"))
      .map(([name, value]) => ({ property: name.replaceAll("_", "-"), value }));
    // All go first, since taking off a shorthand takes off its parts.
    for (const { property } of styles) el.style.removeProperty(property);
    for (const { property, value } of styles) if (value) el.style.setProperty(property, value);
  };
  const replace = () => {
    layout?.off("change", apply);
    layout = model.get("layout");
    layout?.on("change", apply);
    apply();
  };
  replace();
  model.on("change:layout", replace);
  signal.addEventListener("abort", () => layout?.off("change", apply));
}
