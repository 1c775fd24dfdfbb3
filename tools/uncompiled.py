"""Import this first, and Python passes over our compiled modules, as if there were no compiler."""

import sys
from importlib.abc import PathEntryFinder
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

_plain = FileFinder.path_hook((SourceFileLoader, SOURCE_SUFFIXES))


def _finder(folder: str) -> PathEntryFinder:
    if not any(Path(folder).glob("*.pxd")) or "five_hundred" not in folder:
        raise ImportError
    return _plain(folder)


sys.path_hooks.insert(0, _finder)
