"""Choosing who sits where, for a game with other people or with a level for each seat."""

from collections.abc import Mapping
from functools import partial

from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules, settled
from five_hundred.engine.seats import TABLES, Seat, side_name
from five_hundred.players import LEVELS
from five_hundred.progress.household import LONGEST_LEARNER_NAME, visible
from five_hundred.records.deals import GameRecord
from five_hundred.screens.actions import Close, Opens, WithTyped
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile, literal
from five_hundred.screens.rows import choice_row, seat_at, seats_row
from five_hundred.table.company import BIRDS, Sitter
from five_hundred.table.game_slots import is_over, play_aside
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.table.table import Table

CLUB = Sitter(level="club")


def begin(table: Table, rules: Rules, company: tuple[Sitter, ...], face_up: bool) -> None:
    """Deals a new game together. It is played aside, so the learner's own game waits."""
    learner = table.learner
    last = learner.progress.saved(Slot.TOGETHER.key, SavedGame.read)
    seed = learner.new_seed(after=last.seed if last else "")
    record = GameRecord.of(Deal.shuffled(rules, f"{seed}/0"))
    seat = next(seat for seat, who in zip(rules.table.seats, company, strict=True) if who.name)
    game = SavedGame(record, seed, seat, company=company, face_up=face_up)
    play_aside(learner, Slot.TOGETHER, game)


class WhoIsPlaying:
    """The seats, to press and fill. They begin as in the last game together, if there was one."""

    def __init__(self, table: Table) -> None:
        self.table = table
        learner = table.learner
        last = self._last
        self.players: int = last.record.rules.players if last else learner.rules.players
        self.face_up = bool(last and last.face_up)
        # Those who have been chosen. Any other seat has a `CLUB` player.
        self.chosen: dict[str, Sitter] = {seat_at(self.rules): Sitter(learner.name or "Guest")}
        if last and last.company:
            self.chosen = last.sitters

    @property
    def _last(self) -> SavedGame | None:
        return self.table.learner.progress.saved(Slot.TOGETHER.key, SavedGame.read)

    @property
    def rules(self) -> Rules:
        """The learner's, less any that this many players cannot use."""
        return settled(self.table.learner.rules, {"players": self.players})

    rules_in_use = rules

    @property
    def seat_names(self) -> dict[str, str]:
        """Who is in each seat."""
        return {
            seat: literal(name) if (name := self.sitter(seat).name) else BIRDS[seat]
            for seat in self.rules.table.seats
        }

    def sitter(self, seat: str) -> Sitter:
        """Who has been chosen for a seat."""
        return self.chosen.get(seat, CLUB)

    def seat(self, seat: Seat, who: Sitter) -> Close:
        """Fills a seat. Somebody who had another swaps with whoever was here."""
        for other in self.rules.table.seats:
            if who.name and self.sitter(other).name.casefold() == who.name.casefold():
                self.chosen[other] = self.sitter(seat)
        self.chosen[seat] = who
        return Close()

    def frame(self) -> Frame:
        seats = self.rules.table.seats
        levels = {seat: self.sitter(seat).level.title() for seat in seats}
        kinds = {seat: f"{level} level" if level else "A person" for seat, level in levels.items()}
        sizes = {f"{size} players": str(size) for size in TABLES}
        open_hands = Tile("Cards face up", chosen=self.face_up, action=self._turn_the_cards)
        rows = (
            seats_row(self.rules, kinds, on_choice=self._open, label=lambda seat: seat.name),
            choice_row(sizes, f"{self.players} players", "Players", self._resize),
            Row("choices", (open_hands,)),
        )
        has_people = any(self.sitter(seat).name for seat in seats)
        deal = Button("Deal", self._deal, main=True, enabled=has_people)
        note = Note(lines=(self._sides() if has_people else "Put a person in one seat at least.",))
        return Frame("Who is playing?", (), rows, note, (deal, Button("Back", Close)))

    def _sides(self) -> str:
        sides = [side_name(side) for side in self.rules.table.sides]
        who = " against ".join(sides) if len(sides) == 2 else "Each player keeps their own score"
        hands = "Everybody sees every hand." if self.face_up else "Each sees only their own cards."
        return f"{who}. {hands} Press a seat to put a person in it."

    def _open(self, seat: Seat) -> "WhoSitsHere":
        return WhoSitsHere(self, seat)

    def _turn_the_cards(self) -> None:
        self.face_up = not self.face_up

    def _resize(self, key: str) -> None:
        """Everybody keeps their place clockwise from the learner's usual seat, if there is room."""
        before = [self.sitter(s) for s in self.rules.table.clockwise_from(seat_at(self.rules))]
        self.players = int(key[0])
        if len(before) > self.players:
            before.sort(key=lambda who: not who.name)
        seats = self.rules.table.clockwise_from(seat_at(self.rules))
        self.chosen = dict(zip(seats, before, strict=False))

    def _deal(self) -> object:
        company = tuple(map(self.sitter, self.rules.table.seats))
        deal = partial(begin, self.table, self.rules, company, self.face_up)
        if (last := self._last) and not is_over(last.record):
            question = "Give up the game that you were playing together?"
            return self.table.ask_first(question, "Yes, new game", deal)
        deal()
        return Close(everything=True)


class WhoSitsHere:
    """One seat's choices: a learner of this browser, a guest, or a computer player."""

    def __init__(self, plan: WhoIsPlaying, seat: Seat) -> None:
        self.plan, self.seat = plan, seat
        self.trouble = ""

    def frame(self) -> Frame:
        plan, here = self.plan, self.plan.sitter(self.seat)
        seated = (who.name for who in plan.chosen.values() if who.name)
        people = tuple(
            Tile(literal(name), f"person {number}", action=partial(self._seat, Sitter(name)))
            for number, name in enumerate(dict.fromkeys([*plan.table.learner.household, *seated]))
        )
        levels = choice_row(
            {level: level.title() for level in LEVELS},
            here.level,
            f"Or {BIRDS[self.seat]}, a computer player",
            lambda level: self._seat(Sitter(level=level)),
        )
        box = Tile(None, "name", above="A person’s name", words=here.name)
        return Frame(
            "Who sits here?",
            rows=(Row("fields", (box,)), Row("choices", people, "Or one of these"), levels),
            note=Note(lines=(self.trouble,), tone="wrong") if self.trouble else None,
            buttons=(Button("Done", WithTyped(self._name), main=True), Button("Back", Close)),
        )

    def _seat(self, who: Sitter) -> Close:
        return self.plan.seat(self.seat, who)

    def _name(self, typed: Mapping[str, str]) -> Close | None:
        name = visible(typed.get("name", ""))
        if len(name) > LONGEST_LEARNER_NAME:
            self.trouble = f"A name may have at most {LONGEST_LEARNER_NAME} characters."
        elif name.title() in (*BIRDS.values(), "You"):
            self.trouble = f"“{name.title()}” means somebody else here. Add a letter or a word."
        else:
            return self._seat(Sitter(name)) if name else Close()
        return None


def together_button(table: Table) -> Button:
    """The way to `WhoIsPlaying`."""
    return Button("Play together", Opens(WhoIsPlaying, table))
