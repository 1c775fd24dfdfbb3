"""A short exchange at the foot of Home: something said, and perhaps a question with buttons."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

# A button's words, and what it does.
Choice = tuple[str, Callable[[], None]]


def nothing() -> None:
    """What a button does that only ends the exchange."""


CANCEL: Choice = ("Cancel", nothing)


@dataclass(frozen=True)
class Asking:
    """A question, its buttons, and what stands in any `boxes` to type in, by their labels."""

    question: str
    choices: list[Choice]
    boxes: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Talk:
    """`typed` is what stood in the boxes when the last button was pressed."""

    said: str = ""
    asking: Asking | None = None
    typed: dict[str, str] = field(default_factory=dict)
