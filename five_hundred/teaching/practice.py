"""One drill, exercise after exercise, each chosen by how the last ones went."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from five_hundred.engine.rules import Rules
from five_hundred.teaching.frames import Frame, Meter
from five_hundred.teaching.mastery import NEEDED, Attempt, clean, mastered, next_aim
from five_hundred.teaching.questions import Drill
from five_hundred.teaching.sitting import NEXT, Sitting


class Practice:
    def __init__(self, rules: Rules, drill: Drill, seed: str) -> None:
        self.rules, self.drill, self.seed = rules, drill, seed
        self.live = drill.live_beliefs(rules)
        self.history: list[Attempt] = []
        self.sitting = self._sit()

    def frame(self) -> Frame:
        count = min(len(clean(self.history)), NEEDED)
        if mastered(self.history, self.live):
            meter = Meter(NEEDED, NEEDED, "Mastered")
        else:
            # Four easy ones are not mastery, so the last dot waits for the traps.
            count = min(count, NEEDED - 1)
            meter = Meter(count, NEEDED, f"{count} of {NEEDED} right without help")
        return replace(self.sitting.frame(), meter=meter)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key == NEXT:
            self.sitting = self._sit()
            return
        self.sitting.press(key, typed)
        if attempt := self.sitting.attempt:
            self.history.append(attempt)

    def _sit(self) -> Sitting:
        drill, number = self.drill, len(self.history)
        if number == 0:
            # Everybody starts on the same question, so a notebook's output can be checked.
            random, aim = Random(drill.skill), self.live[0] if self.live else None
            if drill.opening:
                return Sitting(drill.opening(self.rules, random), guidance=2)
            return Sitting(drill.exercise(self.rules, random, aim), guidance=2)
        seed = f"{self.seed}/{drill.skill}"
        aim = next_aim(self.history, self.live, seed)
        exercise = drill.exercise(self.rules, Random(f"{seed}/{number}"), aim)
        return Sitting(exercise, guidance=int(number < drill.guided))
