"""The one-time codes by which a teacher lets somebody with no saved copy back in."""

import secrets
import time
from hmac import compare_digest

from five_hundred_widgets.classroom.class_file import ClassFile

# None of these can be taken for another. A guesser has under one chance in a thousand million.
LETTERS = "ACDEFHJKMNPRTWXY34679"
LENGTH = 8
TRIES = 10
LASTS_MINUTES = 60


def new_code(file: ClassFile, learner: str) -> str:
    """It takes the place of any that they had."""
    code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
    until = int(time.time()) + 60 * LASTS_MINUTES
    file.database.change("REPLACE INTO codes VALUES (?, ?, ?, ?)", learner, code, until, TRIES)
    return code


def code_for(file: ClassFile, learner: str) -> str:
    """As it is shown, or '' if they have none that can still be used."""
    code = _usable(file).get(learner, "")
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}".strip()


def holder_of(file: ClassFile, typed: str) -> str:
    """Returns the learner whose code it is, or else '', which costs every code one of its tries."""
    given = "".join(filter(str.isalnum, typed)).upper().encode()
    with file.changing():
        for learner, code in _usable(file).items():
            if compare_digest(given, code.encode()):
                return learner
        file.database.change("UPDATE codes SET tries = tries - 1 WHERE tries > 0")
    return ""


def use_code(file: ClassFile, typed: str) -> str:
    """As `holder_of`, and the code then works no more."""
    with file.changing():
        learner = holder_of(file, typed)
        file.database.change("DELETE FROM codes WHERE learner = ?", learner)
    return learner


def _usable(file: ClassFile) -> dict[str, str]:
    query = "SELECT learner, code FROM codes WHERE tries > 0 AND until > ?"
    return dict(file.database.rows(query, time.time()))
