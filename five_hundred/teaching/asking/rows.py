"""The rows that the page's screens are made of: the pack, the calls, and the cards chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.cards import Card, Hand, Suit, jokers_in
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import capital
from five_hundred.players.call_meanings import meanings_of
from five_hundred.screens.actions import OnPress
from five_hundred.screens.frame import Row, Tile
from five_hundred.screens.rows import seat_at
from five_hundred.teaching.asking import words

# No more fit across a phone, at a size that a finger can press.
MOST_IN_A_LINE = 7


def pack_grid(
    rules: Rules, chosen: Hand, on_choice: Callable[[Card], object], taken: Sequence[Card] = ()
) -> Row:
    """Each suit on lines of its own. The joker ends the spades, and any second one the hearts."""
    suits = [
        [*CardOrder().in_suit(rules.pack, suit)]
        for suit in (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
    ]
    for cards, joker in zip(suits, jokers_in(rules.pack), strict=False):
        cards.append(joker)
    longest = max(map(len, suits))
    in_a_line = ceil(longest / ceil(longest / MOST_IN_A_LINE))
    tiles = []
    for cards in suits:
        for place, card in enumerate(cards):
            tile = partial(Tile, words.card_name(card), starts_line=place % in_a_line == 0)
            if card in taken:
                tiles.append(tile(mark="dim"))
            else:
                mark = partial(on_choice, card)
                tiles.append(tile(f"card {card}", chosen=card in chosen, action=mark))
    return Row("grid", tuple(tiles))


def chosen_row(cards: Hand, size: int, label: str) -> Row:
    """The cards so far, with a gap for each that is still to come."""
    gaps = [Tile(None)] * (size - len(cards))
    return Row("open", (*map(Tile, CardOrder().sort(cards)), *gaps), label)


def calls_grid(
    auction: Auction, calls: Sequence[Call], action_for: Callable[[Call], OnPress]
) -> Row:
    """Bids by level, over a line for the rest. An impossible one can be pressed, to say why."""
    numbered = [call for call in calls if isinstance(call, Bid) and not call.misere]
    last_line = [call for call in calls if call not in numbered]
    tiles = []
    for call in (*numbered, *last_line):
        is_lowest_suit = isinstance(call, Bid) and call.trumps is auction.rules.suits[0]
        tiles.append(
            Tile(
                words.short_name(auction, call),
                f"call {call}",
                mark="dim" if auction.objection(call) else "",
                starts_line=is_lowest_suit or call in last_line[:1],
                action=action_for(call),
            )
        )
    return Row("grid", tuple(tiles))


def auction_row(auction: Auction, lit: Seat | None = None) -> Row:
    """Each seat's calls, from the first to speak. Pressing them says what they show."""
    rules = auction.rules
    table, you = rules.table, seat_at(rules)
    tiles = []
    for seat in table.clockwise_from(table.left_of(auction.dealer)):
        calls = (rules.terms.call(call) for caller, call in auction.calls if caller == seat)
        tiles.append(
            Tile(
                capital(", ".join(calls)) or "–",
                above="You" if seat == you else seat.name,
                below="partner" if seat in table.partners(you) else "",
                mark="lit" if seat == lit else "",
                meaning="\n".join(meanings_of(auction, seat, you)),
            )
        )
    return Row("auction", tuple(tiles))
