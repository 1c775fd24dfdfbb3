// What JupyterLab and Voilà load before any widget. They expect a webpack container, which is only
// an object with `init` and `get`, so this one is written by hand and needs no build.

{
  /** @type {Record<string, Record<string, { get(): Promise<() => any> }>>} */
  let sharedPackages = {};

  /** @param {string} name One of the packages that the application shares with its extensions. */
  const sharedPackage = async (name) => (await Object.values(sharedPackages[name])[0].get())();

  const plugins = async () => {
    const { workaroundsPlugin } = await import("./workarounds.js");
    if (document.body.dataset.voila) return [workaroundsPlugin(sharedPackage)];
    const { lessonsPlugin } = await import("./lessons.js");
    return [workaroundsPlugin(sharedPackage), await lessonsPlugin(sharedPackage)];
  };

  const host = /** @type {any} */ (window);
  host._JUPYTERLAB ??= {};
  host._JUPYTERLAB["five-hundred"] = {
    init: (/** @type {typeof sharedPackages} */ packages) => void (sharedPackages = packages),
    async get() {
      const extension = { __esModule: true, default: await plugins() };
      return () => extension;
    },
  };
}
