// Every panel carries this much; the rest comes from the page's one library.

/** @param {import("./types").Context} context */
async function render(context) {
  const library = await context.host.getWidget(context.model.get("library"));
  (await library.exports.main).mount(context);
}

export default { render };
