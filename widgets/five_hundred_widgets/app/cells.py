"""Leaves out the cells that are only for somebody who can see and change the code."""

from typing import Any

from nbconvert.preprocessors import Preprocessor
from nbformat import NotebookNode

NOTEBOOK_ONLY = "python"


def page_cells(notebook: NotebookNode) -> list[NotebookNode]:
    """The cells that are run and shown wherever a notebook is a page, with its code hidden."""
    return [cell for cell in notebook.cells if NOTEBOOK_ONLY not in cell.metadata.get("tags", ())]


class OnlyPageCells(Preprocessor):
    """The template's conf.json names this, so any Voilà applies it before running a lesson."""

    def preprocess(
        self, nb: NotebookNode, resources: dict[str, Any]
    ) -> tuple[NotebookNode, dict[str, Any]]:
        nb.cells = page_cells(nb)
        return nb, resources
