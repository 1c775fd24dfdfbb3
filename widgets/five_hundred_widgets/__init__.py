"""The course on screen. A lesson notebook makes one `Page` and asks it for everything else."""

from five_hundred_widgets.page import Page

__all__ = ["Page"]
