"""How a class did in each piece of work, side by side."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from five_hundred.classroom.member import Member
from five_hundred.classroom.roster import Roster
from five_hundred.classroom.standing import Stage
from five_hundred.classroom.work import Try, Work, WorkKind
from five_hundred.engine.errors import SetupError
from five_hundred.engine.words import gain
from five_hundred.progress.household import visible
from five_hundred.teaching.reference.rule_names import rules_name

DEALS_KEY = (
    "Points are the learner’s side’s less the others’. The score is the share of the class that "
    "they beat on the same cards, with a tie as half."
)
UNREADABLE = "Could not be read"

# By a learner's id, and then by the number of the question or deal.
Tried = Mapping[str, Mapping[int, Try]]

# A live page asks about every learner's work more than once a second.
_named = lru_cache(maxsize=1000)(Work.named)


@dataclass(frozen=True)
class Results:
    """One piece of work under one set of rules, and what each of the `members` did in it.

    The `title` names the rules if the class has work under more than one set.
    """

    work: Work
    title: str
    members: list[Member]
    tried: Tried

    @property
    def finished(self) -> int:
        if self.work.kind is WorkKind.LESSONS:
            return sum(set(self._stages(member)) == {Stage.DONE} for member in self.members)
        return sum(len(own) == self.work.size for own in self.tried.values())

    @property
    def headings(self) -> list[str]:
        """The first column sums each learner up."""
        work = self.work
        if work.kind is WorkKind.LESSONS:
            return ["Done", *(f"Lesson {number}" for number in work.numbers)]
        first, each = ("Right", "Q") if work.kind is WorkKind.QUIZ else ("Score", "Deal ")
        return [first, *(f"{each}{number + 1}" for number in range(work.size))]

    def rows(self) -> dict[str, list[str]]:
        """By a learner's id, the best first."""
        size = self.work.size
        if self.work.kind is WorkKind.LESSONS:
            return {member.id: _lessons_row(self._stages(member)) for member in self.members}
        tried = {member.id: self.tried.get(member.id, {}) for member in self.members}
        return _quiz(tried, size) if self.work.kind is WorkKind.QUIZ else _deals(tried, size)

    def _stages(self, member: Member) -> list[Stage]:
        """A lesson that their rules leave out has nothing to do in it."""
        return [member.standing.stages.get(lesson.file, Stage.DONE) for lesson in self.work.lessons]


def all_results(roster: Roster) -> list[Results]:
    """For what has been set, and whatever else learners have answered. The newest is first."""
    members = roster.in_order()
    found: dict[Work, dict[str, dict[int, Try]]] = {}
    for member in members:
        for work, tries in _work_done(member, roster).items():
            found.setdefault(work, {})[member.id] = tries
    for work in roster.work:
        found[work] = found.pop(work, {})
    is_mixed = len({work.rules for work in found if work.kind is not WorkKind.LESSONS}) > 1

    def title(work: Work) -> str:
        has_rules = is_mixed and work.kind is not WorkKind.LESSONS
        return f"{work.title} ({rules_name(work.rules)})" if has_rules else work.title

    return [Results(work, title(work), members, found[work]) for work in reversed(found)]


def _work_done(member: Member, roster: Roster) -> dict[Work, dict[int, Try]]:
    """An earlier release named no rules with its answers.

    Those go with the same work if it was set here or carried on later, or else by their own rules.
    """
    tries, named = member.standing.tries, {}
    for name in tries:
        with suppress(SetupError):
            named[name] = _named(name, member.rules)
    carried_on = (work for name, work in named.items() if "." in name)
    by_stem = {work.stem: work for work in (*carried_on, *roster.work)}
    done: dict[Work, dict[int, Try]] = {}
    for name, work in named.items():
        own = by_stem.get(name, work)
        done[own] = own.among(tries[name], earlier=done.get(own, {}))
    return done


def _lessons_row(stages: list[Stage]) -> list[str]:
    return [f"{stages.count(Stage.DONE)} of {len(stages)}", *(stage.value for stage in stages)]


def _quiz(tried: Tried, size: int) -> dict[str, list[str]]:
    right = {id: sum(each.right for each in own.values()) for id, own in tried.items()}
    rows = {}
    for id in sorted(tried, key=lambda id: -right[id]):
        marks = {number: "✓" if each.right else "✕" for number, each in tried[id].items()}
        score = f"{right[id]} of {len(marks)}" if marks else ""
        if 0 < len(marks) < size:
            score += " so far"
        rows[id] = [score, *(marks.get(number, "") for number in range(size))]
    return rows


def _deals(tried: Tried, size: int) -> dict[str, list[str]]:
    points = {
        id: {number: each.result.points for number, each in own.items() if each.result}
        for id, own in tried.items()
    }
    fields = [sorted(own[n] for own in points.values() if n in own) for n in range(size)]
    scores = {id: _matchpoints(own, fields) for id, own in points.items()}
    rows = {}
    for id in sorted(tried, key=lambda id: (scores[id] is None, -(scores[id] or 0))):
        cells = [_deal_words(tried[id].get(number)) for number in range(size)]
        rows[id] = ["" if scores[id] is None else f"{scores[id]:.0%}", *cells]
    return rows


def _matchpoints(own: Mapping[int, int], fields: list[list[int]]) -> float | None:
    """The mean over a learner's deals of the share of others beaten. None with no rival yet.

    `fields` has everybody's points on each deal, their own included, from the lowest.
    """
    shares = []
    for number, points in own.items():
        if rivals := len(fields[number]) - 1:
            beaten = bisect_left(fields[number], points)
            tied = bisect_right(fields[number], points) - beaten - 1
            shares.append((beaten + tied / 2) / rivals)
    return fmean(shares) if shares else None


def _deal_words(played: Try | None) -> str:
    if not played:
        return ""
    if not played.result:
        return UNREADABLE
    return f"{visible(played.result.words)[:40]} ({gain(played.result.points)[:7]})"
