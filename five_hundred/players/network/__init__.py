"""A player learnt by self-play, and a copy of the rules that is quick enough to learn it with.

`tables` takes the rules from the engine, and `fast_deal` plays by them. `inputs` writes down what
a seat knows, and `layers` scores its choices. `policy` joins those, and `notation` translates to
and from the engine. A module with a .pxd file is compiled, as the solver is. See docs/network.md.
"""
