"""Seeded comparisons with the oracles. They run in the tests' process, and again uncompiled."""

from random import Random

from five_hundred import Rules
from five_hundred.solver import card_values, solve
from tests.tables import EVERY_PAIR, REGIONAL, house_rules
from tools.endings import contracts, ending
from tools.oracles import as_bridge, minimax
from tools.positions import opening, played_on


def against_dds(count, cards_played):
    random = Random(4)
    for _ in range(count):
        rules = Rules(pack_size=random.choice([43, 45]))
        bid = "7" + random.choice(["S", "C", "D", "H", "NT"])
        deal = opening(rules, bid, random, name_joker=bid == "7NT")
        deal = played_on(deal, random.choice(cards_played), random)
        expected = as_bridge(deal, every_card=True)()
        assert card_values(deal) == expected, deal
        assert [solve(deal)] == list(set(as_bridge(deal)().values())), deal


def against_minimax(count, tricks=3):
    """What DDS cannot express: a suitless joker, both misères, and a deal that all passed."""
    random, mixes = Random(5), house_rules(20)
    for _ in range(count):
        rules = random.choice(mixes)
        bids = ["7NT", *["misere", "open misere"] * (rules.misere != "never")]
        bid = random.choice([*bids, *["pass"] * 3 * (rules.all_pass == "no trumps")])
        named = bid != "pass" and rules.joker_suit != "never" and random.random() < 0.3
        deal = opening(rules, bid, random, name_joker=named)
        size = len(deal.trick.seats)
        deal = played_on(
            deal, (10 - tricks) * size + random.randrange(size), random, keep_joker=True
        )
        if len(deal.tricks) < 10 - tricks:
            continue
        expected = {action: minimax(deal.apply(action)) for action in deal.legal_actions()}
        assert card_values(deal) == expected, (rules, deal)
        assert solve(deal) in (min(expected.values()), max(expected.values())), (rules, deal)
        yield bid


def regional_against_minimax(count, tricks=3):
    """Made-up endings under the regional games, and under mixes of their switches."""
    random = Random(18)
    mixes = [rules for rules in EVERY_PAIR if rules.players == 4]
    two_jokers = [rules for rules in mixes if rules.two_jokers]
    for _ in range(count):
        rules = random.choice(random.choice([list(REGIONAL.values()), mixes, two_jokers]))
        bid = random.choice(contracts(rules))
        deal = ending(rules, bid, tricks, random)
        expected = {action: minimax(deal.apply(action)) for action in deal.legal_actions()}
        assert card_values(deal) == expected, (rules, deal)
        assert solve(deal) in (min(expected.values()), max(expected.values())), (rules, deal)
        yield bid, sum(card.suit is None for hand in deal.held for card in hand)
