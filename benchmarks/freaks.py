"""The advice on made-up freak hands, at every table: python -m benchmarks.freaks [--hands N]

Each hand is built so that its result is certain, and what is right follows from how it was built.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from joblib import Parallel, delayed

from benchmarks.players import TABLES
from five_hundred import Bid, Card, Deal, Hand, Phase, Rules, Suit
from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import PASS
from five_hundred.engine.cards import JOKER, jokers_in
from five_hundred.engine.ladder import ladder, value
from five_hundred.engine.order import CardOrder
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.judge.trial import Odds

# What is claimed of the advice, and whether that holds.
Check = tuple[str, bool]


def sure_ten(rules: Rules, random: Random) -> tuple[Hand, Bid]:
    """Ten cards that nothing can stop, whoever leads: the top trumps, or the top of every suit."""
    trumps = random.choice([*Suit, None, None])
    order = CardOrder.of(trumps, rules.two_jokers)
    suits = {suit: order.in_suit(rules.pack, suit) for suit in Suit}
    if trumps:
        # A first lead lets some trumps give way to side winners, once enough are left to draw.
        fewest = (len(suits[trumps]) + 1) // 2 if rules.first_lead == "contractor" else 10
        hand = list(suits[trumps][: random.randint(fewest, 10)])
    else:
        hand = [*jokers_in(rules.pack), *(cards[0] for cards in suits.values())]
    while len(hand) < 10:
        hand += [card for card in suits[random.choice(list(Suit))] if card not in hand][:1]
    return Hand(hand), Bid(10, trumps)


def dealt(rules: Rules, hand: Hand, place: int, random: Random, total: int = 0) -> Deal:
    """`hand` is held by the seat that calls in this `place`, whose side is on `total`."""
    table, rest = rules.table, list(rules.pack.without(*hand))
    random.shuffle(rest)
    piles = [Hand(rest[10 * n : 10 * n + 10]) for n in range(rules.players - 1)]
    piles.insert(place, hand)
    hands = dict(zip(map(str, table.seats), piles, strict=True))
    totals = {table.side_of(table.seats[place]): total}
    return Deal.from_hands(rules, hands, dealer=table.seats[-1], totals=totals)


def advice(deal: Deal, random: Random, effort: float) -> tuple[Action, Odds]:
    assert deal.to_act
    ranking = Ranking(deal.seen_by(deal.to_act), random, effort)
    return ranking.best, ranking.trial.odds(ranking.best)


def checks(seed: int, effort: float = 1) -> Iterator[Check]:
    random = Random(f"freak {seed}")
    rules = random.choice(list(TABLES.values()))
    hand, ten = sure_ten(rules, random)
    # Ten tricks win the game from here, and nothing less does.
    total = (rules.goal or 500) - value(ten, rules)
    deal = dealt(rules, hand, 0, random, total)
    call, odds = advice(deal, random, effort)
    is_ten = isinstance(call, Bid) and call.tricks == 10
    yield "A sure ten is bid to win the game", is_ten
    most = max(value(bid, rules) for bid in ladder(rules).rungs)
    yield "No figure is impossible", abs(odds.points) <= most and 0 <= (odds.chance or 0) <= 1
    deal = deal.apply(ten)
    while deal.phase is Phase.AUCTION:
        deal = deal.apply(PASS)
    thrown, odds = advice(deal, random, effort)
    assert isinstance(thrown, Discard)
    yield "A certain result is not doubted", odds.chance == 1
    yield "No sure winner is discarded for a loser", _all_win(deal, ten, thrown.cards)
    if rules.players != 5 and ten.trumps:
        others = random.sample(rules.pack.without(JOKER), 9)
        deal = dealt(rules, Hand([JOKER, *others]), 1, random).apply(ten)
        assert deal.to_act
        trial = Ranking(deal.seen_by(deal.to_act), random, effort / 10).trial
        yield "Ten in a suit cannot be made against the joker", trial.odds(PASS).chance == 0


def _all_win(deal: Deal, bid: Bid, thrown: Hand) -> bool:
    """Whether each card kept is above all the others' in its suit, or outlasts them."""
    assert deal.to_act
    order, held = CardOrder.of(bid.trumps, deal.rules.two_jokers), deal.hands[deal.to_act]

    def wins(card: Card) -> bool:
        theirs = order.in_suit(deal.rules.pack.without(*held), order.suit_of(card))
        mine = order.in_suit(held.without(*thrown), order.suit_of(card))
        tops = [one for one in mine if not theirs or order.height(one) > order.height(theirs[0])]
        return card in tops or len(tops) >= len(theirs)

    return all(map(wins, held.without(*thrown)))


def _checked(seed: int) -> list[Check]:
    found = list(checks(seed))
    for claim in (claim for claim, holds in found if not holds):
        print(f"Seed {seed}: not so that {claim.lower()}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    hands = Parallel(options.workers)(map(delayed(_checked), range(options.hands)))
    found = Counter(check for hand in hands for check in hand)
    print("| Claim | Held | Failed |\n|---|---|---|")
    for claim in dict.fromkeys(claim for claim, _ in found):
        print(f"| {claim} | {found[claim, True]} | {found[claim, False]} |")


if __name__ == "__main__":
    main()
