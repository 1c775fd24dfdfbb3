"""Seeded work for the solver and `expert`, which can be done here and on the static site."""

from random import Random
from time import perf_counter

from five_hundred import Deal, Rules
from five_hundred.players import player
from five_hundred.solver import card_values
from tools.positions import likely_opening, opening, played_on


def values_and_seconds(count: int) -> tuple[list[dict[str, int]], float]:
    """The value of every legal card in so many positions, from all stages and kinds of deal."""
    random, deals = Random("site"), []
    for number in range(count):
        bid = random.choice(["7S", "8D", "6NT", "misere", "open misere"])
        deal = opening(Rules(), bid, random) if number % 2 else likely_opening(Rules(), random)
        deals.append(played_on(deal, random.randrange(24), random))
    began = perf_counter()
    values = [card_values(deal) for deal in deals]
    seconds = perf_counter() - began
    return [{str(card): tricks for card, tricks in each.items()} for each in values], seconds


def choices_and_seconds(deals: int, effort: float = 1) -> list[tuple[str, str, float]]:
    """What `expert` would do at each turn of deals that `club` plays, its phase and its seconds."""
    found = []
    for seed in range(deals):
        deal = Deal.shuffled(Rules(), seed)
        while deal.to_act:
            view, began = deal.seen_by(deal.to_act), perf_counter()
            choice = player("expert", effort=effort)(view, Random(seed))
            found.append((str(choice), str(deal.phase), perf_counter() - began))
            deal = deal.apply(player("club")(view, Random(seed)))
    return found
