"""What to throw away after taking the kitty."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations

from five_hundred.engine.actions import Discard
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Card, Hand, Rank, Suit, jokers_in, labels, tidy
from five_hundred.engine.order import CardOrder
from five_hundred.engine.words import listed
from five_hundred.players.principles.cards import some
from five_hundred.players.principles.holdings import dangers
from five_hundred.players.principles.principle import Moment, Pointer, Rung, Situation, principle

DISCARD = Moment.DISCARD
SWAP = "07-what-to-bid.ipynb#Swap-some-cards"


def _bid(at: Situation) -> Bid:
    assert at.view.contract
    return at.view.contract.bid


def _spare(at: Situation) -> list[Card]:
    """The cards that are neither trumps, jokers nor aces, lowest first."""
    order = CardOrder.of(_bid(at).trumps)
    spare = (card for card in at.view.hand if not order.is_trump(card) and card.rank < Rank.ACE)
    return sorted(spare, key=lambda card: card.rank)


def _ways(at: Situation, *orders: Iterable[Card]) -> list[Discard]:
    """The discard from the front of each order of cards, and then those that were asked about."""
    fronts = (list(dict.fromkeys(cards))[: at.view.rules.kitty_size] for cards in orders)
    ways = dict.fromkeys([*(Discard(tidy(cards)) for cards in fronts), *at.also])
    return [way for way in ways if not at.view.objection(way)]


def _split(ways: list[Discard], test: Callable[[Hand], object]) -> tuple[list[Discard], ...]:
    """Those that pass the test, and those that fail it."""
    return [way for way in ways if test(way.cards)], [way for way in ways if not test(way.cards)]


def _emptied(at: Situation, thrown: Hand) -> list[Suit]:
    """The suits of which no card would be left."""
    order, kept = CardOrder.of(_bid(at).trumps), at.view.hand.without(*thrown)
    return [suit for suit in Suit if order.in_suit(thrown, suit) and not order.in_suit(kept, suit)]


@principle("empty-a-suit", "Empty a short suit", DISCARD, Rung.PLAN, SWAP)
def empty_a_suit(at: Situation) -> Pointer | None:
    hand, order, spare = at.view.hand, CardOrder.of(_bid(at).trumps), _spare(at)
    if not order.trumps or not order.in_suit(hand, order.trumps):
        return None
    sides = {s: cards for s in Suit if s is not order.trumps and (cards := order.in_suit(hand, s))}

    short = [c for c in sides.values() if c[0] in spare and len(c) <= at.view.rules.kitty_size]
    short.sort(key=lambda cards: (cards[0].rank is Rank.KING, len(cards), cards[0].rank))
    pairs = [[*one, *other] for one, other in combinations(short, 2)]
    wholes = [cards for cards in (*pairs, *short) if len(cards) <= at.view.rules.kitty_size]
    tops = [cards[0] for cards in sides.values()]
    ways = _ways(at, *([*cards, *spare] for cards in wholes), (c for c in spare if c not in tops))
    good, bad = _split([way for way in ways if set(way.cards) <= set(spare)], partial(_emptied, at))
    if not good:
        return None

    def why(way: Discard) -> str:
        suits = listed((suit.plural for suit in _emptied(at, way.cards)), "or")
        return f"That leaves you no {suits}, so you can trump the first one that is led."

    suits = listed(suit.plural for suit in _emptied(at, good[0].cards))
    harm = f"That empties no suit. Throw all your {suits}, and you can trump them."
    return Pointer(good, bad, why, harm)


@principle("keep-winners", "Keep trumps and aces", DISCARD, Rung.PLAN, SWAP)
def keep_winners(at: Situation) -> Pointer | None:
    hand, spare = at.view.hand, _spare(at)
    if _bid(at).misere or len(spare) < at.view.rules.kitty_size:
        return None
    order = CardOrder.of(_bid(at).trumps, at.view.rules.two_jokers)
    winners = sorted(hand.without(*spare), key=order.height)
    trumps = [card for card in winners if order.is_trump(card)]

    def is_from_the_bottom(thrown: Hand) -> bool:
        kept = [card for card in spare if card not in thrown]
        return not any(k.suit is c.suit and k.rank < c.rank for c in thrown for k in kept)

    ways = _ways(at, spare, [*winners[:1], *spare])
    good, bad = _split(ways, lambda thrown: set(thrown) <= set(spare))
    kept = [card.label for card in winners[::-1] if card not in trumps]
    kept[:0] = [f"your {some(len(trumps), 'trump')}"] if trumps else []
    if not kept:
        return None

    def harm(way: Discard) -> str:
        card = next(card for card in winners if card in way.cards)
        is_one = "is a trump, and " if card in trumps else ""
        return f"{card.label} {is_one}could win a trick. A small card of another suit can go."

    def why(way: Discard) -> str:
        gone = [suit.plural for suit in _emptied(at, way.cards)] if trumps else []
        then = f"With no {listed(gone, 'or')} left, you can trump them" if gone else ""
        return f"That keeps {listed(kept)}. {then or 'The cards that go are less likely to win'}."

    return Pointer([way for way in good if is_from_the_bottom(way.cards)], bad, why, harm)


@principle(
    "throw-danger",
    "Throw the danger cards",
    DISCARD,
    Rung.NO_TRUMPS,
    "10-misere.ipynb#Find-the-danger",
)
def throw_danger(at: Situation) -> Pointer | None:
    hand, rules = at.view.hand, at.view.rules
    if not _bid(at).misere:
        return None

    def left(thrown: Iterable[Card]) -> dict[Card, int]:
        return dangers(hand.without(*thrown), rules.pack)

    def danger(thrown: Iterable[Card]) -> int:
        return sum(left(thrown).values())

    highest, safest = sorted(hand, key=lambda card: -card.rank), [*jokers_in(hand)]
    while len(safest) < rules.kitty_size:
        rest = (card for card in highest if card not in safest)
        safest.append(min(rest, key=lambda card: danger([*safest, card])))
    ways = _ways(at, safest, highest, [*jokers_in(hand), *highest[::-1]])
    least = min(danger(way.cards) for way in ways)
    good, bad = _split(ways, lambda thrown: danger(thrown) <= least + 1)

    def why(way: Discard) -> str:
        risks = [card for card in left(()) if card in way.cards]
        if not risks:
            return "That leaves your low cards to guard your high ones."
        is_safe = not left(way.cards)
        rest = " What is left is low, or has low cards to guard it." if is_safe else ""
        return f"{labels(risks)} could be made to win a trick.{rest}"

    def harm(way: Discard) -> str:
        card = next(iter(left(way.cards)))
        lack = "with too few low cards to guard it" if card.suit else "which wins tricks"
        return f"That leaves you {card.label}, {lack}."

    may_hide = jokers_in(hand) and rules.joker_suit != "never" and not at.view.must_discard
    return Pointer(good, bad, why, harm, "the joker can join a suit" if may_hide else "")


# Where several agree, the earliest is the one to give.
DISCARDS = (empty_a_suit, keep_winners, throw_danger)
