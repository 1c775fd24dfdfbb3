"""The page on which a learner presses ten cards and is told what to call, and what to discard."""

from five_hundred.engine.bids import TRICKS
from five_hundred.engine.words import listed
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import Close
from five_hundred.screens.frame import Frame, Note
from five_hundred.teaching.asking.answer_screen import AnswerScreen
from five_hundred.teaching.asking.draft import SAVED_NAME, Draft
from five_hundred.teaching.asking.screens import CallsScreen, HandScreen, KittyScreen


class AskPage:
    """The page's first screen: whatever the stored question still lacks, or else its answer."""

    showing: HandScreen | CallsScreen | KittyScreen | AnswerScreen

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        # A slip of the finger on *New hand* must not cost the question.
        self.cleared: Draft | None = None
        # What was stored stays as it is until a press changes the question.
        stored = learner.progress.saved(SAVED_NAME, Draft.read) or Draft(learner.rules)
        draft, lost = stored.under(learner.rules)
        self.show(draft)
        if lost:
            changed = f"Your rules have changed, so {listed(lost)} had to go."
            self.showing.notice = Note(lines=(changed,))

    @property
    def bookmark(self) -> str:
        """The option that the learner has picked out in an answer."""
        return str(self.showing.selected or "") if isinstance(self.showing, AnswerScreen) else ""

    def return_to(self, bookmark: str) -> None:
        """Picks it out again."""
        if isinstance(self.showing, AnswerScreen):
            self.showing.select_named(bookmark)

    def frame(self) -> Frame:
        return self.showing.frame()

    def store(self, draft: Draft) -> None:
        """Keeps a question for the next visit, however little of it there is."""
        self.learner.progress.save(SAVED_NAME, draft.written(), draft)

    def show(self, draft: Draft) -> Close:
        """Takes up a question. As an action, it also closes the screens that were opened for it."""
        if len(draft.hand) < TRICKS:
            self.showing = HandScreen(self, draft)
        elif not draft.is_my_turn:
            self.showing = CallsScreen(self, draft)
        elif 0 < len(draft.kitty) < draft.rules.kitty_size:
            self.showing = KittyScreen(self, draft)
        else:
            self.showing = AnswerScreen(self, draft)
        return Close(everything=True)
