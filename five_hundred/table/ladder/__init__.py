"""The ladder: deals with the hands hidden, each of which turns on one principle."""

from five_hundred.table.ladder.steps import example

__all__ = ["example"]
