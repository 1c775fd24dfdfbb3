"""Whole deals and games against the computer. Only the pages that play load this."""
