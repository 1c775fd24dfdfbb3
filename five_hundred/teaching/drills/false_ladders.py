"""The ladders of bids that mistaken learners believe in."""

from dataclasses import replace
from functools import lru_cache

from five_hundred.engine.bids import GRAND_NULLO, MISERE, OPEN_MISERE, Bid
from five_hundred.engine.ladder import BidLadder, ladder
from five_hundred.engine.rules import Rules
from five_hundred.progress.beliefs import Belief


@lru_cache(maxsize=8)
def believed_ladders(rules: Rules) -> dict[Belief, BidLadder]:
    """The ladder that each mistaken learner believes in."""
    true = ladder(rules)
    suits, levels = rules.suits, true.levels

    def refilled(bids: list[Bid]) -> BidLadder:
        """The ladder with `bids` in this order, and the misères where they were."""
        rest = iter(bids)
        rungs = tuple(bid if bid.misere else next(rest) for bid in true.rungs)
        return replace(true, rungs=rungs)

    open_on_top = tuple(sorted(true.rungs, key=lambda bid: bid.open))

    return {
        Belief.BRIDGE_SUIT_ORDER: ladder(replace(rules, suit_order="CDHS")),
        Belief.SUIT_OUTRANKS_NUMBER: refilled([Bid(n, s) for s in (*suits, None) for n in levels]),
        Belief.NO_TRUMPS_IS_LOWEST: refilled([Bid(n, s) for n in levels for s in (None, *suits)]),
        Belief.BIDS_RANK_BY_POINTS: ladder(replace(rules, misere_rank="by points")),
        Belief.OPEN_MISERE_IS_TOP: replace(true, rungs=open_on_top, level=()),
        Belief.MISERE_AT_ANY_TIME: replace(true, misere_needs_seven=False),
    }


def ladders_for(rules: Rules, *bids: Bid) -> dict[Belief, BidLadder]:
    """The mistaken ladders that give a definite answer about these `bids`.

    Somebody who has the suits in the wrong order could put a misère anywhere among them, so such a
    belief is left out wherever a misère's place would be a guess.
    """
    believed = dict(believed_ladders(rules))
    if any(bid.misere for bid in bids):
        del believed[Belief.SUIT_OUTRANKS_NUMBER]
    by_points = rules.misere_rank == "by points" or rules.misere_value != 250
    if OPEN_MISERE in bids or GRAND_NULLO in bids or (MISERE in bids and by_points):
        del believed[Belief.BRIDGE_SUIT_ORDER], believed[Belief.NO_TRUMPS_IS_LOWEST]
    return believed
