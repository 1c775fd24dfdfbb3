"""Making a class file, checking one, and updating one from an earlier release.

docs/formats.md describes the tables.
"""

import json
import secrets
from pathlib import Path

from five_hundred import SetupError
from five_hundred.classroom.roster import NAMELESS
from five_hundred.progress.serialise import read_rules
from five_hundred_widgets.classroom.class_file import ClassFile
from five_hundred_widgets.classroom.database import FileTrouble, cause_of

# "500C", which tells our files from any other program's.
APPLICATION_ID = 0x35303043
VERSION = 2
# A new file is made as the first version was, and then updated, so there is one way to the latest.
FIRST_VERSION = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1;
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
_LEARNER = "learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE"
SECOND_VERSION = (
    "ALTER TABLE learners ADD answers INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE learners ADD size INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE learners ADD standing TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE work ADD offered INTEGER NOT NULL DEFAULT 1",
    f"CREATE TABLE claims (id TEXT, folded TEXT, {_LEARNER}, PRIMARY KEY (id, folded))",
    f"CREATE TABLE codes ({_LEARNER} UNIQUE, code TEXT, until INTEGER, tries INTEGER)",
    f"""CREATE TABLE misses (question TEXT, {_LEARNER}, answer TEXT NOT NULL,
        PRIMARY KEY (question, learner)) WITHOUT ROWID""",
    "CREATE TABLE questions (question TEXT PRIMARY KEY, missers INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE INDEX shared_misses ON questions (missers) WHERE missers > 1",
    """CREATE TRIGGER count_miss AFTER INSERT ON misses BEGIN
        INSERT INTO questions VALUES (new.question, 1)
        ON CONFLICT (question) DO UPDATE SET missers = missers + 1;
    END""",
    """CREATE TRIGGER forget_miss AFTER DELETE ON misses BEGIN
        UPDATE questions SET missers = missers - 1 WHERE question = old.question;
        DELETE FROM questions WHERE question = old.question AND missers = 0;
    END""",
    f"INSERT INTO claims SELECT id, folded, id FROM learners WHERE id NOT LIKE '{NAMELESS}%'",
    """UPDATE learners SET (answers, size) =
        (SELECT count(*), total(length(record)) FROM answers WHERE learner = learners.id)""",
    "PRAGMA user_version = 2",
)


def open_class(path: Path) -> ClassFile:
    """Makes the file if there is none. Raises `SetupError`, and loses nothing, if it is unfit.

    It reads no answers, unless the file has to be updated.
    """
    file = ClassFile(path)
    try:
        if not path.exists():
            _set_aside(path, "-journal", "-wal")
            _create(file.path)
        elif _has_no_use_for_a_log(path):
            _set_aside(path, "-wal")
        _check(file)
        return file
    except FileTrouble as trouble:
        cause = trouble.cause
    except OSError as error:
        cause = cause_of(error)
    except (ValueError, LookupError, TypeError) as error:
        cause = f"it is damaged ({error})"
    raise SetupError(f"{path} was not opened, because {cause}. Nothing in it has been changed.")


def _create(path: Path) -> None:
    """It is built under another name, so that a kill cannot leave half of one."""
    draft = ClassFile(path.with_name(f"{path.name}.{secrets.token_hex(4)}"))
    # It holds the teacher's key.
    draft.path.touch(mode=0o600)
    try:
        with draft.connected() as connection:
            connection.executescript(f"BEGIN; {FIRST_VERSION} COMMIT;")
        draft.change_key()
        _update(draft)
        draft.path.replace(path)
    finally:
        draft.path.unlink(missing_ok=True)


def _has_no_use_for_a_log(path: Path) -> bool:
    """Whether its header says that it is ours, and not in write-ahead mode.

    SQLite cannot be asked, because it would first play back whatever log it found.
    """
    if not (Path(f"{path}-wal").exists() and path.is_file()):
        return False
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:20] == b"\1\1" and header[68:] == APPLICATION_ID.to_bytes(4)


def _set_aside(path: Path, *endings: str) -> None:
    """What another file of this name left behind may be its only copy, so it is kept."""
    for left in (Path(f"{path}{ending}") for ending in endings):
        if left.exists():
            aside = left.rename(f"{left}.{secrets.token_hex(4)}")
            print(f"{left} was left by another class. It is now {aside.name}, and is not used.")
    Path(f"{path}-shm").unlink(missing_ok=True)


def _check(file: ClassFile) -> None:
    if file.one("PRAGMA application_id") != APPLICATION_ID:
        raise FileTrouble("it is not a class file")
    if (version := file.one("PRAGMA user_version")) > VERSION:
        raise FileTrouble(f"it is from a newer course (format {version}). Update this one first")
    if not file.setting("teacher"):
        raise FileTrouble("it is damaged")
    int(file.setting("port") or 0)
    if version < VERSION:
        if file.one("PRAGMA quick_check") != "ok":
            raise FileTrouble("it is damaged")
        print(f"Updating {file.path.name} for this release. A large class takes a minute.")
        _update(file)
    file.work()
    file.claims()
    file.members()


def _update(file: ClassFile) -> None:
    """Each of its two steps is done whole or not at all, and either release opens the first."""
    with file.connected() as connection:
        # This moves a write-ahead log into the file, unless an earlier server is still using it.
        connection.execute("PRAGMA journal_mode = DELETE")
    with file.transaction(changing=True) as connection:
        for statement in SECOND_VERSION:
            connection.execute(statement)
        for id, rules in file.rows("SELECT id, rules FROM learners"):
            file.sum_up(id, read_rules(json.loads(rules)))
