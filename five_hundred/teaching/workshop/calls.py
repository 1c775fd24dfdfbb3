"""Calls a function that a learner wrote in the workshop, and says what it did."""

import ast
import inspect
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from io import StringIO
from textwrap import dedent
from typing import Any

Function = Callable[..., Any]

LONGEST_QUOTE = 200


@dataclass(frozen=True)
class CallOutcome:
    """One call: what it returned or raised, and what it printed on the way."""

    result: Any
    error: Exception | None
    printed: str

    @property
    def is_placeholder(self) -> bool:
        """Whether the call reached a part that is not written yet."""
        return self.result is ... or isinstance(self.error, NotImplementedError)

    @property
    def what_it_did(self) -> str:
        """Finishes a sentence whose subject is the function."""
        if self.is_placeholder:
            return "is not written for this case"
        if self.error:
            return f"raised {type(self.error).__name__}: {self.error}"[:LONGEST_QUOTE]
        return f"returned {self.result!r}"[:LONGEST_QUOTE]

    @property
    def remarks(self) -> list[str]:
        """What it printed, and advice if it returned nothing."""
        lines = []
        if self.printed:
            lines.append(f"It printed: {self.printed[:LONGEST_QUOTE]}")
        if self.result is None and not self.error:
            if self.printed:
                lines.append("Printing only shows an answer. Use return to hand it back.")
            else:
                lines.append("A function gives None when it ends without returning anything.")
        return lines


def call(function: Function, *arguments: object) -> CallOutcome:
    """Calls it, and catches what it raises and prints, since a check makes a thousand calls."""
    result, raised = None, None
    with redirect_stdout(StringIO()) as output:
        try:
            result = function(*arguments)
        except Exception as error:
            raised = error
    return CallOutcome(result, raised, output.getvalue().strip())


def is_blank(function: Function) -> bool:
    """Whether its body is still `...` or `pass`. Only the source tells that from `return None`."""
    try:
        definition = ast.parse(dedent(inspect.getsource(function))).body[0]
    except (OSError, TypeError, SyntaxError):
        return False
    if not isinstance(definition, ast.FunctionDef):
        return False
    return all(map(_does_nothing, definition.body))


def _does_nothing(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.Pass)
