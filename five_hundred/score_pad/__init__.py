"""The score pad, for a game with real cards."""

from five_hundred.score_pad.pad import Pad

__all__ = ["Pad"]
