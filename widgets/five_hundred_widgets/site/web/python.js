// Starts Python from the site's bundles. The worker does this, and so does the build.

import { parseTar } from "nanotar";
import { loadPyodide } from "pyodide";

const FOLDER = "/python";
// The standard library comes in our bundles, so Pyodide is given a zip with nothing in it.
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
// What tells zlib to expect a gzip heading.
const GZIP = 31;
// Pyodide refuses to start unless this names its own ABI.
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };

/**
 * `options` go to Pyodide, and say where its own files are.
 * @param {Promise<ArrayBuffer>} standard
 * @param {Promise<ArrayBuffer>} course
 * @param {object} options
 */
export async function startPython(standard, course, options) {
  const pyodide = await loadPyodide({
    stdLibURL: EMPTY_ZIP,
    lockFileContents: NO_PACKAGES,
    env: { PYTHONPATH: FOLDER, FIVE_HUNDRED_HOST: "browser", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (/** @type {any} */ files) => unpack(await standard, files),
    ...options,
  });
  unpack(await course, pyodide.FS);
  const forgetListings = () => pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  forgetListings();
  pyodide.runPython("from five_hundred_widgets.hosts import browser as host");
  // Fetched late, since a snapshot must be taken before JavaScript holds any of Python's objects.
  /** @type {any} */
  let host;
  /** @param {ArrayBuffer} bundle */
  function add(bundle) {
    unpack(bundle, pyodide.FS);
    forgetListings();
  }
  return {
    pyodide,
    add,
    /**
     * Has the rest of a package fetched if some of it is imported before it has been added.
     * @param {string} name
     * @param {() => ArrayBuffer} fetchZipped
     */
    supply(name, fetchZipped) {
      pyodide.globals.get("host").fetch_when_imported(name, () => {
        // The browser's own unzipping cannot be waited for in the middle of an import.
        const zipped = pyodide.toPy(new Uint8Array(fetchZipped()));
        add(pyodide.pyimport("zlib").decompress(zipped, GZIP).toJs().buffer);
      });
    },
    /**
     * @param {import("./types").Request} request
     * @returns {string} Its news, as JSON.
     */
    ask(request) {
      host ??= pyodide.globals.get("host");
      if ("open" in request) return host.open_page(JSON.stringify(request.open));
      return host.deliver(JSON.stringify(request.deliver));
    },
  };
}

/**
 * @param {ArrayBuffer} tar
 * @param {any} files Emscripten's file system
 */
function unpack(tar, files) {
  for (const { name, data = new Uint8Array() } of parseTar(tar)) {
    const path = `${FOLDER}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, data, { canOwn: true });
  }
}
