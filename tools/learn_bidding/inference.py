"""Learns what calls say about hands, and how the solver's results differ from the forecasts."""

from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random
from statistics import fmean, pvariance

from sklearn.feature_extraction import DictVectorizer

from five_hundred import Deal, Rules
from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import PASS
from five_hundred.engine.seats import Seat
from five_hundred.players.calls import search
from five_hundred.players.calls.clues import JOKER_BITS, dealt_clues, kept_clue, suit_masks
from five_hundred.players.calls.features import column, kind
from five_hundred.players.calls.model import BiddingModel
from five_hundred.players.hand_count import hand_counter, packed
from tools.learn_bidding.auctions import SelfPlay
from tools.learn_bidding.fitting import fit_preference
from tools.learn_bidding.tables import random_totals, ready_to_play

# By a clue and a feature's place among its weights, a real hand's value less an altered hand's.
Difference = dict[str, float]
ALTERATIONS = 4
# A clue that is met in fewer hands than this is not learned.
FEWEST_HANDS = 25


def _auctions(seed: str, model: BiddingModel, deals: int) -> list[tuple[SelfPlay, Auction]]:
    """The sampler serves only tables of four."""
    random = Random(seed)
    rules = random.choice([Rules(), Rules(), Rules(), Rules.preset("american")])
    totals = random_totals(rules, random) or None
    shuffled = (Deal.shuffled(rules, random.getrandbits(48), totals=totals) for _ in range(deals))
    tables = [SelfPlay(deal, model, random) for deal in shuffled]
    return [(table, table.whole_auction()) for table in tables]


def differences(seed: str, model: BiddingModel) -> list[Difference]:
    """Sets each hand beside some in which a few cards are swapped with other players'."""
    found = []
    for table, auction in _auctions(seed, model, 25):
        deal, random, contract = table.deal, table.random, auction.contract
        for seat, hand in deal.hands.items():
            features = [(hand, False)]
            if contract and contract.contractor == seat:
                features.append((ready_to_play(deal, contract).hands[seat], True))
            others = [card for other in deal.hands if other != seat for card in deal.hands[other]]
            for cards, kept in features:
                describe = _describer(auction, seat, kept=kept)
                real = describe(packed(cards))
                for _ in range(ALTERATIONS):
                    size = random.randint(1, 3)
                    swapped = [*random.sample(cards, size), *random.sample(others, size)]
                    altered = describe(packed(cards) ^ packed(swapped))
                    found.append({name: value - altered[name] for name, value in real.items()})
    return found


def _describer(auction: Auction, seat: Seat, *, kept: bool) -> Callable[[int], Difference]:
    """The features that `hand_fit` weighs, for a packed hand."""
    count = hand_counter(auction.rules, kept=kept).count
    if kept and auction.contract:
        clues = [(column(auction.contract.bid), kept_clue(auction))]
        trumps, side_suits = suit_masks(auction)
    else:
        clues = dealt_clues(auction, seat)

    def describe(hand: int) -> Difference:
        counted, values = count(hand), defaultdict[str, float](float)
        for place, clue in clues:
            features = [counted[place], counted[place] ** 2, bool(hand & JOKER_BITS)]
            if kept:
                features += [(hand & trumps).bit_count(), sum(not hand & s for s in side_suits)]
            for number, value in enumerate(features):
                values[f"{clue}#{number}"] += value
        return values

    return describe


def fit_clues(found: list[Difference]) -> dict[str, list[float]]:
    vectoriser = DictVectorizer()
    weights = fit_preference(vectoriser.fit_transform(found))
    met = Counter(name for difference in found for name in difference)
    clues = defaultdict(list)
    for name, weight in zip(vectoriser.feature_names_, weights, strict=True):
        if met[name] >= FEWEST_HANDS * ALTERATIONS:
            clues[name.split("#")[0]].append(round(float(weight), 3))
    return dict(clues)


def surprises(seed: str, model: BiddingModel) -> list[tuple[str, float, float]]:
    """For some likely calls: a name, how far a search lay from the forecast, and its noise."""
    found = []
    for table, auction in _auctions(seed, model, 10):
        turn = table.random.randrange(len(auction.calls))
        before = Auction(auction.rules, auction.dealer, auction.calls[:turn])
        for option in table.options(before)[:2]:
            if not (option.contract and option.forecast):
                continue
            view, forecast = table.view(before), option.forecast
            (tricks,) = search.simulate_contracts(view, [option.contract], table.random, 0.6)
            if len(tricks) > 3:
                name = search.open_hands_name(forecast, is_mine=option.call != PASS)
                noise = search.LAYOUT_VARIANCE[kind(forecast.bid)] / len(tricks)
                gap = search.sample_mean(forecast, tricks) - forecast.expected
                found.append((name, gap, noise))
    return found


def fit_open_hands(found: list[tuple[str, float, float]]) -> dict[str, list[float]]:
    fitted = {}
    for name in sorted({name for name, _, _ in found}):
        gaps = [gap for each, gap, _ in found if each == name]
        noise = fmean(noise for each, _, noise in found if each == name)
        if len(gaps) >= FEWEST_HANDS:
            fitted[name] = [round(fmean(gaps), 3), round(max(0, pvariance(gaps) - noise), 3)]
    return fitted
