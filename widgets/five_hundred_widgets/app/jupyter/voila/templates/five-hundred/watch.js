// Watches a page load. It is part of the page itself, so it speaks even if no other script comes.
// Once the panels are up, lifeline.js takes over.

{
  const PATIENCE_MS = 10_000;
  const { baseUrl, kernelId } = JSON.parse(
    document.getElementById("jupyter-config-data")?.textContent ?? "{}",
  );
  const kernelAddress = `${baseUrl}api/kernels/${kernelId}`;
  const notice = Object.assign(document.createElement("div"), { className: "fh-lost stalled" });
  notice.setAttribute("role", "alert");
  const words = notice.appendChild(document.createElement("p"));
  const button = notice.appendChild(document.createElement("button"));
  button.textContent = "Try again";

  const isAlive = () =>
    document.getElementById("whole-page") &&
    !document.querySelector(".unmade, [data-opened=false]") &&
    [...document.querySelectorAll(".output.panel")].every((panel) => panel.querySelector(".fh"));

  /** @returns {Promise<"running" | "gone" | "unreachable">} */
  const askServer = async () => {
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
    try {
      const signal = AbortSignal.timeout(3000);
      const reply = await fetch(`${kernelAddress}?watch`, { headers, signal, cache: "no-store" });
      if (reply.status >= 500) return "unreachable";
      return reply.ok ? "running" : "gone";
    } catch {
      return "unreachable";
    }
  };

  const CAUSES = {
    running: "The cards have not loaded. The connection may be slow.",
    gone: "The lesson stopped before the cards had loaded.",
    unreachable: "The course is not answering. Check your connection.",
  };
  const speak = async () => {
    if (isAlive()) return;
    const cause = CAUSES[await askServer()];
    if (isAlive() || document.querySelector(".fh-lost")) return;
    words.textContent = `${cause} Your answers are kept.`;
    document.body.append(notice);
  };

  let timer = setTimeout(speak, PATIENCE_MS);
  const onProgress = () => {
    clearTimeout(timer);
    if (!isAlive()) return void (timer = setTimeout(speak, PATIENCE_MS));
    notice.remove();
    changes.disconnect();
    downloads.disconnect();
  };
  const changes = new MutationObserver((records) => {
    if (records.some(({ target }) => target !== document.body && !notice.contains(target)))
      onProgress();
  });
  changes.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["data-opened"],
  });
  const downloads = new PerformanceObserver((list) => {
    // Asking after the kernel, again and again, is not progress.
    if (list.getEntries().some(({ name }) => !name.includes(kernelAddress))) onProgress();
  });
  downloads.observe({ type: "resource" });

  button.addEventListener("click", async () => {
    // Reloading while the server is down would swap this page for the browser's error.
    if ((await askServer()) !== "unreachable") return location.reload();
    words.textContent = "The course is not answering yet. Check your connection, and try again.";
  });

  if (!CSS.supports("container-type: inline-size")) {
    words.textContent = "This browser is too old for the cards. Please update it, or use another.";
    button.remove();
    document.body.append(notice);
    changes.disconnect();
    downloads.disconnect();
  }
}
