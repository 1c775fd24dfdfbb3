// anywidget loads one module, which cannot import others by a relative path. So the modules
// arrive as text, and each import is pointed at a blob.

/** @param {{ model: import("./types").Model }} context */
function initialize({ model }) {
  /** @type {Record<string, string>} */
  const sources = model.get("modules");
  /** @type {Record<string, string>} */
  const addresses = {};

  /** @type {(name: string) => string} */
  const address = (name) => {
    if (!addresses[name]) {
      const code = sources[name].replace(/from "\.\/(\w+\.js)"/g, (_, n) => `from "${address(n)}"`);
      addresses[name] = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    }
    return addresses[name];
  };

  if (!document.querySelector(".fh-sprite")) {
    document.body.insertAdjacentHTML("beforeend", model.get("cards"));
  }
  // Not awaited: anywidget gives up on a model that takes two seconds to start.
  const main = import(address("main.js")).then((loaded) => {
    loaded.learn(model.get("terms"));
    return loaded;
  });
  return { main };
}

export default { initialize };
