"""Who won the bidding in each deal of a sheet, which may name a team, a player or both."""

import re

from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.sheet_reading.side_names import is_pronoun, is_whole_side, members, seated
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.sheets import folded
from five_hundred.records.synonyms import NOTHING, Role
from five_hundred.records.table_talk import LONGEST

Bidders = dict[SheetRow, str]

_TWO_PARTS = re.compile(r"(.+?) ?(?:\((.+)\)|(?::| [-–]) (.+))")


def read_bidders(table: SheetTable, sides: int, warnings: list[str]) -> tuple[Column, Bidders]:
    """The column that names the bidder's side, and that name for each deal."""
    if team := _team_column(table, sides):
        return team, _teams(table, team, warnings)
    column = table.headings.only(Role.BIDDER)
    assert column
    bidders = {row: row.under(column) for row in table.deals}
    if sides == 2:
        bidders = _without_players(bidders, column, warnings)
    return column, bidders


def _team_column(table: SheetTable, sides: int) -> Column | None:
    """The column of teams, unless the bidders' own column tells the sides better."""
    bidder, team = table.headings.first(Role.BIDDER), table.headings.first(Role.TEAM)
    if bidder:
        teams = {members(row.under(team)) for row in table.deals if row.under(team)}
        players = {row.under(bidder) for row in table.deals} - {*NOTHING, "pass"}
        if not teams:
            return None
        if bidder == table.headings.who and (
            sides > 2 or all(map(is_whole_side, players)) or _seats_agree(table, bidder, team)
        ):
            return None
    return table.headings.only(Role.TEAM)


def _seats_agree(table: SheetTable, bidder: Column, team: Column | None) -> bool:
    """Whether the bidders are seats, and make the same sides as the teams. N may be Ned."""
    named = (row for row in table.deals if row.under(bidder) and row.under(team))
    pairs = {(seated(row.under(bidder)), members(row.under(team))) for row in named}
    seats, teams = {seat for seat, _ in pairs}, {name for _, name in pairs}
    return None not in seats and 0 < len(pairs) == len(seats) == len(teams)


def _teams(table: SheetTable, team: Column, warnings: list[str]) -> Bidders:
    """Each deal's team. A player's team need be written only once."""
    player = table.headings.first(Role.BIDDER)
    team_of: dict[str, str] = {}
    for row in table.deals:
        if row.under(player) and row.under(team):
            usual = team_of.setdefault(folded(row.under(player)), row.under(team))
            if members(usual) != members(row.under(team)):
                warnings.append(
                    f"Row {row.number}: {row.under(player)[:LONGEST]!r} has changed sides. "
                    f"The column {team} was believed."
                )
    return {
        row: row.under(team) or team_of.get(folded(row.under(player)), "") for row in table.deals
    }


def _without_players(bidders: Bidders, column: Column, warnings: list[str]) -> Bidders:
    """The bidders without their players' names: 'Ann (Us)' and 'Bob (Us)' are both 'Us'."""
    names = {folded(name): name for name in bidders.values()}
    parts = {key: _two_parts(name) for key, name in names.items() if key not in (*NOTHING, "pass")}
    for half in (0, 1):
        teams = {key: both[half] for key, both in parts.items()}
        if teams == {key: names[key] for key in teams}:
            continue
        if len({seated(team) or folded(team) for team in teams.values()}) == len(teams):
            continue
        if all(seated(team) or is_pronoun(team) for team in teams.values()):
            return {row: teams.get(folded(name), name) for row, name in bidders.items()}
        warnings.append(
            f"The column {column} seems to hold both teams and players, and each player was read "
            "as a side. If that is wrong, put the teams in a column of their own, headed 'team'."
        )
    return bidders


def _two_parts(name: str) -> tuple[str, str]:
    """'Ann' and 'Us' from "Ann (Us)" or "Ann - Us". A name of one part is given twice."""
    found = _TWO_PARTS.fullmatch(name[:LONGEST])
    return (found[1], found[2] or found[3]) if found else (name, name)
