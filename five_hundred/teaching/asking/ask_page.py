"""The page on which a learner presses ten cards and is told what to call, and what to discard."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from five_hundred.engine.actions import Action, parse_action
from five_hundred.engine.bids import PASS, TRICKS, Bid, Call, parse_call
from five_hundred.engine.cards import Card, Hand, tidy
from five_hundred.engine.errors import NotationError, SetupError
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import NUMBERS, listed
from five_hundred.progress.learner import Learner
from five_hundred.records.table_talk import points_in
from five_hundred.screens.frame import GO, Frame, Note, literal
from five_hundred.screens.keyed import BACK
from five_hundred.screens.rows import seat_at
from five_hundred.teaching.asking import screens
from five_hundred.teaching.asking.answer import Answer
from five_hundred.teaching.asking.draft import SAVED_NAME, Draft
from five_hundred.teaching.asking.question import (
    NO_CARDS,
    before_last_bid,
    check_hand,
    sides_from_asker,
)
from five_hundred.teaching.asking.reading import read_cards
from five_hundred.teaching.asking.thinking import EFFORTS, answer_to

# In milliseconds: long enough for the last answer to be drawn.
PAUSE = 60


class Screen(Enum):
    """Which screen is up."""

    HAND = auto()
    TYPING = auto()
    CALLS = auto()
    SCORE = auto()
    OTHER_BID = auto()
    WINNING_BID = auto()
    KITTY = auto()
    ANSWER = auto()


OPENED_BY = {
    screens.HAND: Screen.HAND,
    screens.TYPE: Screen.TYPING,
    screens.CALLS: Screen.CALLS,
    screens.SCORE: Screen.SCORE,
    screens.BID: Screen.OTHER_BID,
}


class AskPage:
    """Collects a question and answers it. Each screen leaves by itself once it has enough."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        # What was stored stays as it is until a press changes the question.
        stored = learner.progress.saved(SAVED_NAME, Draft.read) or Draft(learner.rules)
        self.draft, lost = stored.under(learner.rules)
        self.notice: Note | None = None
        if lost:
            self.notice = Note(lines=(f"Your rules have changed, so {listed(lost)} had to go.",))
        # A slip of the finger on *New hand* must not cost the question.
        self.cleared: Draft | None = None
        self.screen = Screen.HAND
        self.answer: Answer | None = None
        # The option whose reason is shown, if that is not the best.
        self.selected: Action | None = None
        self._efforts_left: list[float] = []
        self._move_on()

    def frame(self) -> Frame:
        """What to show now."""
        frame = self._screen_frame()
        if not self.notice:
            return frame
        lines = (*self.notice.lines, *(frame.note.lines if frame.note else ()))
        return replace(frame, note=replace(self.notice, lines=lines))

    def _screen_frame(self) -> Frame:
        draft = self.draft
        match self.screen:
            case Screen.HAND:
                return screens.hand_screen(draft, has_last_hand=self.cleared is not None)
            case Screen.TYPING:
                return screens.typing_screen(draft)
            case Screen.CALLS if draft.first is None:
                return screens.first_caller_screen(draft)
            case Screen.CALLS:
                return screens.calls_screen(draft)
            case Screen.SCORE:
                return screens.score_screen(draft)
            case Screen.OTHER_BID | Screen.WINNING_BID:
                return screens.bid_screen(draft, for_kitty=self.screen is Screen.WINNING_BID)
            case Screen.KITTY:
                return screens.kitty_screen(draft)
        assert self.answer
        frame = screens.answer_screen(self.answer, self.selected, is_final=not self._efforts_left)
        return replace(frame, wait=PAUSE if self._efforts_left else 0)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        """Answers a press. One that makes no sense changes nothing, and is told why."""
        if key == GO:
            self._think()
            return
        self.notice = None
        try:
            self._press(key, typed)
        except (NotationError, SetupError) as error:
            # A message about typing quotes what was typed.
            message = literal(str(error)) if typed else str(error)
            self.notice = Note(lines=(message,), tone="wrong")

    def _press(self, key: str, typed: Mapping[str, str]) -> None:
        kind, _, text = key.partition(" ")
        match kind:
            case screens.CARD:
                self._mark(Card.parse(text))
            case screens.FIRST:
                self._keep(replace(self.draft, first=Seat(text), bid=None))
            case screens.CALL if self.screen is Screen.CALLS:
                self._add_call(parse_call(text))
            case screens.CALL:
                self._choose_bid(Bid.parse(text))
            case screens.OPTION:
                self.selected = parse_action(text, bidding=True)
            case screens.KITTY:
                self._open_kitty()
            case screens.UNDO:
                self._undo_call()
            case screens.NEW:
                self.cleared = self.draft
                self._keep(Draft(self.draft.rules))
                self._move_on()
            case screens.LAST:
                self._keep(self.cleared or self.draft)
                self._move_on()
            case screens.DONE:
                self._read_boxes(typed)
                self._move_on()
            case _ if key == BACK:
                self._back()
            case _:
                self.screen = OPENED_BY[key]

    def _keep(self, draft: Draft) -> None:
        self.draft = draft
        self.learner.progress.save(SAVED_NAME, draft.written(), draft)

    def _move_on(self) -> None:
        """Goes to whatever the question still lacks, or else to its first, rough answer."""
        draft = self.draft
        if len(draft.hand) < TRICKS:
            self.screen = Screen.HAND
        elif not draft.is_my_turn:
            self.screen = Screen.CALLS
        elif 0 < len(draft.kitty) < draft.rules.kitty_size:
            self.screen = Screen.KITTY
        else:
            self.screen = Screen.ANSWER
            self.selected = draft.bid
            self._efforts_left = list(EFFORTS)
            self._think()

    def _think(self) -> None:
        self.answer = answer_to(self.draft.question(), self._efforts_left[0])
        del self._efforts_left[0]

    def _mark(self, card: Card) -> None:
        draft = self.draft
        if self.screen is Screen.KITTY:
            self._keep(replace(draft, kitty=_toggled(draft.kitty, card, draft.rules.kitty_size)))
            is_full = len(self.draft.kitty) == draft.rules.kitty_size
        else:
            self._keep_hand(_toggled(draft.hand, card, TRICKS))
            is_full = len(self.draft.hand) == TRICKS
        if is_full:
            self._move_on()

    def _keep_hand(self, hand: Hand) -> None:
        self._keep(replace(self.draft, hand=hand, bid=None, kitty=NO_CARDS))

    def _read_boxes(self, typed: Mapping[str, str]) -> None:
        if self.screen is Screen.TYPING:
            hand = read_cards(typed.get(screens.CARDS_BOX, ""), self.draft.rules.two_jokers)
            check_hand(self.draft.rules, hand)
            self._keep_hand(hand)
        elif self.screen is Screen.SCORE:
            score = tuple(
                _total(typed.get(side, "")) for side in sides_from_asker(self.draft.rules)
            )
            self._keep(replace(self.draft, score=score if any(score) else ()))

    def _add_call(self, call: Call) -> None:
        draft = self.draft
        self._check_allowed(call)
        auction, calls = draft.auction.after(call), (*draft.calls, call)
        if auction.contract and auction.contract.contractor == seat_at(draft.rules):
            self._win_with_last_bid(calls)
            return
        if draft.is_my_turn and call == PASS and not _may_return(draft.rules):
            raise SetupError("After a pass you get no more turns, so there is nothing to ask.")
        if not auction.to_call:
            raise SetupError("That would end the bidding, and leave you nothing to ask.")
        self._keep(replace(draft, calls=calls, bid=None))
        if self.draft.is_my_turn:
            self._move_on()

    def _win_with_last_bid(self, calls: tuple[Call, ...]) -> None:
        before, bid = before_last_bid(calls)
        self._keep(replace(self.draft, calls=before, bid=bid))
        self.screen = Screen.KITTY

    def _check_allowed(self, call: Call) -> None:
        if reason := self.draft.auction.objection(call):
            raise SetupError(str(reason))

    def _undo_call(self) -> None:
        draft = self.draft
        first = draft.first if draft.calls else None
        self._keep(replace(draft, first=first, calls=draft.calls[:-1], bid=None))

    def _choose_bid(self, bid: Bid) -> None:
        self._check_allowed(bid)
        self._keep(replace(self.draft, bid=bid))
        if self.screen is Screen.WINNING_BID:
            self.screen = Screen.KITTY
        else:
            self._move_on()

    def _open_kitty(self) -> None:
        """The bid is the one whose reason was showing."""
        assert self.answer
        bid = self.draft.bid if self.draft.kitty else self.selected or self.answer.best
        if isinstance(bid, Bid) and not is_inkle(bid, self.draft.rules):
            self._keep(replace(self.draft, bid=bid))
            self.screen = Screen.KITTY
        elif self.draft.auction.raising:
            self._win_with_last_bid(self.draft.calls)
        else:
            self.screen = Screen.WINNING_BID

    def _back(self) -> None:
        if self.screen is Screen.TYPING:
            self.screen = Screen.HAND
            return
        if self.draft.kitty:
            self._keep(replace(self.draft, kitty=NO_CARDS))
        # Calls that have not come round to the learner again are no part of a question.
        while not self.draft.is_my_turn:
            self._undo_call()
        self._move_on()


def _may_return(rules: Rules) -> bool:
    """Whether somebody who has passed can ever call again, as they can after a bidder's raise."""
    if rules.auction == "one call each":
        return False
    return rules.after_pass != "out" or rules.own_bid == "may be raised"


def _toggled(cards: Hand, card: Card, most: int) -> Hand:
    if card in cards:
        return cards.without(card)
    if len(cards) == most:
        raise SetupError(f"That would make {NUMBERS[most + 1]} cards. Take one out first.")
    return tidy((*cards, card))


def _total(text: str) -> int:
    total = points_in(text) if text.strip() else 0
    if total is None:
        raise NotationError(f"{text!r} is not a score. Write a number, such as 120 or −40.")
    return total
