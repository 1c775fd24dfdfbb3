"""The analysis board: a finished deal, stepped through with a value on every choice."""
