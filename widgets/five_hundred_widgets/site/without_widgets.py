"""Takes out of a teacher's notebook what needs ipywidgets, which the site's Python lacks."""

import ast

import ipywidgets
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

import five_hundred_widgets

NOTICE = "*This part works only in the app, and not on this site.*"
_LIBRARIES = {"ipywidgets", "traitlets", "anywidget", "IPython"}
_KIT = set(five_hundred_widgets.__all__) - {"Page"}
# What `import *` brings.
_STARRED = {
    "five_hundred_widgets": five_hundred_widgets.__all__,
    "ipywidgets": [name for name in dir(ipywidgets) if not name.startswith("_")],
}


def without_widgets(cells: list[NotebookNode]) -> list[NotebookNode]:
    """The cells less each statement that needs a widget. A notice stands for a lost output."""
    kept: list[NotebookNode] = []
    # The names that the statements left out would have made.
    lost: set[str] = set()
    for cell in cells:
        if cell.cell_type != "code" or not (statements := _statements(cell.source)):
            kept.append(cell)
            continue
        left = [each for each in statements if _survives(each, lost)]
        if left == statements:
            kept.append(cell)
            continue
        shows = statements[-1] not in left and _may_show(statements[-1])
        # A statement that is now last must not become the cell's output.
        ending = [] if statements[-1] in left else [ast.Pass()]
        kept.append(new_code_cell("\n".join(map(ast.unparse, [*left, *ending]))))
        if shows:
            kept.append(new_markdown_cell(NOTICE))
    return kept


def _statements(source: str) -> list[ast.stmt]:
    """An import of several names comes as one for each, so that `Page` can stay."""
    try:
        body = ast.parse(source).body
    except SyntaxError:
        # Running the page reports it.
        return []
    statements: list[ast.stmt] = []
    for each in body:
        if isinstance(each, ast.ImportFrom):
            names = each.names
            if names[0].name == "*" and each.module in _STARRED:
                names = list(map(ast.alias, _STARRED[each.module]))
            statements += [ast.ImportFrom(each.module, [name], each.level) for name in names]
        elif isinstance(each, ast.Import):
            statements += [ast.Import([name]) for name in each.names]
        else:
            statements.append(each)
    return statements


def _survives(statement: ast.stmt, lost: set[str]) -> bool:
    """Whether the site can run it. The names that it makes join `lost`, or leave it."""
    made = _names_made(statement)
    if any(_needs_a_widget(node, lost) for node in ast.walk(statement)):
        lost |= made
        return False
    lost -= made
    return True


def _needs_a_widget(node: ast.AST, lost: set[str]) -> bool:
    if isinstance(node, ast.Name):
        return isinstance(node.ctx, ast.Load) and node.id in lost
    if isinstance(node, ast.Attribute):
        # A question has `observe` only where it is an ipywidget, as every panel has `layout`.
        return node.attr in {*_KIT, "observe", "layout"}
    if isinstance(node, ast.ImportFrom):
        return (node.module or "").split(".")[0] in _LIBRARIES
    return isinstance(node, ast.alias) and node.name.split(".")[0] in _KIT | _LIBRARIES


def _names_made(node: ast.AST) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.split(".")[0]}
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return {node.id}
    if isinstance(node, ast.comprehension):
        return set()
    return set().union(*map(_names_made, ast.iter_child_nodes(node)))


def _may_show(statement: ast.stmt) -> bool:
    """A decorator, such as `interact`, can show a widget too."""
    return isinstance(statement, ast.Expr) or bool(getattr(statement, "decorator_list", ()))
