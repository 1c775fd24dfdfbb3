"""The course without its screen: misconceptions, drills, practice and things to explore."""

from five_hundred.teaching import examples, explorers, rulebook, sheets

__all__ = ["examples", "explorers", "rulebook", "sheets"]
