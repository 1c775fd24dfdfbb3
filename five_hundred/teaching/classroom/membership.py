"""Who a learner is to their teacher: a nickname, and an id that only their browser can claim."""

import hashlib
import os
import unicodedata
from dataclasses import dataclass

from five_hundred.engine.errors import SetupError
from five_hundred.teaching.progress.serialise import Record, Unreadable, field_of
from five_hundred.teaching.progress.store import Progress

# The name under which a membership is saved.
MEMBERSHIP = "class"
LONGEST_NICKNAME = 24
# Controls, private marks and halves of characters.
_UNSEEN = ("Cc", "Cf", "Co", "Cs")
# It is a control, but some scripts and emoji are spelt with it.
_JOINER = "\u200d"


@dataclass(frozen=True)
class Membership:
    """The `secret` is in nothing that is handed in, so knowing an `id` gives no way to use it."""

    secret: str
    nickname: str

    @property
    def id(self) -> str:
        return hashlib.sha256(self.secret.encode()).hexdigest()[:16]

    @classmethod
    def read(cls, record: Record) -> "Membership":
        """Raises `Unreadable` if the record is damaged."""
        secret = field_of(record, "secret", str)
        if not (secret.isascii() and secret.isalnum()):
            raise Unreadable("its 'secret' is wrong")
        return cls(secret, visible(field_of(record, "nickname", str))[:LONGEST_NICKNAME])


def membership_of(progress: Progress) -> Membership | None:
    """None until the learner has chosen a nickname."""
    return progress.saved(MEMBERSHIP, Membership.read)


def take_nickname(progress: Progress, typed: str) -> Membership:
    """Saves a nickname, and keeps the learner's id. Raises `SetupError` if it will not do."""
    before = membership_of(progress)
    membership = Membership(before.secret if before else os.urandom(16).hex(), nickname_from(typed))
    progress.save(MEMBERSHIP, vars(membership), membership)
    return membership


def visible(text: str) -> str:
    """Text on one line, without anything that could hide or turn round what is beside it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    seen = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in _UNSEEN)
    return "".join(seen).strip(f" {_JOINER}")


def nickname_from(typed: str) -> str:
    """A tidy nickname. Raises `SetupError` if it is empty or too long."""
    nickname = visible(typed)
    if not nickname:
        raise SetupError("Type a nickname first.")
    if len(nickname) > LONGEST_NICKNAME:
        raise SetupError(f"A nickname may have at most {LONGEST_NICKNAME} characters.")
    return nickname
