"""A teacher's own notebooks, put beside the course's and listed on Home."""

import re
import shutil
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from five_hundred import SetupError
from five_hundred.teaching.course import HOME
from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.app.cells import page_cells

MOST_NOTEBOOKS = 50
LARGEST_NOTEBOOK = 5_000_000
# The static site has these pages too.
SITE_PAGES = ("index.ipynb", "licences.ipynb", "rules.ipynb")
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


@contextmanager
def course_with(extras: Path | None) -> Iterator[Path]:
    """A folder of the course's notebooks and those in `extras`. A bad one is refused."""
    if extras is None:
        yield LESSONS_FOLDER
        return
    notebooks = _read_all(extras)
    with tempfile.TemporaryDirectory(prefix="five-hundred-") as name:
        folder = Path(name)
        for lesson in LESSONS_FOLDER.glob("*.ipynb"):
            shutil.copyfile(lesson, folder / lesson.name)
        titles = {file: notebook.metadata.title for file, notebook in notebooks.items()}
        home = nbformat.read(folder / HOME, as_version=4)
        for cell in home.cells:
            if cell.source == "page.contents()":
                cell.source = f"page.contents(extra={titles!r})"
        for file, notebook in (notebooks | {HOME: home}).items():
            nbformat.write(notebook, folder / file)
        yield folder


def _read_all(folder: Path) -> dict[str, NotebookNode]:
    """By the name that each will have in an address."""
    paths = sorted(p for p in folder.iterdir() if p.suffix.lower() == ".ipynb" and p.name[0] != ".")
    if not 0 < len(paths) <= MOST_NOTEBOOKS:
        raise SetupError(f"{folder} has {len(paths)} notebooks, and needs 1 to {MOST_NOTEBOOKS}.")
    notebooks: dict[str, NotebookNode] = {}
    for number, path in enumerate(paths, start=1):
        stem = re.sub("[^a-z0-9]+", "-", path.stem.lower()).strip("-") or f"page-{number}"
        name = f"{stem}.ipynb"
        if name in (*notebooks, *SITE_PAGES) or (LESSONS_FOLDER / name).exists():
            raise SetupError(f"{path} would have the same address as another page. Rename it.")
        notebooks[name] = _read(path)
    return notebooks


def _read(path: Path) -> NotebookNode:
    if path.stat().st_size > LARGEST_NOTEBOOK:
        raise SetupError(f"{path} is over the limit of {LARGEST_NOTEBOOK // 10**6} MB.")
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook: NotebookNode = nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
            nbformat.validate(notebook)
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        raise SetupError(f"{path} is not a notebook, or is damaged.") from None
    cells = page_cells(notebook)
    if not any(cell.cell_type == "code" and "Page(" in cell.source for cell in cells):
        raise SetupError(f"{path} makes no Page(). Start it as the lessons start.")
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    heading = re.search(r"(?m)^#+ +(.+)", text)
    # Not the title in its metadata, which is ours if it began as a copy of a lesson.
    notebook.metadata.title = heading[1].strip() if heading else path.stem
    notebook.metadata.kernelspec = KERNEL
    notebook.metadata.pop("widgets", None)
    return notebook
