"""The teacher's view of the server's class, which follows the file as learners write to it."""

from collections.abc import Iterable

from five_hundred import Rules
from five_hundred.classroom.member import Answers, whole_summary
from five_hundred.classroom.membership import Claim
from five_hundred.classroom.roster import Roster
from five_hundred.classroom.work import Work
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.serialise import load, read_attempt
from five_hundred_widgets.classroom import noticeboard
from five_hundred_widgets.classroom.class_file import ClassFile
from five_hundred_widgets.classroom.database import FileTrouble


class StoredRoster(Roster):
    """Every change goes to the file, and comes back by `catch_up`, which reads only summaries.

    While the file cannot be read, it keeps what it last saw, and `troubles` says why.
    """

    def __init__(self, file: ClassFile) -> None:
        super().__init__()
        self.file = file
        self.title = file.path.stem
        self.address = ""
        self.troubles: list[str] = []
        self._most_missed: tuple[str, int] | None = None
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in what has changed elsewhere."""
        file, self.troubles = self.file, noticeboard.notices()
        try:
            with file.transaction():
                self.members, self.claims = file.members(), file.claims()
                self.work, self._most_missed = file.work(), file.most_missed()
                self.address = file.setting("address")
        except FileTrouble as trouble:
            self.troubles.insert(0, str(trouble))

    def most_missed(self) -> tuple[Attempt, int] | None:
        if not self._most_missed:
            return None
        text, missers = self._most_missed
        return read_attempt(load(text)), missers

    def rename(self, id: str, nickname: str) -> None:
        self.file.rename(id, nickname)

    def merge(self, id: str, into: str) -> None:
        self.file.merge(id, into, self.members[into].rules)

    def remove(self, id: str) -> None:
        self.file.remove(id)
        self._unpin({id})

    def clear(self) -> None:
        self.file.clear()
        self._unpin(set(self.members))

    def offer(self, work: Work, *, offered: bool) -> None:
        self.file.offer(work, offered=offered)

    def _keep(
        self, id: str, nickname: str, rules: Rules, answers: Answers, claim: Claim | None
    ) -> None:
        # Summing up is slow, so it is done while the class can still write to the file.
        everything = {**answers, **self.file.answers(id)}
        summary = whole_summary(rules, everything)
        with self.file.transaction(changing=True):
            self.file.add_learner(id, nickname, rules)
            if claim:
                self.file.admit(claim, id)
            self.file.add_answers(id, answers)
            if self.file.answer_count(id) == len(everything):
                self.file.keep_summary(id, summary)
            else:
                self.file.sum_up(id, rules)
        self.catch_up()

    def _answer_ids(self, id: str) -> Iterable[str]:
        return self.file.answer_ids(id)

    def _wrong_answers(self, id: str) -> Answers:
        return self.file.wrong_answers(id)

    def _unpin(self, removed: set[str]) -> None:
        """Nobody is waiting for their answers any more."""
        for (id, _), learner in self.claims.items():
            if learner in removed:
                noticeboard.pin(id)
