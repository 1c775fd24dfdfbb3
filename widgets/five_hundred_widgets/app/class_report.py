"""`five-hundred report`: the teacher's page, in the terminal."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from five_hundred import SetupError
from five_hundred.classroom import overview
from five_hundred.classroom.hand_in import read_hand_in
from five_hundred.classroom.handed_in import HandedIn
from five_hundred.classroom.member import Member
from five_hundred.classroom.membership import is_same
from five_hundred.classroom.results import all_results
from five_hundred.classroom.roster import Roster
from five_hundred.engine.words import capital, counted
from five_hundred.progress.household import visible
from five_hundred.progress.serialise import Unreadable
from five_hundred.saved_copies import FILE_LIMIT
from five_hundred.screens.frame import Frame
from five_hundred_widgets.scenes import frame_words


def print_report(paths: Sequence[Path], learner: str | None, *, as_csv: bool) -> None:
    """A bad file is named and skipped. Raises `SetupError` if none can be read."""
    roster = HandedIn()
    remarks = [remark for path in _files(paths) for remark in _read_into(roster, path)]
    for remark in (*remarks, *(sharers.words for sharers in roster.sharers())):
        print(f"five-hundred: {visible(remark)}", file=sys.stderr)
    members = roster.in_order()
    if not members:
        raise SetupError("No file could be read, so there is nothing to report.")
    if as_csv:
        sys.stdout.buffer.write(overview.class_csv(roster, overview.shared_terms(members)).encode())
    elif learner is None:
        print("\n".join(_class_lines(roster)))
    elif member := next((m for m in members if is_same(m.nickname, learner)), None):
        alike = [member, *(later for first, later in roster.namesakes() if first is member)]
        print("\n\n".join("\n".join(_learner_lines(each, roster)) for each in alike))
    else:
        names = ", ".join(member.nickname for member in members)
        raise SetupError(f"Nobody is called {learner!r}. The learners are {names}.")


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(p for p in path.iterdir() if p.is_file() and p.name[0] != ".")
        else:
            yield path


def _read_into(roster: Roster, path: Path) -> list[str]:
    """Returns whatever must be said about the file, such as why it could not be used."""
    try:
        with path.open("rb") as file:
            return roster.hand_in(read_hand_in(file.read(FILE_LIMIT + 1), path.name))
    except OSError as error:
        cause = f"{error.strerror}."
    except Unreadable as error:
        cause = f"{capital(str(error))}."
    except SetupError as error:
        cause = str(error)
    return [f"{path} was skipped. {cause}"]


def _class_lines(roster: Roster) -> Iterator[str]:
    members = roster.in_order()
    terms = overview.shared_terms(members)
    pages = overview.pages_shown(members)
    grid = [[m.nickname, *overview.cells_of(m, pages)] for m in members]
    yield counted(len(members), "learner")
    yield from _aligned([["", *overview.headings(pages, terms)], *grid])
    yield "A ! marks where the same trap caught them twice."
    if stuck := [member for member in members if member.standing.stuck_on]:
        yield "\nStuck"
        yield from _aligned([[m.nickname, m.standing.stuck_on_in(terms)] for m in stuck])
    if beliefs := overview.common_beliefs(members):
        yield "\nTeach this next. They wrongly think:"
        yield from _aligned(
            [[f"{n} of {len(members)}", overview.belief_words(b, terms)] for b, n in beliefs]
        )
    if worst := roster.most_missed():
        yield f"\nMost missed question, by {worst[1]}"
        yield _question_words(overview.miss_frame(worst[0], terms))
    for results in all_results(roster):
        rows = ([roster.members[id].nickname, *row] for id, row in results.rows().items())
        yield f"\n{results.title}"
        yield from _aligned([["", *results.headings], *rows])


def _learner_lines(member: Member, roster: Roster) -> Iterator[str]:
    yield f"{member.nickname}: {member.standing.right} of {member.standing.answers} answers right"
    for attempt in roster.missed_by(member):
        yield f"\n{_question_words(overview.miss_frame(attempt, member.rules.terms))}"


def _question_words(frame: Frame) -> str:
    """It came in a learner's file, so it must not be able to drive the terminal."""
    lines = [*frame_words(frame).splitlines(), frame.note.trap if frame.note else ""]
    return "\n".join(visible(line).replace("**", "") for line in lines if line)


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
