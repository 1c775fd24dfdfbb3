"""Sentences that depend on the rules. A lesson's Markdown holds only what is always true.

A lesson shows one with `page.say(rulebook.all_pass)`, and it changes when the rules do:

>>> from five_hundred import Rules
>>> all_pass(Rules())
'If everybody passes, nobody scores. The next dealer deals again.'
>>> auction(Rules(auction="one call each"))
"Everybody gets **one call**. After the dealer's call, the highest bid wins."

One about a part of the game that the rules lack may be empty:

>>> misere_scores(Rules(misere="never"))
''
"""

from five_hundred.teaching.rulebook.advice import (
    counting_a_hand,
    opening_bid,
    raising_partner,
    signals,
)
from five_hundred.teaching.rulebook.bidding import (
    all_pass,
    auction,
    inkles,
    lowest_bid,
    own_bid,
    suits,
)
from five_hundred.teaching.rulebook.cards import (
    dealing,
    following_suit,
    four_suits,
    in_disguise,
    pack,
    top_trumps,
    trump_count,
)
from five_hundred.teaching.rulebook.misere import (
    grand_nullo,
    joker_in_misere,
    misere_in_brief,
    misere_ladder,
    misere_play,
    misere_scores,
)
from five_hundred.teaching.rulebook.misere import misere_rungs as misere_rungs
from five_hundred.teaching.rulebook.misere import misere_timing as misere_timing
from five_hundred.teaching.rulebook.playing import (
    discarding,
    first_lead,
    joker_leads,
    joker_suit,
    kitty,
    suitless_joker,
    two_jokers,
)
from five_hundred.teaching.rulebook.playing import sides as sides
from five_hundred.teaching.rulebook.scores import back_door as back_door
from five_hundred.teaching.rulebook.scores import contractors as contractors
from five_hundred.teaching.rulebook.scores import (
    defenders,
    failing,
    losing,
    sacrifice,
    separate_scores,
    slam,
    values,
    winning,
)

__all__ = [
    "all_pass",
    "auction",
    "counting_a_hand",
    "dealing",
    "defenders",
    "discarding",
    "failing",
    "first_lead",
    "following_suit",
    "four_suits",
    "grand_nullo",
    "in_disguise",
    "inkles",
    "joker_in_misere",
    "joker_leads",
    "joker_suit",
    "kitty",
    "losing",
    "lowest_bid",
    "misere_in_brief",
    "misere_ladder",
    "misere_play",
    "misere_scores",
    "opening_bid",
    "own_bid",
    "pack",
    "raising_partner",
    "sacrifice",
    "separate_scores",
    "signals",
    "slam",
    "suitless_joker",
    "suits",
    "top_trumps",
    "trump_count",
    "two_jokers",
    "values",
    "winning",
]
