"""The Python workshop: write a rule or a player, and have it checked against the engine."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from html import escape
from random import Random
from typing import Any

from five_hundred.art.pictures import draw
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import LEVELS, TRICKS, Bid
from five_hundred.engine.cards import Hand, Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import NotationError
from five_hundred.engine.ladder import value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.teaching import solutions
from five_hundred.teaching.drills.following import MarkLegal
from five_hundred.teaching.drills.positions import Pile
from five_hundred.teaching.drills.scores import WriteScore
from five_hundred.teaching.drills.tricks import WhoWins
from five_hundred.teaching.questions import Answer, Question

__all__ = ["legal_cards", "my_player", "score", "trick_winner"]

RULES = Rules()
Function = Callable[..., Any]


@dataclass(frozen=True, repr=False)
class Report:
    """`passed` is None for a function that has not been tried."""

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
class Case:
    """`read` turns what the function returned into an answer to the question."""

    arguments: tuple[object, ...]
    question: Question
    read: Callable[[Any], Answer]
    pictures: tuple[Hand, ...] = ()

    @property
    def size(self) -> int:
        return sum(map(len, self.pictures))


@dataclass(frozen=True)
class Task:
    _solution: Function
    _hint: str
    _check: Callable[[Function], Report]

    def check(self, function: Function) -> Report:
        if not callable(function):
            return Report(False, ("Give check() the function itself, with no brackets after it.",))
        return self._check(function)

    def hint(self) -> None:
        print(self._hint)

    def solution(self) -> None:
        helpers = [] if self._solution is solutions.score else [solutions.suit_of]
        print(*map(inspect.getsource, [*helpers, self._solution]), sep="\n\n", end="")


def _against(cases: Callable[[], Iterable[Case]]) -> Callable[[Function], Report]:
    """The cases come smallest first, so the first to fail is the one to show."""

    def check(function: Function) -> Report:
        failures, tried, every = [], False, list(cases())
        for case in every:
            answer: Answer = ()
            try:
                result = function(*(list(a) if isinstance(a, list) else a for a in case.arguments))
                did = f"returned {result!r}"[:200]
                tried = tried or result not in (None, ...)
                answer = _read(case, result)
            except NotImplementedError:
                did = "is not written for this case"
            except Exception as error:
                did, tried = f"raised {type(error).__name__}: {error}", True
            if answer not in case.question.answers():
                failures.append((case, did, answer))
        if not failures:
            return Report(
                True, ("Correct.", f"It agrees with the engine on all {len(every)} cases.")
            )
        return _counter_example(function, failures, len(every)) if tried else UNTRIED

    return check


def _read(case: Case, result: object) -> Answer:
    try:
        return case.read(result)
    except (NotationError, TypeError, ValueError):
        return ()


def _counter_example(
    function: Function, failures: list[tuple[Case, str, Answer]], cases: int
) -> Report:
    suspects = [case.question.suspects(answer) if answer else () for case, _, answer in failures]
    votes = Counter(belief for beliefs in suspects for belief in beliefs)
    # One case can fit a belief by chance, so it must explain a good share of the failures.
    beliefs = [belief for belief, count in votes.most_common() if count > len(failures) / 10]
    smallest = [n for n, (case, *_) in enumerate(failures) if case.size == failures[0][0].size]
    fitting = ((n, belief) for belief in beliefs for n in smallest if belief in suspects[n])
    shown, belief = next(fitting, (0, None))
    case, did, answer = failures[shown]
    call = f"{getattr(function, '__name__', 'It')}({', '.join(map(repr, case.arguments))})"
    right = case.question.answers()[0]
    lines = [
        f"Not yet: {len(failures)} of {cases} cases are wrong. This is the smallest.",
        f"{call} {did}. The answer is {', '.join(right)}.",
        *case.question.explain(answer or right).lines,
    ]
    if belief:
        lines.append(f"The trap: thinking that {belief.thinking}.")
    return Report(False, tuple(lines), case.pictures)


def _names(cards: Iterable[object]) -> list[str]:
    return list(map(str, cards))


def _tricks() -> Iterator[Case]:
    random = Random(0)
    for size in (2, 3, 4):
        for _ in range(400):
            pile = Pile.with_trumps(RULES, random)
            trick = pile.trick(size, Seat("W"))
            arguments = (_names(trick.cards), str(pile.order.trumps))
            yield Case(arguments, WhoWins(RULES, trick), _one_card, (trick.cards,))


def _one_card(card: object) -> Answer:
    return tuple(_names(Hand.parse([str(card)])))


def _hands() -> Iterator[Case]:
    random = Random(0)
    for size in (1, 2, 3, 5):
        for _ in range(300):
            pile = Pile(RULES, random, CardOrder.of(random.choice(list(Suit))))
            trick: Trick = pile.trick(1)
            hand = pile.hand(random.choices([trick.led, pile.order.trumps, None], k=size))
            arguments = (_names(hand), str(trick.cards[0]), str(pile.order.trumps))
            question = MarkLegal(RULES, trick, hand)
            yield Case(
                arguments,
                question,
                lambda cards: tuple(sorted(_names(Hand.parse(cards)))),
                (trick.cards, hand),
            )


def _deals() -> Iterator[Case]:
    for bid in (Bid(level, trumps) for level in LEVELS for trumps in (*Suit, None)):
        for tricks in sorted(range(TRICKS + 1), key=lambda tricks: abs(tricks - bid.tricks)):
            question = WriteScore(RULES, Contract(bid, Seat("N")), (tricks, TRICKS - tricks, 0, 0))
            yield Case((value(bid, RULES), bid.tricks, tricks), question, _two_scores)


def _two_scores(scores: Any) -> Answer:
    ours, theirs = scores
    return f"{ours:g}", f"{theirs:g}"


def _check_player(function: Function) -> Report:
    from five_hundred.players import match, player

    other = player("novice")
    for seed in range(30):
        deal, random = Deal.shuffled(RULES, seed), Random(seed)
        while deal.to_act:
            view = deal.seen_by(deal.to_act)
            try:
                action = (function if view.seat in "NS" else other)(view, random)
                if action in (None, ...) and not seed:
                    return UNTRIED
                problem = view.objection(action) and f"It chose {action}. {view.objection(action)}"
            except NotImplementedError:
                return UNTRIED
            except Exception as error:
                problem = f"It raised {type(error).__name__}: {error}"
            if problem:
                return Report(
                    False,
                    (f"Not yet: it went wrong in the {view.phase} phase.", str(problem)),
                    (view,),
                )
            deal = deal.apply(action)
    margin = match(function, other, 60, workers=1, progress=False).margin
    result = f"Every action was legal. Against novice it scores {margin:+.0f} points a deal."
    return Report(
        margin > 0,
        ("Correct: it beats novice." if margin > 0 else "Not yet: novice is ahead.", result),
    )


trick_winner = Task(
    solutions.trick_winner,
    "First write suit_of(card, trumps): the joker and the left bower are trumps.\n"
    "Then list the cards that could win, best first, and return the first that was played.",
    _against(_tricks),
)
legal_cards = Task(
    solutions.legal_cards,
    "Use suit_of for the card led as well as for your own. If none of yours match, all are legal.",
    _against(_hands),
)
score = Task(
    solutions.score,
    "There are three cases for the contractors: too few tricks, all ten, and the rest.\n"
    "The defenders' score is the same sum in all three.",
    _against(_deals),
)
my_player = Task(
    solutions.my_player,
    "Improve one phase at a time, and hand the others to player('club')(view, random).\n"
    "Lesson 7 has a rule for bidding and one for discarding.",
    _check_player,
)
