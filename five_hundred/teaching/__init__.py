"""The course, with no Jupyter: each activity makes a `Frame` and answers presses.

What lessons use is in the modules here. The folders hold the drills, Play, the pad and progress.
"""

from five_hundred.teaching import examples, explorers, rulebook, sheets

__all__ = ["examples", "explorers", "rulebook", "sheets"]
