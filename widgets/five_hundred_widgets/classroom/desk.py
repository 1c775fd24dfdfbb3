"""What the screens of the teacher's page share: the class, and how a page of it is made."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from five_hundred import Rules, SetupError
from five_hundred.classroom.handed_in import HandedIn
from five_hundred.classroom.roster import Roster
from five_hundred.screens.actions import Close
from five_hundred.screens.document import Content, Document, block
from five_hundred.screens.frame import Button
from five_hundred_widgets.visit import Visit

if TYPE_CHECKING:
    from five_hundred_widgets.classroom.stored_roster import StoredRoster

# How often a live page asks for news.
LOOK_MS = 700
BACK = Button("Back to the class", partial(Close, everything=True))
# What a screen shows once its learner or work has gone. The panel then goes back to the class.
GONE = Document("That is no longer in the class.", buttons=(BACK,))


class Desk:
    """Has the server's class for whoever has its key. Anybody else can only add files."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.stored: StoredRoster | None = None
        # Why the key could not be checked, if it could not.
        self.unchecked = ""
        # Where the browser found this page, which allows for a proxy.
        self.origin = ""
        # Whether the learners' link has the first screen to itself, as it does for an empty class.
        self.is_inviting = False
        self._handed_in = HandedIn()

    @property
    def roster(self) -> Roster:
        return self.stored or self._handed_in

    @property
    def rules(self) -> Rules:
        """The teacher's."""
        return self.visit.learner.rules

    def catch_up(self) -> None:
        """The key is checked every time, since another tab may have changed it."""
        enrolment, key = self.visit.enrolment, self.visit.link.teacher
        try:
            file = enrolment.file if enrolment and key and enrolment.file.has_key(key) else None
            self.unchecked = ""
        except SetupError as error:
            file, self.unchecked = self.stored.file if self.stored else None, str(error)
        if not file:
            self.stored, self.is_inviting = None, False
        elif self.stored:
            self.stored.catch_up()
        else:
            from five_hundred_widgets.classroom.stored_roster import StoredRoster

            self.stored = StoredRoster(file)
            self.is_inviting = not self.stored.members

    def change_key(self) -> str:
        """Returns the new key, with which this tab carries on."""
        assert self.stored
        key = self.stored.file.change_key()
        self.visit.follow(replace(self.visit.link, teacher=key))
        return key

    def page(
        self,
        screen: str,
        title: str,
        *contents: Content | None,
        buttons: tuple[Button, ...] = (BACK,),
        live: bool = False,
    ) -> Document:
        """A `live` one follows a server's class as the answers come in."""
        wait = LOOK_MS if (live and self.stored) or self.unchecked else 0
        body = block("group", *contents)
        return Document(
            title, buttons=buttons, wait=wait, then=lambda: None, body=body, screen=screen
        )
