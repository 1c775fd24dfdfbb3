"""`club` plays a deal against itself, and notes what its rules of thumb said and what happened."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from five_hundred import Bid, Deal, Phase, Rules, SeatView
from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import MISERE, OPEN_MISERE, PASS
from five_hundred.players import club, forecasts, player, simulated_bidding
from five_hundred.players.hand_count import TRUMPS, hand_counter, packed
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.weights import Features
from five_hundred.solver import card_values, solve

CLUB = player("club")
# Left to itself it seldom plays some contracts, so most deals are given one.
GIVEN = {"": 25, "trumps": 30, "no trumps": 22, "misère": 23}
LOWEST_BIDS = {
    "trumps": [Bid(6, suit) for suit in TRUMPS if suit],
    "no trumps": [Bid(6)],
    "misère": [MISERE],
}


@dataclass
class Result:
    """The features of a forecast and what came of it. `known` is the part not being fitted."""

    situation: str
    features: Features
    outcome: float
    known: float = 0


@dataclass
class Decision:
    """The features of each sound card, and its loss in tricks, with one more for the contract."""

    situation: str
    options: list[Features]
    losses: list[float]


def observe(seed: int, kind: str = "") -> list[Result | Decision]:
    """Plays one deal, with a contract of this `kind` if given, and returns the cases to fit."""
    random = Random(seed)
    rules = Rules(misere=random.choice(["over seven", "any time"]))
    kind = kind or random.choices(list(GIVEN), list(GIVEN.values()))[0]
    deal, bidder = _given(rules, kind, random) if kind else (Deal.shuffled(rules, seed), None)
    seen: list[Result | Decision] = []
    passers: list[SeatView] = []
    kept, opening = 0, deal
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        action = CLUB(view, random)
        if deal.phase is Phase.AUCTION:
            passers = [*passers, view] if action == PASS else []
        elif deal.phase is Phase.PLAY:
            if not kept:
                kept = packed(view.hand)
                opening = deal
            seen += _decision(deal, view)
        deal = deal.apply(action)
    if deal.play and (contract := deal.contract):
        tricks = deal.play.won_by(rules.table.side_of(contract.contractor))
        outcome: float = tricks
        if contract.bid.misere:
            # Good players defend better than `club`, and nearly perfectly against an open hand.
            perfect = 0.9 if contract.bid.open else 0.4
            outcome = 1 - perfect * solve(opening) - (1 - perfect) * tricks
        for view in passers:
            count = forecasts.count_of(view)
            seen.append(Result(*forecasts.standing_features(view, contract, count), outcome))
        situation, features = _count_features(rules, kept, contract.bid, kept=True)
        seen.append(
            Result(
                situation,
                {**features, "constant": 1, "playing_it_open": contract.bid.open},
                outcome,
            )
        )
        if bidder:
            seen += _forecasts(bidder, contract, outcome, random)
    return seen


def _given(rules: Rules, kind: str, random: Random) -> tuple[Deal, SeatView]:
    """A deal in which a seat with a fair hand for it is handed a contract of this kind."""
    while True:
        deal = Deal.shuffled(rules, random.getrandbits(48))
        for _ in range(random.randrange(6) if kind != "misère" else 0):
            deal = deal.apply(CLUB(deal.seen_by(deal.to_act), random)) if deal.to_act else deal
            if deal.phase is not Phase.AUCTION:
                break
        if deal.phase is not Phase.AUCTION or not deal.to_act:
            continue
        view = deal.seen_by(deal.to_act)
        count = forecasts.count_of(view)
        options = [forecasts.own_forecast(view, bid, count) for bid in LOWEST_BIDS[kind]]
        best = max(options, key=lambda forecast: forecast.mean + random.gauss(0, 0.3))
        if best.mean + random.gauss(0, 0.5) > (-0.3 if kind == "misère" else 6.5):
            break
    bid = Bid(max(6, min(10, round(best.mean - 0.4))), best.bid.trumps)
    if kind == "misère":
        bid = random.choice([MISERE, MISERE, OPEN_MISERE])
    others = [(seat, PASS) for seat in rules.table.seats if seat != view.seat]
    calls = [call for call in deal.calls if call[1] != PASS]
    auction = Auction(rules, deal.dealer, (*calls, (view.seat, bid), *others[:-1]))
    return replace(deal, auction=auction).apply(PASS), view


def _decision(deal: Deal, view: SeatView) -> Iterator[Decision]:
    known = Knowledge(view)
    moves = club.sound_moves(known)
    if len(moves) > 1 and view.contract:
        bid = view.contract.bid
        values = card_values(deal)
        gains = [bid.made_with(values[m]) + (0 if bid.misere else values[m]) for m in moves]
        gains = gains if known.attacking else [-gain for gain in gains]
        if max(gains) > min(gains):
            features = [club.features(known, move) for move in moves]
            yield Decision(
                features[0][0], [m for _, m in features], [max(gains) - g for g in gains]
            )


def _count_features(rules: Rules, hand: int, bid: Bid, *, kept: bool) -> tuple[str, Features]:
    total: Counter[str] = Counter()
    for lane in range(len(TRUMPS)):
        situation, features = hand_counter(rules, kept=kept).holding(
            hand, lane, forecasts.column(bid)
        )
        total.update(features)
    return situation, total


def _forecasts(
    view: SeatView, contract: Contract, outcome: float, random: Random
) -> Iterator[Result]:
    situation, features = _count_features(view.rules, packed(view.hand), contract.bid, kept=False)
    outside = forecasts.help_features(view.auction, view.seat, contract.bid)
    yield Result(situation, {**features, **outside}, outcome)
    if random.random() < 0.25:
        counted = forecasts.own_forecast(view, contract.bid, forecasts.count_of(view))
        (tricks,) = simulated_bidding.simulate_contracts(view, [contract], random, 0.5)
        if len(tricks) > 10:
            yield Result(
                *simulated_bidding.correction_features(counted, tricks), outcome, counted.mean
            )
