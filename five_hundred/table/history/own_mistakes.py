"""Which mistakes from the learner's own games are due in Review. It loads no computer player."""

from dataclasses import dataclass

from five_hundred.progress.store import Progress
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.kept_game import KeptDeal

# The skill under which the answers are stored. It has no drill.
OWN_MISTAKE = "own-mistake"
# A mistake that was made again waits this long, so that the answer is no longer fresh.
REST_MS = 60 * 60 * 1000


@dataclass(frozen=True)
class Mistake:
    """A choice that the coach flagged: the action at place `turn` in a deal."""

    deal: KeptDeal
    turn: int

    @property
    def goal(self) -> str:
        """What an answer to it is stored with."""
        return f"mistake/{self.deal.id}/{self.turn}"


def lately_asked(progress: Progress) -> set[str]:
    """The goals of the mistakes that have been asked too lately to be asked again."""
    answers = progress.history(OWN_MISTAKE)
    return {attempt.goal for attempt in answers if progress.is_recent(attempt.at, REST_MS)}


def due_mistakes(archive: Archive) -> list[Mistake]:
    """The mistakes that have yet to be put right, in the order in which to ask them.

    Those that were missed in Review come first. Then comes the worst of each deal, the newest
    deal first, then the second worst of each, and so on.
    """
    answers = archive.progress.history(OWN_MISTAKE)
    asked = {attempt.goal for attempt in answers}
    not_due = {attempt.goal for attempt in answers if attempt.right and not attempt.aided}
    not_due |= lately_asked(archive.progress)
    ranked = []
    for deal in archive.deals():
        losses = archive.losses(deal)
        mistakes = (Mistake(deal, turn) for turn in (losses.mistakes if losses else ()))
        for place, mistake in enumerate(m for m in mistakes if m.goal not in not_due):
            ranked.append(((mistake.goal not in asked, place), mistake))
    return [mistake for _, mistake in sorted(ranked, key=lambda pair: pair[0])]
