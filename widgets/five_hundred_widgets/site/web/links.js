// Scenes and Markdown link to notebooks, and the site has a page for each.

/** @param {Element} element */
export function pointLinksAtPages(element) {
  for (const link of element.querySelectorAll('a[href*=".ipynb"]')) {
    const notebook = link.getAttribute("href") ?? "";
    link.setAttribute("href", notebook.replace(/^00-home\./, "index.").replace(".ipynb", ".html"));
  }
}
