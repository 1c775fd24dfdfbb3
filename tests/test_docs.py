import doctest
import re
import tomllib
from pathlib import Path

import pytest

import five_hundred
from five_hundred import players, solver
from five_hundred.engine.rules import switches
from five_hundred.teaching import examples, explorers, judgement, rulebook, sheets, workshop
from five_hundred.teaching.drills import DRILLS

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_examples_run(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize(
    "module",
    [five_hundred, solver, players, examples, explorers, judgement, rulebook, sheets, workshop],
)
def test_every_public_name_is_on_the_reference_page(module):
    assert set(module.__all__) <= set(re.findall(r"`(\w+)", page("docs/api.md")))


def test_every_switch_and_skill_is_documented():
    assert all(f"| `{switch}` |" in page("docs/rules.md") for switch in switches())
    assert all(f"`{skill}`" in page("docs/learning.md") for skill in DRILLS)


def test_every_package_goes_into_the_wheel():
    listed = tomllib.loads(page("pyproject.toml"))["tool"]["setuptools"]["packages"]
    for top in (ROOT / "five_hundred", ROOT / "widgets/five_hundred_widgets"):
        for file in top.rglob("__init__.py"):
            assert ".".join(file.parent.relative_to(top.parent).parts) in listed
