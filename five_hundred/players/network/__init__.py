"""A player learnt by self-play, and a copy of the rules that is quick enough to learn it with.

`instinct` is the way in, and calls `policy` to choose. That reads a position (`sight`, `inputs`)
from a fast copy of the rules (`fast_deal`, `tables`), and scores the `choices` with `layers`.
A module with a .pxd file is compiled, as the solver is. docs/network.md says how to train it.
"""
