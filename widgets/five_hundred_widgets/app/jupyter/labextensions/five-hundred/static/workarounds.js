// Faults in other libraries that would leave a page blank. Each names the version that needs it,
// and tests/browser/test_loading.py forces each one.

const LONG_ENOUGH_MS = 120_000;

/** @param {(name: string) => Promise<any>} sharedPackage */
export function workaroundsPlugin(sharedPackage) {
  supplyAbortSignalAny();
  giveAnywidgetLonger();
  return {
    id: "five-hundred:workarounds",
    autoStart: true,
    activate(/** @type {any} */ app) {
      // Not awaited: Voilà's manager comes from a plugin that may start after this one.
      if (app.widgetManagerPromise) app.widgetManagerPromise.promise.then(lookAgainForModels);
      else {
        sharedPackage("@jupyter-widgets/jupyterlab-manager").then(({ LabWidgetManager }) =>
          lookAgainForModels(LabWidgetManager.prototype),
        );
      }
    },
  };
}

/** anywidget 0.11.0 calls `AbortSignal.any`, which Safari lacks before 17.4. */
function supplyAbortSignalAny() {
  AbortSignal.any ??= (/** @type {AbortSignal[]} */ signals) => {
    const either = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) either.abort(signal.reason);
      const abort = () => either.abort(signal.reason);
      signal.addEventListener("abort", abort, { signal: either.signal });
    }
    return either.signal;
  };
}

/** anywidget 0.11.0 gives a model two seconds to start, and then drops its messages for ever. */
function giveAnywidgetLonger() {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => {
    const fromAnywidget = milliseconds === 2000 && new Error().stack?.includes("/anywidget/");
    return timeout(fromAnywidget ? LONG_ENOUGH_MS : milliseconds);
  };
}

/**
 * jupyterlab_widgets 3.0.17 waits two seconds for a model, and does not look after its last sleep.
 * A model that arrives during that sleep is never drawn.
 * @param {{ get_model(id: string): Promise<unknown>, has_model(id: string): boolean }} manager
 */
function lookAgainForModels(manager) {
  const getModel = manager.get_model;
  manager.get_model = function (id) {
    return getModel.call(this, id).catch((error) => {
      if (!this.has_model(id)) throw error;
      return getModel.call(this, id);
    });
  };
}
