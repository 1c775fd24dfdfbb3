"""The rules of 500, as immutable values that need only the standard library.

Start at `deal`. What is legal is decided in `view`, which asks `auction` and `play`.
"""
