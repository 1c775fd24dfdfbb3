"""A notebook such as a teacher would write."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

OWN_CELL = """from five_hundred.teaching import questions
from five_hundred_widgets import Page
page = Page()
page"""


def write_own_notebook(path):
    question = 'page.question(questions.who_wins, "9H AH JD KH", trumps="hearts")'
    cells = [
        new_code_cell(OWN_CELL),
        new_markdown_cell("# Ann's <b> week"),
        new_code_cell(question),
    ]
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=[*cells, new_code_cell("1 + 1")]), path)
