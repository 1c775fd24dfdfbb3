"""An endgame played out against the solver. Any card that keeps the goal in reach is right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from five_hundred.engine.cards import Card
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import capital
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.bookmarks import Guidance, Workings
from five_hundred.screens.coach_notes import step_link
from five_hundred.screens.frame import Button, Frame, Link, Note, Row, Tile
from five_hundred.screens.pace import pause
from five_hundred.screens.rows import YOU, card_row, seat_label, small_row, trick_row
from five_hundred.teaching.exercises.endgame import Endgame
from five_hundred.teaching.exercises.explaining.contrast import Contrast, contrast, why_it_fails
from five_hundred.teaching.exercises.explaining.lines import natural_card, played_out
from five_hundred.teaching.exercises.explaining.naming import acts
from five_hundred.teaching.exercises.missed_question import missed_question
from five_hundred.teaching.exercises.question import Answer, Exercise, Question, picked
from five_hundred.teaching.exercises.sitting import (
    NOBODY,
    NOTHING_ROUND,
    Keeper,
    Session,
    Surround,
    framed,
)


@dataclass(frozen=True)
class Puzzle(Question):
    """Which card should South play next in this endgame?

    `clue` is the hint. A right card is explained by what it keeps that the `tempting` one loses.
    """

    endgame: Endgame
    clue: str = ""
    tempting: Card | None = None

    def prompt(self) -> str:
        return self.endgame.task()

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        contractor = self.endgame.contractor
        return (self.endgame.felt().contract, f"{seat_label(contractor)} bid")

    def rows(self) -> tuple[Row, ...]:
        """The cards as they go on paper. A `PuzzleSession` draws them on a felt instead."""
        hands = self.endgame.hands
        others = self.rules.table.clockwise_from(YOU)[1:]
        rows = [small_row(hands[seat], seat.name) for seat in others if hands[seat]]
        if self.endgame.play.trick.cards:
            rows.append(trick_row(self.endgame.play.trick, yours=True))
        return (*rows, card_row(hands[YOU], "Your hand"))

    def answers(self) -> list[Answer]:
        return picked(*self.endgame.winners)

    def hint(self) -> Note:
        words = self.clue or f"Try {natural_card(self.endgame).label}."
        return Note(lines=(words,), tone="hint")

    def explain(self, answer: Answer) -> Note:
        card, endgame = Card.parse(answer[0]), self.endgame
        if objection := endgame.play.objection(card, endgame.hands[YOU]):
            return Note(lines=(str(objection),))
        if card in endgame.losers:
            slip = why_it_fails(card, endgame)
            return Note(lines=(str(slip),), link=_link(slip))
        return self.praise([card])

    def praise(self, cards: Sequence[Card]) -> Note:
        """Why the first of `cards`, which begin a winning line, works."""
        if not self.endgame.losers:
            return Note("Solved.", ("Any first card would have worked.",), tone="right")
        rival = self.tempting or self.endgame.losers[0]
        reason = contrast(rival, played_out(self.endgame, cards))
        return Note("Solved.", (reason.praise,), tone="right", link=_link(reason))


def _link(reason: Contrast) -> Link | None:
    return step_link(reason.principle, reason.right.start.play.rules.terms)


class PuzzleSession(Session):
    """One learner's go at a puzzle, with the solver playing the other three seats.

    After a wrong card it says why, and plays on to show it. The learner may then watch the winning
    line, or go back to the slip and try another card. Only the first try is graded.
    """

    endgame: Endgame
    note: Note

    def __init__(
        self,
        exercise: Exercise,
        guidance: Guidance = Guidance.NONE,
        work: Workings | None = None,
        keeper: Keeper = NOBODY,
    ) -> None:
        super().__init__(exercise, guidance, keeper)
        (puzzle,) = exercise
        assert isinstance(puzzle, Puzzle)
        self.puzzle = puzzle
        # Everybody's cards on this try, up to any slip.
        self._cards: list[Card] = []
        # Why the learner's card lost the goal, until they try again.
        self._slip: Contrast | None = None
        # How many tricks of the winning line they have been shown since then.
        self._tricks_shown = 0
        # The slip that they have gone back to, which is marked in their hand.
        self._taken_back: Card | None = None
        self._restart()
        self._resume(work or Workings())

    @property
    def question(self) -> Puzzle:
        """The puzzle as it now stands. Its clue is for the first card only."""
        if self.endgame is self.puzzle.endgame:
            return self.puzzle
        return Puzzle(self.puzzle.rules, self.endgame)

    @property
    def outcome(self) -> tuple[str, bool] | None:
        """The learner's cards on this try and whether they solve it, once that is known."""
        if not self._is_settled:
            return None
        cards = (*self._cards, self._slip.wrong.choice.card) if self._slip else self._cards
        own = (card for card in cards if card in self.puzzle.endgame.hands[YOU])
        return " ".join(map(str, own)), not self._slip

    @property
    def _watching(self) -> bool:
        """Whether the next card is the solver's: another seat's, a last card, or a refutation."""
        endgame = self.endgame
        if self._tricks_shown:
            return False
        if self._slip:
            tricks_since = len(endgame.done) - len(self._slip.wrong.start.done)
            return endgame.result is None or tricks_since <= self._slip.loss.played.number
        if endgame.result is not None:
            return False
        return endgame.to_play != YOU or len(endgame.hands[YOU]) == 1

    @property
    def _is_settled(self) -> bool:
        return self._slip is not None or self.endgame.result is not None

    def frame(self, around: Surround = NOTHING_ROUND) -> Frame:
        endgame, note = self.endgame, self.note
        return framed(
            around,
            endgame.task(),
            replace(note, lines=note.lines[:1]) if around.brief else note,
            self._buttons(around),
            settled=self._is_settled,
            felt=endgame.felt(self._tile),
            wait=pause(endgame.play.trick, is_first=False) if self._watching else 0,
            then=partial(self._do, self._play_on),
        )

    def _tile(self, seat: Seat, card: Card) -> Tile:
        if seat != YOU:
            return Tile(card)
        action = partial(self._do, self._choose, card)
        return Tile(card, mark="wrong" if card is self._taken_back else "", action=action)

    def _buttons(self, around: Surround) -> list[Button]:
        """Each keeps its place while the winning line is shown, and so keeps the focus."""
        slip = self._slip
        has_more_to_show = slip is not None and self._tricks_shown < slip.tricks_to_show
        is_stepping = has_more_to_show and self._tricks_shown > 0
        buttons = []
        if self.attempt and around.onward:
            label, main = around.onward_label or "Next puzzle", self._is_settled and not is_stepping
            buttons.append(Button(label, around.onward, main=main, key="next"))
        if has_more_to_show:
            label = "Next trick" if is_stepping else "Show me"
            buttons.append(Button(label, self._show_next_trick, main=is_stepping, key="show"))
        if self._is_settled:
            buttons.append(Button("Retry", self._try_again))
        elif around.hints:
            hint = partial(self._do, self._hint)
            buttons.append(Button("Hint", hint, enabled=not self._watching))
        return buttons

    def _hint(self) -> None:
        """The puzzle's clue first. Asked again, it names a card."""
        if not self.attempt:
            self.aided = True
        clue = self.question.hint()
        self.note = Puzzle(self.puzzle.rules, self.endgame).hint() if self.note == clue else clue

    def _choose(self, card: Card) -> None:
        if self._watching:
            return
        if reason := self.endgame.play.objection(card, self.endgame.hands[YOU]):
            self.note = Note("That is not allowed.", (str(reason),), tone="hint")
            return
        if not self.attempt:
            self.given.append((str(card),))
            self.step += 1
        self._taken_back = None
        if card in self.endgame.losers:
            self._slip = why_it_fails(card, self.endgame)
        self._play(card)

    def _play_on(self) -> None:
        """Plays the solver's next card."""
        if self._slip:
            held = [card for hand in self.endgame.held for card in hand]
            self._play(next(card for card in self._slip.wrong.cards if card in held))
        elif self.attempt:
            # On a later try the others answer as in the winning line, so that it can be copied.
            self._play(natural_card(self.endgame))
        else:
            self._play(self.endgame.best)

    def _play(self, card: Card) -> None:
        self.endgame = self.endgame.after(card)
        result = self.endgame.result
        if self._slip:
            slip = self._slip
            self.note = Note(slip.headline, (str(slip),), tone="wrong", link=_link(slip))
        else:
            self._cards.append(card)
            self.note = Note(lines=(self.endgame.news(),))
            if result:
                self.note = self.puzzle.praise(self._cards)
        if not self.attempt and self._slip:
            at_the_slip = Puzzle(self.puzzle.rules, self._slip.wrong.start)
            missed = missed_question(at_the_slip, (str(card),), self.note)
            self.attempt = Attempt(False, self.aided, missed=missed)
        elif not self.attempt and result:
            self.attempt = Attempt(True, self.aided)

    def _show_next_trick(self) -> None:
        """Lays out the next trick of the winning line, which starts from the slip."""
        slip = self._slip
        assert slip
        self.endgame = slip.right.after_trick(self._tricks_shown)
        taker = slip.right.takers[self._tricks_shown]
        self._tricks_shown += 1
        mine = next(played for played in taker.fellows if played.seat == YOU)
        words = f"You {'lead' if mine == mine.lead else 'play'} {mine.card.label}"
        if taker == mine:
            words += ", and win the trick."
        else:
            words += f". {capital(acts(taker, 'win'))} with {taker.card.label}."
        headline = f"How to win: trick {self._tricks_shown} of {slip.tricks_to_show}."
        self.note = Note(headline, (words, slip.plan))

    def _try_again(self) -> None:
        """Goes back to the slip or, if there was none, to the start."""
        slip = self._slip
        if not slip:
            self._restart()
            return
        self.endgame = slip.wrong.start
        self._slip = None
        self._tricks_shown = 0
        self._taken_back = slip.wrong.choice.card
        headline = f"Back to where you played {self._taken_back.label}."
        self.note = Note(headline, (str(slip),), link=_link(slip))

    def _restart(self) -> None:
        self.endgame = self.puzzle.endgame
        self._cards = []
        self._taken_back = None
        if self.guidance is Guidance.NONE:
            self.note = Note(lines=(self.endgame.news(),))
        else:
            self.note = self.puzzle.hint()

    def _resume(self, work: Workings) -> None:
        """Work that does not fit the puzzle is dropped."""
        self.aided = self.aided or work.aided
        for answer in work.given:
            if self.attempt or answer not in picked(*self.endgame.moves):
                return
            self._choose(Card.parse(answer[0]))
            while self._watching:
                self._play_on()
