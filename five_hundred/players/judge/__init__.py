"""The one judge of every choice: it guesses the hidden cards, and has the network play them out.

`ranking.py` is the way in, and docs/players.md has the method.
"""
