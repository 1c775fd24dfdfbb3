"""Things to play with, where nothing is graded.

A lesson shows one with `page.show(explorers.Trumps, "hearts")`, which supplies the rules. Each is
a screen: its `frame()` says what is on the table, and carries the action of each thing to press.
"""

from dataclasses import replace
from functools import partial

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import MISERE, PASS, TRICKS, Bid, Call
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
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile
from five_hundred.screens.rows import (
    YOU,
    calls_row,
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
    >>> table.frame().actions["JD"]()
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
        self.misere_rules: Rules | None = None
        self.invitation = "Press any card in your hand."

    def frame(self) -> Frame:
        trick, card = self.trick, self.card
        note = Note("Your turn.", (self.invitation,))
        tiles = {c: Tile(c, action=partial(self._try, c)) for c in trick.order.sort(self.hand)}
        if card:
            take_back = partial(self._try, None)
            if reason := follow_objection(card, self.hand, trick, misere_rules=self.misere_rules):
                note = Note("That card is not allowed.", (str(reason),), tone="wrong")
                tiles[card] = Tile(card, mark="wrong", tag="Illegal", action=take_back)
            else:
                trick = trick.add(card)
                note = self._outcome(trick, card)
                tiles[card] = Tile(None, str(card), tag="Take back", action=take_back)
        rows = (
            *self._suits_to_choose(),
            trick_row(trick, show_winner=trick != self.trick, yours=True),
            Row("hand", tuple(tiles.values()), "Your hand"),
        )
        return Frame("Play a card", self._facts(), rows, note)

    def _facts(self) -> tuple[str, ...]:
        return (leader_fact(self.trick),)

    def _suits_to_choose(self) -> tuple[Row, ...]:
        trumps = self.trick.order.trumps
        return (suit_row(trumps, self._make_trumps),) if trumps else ()

    def _try(self, card: Card | None) -> None:
        self.card = card

    def _make_trumps(self, suit: Suit) -> None:
        self._reorder(CardOrder.of(suit, self.rules.two_jokers))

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
    >>> table.frame().actions["5C"]()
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
        self.misere_rules = rules if misere else None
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

    def _facts(self) -> tuple[str, ...]:
        contract = f"Your {self.rules.terms.misere}" if self.misere else "No trumps"
        return no_trump_facts(self.trick, contract)[:2]

    def _suits_to_choose(self) -> tuple[Row, ...]:
        if not self.naming:
            return ()
        choices = {"none": "None"} | suit_choices()
        chosen = str(self.trick.order.joker_suit or "none")
        return (choice_row(choices, chosen, "The suit you gave the joker", self._name_suit),)

    def _name_suit(self, suit: str) -> None:
        self._reorder(CardOrder(joker_suit=None if suit == "none" else Suit(suit)))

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
            else f"You win the trick, so the {self.rules.terms.misere} fails."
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
        rows = (suit_row(self.trumps, self._choose), Row("strip", tiles, "The top of each suit"))
        return Frame("Change trumps and watch the jacks", (), rows, note)

    def _choose(self, trumps: Suit) -> None:
        self.trumps = trumps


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
        notes = {self.dealer: "dealer", left: "dealer's left"}
        seats = seats_row(self.rules, notes, self.dealer, self._choose)
        words = f"{left.name} gets the first cards and bids first, and will deal next time."
        note = Note(f"{self.dealer.name} deals.", (words,))
        return Frame("Press a seat to make it the dealer", (), (seats,), note)

    def _choose(self, dealer: Seat) -> None:
        self.dealer = dealer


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
        bid, terms = self.bid, self.rules.terms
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
            words = f"The next bid up is {terms.call(above[0])}{short_for}."
        if bid == MISERE:
            words += f" {rulebook.misere_timing(self.rules)}"
        note = Note(f"{capital(terms.call(bid))}: {promise}.", (words,))
        grid = ladder_grid(self.rules, self._choose, bid)
        facts = ("Lowest first. Bright bids beat yours.",)
        return Frame("Press a bid to see what beats it", facts, (grid,), note)

    def _choose(self, bid: Bid) -> None:
        self.bid = bid


class BidForEveryone:
    """An auction in which the learner makes every call. An illegal one says why it is refused.

    >>> table = BidForEveryone(Rules(), dealer="E")
    >>> table.frame().actions["7H"]()
    >>> table.frame().title
    "Make West's call"
    """

    def __init__(self, rules: Rules, dealer: str = "E") -> None:
        self.auction = Auction(rules, rules.table.seat(dealer))
        self.refusal = ""

    def frame(self) -> Frame:
        auction = self.auction
        seat = auction.to_call
        rows = (calls_row(auction, last=4), ladder_grid(auction.rules, self._call))
        note = Note("", (whose_call(auction),), tone="plain" if seat else "right")
        if self.refusal:
            note = Note("That bid is not allowed.", (self.refusal,), tone="wrong")
        passes = partial(self._call, PASS)
        buttons = (
            Button(pass_label(auction), passes, main=True, enabled=bool(seat), key=str(PASS)),
            Button("Start again", self._start_again, enabled=bool(auction.calls)),
        )
        title = f"Make {seat.name}'s call" if seat else "The bidding is over"
        return Frame(title, (), rows, note, buttons, settled=not seat)

    def _call(self, call: Call) -> None:
        self.refusal = str(self.auction.objection(call) or "")
        if not self.refusal:
            self.auction = self.auction.after(call)

    def _start_again(self) -> None:
        self.auction, self.refusal = replace(self.auction, calls=()), ""


class ScoreTable:
    """Every bid's value, and the chosen bid's score for any number of tricks.

    >>> table = ScoreTable(Rules(), "7H")
    >>> table.frame().actions["one trick fewer"]()
    >>> table.frame().note.lines[0]
    'North–South bid 7♥ but took 6 tricks, so they lose its value, 200.'
    """

    def __init__(self, rules: Rules, bid: str = "7H") -> None:
        self.rules = rules
        self._choose(Bid.parse(bid))

    def frame(self) -> Frame:
        score = score_deal(self.rules, "NS", self.bid, self.tricks)
        most = 1 if self.bid.misere and self.rules.misere_play == "stops" else TRICKS
        buttons = (
            Button("One trick fewer", partial(self._add_tricks, -1), enabled=self.tricks > 0),
            Button("One more", partial(self._add_tricks, 1), enabled=self.tricks < most),
        )
        headline = f"{self.rules.terms.call(self.bid)} with {counted(self.tricks, 'trick')}"
        note = Note(capital(headline), tuple(map(str, score.lines)))
        grid = values_grid(self.rules, self._choose, self.bid)
        return Frame("Press a bid to score it", (), (grid,), note, buttons)

    def _choose(self, bid: Bid) -> None:
        self.bid, self.tricks = bid, bid.tricks

    def _add_tricks(self, tricks: int) -> None:
        self.tricks += tricks


class Packs:
    """The pack and the sides for each number of players, starting with three.

    >>> len(Packs(Rules()).frame().rows[-1].tiles)
    33
    """

    def __init__(self, rules: Rules) -> None:
        self._own_rules = rules
        self._seat("3")

    def frame(self) -> Frame:
        rules = self.rules
        numbers = {str(players): str(players) for players in range(3, 7)}
        sizes = choice_row(numbers, str(rules.players), "Players", self._seat)
        suits = (CardOrder().in_suit(rules.pack, suit) for suit in Suit)
        tiles = (Tile(card, starts_line=card is suit[0]) for suit in suits for card in suit)
        jokers = (Tile(card) for card in rules.pack if card.suit is None)
        note = Note(lines=(rulebook.pack(rules), rulebook.sides(rules)))
        rows = (sizes, Row("spread", (*tiles, *jokers)))
        return Frame(f"Ten each, and a {rules.terms.kitty}", (), rows, note)

    def _seat(self, players: str) -> None:
        self.rules = settled(self._own_rules, {"players": int(players)})
