// Loads the scripts, styles and cards that all of a page's panels share.

/** @param {{ model: import("./types").Model }} context */
function initialize({ model }) {
  // Not awaited, so that the panels' messages are not held up.
  return { main: contentsOf(model).then(install) };
}

/**
 * @param {import("./types").Model} model
 * @returns {Promise<import("./types").LibraryContents>}
 */
async function contentsOf(model) {
  if (!model.get("address")) return model.get("contents");
  const response = await fetch(new URL(model.get("address"), location.href));
  return response.json();
}

/** @param {import("./types").LibraryContents} contents */
async function install({ script, styles, cards, terms }) {
  // JupyterLab loads the library again for each kernel, but is one page.
  if (!document.querySelector(".fh-sprite")) {
    document.body.insertAdjacentHTML("beforeend", cards);
    document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  }

  const main = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  main.prepare(terms);
  return main;
}

export default { initialize };
