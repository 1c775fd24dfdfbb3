"""The score pad, for a game with real cards."""

from five_hundred.teaching.pad.pad import Pad

__all__ = ["Pad"]
