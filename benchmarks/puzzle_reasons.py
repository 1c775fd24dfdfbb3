"""Whether the puzzles' reasons are true: python -m benchmarks.puzzle_reasons [--endings N]

The endings take the seven themes and the five sizes in turn. A simulated learner solves each, by
any right cards. At each of their turns, every wrong card is tried too, in a session of its own.
The words on screen are then checked against the two lines, which are replayed from the rule book.
Every card of both lines after the slip must be best play by the solver, and in endings of up to
four tricks by a plain minimax too.
"""

import argparse
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from random import Random

from benchmarks import puzzle_oracle, puzzle_replay
from benchmarks.puzzle_replay import SIDE, Moment, Replay
from five_hundred import Card, Rules
from five_hundred.engine.words import capital
from five_hundred.progress.bookmarks import PUZZLE_SIZES
from five_hundred.screens.frame import GO
from five_hundred.solver.position import Position
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.endgame import Endgame
from five_hundred.teaching.exercises.explaining.contrast import Contrast, contrast, why_it_fails
from five_hundred.teaching.exercises.explaining.lines import Line, played_out
from five_hundred.teaching.exercises.puzzle import PuzzleSession

THEMES = [drill for drill in DRILLS.values() if drill.is_puzzle]
MOST_TRICKS_FOR_MINIMAX = 4


@dataclass(frozen=True)
class Checked:
    """One explanation as a learner saw it, and the names of the checks that it failed."""

    theme: str
    reason: Contrast
    words: str
    faults: list[str]
    is_praise: bool = False
    # Processor time for the press that brought it.
    seconds: float = 0


def checked(seed: int) -> Iterator[Checked]:
    """The explanation of every wrong card in one ending, and then that of its solution."""
    random = Random(seed)
    theme = THEMES[seed % len(THEMES)]
    size = PUZZLE_SIZES[seed % len(PUZZLE_SIZES)]
    session = PuzzleSession(theme.exercise(Rules(), random, None, size))
    played = []
    while not session.attempt:
        before = session.endgame
        if session.frame().wait:
            played.append(before.best)
            session.frame().actions[GO]()
            continue
        for slip in before.losers:
            yield _slipped(theme.skill, session, slip)
        played.append(random.choice(before.winners))
        session.frame().actions[str(played[-1])]()
    puzzle = session.puzzle
    assert puzzle.tempting
    reason = contrast(puzzle.tempting, played_out(puzzle.endgame, played))
    words = session.note.lines[0]
    kept, warning = _sentences(words)
    assert warning.startswith(capital(puzzle.tempting.label))
    _, lost = warning.split(" would fail: ")
    yield Checked(theme.skill, reason, words, faults_in(reason, lost, kept), is_praise=True)
    puzzle_replay.forget()


def _slipped(theme: str, session: PuzzleSession, slip: Card) -> Checked:
    aside = copy(session)
    aside.given = []
    started = time.process_time()
    aside.frame().actions[str(slip)]()
    aside.frame()
    seconds = time.process_time() - started
    reason = why_it_fails(slip, session.endgame)
    words = aside.note.lines[0]
    lost, kept = _sentences(words)
    return Checked(theme, reason, words, faults_in(reason, lost, kept), seconds=seconds)


def _sentences(words: str) -> list[str]:
    return re.split(r"(?<=\.) ", words)


def faults_in(reason: Contrast, lost: str, kept: str) -> list[str]:
    """What is wrong with two lines, and with the sentences on what is `lost` and `kept`."""
    start = reason.right.start
    wrong, right = _replay(reason.wrong), _replay(reason.right)
    goal = start.goal - start.taken
    surplus = 1 if start.wants_more else -1
    checks = {
        "legal": wrong.is_legal and right.is_legal,
        "played out": wrong.is_finished and right.is_finished,
        "the right line reaches the goal": right.taken == goal,
        "the wrong line misses it": surplus * (wrong.taken - goal) < 0,
        "best play by the solver": _suits_solver(reason.wrong, wrong.taken)
        and _suits_solver(reason.right, right.taken),
        "best play by minimax": start.size > MOST_TRICKS_FOR_MINIMAX
        or (_suits_minimax(wrong) and _suits_minimax(right)),
        "what is lost": puzzle_oracle.is_true_of_the_wrong_card(lost, wrong, right),
        "what is kept": puzzle_oracle.is_true_of_the_right_card(kept, right, wrong),
    }
    return [name for name, holds in checks.items() if not holds]


def _replay(line: Line) -> Replay:
    start, trick = line.start, line.start.play.trick
    hands = tuple(tuple(map(str, hand)) for hand in start.held)
    table = tuple((str(seat), str(card)) for seat, card in trick.plays)
    moment = Moment(str(trick.order.trumps or ""), start.contractor, hands, table, "S")
    return Replay(moment, list(map(str, line.cards)))


def _suits_solver(line: Line, taken: int) -> bool:
    """Whether the solver foresees the line's result after each card, so that nobody slips."""
    now: Endgame = line.start
    for card in line.cards[:-1]:
        now = now.after(card)
        if Position(now.play, now.contractor).tricks(now.hands) != line.start.taken + taken:
            return False
    return True


def _suits_minimax(line: Replay) -> bool:
    for card, moment in line.before.items():
        earlier = line.takers()[: line.number(card)]
        so_far = sum(line.seat(taker) in SIDE[moment.contractor] for taker in earlier)
        if so_far + puzzle_replay.tricks_after(moment, card) != line.taken:
            return False
    return True


def _print_spread(title: str, kinds: Counter[str]) -> None:
    shares = (f"{kind} {count / kinds.total():.1%}" for kind, count in kinds.most_common())
    print(f"{title}: {', '.join(shares)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=1000)
    endings = parser.parse_args().endings
    every = []
    for seed in range(endings):
        for one in checked(seed):
            every.append(one)
            if one.faults:
                print(f"Ending {seed} fails {one.faults}: {one.words}")
    slips = [one for one in every if not one.is_praise]
    false = sum(bool(one.faults) for one in every)
    print(f"{endings} endings, {len(slips)} wrong cards, {endings} solutions: {false} false")
    _print_spread("Lost", Counter(type(one.reason.loss).__name__ for one in slips))
    _print_spread("Kept", Counter(type(one.reason.gain).__name__ for one in slips))
    for theme in THEMES:
        reasons = [one.reason for one in slips if one.theme == theme.skill]
        _print_spread(theme.skill, Counter(type(reason.loss).__name__ for reason in reasons))
    lengths = [len(one.words.split()) for one in slips]
    print(f"Words in a reason: median {statistics.median(lengths):.0f}, most {max(lengths)}")
    slow = statistics.quantiles((one.seconds for one in slips), n=20)[-1]
    print(f"Processor time for a wrong card: {1000 * slow:.0f} ms at p95")
    raise SystemExit(1 if false else 0)


if __name__ == "__main__":
    main()
