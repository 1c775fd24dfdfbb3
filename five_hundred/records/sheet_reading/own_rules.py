"""The rules that a sheet names, and how many play."""

import re
from contextlib import suppress

from five_hundred.engine.errors import NotationError, SetupError
from five_hundred.engine.rules import Rules, settled, switched
from five_hundred.engine.seats import TABLES
from five_hundred.engine.words import NUMBERS
from five_hundred.records.files import RecordError
from five_hundred.records.preset_names import rules_in_title
from five_hundred.records.rule_text import read_rules
from five_hundred.records.sheet_reading.columns import LABELLED, Layout, having
from five_hundred.records.sheet_reading.names import members
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.sheet_writing import FORMAT, VERSION
from five_hundred.records.synonyms import Role
from five_hundred.records.table_talk import bare_words

_LONGEST_RULES = 1000
_NO_TARGET = r"no target|(?:highest|best|top) (?:total|score) wins|most points wins?"


def titles(table: SheetTable) -> list[str]:
    """The rows above the headings, as text."""
    return [", ".join(filter(None, row.cells))[:_LONGEST_RULES] for row in table.title]


def named_rules(table: SheetTable, layout: Layout, usual: Rules, doubts: list[str]) -> Rules | None:
    """The rules in the sheet's own column or its title. Any not understood go in `doubts`."""
    for cell in table.rows[0].cells if table.rows else ():
        if (found := re.fullmatch(rf"{FORMAT} (\d{{1,9}})", cell)) and int(found[1]) > VERSION:
            raise RecordError(
                "It was saved by a newer version of this course. Update, and try again."
            )
    rules = None
    for column in having(layout, Role.RULES):
        for text, row in {
            row.under(column): row for row in table.rows if row.under(column)
        }.items():
            here = _understood(text, row.number, doubts)
            if here and rules and here != rules:
                raise RecordError(
                    f"Row {row.number}: The column {column} names other rules here than above. "
                    "A sheet has one set of rules."
                )
            rules = rules or here
    return rules or _rules_above(table, usual, doubts)


def _rules_above(table: SheetTable, usual: Rules, doubts: list[str]) -> Rules | None:
    rules = None
    for row, text in zip(table.title, titles(table), strict=True):
        if label := re.match(r"(?i)[# ]*rules ?[:=,]", text):
            rules = rules or _understood(text[label.end() :], row.number, doubts)
        elif not rules:
            with row.blamed():
                rules = rules_in_title(text)
    if rules and "players" not in rules.changes:
        # A preset says nothing of how many play.
        rules = seating(rules, usual.players)
    words = bare_words(" ".join(titles(table))[:_LONGEST_RULES])
    deals = re.search(r"\b(4|6|8|12) (?:deals|hands)\b", words)
    if (
        deals
        and re.search(_NO_TARGET, words)
        and not re.search(r"\b(?:to|on|or|reach\w*) 500", words)
    ):
        return ending_after(rules or usual, int(deals[1]))
    return rules


def _understood(text: str, row: int, doubts: list[str]) -> Rules | None:
    try:
        return read_rules(text[:_LONGEST_RULES])
    except (NotationError, SetupError) as error:
        doubts.append(f"Row {row}: The rules there were not understood, so are not used. {error}")
        return None


def ending_after(rules: Rules, deals: int) -> Rules:
    """The rules for a round of so many deals with no target, or with 0 for a game to a target."""
    if deals:
        return settled(rules, {"winning": "no target", "deal_limit": deals})
    if rules.winning == "no target":
        return settled(rules, {"winning": Rules().winning, "deal_limit": 0})
    return rules


def seating(rules: Rules, players: int) -> Rules:
    """The rules for so many if they can have so many, and otherwise as they are."""
    with suppress(SetupError):
        return switched(rules, {"players": players})
    return rules


def for_players(rules: Rules, players: int) -> Rules:
    """The rules for so many. Raises `RecordError` with the reason if they cannot have so many."""
    try:
        return switched(rules, {"players": players})
    except SetupError as error:
        many = NUMBERS[players] if players in TABLES else players
        raise RecordError(f"These rules cannot score {many} players. {error}") from None


def players_shown(table: SheetTable, layout: Layout, rules: Rules) -> int:
    """How many play, as far as the sheet shows. Failing that, as many as `rules` say."""
    for role in (Role.TRICKS, Role.POINTS):
        people = set(map(members, having(layout, role, owned=True).values()))
        if len(people) in (3, 5) and (role is Role.TRICKS or all(len(p) == 1 for p in people)):
            return len(people)
    if sum(bool(LABELLED.fullmatch(column.heading)) for column in layout) == len(rules.table.sides):
        return rules.players
    bidders = {row.under(c) for c in having(layout, Role.BIDDER) for row in table.rows} - {""}
    return next((n for n in (4, 6) if bidders and bidders <= set(TABLES[n].sides)), rules.players)
