"""Builds the last commit as repo2docker would, without Docker, and uses each of Binder's launches.

It needs micromamba. Add `-s` to see the kernels' memory.
"""

import os
import shutil
import subprocess
import time
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from five_hundred.teaching.course import HOME, LESSONS
from tests.browser.driving import alive_in_lab, in_front, open_in_lab, open_lesson, ready
from tests.install.test_install import wins_a_trick
from tools.servers import running

pytestmark = [
    pytest.mark.install,
    pytest.mark.skipif(not shutil.which("micromamba"), reason="Binder's base is from conda-forge."),
]
ROOT = Path(__file__).parents[2]
BASE = "/user/visitor-500/"
# What repo2docker 2026.4 has installed before it reads a repository's requirements.
BASE_IMAGE = (
    *("pip", "ipykernel=7.0.1", "ipywidgets=8.1.7", "jupyter_server=2.17.0", "jupyterlab=4.4.9"),
    *("notebook=7.4.7", "jupyterhub-singleuser=5.4.0", "jupyter-resource-usage"),
)
# With Home, these make five pages.
VISITED = LESSONS[:4]
TALL = {"width": 1200, "height": 4000}


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """The repository's folder, and the environment's variables."""
    folder = tmp_path_factory.mktemp("binder")
    home, prefix = folder / "home", folder / "env"
    subprocess.run(["git", "clone", "-q", ROOT, home], check=True)
    python = (home / "binder/runtime.txt").read_text().strip().replace("-", "=")
    create = ["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge"]
    subprocess.run([*create, python, *BASE_IMAGE], check=True)
    env = {
        "PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}",
        # As on Binder, the server finds the signatures that the build left.
        "JUPYTER_DATA_DIR": str(folder / "data"),
    }
    for step in (["pip", "install", "-qr", "binder/requirements.txt"], ["binder/postBuild"]):
        subprocess.run(step, cwd=home, env=os.environ | env, check=True)
    return home, env


@pytest.fixture
def binder(image):
    home, env = image
    command = [
        *("jupyter", "notebook", "--ip=127.0.0.1", "--allow-root"),
        f"--ServerApp.root_dir={home}",
        f"--ServerApp.base_url={BASE}",
        "--ServerApp.trust_xheaders=True",
        "--ServerApp.allow_origin=*",
        # The server would fetch these from other sites.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with running(command, env=env | {"JUPYTER_TOKEN": "tests"}) as server:
        yield server


def launch(server, app, notebook=HOME):
    return f"{server.url}{BASE}{app}/lessons/{notebook}?token=tests"


def expect_kernels(server, count):
    deadline = time.monotonic() + 20
    while len(kernels := server.kernels()) != count and time.monotonic() < deadline:
        time.sleep(0.2)
    assert len(kernels) == count
    processes = [psutil.Process(server.process.pid), *kernels]
    megabytes = [process.memory_info().rss // 10**6 for process in processes]
    print(f"The server has {megabytes[0]} MB, and its {count} kernels {sum(megabytes[1:])} MB.")


def open_from_home(home, lesson):
    link = home.locator(f'a.fh-lesson[href^="{lesson.file}"]')
    folded = home.locator(f'details:not([open]):has([href^="{lesson.file}"]) summary')
    if folded.count():
        folded.click()
    link.click()


def test_the_app_keeps_only_the_open_pages_kernel(binder, visit):
    page = open_lesson(visit(), launch(binder, "voila/render"))
    for lesson in VISITED:
        open_from_home(page, lesson)
        page.wait_for_url(f"**/{lesson.file}*")
        ready(page)
        expect(page.locator(".output:not(.panel)")).to_have_count(0)
        if lesson.number == 1:
            wins_a_trick(page)
        page.get_by_role("link", name="All lessons").click()
        page.wait_for_url(f"**/{HOME}*")
        ready(page)
    expect_kernels(binder, 1)
    page.goto("about:blank")
    expect_kernels(binder, 0)


def test_jupyterlab_keeps_only_the_open_tabs_kernels(binder, visit):
    page = open_in_lab(visit(viewport=TALL), launch(binder, "lab/tree"))
    tabs = page.locator("#jp-main-dock-panel .lm-TabBar-tab")
    for lesson in VISITED:
        tabs.filter(has_text=HOME).click()
        open_from_home(in_front(page), lesson)
        expect(tabs.filter(has_text=lesson.file)).to_contain_class("lm-mod-current")
        alive_in_lab(page)
        if lesson.number == 1:
            wins_a_trick(page)
    expect(page.locator(".jp-RenderedText[data-mime-type$=stderr]")).to_have_count(0)
    expect_kernels(binder, 5)
    for lesson in VISITED:
        tabs.filter(has_text=lesson.file).locator(".lm-TabBar-tabCloseIcon").click()
        page.get_by_role("button", name="Discard").click()
    expect_kernels(binder, 1)


def test_a_lesson_starts_in_jupyter_notebook_too(binder, visit):
    page = visit(viewport=TALL)
    page.goto(launch(binder, "notebooks"))
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Start: Win a trick").click(timeout=60_000)
    expect(opened.value.locator("[data-opened=true]")).to_be_attached(timeout=60_000)
    wins_a_trick(opened.value)
