"""The site's HTML, made from the notebooks with the app's own template, and its manifest."""

import json
import re
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import nbformat
from jinja2 import Environment, FileSystemLoader
from nbconvert.filters import markdown2html

from five_hundred import Rules
from five_hundred.art import sprite
from five_hundred.art.faces import FELT
from five_hundred.engine.terms import Terms
from five_hundred.teaching import course
from five_hundred.teaching.reference.house_rules import PRESET_LABELS
from five_hundred_widgets.app import JUPYTER_FOLDER
from five_hundred_widgets.app.cells import page_cells
from five_hundred_widgets.library import styles
from five_hundred_widgets.site import SITE_SOURCE
from five_hundred_widgets.site.without_widgets import without_widgets

APP_TEMPLATES = JUPYTER_FOLDER / "voila" / "templates" / "five-hundred"
ABOUT = "Learn the card game 500 in short lessons that explain every answer, then play."
# Where a stranger arrives. No other page may hold an answer that has not been revealed.
MARKED_AHEAD = (course.HOME, course.LESSONS[0].file)

_templates = Environment(loader=FileSystemLoader([SITE_SOURCE / "templates", APP_TEMPLATES]))
_templates.filters["markdown2html"] = markdown2html


@dataclass(frozen=True)
class Release:
    """What every page says alike. `assets` are as in web/types.d.ts."""

    assets: dict[str, dict[str, object]]
    rules: str
    url: str
    early_script: str


def all_styles() -> str:
    sheets = [APP_TEMPLATES / "page.css", APP_TEMPLATES / "steps.css", SITE_SOURCE / "web/site.css"]
    page, steps, site = (sheet.read_text(encoding="utf-8") for sheet in sheets)
    return page + steps + styles() + site


def lesson_pages(release: Release, folder: Path) -> dict[str, str]:
    """By its file's name, a page for each notebook but the workshops, with its outputs empty."""
    notebooks = [p for p in sorted(folder.glob("*.ipynb")) if p.name not in course.WORKSHOP]
    return {_file_of(path.name): _lesson_page(path, release) for path in notebooks}


def _file_of(notebook: str) -> str:
    return "index.html" if notebook == course.HOME else notebook.replace(".ipynb", ".html")


def _lesson_page(path: Path, release: Release) -> str:
    notebook = nbformat.read(path, as_version=4)
    shown = without_widgets(page_cells(notebook))
    if shown != page_cells(notebook):
        print(f"{path.name} uses ipywidgets. Those parts work in the app, and are left out here.")
    code = [cell for cell in shown if cell.cell_type == "code"]
    outputs = [output for cell in code for output in cell.outputs]
    kinds = {output.get("metadata", {}).get("five-hundred", {}).get("kind") for output in outputs}
    cells = [cell.source for cell in code]
    return _templates.get_template("page.html.j2").render(
        vars(release),
        nb=notebook,
        resources={"metadata": {"name": path.stem}},
        cell_generator=lambda *_: shown,
        file=_file_of(path.name),
        title=notebook.metadata.title,
        description=_description(path.name, Rules.preset(release.rules).terms),
        cards=sprite(),
        first_cell=code[0],
        has_table="board" in kinds,
        is_home=path.name == course.HOME,
        is_score_pad=path.name == course.SCORE_PAD,
        data={"assets": release.assets, "rules": release.rules, "cells": cells, "scenes": {}}
        | ({"markings": {}} if path.name in MARKED_AHEAD else {}),
    )


def _description(notebook: str, terms: Terms) -> str:
    for lesson in course.LESSONS:
        if lesson.file == notebook:
            return f"Lesson {lesson.number} of the card game 500. {terms.fill(lesson.can_do[0])}."
    for rung in course.RUNGS.values():
        if rung.file == notebook:
            return f"Play 500 better, with the hands hidden. {rung.title_in(terms)}."
    return ABOUT


def reading_pages(release: Release, pyodide: str, licences: dict[str, str]) -> dict[str, str]:
    """The rules and the licences. `pyodide` is its version."""
    rules = (files("five_hundred_docs") / "rules.md").read_text(encoding="utf-8")
    heading = f"{PRESET_LABELS[release.rules]} rules"
    in_use = f"**The lessons here start with the [{heading}](#{heading.replace(' ', '-')}).**"
    notices = _templates.get_template("licences.md.j2").render(pyodide=pyodide, licences=licences)
    pages = {
        "rules.html": ("The rules", re.sub(r"\n", f"\n\n{in_use}\n", rules, count=1)),
        "licences.html": ("Licences", notices),
    }
    template = _templates.get_template("reading.html.j2")
    return {
        file: template.render(
            vars(release), file=file, title=title, markdown=text, description=ABOUT
        )
        for file, (title, text) in pages.items()
    }


def manifest() -> str:
    """What a phone needs in order to put the site on its home screen."""
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    shortcuts = [
        {"name": name, "url": _file_of(page)}
        for name, page in course.PLACES.items()
        if page in (course.PLAY, course.SCORE_PAD)
    ]
    described = {
        "name": "Learn to play 500",
        "short_name": "500",
        "description": ABOUT,
        "lang": "en-AU",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
        "shortcuts": shortcuts,
    }
    return json.dumps(described, indent=1)
