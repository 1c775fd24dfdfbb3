"""The score pad, for a game with real cards."""

from five_hundred.teaching.score_pad.pad import Pad

__all__ = ["Pad"]
