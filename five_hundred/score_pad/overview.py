"""The score pad's main screen: the standings, the sheet, and who won the next bidding."""

from five_hundred.engine.rules import Rules
from five_hundred.records.sheets import ScoreSheet
from five_hundred.score_pad import summary
from five_hundred.score_pad.entry_form import EntryForm
from five_hundred.score_pad.saved import SavedPad
from five_hundred.screens.frame import Frame, Note, Row
from five_hundred.screens.keyed import Button
from five_hundred.teaching import rulebook
from five_hundred.teaching.reference.rule_names import rules_name

# More than any real game has. A phone takes a second to redraw hundreds of rows.
DEALS_SHOWN = 60


def overview(saved: SavedPad, my_rules: Rules, *, can_undo: bool) -> Frame:
    """The pad's main screen. `my_rules` are the learner's, which may not be the sheet's."""
    sheet = saved.sheet
    title = "The game is over."
    facts: tuple[str, ...] = ()
    rows: tuple[Row, ...] = (summary.standings(sheet),)
    if not sheet.games[-1].ending:
        title, sides = EntryForm(sheet).question()
        dealer = summary.seat_name(sheet, saved.next_dealer)
        of_all = f" of {sheet.rules.deal_limit}" if sheet.rules.deal_limit else ""
        facts = (f"Deal {len(sheet.deals) + 1}{of_all}", f"{dealer} deals")
        rows = (*rows, sides)
    first_shown = max(0, len(sheet.entries) - DEALS_SHOWN)
    return Frame(
        title,
        facts=facts,
        rows=rows,
        note=_note(sheet, my_rules),
        buttons=_buttons(sheet, my_rules, can_undo),
        table=summary.rows(sheet, first_shown) if sheet.entries else (),
        chart=summary.chart(sheet) if sheet.entries else (),
        chart_goal=sheet.rules.goal or 500,
    )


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


def _buttons(sheet: ScoreSheet, my_rules: Rules, can_undo: bool) -> tuple[Button, ...]:
    buttons = []
    if sheet.entries:
        buttons.append(Button("new", "New game", main=bool(sheet.games[-1].ending)))
        buttons.append(Button("rows", "Edit a deal"))
    else:
        buttons.append(Button("ending", "Game length"))
    buttons.append(Button("names", "Names"))
    buttons.append(Button("adjust", "Adjust"))
    if can_undo:
        buttons.append(Button("undo", "Undo"))
    # Deals cannot be moved to a table of another size.
    if sheet.rules != my_rules and (sheet.rules.players == my_rules.players or not sheet.entries):
        buttons.append(Button("rescore", "Use my rules"))
    if sheet.entries:
        buttons.append(Button("export", "Save CSV"))
    buttons.append(Button("import", "Load a sheet", file=True))
    return tuple(buttons)
