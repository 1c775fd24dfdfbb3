"""Loading a saved copy: whose it is, and then whatever it cannot settle by itself."""

from contextlib import suppress
from functools import partial

from five_hundred.classroom.membership import MEMBERSHIP, Membership, membership_of
from five_hundred.engine.words import counted, listed
from five_hundred.progress.serialise import Unreadable
from five_hundred.saved_copies import Conflict, Copy, load_copy
from five_hundred.screens.frame import literal
from five_hundred_widgets.learner_changes import LearnerChanges
from five_hundred_widgets.talk import CANCEL, Asking, Choice, Talk
from five_hundred_widgets.visit import Visit


class CopyLoading:
    """Nothing is merged, or sent to a teacher, until the copy's owner has been named."""

    def __init__(self, visit: Visit, talk: Talk, copy: Copy) -> None:
        self.visit = visit
        self.progress = visit.learner.progress
        self.talk = talk
        self.copy = copy
        self.membership: Membership | None = None
        with suppress(Unreadable):
            self.membership = Membership.read(copy.saved.get(MEMBERSHIP, {}))
        self.saver = copy.name or (self.membership.nickname if self.membership else "")

    def ask_whose(self) -> None:
        names = self.visit.household.names
        choices: list[Choice] = [
            (
                f"{literal(name)}’s" if len(names) > 1 else "Mine",
                partial(self.visit.switch_to, id, self._check_owner),
            )
            for id, name in names.items()
        ]
        choices += [("Somebody else’s", self._add_its_owner), CANCEL]
        self.talk.said = f"This copy has {counted(len(self.copy.answers), 'answer')}."
        if self.saver:
            self.talk.said += f" It was saved by {literal(self.saver)}."
        self.talk.asking = Asking("Whose is it?", choices)

    def _add_its_owner(self) -> None:
        LearnerChanges(self.visit, self.talk).add(self.saver, then=self._load)

    def _check_owner(self) -> None:
        """Two people's answers cannot be parted again, so another name is asked about twice."""
        pairs = [(self.visit.household.name, self.copy.name)]
        if self.membership and (ours := membership_of(self.progress)):
            pairs.append((ours.nickname, self.membership.nickname))
        for here, there in pairs:
            if here and there and here.casefold() != there.casefold():
                choices: list[Choice] = [
                    ("No", self.ask_whose),
                    ("Yes, put their answers together", self._load),
                    CANCEL,
                ]
                question = f"Are {literal(there)} and {literal(here)} the same person?"
                self.talk.asking = Asking(question, choices)
                return
        self._load()

    def _load(self) -> None:
        copy, household = self.copy, self.visit.household
        loaded = load_copy(self.progress, copy)
        if copy.name and len(household.names) == 1 and not household.name:
            household.rename(household.current, copy.name)
        said = []
        if loaded.added:
            said.append(f"Added {listed(loaded.added)}.")
        elif not (loaded.clashes or loaded.left_out):
            said.append("There was nothing new to add.")
        if loaded.left_out:
            games = counted(loaded.left_out, "game")
            said.append(f"Your games has no room for {games} in the copy, so keep that file.")
        if copy.rules not in (None, self.progress.rules):
            said.append("The copy has other rules. Yours stay.")
        self.talk.said = " ".join(said)
        self._ask_about([*self._rejoin(), *loaded.clashes])

    def _rejoin(self) -> list[Conflict]:
        """Of two places in a class, keeps the one that the class knows. Otherwise it must ask."""
        ours, theirs = membership_of(self.progress), self.membership
        if not (ours and theirs) or ours.id == theirs.id:
            return []
        record, enrolment = self.copy.saved[MEMBERSHIP], self.visit.enrolment
        if enrolment and enrolment.knows(ours) != enrolment.knows(theirs):
            if enrolment.knows(theirs):
                self.progress.save(MEMBERSHIP, record)
            return []
        here, there = literal(ours.nickname), literal(theirs.nickname)
        question = f"Which place in a class will you keep? Here: {here}. In the copy: {there}."
        return [Conflict(MEMBERSHIP, record, question)]

    def _ask_about(self, clashes: list[Conflict]) -> None:
        if not clashes:
            return
        clash, *others = clashes

        def keep_ours() -> None:
            self.talk.said = "You kept the one here."
            self._ask_about(others)

        def take_theirs() -> None:
            self.progress.save(clash.name, clash.record)
            self.talk.said = "You took the one in the copy."
            self._ask_about(others)

        choices: list[Choice] = [("The one here", keep_ours), ("The one in the copy", take_theirs)]
        self.talk.asking = Asking(clash.question, choices)
