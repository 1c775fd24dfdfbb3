"""The rules of 500: immutable values, and only the standard library."""
