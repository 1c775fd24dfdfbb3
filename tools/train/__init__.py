"""Trains the network by self-play. docs/network.md has the commands.

Each round plays a batch of deals and learns from them by proximal policy optimisation, with a
critic that sees every hand. The reward is the change in the side's lead, valued as the judge
values it. The deals mix all rules, scores and table sizes, in the shares set in dealing.py.

Three things shape its style. A few choices are made at random, so that it learns to punish slips.
Losing with a higher card than necessary costs 4 points, so that partners invent no signals.
A thrown-in deal costs everybody 25 points, or five players would pass most deals.
"""
