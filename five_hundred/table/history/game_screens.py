"""The screens of Your games for one game, and for one of its deals. Both close on BACK."""

from collections.abc import Mapping

from five_hundred.engine.words import listed
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import (
    BACK,
    Activity,
    Button,
    Download,
    Frame,
    Link,
    Note,
    Row,
    Tile,
)
from five_hundred.screens.rows import small_row
from five_hundred.screens.seating import order_of
from five_hundred.table.analysis.board import AnalysisBoard
from five_hundred.table.deal_review import DealReview
from five_hundred.table.game_slots import put_in_play, slot_in_play
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.game_words import (
    day_played,
    day_words,
    deal_result,
    game_result,
    record_file,
)
from five_hundred.table.history.kept_game import GameOutcome, KeptDeal, KeptGame
from five_hundred.table.history.losses import DealPart, Losses
from five_hundred.table.saved import SETTINGS, Settings, Slot
from five_hundred.teaching.course import PLAY

LOOK_BACK = "look back"
ANALYSE = "analyse"
SAVE = "save"
DELETE = "delete"
BRING_BACK = "bring back"
# Starts the key of a deal, which ends with its number.
DEAL = "deal "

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
        self.note: Note | None = None

    def frame(self) -> Frame:
        game = self.game
        tiles = []
        for number, deal in enumerate(game.deals, start=1):
            losses = self.archive.losses(deal)
            lost = sum(losses.lost.values()) if losses else 0
            cost = f"Mistakes cost {lost}" if lost else ""
            words = f"{number}. {deal_result(deal)}"
            tiles.append(Tile(words, f"{DEAL}{number}", below=cost, starts_line=True))
        buttons = [Button(BACK, "Back", main=True), Button(SAVE, "Save record")]
        links: tuple[Link, ...] = ()
        if self.archive.is_kept(game):
            buttons.append(Button(DELETE, "Delete"))
        elif game.outcome is GameOutcome.UNFINISHED and slot_in_play(self.learner) is Slot.OWN:
            links = (Link(PLAY, "Play on"),)
        elif game.outcome is GameOutcome.UNFINISHED:
            buttons.append(Button(BRING_BACK, "Put it back on the table"))
        return Frame(
            f"{game_result(game)}.",
            (day_words(day_played(game, self.archive.progress)),),
            (Row("choices", tuple(tiles), "Choose a deal"),),
            note=self.note,
            buttons=tuple(buttons),
            links=links,
        )

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        """The page sees to the keys that open another screen."""
        if key == BRING_BACK:
            other = slot_in_play(self.learner).title
            put_in_play(self.learner, Slot.OWN)
            self.note = Note(lines=(f"It is back in Play. The {other} waits there, under *More*.",))
        return record_file(self.game, self.archive.progress) if key == SAVE else None


class DealScreen:
    """What a deal cost, and the ways to study it."""

    def __init__(self, archive: Archive, deal: KeptDeal) -> None:
        self.archive = archive
        self.deal = deal
        self.record = deal.replayed()

    def frame(self) -> Frame:
        title, back = f"{deal_result(self.deal)}.", Button(BACK, "Back")
        if not self.record:
            note = Note(lines=("This deal’s record is damaged, so it cannot be shown.",))
            return Frame(title, note=note, buttons=(back,))
        seat = self.deal.seat
        buttons = (Button(LOOK_BACK, "Look back", main=True), Button(ANALYSE, "Analyse"), back)
        note = Note(lines=_cost_lines(self.archive.losses(self.deal)))
        hand = order_of(self.record.now.seen_by(seat)).sort(self.record.start.hands[seat])
        return Frame(title, (), (small_row(hand, "You were dealt"),), note, buttons)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        """Each of its buttons opens or closes a screen, which the page sees to."""

    def study(self, key: str) -> Activity:
        """The screen that `LOOK_BACK` or `ANALYSE` opens."""
        assert self.record
        if key == ANALYSE:
            return AnalysisBoard.of(self.record, self.deal.seat)
        settings = self.archive.progress.saved(SETTINGS, Settings.read) or Settings()
        return DealReview(self.record, self.deal.seat, settings.aids)


def _cost_lines(losses: Losses | None) -> tuple[str, ...]:
    if not losses:
        return ("The coach has yet to go over this deal.",)
    costs = [f"{points} points {_WHERE[part]}" for part, points in losses.lost.items() if points]
    words = f"Mistakes cost about {listed(costs)}." if costs else "The coach saw no clear mistake."
    if DealPart.PLAY in losses.lost:
        return (words,)
    return (words, "It went over only your bidding in this deal.")
