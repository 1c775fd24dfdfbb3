"""The deals that the network practises on: every kind of table, score and hand."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from five_hundred import Bid, Card, Rules, SetupError, Suit
from five_hundred.engine.cards import Rank
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import PRESETS, settled, switches
from five_hundred.players.network.codes import MOST_SEATS
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.notation import tables_for
from five_hundred.players.network.promises import Promises

MIXES = 150
# The shares of deals that start in the middle of a game, that have one freak hand, and that skip
# the auction. The last teaches a rare contract's play before anybody would bid it.
MID_GAME, FREAKS, SET_CONTRACTS = 0.4, 0.1, 0.1


@cache
def _tables_by_share() -> tuple[list[Rules], list[float]]:
    regions = [rules for rules in PRESETS.values() if rules != Rules()]
    random = Random(0)
    mixes = [_mix(random) for _ in range(MIXES)]
    groups = [([Rules()], 0.3), (regions, 0.27), (mixes, 0.07)]
    for usual, share in (
        (Rules(players=3), 0.14),
        (Rules(players=5), 0.16),
        (Rules(players=6), 0.06),
    ):
        american = replace(PRESETS["american"], players=usual.players)
        groups += [([usual], 0.8 * share), ([american], 0.2 * share)]
    shares = [share / len(group) for group, share in groups for _ in group]
    return [rules for group, _ in groups for rules in group], shares


def _mix(random: Random) -> Rules:
    """A preset with a few house rules."""
    rules = random.choice(list(PRESETS.values()))
    for name in random.sample(list(switches()), 5):
        with suppress(SetupError):
            rules = settled(rules, {name: random.choice(switches()[name])})
    return rules


def practice_deals(count: int, random: Random) -> list[FastDeal]:
    return [_deal(rules, random) for rules in random.choices(*_tables_by_share(), k=count)]


def _deal(rules: Rules, random: Random) -> FastDeal:
    tables, players = tables_for(rules), rules.players
    pack = random.sample(range(len(tables.cards)), len(tables.cards))
    if random.random() < FREAKS:
        pack = _with_a_freak(pack, rules, random)
    piles = [sum(1 << card for card in pack[10 * n : 10 * n + 10]) for n in range(players + 1)]
    totals = dict.fromkeys(rules.table.sides, 0)
    if random.random() < MID_GAME:
        tens = (rules.goal or 500) // 10
        totals = {side: 10 * int(random.triangular(-tens, tens, tens / 2)) for side in totals}
    spare = [0] * (MOST_SEATS - players)
    by_seat = [totals[rules.table.side_of(seat)] for seat in rules.table.seats]
    deal = FastDeal(
        tables, piles[:-1] + spare, piles[-1], random.randrange(players), by_seat + spare
    )
    if random.random() < SET_CONTRACTS:
        _set_a_contract(deal, random)
    return deal


def _with_a_freak(pack: list[int], rules: Rules, random: Random) -> list[int]:
    """The first hand leans towards one suit, high cards or low cards, a little or wholly."""
    cards, lean = rules.pack, random.uniform(1, 8)
    trumps = random.choice([*Suit, None, None])
    sign = 1 if trumps or random.random() < 0.6 else -1
    order = CardOrder.of(trumps, rules.two_jokers)

    def appeal(number: int) -> float:
        card = cards[number]
        merit = order.height(card) / 15 + 0.7 * order.is_trump(card)
        return lean * sign * merit + random.gauss(0, 0.6)

    hand = sorted(pack, key=appeal)[-10:]
    return hand + [card for card in pack if card not in hand]


def _set_a_contract(deal: FastDeal, random: Random) -> None:
    """Mostly a misère, to whoever has the best hand for it."""
    tables, rules = deal.tables, deal.tables.rules
    misere = random.random() < 0.6
    bids = [b for b in tables.bids if b.misere == misere and not is_inkle(b, rules)]
    if not bids:
        return
    bid = random.choice(bids)
    hands = deal.hands[: rules.players]
    if misere:
        merits = [-Promises().height(deal, hand) for hand in hands]
    else:
        held = ([c for n, c in enumerate(tables.cards) if hand >> n & 1] for hand in hands)
        merits = [_strength(cards, bid) for cards in held]
    deal.award(merits.index(max(merits)), tables.bids.index(bid))


def _strength(cards: list[Card], bid: Bid) -> int:
    order = CardOrder.of(bid.trumps)
    return sum(3 * order.is_trump(card) + 2 * (card.rank >= Rank.ACE) for card in cards)
