"""Getting at the class's SQLite file, and saying why when that cannot be done."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from five_hundred import SetupError

# For another process's change to end. Once that has been in vain, no press waits so long again.
WAIT_SECONDS, WAIT_AGAIN_SECONDS = 2, 0.02
DISK_FULL = "its disk is full"
READ_ONLY = "it is read-only, or its folder is"
_CAUSES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_NOTADB: "it is not a class file",
    sqlite3.SQLITE_CORRUPT: "it is damaged",
}


class FileTrouble(SetupError):
    """The class file could not be read or written. `cause` follows the word "because"."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The class file cannot be used, because {cause}.")
        self.cause = cause


class Database:
    """The file is open only during a transaction, so one that has been moved is missed at once.

    It has a rollback journal, which exists only during a change. At any other time the file is
    whole by itself.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._open: sqlite3.Connection | None = None
        # Whether reading, and whether changing, last ended in a wait that was in vain.
        self._locked_out = {False: False, True: False}

    @contextmanager
    def connected(self, *, changing: bool = True) -> Iterator[sqlite3.Connection]:
        """Outside any transaction. Raises `FileTrouble` in place of SQLite's errors."""
        wait = WAIT_AGAIN_SECONDS if self._locked_out[changing] else WAIT_SECONDS
        try:
            connection = sqlite3.connect(
                address_of(self.path), wait, uri=True, isolation_level=None
            )
            with closing(connection):
                connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
                yield connection
            self._locked_out[changing] = False
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            # These would be our fault, and not the file's.
            raise
        except sqlite3.DatabaseError as error:
            self._locked_out[changing] = _code(error) == sqlite3.SQLITE_BUSY
            raise FileTrouble(_cause(error, self.path)) from error

    @contextmanager
    def transaction(self, *, changing: bool = False) -> Iterator[sqlite3.Connection]:
        """All that is read comes from one moment, and a change is made whole or not at all.

        One inside another is part of it.
        """
        if self._open:
            yield self._open
            return
        with self.connected(changing=changing) as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if changing else "BEGIN")
            self._open = connection
            try:
                yield connection
            finally:
                self._open = None

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def one(self, query: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return next((row[0] for row in self.rows(query, *values)), None)

    def change(self, statement: str, *values: object) -> None:
        with self.transaction(changing=True) as connection:
            connection.execute(statement, values)


def address_of(path: PurePath) -> str:
    """A whole path as SQLite wants it, so that it will not make a file that is missing.

    `Path.as_uri` would put a network drive's computer where SQLite allows only "localhost".
    """
    whole = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(whole), safe='/:')}?mode=rw"


def cause_of(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return DISK_FULL
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return READ_ONLY
    if error.errno == errno.ENOENT:
        return "its folder is missing"
    return f"the computer said “{error.strerror}”"


def _code(error: sqlite3.Error) -> int:
    """The kind of error, without the detail in its upper bytes."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause(error: sqlite3.Error, path: Path) -> str:
    if _code(error) in _CAUSES:
        return _CAUSES[_code(error)]
    if str(error).startswith(("no such table", "no such column")):
        return f"it is damaged ({error})"
    # SQLite has one word for a quota, a lost drive and much else. The system says which it is.
    try:
        if not path.exists():
            return "it has been moved or deleted, or its drive has gone"
        if path.is_dir():
            return "it is a folder"
        if not os.access(path, os.R_OK):
            return "this user may not read it"
        with tempfile.TemporaryFile(dir=path.parent) as trial:
            trial.write(bytes(2**16))
    except OSError as refusal:
        return cause_of(refusal)
    return f"its drive would not read or write it ({error})"
