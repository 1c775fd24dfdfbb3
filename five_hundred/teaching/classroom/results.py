"""How a class did in one piece of work, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from five_hundred.engine.words import gain
from five_hundred.teaching.classroom.membership import visible
from five_hundred.teaching.classroom.roster import Member
from five_hundred.teaching.classroom.standing import Stage
from five_hundred.teaching.classroom.work import Work, WorkKind
from five_hundred.teaching.exercises.attempt import DealResult

DEALS_KEY = (
    "Points are the learner’s side’s less the others’. The score is the share of the class that "
    "they beat on the same cards, with a tie as half."
)


@dataclass(frozen=True)
class Results:
    """`rows` are by a learner's id, the best first. The first column sums each up."""

    work: Work
    headings: list[str]
    rows: dict[str, list[str]]
    finished: int


def results_of(work: Work, members: Sequence[Member]) -> Results:
    if work.kind is WorkKind.LESSONS:
        return _lessons(work, members)
    return _quiz(work, members) if work.kind is WorkKind.QUIZ else _deals(work, members)


def _lessons(work: Work, members: Sequence[Member]) -> Results:
    rows, finished = {}, 0
    for member in members:
        # A lesson that their rules leave out has nothing to do in it.
        stages = [member.standing.stages.get(lesson.file, Stage.DONE) for lesson in work.lessons]
        done = stages.count(Stage.DONE)
        rows[member.id] = [f"{done} of {work.size}", *(stage.value for stage in stages)]
        finished += done == work.size
    return Results(work, ["Done", *(f"Lesson {n}" for n in work.numbers)], rows, finished)


def _quiz(work: Work, members: Sequence[Member]) -> Results:
    tries = {member.id: work.first_tries(member.learner) for member in members}
    right = {id: sum(attempt.right for attempt in own.values()) for id, own in tries.items()}
    rows = {}
    for id in sorted(tries, key=lambda id: -right[id]):
        marks = {number: "✓" if attempt.right else "✕" for number, attempt in tries[id].items()}
        score = f"{right[id]} of {len(marks)}" if marks else ""
        if 0 < len(marks) < work.size:
            score += " so far"
        rows[id] = [score, *(marks.get(number, "") for number in range(work.size))]
    finished = sum(len(own) == work.size for own in tries.values())
    return Results(work, ["Right", *(f"Q{n + 1}" for n in range(work.size))], rows, finished)


def _deals(work: Work, members: Sequence[Member]) -> Results:
    played = {
        member.id: {n: a.result for n, a in work.first_tries(member.learner).items() if a.result}
        for member in members
    }
    scores = {id: _matchpoints(id, played) for id in played}
    rows = {}
    for id in sorted(played, key=lambda id: (scores[id] is None, -(scores[id] or 0))):
        cells = [_deal_words(played[id].get(number)) for number in range(work.size)]
        rows[id] = ["" if scores[id] is None else f"{scores[id]:.0%}", *cells]
    finished = sum(len(own) == work.size for own in played.values())
    return Results(work, ["Score", *(f"Deal {n + 1}" for n in range(work.size))], rows, finished)


def _matchpoints(id: str, played: dict[str, dict[int, DealResult]]) -> float | None:
    """The mean over a learner's deals of the share of others beaten. None with no rival yet."""
    shares = []
    for number, own in played[id].items():
        rivals = [
            each[number].points for who, each in played.items() if who != id and number in each
        ]
        if rivals:
            beaten = sum(points < own.points for points in rivals)
            shares.append((beaten + rivals.count(own.points) / 2) / len(rivals))
    return fmean(shares) if shares else None


def _deal_words(result: DealResult | None) -> str:
    if not result:
        return ""
    return f"{visible(result.words)[:40]} ({gain(result.points)[:7]})"
