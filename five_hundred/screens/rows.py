"""Rows and captions that drills and examples share. The learner always sits South."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import MISERE, PASS, Bid, Call
from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.dealing import packets
from five_hundred.engine.ladder import is_inkle, ladder, value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital
from five_hundred.screens.frame import Row, RowLayout, Tile

YOU = Seat("S")
KITTY = "kitty"


def seat_at(rules: Rules) -> Seat:
    """Where the learner sits."""
    return YOU if YOU in rules.table.seats else rules.table.seats[0]


def seat_label(seat: Seat) -> str:
    """'West', or 'South (you)'."""
    return f"{seat.name} (you)" if seat == YOU else seat.name


def trumps_fact(trumps: Suit) -> str:
    """'Trumps: ♥ hearts', for the facts over the table."""
    return f"Trumps: **{trumps.label}**"


def leader_fact(trick: Trick) -> str:
    """'West led'."""
    return f"{trick.seats[0].name} led"


def trick_facts(trick: Trick) -> tuple[str, ...]:
    """The facts over a trick: trumps, if there are any, and who led."""
    if trick.order.trumps:
        return (trumps_fact(trick.order.trumps), leader_fact(trick))
    return (leader_fact(trick),)


def no_trump_facts(trick: Trick, contract: str = "No trumps") -> tuple[str, ...]:
    """The facts over a trick with no trumps: the contract, who led, and the joker's suit."""
    led = leader_fact(trick)
    if trick.called:
        led += f", calling **{trick.called.label}**"
    suit = trick.order.joker_suit
    joker = f"The joker is a **{suit.symbol} {suit.singular}**" if suit else "The joker has no suit"
    return (f"**{contract}**", led, joker)


def card_row(cards: Iterable[Card], label: str = "", layout: RowLayout = "hand") -> Row:
    """Cards to press."""
    return Row(layout, tuple(Tile(card, str(card)) for card in cards), label)


def small_row(cards: Iterable[Card], label: str) -> Row:
    """Cards only to look at."""
    return Row("open", tuple(map(Tile, cards)), label)


def choice_row(
    choices: Mapping[str, str],
    chosen: str | None = None,
    label: str = "",
    on_choice: Callable[[str], object] | None = None,
) -> Row:
    """Words by key, which `on_choice` is given. With `chosen`, they work like radio buttons."""
    tiles = (
        Tile(
            words,
            key,
            chosen=None if chosen is None else key == chosen,
            action=partial(on_choice, key) if on_choice else None,
        )
        for key, words in choices.items()
    )
    return Row("choices", tuple(tiles), label)


def bid_row(rules: Rules, bids: Iterable[Bid]) -> Row:
    """A few bids to press, side by side."""
    return choice_row({str(bid): capital(rules.terms.call(bid)) for bid in bids})


def suit_choices() -> dict[str, str]:
    """The four suits, for `choice_row`."""
    return {str(suit): suit.label for suit in Suit}


def suit_row(chosen: Suit | None, on_choice: Callable[[Suit], object]) -> Row:
    """The suits, to choose trumps from."""
    return choice_row(suit_choices(), str(chosen), "Trumps", lambda suit: on_choice(Suit(suit)))


def trick_row(
    trick: Trick, *, pressable: bool = False, show_winner: bool = False, yours: bool = False
) -> Row:
    """A trick in the order played. With `yours` the learner plays in it, and South is "You"."""
    played = dict(trick.plays)
    tiles = []
    for seat in trick.seats:
        card = played.get(seat)
        tile = Tile(
            card,
            str(card) if pressable else "",
            above="You" if yours and seat == YOU else seat.name,
        )
        if show_winner and card == trick.winning_card:
            tile = replace(tile, mark="lit", tag="Winning" if trick.to_play else "Wins")
        tiles.append(tile)
    return Row("trick", tuple(tiles))


def top_trumps(rules: Rules, order: CardOrder, lit: Iterable[Card] = ()) -> Row:
    """The seven highest trumps, with those in `lit` picked out."""
    cards = order.in_suit(rules.pack, order.trumps)[:7]
    lit = tuple(lit)
    tiles = tuple(Tile(card, mark="lit" if card in lit else "") for card in cards)
    return Row("strip", tiles, "The top trumps, highest first")


def calls_in_words(auction: Auction) -> list[tuple[Seat, str]]:
    """Each call with its seat. A pass by the player who holds the highest bid is a 'keep'."""
    said, bidder = [], None
    for seat, call in auction.calls:
        said.append(
            (seat, "keep" if call == PASS and seat == bidder else auction.rules.terms.call(call))
        )
        if call != PASS:
            bidder = seat
    return said


def pass_label(auction: Auction) -> str:
    """What a pass does now, for its button: 'Pass', or 'Keep 7♥' on a turn to raise."""
    if auction.standing and auction.raising:
        return f"Keep {auction.rules.terms.call(auction.standing.bid)}"
    return "Pass"


def calls_row(auction: Auction, last: int = 0) -> Row:
    """An auction's calls in the order made, or its `last` few, each under its caller's name."""
    said = calls_in_words(auction)[-last:]
    return Row("calls", tuple(Tile(capital(words), above=seat.name) for seat, words in said))


def seats_row(
    rules: Rules,
    notes: Mapping[Seat, str],
    chosen: Seat | None = None,
    on_choice: Callable[[Seat], object] | None = None,
    label: Callable[[Seat], str] = seat_label,
) -> Row:
    """The seats round a table, to press. `notes` go under their names."""
    tiles = (
        Tile(
            label(seat),
            seat,
            below=notes.get(seat, ""),
            chosen=None if chosen is None else seat == chosen,
            action=partial(on_choice, seat) if on_choice else None,
        )
        for seat in rules.table.seats
    )
    return _table(rules, tiles)


def _table(rules: Rules, tiles: Iterable[Tile]) -> Row:
    if rules.players == 4:
        return Row("table", tuple(tiles))
    return Row("round", tuple(tiles), "The seats in clockwise order")


def piles_row(rules: Rules, dealer: Seat, dealt: int, *, pressable: bool = False) -> Row:
    """The face-down piles, once `dealt` packets have been given out."""
    done = packets(rules, dealer)[:dealt]
    tiles = (
        Tile(
            sum(packet.size for packet in done if packet.to == place),
            (place or KITTY) if pressable else "",
            above=place.name if place else capital(rules.terms.kitty),
            below="dealer" if place == dealer else "",
        )
        for place in (*rules.table.seats, None)
    )
    return _table(rules, tiles)


def call_tile(rules: Rules, call: Call, **own: Any) -> Tile:
    """A call in a grid, with any fields that are that grid's `own`.

    A bid has its value under it. Each level starts a line, and so does the pass.
    """
    usual: dict[str, Any] = {
        "shows": capital(rules.terms.call(call)),
        "key": str(call),
        "below": _worth(call, rules),
        "starts_line": not isinstance(call, Bid) or call.trumps is rules.suits[0],
    }
    return Tile(**(usual | own))


def call_grid(rules: Rules, calls: Iterable[Call]) -> Row:
    """Calls to press."""
    return Row("grid", tuple(call_tile(rules, call) for call in calls))


def _worth(call: Call, rules: Rules) -> str:
    """An inkle has nothing to win, so it says "inkle" in place of a value."""
    if not isinstance(call, Bid):
        return ""
    return "inkle" if is_inkle(call, rules) else str(value(call, rules))


def ladder_grid(rules: Rules, on_choice: Callable[[Bid], object], chosen: Bid | None = None) -> Row:
    """Every bid to press, from lowest to highest. One that is level with the last says '= 520'.

    Those that do not beat the `chosen` one are dim.
    """
    bids = ladder(rules)
    bright = (chosen, *bids.over(chosen)) if chosen else bids.rungs
    tiles = (
        call_tile(
            rules,
            bid,
            below=f"= {_worth(bid, rules)}" if bid in bids.level else _worth(bid, rules),
            mark="" if bid in bright else "dim",
            chosen=bid == chosen if chosen else None,
            action=partial(on_choice, bid),
        )
        for bid in bids.rungs
    )
    return Row("grid", tuple(tiles))


def values_grid(rules: Rules, on_choice: Callable[[Bid], object], chosen: Bid | None = None) -> Row:
    """Every contract to press, laid out as a table of values, so the misères go underneath."""
    contracts = (bid for bid in ladder(rules).rungs if not is_inkle(bid, rules))
    tiles = (
        call_tile(
            rules,
            bid,
            chosen=bid == chosen if chosen else None,
            starts_line=bid.trumps is rules.suits[0] or bid == MISERE,
            action=partial(on_choice, bid),
        )
        for bid in sorted(contracts, key=lambda bid: bid.misere)
    )
    return Row("grid", tuple(tiles))
