"""Is the game over?"""

from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.endings import ending
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules
from five_hundred.engine.scoring import score_deal
from five_hundred.engine.seats import side_name
from five_hundred.engine.words import signed
from five_hundred.teaching import rulebook
from five_hundred.teaching.display.frame import Note, Row, Tile
from five_hundred.teaching.display.rows import choice_row
from five_hundred.teaching.drills.scores import usual_bid
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import Answer, Exercise, Mistakes, Question, picked

PLAY_ON = "play on"


@dataclass(frozen=True)
class IsItOver(Question):
    """Say who has won, if anybody, after `side` takes so many `tricks` in `bid`."""

    before: Game
    side: str
    bid: Bid
    tricks: int

    @property
    def game(self) -> Game:
        """The game with that deal scored."""
        return self.before.record(self.side, self.bid, self.tricks)

    def prompt(self) -> str:
        return "Who has won the game?"

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (f"{side_name(self.side)} bid **{self.bid.label}** and took **{self.tricks}**",)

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
        return (Row("calls", totals), choice_row(choices | {PLAY_ON: "Nobody yet"}))

    def answers(self) -> list[Answer]:
        return picked(self.game.winner or PLAY_ON)

    def mistakes(self) -> Mistakes:
        rules = self.rules
        totals = self.game.totals
        made_by = self.game.scores[-1].made_by
        # The totals as each belief sees them: 500 falls just short, and −500 is never reached.
        short = {
            side: rules.goal - 1 if total == rules.goal else total for side, total in totals.items()
        }
        floored = {side: max(total, 1 - rules.goal) for side, total in totals.items()}
        believed = {
            Belief.ANY_500_WINS: ending(replace(rules, winning="first to 500"), totals, made_by),
            Belief.MUST_PASS_500: ending(rules, short, made_by),
            Belief.NO_BACK_DOOR: ending(rules, floored, made_by),
        }
        return {belief: picked(end.winner if end else PLAY_ON) for belief, end in believed.items()}

    def hint(self) -> Note:
        return Note(lines=(f"{rulebook.winning(self.rules)} A side on −500 or lower loses.",))

    def explain(self, answer: Answer) -> Note:
        game = self.game
        if game.ending:
            return Note(lines=(str(game.ending),))
        leader = max(game.totals, key=lambda side: game.totals[side])
        if game.totals[leader] < self.rules.goal:
            return Note(lines=("Nobody has reached 500 or fallen to −500, so the game goes on.",))
        words = (
            f"{side_name(leader)} reached {game.totals[leader]} by defending. "
            "To win, they must make a bid of their own."
        )
        return Note(lines=(words,))


def _near_the_end(rules: Rules, random: Random) -> Exercise:
    """A deal that leaves one side on 500 or −500, or very near it."""
    side = random.choice(rules.table.sides)
    bid = usual_bid(rules, random)
    tricks = min(bid.tricks + random.randint(-2, 2), TRICKS - 1)
    points = score_deal(rules, side, bid, tricks).points
    close = random.choice([side, *rules.table.sides])
    totals = {other: 10 * random.randint(-20, 40) for other in rules.table.sides}
    edge = rules.goal + random.choice([-40, -10, 0, 0, 10, 20, 60])
    totals[close] = (edge if points[close] > 0 else -edge) - points[close]
    if abs(totals[close]) >= rules.goal:
        return ()
    return (IsItOver(rules, Game(rules, totals=totals), side, bid, tricks),)


DRILLS = (
    Drill(
        "game-over",
        "The end of the game",
        (Belief.ANY_500_WINS, Belief.MUST_PASS_500, Belief.NO_BACK_DOOR),
        _near_the_end,
    ),
)
