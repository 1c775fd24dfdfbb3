"""How answers, places and rules are written down. docs/formats.md is the description.

Every reader takes untrusted data, and raises `Unreadable` with the cause.
"""

import json
from typing import Any, TypeVar

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules, switched
from five_hundred.progress.attempt import Attempt, DealResult
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.bookmarks import PUZZLE_SIZES, Guidance, Place, Ticket, Workings

# Of the browser's items. The progress file has a version of its own.
VERSION = 1
LATEST_TIME = 32_503_680_000_000  # the year 3000, which every platform's calendar can hold

Record = dict[str, Any]
Kind = TypeVar("Kind")

_BELIEFS = {belief.id: belief for belief in Belief}
_GUIDANCE = {guidance.value: guidance for guidance in Guidance}


class Unreadable(ValueError):
    """Stored data that makes no sense. Its message finishes "…was not loaded, because"."""


def dump(record: object) -> str:
    """A record as compact JSON."""
    return json.dumps(record, separators=(",", ":"))


def load(text: str | bytes) -> Any:
    """What `dump` wrote."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Unreadable(f"it is cut short or garbled at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise Unreadable("it is not the kind of text that the course saves") from None


def field_of(record: object, name: str, kind: type[Kind], default: Kind | None = None) -> Kind:
    """A record's field, which must be of exactly this kind."""
    value = record.get(name, default) if isinstance(record, dict) else None
    if not isinstance(value, kind) or type(value) is not kind:
        raise Unreadable(f"its {name!r} is missing or wrong")
    return value


def list_of(values: object, name: str, kind: type[Kind]) -> tuple[Kind, ...]:
    """A list whose items must all be of exactly this kind. `name` is for the message."""
    if not isinstance(values, list) or any(type(value) is not kind for value in values):
        raise Unreadable(f"its {name!r} is wrong")
    return tuple(values)


def _beliefs(record: Record, name: str) -> tuple[Belief, ...]:
    if name not in record:
        return ()
    # A later course may know more beliefs. They stay in the record, and are passed over here.
    return tuple(_BELIEFS[id] for id in list_of(record[name], name, str) if id in _BELIEFS)


def read_rules(record: object) -> Rules:
    """Rules, from the switches that differ from the Australian game."""
    if not isinstance(record, dict):
        raise Unreadable("its rules are not a list of switches")
    try:
        return switched(Rules(), record)
    except SetupError as error:
        raise Unreadable(f"its rules are wrong ({str(error)[:200]})") from None


def write_attempt(attempt: Attempt) -> Record:
    """An answer as a record, without the fields that are empty or false."""
    extras = {
        "aided": attempt.aided,
        "known": attempt.known,
        "goal": attempt.goal,
        "set": [belief.id for belief in attempt.set],
        "fit": [belief.id for belief in attempt.fit],
        "missed": attempt.missed,
        "result": attempt.result and vars(attempt.result),
        "order": attempt.order if attempt.order != attempt.at else 0,
    }
    always = {"skill": attempt.skill, "at": attempt.at, "right": attempt.right}
    return always | {name: value for name, value in extras.items() if value}


def read_time(record: Any, name: str, default: int | None = None) -> int:
    if not 0 <= (time := field_of(record, name, int, default)) <= LATEST_TIME:
        raise Unreadable(f"its {name!r} is not a time")
    return time


def read_attempt(record: Any, id: str = "") -> Attempt:
    """What `write_attempt` wrote."""
    at = read_time(record, "at")
    return Attempt(
        right=field_of(record, "right", bool),
        aided=field_of(record, "aided", bool, False),
        set=_beliefs(record, "set"),
        fit=_beliefs(record, "fit"),
        skill=field_of(record, "skill", str),
        at=at,
        known=field_of(record, "known", bool, False),
        goal=field_of(record, "goal", str, ""),
        missed=missed if isinstance(missed := record.get("missed"), dict) else None,
        result=_deal_result(record["result"]) if "result" in record else None,
        order=field_of(record, "order", int, at),
        id=id,
    )


def _deal_result(record: object) -> DealResult | None:
    """An earlier release passed this field over, so a wrong one is passed over too."""
    try:
        return DealResult(field_of(record, "points", int), field_of(record, "words", str))
    except Unreadable:
        return None


def write_place(place: Place) -> Record:
    """A place as a record. Its keys are the names of the dataclasses' fields."""
    tickets = [vars(t) | {"aim": t.aim.id if t.aim else ""} for t in place.tickets]
    return vars(place) | {
        "rules": place.rules.changes,
        "tickets": tickets,
        "work": vars(place.work),
    }


def read_place(record: Any) -> Place:
    """What `write_place` wrote."""
    work = field_of(record, "work", dict)
    tickets = tuple(
        Ticket(
            field_of(ticket, "skill", str),
            field_of(ticket, "seed", str),
            _BELIEFS.get(field_of(ticket, "aim", str)),
            _GUIDANCE.get(field_of(ticket, "guidance", int), Guidance.NONE),
            size if (size := field_of(ticket, "size", int, 0)) in PUZZLE_SIZES else 0,
        )
        for ticket in field_of(record, "tickets", list)
    )
    if not 1 <= len(tickets) <= 100 or not 0 <= (number := field_of(record, "number", int)) < 10**9:
        raise Unreadable("it has no question")
    return Place(
        read_rules(record.get("rules")),
        field_of(record, "seed", str),
        number,
        tickets,
        list_of(record.get("results"), "results", bool),
        Workings(
            tuple(list_of(answer, "given", str) for answer in field_of(work, "given", list)),
            field_of(work, "step", int),
            list_of(work.get("chosen"), "chosen", str),
            field_of(work, "aided", bool),
        ),
        read_time(record, "finished", 0),
    )
