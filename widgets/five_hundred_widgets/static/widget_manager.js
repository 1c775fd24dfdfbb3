// What we take from Jupyter's widget manager, which anywidget passes on with no promise.

/** @typedef {import("./types").Model} Model */

/** @param {Model} model */
export const kernelOf = (model) => model.widget_manager.kernel;

/** @param {Model} model */
export const inLab = (model) => Boolean(model.widget_manager.context);

/**
 * What follows the links in this notebook's Markdown, in JupyterLab.
 * @param {Model} model
 */
export const rendererOf = (model) => model.widget_manager.rendermime;
