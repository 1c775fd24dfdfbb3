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
async function install({ modules, styles, cards, terms }) {
  // JupyterLab loads the library again for each kernel, but is one page.
  if (!document.querySelector(".fh-sprite")) {
    document.body.insertAdjacentHTML("beforeend", cards);
    document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  }

  // The modules arrive as text, so each relative import is pointed at a blob.
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @type {(name: string) => string} */
  const address = (name) => {
    if (!addresses[name]) {
      const code = modules[name].replace(/from "\.\/(\w+\.js)"/g, (_, n) => `from "${address(n)}"`);
      addresses[name] = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    }
    return addresses[name];
  };
  const main = await import(address("jupyter_host.js"));
  main.prepare(terms);
  return main;
}

export default { initialize };
