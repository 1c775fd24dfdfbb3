"""The offer of a new game or deal, when an unfinished one is not under the learner's rules."""

from five_hundred.screens.actions import OnPress
from five_hundred.screens.frame import Button, Frame, Note
from five_hundred.table.saved import SavedGame
from five_hundred.table.table import Table
from five_hundred.teaching.reference.rule_names import rules_name


def other_rules(table: Table, game: SavedGame, what: str, begin_anew: OnPress) -> Frame | None:
    """For a setup's `question`. `what` is "game" or "deal"."""
    began_under = game.record.rules
    if began_under == table.new_rules or table.carries_on == game.seed:
        return None

    def carry_on() -> None:
        table.carries_on = game.seed

    mine = rules_name(table.new_rules, beside=began_under)
    return Frame(
        f"This {what} began under {rules_name(began_under)}.",
        note=Note(lines=(f"You are now using {mine}. To play by them, start a new {what}.",)),
        buttons=(Button("Carry on", carry_on, main=True), Button(f"New {what}", begin_anew)),
        unfinished=table.setup.brief,
    )
