"""The screens on which a question is entered. Each leaves by itself once it has enough."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.engine.cards import Card, Hand, tidy
from five_hundred.engine.errors import NotationError, SetupError
from five_hundred.engine.ladder import is_inkle, ladder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat, side_name
from five_hundred.engine.words import NUMBERS, capital, signed
from five_hundred.records.table_talk import points_in
from five_hundred.screens.actions import Close, OnPress, Opens, WithTyped
from five_hundred.screens.frame import SIGNED, Button, Frame, Note, Row, Tile, literal
from five_hundred.screens.rows import seat_at, seats_row
from five_hundred.teaching.asking import words
from five_hundred.teaching.asking.draft import Draft
from five_hundred.teaching.asking.question import NO_CARDS, check_hand, sides_from_asker
from five_hundred.teaching.asking.reading import read_cards
from five_hundred.teaching.asking.rows import auction_row, calls_grid, chosen_row, pack_grid

BACK = Button("Back", Close)


class QuestionHolder(Protocol):
    """What these screens need of `AskPage`, which describes each."""

    cleared: Draft | None

    def store(self, draft: Draft) -> None: ...
    def show(self, draft: Draft) -> Close: ...


@dataclass
class AskScreen:
    """A screen of the `page`. It has its own `draft`, so the screen beneath stays as it was."""

    page: QuestionHolder
    draft: Draft
    # Why the last press changed nothing, or what a change of rules has cost.
    notice: Note | None = None

    def note(self, *lines: str) -> Note | None:
        """Any notice, and then the screen's own `lines`."""
        if self.notice:
            return Note(lines=(*self.notice.lines, *lines), tone=self.notice.tone)
        return Note(lines=lines) if lines else None

    def refuse(self, cause: object) -> None:
        """Says why a press has changed nothing."""
        self.notice = Note(lines=(str(cause),), tone="wrong")

    def keep(self, draft: Draft) -> None:
        """Takes a change, and stores it."""
        self.draft, self.notice = draft, None
        self.page.store(draft)

    def move_on(self) -> Close:
        """Leaves for whatever the question still lacks, or else for its answer."""
        return self.page.show(self.draft)

    def open(self, screen: type["AskScreen"], draft: Draft | None = None) -> "AskScreen":
        """Another screen, about this one's draft unless given another."""
        self.notice = None
        return screen(self.page, draft or self.draft)

    def start_again(self) -> Close:
        """Clears the question."""
        self.page.cleared = self.draft
        return self.ask(Draft(self.draft.rules))

    def drop_kitty(self) -> Close:
        """Goes back from the discard to the call."""
        return self.ask(replace(self.draft, kitty=NO_CARDS))

    def ask(self, draft: Draft) -> Close:
        """Keeps a change, and moves on."""
        self.keep(draft)
        return self.move_on()


class PackScreen(AskScreen):
    """The pack, to press some cards from."""

    def toggle(
        self, cards: Hand, size: int, draft_with: Callable[[Hand], Draft], card: Card
    ) -> Close | None:
        """Adds a card to the `cards` so far, or takes it out. It leaves once it has `size`."""
        chosen = cards.without(card) if card in cards else tidy((*cards, card))
        if len(chosen) > size:
            self.refuse(f"That would make {NUMBERS[len(chosen)]} cards. Take one out first.")
            return None
        self.keep(draft_with(chosen))
        return self.move_on() if len(chosen) == size else None


class HandScreen(PackScreen):
    """The whole pack, to press the ten cards from."""

    def frame(self) -> Frame:
        rules, hand = self.draft.rules, self.draft.hand
        buttons = [Button("Type them", Opens(self.open, TypingScreen))]
        if hand:
            buttons.append(Button("Clear", self.start_again))
        elif self.page.cleared:
            buttons.append(Button("Back to the last hand", partial(self.ask, self.page.cleared)))
        if len(hand) == TRICKS:
            buttons.insert(0, Button("Done", self.move_on, main=True))
        toggle = partial(self.toggle, hand, TRICKS, self.draft.holding)
        rows = (pack_grid(rules, hand, toggle), chosen_row(hand, TRICKS, "Your hand"))
        count = f"{len(hand)} of {TRICKS}"
        return Frame("Press your ten cards.", (), rows, self.note(), tuple(buttons), count=count)


class KittyScreen(PackScreen):
    """The rest of the pack, to press the kitty from."""

    def frame(self) -> Frame:
        draft, terms, size = self.draft, self.draft.rules.terms, self.draft.rules.kitty_size
        assert draft.bid
        buttons = [Button("Back", self.drop_kitty)]
        if len(draft.kitty) == size:
            buttons.insert(0, Button("Done", self.move_on, main=True))
        toggle = partial(self.toggle, draft.kitty, size, lambda kitty: replace(draft, kitty=kitty))
        rows = (
            pack_grid(draft.rules, draft.kitty, toggle, taken=draft.hand),
            chosen_row(draft.kitty, size, capital(terms.kitty)),
        )
        title = f"You bid {terms.call(draft.bid)}. Press the {terms.kitty}."
        count = f"{len(draft.kitty)} of {size}"
        return Frame(title, (), rows, self.note(), tuple(buttons), count=count)


class TypingScreen(AskScreen):
    """A box for the ten cards."""

    def frame(self) -> Frame:
        box = Tile(None, "cards", above="Your hand", words=str(self.draft.hand))
        jokers = "JK is the joker."
        if self.draft.rules.two_jokers:
            jokers = "JK is the white joker, and JK2 the coloured one."
        note = self.note("Like this: JK JH JD AH 9H 7H AS 6S 5C 4D", jokers)
        buttons = (Button("Done", WithTyped(self._read), main=True), BACK)
        return Frame("Type your ten cards.", (), (Row("fields", (box,)),), note, buttons)

    def _read(self, typed: Mapping[str, str]) -> Close | None:
        try:
            hand = read_cards(typed.get("cards", ""), self.draft.rules.two_jokers)
            check_hand(self.draft.rules, hand)
        except (NotationError, SetupError) as error:
            self.refuse(literal(str(error)))
            return None
        return self.ask(self.draft.holding(hand))


class ScoreScreen(AskScreen):
    """A box for each side's total."""

    def frame(self) -> Frame:
        ours, *others = sides_from_asker(self.draft.rules)
        names = {side: side_name(side) for side in others} if others[1:] else {others[0]: "Them"}
        boxes = (Tile(SIGNED, side, above=name) for side, name in {ours: "You", **names}.items())
        lines = ["An empty box counts as 0."]
        if any(self.draft.score):
            lines.insert(0, f"This replaces {' to '.join(map(signed, self.draft.score))}.")
        rows = (Row("fields", tuple(boxes)),)
        buttons = (Button("Done", WithTyped(self._read), main=True), BACK)
        return Frame("The score before this deal", (), rows, self.note(*lines), buttons)

    def _read(self, typed: Mapping[str, str]) -> Close | None:
        sides = sides_from_asker(self.draft.rules)
        try:
            score = tuple(_total(typed.get(side, "")) for side in sides)
            draft = replace(self.draft, score=score if any(score) else ())
        except (NotationError, SetupError) as error:
            self.refuse(literal(str(error)))
            return None
        return self.ask(draft)


def _total(text: str) -> int:
    total = points_in(text) if text.strip() else 0
    if total is None:
        raise NotationError(f"{text!r} is not a score. Write a number, such as 120 or −40.")
    return total


class CallsScreen(AskScreen):
    """Asks who called first, and then for each call until it is the learner's turn."""

    def frame(self) -> Frame:
        rules, auction = self.draft.rules, self.draft.auction
        back = Button("Back", self._give_up)
        if self.draft.first is None:
            return self._first_caller_frame(back)
        assert auction.to_call
        who = "you" if self.draft.is_my_turn else words.seat_name(rules, auction.to_call)
        calls: list[Call] = [PASS, *ladder(rules).rungs]
        rows = (
            auction_row(auction, auction.to_call),
            calls_grid(auction, calls, lambda call: partial(self._add, call)),
        )
        buttons = (Button("Undo", self._undo), back)
        return Frame(f"What did {who} call?", (), rows, self.note(), buttons)

    def _first_caller_frame(self, back: Button) -> Frame:
        table, you = self.draft.rules.table, seat_at(self.draft.rules)
        seats = seats_row(
            self.draft.rules,
            dict.fromkeys(table.partners(you), "partner"),
            on_choice=self._begin_with,
            label=lambda seat: "You" if seat == you else seat.name,
        )
        left = table.left_of(you).name
        note = self.note(f"It is the player on the dealer’s left. If you dealt, it is {left}.")
        return Frame("Who called first?", (), (seats,), note, (back,))

    def _begin_with(self, first: Seat) -> None:
        self.keep(replace(self.draft, first=first, bid=None))

    def _add(self, call: Call) -> Close | None:
        draft = self.draft
        if reason := draft.auction.objection(call):
            self.refuse(reason)
            return None
        auction, calls = draft.auction.after(call), (*draft.calls, call)
        if auction.contract and auction.contract.contractor == seat_at(draft.rules):
            self.keep(draft.won_by_last_bid(calls))
            return Close(then=self.open(KittyScreen))
        if draft.is_my_turn and call == PASS and not _may_return(draft.rules):
            self.refuse("After a pass you get no more turns, so there is nothing to ask.")
        elif not auction.to_call:
            self.refuse("That would end the bidding, and leave you nothing to ask.")
        else:
            self.keep(replace(draft, calls=calls, bid=None))
            return self.move_on() if self.draft.is_my_turn else None
        return None

    def _undo(self) -> None:
        draft = self.draft
        first = draft.first if draft.calls else None
        self.keep(replace(draft, first=first, calls=draft.calls[:-1], bid=None))

    def _give_up(self) -> Close:
        """Calls that have not come round to the learner again are no part of a question."""
        while not self.draft.is_my_turn:
            self._undo()
        return self.move_on()


def _may_return(rules: Rules) -> bool:
    """Whether somebody who has passed can ever call again, as they can after a bidder's raise."""
    if rules.auction == "one call each":
        return False
    return rules.after_pass != "out" or rules.own_bid == "may be raised"


class OtherBidScreen(AskScreen):
    """Every bid, for one that the advice left out."""

    def frame(self) -> Frame:
        return self._frame("Which bid do you have in mind?", ladder(self.draft.rules).rungs)

    def _frame(self, title: str, bids: tuple[Bid, ...]) -> Frame:
        grid = calls_grid(self.draft.auction, bids, self._action_for)
        rows = (grid, chosen_row(self.draft.hand, TRICKS, "Your hand"))
        return Frame(title, (), rows, self.note(), (BACK,))

    def _action_for(self, bid: Call) -> OnPress:
        assert isinstance(bid, Bid)
        if reason := self.draft.auction.objection(bid):
            return partial(self.refuse, reason)
        return self._choosing(bid)

    def _choosing(self, bid: Bid) -> OnPress:
        return lambda: self.ask(replace(self.draft, bid=bid))


class WinningBidScreen(OtherBidScreen):
    """Every contract, for somebody who has the kitty although the advice was not to bid for it."""

    def frame(self) -> Frame:
        rules = self.draft.rules
        contracts = tuple(bid for bid in ladder(rules).rungs if not is_inkle(bid, rules))
        return self._frame(f"Which bid won you the {rules.terms.kitty}?", contracts)

    def _choosing(self, bid: Bid) -> OnPress:
        return Opens(lambda: self.open(KittyScreen, replace(self.draft, bid=bid)))
