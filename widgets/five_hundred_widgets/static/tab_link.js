// The link that opened this tab, which holds from page to page.

/** @param {string} base */
const linkKey = (base) => `five-hundred:${base}:link`;

/**
 * The link's query.
 * @param {string} base
 */
export function tabLink(base) {
  // JupyterLab rewrites the address, and opens many notebooks on one visit.
  const query = new URL(performance.getEntriesByType("navigation")[0]?.name ?? location.href)
    .searchParams;
  query.delete("token");
  const fresh = document.body.dataset.fhLinkRead ? "" : query.toString();
  document.body.dataset.fhLinkRead = "true";
  if (fresh) keepLink(base, fresh);
  try {
    return sessionStorage.getItem(linkKey(base)) ?? fresh;
  } catch {
    return fresh;
  }
}

/**
 * @param {string} base
 * @param {string} query
 */
export function keepLink(base, query) {
  try {
    sessionStorage.setItem(linkKey(base), query);
  } catch {
    // With storage blocked, a link holds for its own page only.
  }
}
