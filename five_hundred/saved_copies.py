"""The copy that a learner saves and loads: answers, rules, places, games and the score pad.

docs/formats.md describes the file. Version 1 had only the answers and the rules, and
version 2 had no name.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import counted, signed
from five_hundred.progress import serialise
from five_hundred.progress.household import LONGEST_LEARNER_NAME, visible
from five_hundred.progress.serialise import Record, Unreadable, field_of
from five_hundred.progress.store import ANSWER, PLACE, SAVED, Progress

if TYPE_CHECKING:
    from five_hundred.table.history.kept_game import KeptGame
    from five_hundred.table.history.losses import Losses

KIND = "five-hundred-progress"
VERSION = 3
FILE_LIMIT = 50_000_000
# For a file's headings and brackets.
_SLACK = 2_000
# Opening a game replays it, so this is what bounds the time that a file can take.
ITEM_LIMIT = 300_000
# Well over what Your games holds, which two tabs at once could pass by a game or two.
MOST_KEPT = 1000

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Copy:
    """What a file holds. Answers are by id, and places and saved items are by name.

    `opened` has the games, sheet and settings that the `saved` records stand for. `kept` has the
    games of Your games, and `judged` what the coach found in their deals. `name` is the
    learner's, if they had one.
    """

    rules: Rules | None
    answers: Mapping[str, Record]
    places: Mapping[str, Record]
    saved: Mapping[str, Record]
    opened: Mapping[str, Any]
    kept: "Mapping[str, KeptGame]" = field(default_factory=dict)
    judged: "Mapping[str, Losses]" = field(default_factory=dict)
    name: str = ""


@dataclass(frozen=True)
class Conflict:
    """A game or sheet of which the browser and the file have different ones."""

    name: str
    record: Record
    question: str


@dataclass(frozen=True)
class Loaded:
    """What loading did: the things that it `added`, in words, and what is left to ask about.

    `left_out` counts the games for which Your games had no room.
    """

    added: list[str]
    clashes: list[Conflict]
    left_out: int = 0


@dataclass(frozen=True)
class _SavedKind:
    """How to read one saved item. `describe` is None for one that is not worth a question."""

    title: str
    read: Callable[[Record], object]
    describe: Callable[[Any], str] | None


def write_copy(progress: Progress, owner: str = "") -> str:
    """The text of a file. Damaged items are left out, since they would stop it from loading."""
    from five_hundred.table.history.archive import Archive

    archive = Archive(progress)
    kept = {game.id: game.written() for game in archive.kept()}
    losses = {deal.id: archive.losses(deal) for deal in archive.deals()}
    kinds = _saved_kinds()
    saved = {
        name: record
        for name, record in progress.records(SAVED).items()
        if name not in kinds or progress.saved(name, kinds[name].read) is not None
    }
    rules = progress.rules.changes if progress.rules else None
    head = (
        f'"format":"{KIND}","version":{VERSION},"name":{serialise.dump(owner)},'
        f'"rules":{serialise.dump(rules)}'
    )
    rest = [
        _section("places", progress.records(PLACE)),
        _section("saved", saved),
        _section("kept", kept),
        _section("judged", {id: found.written() for id, found in losses.items() if found}),
    ]
    answers = answers_to_fit(progress, beside=len(head) + sum(map(len, rest)))
    return "{" + ",".join([head, _section("answers", answers), *rest]) + "}\n"


def answers_to_fit(progress: Progress, beside: int = 0) -> dict[str, Record]:
    """The answers for a file that has `beside` other bytes, and must stay within `FILE_LIMIT`.

    If they are too many for that, the oldest keep their marks but not their missed questions.
    """
    answers = progress.records(ANSWER)
    # Each has its quotation marks, a colon, a comma and a line break.
    size = sum(len(id) + len(serialise.dump(record)) + 5 for id, record in answers.items())
    excess = size + beside + _SLACK - FILE_LIMIT
    for attempt in progress.history():
        if excess <= 0:
            break
        if answers[attempt.id].get("missed"):
            excess -= len(serialise.dump(answers[attempt.id].pop("missed")))
    return answers


def _section(name: str, records: Mapping[str, Record]) -> str:
    """One item to a line, so that a message about a line points to one item."""
    lines = ",\n".join(
        f"{serialise.dump(key)}:{serialise.dump(item)}" for key, item in records.items()
    )
    return f'"{name}":{{\n{lines}\n}}'


def parsed_file(data: bytes, latest: Mapping[str, int], what: str) -> Record:
    """The JSON in a file of one of the formats in `latest`, which has the newest version of each.

    Raises `Unreadable` if it is too big, empty, garbled, from a later release, or not `what`.
    """
    if len(data) > FILE_LIMIT:
        raise Unreadable(f"it is too big, and the limit is {FILE_LIMIT // 10**6} MB")
    if not data.strip():
        raise Unreadable("it is empty")
    file = serialise.load(data)
    if not isinstance(file, dict) or str(file.get("format")) not in latest:
        raise Unreadable(f"it is not {what} from this course")
    if (version := field_of(file, "version", int)) > latest[file["format"]]:
        raise Unreadable(f"it is from a newer course (format {version}). Update this one first")
    return file


def read_copy(data: bytes) -> Copy:
    """Checks every part of a file, and raises `Unreadable` with the cause if any is wrong."""
    file = parsed_file(data, {KIND: VERSION}, "a progress file")
    rules = None if file.get("rules") is None else serialise.read_rules(file["rules"])
    answers = field_of(file, "answers", dict)
    check_answers(answers)
    if file["version"] < 2:
        return Copy(rules, answers, {}, {}, {})
    places, saved = _named(file, "places"), _named(file, "saved")
    for name, record in places.items():
        _read(f"the place in {name!r}", serialise.read_place, record)
    opened = {
        name: _read(f"the {kind.title}", kind.read, saved[name])
        for name, kind in _saved_kinds().items()
        if name in saved
    }
    owner = visible(field_of(file, "name", str, "")[:200])[:LONGEST_LEARNER_NAME]
    return Copy(rules, answers, places, saved, opened, *_read_history(file), owner)


def _read_history(file: Record) -> "tuple[dict[str, KeptGame], dict[str, Losses]]":
    """The kept games and the coach's findings, which an earlier release's file lacks."""
    from five_hundred.table.history.kept_game import KeptGame
    from five_hundred.table.history.losses import Losses

    def section(name: str, what: str, read: Callable[[Record], Thing]) -> dict[str, Thing]:
        records = enumerate(field_of(file, name, dict, {}).items(), start=1)
        return {id: _read(f"{what} {number}", read, record) for number, (id, record) in records}

    if (count := len(field_of(file, "kept", dict, {}))) > MOST_KEPT:
        raise Unreadable(f"its 'kept' has {count} items, and the limit is {MOST_KEPT}")
    return section("kept", "kept game", KeptGame.read), section("judged", "finding", Losses.read)


def check_answers(answers: Mapping[str, Record]) -> None:
    """Raises `Unreadable` for the first that is damaged."""
    for number, (id, record) in enumerate(answers.items(), start=1):
        if not re.fullmatch(r"[\w-]{1,40}", id):
            raise Unreadable(f"answer {number} is damaged: its id is wrong")
        _read(f"answer {number}", serialise.read_attempt, record)


def _named(file: Record, section: str) -> dict[str, Record]:
    records = field_of(file, section, dict)
    for name, record in records.items():
        if not re.fullmatch(r"[\w/-]{1,60}", name) or not isinstance(record, dict):
            raise Unreadable(f"{name[:60]!r} in its {section!r} is wrong")
        if len(serialise.dump(record)) > ITEM_LIMIT:
            raise Unreadable(f"its {name!r} is over the limit of {ITEM_LIMIT // 1000} kB")
    return records


def _read(what: str, read: Callable[[Record], Thing], record: Record) -> Thing:
    try:
        return read(record)
    except Unreadable as error:
        raise Unreadable(f"{what} is damaged: {str(error)[:200].removesuffix('.')}") from None


def load_copy(progress: Progress, copy: Copy) -> Loaded:
    """Takes whatever the browser lacks. It loses nothing: see `Loaded.clashes`."""
    from five_hundred.table.history.merging import Merge

    added, clashes = [], []
    if answers := progress.add_answers(copy.answers):
        added.append(counted(answers, "answer"))
    if copy.rules and not progress.rules:
        progress.keep_rules(copy.rules)
        added.append("your rules")
    places = [name for name in copy.places if not progress.place(name)]
    for name in places:
        progress.keep_place(name, serialise.read_place(copy.places[name]))
    if places:
        added.append("your place")

    merge = Merge(progress)
    merge.add_kept(list(copy.kept.values()))
    progress.mark_games_copied(copy.kept)
    kinds, held = _saved_kinds(), progress.records(SAVED)
    for name, record in copy.saved.items():
        if name not in kinds:
            # A later course may save more kinds of thing. They are carried along unread.
            if name not in held:
                progress.save(name, record)
            continue
        kind = kinds[name]
        ours, theirs = progress.saved(name, kind.read), copy.opened[name]
        record = merge.pool_help(name, ours, theirs, record)
        chosen = theirs if ours is None else merge.choose(name, ours, theirs, record)
        if chosen is theirs:
            progress.save(name, record)
            added.append(f"your {kind.title}")
        elif chosen is None and kind.describe:
            here, there = kind.describe(ours), kind.describe(theirs)
            question = f"Which {kind.title} will you keep? Here: {here}. In the copy: {there}."
            clashes.append(Conflict(name, record, question))
    merge.add_losses(copy.judged)
    if merge.added:
        added.append(counted(merge.added, "past game"))
    return Loaded(added, clashes, merge.left_out)


def _score(game: Game) -> str:
    return "score " + " to ".join(signed(total) for total in game.totals.values())


def _saved_kinds() -> dict[str, _SavedKind]:
    # These load the players and the records, which most pages never need.
    from five_hundred.score_pad.saved import SavedPad
    from five_hundred.table.saved import SETTINGS, SavedGame, Settings, Slot

    def describe_game(game: SavedGame) -> str:
        deal = game.record.last.now
        reached = "bidding"
        if deal.contract:
            bid = deal.rules.terms.call(deal.contract.bid)
            reached = f"{bid} after {counted(len(deal.tricks), 'trick')}"
        return f"deal {len(game.record.deals)} ({reached}), {_score(game.record.game)}"

    def describe_sheet(pad: SavedPad) -> str:
        return f"{counted(len(pad.sheet.deals), 'deal')}, {_score(pad.sheet.games[-1])}"

    games = {slot.key: _SavedKind(slot.title, SavedGame.read, describe_game) for slot in Slot}
    return {
        **games,
        "score-pad": _SavedKind("score sheet", SavedPad.read, describe_sheet),
        SETTINGS: _SavedKind("table settings", Settings.read, None),
    }
