"""Run by an earlier release's Python, to answer for its players. It uses only the public API.

Each line that it reads starts a deal, takes an action, or asks what a player would do next.
"""

import json
import sys
from random import Random

from five_hundred import Deal, Rules
from five_hundred.players import player

for line in sys.stdin:
    asked = json.loads(line)
    if "hands" in asked:
        deal = Deal.from_hands(Rules(**asked["rules"]), asked["hands"], dealer=asked["dealer"])
    if "action" in asked:
        deal = deal.apply(asked["action"])
    if "level" in asked and deal.to_act:
        print(player(asked["level"])(deal.seen_by(deal.to_act), Random(asked["seed"])), flush=True)
