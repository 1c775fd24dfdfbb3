"""Sets up positions through the front door."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

from five_hundred import Deal, Hand, Rules
from five_hundred.engine.clashes import clash_in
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


# The switches and values of the first release, any mix of which must stay allowed.
FIRST_SWITCHES = {
    "suit_order": ("SCDH", "CDHS"),
    "kitty_dealt": ("shared", "one packet"),
    "misere": ("over seven", "any time", "never"),
    "misere_rank": ("below eights", "by points"),
    "open_misere_rank": ("third", "second", "top"),
    "auction": ("until one is left", "one call each"),
    "after_pass": ("out", "may bid again"),
    "all_pass": ("next dealer", "no trumps"),
    "joker_suit": ("may be given", "never"),
    "joker_calls": ("unled suit", "any suit"),
    "misere_joker": ("must play", "may keep"),
    "defenders_points": ("unlimited", "stop at 490"),
    "winning": ("own contract", "first to 500"),
    "pack_size": (43, 45),
    "values": ("avondale", "perfect"),
    "players": (4, 3, 5, 6),
}
REGIONAL = {
    name: Rules.preset(name)
    for name in ("new-zealand", "us-classic", "minnesota", "tasmanian", "quebec")
}


def pairs_in(chosen):
    """Every two of the `(switch, value)` items in a dictionary, in the switches' own order."""
    return set(combinations([(name, chosen[name]) for name in switches() if name in chosen], 2))


def every_pair():
    """A few dozen sets of rules, among which any two values that can meet do meet."""
    choices, random = switches(), Random(18)
    wanted = [
        ((one, a), (other, b))
        for one, other in combinations(choices, 2)
        for a, b in product(choices[one], choices[other])
        if not _clash({one: a, other: b})
    ]
    found, unmet = [], set(wanted)
    for first_pair in wanted:
        if first_pair not in unmet:
            continue
        chosen = dict(first_pair)
        for name in random.sample(list(choices), len(choices)):
            if name not in chosen:
                chosen[name] = _most_useful(name, chosen, unmet, random)
        found.append(Rules(**chosen))
        unmet -= pairs_in(chosen)
    return found


def _clash(chosen):
    return clash_in(dict.fromkeys(switches()) | chosen)


def _most_useful(name, chosen, unmet, random):
    """The value of a switch that meets the most new pairs without a clash."""

    def new_pairs(value):
        mine = (name, value)
        return sum((mine, item) in unmet or (item, mine) in unmet for item in chosen.items())

    values = random.sample(switches()[name], len(switches()[name]))
    return max((value for value in values if not _clash(chosen | {name: value})), key=new_pairs)


EVERY_PAIR = every_pair()


def house_rules(random_mixes):
    """For four players: each of the first switches changed alone, then some seeded mixes."""
    choices = {name: values for name, values in FIRST_SWITCHES.items() if name != "players"}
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
