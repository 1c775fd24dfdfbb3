"""What is kept in a class's file. class_format.py has its tables."""

import json
import secrets
import time
from functools import lru_cache
from hmac import compare_digest

from five_hundred import Rules, SetupError
from five_hundred.classroom.hand_in import LARGEST_CLASS
from five_hundred.classroom.member import (
    Answers,
    Member,
    Summary,
    check_size,
    whole_summary,
)
from five_hundred.classroom.membership import Claim
from five_hundred.classroom.roster import FULL, Taken
from five_hundred.classroom.standing import Standing
from five_hundred.classroom.work import Work
from five_hundred.progress.serialise import dump, read_rules
from five_hundred_widgets.classroom.database import Database

# For the one-time codes that let somebody with no saved copy back in. None of these letters can be
# taken for another. A guesser has under one chance in a thousand million.
CODE_LETTERS = "ACDEFHJKMNPRTWXY34679"
CODE_LENGTH = 8
CODE_TRIES = 10
CODE_MINUTES = 60


class ClassFile(Database):
    """Each change is whole, and outlives a kill once it has returned.

    Any method raises `FileTrouble` if the file cannot be used.
    """

    def setting(self, name: str) -> str:
        """The `teacher`'s key, the `port` or the learners' `address`. It is '' if not yet set."""
        return str(self.one("SELECT value FROM settings WHERE name = ?", name) or "")

    def keep_setting(self, name: str, value: str) -> None:
        self.change("REPLACE INTO settings VALUES (?, ?)", name, value)

    def has_key(self, key: str) -> bool:
        """Whether this is the teacher's."""
        return compare_digest(key.encode(errors="replace"), self.setting("teacher").encode())

    def change_key(self) -> str:
        """Gives the teacher a new key. The old one opens nothing any more."""
        self.keep_setting("teacher", key := secrets.token_urlsafe(16))
        return key

    def members(self) -> dict[str, Member]:
        """Everybody, by their id."""
        rows = self.rows("SELECT id, nickname, rules, standing FROM learners ORDER BY rowid")
        return {id: _member(id, *rest) for id, *rest in rows}

    def claims(self) -> dict[tuple[str, str], str]:
        """The learner that each id and folded nickname lead to."""
        rows = self.rows("SELECT id, folded, learner FROM claims")
        return {(id, folded): learner for id, folded, learner in rows}

    def learner_for(self, claim: Claim) -> str:
        """It is '' for somebody who is not in the class."""
        query = "SELECT learner FROM claims WHERE id = ? AND folded = ?"
        return next(filter(None, (self.one(query, *key) for key in claim.keys)), "")

    def known_as(self, id: str) -> str:
        """The nickname of the first learner who came with this id, or ''."""
        query = "SELECT learner FROM claims WHERE id = ? ORDER BY rowid"
        return self.nickname(self.one(query, id) or "")

    def nickname(self, learner: str) -> str:
        """It is '' for somebody who is not in the class."""
        return str(self.one("SELECT nickname FROM learners WHERE id = ?", learner) or "")

    def add_learner(self, id: str, nickname: str, rules: Rules) -> None:
        """Does nothing if they are in already. Raises `SetupError` if they cannot be added."""
        with self.transaction(changing=True):
            if self.nickname(id):
                return
            self._check_free(nickname, id)
            if self.one("SELECT count(*) FROM learners") >= LARGEST_CLASS:
                raise SetupError(FULL)
            insert = "INSERT INTO learners (id, nickname, folded, rules) VALUES (?, ?, ?, '{}')"
            self.change(insert, id, nickname, nickname.casefold())
            self.sum_up(id, rules)

    def admit(self, claim: Claim, learner: str) -> None:
        """From now on, whoever makes this claim is that learner."""
        for key in claim.keys:
            self.change("INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", *key, learner)

    def rename(self, learner: str, nickname: str) -> None:
        with self.transaction(changing=True):
            self._check_free(nickname, learner)
            update = "UPDATE learners SET nickname = ?, folded = ? WHERE id = ?"
            self.change(update, nickname, nickname.casefold(), learner)

    def merge(self, learner: str, into: str, rules: Rules) -> None:
        """Gives one learner's answers and claims to another, who is the same person."""
        with self.transaction(changing=True):
            self.add_answers(into, self.answers(learner))
            self.change("UPDATE claims SET learner = ? WHERE learner = ?", into, learner)
            self.remove(learner)
            self.sum_up(into, rules)

    def remove(self, learner: str) -> None:
        self.change("DELETE FROM learners WHERE id = ?", learner)

    def clear(self) -> None:
        """Deletes every learner, answer and piece of work. The links stay the same."""
        with self.transaction(changing=True):
            for table in ("questions", "misses", "learners", "work"):
                self.change(f"DELETE FROM {table}")

    def add_answers(self, learner: str, answers: Answers) -> None:
        """Adds those that are new. Raises `SetupError`, and adds none, if there is no room."""
        insert = "INSERT OR IGNORE INTO answers (learner, id, record) VALUES (?, ?, ?)"
        with self.transaction(changing=True) as connection:
            sizes = [
                len(text)
                for id, text in answers.items()
                if connection.execute(insert, (learner, id, text)).rowcount
            ]
            update = "UPDATE learners SET answers = answers + ?, size = size + ? WHERE id = ?"
            connection.execute(update, (len(sizes), sum(sizes), learner))
            check_size(self.one("SELECT size FROM learners WHERE id = ?", learner))

    def keep_summary(self, id: str, summary: Summary) -> None:
        """It must take in every answer that the file has of theirs."""
        misses = [(question, id, answer) for question, answer in summary.missed.items()]
        with self.transaction(changing=True) as connection:
            connection.execute(
                "UPDATE learners SET standing = ?, rules = ? WHERE id = ?", (*_texts(summary), id)
            )
            connection.executemany("INSERT OR IGNORE INTO misses VALUES (?, ?, ?)", misses)

    def has_summary(self, id: str, summary: Summary) -> bool:
        query = "SELECT 1 FROM learners WHERE standing = ? AND rules = ? AND id = ?"
        return bool(self.one(query, *_texts(summary), id))

    def sum_up(self, id: str, rules: Rules) -> None:
        """Works out a learner's summary afresh, from their answers in the file."""
        with self.transaction(changing=True):
            self.keep_summary(id, whole_summary(rules, self.answers(id)))

    def answers(self, learner: str) -> dict[str, str]:
        return dict(self.rows("SELECT id, record FROM answers WHERE learner = ?", learner))

    def wrong_answers(self, learner: str) -> dict[str, str]:
        query = (
            "SELECT id, record FROM answers WHERE learner = ? AND record GLOB '*\"right\":*false*'"
        )
        return dict(self.rows(query, learner))

    def answer(self, learner: str, id: str) -> str:
        query = "SELECT record FROM answers WHERE learner = ? AND id = ?"
        return str(self.one(query, learner, id))

    def answer_ids(self, learner: str) -> list[str]:
        rows = self.rows("SELECT id FROM answers WHERE learner = ?", learner)
        return [id for (id,) in rows]

    def answer_ids_after(self, number: int, learner: str) -> list[str]:
        """Of those that arrived after the answer with this number."""
        # The plus keeps SQLite from going through all of the learner's by their index.
        query = "SELECT id FROM answers WHERE number > ? AND +learner = ?"
        return [id for (id,) in self.rows(query, number, learner)]

    def latest_number(self) -> int:
        """Answers are numbered as they arrive, from the whole class."""
        return int(self.one("SELECT max(number) FROM answers") or 0)

    def answer_count(self, learner: str) -> int:
        return int(self.one("SELECT answers FROM learners WHERE id = ?", learner))

    def most_missed(self) -> tuple[str, int] | None:
        """A wrong answer to the question that most have missed, and how many, if two or more."""
        query = """SELECT record, missers FROM (
                SELECT * FROM questions WHERE missers > 1
                ORDER BY missers DESC, question DESC LIMIT 1
            ) JOIN misses USING (question)
            JOIN answers ON (answers.learner, answers.id) = (misses.learner, misses.answer)
            LIMIT 1"""
        return next(iter(self.rows(query)), None)

    def work(self) -> dict[Work, bool]:
        """All that has been set, oldest first, and whether it is still on offer."""
        rows = self.rows("SELECT name, rules, offered FROM work ORDER BY rowid")
        return {Work.named(name, _rules(rules)): bool(offered) for name, rules, offered in rows}

    def offer(self, work: Work, *, offered: bool) -> None:
        upsert = "INSERT INTO work VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE SET offered = ?"
        self.change(upsert, work.stem, dump(work.rules.changes), offered, offered)

    def new_code(self, learner: str) -> None:
        """Makes the code that lets them back in. It takes the place of any that they had."""
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        until = int(time.time()) + 60 * CODE_MINUTES
        self.change("REPLACE INTO codes VALUES (?, ?, ?, ?)", learner, code, until, CODE_TRIES)

    def code_for(self, learner: str) -> str:
        """As it is shown, or '' if they have none that can still be used."""
        code = self._usable_codes().get(learner, "")
        return f"{code[: CODE_LENGTH // 2]} {code[CODE_LENGTH // 2 :]}".strip()

    def holder_of(self, typed: str) -> str:
        """The learner whose code it is, or else '', which costs every code one of its tries."""
        given = "".join(filter(str.isalnum, typed)).upper().encode()
        with self.transaction(changing=True):
            for learner, code in self._usable_codes().items():
                if compare_digest(given, code.encode()):
                    return learner
            self.change("UPDATE codes SET tries = tries - 1 WHERE tries > 0")
        return ""

    def cancel_code(self, learner: str) -> None:
        self.change("DELETE FROM codes WHERE learner = ?", learner)

    def _usable_codes(self) -> dict[str, str]:
        query = "SELECT learner, code FROM codes WHERE tries > 0 AND until > ?"
        return dict(self.rows(query, time.time()))

    def _check_free(self, nickname: str, learner: str) -> None:
        query = "SELECT 1 FROM learners WHERE folded = ? AND id != ?"
        if self.one(query, nickname.casefold(), learner):
            raise Taken


def _texts(summary: Summary) -> tuple[str, str]:
    return dump(summary.standing.written()), dump(summary.rules.changes)


def _rules(text: str) -> Rules:
    return read_rules(json.loads(text))


# A live page asks for everybody more than once a second, and few of them have changed.
@lru_cache(maxsize=2 * LARGEST_CLASS)
def _member(id: str, nickname: str, rules: str, standing: str) -> Member:
    return Member(id, nickname, _rules(rules), Standing.read(json.loads(standing)))
