"""The three-line rule for bidding. benchmarks/rules_of_thumb.py checks it by simulation."""

from five_hundred.engine.cards import COLOURED_JOKER, Card, Hand, Rank, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.terms import Terms
from five_hundred.engine.words import listed


def rule_for(rules: Rules) -> tuple[str, str, str]:
    """The three lines, in a table's words."""
    joker = "each joker" if rules.two_jokers else "the joker"
    return (
        f"Count one trick for {joker}, each bower, and each ace of another suit.",
        "Add one for each trump after your third.",
        f"Add for help from partner and the {rules.terms.kitty}: three for a count under five, "
        "two for five to seven, and otherwise one.",
    )


def top_cards(hand: Hand, trumps: Suit) -> list[Card]:
    """The cards that the first line counts, as a player would hold them."""
    order = CardOrder.of(trumps, two_jokers=COLOURED_JOKER in hand)
    return [
        card
        for card in order.sort(hand)
        if card in order.top or (card.rank is Rank.ACE and not order.is_trump(card))
    ]


def trump_length(hand: Hand, trumps: Suit) -> int:
    """How many trumps the hand would hold, with any joker and both bowers."""
    return len(CardOrder.of(trumps).in_suit(hand, trumps))


def own_tricks(hand: Hand, trumps: Suit) -> int:
    """The first two lines: the tricks that this hand should take by itself."""
    return len(top_cards(hand, trumps)) + max(0, trump_length(hand, trumps) - 3)


def allowance(own: int) -> int:
    """The third line: the tricks to add for partner and the kitty."""
    if own < 5:
        return 3
    return 2 if own < 8 else 1


def likely_tricks(hand: Hand, trumps: Suit) -> int:
    """The tricks that the rule expects of this hand's side.

    >>> likely_tricks(Hand.parse("JK JD AH 9H 6H AS 8S 7S 10C 9D"), Suit.HEARTS)
    7
    """
    own = own_tricks(hand, trumps)
    return min(10, own + allowance(own))


def working(hand: Hand, trumps: Suit, terms: Terms) -> tuple[str, str, str]:
    """The rule's three lines, worked for this hand."""
    order = CardOrder.of(trumps)
    top = top_cards(hand, trumps)
    names = [
        f"{card.label} (the left bower)" if order.bower(card) == "left bower" else card.label
        for card in top
    ]
    own = own_tricks(hand, trumps)
    total = likely_tricks(hand, trumps)
    return (
        f"**{len(top)}** for top cards: {listed(names) if top else 'you have none'}.",
        f"**{own - len(top)}** for trumps after the third: you have {trump_length(hand, trumps)}.",
        f"**{allowance(own)}** for partner and the {terms.kitty}, so **{total}** in all.",
    )
