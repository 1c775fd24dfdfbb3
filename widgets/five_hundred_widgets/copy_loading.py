"""Loading a saved copy: whose it is, and then whatever it cannot settle by itself."""

from contextlib import suppress
from functools import partial

from five_hundred.classroom.membership import MEMBERSHIP, Membership, is_same, membership_of
from five_hundred.engine.words import counted, listed
from five_hundred.progress.serialise import Unreadable
from five_hundred.saved_copies import Conflict, Copy, load_copy
from five_hundred.screens.actions import Close
from five_hundred.screens.frame import Button, literal
from five_hundred.screens.stack import Screen
from five_hundred_widgets.learner_changes import CANCEL, LearnerChanges, asking


class CopyLoading:
    """Nothing is merged, or sent to a teacher, until the copy's owner has been named."""

    def __init__(self, board: LearnerChanges, copy: Copy) -> None:
        self.board = board
        self.visit = board.visit
        self.progress = board.visit.learner.progress
        self.copy = copy
        self.membership: Membership | None = None
        with suppress(Unreadable):
            self.membership = Membership.read(copy.saved.get(MEMBERSHIP, {}))
        self.saver = copy.name or (self.membership.nickname if self.membership else "")

    def ask_whose(self) -> Screen:
        names = self.visit.household.names
        owners = (
            Button(
                f"{literal(name)}’s" if len(names) > 1 else "Mine",
                partial(self.board.hand_to, id, self._check_owner),
                key=f"learner {id}",
            )
            for id, name in names.items()
        )
        saver = f" It was saved by {literal(self.saver)}." if self.saver else ""
        self.board.said.append(f"This copy has {counted(len(self.copy.answers), 'answer')}.{saver}")
        return asking("Whose is it?", *owners, Button("Somebody else’s", self._add_owner), CANCEL)

    def _add_owner(self) -> Close:
        return Close(then=self.board.add(self.saver, then=self._load))

    def _check_owner(self) -> Screen | None:
        """Two people's answers cannot be parted again, so another name is asked about twice."""
        pairs = [(self.visit.household.name, self.copy.name)]
        if self.membership and (ours := membership_of(self.progress)):
            pairs.append((ours.nickname, self.membership.nickname))
        for here, there in pairs:
            if here and there and not is_same(here, there):
                return asking(
                    f"Are {literal(there)} and {literal(here)} the same person?",
                    Button("No", lambda: Close(then=self.ask_whose())),
                    Button("Yes, put their answers together", lambda: Close(then=self._load())),
                    CANCEL,
                )
        return self._load()

    def _load(self) -> Screen | None:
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
        self.board.said += filter(None, [" ".join(said)])
        return self._ask_about([*self._rejoin(), *loaded.clashes])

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

    def _ask_about(self, clashes: list[Conflict]) -> Screen | None:
        if not clashes:
            return None
        clash, *others = clashes

        def keep_ours() -> Close:
            self.board.said.append("You kept the one here.")
            return Close(then=self._ask_about(others))

        def take_theirs() -> Close:
            self.progress.save(clash.name, clash.record)
            self.board.said.append("You took the one in the copy.")
            return Close(then=self._ask_about(others))

        ours, theirs = Button("The one here", keep_ours), Button("The one in the copy", take_theirs)
        return asking(clash.question, ours, theirs)
