"""Which game is on Play's table: the learner's own, or one that is played aside."""

from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.records.parse_record import MOST_DEALS
from five_hundred.table.saved import SavedGame, Slot, adjust, settings_of


def slot_in_play(learner: Learner) -> Slot:
    """Which of the learner's games Play has on its table."""
    if learner.shared_deal:
        return Slot.SHARED
    showing = settings_of(learner.progress).showing
    return showing if learner.progress.saved(showing.key, SavedGame.read) else Slot.OWN


def put_in_play(learner: Learner, slot: Slot) -> None:
    """Makes this the game that Play has on its table. The one that was there waits."""
    adjust(learner.progress, showing=slot)
    if learner.shared_deal:
        learner.shared_deal = None
        learner.forget_shared_deal()


def play_aside(learner: Learner, slot: Slot, game: SavedGame) -> None:
    """Saves a new game in this slot, and puts it on Play's table."""
    learner.progress.save(slot.key, game.written(), game)
    put_in_play(learner, slot)


def is_over(record: GameRecord) -> bool:
    """Whether the game has ended, or has as many deals as a record can hold."""
    return bool(record.game.ending) or len(record.deals) == MOST_DEALS
