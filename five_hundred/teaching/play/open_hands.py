"""The analysis board, for a deal that has just been played."""

from five_hundred.teaching.play.analysis.board import AnalysisBoard

OpenHands = AnalysisBoard.of
