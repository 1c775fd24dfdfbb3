"""The choices that are worth playing out: the network's favourites, and what is sure to win."""

from collections.abc import Iterator, Sequence
from itertools import islice

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import PASS, Bid
from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.bidding_system import bids_allowed
from five_hundred.players.judge.sure_tricks import bounds_after, settles_it
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.network.instinct import doubts

CALLS = 5
DISCARDS = 8
# In log odds, as `doubts` has it: what is sure goes before what only did as well in play-outs.
HEAD_START = 3


def candidates(view: SeatView, *, suits_only: bool = False) -> dict[Action, float]:
    """Each with the network's doubt about it, least first. Counting can overrule a doubt."""
    found = doubts(view, suits_only=suits_only, discards=DISCARDS)
    contract = view.contract
    if view.phase is Phase.AUCTION:
        sure = {b: min(found.get(b, HEAD_START), HEAD_START) for b in _sure_bids(view, suits_only)}
        found = {call: found[call] for call in [*islice(found, CALLS), PASS]} | sure
    if view.phase is Phase.PLAY and len(found) > 1:
        known = Knowledge(view)
        found = {a: d for a, d in found.items() if not _only_deceives(known, a, d)} or found
    if view.phase is Phase.DISCARD and contract and not contract.bid.misere:
        surest = _surest_discards(view, contract, list(found))
    else:
        surest = [action for action in found if len(found) > 1 and settles_it(view, action)]
    least = min((found.get(action, 0) for action in surest), default=0)
    lifted = {action: found.get(action, 0) - least for action in surest}
    rest = {a: doubt + HEAD_START * bool(surest) for a, doubt in found.items() if a not in surest}
    return dict(sorted((lifted | rest).items(), key=lambda pair: pair[1]))


def _only_deceives(known: Knowledge, action: Action, doubt: float) -> bool:
    """Whether it loses as a lower card would. Play-outs flatter that, as it fools the network."""
    if not isinstance(action, Card) or known.play.misere or known.wins_so_far(action):
        return False
    # A high card may be in partner's way, and the network can tell when.
    if doubt < HEAD_START and len(known.above(action)) <= 2:
        return False
    return known.mine[known.order.suit_of(action)][-1] not in known.equals[action]


def _sure_bids(view: SeatView, suits_only: bool) -> Iterator[Bid]:
    sure: dict[Suit | None, int] = {}
    for bid in bids_allowed(view.auction):
        if bid.misere or is_inkle(bid, view.rules) or (suits_only and not bid.trumps):
            continue
        if bid.trumps not in sure:
            sure[bid.trumps] = bounds_after(view, bid, Contract(bid, view.seat)).fewest
        if bid.tricks <= sure[bid.trumps]:
            yield bid


def _surest_discards(view: SeatView, contract: Contract, favourites: list[Action]) -> list[Action]:
    """Those of the `favourites` that keep the most sure tricks, or else another that keeps more."""
    order = CardOrder.of(contract.bid.trumps, view.rules.two_jokers)
    suits = [order.in_suit(view.hand, suit)[::-1] for suit in Suit]
    lowest = (Discard(Hand(cards)) for cards in _from_the_fronts(suits, view.rules.kitty_size))
    sure = {way: bounds_after(view, way, contract).fewest for way in [*favourites, *lowest]}
    best = max(sure, key=sure.__getitem__)
    return [way for way in favourites if sure[way] == sure[best]] or [best]


def _from_the_fronts(suits: Sequence[Sequence[Card]], size: int) -> Iterator[list[Card]]:
    """Each way to take `size` cards in all from the fronts of these suits."""
    if size == 0:
        yield []
    elif suits:
        for taken in range(min(size, len(suits[0])) + 1):
            for rest in _from_the_fronts(suits[1:], size - taken):
                yield [*suits[0][:taken], *rest]
