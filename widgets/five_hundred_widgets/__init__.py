"""The course on screen. A lesson notebook makes one `Page` and asks it for everything else.

The other names are a kit of ipywidgets, which need no page: see docs/api.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from five_hundred_widgets.page import Page

if TYPE_CHECKING:
    from five_hundred_widgets.kit.deal_viewer import DealViewer
    from five_hundred_widgets.kit.pickers import BidPicker, CardPicker, RulesPicker, TrumpPicker

__all__ = ["BidPicker", "CardPicker", "DealViewer", "Page", "RulesPicker", "TrumpPicker"]


def __getattr__(name: str) -> object:
    """The kit is imported when it is asked for, since the app and the site seldom need it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "deal_viewer" if name == "DealViewer" else "pickers"
    return getattr(import_module(f"{__name__}.kit.{module}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
