"""The score pad's main screen: the standings, the sheet, and who won the next bidding."""

from collections.abc import Callable
from datetime import date
from functools import partial

from five_hundred.engine.rules import Rules
from five_hundred.progress.learner import Learner
from five_hundred.records.sheet_writing import write_sheet
from five_hundred.records.sheets import ScoreSheet
from five_hundred.score_pad import screens, summary
from five_hundred.score_pad.entry_form import WHO_WON, EnteringDeal, bidders, thrown_in
from five_hundred.score_pad.loading import load_file
from five_hundred.score_pad.scorer import Scorer
from five_hundred.screens.actions import Download, OnPress, Opens, WithFile
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile
from five_hundred.screens.stack import Screen
from five_hundred.teaching import rulebook
from five_hundred.teaching.reference.rule_names import rules_name

# More than any real game has. A phone takes a second to redraw hundreds of rows.
DEALS_SHOWN = 60


class Pad:
    """The score pad's first screen, which opens the others. The `scorer` makes their changes."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.scorer = Scorer(learner)

    @property
    def rules_in_use(self) -> Rules:
        """The sheet's rules, which may not be the learner's."""
        return self.scorer.saved.sheet.rules

    def frame(self) -> Frame:
        saved = self.scorer.saved
        sheet = saved.sheet
        title = "The game is over."
        facts: tuple[str, ...] = ()
        rows: tuple[Row, ...] = (summary.standings(sheet),)
        if not sheet.games[-1].ending:
            title = WHO_WON
            dealer = summary.seat_name(sheet, saved.next_dealer)
            of_all = f" of {sheet.rules.deal_limit}" if sheet.rules.deal_limit else ""
            facts = (f"Deal {len(sheet.deals) + 1}{of_all}", f"{dealer} deals")
            rows = (*rows, self._bidders(sheet))
        first_shown = max(0, len(sheet.entries) - DEALS_SHOWN)
        return Frame(
            title,
            facts=facts,
            rows=rows,
            note=self.scorer.said or _note(sheet, self.learner.rules),
            buttons=self._buttons(sheet),
            table=summary.rows(sheet, first_shown) if sheet.entries else (),
            chart=summary.chart(sheet) if sheet.entries else (),
            chart_goal=sheet.rules.goal or 500,
        )

    def _bidders(self, sheet: ScoreSheet) -> Row:
        """The first question about a deal. A deal that is thrown in needs no other."""
        tiles = []
        for answer, words in bidders(sheet).items():
            action: OnPress
            if entry := thrown_in(sheet, answer):
                action = partial(self.scorer.enter, sheet, None, entry)
            else:
                action = Opens(self._open, partial(EnteringDeal, sheet=sheet, answers=(answer,)))
            tiles.append(Tile(words, answer, action=action))
        return Row("choices", tuple(tiles))

    def _buttons(self, sheet: ScoreSheet) -> tuple[Button, ...]:
        scorer, mine = self.scorer, self.learner.rules
        if sheet.entries:
            is_over = bool(sheet.games[-1].ending)
            buttons = [
                Button("New game", Opens(self._open, screens.confirming_new_game), main=is_over),
                Button("Edit a deal", Opens(self._open, screens.choosing_deal)),
            ]
        else:
            buttons = [Button("Game length", Opens(self._open, screens.choosing_end))]
        buttons.append(Button("Names", Opens(self._open, screens.Naming)))
        buttons.append(Button("Adjust", Opens(self._open, screens.choosing_whom_to_adjust)))
        if scorer.can_undo:
            buttons.append(Button("Undo", scorer.undo))
        # Deals cannot be moved to a table of another size.
        if sheet.rules != mine and (sheet.rules.players == mine.players or not sheet.entries):
            buttons.append(Button("Use my rules", scorer.use_my_rules))
        if sheet.entries:
            buttons.append(Button("Save CSV", self._csv))
        return (*buttons, Button("Load a sheet", WithFile(load_file, scorer)))

    def _open(self, screen: Callable[[Scorer], Screen]) -> Screen:
        self.scorer.said = None
        return screen(self.scorer)

    def _csv(self) -> Download:
        saved, self.scorer.said = self.scorer.saved, None
        return Download(f"500-score-{date.today()}.csv", write_sheet(saved.sheet, saved.dealer))


def _note(sheet: ScoreSheet, my_rules: Rules) -> Note:
    game = sheet.games[-1]
    lines = ["Press the side that won the bidding, then the bid, then the tricks."]
    if sheet.entries:
        lines = list(summary.itemised(sheet, len(sheet.games) - 2))
    elif sheet.rules.deal_limit or sheet.rules.goal != Rules().goal:
        lines.append(rulebook.winning(sheet.rules))
    if summary.is_last_deal(game) and not game.ending:
        lines.append("One deal is left, and then the best score wins.")
    if len(sheet.deals) > len(game.scores):
        lines.append(
            "The game ended there, so later deals do not count and are left out of the CSV."
        )
    if len(sheet.entries) > DEALS_SHOWN:
        lines.append(f"The last {DEALS_SHOWN} deals are below. *Edit a deal* lists them all.")
    if sheet.rules != my_rules:
        lines.append(f"This sheet keeps its own rules: {rules_name(sheet.rules)}.")
    if game.ending:
        return Note(game.ending.told(summary.naming(sheet)), tuple(lines), tone="right")
    return Note(lines=tuple(lines))
