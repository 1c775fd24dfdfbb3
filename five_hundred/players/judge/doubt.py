"""How much of the network's doubt about a choice matters, in log odds behind its first."""

# `club` might make a choice up to NEAR, and would never make one from WILD.
NEAR, WILD = 2.0, 4.0
