"""What the network thinks of a seat's choices at a glance, in the engine's terms."""

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Hand
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.network.codes import ONE_SCORE
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.loading import new_network
from five_hundred.players.network.notation import action_of, fast_deal
from five_hundred.players.network.policy import Network


def doubts(view: SeatView, *, suits_only: bool = False, discards: int = 1) -> dict[Action, float]:
    """The seat's choices, best first, each with how far it is behind the best in log odds.

    >>> from five_hundred import Deal, Rules
    >>> next(iter(doubts(Deal.shuffled(Rules(), seed=7).seen_by("W")).values()))
    0.0

    Equal cards are one choice, and a call is a choice only if it keeps its promise. Of all the
    ways to discard, it gives about as many as `discards`. Every build gives the same numbers.
    """
    network = new_network()
    if view.phase is Phase.DISCARD:
        found = _discards(network, view, discards)
    else:
        deal = fast_deal(view)
        found = {action_of(code, deal): behind for code, behind in _choices(network, deal)}
    if suits_only:
        found = {a: behind for a, behind in found.items() if not isinstance(a, Bid) or a.trumps}
    least = min(found.values())
    return {action: (found[action] - least) / ONE_SCORE for action in found}


def _choices(network: Network, deal: FastDeal) -> list[tuple[int, int]]:
    """Each choice's code and how far its score is behind, best first."""
    network.choose(deal)
    scores = network.scores[: network.choices.count]
    behind = [max(scores) - score for score in scores]
    return sorted(zip(network.choices.actions, behind, strict=False), key=lambda pair: pair[1])


def _discards(network: Network, view: SeatView, width: int) -> dict[Action, int]:
    """The network throws one card at a time, so this follows its `width` best beginnings."""
    beginnings: dict[frozenset[int], int] = {frozenset(): 0}
    for _ in range(view.rules.kitty_size):
        longer: list[tuple[frozenset[int], int]] = []
        for thrown, so_far in beginnings.items():
            deal = fast_deal(view)
            for card in thrown:
                deal.apply(card)
            longer += [(thrown | {c}, so_far + behind) for c, behind in _choices(network, deal)]
        beginnings = {}
        for thrown, behind in sorted(longer, key=lambda pair: pair[1]):
            if len(beginnings) < width:
                beginnings.setdefault(thrown, behind)
    pack = view.rules.pack
    return {Discard(Hand(pack[c] for c in cards)): behind for cards, behind in beginnings.items()}
