"""Voilà inside JupyterLab, with a token and a base path, as Binder runs it."""

import sys
from pathlib import Path

from five_hundred_widgets.app import JUPYTER_FOLDER
from tests.browser.driving import open_lesson, ready
from tools.servers import running, survivors

ROOT = Path(__file__).parents[2]
BASE = "/user/visitor/"
LAB = [
    *(sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1", "--allow-root"),
    f"--ServerApp.root_dir={ROOT}",
    f"--ServerApp.base_url={BASE}",
    "--ServerApp.allow_origin=*",
    "--ServerApp.trust_xheaders=True",
]


def test_a_page_that_is_left_ends_its_kernel(visit):
    env = {"JUPYTER_PATH": str(JUPYTER_FOLDER), "JUPYTER_TOKEN": "tests"}
    with running(LAB, env=env) as server:
        home = f"{server.url}{BASE}voila/render/lessons/00-home.ipynb?token=tests"
        page = open_lesson(visit(), home)
        (first,) = server.kernels()
        page.get_by_role("link", name="Start: Win a trick").click()
        page.wait_for_url("**/01-win-a-trick.ipynb")
        ready(page)
        kernels = {first, *server.kernels()}
        assert len(kernels) == 2
        page.goto("about:blank")
        assert survivors(list(kernels)) == []
