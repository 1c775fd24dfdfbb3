"""Who a learner is to their teacher: a nickname, and an id that only their browser can claim."""

import hashlib
import os
from dataclasses import dataclass

from five_hundred.engine.errors import SetupError
from five_hundred.progress.household import visible
from five_hundred.progress.serialise import Record, Unreadable, field_of, list_of
from five_hundred.progress.store import Progress

# The name under which a membership is saved.
MEMBERSHIP = "class"
LONGEST_NICKNAME = 24
MOST_EARLIER = 20


@dataclass(frozen=True)
class Membership:
    """The `secret` is in nothing that is handed in, so knowing an `id` gives no way to use it.

    `earlier` are nicknames that the learner has said were theirs too.
    """

    secret: str
    nickname: str
    earlier: tuple[str, ...] = ()

    @classmethod
    def new(cls, nickname: str) -> "Membership":
        """With an id that nobody has had."""
        return cls(os.urandom(16).hex(), nickname)

    def renamed(self, nickname: str) -> "Membership":
        """The same person, under this nickname."""
        earlier = [name for name in (*self.earlier, self.nickname) if not is_same(name, nickname)]
        return Membership(self.secret, nickname, tuple(earlier[-MOST_EARLIER:]))

    @property
    def claim(self) -> "Claim":
        return Claim(self.id, (self.nickname, *self.earlier))

    def save(self, progress: Progress) -> None:
        record = {name: value for name, value in vars(self).items() if value}
        progress.save(MEMBERSHIP, record, self)

    @property
    def id(self) -> str:
        return hashlib.sha256(self.secret.encode()).hexdigest()[:16]

    @classmethod
    def read(cls, record: Record) -> "Membership":
        """Raises `Unreadable` if the record is damaged."""
        secret = field_of(record, "secret", str)
        if not (secret.isascii() and secret.isalnum()):
            raise Unreadable("its 'secret' is wrong")
        nickname, *earlier = nicknames_in(record)
        return cls(secret, nickname, tuple(earlier))


@dataclass(frozen=True)
class Claim:
    """Whose some answers are. It takes both an id and a nickname to be somebody in a class.

    An earlier release gave one id to everybody who shared a browser. The latest nickname is first.
    """

    id: str
    nicknames: tuple[str, ...]

    @property
    def keys(self) -> list[tuple[str, str]]:
        """Any of these finds them."""
        return [(self.id, nickname.casefold()) for nickname in self.nicknames]


def nicknames_in(record: Record) -> tuple[str, ...]:
    """A record's `nickname`, and then any `earlier`. Raises `Unreadable` if they are damaged."""
    earlier = list_of(record.get("earlier", []), "earlier", str)[-MOST_EARLIER:]
    names = (field_of(record, "nickname", str), *earlier)
    return tuple(visible(name)[:LONGEST_NICKNAME] for name in names)


def is_same(nickname: str, other: str) -> bool:
    return nickname.casefold() == other.casefold()


def membership_of(progress: Progress) -> Membership | None:
    """None until the learner has chosen a nickname."""
    return progress.saved(MEMBERSHIP, Membership.read)


def nickname_from(typed: str) -> str:
    """A tidy nickname. Raises `SetupError` if it is empty or too long."""
    nickname = visible(typed)
    if not nickname:
        raise SetupError("Type a nickname first.")
    if len(nickname) > LONGEST_NICKNAME:
        raise SetupError(f"A nickname may have at most {LONGEST_NICKNAME} characters.")
    return nickname
