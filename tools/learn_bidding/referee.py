"""Says how `club` would fare in a contract, from all the cards and without playing it.

It is fitted to real play, and then stands in for it, being many times quicker and free of luck.
"""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression, Ridge

from five_hundred import Bid, Deal, Suit
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import MISERE, OPEN_MISERE, TRICKS
from five_hundred.engine.cards import JOKER, Rank
from five_hundred.players.calls.features import column, kind
from five_hundred.players.calls.forecasts import Forecast
from five_hundred.players.hand_count import hand_counter, packed
from tools.learn_bidding.fitting import fit_spread
from tools.learn_bidding.tables import CLUB, random_rules, ready_to_play

Array = NDArray[np.float64]
BIDS = {
    "trumps": [Bid(7, suit) for suit in Suit],
    "no trumps": [Bid(7)],
    "misère": [MISERE],
}
SHARES = {"trumps": 50, "no trumps": 22, "misère": 28}


@dataclass(frozen=True)
class Playout:
    kind: str
    players: int
    features: list[float]
    tricks: int


def play_out(seed: str) -> Playout:
    """`club` plays a contract that somebody might have bid, or now and then that nobody would."""
    random = Random(seed)
    rules = random_rules(random)
    (wanted,) = random.choices(list(SHARES), list(SHARES.values()))
    count = hand_counter(rules).count
    deals = [Deal.shuffled(rules, random.getrandbits(48)) for _ in range(random.randint(1, 3))]
    whim = random.choice([0.3, 0.6, 1, 3])
    choices = [(deal, seat, bid) for deal in deals for seat in deal.hands for bid in BIDS[wanted]]
    deal, seat, bid = max(
        choices,
        key=lambda c: count(packed(c[0].hands[c[1]]))[column(c[2])] + random.gauss(0, whim),
    )
    if bid.misere:
        bid = random.choice([MISERE, MISERE, OPEN_MISERE])
    else:
        bid = Bid(random.choice([6, 7, 7, 8, 8, 9]), bid.trumps)
    deal = opening = ready_to_play(deal, Contract(bid, seat))
    while deal.to_act:
        deal = deal.apply(CLUB(deal.seen_by(deal.to_act), random))
    assert deal.play
    tricks = deal.play.won_by(_contractors(opening))
    return Playout(wanted, rules.players, features(opening), tricks)


def _contractors(opening: Deal) -> str:
    called = [seat for seat, hand in opening.hands.items() if opening.called in hand]
    return opening.contractors + "".join(called)


def features(opening: Deal) -> list[float]:
    """The main facts of a deal at its first lead, and how they differ at other sizes of table."""
    assert opening.contract
    bid, players = opening.contract.bid, opening.rules.players
    hand = opening.hands[opening.contract.contractor]
    kept = hand_counter(opening.rules, kept=True).count(packed(hand))[column(bid)]
    main, others = _in_misere(opening) if bid.misere else _taking_tricks(opening)
    main = [1, kept, *main]
    by_table = [value * (players == size) for size in (3, 5, 6) for value in main]
    return [*main, *others, kept**2 / 10, *by_table]


def _in_misere(opening: Deal) -> tuple[list[float], list[float]]:
    assert opening.contract
    assert opening.trick
    contractor, order = opening.contract.contractor, opening.trick.order
    defenders = [opening.hands[seat] for seat in opening.trick.seats if seat != contractor]
    # A suit is a danger if every defender can get under its first, second or third lowest card.
    dangers = [0.0, 0.0, 0.0]
    for suit in Suit:
        mine = [order.height(card) for card in order.in_suit(opening.hands[contractor], suit)]
        theirs = [[order.height(card) for card in order.in_suit(hand, suit)] for hand in defenders]
        for turn, height in enumerate(sorted(mine)[:3]):
            following = [cards for cards in theirs if len(cards) > turn]
            dangers[turn] += bool(following) and all(min(cards) < height for cards in following)
    is_open = opening.contract.bid.open
    return [is_open, dangers[0], dangers[1]], [dangers[2], is_open * sum(dangers)]


def _taking_tricks(opening: Deal) -> tuple[list[float], list[float]]:
    assert opening.contract
    assert opening.trick
    contractor, order, hands = opening.contract.contractor, opening.trick.order, opening.hands
    side, place = _contractors(opening), column(opening.contract.bid)
    count = hand_counter(opening.rules).count
    partners = [hands[seat] for seat in hands if seat in side and seat != contractor]
    defenders = [hands[seat] for seat in hands if seat not in side]
    ours = {card for hand in (hands[contractor], *partners) for card in hand}
    theirs = {card for hand in defenders for card in hand}
    suits = {suit: order.in_suit(ours | theirs, suit) for suit in Suit}
    tops = [sum(card in ours for card in cards[:1]) for cards in suits.values()]
    losers = sum(
        card in theirs
        for suit, cards in suits.items()
        if suit is not order.trumps
        for card in cards[: min(2, len(order.in_suit(hands[contractor], suit)))]
    )
    trumps = suits[order.trumps] if order.trumps else []
    longest = [
        max(len(order.in_suit(hand, suit)) for hand in defenders)
        for suit, cards in suits.items()
        if suit is order.trumps or (not trumps and cards and cards[0] in theirs)
    ]
    main = [
        sum(count(packed(hand))[place] for hand in partners),
        sum(card in theirs for card in trumps[:3]) if trumps else JOKER in theirs,
        losers,
        max(longest, default=0),
    ]
    others = [
        sum(count(packed(hand))[place] for hand in defenders) / len(defenders),
        sum(card in theirs for card in trumps[:1]),
        sum(card in theirs for card in trumps[3:6]),
        sum(card in theirs for card in trumps),
        sum(card in hands[contractor] for card in trumps),
        sum(tops),
        sum(card.rank is Rank.ACE for hand in partners for card in hand),
        sum(longest),
        JOKER in hands[contractor],
        opening.rules.joker_suit == "never" and JOKER in hands[contractor],
    ]
    return main, others


class Referee:
    """A linear model for each kind of contract."""

    def __init__(self, playouts: list[Playout]) -> None:
        self.weights: dict[str, Array] = {}
        self.spreads: dict[str, list[list[float]]] = {}
        for name in SHARES:
            rows = np.array([one.features for one in playouts if one.kind == name], dtype=float)
            tricks = np.array([one.tricks for one in playouts if one.kind == name])
            if name == "misère":
                logistic = LogisticRegression(fit_intercept=False, max_iter=2000)
                self.weights[name] = logistic.fit(rows, tricks == 0).coef_[0]
            else:
                self.weights[name] = Ridge(fit_intercept=False).fit(rows, tricks).coef_
                self.spreads[name] = fit_spread(rows @ self.weights[name], tricks)

    def forecast(self, opening: Deal) -> Forecast:
        assert opening.contract
        bid = opening.contract.bid
        score = float(self.weights[kind(bid)] @ features(opening))
        if bid.misere:
            return Forecast(bid, 1 / (1 + np.exp(-score)), [])
        return Forecast(bid, min(score, TRICKS + 2), self.spreads[kind(bid)])
