"""A deal that turns on one decision, and those that are stored. It loads no network."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from five_hundred.engine.actions import Action, Discard, LeadJoker, card_of, parse_action
from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import IllegalAction
from five_hundred.engine.rules import PRESETS, Rules
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.coach.hints import filled
from five_hundred.players.principles import PRINCIPLES, Pointers, broken, pointers
from five_hundred.players.principles.principle import Moment, Principle, Rung
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.screens.rows import YOU
from five_hundred.table.saved import SavedGame
from five_hundred.teaching.reference.optional_rules import BACK_DOOR, MISERE, TARGET, Feature

# tools/ladder_deals.py writes this. By preset, it has lines of "deals" and of "examples".
STORED_FILE = Path(__file__).with_name("stored.json")
# Whether South is on the contractor's side, on the rungs that are about one side's play.
_SIDES = {Rung.PLAN: True, Rung.DEFEND: False}


@dataclass(frozen=True)
class Problem:
    """South is to act at the end of `record`, and `principle` prefers `best` to `tempting`.

    `seed` shuffled the cards, and names the deal in the learner's answers. One that is stored has
    the preset that it was `dealt_under`, since others may use its hands and deal in other packets.
    """

    principle: Principle
    seed: str
    record: DealRecord
    best: Action
    tempting: Action
    dealt_under: str = ""

    @cached_property
    def view(self) -> SeatView:
        """All that South knows."""
        return self.record.now.seen_by(YOU)

    @cached_property
    def pointers(self) -> Pointers:
        """What each principle that applies says here."""
        return pointers(self.view, [self.best, self.tempting])

    @property
    def turn(self) -> int:
        """The place of the decision among the deal's actions."""
        return len(self.record.actions)

    @property
    def holds(self) -> bool:
        """Whether the principle is the difference. Other rules, or a later release, may differ."""
        if self.view.to_act != YOU or any(map(self.view.objection, (self.best, self.tempting))):
            return False
        if self.view.play and self.view.contract and self.principle.rung in _SIDES:
            is_attacking = YOU in self.view.contractors
            if is_attacking != _SIDES[self.principle.rung]:
                return False
        own = {each: says for each, says in self.pointers.items() if each is self.principle}
        return broken(own, self.tempting, self.best) is not None

    @property
    def why(self) -> str:
        """The principle's reason for the best choice."""
        return filled(self.pointers[self.principle].why, self.best, self.view)

    @property
    def harm(self) -> str:
        """What the principle has against the tempting one."""
        return filled(self.pointers[self.principle].harm, self.tempting, self.view)

    def line(self) -> str:
        """As it is stored. The actions are spelt out, so no later player can change the deal."""
        start = self.record.start
        totals = " ".join(map(str, start.scores))
        actions = ",".join(map(str, (*self.record.actions, self.best, self.tempting)))
        return "|".join(
            [self.principle.id, self.dealt_under, self.seed, start.dealer, totals, actions]
        )

    @classmethod
    def read(cls, line: str, rules: Rules) -> "Problem | None":
        """What `line` wrote, or None if it is no problem under these rules."""
        id, preset, seed, dealer, scores, actions = line.split("|")
        *before, best, tempting = actions.split(",")
        totals = dict(zip(rules.table.sides, map(int, scores.split()), strict=True))
        if PRESETS[preset].pack != rules.pack:
            return None
        dealt = Deal.shuffled(PRESETS[preset], seed, dealer=dealer)
        hands = {str(seat): hand for seat, hand in dealt.hands.items()}
        record = DealRecord((Deal.from_hands(rules, hands, dealer=dealer, totals=totals),))
        with suppress(IllegalAction):
            for action in before:
                # Other rules may take more passes to end the same auction, or fewer.
                while action.startswith("discard") and record.now.phase is Phase.AUCTION:
                    record = record.after("pass")
                if action != "pass" or record.now.phase is Phase.AUCTION:
                    record = record.after(action)
            return cls._checked(id, seed, record, best, tempting, preset)
        return None

    def game(self) -> SavedGame:
        """The game at the decision. Its seed says the rest, so a reload needs nothing more."""
        parts = (self.principle.id, self.turn, self.best, self.tempting, self.seed)
        return SavedGame(GameRecord((self.record,)), "|".join(map(str, parts)), YOU)

    @classmethod
    def behind(cls, game: SavedGame) -> "Problem | None":
        """The problem that a `game` began as, unless it is damaged or no longer holds."""
        with suppress(ValueError):
            id, turn, best, tempting, seed = game.seed.split("|", 4)
            if 0 <= int(turn) <= len(game.record.last.actions):
                return cls._checked(id, seed, game.record.last.first(int(turn)), best, tempting)
        return None

    @classmethod
    def _checked(
        cls, id: str, seed: str, record: DealRecord, best: str, tempting: str, preset: str = ""
    ) -> "Problem | None":
        if id not in PRINCIPLES or record.now.rules.players != 4:
            return None
        bidding = record.now.phase is Phase.AUCTION
        first, second = (parse_action(text, bidding=bidding) for text in (best, tempting))
        problem = cls(PRINCIPLES[id], seed, record, first, second, preset)
        return problem if problem.holds else None


def cards_in(action: Action) -> Hand:
    """The cards to light for a choice. A call has none."""
    if isinstance(action, Discard):
        return action.cards
    return Hand([card_of(action)] if isinstance(action, Card | LeadJoker) else [])


def principles_of(rung: Rung) -> list[Principle]:
    """In the catalogue's order."""
    return [each for each in PRINCIPLES.values() if each.rung is rung]


def lacking_for(principle: Principle, rules: Rules) -> Feature | None:
    """A part of the game that a principle is about, and that these rules leave out."""
    needed = [TARGET] if principle.rung is Rung.SCORE else []
    if principle.moment is Moment.MISERE or principle.id in ("judge-a-misere", "throw-danger"):
        needed.append(MISERE)
    if principle.id == "back-door":
        needed.append(BACK_DOOR)
    return next((feature for feature in needed if not feature.is_in(rules)), None)


def stored_deals(rules: Rules, *principles: Principle) -> Iterator[Problem]:
    """Those that were found for just these rules, in the order in which to play them."""
    return _stored("deals", [name for name in PRESETS if PRESETS[name] == rules], principles, rules)


def examples(rules: Rules, *principles: Principle) -> Iterator[Problem]:
    """The worked examples that could happen under these rules. They give no set deal away."""
    return _stored("examples", list(PRESETS), principles, rules)


def is_stored(principle: Principle) -> bool:
    """Whether any rules have a deal or an example of it."""
    lines = (line for kind in _lines().values() for each in kind.values() for line in each)
    return any(line.startswith(f"{principle.id}|") for line in lines)


def _stored(
    kind: str, presets: list[str], principles: tuple[Principle, ...], rules: Rules
) -> Iterator[Problem]:
    ids = tuple(f"{each.id}|" for each in principles)
    for name in presets:
        lines = (line for line in _lines()[kind].get(name, ()) if line.startswith(ids))
        yield from filter(None, (Problem.read(line, rules) for line in lines))


@cache
def _lines() -> dict[str, dict[str, list[str]]]:
    lines: dict[str, dict[str, list[str]]] = json.loads(STORED_FILE.read_text(encoding="utf-8"))
    return lines
