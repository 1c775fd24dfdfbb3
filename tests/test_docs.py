"""The docs and the docstrings are complete, and their examples run."""

import doctest
import inspect
import pkgutil
import re
from functools import cached_property
from importlib import import_module
from pathlib import Path

import pytest

import five_hundred
from five_hundred import players, solver
from five_hundred.engine.rules import switches
from five_hundred.teaching import (
    examples,
    explorers,
    judgement,
    questions,
    rulebook,
    sheets,
    workshop,
)
from five_hundred.teaching.drills import DRILLS
from five_hundred_widgets import Page

ROOT = Path(__file__).parents[1]
TEACHING = [examples, explorers, judgement, questions, rulebook, sheets, workshop]
MODULES = [found.name for found in pkgutil.walk_packages(five_hundred.__path__, "five_hundred.")]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def api_section(heading):
    """The part of the reference page under one heading."""
    return page("docs/api.md").split(f"\n## `{heading}`\n")[1].split("\n## ")[0]


def names_in(text):
    return set(re.findall(r"`(?:\w+\.)?(\w+)", text))


def has_own_docstring(thing):
    """Neither an inherited docstring counts, nor the signature that a dataclass is given."""
    return bool(thing.__doc__) and not thing.__doc__.startswith(
        f"{getattr(thing, '__name__', '')}("
    )


def undocumented(thing, listed):
    """The names of `thing` and of its `listed` methods and properties that have no docstring."""
    if not inspect.isclass(thing) and not inspect.isfunction(thing):
        # A value, such as a workshop task, is documented by its class.
        return [] if isinstance(thing, bool) else undocumented(type(thing), listed)
    missing = [] if has_own_docstring(thing) else [thing.__name__]
    for name, member in inspect.getmembers(thing):
        is_code = inspect.isroutine(member) or isinstance(member, property | cached_property)
        if name in listed and is_code and not has_own_docstring(member):
            missing.append(f"{thing.__name__}.{name}")
    return missing


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_examples_on_a_page_run(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, len(re.findall(r"(?m)^ *>>> ", page(name))))
    assert tried


def test_the_examples_in_docstrings_run():
    results = {name: doctest.testmod(import_module(name)) for name in ["five_hundred", *MODULES]}
    assert [name for name, result in results.items() if result.failed] == []
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "five_hundred").rglob("*.py")]
    written = len(re.findall(r"(?m)^ *>>> ", "\n".join(sources)))
    assert sum(result.attempted for result in results.values()) == written


@pytest.mark.parametrize("module", [five_hundred, solver, players], ids=lambda m: m.__name__)
def test_every_public_name_is_in_its_own_section_of_the_reference(module):
    assert set(module.__all__) - names_in(api_section(module.__name__)) == set()


@pytest.mark.parametrize("module", TEACHING, ids=lambda m: m.__name__)
def test_every_public_name_of_teaching_is_in_its_own_row_of_the_reference(module):
    short_name = module.__name__.rpartition(".")[2]
    (row,) = re.findall(rf"(?m)^\| `{short_name}` \|(.*)", api_section("five_hundred.teaching"))
    assert set(module.__all__) - names_in(row) == set()


@pytest.mark.parametrize(
    "module", [five_hundred, solver, players, *TEACHING], ids=lambda m: m.__name__
)
def test_every_public_name_has_a_docstring_of_its_own(module):
    heading = "five_hundred.teaching" if module in TEACHING else module.__name__
    listed = names_in(api_section(heading))
    public = [getattr(module, name) for name in module.__all__]
    assert [name for thing in public for name in undocumented(thing, listed)] == []


def test_the_page_and_its_listed_members_have_docstrings_of_their_own():
    assert undocumented(Page, names_in(api_section("five_hundred_widgets.Page"))) == []


@pytest.mark.parametrize(("switch", "choices"), switches().items())
def test_every_house_rule_has_a_row_with_all_its_choices(switch, choices):
    (row,) = re.findall(rf"(?m)^\| `{switch}` \|(.*)", page("docs/rules.md"))
    assert [choice for choice in choices if not re.search(rf"\b{choice}\b", row)] == []


def test_every_skill_is_documented():
    assert [skill for skill in DRILLS if f"`{skill}`" not in page("docs/learning.md")] == []
