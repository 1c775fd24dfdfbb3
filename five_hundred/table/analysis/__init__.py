"""The analysis board: a deal, stepped through with a value on every choice. Start at board.py."""
