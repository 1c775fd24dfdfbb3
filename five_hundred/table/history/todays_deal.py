"""The page Today's deal: one deal, and then the learner's result beside the computer's.

There are no hints and no undo, so that results compare. A deal that has been begun stays on the
table past midnight, until it is finished or given up.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial

from five_hundred.engine.words import capital, gain
from five_hundred.players import player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import DealRecord
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Button, Frame, Note
from five_hundred.screens.pace import TRICK_MS
from five_hundred.table import results
from five_hundred.table.computers import Replay, learner_with
from five_hundred.table.history import daily
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.game_words import day_words
from five_hundred.table.history.kept_game import GameOutcome, KeptGame
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.table.studying import analyse_button, look_back_button
from five_hundred.table.table import Extras, Table, TableSetup

TITLE = "Today’s deal"
RIVALS = ("club", "expert")


def _today(learner: Learner) -> date:
    return learner.progress.day_of(learner.progress.clock())


def _is_todays(learner: Learner, game: SavedGame) -> bool:
    return daily.day_of(game.seed) == _today(learner)


def _makes_way(learner: Learner, game: SavedGame) -> bool:
    """An earlier day's deal that is finished, or was never touched, makes way for today's."""
    is_begun = game.now.to_act and game.record.last.turns_of(game.seat)
    return not (_is_todays(learner, game) or is_begun)


def _name(game: SavedGame) -> str:
    day = daily.day_of(game.seed)
    return f"deal of {day_words(day)}" if day else "an earlier deal"


def _deal(table: Table) -> SavedGame:
    today = _today(table.learner)
    return SavedGame.of(daily.deal_of(today), daily.seed_of(today))


def _welcome(table: Table) -> Frame:
    lines = ["Everybody gets the same cards today, and one try. Can you beat the computer?"]
    if table.rules_in_use:
        lines.append("It uses the Australian rules for four players, not your table’s.")
    return table.invitation(TITLE, *lines)


def _extras(table: Table, game: SavedGame) -> Extras:
    if _is_todays(table.learner, game):
        return Extras()
    ask = partial(table.ask_first, "Leave this deal for today’s?", "Yes, today’s deal", table.deal)
    return Extras((Button(TITLE, ask),), (f"**{capital(_name(game))}**",))


def _put_away(learner: Learner, game: SavedGame) -> None:
    """Keeps the deal in Your games, if there is room. Even a bid of ten wins no game here."""
    archive = Archive(learner.progress)
    kept = KeptGame.of(game.record, game.seed, game.seat, learner.progress.now(), game.aided)
    if archive.has_room_for(kept):
        archive.keep(replace(kept, outcome=GameOutcome.UNFINISHED))


class Comparison:
    """Has each rival play the learner's cards, a choice at a time, and then shows the results."""

    def __init__(self, table: Table, game: SavedGame) -> None:
        self.table = table
        self.game = game
        # The table's own seed, so that the others answer the same play in the same way.
        self.rivals = {
            level.title(): Replay(game.record.last, game.seat, level, f"{game.seed}/1")
            for level in RIVALS
        }

    def frame(self) -> Frame:
        game, turn = self.game, self.table.turn(self.game)
        playing = next((rival for rival in self.rivals.values() if not rival.is_done), None)
        if not playing:
            return self._results()
        has_begun = any(rival.record.actions for rival in self.rivals.values())
        return Frame(
            results.headline(game.record, turn.view),
            (results.score_after(game.record, turn.view),),
            note=Note(lines=("The computer is playing your cards.",)),
            # The last trick stays in view meanwhile.
            wait=1 if has_begun else TRICK_MS,
            felt=turn.felt(),
            panels=turn.panels(),
            then=playing.step,
        )

    def _results(self) -> Frame:
        table, game, view = self.table, self.game, self.table.turn(self.game).view
        deals = {name: rival.record for name, rival in self.rivals.items()}
        mine = results.margin(game.now, game.seat)
        standings = [
            _standing(mine - results.margin(deal.now, game.seat), name)
            for name, deal in deals.items()
        ]
        is_todays = _is_todays(table.learner, game)
        onward = () if is_todays else (Button(TITLE, table.deal, main=True),)
        score = results.itemised(game.record, view)
        return Frame(
            f"{results.how_it_went(game.now, view.seat)}.",
            note=Note(lines=(f"You are {' and '.join(standings)}.",)),
            buttons=(*onward, look_back_button(table, game, main=is_todays), analyse_button(game)),
            # Only points ahead or behind are shared, since a contract would give the cards away.
            share=f"today?\n500, {_name(game)}: {', '.join(standings)}.",
            panels=(
                _side_by_side({"You": game.record.last} | deals, game.seat),
                SidePanel("Your score", lines=score.lines),
            ),
        )


def _standing(ahead: int, rival: str) -> str:
    if not ahead:
        return f"level with {rival}"
    return f"{ahead} ahead of {rival}" if ahead > 0 else f"{-ahead} behind {rival}"


def _side_by_side(players: Mapping[str, DealRecord], seat: str) -> SidePanel:
    table = [("In your seat", "Result", "Points")]
    for name, deal in players.items():
        points = gain(results.margin(deal.now, seat))
        table.append((name, results.contract_result(deal.now), points))
    words = "Points are your side’s less the other side’s."
    return SidePanel("With the same cards", table=tuple(table), lines=(words,), leading=True)


TODAY = TableSetup(
    saved_as=lambda learner: Slot.TODAY.key,
    deal=_deal,
    welcome=_welcome,
    rules=daily.RULES,
    is_stale=_makes_way,
    seats=learner_with(player("club")),
    extras=_extras,
    on_finish=_put_away,
    afterwards=Comparison,
)
