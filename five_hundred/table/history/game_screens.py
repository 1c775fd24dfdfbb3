"""The screens of Your games for one game, and for one of its deals."""

from functools import partial

from five_hundred.engine.terms import Terms
from five_hundred.engine.words import listed
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import Close, Opens
from five_hundred.screens.confirmation import Confirmation
from five_hundred.screens.frame import Button, Frame, Link, Note, Row, Tile
from five_hundred.screens.rows import small_row
from five_hundred.screens.seating import order_of
from five_hundred.screens.stack import Screen, Still
from five_hundred.table.company import BIRDS
from five_hundred.table.game_slots import put_in_play, slot_in_play
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.daily import day_of
from five_hundred.table.history.game_words import (
    day_played,
    day_words,
    deal_result,
    game_result,
    record_file,
)
from five_hundred.table.history.kept_game import GameOutcome, KeptDeal, KeptGame
from five_hundred.table.history.losses import DealPart, Losses
from five_hundred.table.saved import Slot, settings_of
from five_hundred.table.studying import analyse, look_back
from five_hundred.teaching.course import PLAY

_WHERE = {
    DealPart.BIDDING: "in the bidding",
    DealPart.DISCARD: "in the discard",
    DealPart.PLAY: "in play",
}


class GameScreen:
    """A game's deals, to choose from. A game that has been put away can be deleted here."""

    def __init__(self, learner: Learner, archive: Archive, game: KeptGame) -> None:
        self.learner = learner
        self.archive = archive
        self.game = game
        first = game.deals[0].replayed()
        self.rules_in_use = first.start.rules if first else None
        # The deal of the day is played against seats with no names.
        self.seat_names = {} if day_of(game.seed) else BIRDS
        self.note: Note | None = None

    def frame(self) -> Frame:
        game, terms = self.game, (self.rules_in_use or self.learner.rules).terms
        tiles = []
        for number, deal in enumerate(game.deals, start=1):
            losses = self.archive.losses(deal)
            lost = sum(losses.lost.values()) if losses else 0
            cost = f"Mistakes cost {lost}" if lost else ""
            words = f"{number}. {deal_result(deal, terms)}"
            opens = Opens(_deal_screen, self.archive, deal, terms)
            tiles.append(Tile(words, f"deal {number}", below=cost, starts_line=True, action=opens))
        buttons = [
            Button("Back", Close, main=True),
            Button("Save record", partial(record_file, game, self.archive.progress)),
        ]
        links: tuple[Link, ...] = ()
        if self.archive.is_kept(game):
            buttons.append(Button("Delete", self._ask_to_delete))
        elif game.outcome is GameOutcome.UNFINISHED and slot_in_play(self.learner) is Slot.OWN:
            links = (Link(PLAY, "Play on"),)
        elif game.outcome is GameOutcome.UNFINISHED:
            buttons.append(Button("Put it back on the table", self._bring_back))
        return Frame(
            f"{game_result(game)}.",
            (day_words(day_played(game, self.archive.progress)),),
            (Row("choices", tuple(tiles), "Choose a deal"),),
            note=self.note,
            buttons=tuple(buttons),
            links=links,
        )

    def _bring_back(self) -> None:
        other = slot_in_play(self.learner).title
        put_in_play(self.learner, Slot.OWN)
        self.note = Note(lines=(f"It is back in Play. The {other} waits there, under *More*.",))

    def _ask_to_delete(self) -> Screen:
        def delete() -> Close:
            self.archive.delete(self.game)
            return Close(everything=True)

        question = "Delete this game? Its deals will no longer count."
        return Confirmation(question, "Yes, delete it", delete)


def _deal_screen(archive: Archive, deal: KeptDeal, terms: Terms) -> Screen:
    """What a deal cost, and the ways to study it."""
    title, back, record = (f"{deal_result(deal, terms)}.", Button("Back", Close), deal.replayed())
    if not record:
        note = Note(lines=("This deal’s record is damaged, so it cannot be shown.",))
        return Still(Frame(title, note=note, buttons=(back,)))
    aids = settings_of(archive.progress).aids
    buttons = (
        Button("Look back", Opens(look_back, record, deal.seat, aids), main=True),
        Button("Analyse", Opens(analyse, record, deal.seat)),
        back,
    )
    hand = order_of(record.now.seen_by(deal.seat)).sort(record.start.hands[deal.seat])
    note = Note(lines=_cost_lines(archive.losses(deal)))
    return Still(Frame(title, (), (small_row(hand, "You were dealt"),), note, buttons))


def _cost_lines(losses: Losses | None) -> tuple[str, ...]:
    if not losses:
        return ("The coach has yet to go over this deal.",)
    costs = [f"{points} points {_WHERE[part]}" for part, points in losses.lost.items() if points]
    words = f"Mistakes cost about {listed(costs)}." if costs else "The coach saw no clear mistake."
    if DealPart.PLAY in losses.lost:
        return (words,)
    return (words, "It went over only your bidding in this deal.")
