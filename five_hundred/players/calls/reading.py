"""How well a hand fits the calls that were made with it, by the model's clues.

It is a leaning and never a certainty, because people do not all bid alike.
"""

from collections.abc import Callable

from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.players.calls.clues import JOKER_BITS, dealt_clues, kept_clue, suit_masks
from five_hundred.players.calls.features import column
from five_hundred.players.calls.model import BiddingModel, shipped_model
from five_hundred.players.hand_count import hand_counter

# The log of how well some packed cards fit what was heard.
Fit = Callable[[int], float]


def hand_fit(view: SeatView, seat: Seat, model: BiddingModel | None = None) -> Fit:
    """A function that says how well ten cards fit the calls that `seat` made.

    They are the cards that it called with or, for a contractor in play, those that it kept.
    """
    weights = (model or shipped_model()).clues
    if view.play and view.contract and view.contract.contractor == seat:
        return _kept_fit(view, weights)
    clues = [(p, weights[clue]) for p, clue in dealt_clues(view.auction, seat) if clue in weights]
    terms = [(place, slope, curve) for place, (slope, curve, _) in clues]
    joker = sum(weight for _, (_, _, weight) in clues)
    count = hand_counter(view.rules).count

    def fit(hand: int) -> float:
        counted = count(hand)
        total = joker if hand & JOKER_BITS else 0.0
        for place, slope, curve in terms:
            total += counted[place] * (slope + curve * counted[place])
        return total

    return fit if clues else lambda _: 0


def _kept_fit(view: SeatView, weights: dict[str, list[float]]) -> Fit:
    assert view.contract
    clue = kept_clue(view.auction)
    # A clue that was too rare to learn is read as the plain one.
    plain = clue.split(" after ")[0]
    found = weights.get(clue) or weights.get(plain) or weights.get(plain.split(" with ")[0])
    if not found:
        return lambda _: 0
    slope, curve, joker, each_trump, each_void = found
    count, place = hand_counter(view.rules, kept=True).count, column(view.contract.bid)
    trumps, side_suits = suit_masks(view.auction)

    def fit(hand: int) -> float:
        counted = count(hand)[place]
        total = counted * (slope + curve * counted) + each_trump * (hand & trumps).bit_count()
        for suit in side_suits:
            if not hand & suit:
                total += each_void
        return total + joker if hand & JOKER_BITS else total

    return fit
