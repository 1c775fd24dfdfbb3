"""Is the game over?"""

from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.endings import GameResult, ending
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules
from five_hundred.engine.scoring import score_deal
from five_hundred.engine.seats import side_name
from five_hundred.engine.words import signed
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.rows import choice_row
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills.scores import usual_bid
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    paragraph,
    picked,
)

PLAY_ON, DRAW = "play on", "draw"


@dataclass(frozen=True)
class IsItOver(Question):
    """Say who has won, if anybody, after `side` takes so many `tricks` in `bid`.

    `deal` is the number of that deal, which matters only where a game has a last one.
    """

    before: Game
    side: str
    bid: Bid
    tricks: int
    deal: int = 1

    @property
    def game(self) -> Game:
        """The game with that deal scored."""
        return self.before.record(self.side, self.bid, self.tricks)

    def prompt(self) -> str:
        return "Who has won the game?"

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        bid = self.rules.terms.call(self.bid)
        result = f"{side_name(self.side)} bid **{bid}** and took **{self.tricks}**"
        return (f"Deal **{self.deal}**", result) if self.rules.deal_limit else (result,)

    def rows(self) -> tuple[Row, ...]:
        totals = tuple(
            Tile(
                signed(total),
                above=side_name(side),
                below=f"was {signed(self.before.totals[side])}",
            )
            for side, total in self.game.totals.items()
        )
        choices = {side: side_name(side) for side in self.rules.table.sides}
        if self.rules.deal_limit:
            choices[DRAW] = "A draw"
        return (Row("calls", totals), choice_row(choices | {PLAY_ON: "Nobody yet"}))

    def answers(self) -> list[Answer]:
        return _as_answer(self._ending(self.rules))

    def mistakes(self) -> Mistakes:
        game, believed = self.game, self._by_beliefs_about_the_goal()
        # To somebody who counts no deals, the last never comes.
        believed[Belief.NO_DEAL_LIMIT] = ending(self.rules, game.totals, game.scores[-1].made_by)
        return {belief: _as_answer(end) for belief, end in believed.items()}

    def _by_beliefs_about_the_goal(self) -> dict[Belief, GameResult | None]:
        rules, goal = self.rules, self.rules.goal
        if not goal:
            return {}
        totals = self.game.totals
        # The totals as each belief sees them: the goal falls just short, and no score sinks so far.
        short = {side: goal - 1 if total == goal else total for side, total in totals.items()}
        floored = {side: max(total, 1 - goal) for side, total in totals.items()}
        if goal == 500:
            return {
                Belief.ANY_500_WINS: self._ending(replace(rules, winning="first to 500")),
                Belief.MUST_PASS_500: self._ending(rules, short),
                Belief.NO_BACK_DOOR: self._ending(rules, floored),
            }
        to_500 = replace(rules, winning="first to 500" if rules.any_points_win else "own contract")
        return {
            Belief.ANY_1000_WINS: self._ending(replace(rules, winning="first to 1000")),
            Belief.MUST_PASS_1000: self._ending(rules, short),
            Belief.GAME_IS_500: self._ending(to_500),
        }

    def hint(self) -> Note:
        words = rulebook.winning(self.rules)
        if self.rules.goal and self.rules.failed_contract == "subtracted":
            words += f" A side on −{self.rules.goal:,} or lower loses."
        return paragraph(words)

    def explain(self, answer: Answer) -> Note:
        rules, totals = self.rules, self.game.totals
        if end := self._ending(rules):
            return paragraph(str(end))
        leader = max(totals, key=lambda side: totals[side])
        if not rules.goal:
            words = "There is no target, so no score ends the game early."
        elif totals[leader] < rules.goal:
            fallen = (
                f" or fallen to −{rules.goal:,}" if rules.failed_contract == "subtracted" else ""
            )
            words = f"Nobody has reached {rules.goal:,}{fallen}, so the game goes on."
        else:
            words = (
                f"{side_name(leader)} reached {totals[leader]} by defending. "
                f"To win{' now' if rules.deal_limit else ''}, they must make a bid of their own."
            )
        if rules.deal_limit:
            words += f" This was only deal {self.deal} of {rules.deal_limit}."
        return paragraph(words)

    def _ending(self, rules: Rules, totals: dict[str, int] | None = None) -> GameResult | None:
        """How the game ends by these `rules`, on its own totals or on believed ones."""
        game = self.game
        return ending(rules, totals or game.totals, game.scores[-1].made_by, self.deal)


def _as_answer(end: GameResult | None) -> list[Answer]:
    return picked((end.winner or DRAW) if end else PLAY_ON)


def _near_the_end(rules: Rules, random: Random) -> Exercise:
    """A deal that leaves one side at the goal or the back door, or very near it.

    Where a game has a last deal, it is that deal or the one before, often with close scores.
    """
    side = random.choice(rules.table.sides)
    bid = usual_bid(rules, random)
    tricks = min(bid.tricks + random.randint(-2, 2), TRICKS - 1)
    points = score_deal(rules, side, bid, tricks).points
    close = random.choice([side, *rules.table.sides])
    lowest = -20 if rules.failed_contract == "subtracted" else 0
    totals = {other: 10 * random.randint(lowest, 40) for other in rules.table.sides}
    deal = rules.deal_limit - random.choice([0, 0, 1, 1]) if rules.deal_limit else 1
    # With no target, passing 500 is still worth asking about.
    end = rules.goal or 500
    if rules.deal_limit and random.random() < 0.5:
        (other,) = totals.keys() - {close}
        target = totals[other] + points[other] + random.choice([-60, -20, 0, 0, 20, 60])
    elif points[close]:
        # In a game to 1,000, passing 500 is worth asking about too.
        goal = end if end == 500 else random.choice([500, end, end])
        edge = goal + random.choice([-40, -10, 0, 0, 10, 20, 60])
        target = edge if points[close] > 0 else -edge
    else:
        return ()
    totals[close] = target - points[close]
    if abs(totals[close]) >= end or (lowest == 0 and totals[close] < 0):
        return ()
    return (IsItOver(rules, Game(rules, totals=totals), side, bid, tricks, deal),)


DRILLS = (
    Drill(
        "game-over",
        "The end of the game",
        (
            Belief.ANY_500_WINS,
            Belief.MUST_PASS_500,
            Belief.NO_BACK_DOOR,
            Belief.GAME_IS_500,
            Belief.ANY_1000_WINS,
            Belief.MUST_PASS_1000,
            Belief.NO_DEAL_LIMIT,
        ),
        _near_the_end,
    ),
)
