"""The SQLite file that holds a class. docs/formats.md describes its tables."""

import json
import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from five_hundred import Rules, SetupError
from five_hundred.teaching.classroom.hand_in import LONGEST_ANSWER, MOST_ANSWERS, MOST_LEARNERS
from five_hundred.teaching.classroom.roster import FULL, TAKEN, TOO_MANY_ANSWERS
from five_hundred.teaching.classroom.work import Work
from five_hundred.teaching.progress.serialise import Record, dump, read_attempt, read_rules
from five_hundred.teaching.progress_file import FILE_LIMIT

# "500C", which tells our files from any other program's.
APPLICATION_ID = 0x35303043
VERSION = 1
WAIT_SECONDS = 2
TOO_BIG = f"A class keeps at most {FILE_LIMIT // 10**6} MB of answers from one learner."
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE learners (
    id TEXT PRIMARY KEY, nickname TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, rules TEXT NOT NULL
);
CREATE TABLE answers (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    id TEXT NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (learner, id)
);
CREATE TABLE work (name TEXT PRIMARY KEY, rules TEXT NOT NULL);
"""


class ClassFile:
    """One process's connection. Each change is whole, and outlives a kill once it has returned."""

    def __init__(self, path: Path) -> None:
        self.path = path
        address = f"{path.resolve().as_uri()}?mode=rw"
        # A kernel may hear messages on another thread than its cells ran on, but one at a time.
        self._database = sqlite3.connect(
            address, WAIT_SECONDS, uri=True, isolation_level=None, check_same_thread=False
        )
        # With a write-ahead log, NORMAL waits for no disk. After a power cut, browsers send again.
        try:
            for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = NORMAL"):
                self._database.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            self.close()
            raise

    @classmethod
    def checked(cls, path: Path) -> "ClassFile":
        """Makes the file if there is none. Raises `SetupError`, and leaves it alone, if unfit."""
        try:
            if not path.exists():
                cls._create(path)
            file = cls(path)
        except sqlite3.Error as error:
            raise _refusal(path, f"it is not a class file, or is damaged ({error})") from None
        if fault := file._fault():
            file.close()
            raise _refusal(path, fault)
        return file

    @classmethod
    def _create(cls, path: Path) -> None:
        """It is built under another name, so that a kill cannot leave half of one."""
        draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}")
        # It holds the teacher's key.
        draft.touch(mode=0o600)
        file = cls(draft)
        file._database.executescript(f"{SCHEMA} PRAGMA journal_mode = WAL;")
        file.keep_setting("teacher", secrets.token_urlsafe(16))
        file.close()
        draft.replace(path)

    def _fault(self) -> str:
        try:
            if self._one("PRAGMA application_id") != APPLICATION_ID:
                return "it is not a class file"
            if (version := self._one("PRAGMA user_version")) != VERSION:
                return f"it is from a newer course (format {version}). Update this one first"
            if self._one("PRAGMA quick_check") != "ok" or not self.setting("teacher"):
                return "it is damaged"
            int(self.setting("port") or 0)
            self.learners()
            self.work()
            for *_, record in self.answers_after(0):
                read_attempt(record)
        except (sqlite3.Error, ValueError) as error:
            return f"it is damaged ({error})"
        return ""

    def close(self) -> None:
        self._database.close()

    def setting(self, name: str) -> str:
        """The `teacher`'s key, the `port` or the learners' `address`. It is '' if not yet set."""
        return str(self._one("SELECT value FROM settings WHERE name = ?", name) or "")

    def keep_setting(self, name: str, value: str) -> None:
        self._database.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def learners(self) -> list[tuple[str, str, Rules]]:
        """Each one's id, nickname and rules."""
        rows = self._database.execute("SELECT id, nickname, rules FROM learners").fetchall()
        return [(id, nickname, read_rules(json.loads(rules))) for id, nickname, rules in rows]

    def nickname(self, learner: str) -> str:
        """It is '' for somebody who is not in the class."""
        return str(self._one("SELECT nickname FROM learners WHERE id = ?", learner) or "")

    def join(self, learner: str, nickname: str, rules: Rules) -> None:
        """Adds a learner, if they are not in already. Raises `SetupError` if there is no room."""
        with self._change():
            if self.nickname(learner):
                return
            if self._one("SELECT count(*) FROM learners") == MOST_LEARNERS:
                raise SetupError(FULL)
            self._check_free(nickname, learner)
            row = (learner, nickname, nickname.casefold(), dump(rules.changes))
            self._database.execute("INSERT INTO learners VALUES (?, ?, ?, ?)", row)

    def rename(self, learner: str, nickname: str) -> None:
        with self._change():
            self._check_free(nickname, learner)
            row = (nickname, nickname.casefold(), learner)
            self._database.execute("UPDATE learners SET nickname = ?, folded = ? WHERE id = ?", row)

    def remove(self, learner: str) -> None:
        self._database.execute("DELETE FROM learners WHERE id = ?", (learner,))
        self._empty_the_log()

    def clear(self) -> None:
        """Deletes every learner, answer and piece of work. The links stay the same."""
        with self._change():
            self._database.execute("DELETE FROM learners")
            self._database.execute("DELETE FROM work")
        self._empty_the_log()

    def add_answers(self, learner: str, rules: Rules, answers: Mapping[str, Record]) -> None:
        """Adds those that are new. It does nothing for somebody who is not in the class.

        Raises `SetupError`, and adds none, if they would pass a limit.
        """
        rows = [(learner, id, _within_limit(record)) for id, record in answers.items()]
        with self._change():
            update = "UPDATE learners SET rules = ? WHERE id = ?"
            if not self._database.execute(update, (dump(rules.changes), learner)).rowcount:
                return
            insert = "INSERT OR IGNORE INTO answers (learner, id, record) VALUES (?, ?, ?)"
            self._database.executemany(insert, rows)
            sizes = "SELECT count(*), total(length(record)) FROM answers WHERE learner = ?"
            count, size = self._database.execute(sizes, (learner,)).fetchone()
            if count > MOST_ANSWERS or size > FILE_LIMIT:
                raise SetupError(TOO_MANY_ANSWERS if count > MOST_ANSWERS else TOO_BIG)

    def answer_ids(self, learner: str) -> set[str]:
        rows = self._database.execute("SELECT id FROM answers WHERE learner = ?", (learner,))
        return {id for (id,) in rows}

    def answers_after(self, number: int) -> Iterator[tuple[int, str, str, Record]]:
        """Each later answer's number, learner, id and record, in the order that they arrived."""
        query = "SELECT number, learner, id, record FROM answers WHERE number > ? ORDER BY number"
        for place, learner, id, record in self._database.execute(query, (number,)):
            yield place, learner, id, json.loads(record)

    def work(self) -> list[Work]:
        rows = self._database.execute("SELECT name, rules FROM work ORDER BY rowid").fetchall()
        return [Work.named(name, read_rules(json.loads(rules))) for name, rules in rows]

    def set_work(self, work: Work) -> None:
        row = (work.name, dump(work.rules.changes))
        self._database.execute("REPLACE INTO work VALUES (?, ?)", row)

    def withdraw(self, name: str) -> None:
        self._database.execute("DELETE FROM work WHERE name = ?", (name,))

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever is read inside this comes from one moment."""
        with self._database:
            self._database.execute("BEGIN")
            yield

    @contextmanager
    def _change(self) -> Iterator[None]:
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    def _check_free(self, nickname: str, learner: str) -> None:
        query = "SELECT 1 FROM learners WHERE folded = ? AND id != ?"
        if self._one(query, nickname.casefold(), learner):
            raise SetupError(TAKEN)

    def _empty_the_log(self) -> None:
        """What has been deleted would otherwise stay in the write-ahead log."""
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def _one(self, query: str, *values: str) -> object:
        rows = self._database.execute(query, values).fetchall()
        return rows[0][0] if rows else None


def _within_limit(record: Record) -> str:
    """An answer that is too long keeps its marks, and loses its question."""
    if len(text := dump(record)) <= LONGEST_ANSWER:
        return text
    return dump({name: value for name, value in record.items() if name != "missed"})


def _refusal(path: Path, cause: str) -> SetupError:
    return SetupError(f"{path} was not opened, because {cause}. It has not been changed.")
