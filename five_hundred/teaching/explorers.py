"""Things to play with, where nothing is graded.

A lesson shows one with `page.show(explorers.Trumps, "hearts")`, which supplies the rules. Each is
an `Activity`: `frame()` says what is on the table, and `press(key, {})` presses something there.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import MISERE, PASS, TRICKS, Bid, parse_call
from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit
from five_hundred.engine.errors import SetupError
from five_hundred.engine.following import follow_objection
from five_hundred.engine.ladder import is_inkle, ladder
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import misere_seats
from five_hundred.engine.rules import Rules, settled
from five_hundred.engine.scoring import score_deal
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital, counted
from five_hundred.screens.frame import Frame, Note, Row, Tile
from five_hundred.screens.keyed import Button
from five_hundred.screens.rows import (
    YOU,
    calls_row,
    card_row,
    choice_row,
    ladder_grid,
    leader_fact,
    no_trump_facts,
    pass_label,
    seats_row,
    suit_choices,
    suit_row,
    trick_row,
    values_grid,
)
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills.auctions import whose_call
from five_hundred.teaching.drills.tricks import why_it_loses
from five_hundred.teaching.reference import optional_rules

__all__ = [
    "BidForEveryone",
    "Dealers",
    "Ladder",
    "NoTrumps",
    "Packs",
    "PlayACard",
    "ScoreTable",
    "Trumps",
]


class PlayACard:
    """South plays to a trick, and may try each card of `hand`. Any `trumps` can be changed.

    >>> table = PlayACard(Rules(), "AD 5D 9D", hand="JD 7C", trumps="hearts")
    >>> table.press("JD", {})
    >>> table.frame().note.headline
    'You win the trick!'

    `played` are the cards before South's. Raises `SetupError` unless there are one to three.
    """

    def __init__(self, rules: Rules, played: str, *, hand: str, trumps: str | None = None) -> None:
        cards = Hand.parse(played)
        seats = self._players(rules)
        if not 0 < len(cards) < len(seats):
            raise SetupError(
                f"Give 1 to {len(seats) - 1} cards played before yours, not {len(cards)}."
            )
        self.rules = rules
        order = CardOrder.of(Suit.parse(trumps) if trumps else None, rules.two_jokers)
        self.trick = Trick(order, seats[-len(cards) :] + seats[: -len(cards)], cards)
        # Read together, so that a card both played and held is refused.
        self.hand = Hand.parse([*cards, *Hand.parse(hand)]).without(*cards)
        # The card being tried.
        self.card: Card | None = None
        self.joker_forced = False
        self.invitation = "Press any card in your hand."

    def frame(self) -> Frame:
        trick = self.trick
        card = self.card
        hand = card_row(trick.order.sort(self.hand), "Your hand")
        note = Note("Your turn.", (self.invitation,))
        if card:
            if reason := follow_objection(card, self.hand, trick, joker_forced=self.joker_forced):
                note = Note("That card is not allowed.", (str(reason),), tone="wrong")
                tried = Tile(card, str(card), mark="wrong", tag="Illegal")
            else:
                trick = trick.add(card)
                note = self._outcome(trick, card)
                tried = Tile(None, str(card), tag="Take back")
            hand = replace(hand, tiles=tuple(tried if t.shows == card else t for t in hand.tiles))
        rows = [trick_row(trick, show_winner=trick != self.trick, yours=True), hand]
        if trick.order.trumps:
            rows.insert(0, suit_row(trick.order.trumps))
        return Frame("Play a card", (leader_fact(trick),), tuple(rows), note)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key in map(str, Suit):
            self._reorder(CardOrder.of(Suit(key), self.rules.two_jokers))
        else:
            self.card = None if key == str(self.card) else Card.parse(key)

    def _reorder(self, order: CardOrder) -> None:
        self.trick = replace(self.trick, order=order)
        self.card = None

    def _players(self, rules: Rules) -> tuple[Seat, ...]:
        return rules.table.clockwise_from(YOU)

    def _outcome(self, trick: Trick, card: Card) -> Note:
        if trick.winner == YOU:
            headline = "You are winning." if trick.to_play else "You win the trick!"
            return Note(headline, (str(trick.reason),), tone="right")
        headline = f"{trick.winner.name} {'is winning' if trick.to_play else 'wins the trick'}."
        return Note(headline, (f"{why_it_loses(card, trick)} Try another card.",))


class NoTrumps(PlayACard):
    """`PlayACard` without trumps. With `naming`, South picks the joker's suit.

    >>> table = NoTrumps(Rules(), "9C QC", hand="5C AC", misere=True)
    >>> table.press("5C", {})
    >>> table.frame().note.headline
    'Safe: you lose the trick.'

    With `misere`, South is the contractor and North sits out. Raises `SetupError` if the rules
    do not allow what `naming` or `misere` asks for.
    """

    def __init__(
        self, rules: Rules, played: str, *, hand: str, naming: bool = False, misere: bool = False
    ) -> None:
        if misere:
            optional_rules.MISERE.require(rules)
        if naming:
            optional_rules.JOKER_SUIT.require(rules)
        self.naming, self.misere = naming, misere
        super().__init__(rules, played, hand=hand)
        self.joker_forced = misere and rules.misere_joker == "must play"
        if naming:
            self.invitation = (
                "With a suit, the joker can win while you hold others of that suit. "
                "Give it one and try to play it. Then try another."
            )
        elif misere and JOKER in self.hand:
            slip = "You forgot to discard the joker."
            if rules.misere_discard == "the joker":
                slip = "Your rules make you discard the joker, but suppose that you had it."
            self.invitation = f"{slip} Can you still lose this trick?"

    def frame(self) -> Frame:
        frame = super().frame()
        facts = no_trump_facts(self.trick, "Your misère" if self.misere else "No trumps")
        if not self.naming:
            return replace(frame, facts=facts[:2])
        choices = {"none": "None"} | suit_choices()
        chosen = str(self.trick.order.joker_suit or "none")
        suits = choice_row(choices, chosen, "The suit you gave the joker")
        return replace(frame, facts=facts[:2], rows=(suits, *frame.rows))

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key in ("none", *map(str, Suit)):
            self._reorder(CardOrder(joker_suit=None if key == "none" else Suit(key)))
        else:
            super().press(key, typed)

    def _players(self, rules: Rules) -> tuple[Seat, ...]:
        return misere_seats(rules, YOU) if self.misere else super()._players(rules)

    def _outcome(self, trick: Trick, card: Card) -> Note:
        if not self.misere:
            return super()._outcome(trick, card)
        if trick.winner != YOU:
            return Note("Safe: you lose the trick.", (why_it_loses(card, trick),), tone="right")
        headline = (
            "You are winning: beware."
            if trick.to_play
            else "You win the trick, so the misère fails."
        )
        return Note(headline, (str(trick.reason),), tone="wrong")


class Trumps:
    """The top of every suit, under whichever trumps are chosen.

    >>> [str(tile.shows) for tile in Trumps(Rules(), "clubs").frame().tiles if tile.mark == "lit"]
    ['JK', 'JC', 'JS']
    """

    def __init__(self, rules: Rules, trumps: str = "hearts") -> None:
        self.rules = rules
        self.trumps = Suit.parse(trumps)

    def frame(self) -> Frame:
        order = CardOrder.of(self.trumps, self.rules.two_jokers)
        high = [card for card in self.rules.pack if card.rank >= Rank.TEN]
        tiles = tuple(
            Tile(card, mark="lit" if card in order.top else "", starts_line=number == 0)
            for suit in Suit
            for number, card in enumerate(order.in_suit(high, suit))
        )
        right, left = order.bowers
        jokers, place = "The joker is", "third"
        if self.rules.two_jokers:
            jokers, place = "The jokers are", "fourth"
        note = Note(
            f"{self.trumps.plural.capitalize()} are trumps.",
            (
                f"{jokers} highest, then {right.label}, the **right bower**. {left.label} "
                f"leaves the {self.trumps.same_colour.plural} to come {place}: "
                "the **left bower**.",
            ),
        )
        rows = (suit_row(self.trumps), Row("strip", tiles, "The top of each suit"))
        return Frame("Change trumps and watch the jacks", (), rows, note)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.trumps = Suit(key)


class Dealers:
    """Who gets the first cards and bids first, whichever seat is made the dealer.

    >>> Dealers(Rules(), "W").frame().note.lines
    ('North gets the first cards and bids first, and will deal next time.',)
    """

    def __init__(self, rules: Rules, dealer: str = "N") -> None:
        self.rules = rules
        self.dealer = rules.table.seat(dealer)

    def frame(self) -> Frame:
        left = self.rules.table.left_of(self.dealer)
        table = seats_row(self.rules, {self.dealer: "dealer", left: "dealer's left"})
        tiles = tuple(replace(tile, chosen=tile.key == self.dealer) for tile in table.tiles)
        words = f"{left.name} gets the first cards and bids first, and will deal next time."
        note = Note(f"{self.dealer.name} deals.", (words,))
        return Frame("Press a seat to make it the dealer", (), (replace(table, tiles=tiles),), note)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.dealer = self.rules.table.seat(key)


def _with_chosen(grid: Row, chosen: Bid, *, bright: Iterable[Bid]) -> Row:
    """A grid of bids with one chosen. The rest are dimmed, unless they are `bright`."""
    undimmed = {str(bid) for bid in (chosen, *bright)}
    tiles = (
        replace(tile, chosen=tile.key == str(chosen), mark="" if tile.key in undimmed else "dim")
        for tile in grid.tiles
    )
    return replace(grid, tiles=tuple(tiles))


class Ladder:
    """Every bid, with those that beat the chosen one left bright.

    >>> Ladder(Rules(), "6NT").frame().note.lines
    ('The next bid up is 7♠.',)
    """

    def __init__(self, rules: Rules, bid: str = "6H") -> None:
        self.rules = rules
        self.bid = Bid.parse(bid)
        if self.bid.tricks == 6 and rules.lowest_bid == "seven":
            self.bid = replace(self.bid, tricks=7)

    def frame(self) -> Frame:
        bid = self.bid
        above = ladder(self.rules).over(bid)
        trumps = f"{bid.trumps.plural} as trumps" if bid.trumps else "no trumps"
        promise = f"take {bid.tricks} tricks, with {trumps}" if bid.tricks else "lose every trick"
        if is_inkle(bid, self.rules):
            promise = "an inkle, which is never played"
        if bid.grand:
            promise = "both partners lose every trick"
        words = "Nothing beats it."
        if above:
            short_for = " (no trumps)" if above[0].tricks and not above[0].trumps else ""
            words = f"The next bid up is {above[0].label}{short_for}."
        if bid == MISERE:
            words += f" {rulebook.misere_timing(self.rules)}"
        note = Note(f"{capital(bid.label)}: {promise}.", (words,))
        grid = _with_chosen(ladder_grid(self.rules), bid, bright=above)
        facts = ("Lowest first. Bright bids beat yours.",)
        return Frame("Press a bid to see what beats it", facts, (grid,), note)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.bid = Bid.parse(key)


class BidForEveryone:
    """An auction in which the learner makes every call. An illegal one says why it is refused.

    >>> table = BidForEveryone(Rules(), dealer="E")
    >>> table.press("7H", {})
    >>> table.frame().title
    "Make West's call"
    """

    def __init__(self, rules: Rules, dealer: str = "E") -> None:
        self.auction = Auction(rules, rules.table.seat(dealer))
        self.refusal = ""

    def frame(self) -> Frame:
        auction = self.auction
        seat = auction.to_call
        calls = calls_row(auction)
        rows = (replace(calls, tiles=calls.tiles[-4:]), ladder_grid(auction.rules))
        note = Note("", (whose_call(auction),), tone="plain" if seat else "right")
        if self.refusal:
            note = Note("That bid is not allowed.", (self.refusal,), tone="wrong")
        buttons = (
            Button(str(PASS), pass_label(auction), main=True, enabled=bool(seat)),
            Button("again", "Start again", enabled=bool(auction.calls)),
        )
        title = f"Make {seat.name}'s call" if seat else "The bidding is over"
        return Frame(title, (), rows, note, buttons, settled=not seat)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.refusal = ""
        if key == "again":
            self.auction = replace(self.auction, calls=())
        elif reason := self.auction.objection(parse_call(key)):
            self.refusal = str(reason)
        else:
            self.auction = self.auction.after(parse_call(key))


class ScoreTable:
    """Every bid's value, and the chosen bid's score for any number of tricks.

    >>> table = ScoreTable(Rules(), "7H")
    >>> table.press("fewer", {})
    >>> table.frame().note.lines[0]
    'North–South bid 7♥ but took 6 tricks, so they lose its value, 200.'
    """

    def __init__(self, rules: Rules, bid: str = "7H") -> None:
        self.rules = rules
        self.bid = Bid.parse(bid)
        self.tricks = self.bid.tricks

    def frame(self) -> Frame:
        score = score_deal(self.rules, "NS", self.bid, self.tricks)
        most = 1 if self.bid.misere and self.rules.misere_play == "stops" else TRICKS
        buttons = (
            Button("fewer", "One trick fewer", enabled=self.tricks > 0),
            Button("more", "One more", enabled=self.tricks < most),
        )
        headline = f"{capital(self.bid.label)} with {counted(self.tricks, 'trick')}"
        note = Note(headline, tuple(map(str, score.lines)))
        rows = (_with_chosen(values_grid(self.rules), self.bid, bright=ladder(self.rules).rungs),)
        return Frame("Press a bid to score it", (), rows, note, buttons)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key in ("fewer", "more"):
            self.tricks += 1 if key == "more" else -1
        else:
            self.bid = Bid.parse(key)
            self.tricks = self.bid.tricks


class Packs:
    """The pack and the sides for each number of players, starting with three.

    >>> len(Packs(Rules()).frame().rows[-1].tiles)
    33
    """

    def __init__(self, rules: Rules) -> None:
        self._own_rules = rules
        self.rules = settled(rules, {"players": 3})

    def frame(self) -> Frame:
        rules = self.rules
        sizes = choice_row({str(n): str(n) for n in range(3, 7)}, str(rules.players), "Players")
        suits = (CardOrder().in_suit(rules.pack, suit) for suit in Suit)
        tiles = (Tile(card, starts_line=card is suit[0]) for suit in suits for card in suit)
        jokers = (Tile(card) for card in rules.pack if card.suit is None)
        note = Note(lines=(rulebook.pack(rules), rulebook.sides(rules)))
        return Frame("Ten each, and a kitty", (), (sizes, Row("spread", (*tiles, *jokers))), note)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.rules = settled(self._own_rules, {"players": int(key)})
