"""Each way of installing, into an empty environment outside the checkout, serves a lesson.

They install the last commit, and take about half a minute each: `python run.py test -m install`.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from five_hundred.solver import COMPILED
from tests.browser.driving import Table, open_lesson
from tests.site.driving import alive
from tools.file_host import hosting
from tools.servers import running

pytestmark = pytest.mark.install
ROOT = Path(__file__).parents[2]
LESSON = "01-win-a-trick.ipynb"


@pytest.fixture
def clone(tmp_path):
    subprocess.run(["git", "clone", "-q", ROOT, tmp_path / "clone"], check=True)
    return tmp_path / "clone"


def install(clone, *what):
    """Returns the new environment's folder of commands."""
    venv.create(clone.parent / "env", symlinks=os.name != "nt")
    scripts = clone.parent / "env" / ("Scripts" if os.name == "nt" else "bin")
    uv = [sys.executable, "-m", "uv", "pip", "install", "-q", "--python", scripts / "python"]
    subprocess.run([*uv, "-c", ROOT / "constraints.txt", *what], cwd=clone, check=True)
    return scripts


def wins_a_trick(page):
    table = Table(page, "show-PlayACard")
    table.press("AD")
    expect(table.status).to_contain_text("You win the trick!")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_command_serves_a_lesson(clone, visit, source):
    if source == "wheel":
        # With no option, build makes the wheel from the source archive, and so checks both.
        subprocess.run([sys.executable, "-m", "build", "--installer=uv"], cwd=clone, check=True)
    what = next(clone.glob("dist/*.whl")) if source == "wheel" else f"git+{clone.as_uri()}"
    scripts = install(clone, what)
    code = "import five_hundred.players.expert, five_hundred.solver as s; print(s.COMPILED)"
    said = subprocess.check_output([scripts / "python", "-c", code], cwd=clone.parent, text=True)
    assert said.strip() == str(COMPILED)
    assert not list(scripts.parent.rglob("five_hundred/**/*.c"))
    with running([str(scripts / "five-hundred")]) as server:
        wins_a_trick(open_lesson(visit(), f"{server.url}/voila/render/{LESSON}"))


def test_a_wheel_has_every_file_of_the_packages(clone, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    folders = {
        "five_hundred": "five_hundred",
        "five_hundred_lessons": "lessons",
        "five_hundred_widgets": "widgets/five_hundred_widgets",
    }
    files = {
        f"{package}/{path.relative_to(clone / folder).as_posix()}"
        for package, folder in folders.items()
        for path in (clone / folder).rglob("*")
        if path.is_file()
    }
    subprocess.run([sys.executable, "-m", "build", "--installer=uv"], cwd=clone, check=True)
    with ZipFile(next(clone.glob("dist/*.whl"))) as wheel:
        shipped = {
            name for name in wheel.namelist() if name.startswith(("five_hundred/", "five_hundred_"))
        }
    assert shipped == files | {"five_hundred_docs/__init__.py", "five_hundred_docs/rules.md"}


def test_a_wheel_builds_the_site_once_it_has_the_extra(clone, visit, monkeypatch):
    subprocess.run([sys.executable, "-m", "build", "--installer=uv"], cwd=clone, check=True)
    wheel, folder = next(clone.glob("dist/*.whl")), clone.parent / "site"
    command = [install(clone, wheel) / "five-hundred", "site", folder]
    refused = subprocess.run(command, cwd=clone.parent, capture_output=True, text=True)
    assert 'pip install ".[site]"' in refused.stderr
    install(clone, f"{wheel}[site]")
    monkeypatch.setenv("XDG_CACHE_HOME", str(clone.parent / "cache"))
    subprocess.run(command, cwd=clone.parent, check=True)
    with hosting(folder) as host:
        page = visit()
        page.goto(f"{host.url}01-win-a-trick.html")
        wins_a_trick(alive(page))


def test_without_a_compiler_the_solver_is_plain_python(clone, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    scripts = install(clone, "--no-deps", "--no-cache", ".")
    code = (
        "from five_hundred import *; from five_hundred.solver import *;"
        "print(COMPILED, callable(solve))"
    )
    said = subprocess.check_output([scripts / "python", "-c", code], cwd=clone.parent, text=True)
    assert said.split() == ["False", "True"]
