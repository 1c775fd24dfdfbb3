"""Searches for the ladder's deals and worked examples, and stores them.

    python -m tools.ladder_deals [PRESET ...] [--rungs SLUG ...] [--more ID ...] [--recheck]

It keeps whatever still holds, and looks only for what is missing, so run it after changing a
principle. With --recheck it plays the stored deals out again, which a new network calls for.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import MISERE, Bid
from five_hundred.engine.cards import Card, Rank
from five_hundred.engine.rules import PRESETS
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.principles import PRINCIPLES, followed
from five_hundred.players.principles.principle import Principle, Rung
from five_hundred.table.ladder.finding import SWING, Standard, confirmed, likely
from five_hundred.table.ladder.problems import STORED_FILE, Problem, lacking_for, principles_of
from five_hundred.teaching.study.climbing import SET_DEALS

FOR_A_DEAL = Standard(points=25, errors=3.5, layouts=240, rivals=5)
FOR_AN_EXAMPLE = Standard(points=15, errors=2, layouts=120, rivals=2)
# For this part of its time, a search holds out for a spread of principles.
CHOOSY = 0.6
# A principle is rare if it has a chance in fewer than one deal of so many.
RARE = 20
# It gives up after so many times its time.
GIVE_UP = 3


def _is_top(problem: Problem, action: Action) -> bool:
    return isinstance(action, Card) and not Knowledge(problem.view).above(action)


def _is(action: Action, *ranks: Rank) -> bool:
    return isinstance(action, Card) and action.rank in ranks


def _is_small(action: Action) -> bool:
    return isinstance(action, Card) and action.suit is not None and action.rank < Rank.JACK


# A worked example should be the case that the saying brings to mind.
TEXTBOOK: dict[str, Callable[[Problem], bool]] = {
    "draw-trumps": lambda p: not p.view.tricks and _is(p.tempting, Rank.ACE) and _is_top(p, p.best),
    "take-winners": lambda p: _is(p.best, Rank.ACE),
    "long-suit": lambda p: _is_small(p.best),
    "win-cheaply": lambda p: _is_top(p, p.tempting) and not _is_top(p, p.best),
    "trump-it": lambda p: _is_small(p.best),
    "play-low": lambda p: _is_small(p.best) and not Knowledge(p.view).partner_is_winning,
    "partners-suit": lambda p: p.view.seat not in p.view.contractors,
    "leave-their-trumps": lambda p: _is_small(p.tempting),
    "finesse": lambda p: _is(p.best, Rank.QUEEN) and _is(p.tempting, Rank.ACE),
    "cover": lambda p: len(Knowledge(p.view).trick.cards) == 1 and not _is_top(p, p.best),
    "keep-an-entry": lambda p: not _is_top(p, p.best),
    "second-hand-low": lambda p: _is_small(p.best),
    "third-hand-high": lambda p: _is(p.best, Rank.KING, Rank.QUEEN) and _is_small(p.tempting),
    "just-enough": lambda p: isinstance(p.best, Bid),
    "take-it": lambda p: _is(p.best, Rank.ACE),
    "judge-a-misere": lambda p: p.best == MISERE,
}


def is_textbook(problem: Problem) -> bool:
    """It must also be the principle that a hint would give."""
    is_usual = followed(problem.pointers, problem.best) is problem.principle
    return is_usual and TEXTBOOK.get(problem.principle.id, bool)(problem)


def meets(problem: Problem, standard: Standard) -> bool:
    return any(confirmed(problem, standard))


def fill(
    found: list[Problem],
    preset: str,
    kind: str,
    lacking: Callable[[float], list[Principle]],
    standard: Standard,
    seconds: float,
    suits: Callable[[Problem], bool] = bool,
) -> None:
    """Adds to `found` until nothing is `lacking`, which is told what part of the time has gone."""
    began = time.process_time()
    prefix = f"{list(PRESETS).index(preset)}{kind}"
    used = {problem.seed for problem in found}
    tried = Counter[Principle]()
    for number in count():
        seed = f"{prefix}{number}"
        gone = (time.process_time() - began) / seconds
        if gone > GIVE_UP or not (wanted := lacking(gone)):
            return
        if seed not in used:
            # A rare principle has too few chances to pass any over.
            swings = {each: SWING * (tried[each] >= number // RARE) for each in wanted}
            for problem in filter(suits, likely(PRESETS[preset], swings, seed)):
                tried[problem.principle] += 1
                if meets(problem, standard):
                    found.append(replace(problem, dealt_under=preset))
                    break


def in_turn(problems: list[Problem]) -> Iterator[Problem]:
    """One of each principle, and then another of each, so that the first six are a spread."""
    places = {
        problem.seed: [p.principle for p in problems[:place]].count(problem.principle)
        for place, problem in enumerate(problems)
    }
    order = sorted(PRINCIPLES.values(), key=lambda each: not each.step.startswith(each.rung.file))
    return iter(sorted(problems, key=lambda p: (places[p.seed], order.index(p.principle))))


def deals_for(
    preset: str, rung: Rung, kept: list[Problem], lines: list[str], seconds: float, more: list[str]
) -> list[Problem]:
    """Those `kept`, any of other presets' `lines` that check out here, and then new ones."""
    found, rules = [problem for problem in kept if problem.principle.rung is rung], PRESETS[preset]
    principles = [each for each in principles_of(rung) if not lacking_for(each, rules)]

    def lacking(gone: float) -> list[Principle]:
        have = Counter(problem.principle for problem in found)
        share = -(-SET_DEALS // max(1, len(principles)))
        rare = [each for each in principles if have[each] < share]
        if gone < CHOOSY and rare:
            return rare
        most = share + int(10 * max(0, gone - CHOOSY)) + 1
        common = [each for each in principles if have[each] < most]
        return (common or principles) if len(found) < SET_DEALS else []

    def held_out_for(gone: float) -> list[Principle]:
        have = {problem.principle for problem in found}
        return [each for each in principles if each.id in more and each not in have]

    if seconds:
        for line in dict.fromkeys(lines):
            problem = Problem.read(line, rules)
            is_wanted = problem and problem.principle in lacking(0 if found[5:] else CHOOSY)
            is_new = problem and all(problem.seed != each.seed for each in found)
            if problem and is_wanted and is_new and meets(problem, FOR_A_DEAL):
                found.append(problem)
        kind = "abcdefg"[list(Rung).index(rung)]
        if len(found) < SET_DEALS:
            fill(found, preset, kind, lacking, FOR_A_DEAL, seconds)
        fill(found, preset, kind.upper(), held_out_for, FOR_A_DEAL, seconds)
    return list(in_turn(found))


def examples_for(preset: str, lines: dict[str, list[str]], seconds: float) -> list[Problem]:
    """New ones, for the principles that none of the `lines` shows under this preset."""
    rules, found = PRESETS[preset], list[Problem]()
    read = (Problem.read(line, rules) for name in lines for line in lines[name])
    shown = {problem.principle for problem in read if problem}
    for rung in Rung:
        needed = [p for p in principles_of(rung) if p.step.startswith(rung.file) and p not in shown]

        def lacking(gone: float, needed: list[Principle] = needed) -> list[Principle]:
            have = {problem.principle for problem in found}
            return [p for p in needed if not (lacking_for(p, rules) or p in have or gone > 1)]

        kind = "tuvwxyz"[list(Rung).index(rung)]
        fill(found, preset, kind, lacking, FOR_AN_EXAMPLE, seconds, is_textbook)
        if missing := lacking(0):
            print(preset, "has no textbook case of", *(each.id for each in missing), flush=True)
        fill(found, preset, kind, lacking, FOR_AN_EXAMPLE, seconds)
        if missing := lacking(0):
            print(preset, "has no example of", *(each.id for each in missing), flush=True)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(PRESETS))
    parser.add_argument("--seconds", type=float, default=30, help="for each rung of each preset")
    parser.add_argument("--rungs", nargs="*", type=Rung, default=list(Rung))
    parser.add_argument("--recheck", action="store_true")
    parser.add_argument("--more", nargs="*", default=[], help="principles to hold out for")
    asked = parser.parse_args()
    stored = json.loads(STORED_FILE.read_text(encoding="utf-8"))

    def holding(kind: str, preset: str, standard: Standard) -> list[Problem]:
        read = (Problem.read(line, PRESETS[preset]) for line in stored[kind].get(preset, ()))
        return [each for each in read if each and (not asked.recheck or meets(each, standard))]

    for preset in asked.presets:
        kept, deals = holding("deals", preset, FOR_A_DEAL), []
        others = [line for name, each in stored["deals"].items() if name != preset for line in each]
        for rung in Rung:
            seconds = asked.seconds * (rung in asked.rungs)
            found = deals_for(preset, rung, kept, others, seconds, asked.more)
            print(preset, rung.value, *(problem.principle.id for problem in found), flush=True)
            deals += found
        stored["deals"][preset] = [problem.line() for problem in deals]
        examples = [problem.line() for problem in holding("examples", preset, FOR_AN_EXAMPLE)]
        stored["examples"][preset] = examples
        examples += map(Problem.line, examples_for(preset, stored["examples"], asked.seconds))
        STORED_FILE.write_text(json.dumps(stored, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
