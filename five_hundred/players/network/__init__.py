"""A player learnt by self-play, and a copy of the rules that is quick enough to learn it with.

`instinct` is the way in. A module with a .pxd file is compiled, as the solver is, and
docs/network.md says what each one does.
"""
