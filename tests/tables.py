"""Sets up positions through the front door."""

from dataclasses import replace
from random import Random

from five_hundred import Deal, Hand, Rules
from five_hundred.engine.rules import switches

AUSTRALIAN = Rules.preset("australian")
QUICK = Rules.preset("quick-guide")

# West deals, so North calls first. Every seat is short of something.
HANDS = {
    "N": "JK AS KS QS JS AH KH AC KC AD",
    "E": "10S 9S 8S QH JH 10H QC JC KD QD",
    "S": "7S 6S 9H 8H 7H 10C 9C JD 10D 9D",
    "W": "5S 6H 5H 4H 8C 7C 6C 8D 7D 6D",
}
KITTY = "5C 5D 4D"


def house_rules(random_mixes):
    """For four players: each switch changed alone, then some seeded mixes of them all."""
    choices = {name: values for name, values in switches().items() if name != "players"}
    alone = [Rules(**{name: v}) for name, values in choices.items() for v in values[1:]]
    random = Random(500)
    mixes = ({n: random.choice(v) for n, v in choices.items()} for _ in range(random_mixes))
    return [*alone, *(Rules(**mix) for mix in mixes)]


OTHER_TABLES = [
    replace(Rules.preset(name), players=players, all_pass=all_pass)
    for players in (3, 5, 6)
    for name, all_pass in (("australian", "next dealer"), ("american", "no trumps"))
]


def after(deal, actions):
    for action in filter(None, actions.split(", ")):
        deal = deal.apply(action)
    return deal


def dealt(actions="", rules=AUSTRALIAN, swap="", **keywords):
    """The deal above after some actions. `swap` exchanges two cards first."""
    pair = swap.split()
    exchange = dict(zip(pair, reversed(pair), strict=True))
    hands = {
        seat: [exchange.get(str(card), card) for card in Hand.parse(cards)]
        for seat, cards in HANDS.items()
    }
    return after(Deal.from_hands(rules, hands, dealer="W", **keywords), actions)


def playing(bid, actions="", rules=AUSTRALIAN, swap=""):
    """North has won the auction with `bid` and put the kitty back."""
    auction = f"{bid}, pass, pass, pass"
    if bid == "misere":
        auction = "6S, 7S, pass, pass, misere, pass"
    return after(dealt(f"{auction}, discard {KITTY}", rules, swap), actions)


def legal(deal):
    return {str(action) for action in deal.legal_actions()}


def why(deal, action):
    return type(deal.objection(action)).__name__
