"""The Python workshop: write a rule or a player, and have it checked against the engine.

There are four tasks. Each has `check(function)`, `hint()` and `solution()`.

| Task | Its function | Returns |
|---|---|---|
| `trick_winner` | `(cards, trumps)` | The winning card, such as "JD" |
| `legal_cards` | `(hand, lead, trumps)` | A list of the cards that may be played |
| `score` | `(value, bid, tricks)` | The contractors' points and the defenders' |
| `my_player` | `(view, random)` | An action, good enough to beat the novice |

>>> def first_card_wins(cards, trumps):
...     return cards[0]
>>> trick_winner.check(first_card_wins).passed
False
"""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from html import escape
from itertools import count
from random import Random
from typing import Any, NamedTuple

from five_hundred.art.pictures import draw
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import LEVELS, TRICKS, Bid
from five_hundred.engine.cards import Hand, Suit
from five_hundred.engine.errors import NotationError
from five_hundred.engine.ladder import value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import SeatView
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching import workshop_solutions
from five_hundred.teaching.drills.following import MarkLegal
from five_hundred.teaching.drills.random_cards import UnusedCards
from five_hundred.teaching.drills.scores import WriteScore
from five_hundred.teaching.drills.tricks import WhoWins
from five_hundred.teaching.exercises.question import Answer, Question
from five_hundred.teaching.workshop_calls import CallOutcome, Function, call, is_blank

__all__ = ["legal_cards", "my_player", "score", "trick_winner"]

RULES = Rules()


@dataclass(frozen=True, repr=False)
class Report:
    """What a check found, which shows itself in a notebook. `passed` is None if untried."""

    passed: bool | None
    lines: tuple[str, ...]
    pictures: tuple[object, ...] = ()

    def __repr__(self) -> str:
        return "\n".join(self.lines)

    def _repr_html_(self) -> str:
        first, *rest = (escape(line.replace("**", "")) for line in self.lines)
        pictures = " ".join(map(draw, self.pictures))
        return f"<p><b>{first}</b></p>{pictures}" + "".join(f"<p>{line}</p>" for line in rest)


UNTRIED = Report(
    None, ("Not tried yet.", "Replace the ... with your own code, and run both cells again.")
)


@dataclass(frozen=True)
class ReturnType:
    """What a task's function should return: in words, as an answer, and as Python."""

    wanted: str
    read: Callable[[Any], Answer]
    written: Callable[[Answer], object]


@dataclass(frozen=True)
class Case:
    """One call to make of the learner's function, and the drill's question that marks it."""

    arguments: tuple[object, ...]
    question: Question
    pictures: tuple[Hand, ...] = ()

    @property
    def size(self) -> int:
        """How many cards a reader has to look at."""
        return sum(map(len, self.pictures))


@dataclass(frozen=True)
class Task:
    """Something to write in the workshop."""

    # The answer, after any function that it calls.
    _solution: tuple[Function, ...]
    _hint: str
    _check: Callable[[Function], Report]

    def check(self, function: Function) -> Report:
        """Tries `function`, and reports the smallest case that it gets wrong.

        >>> score.check(lambda value, bid, tricks: ...).lines[0]
        'Not tried yet.'

        An error that the function raises goes into the report.
        """
        if not callable(function):
            return Report(False, ("Give check() the function itself, with no brackets after it.",))
        return UNTRIED if is_blank(function) else self._check(function)

    def hint(self) -> None:
        """Prints a way to begin."""
        print(self._hint)

    def solution(self) -> None:
        """Prints an answer that can be pasted into a cell as it is."""
        print(*map(inspect.getsource, self._solution), sep="\n\n", end="")


class Failure(NamedTuple):
    """A case that went wrong. `answer` is None if the function gave nothing of the right kind."""

    case: Case
    outcome: CallOutcome
    answer: Answer | None


def _check_cases(
    cases: Callable[[], Iterable[Case]], returns: ReturnType, function: Function
) -> Report:
    """Tries every case. They come smallest first, so an early failure is shown."""
    every = list(cases())
    failures = []
    for case in every:
        # Copies, in case the function changes its lists.
        outcome = call(function, *deepcopy(case.arguments))
        answer = _read(returns, outcome)
        if answer not in case.question.answers():
            failures.append(Failure(case, outcome, answer))
    if not failures:
        return Report(True, ("Correct.", f"It agrees with the engine on all {len(every)} cases."))
    if sum(failure.outcome.is_placeholder for failure in failures) == len(every):
        return UNTRIED
    return _counter_example(function, returns, failures, len(every))


def _read(returns: ReturnType, outcome: CallOutcome) -> Answer | None:
    if outcome.result is None:
        return None
    try:
        return returns.read(outcome.result)
    except (NotationError, TypeError, ValueError):
        return None


def _counter_example(
    function: Function, returns: ReturnType, failures: list[Failure], cases: int
) -> Report:
    failure, belief = _failure_to_show(failures)
    case, outcome, answer = failure
    called = f"{getattr(function, '__name__', 'It')}({', '.join(map(repr, case.arguments))})"
    right = case.question.answers()[0]
    lines = [
        f"Not yet: {len(failures)} of {cases} cases are wrong. This is the smallest.",
        f"{called} {outcome.what_it_did}. The answer is {returns.written(right)!r}.",
        *outcome.remarks,
    ]
    if answer is None and not outcome.error:
        lines.append(returns.wanted)
    elif answer and set(answer) <= set(case.question.keys):
        lines += case.question.explain(answer).lines
    else:
        lines += case.question.explain(right).lines
    if belief:
        lines.append(f"The trap: thinking that {belief.thinking_in(case.question.rules.terms)}.")
    return Report(False, tuple(lines), case.pictures)


def _failure_to_show(failures: list[Failure]) -> tuple[Failure, Belief | None]:
    """One of the smallest failures, and the misconception behind it if there is one."""
    suspects = [f.case.question.suspects(f.answer) if f.answer else () for f in failures]
    votes = Counter(belief for beliefs in suspects for belief in beliefs)
    # One case can fit a belief by chance, so it must explain a good share of the failures.
    likely = [belief for belief, fits in votes.most_common() if fits > len(failures) / 10]
    for belief in likely:
        for failure, fitting in zip(failures, suspects, strict=True):
            if failure.case.size == failures[0].case.size and belief in fitting:
                return failure, belief
    return failures[0], None


def _names(cards: Iterable[object]) -> list[str]:
    return list(map(str, cards))


def _trick_cases() -> Iterator[Case]:
    random = Random(0)
    for size in (2, 3, 4):
        for _ in range(400):
            pile = UnusedCards.with_trumps(RULES, random)
            trick = pile.trick(size, Seat("W"))
            arguments = (_names(trick.cards), str(pile.order.trumps))
            yield Case(arguments, WhoWins(RULES, trick), (trick.cards,))


def _one_card(card: object) -> Answer:
    return tuple(_names(Hand.parse([str(card)])))


def _following_cases() -> Iterator[Case]:
    random = Random(0)
    for size in (1, 2, 3, 5):
        for _ in range(300):
            pile = UnusedCards(RULES, random, CardOrder.of(random.choice(list(Suit))))
            trick: Trick = pile.trick(1)
            hand = pile.hand(random.choices([trick.led, pile.order.trumps, None], k=size))
            arguments = (_names(hand), str(trick.cards[0]), str(pile.order.trumps))
            yield Case(arguments, MarkLegal(RULES, trick, hand), (trick.cards, hand))


def _some_cards(cards: Any) -> Answer:
    return tuple(sorted(_names(Hand.parse(cards))))


def _score_cases() -> Iterator[Case]:
    for bid in (Bid(level, trumps) for level in LEVELS for trumps in (*Suit, None)):
        for tricks in sorted(range(TRICKS + 1), key=lambda tricks: abs(tricks - bid.tricks)):
            question = WriteScore(RULES, Contract(bid, Seat("N")), (tricks, TRICKS - tricks, 0, 0))
            yield Case((value(bid, RULES), bid.tricks, tricks), question)


def _two_scores(scores: Any) -> Answer:
    ours, theirs = scores
    return f"{ours:g}", f"{theirs:g}"


class _Misplayed(Exception):
    """Stops a match at the first thing that the learner's player gets wrong."""

    def __init__(self, report: Report) -> None:
        self.report = report


def _check_player(function: Function) -> Report:
    from five_hundred.players import match

    turns = count()

    def watched(view: SeatView, random: Random) -> Any:
        outcome = call(function, view, random)
        turn = next(turns)
        if outcome.is_placeholder and turn == 0:
            raise _Misplayed(UNTRIED)
        if problem := _problem_with(outcome, view):
            headline = f"Not yet: it went wrong in the {view.phase} phase."
            raise _Misplayed(Report(False, (headline, problem, *outcome.remarks), (view,)))
        return outcome.result

    try:
        margin = match(watched, "novice", 60, workers=1, progress=False).margin
    except _Misplayed as stopped:
        return stopped.report
    result = f"Every action was legal. Against novice it scores {margin:+.0f} points a deal."
    if margin > 0:
        return Report(True, ("Correct: it beats novice.", result))
    return Report(False, ("Not yet: novice is ahead.", result))


def _problem_with(outcome: CallOutcome, view: SeatView) -> str:
    """Why a player's turn cannot stand, or '' if it can."""
    from five_hundred.players.base_player import not_an_action

    if outcome.error or outcome.is_placeholder:
        return f"It {outcome.what_it_did}."
    if problem := not_an_action(outcome.result):
        return f"It {problem}"
    try:
        objection = view.objection(outcome.result)
    except NotationError as error:
        return f"It {outcome.what_it_did}. {error}"
    return f"It chose {outcome.result}. {objection}" if objection else ""


ONE_CARD = ReturnType("Return one card, as text.", _one_card, lambda answer: answer[0])
SOME_CARDS = ReturnType("Return a list of cards, each as text.", _some_cards, list)
TWO_SCORES = ReturnType(
    "Return two numbers, with a comma between them and no quotation marks.",
    _two_scores,
    lambda answer: tuple(map(int, answer)),
)

trick_winner = Task(
    (workshop_solutions.suit_of, workshop_solutions.trick_winner),
    "First write suit_of(card, trumps): the joker and the left bower are trumps.\n"
    "Then list the cards that could win, best first, and return the first that was played.",
    partial(_check_cases, _trick_cases, ONE_CARD),
)
legal_cards = Task(
    (workshop_solutions.suit_of, workshop_solutions.legal_cards),
    "Use suit_of for the card led as well as for your own. If none of yours match, all are legal.",
    partial(_check_cases, _following_cases, SOME_CARDS),
)
score = Task(
    (workshop_solutions.score,),
    "There are three cases for the contractors: too few tricks, all ten, and the rest.\n"
    "The defenders' score is the same sum in all three.",
    partial(_check_cases, _score_cases, TWO_SCORES),
)
my_player = Task(
    (workshop_solutions.suit_of, workshop_solutions.my_player),
    "Improve one phase at a time, and hand the others to player('club')(view, random).\n"
    "Lesson 7 has a rule for bidding and one for discarding.",
    _check_player,
)
