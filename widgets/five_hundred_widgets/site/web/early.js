// The part of the page itself, which runs before anything is drawn and even if no other script
// comes. It shows the loading, says what has gone wrong, and remembers a press made meanwhile.
// It is in old JavaScript, so that an old browser can be told.

(function () {
  var PATIENCE_MS = 30000;
  /** @type {Record<string, string>} */
  var CAUSES = {
    download: "The cards could not be downloaded. Check your connection, or come back later.",
    mime: "The cards could not start, because this site sends its scripts with the wrong file type.",
    slow: "The cards are taking a long time. The connection may be slow.",
    stopped: "The cards have stopped working.",
    old: "This browser is too old for the cards. Please update it, or use another.",
  };
  var html = document.documentElement;
  var base = location.pathname.replace(/[^/]*$/, "");
  var timer = 0;
  var shownCause = "";

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** Which of the scenes that are drawn in the HTML are true for this visitor. */
  function visitor() {
    var prefix = "five-hundred:" + base + ":";
    try {
      var link = location.search + (sessionStorage.getItem(prefix + "link") || "");
      // Apps add their own words to a link that is shared through them.
      var ours = link.replace(/\b(utm_\w+|\w*clid|igsh)=[^&]*/g, "");
      if (/=/.test(ours)) return "own-rules";
      var noted = localStorage.getItem("five-hundred-visitor:" + base);
      if (noted === "own-rules" || noted === "returning") return noted;
      if (sessionStorage.getItem("five-hundred-unrecorded:" + base)) return "returning";
      // An earlier release noted nothing, but kept its items here.
      if (localStorage.getItem(prefix + "v1/rules")) return "own-rules";
      var isNew = Object.keys(localStorage).every(function (key) {
        return key.indexOf(prefix) !== 0;
      });
      return isNew ? "new" : "returning";
    } catch (blocked) {
      return location.search ? "own-rules" : "returning";
    }
  }

  /** @param {string} cause */
  function trouble(cause) {
    clearTimeout(timer);
    // The first real cause is the one to tell: others follow from it.
    if (shownCause && shownCause !== "slow") return;
    shownCause = cause;
    html.dataset.trouble = cause;
    byId("trouble-words").textContent = CAUSES[cause] + " Your answers are kept.";
    byId("trouble").hidden = false;
    byId("loading").hidden = cause !== "slow";
    scrollTo(0, 0);
  }

  /** @param {number} fraction */
  function progress(fraction) {
    var bar = /** @type {HTMLProgressElement} */ (byId("loading"));
    clearTimeout(timer);
    bar.value = fraction;
    if (shownCause && shownCause !== "slow") return;
    bar.hidden = fraction === 1;
    shownCause = "";
    delete html.dataset.trouble;
    byId("trouble").hidden = true;
    if (fraction < 1) timer = setTimeout(trouble, PATIENCE_MS, "slow");
  }

  /** The browser may have kept a bad script. And with no network, a reload would lose the page. */
  function retry() {
    var assets = JSON.parse(byId("page-data").textContent).assets;
    var fetches = [assets.script, assets.worker, assets.runtime].map(function (asset) {
      return fetch(asset.path, { cache: "reload" });
    });
    Promise.all(fetches).then(
      function () {
        location.reload();
      },
      function () {
        byId("trouble-words").textContent = "There is still no connection. Try again in a moment.";
      },
    );
  }

  /** @param {Event} event */
  function rememberPress(event) {
    var button = /** @type {Element} */ (event.target).closest("main button");
    if (!button || html.dataset.started || fiveHundred.pressed) return;
    fiveHundred.pressed = /** @type {HTMLElement} */ (button);
    button.classList.add("fh-sent");
  }

  /** @param {Event} event */
  function noticeMissingFile(event) {
    var file = event.target;
    if (file instanceof HTMLScriptElement) trouble("download");
  }

  window.fiveHundred = {
    pressed: null,
    base: base,
    visitor: visitor,
    trouble: trouble,
    progress: progress,
  };
  html.dataset.visitor = visitor();
  if (location.hash) html.dataset.seeking = "true";
  byId("retry").onclick = retry;
  addEventListener("click", rememberPress);
  addEventListener("error", noticeMissingFile, true);
  progress(0);
  var isRecent =
    window.WebAssembly && window.DecompressionStream && CSS.supports("selector(:has(a))");
  if (!isRecent) trouble("old");
})();
