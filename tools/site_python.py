"""Runs Python in the static site's own worker, to compare it with this computer's."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

# A worker runs whatever cells its page gives it, and a paragraph can carry the result back.
_ASK = """async (cells) => {
  const { assets } = JSON.parse(document.getElementById("page-data").textContent);
  const worker = new Worker(assets.worker.path, { type: "module" });
  const open = { cells, rules: "australian", first_seed: "", stored: { stored: {} } };
  worker.postMessage({ assets, root: new URL(".", location).href });
  worker.postMessage({ visit: 1, request: { open } });
  const news = await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.trouble) reject(data.trouble);
      if (data.news) resolve(data.news);
    };
  });
  worker.terminate();
  return JSON.parse(news).scenes[cells.length - 1].text;
}"""
_WORK = [Path(__file__).with_name(name) for name in ("positions.py", "solver_work.py")]


def call_in_site(page: Page, call: str) -> Any:
    """What a call to a function of solver_work.py gives in the site that `page` has open."""
    sources = [path.read_text(encoding="utf-8") for path in _WORK]
    cells = [source.replace("from tools.positions import", "#") for source in sources]
    cells.append(f"import json; result = json.dumps({call})")
    cells.append("from five_hundred_widgets import Page; Page().say(lambda _: result)")
    return json.loads(page.evaluate(_ASK, cells))
