"""What the project declares that it needs, and what its hosting files allow."""

import ast
import asyncio
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from traitlets.config import Config

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def imported_packages():
    for path in [*ROOT.glob("five_hundred/**/*.py"), *ROOT.glob("widgets/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")[0]


def test_every_package_that_is_imported_is_declared():
    extras = PROJECT["optional-dependencies"]
    needs = [*PROJECT["dependencies"], *extras["hub"], *extras["site"]]
    declared = {canonicalize_name(Requirement(need).name) for need in needs}
    sources = packages_distributions()
    for package in set(imported_packages()) - sys.stdlib_module_names:
        if not package.startswith("five_hundred"):
            assert declared & set(map(canonicalize_name, sources.get(package, [package]))), package


@pytest.mark.install
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("platform", ["x86_64-apple-darwin", "aarch64-apple-darwin", "windows"])
def test_every_pinned_package_has_a_wheel(platform, python):
    target = [f"--python-platform={platform}", f"--python-version={python}"]
    compile = [sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:", *target]
    everything = ["pyproject.toml", "--extra=dev", "--extra=hub", "-c", "constraints.txt"]
    subprocess.run([*compile, *everything], cwd=ROOT, check=True)


@pytest.mark.skipif(sys.platform == "win32", reason="JupyterHub does not run on Windows.")
def test_the_charts_values_let_in_only_those_who_are_named_and_have_the_password():
    from jupyterhub.app import JupyterHub

    values = yaml.safe_load((ROOT / "hub/values.yaml").read_bytes())["hub"]["config"]
    password = "a long enough password"

    def gets_in(name, typed, **settings):
        config = Config(values)
        config.SharedPasswordAuthenticator.update(settings)
        authenticator = JupyterHub(config=config).authenticator_class(config=config)
        login = authenticator.get_authenticated_user(None, {"username": name, "password": typed})
        # Playwright may have this thread's event loop.
        with ThreadPoolExecutor() as pool:
            return pool.submit(asyncio.run, login).result() is not None

    assert not gets_in("ann", "")
    assert not gets_in("ann", password)
    filled_in = {"user_password": password, "allowed_users": ["ann"]}
    assert gets_in("ann", password, **filled_in)
    assert not gets_in("ann", "a guess", **filled_in)
    assert not gets_in("bob", password, **filled_in)
