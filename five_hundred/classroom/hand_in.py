"""What a learner gives their teacher: a nickname, an id, their rules and their answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from five_hundred.classroom.membership import (
    LONGEST_NICKNAME,
    MEMBERSHIP,
    Claim,
    Membership,
    nicknames_in,
)
from five_hundred.engine.rules import Rules
from five_hundred.progress import serialise
from five_hundred.progress.household import visible
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import Record, Unreadable, field_of
from five_hundred.saved_copies import KIND as PROGRESS_KIND
from five_hundred.saved_copies import VERSION as PROGRESS_VERSION
from five_hundred.saved_copies import answers_to_fit, check_answers, parsed_file
from five_hundred.screens.actions import Download

KIND = "five-hundred-hand-in"
VERSION = 2
LARGEST_CLASS = 200


@dataclass(frozen=True)
class HandIn:
    """One learner's `answers`, by id and as they are stored.

    A progress file from somebody who has never joined a class has no `claim`.
    """

    claim: Claim | None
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
        "earlier": membership.earlier,
        "rules": learner.rules.changes,
        "answers": answers_to_fit(learner.progress, beside=len(serialise.dump(vars(membership)))),
    }
    name = re.sub(r"\W+", "-", membership.nickname).strip("-") or membership.id
    return Download(f"500-answers-{name}.json", serialise.dump(file) + "\n")


def read_hand_in(data: bytes, file_name: str) -> HandIn:
    """Reads a hand-in or a progress file. Raises `Unreadable` with the cause."""
    file = parsed_file(data, {KIND: VERSION, PROGRESS_KIND: PROGRESS_VERSION}, "a file of answers")
    answers = field_of(file, "answers", dict)
    check_answers(answers)
    rules = serialise.read_rules(file.get("rules") or {})
    claim = _claim_in(file)
    name = claim.nicknames[0] if claim else visible(field_of(file, "name", str, ""))
    nickname = name or visible(file_name.removesuffix(".json")) or "No name"
    return HandIn(claim, nickname[:LONGEST_NICKNAME], rules, answers)


def _claim_in(file: Record) -> Claim | None:
    if file["format"] == KIND:
        if not re.fullmatch("[0-9a-f]{16}", field_of(file, "id", str)):
            raise Unreadable("its 'id' is wrong")
        return Claim(file["id"], nicknames_in(file))
    saved = field_of(file, "saved", dict, {}).get(MEMBERSHIP)
    return Membership.read(saved).claim if saved else None
