"""What a learner gives their teacher: a nickname, an id, their rules and their answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from five_hundred.engine.rules import Rules
from five_hundred.teaching.classroom.membership import (
    LONGEST_NICKNAME,
    MEMBERSHIP,
    Membership,
    visible,
)
from five_hundred.teaching.display.frame import Download
from five_hundred.teaching.progress import serialise
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.progress.serialise import Record, Unreadable, field_of
from five_hundred.teaching.progress_file import KIND as PROGRESS_KIND
from five_hundred.teaching.progress_file import VERSION as PROGRESS_VERSION
from five_hundred.teaching.progress_file import check_answers, check_version, parsed_file

KIND = "five-hundred-hand-in"
VERSION = 1
MOST_LEARNERS = 200
MOST_ANSWERS = 25_000
# A missed question with every bid on it takes about half of this.
LONGEST_ANSWER = 8_000


@dataclass(frozen=True)
class HandIn:
    """One learner's `answers`, by id and as they are stored.

    A progress file from somebody who has never joined a class has no `id`.
    """

    id: str
    nickname: str
    rules: Rules
    answers: Mapping[str, Record]


def hand_in_file(learner: Learner, membership: Membership) -> Download:
    """The file to give to a teacher. It has no game, score sheet or setting."""
    file = {
        "format": KIND,
        "version": VERSION,
        "id": membership.id,
        "nickname": membership.nickname,
        "rules": learner.rules.changes,
        "answers": learner.progress.answer_records(),
    }
    name = re.sub(r"\W+", "-", membership.nickname).strip("-") or membership.id
    return Download(f"500-answers-{name}.json", serialise.dump(file) + "\n")


def read_hand_in(data: bytes, file_name: str) -> HandIn:
    """Reads a hand-in or a progress file. Raises `Unreadable` with the cause."""
    file = parsed_file(data)
    kind = file.get("format") if isinstance(file, dict) else None
    if kind not in (KIND, PROGRESS_KIND):
        raise Unreadable("it is not a file of answers from this course")
    check_version(file, VERSION if kind == KIND else PROGRESS_VERSION)
    answers = field_of(file, "answers", dict)
    if len(answers) > MOST_ANSWERS:
        raise Unreadable(f"it has {len(answers):,} answers, and the limit is {MOST_ANSWERS:,}")
    check_answers(answers)
    rules = serialise.read_rules(file.get("rules") or {})
    id, nickname = _owner(file)
    nickname = visible(nickname) or visible(file_name.removesuffix(".json")) or "No name"
    return HandIn(id, nickname[:LONGEST_NICKNAME], rules, answers)


def _owner(file: Record) -> tuple[str, str]:
    """The id and the nickname, which a progress file may lack."""
    if file["format"] == KIND:
        if not re.fullmatch("[0-9a-f]{16}", field_of(file, "id", str)):
            raise Unreadable("its 'id' is wrong")
        return file["id"], field_of(file, "nickname", str)
    if saved := field_of(file, "saved", dict, {}).get(MEMBERSHIP):
        membership = Membership.read(saved)
        return membership.id, membership.nickname
    return "", ""
