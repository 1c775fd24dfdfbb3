"""A real JupyterHub, with the project's configuration and two users in one browser."""

import os
import shutil
import sysconfig
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Drilling, ready
from tests.browser.storage import wait_for_answers
from tools.servers import free_port, running
from tools.simulated import knowing

pytestmark = pytest.mark.install
ROOT = Path(__file__).parents[2]


def test_each_user_lands_on_the_course_and_keeps_their_own_progress(visit, tmp_path):
    scripts = sysconfig.get_path("scripts")
    path = os.pathsep.join([scripts, str(ROOT / "node_modules/.bin"), os.environ["PATH"]])
    assert shutil.which("configurable-http-proxy", path=path), "Run `npm install` first."
    hub = [
        str(Path(scripts) / "jupyterhub"),
        f"--config={ROOT / 'hub/jupyterhub_config.py'}",
        "--ip=127.0.0.1",
        f"--JupyterHub.hub_bind_url=http://127.0.0.1:{free_port()}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
        # The test has no accounts on this machine to log in with.
        "--JupyterHub.authenticator_class=dummy",
        "--JupyterHub.spawner_class=simple",
        f"--SimpleLocalProcessSpawner.home_dir_template={tmp_path}/{{username}}",
        "--Spawner.env_keep=PATH",
        "--Spawner.env_keep=PYTHONPATH",
    ]
    with running(hub, env={"PATH": path}, flags=()) as server:
        page = visit()
        page.context.set_default_timeout(90_000)

        def log_in(name):
            while page.goto(f"{server.url}/hub/logout").status != 200:
                page.wait_for_timeout(300)
            page.get_by_label("Username").fill(name)
            page.get_by_label("Password").fill("any")
            page.get_by_role("button", name="Sign in").click()
            page.wait_for_url(f"**/user/{name}/voila/render/00-home.ipynb*")
            return ready(page)

        log_in("ann").get_by_role("link", name="Start: Win a trick").click()
        list(Drilling(ready(page), "trick-winner").answer(knowing))
        wait_for_answers(page, 1)
        expect(log_in("bob").get_by_role("link", name="Start: Win a trick")).to_be_visible()
        assert page.goto(f"{server.url}/user/ann/voila/render/00-home.ipynb").status in (403, 404)
        expect(log_in("ann").get_by_role("link", name="Continue: Win a trick")).to_be_visible()
