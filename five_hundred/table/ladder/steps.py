"""What a rung's notebook shows besides its deals: a worked example, and the card at its end."""

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import PRESETS, Rules
from five_hundred.engine.view import Phase
from five_hundred.engine.words import capital, counted
from five_hundred.players.coach.names import as_an_order, named
from five_hundred.players.principles import PRINCIPLES
from five_hundred.players.principles.principle import Principle, Rung
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Button, Frame, Link, Note, Row, Tile
from five_hundred.screens.rows import YOU, calls_row, trick_row
from five_hundred.screens.seating import contract_words, order_of
from five_hundred.table import seat_rows
from five_hundred.table.ladder.problems import (
    Problem,
    cards_in,
    examples,
    lacking_for,
    principles_of,
)
from five_hundred.teaching import course
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.reference.optional_rules import TARGET
from five_hundred.teaching.study.climbing import SET_DEALS, STARS, climb_of, rung_progress
from five_hundred.teaching.study.end_cards import CardSection, EndCard

# An end card has room for so many sayings.
MOST_SAYINGS = 4
AUSTRALIAN = Rules()


def taught_on_the_ladder() -> dict[str, Principle]:
    """By id, the principles whose step is on a rung and not in an earlier lesson."""
    return {id: each for id, each in PRINCIPLES.items() if each.step.startswith(each.rung.file)}


def example(id: str, rules: Rules = AUSTRALIAN) -> Problem:
    """A position that shows a principle, under these rules if one is stored that fits them.

    >>> problem = example("draw-trumps")
    >>> problem.best in problem.pointers[problem.principle].choices
    True
    """
    taught = taught_on_the_ladder()
    if id not in taught:
        raise SetupError(f"There is no example of {id!r}. Choose from {', '.join(taught)}.")
    for each in (for_four(rules), *PRESETS.values()):
        if problem := next(examples(each, taught[id]), None):
            return problem
    raise LookupError(f"No example of {id} is stored. Run python -m tools.ladder_deals.")


class WorkedExample:
    """One position, with what the principle says there for one choice and against another."""

    def __init__(self, learner: Learner, principle: Principle) -> None:
        if feature := lacking_for(principle, learner.rules):
            feature.require(learner.rules)
        self.problem = example(principle.id, learner.rules)
        rules = self.problem.view.rules
        self.rules_in_use = None if rules == for_four(learner.rules) else rules
        self._is_tempted = False

    def frame(self) -> Frame:
        problem, view = self.problem, self.problem.view
        choice = problem.tempting if self._is_tempted else problem.best
        lit = cards_in(choice)
        hand = (Tile(c, mark="lit" if c in lit else "") for c in order_of(view).sort(view.hand))
        rows = [Row("open", tuple(hand), "Your hand")]
        if view.trick and view.trick.cards:
            rows.insert(0, trick_row(view.trick, yours=True))
        elif view.calls and (view.phase is Phase.AUCTION or problem.principle.rung is Rung.LISTEN):
            rows.insert(0, calls_row(view.auction))
        facts = [seat_rows.score(view, view.totals)] if any(view.scores) else []
        if view.contract:
            facts.append(contract_words(view, YOU))
        if view.phase is Phase.PLAY:
            facts.append(f"Trick {len(view.tricks) + 1}")
        order = capital(f"{as_an_order(problem.best, view)}.")
        why_not = f"Why not {named(problem.tempting, view)}?"
        return Frame(
            problem.principle.saying_in(view.rules.terms),
            tuple(facts),
            tuple(rows),
            Note(why_not, (problem.harm,)) if self._is_tempted else Note(order, (problem.why,)),
            (Button("Back" if self._is_tempted else why_not, self._turn_over, key="why not"),),
        )

    def _turn_over(self) -> None:
        self._is_tempted = not self._is_tempted


def rung_summary(page: course.RungPage, learner: Learner) -> EndCard:
    """What a rung teaches, whatever has been done on it."""
    terms = learner.rules.terms
    own = (each for each in taught_on_the_ladder().values() if each.rung.value == page.slug)
    part = CardSection("What it teaches", tuple(each.saying_in(terms) for each in own))
    return EndCard(f"Rung {page.number} in short", page.cards, (part,), (_onward(page, learner),))


def rung_end(page: course.RungPage, learner: Learner) -> EndCard:
    """How the deals went, which principles were missed, and what is next."""
    rung, terms = Rung(page.slug), learner.rules.terms
    standing, onward = rung_progress(learner.progress, rung.value), _onward(page, learner)
    deals = f"{page.file}#{course.RUNG_DEALS}"
    if rung is Rung.SCORE and not TARGET.is_in(learner.rules):
        return EndCard("Your rules skip this rung", page.cards, (), (onward,))
    if not standing.is_done:
        left = f"You have {counted(SET_DEALS - standing.played, 'deal')} to play."
        part = CardSection("Still to do", (left,))
        return EndCard("Nearly there", "back", (part,), (Link(deals, "Play them"), onward))
    lines = [f"Your best is {standing.best} right in {SET_DEALS} deals."]
    if standing.stars < len(STARS):
        lines.append(
            f"Get {STARS[standing.stars]} for {'another' if standing.stars else 'a'} star."
        )
    parts = [CardSection(f"{counted(standing.stars, 'star')} of {len(STARS)}", tuple(lines))]
    latest = climb_of(learner.progress).by_principle
    missed = [
        each for each in principles_of(rung) if each.id in latest and not latest[each.id].right
    ]
    if missed:
        sayings = tuple(each.saying_in(terms) for each in missed[:MOST_SAYINGS])
        parts.append(CardSection("Coming back in Review", sayings))
    links = (onward, Link(deals, "Play fresh deals"), Link(course.IMPROVE, "See your level"))
    return EndCard(f"Rung {page.number} done", page.cards, tuple(parts), links)


def _onward(page: course.RungPage, learner: Learner) -> Link:
    for above in list(course.RUNGS.values())[page.number :]:
        return Link(above.file, f"Next: {above.title_in(learner.rules.terms)}")
    return Link(course.PLAY, "Play a game")
