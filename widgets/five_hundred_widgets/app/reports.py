"""The commands that print a result and serve nothing."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

from five_hundred import Rules
from five_hundred.engine.words import gain, listed
from five_hundred.records.files import LIMIT, RecordError, too_big
from five_hundred.records.parse_record import read_record
from five_hundred.records.rule_text import read_rules, write_rules
from five_hundred.records.sheets import Adjustment, ScoreSheet
from five_hundred.records.spreadsheet import LoadedSheet, load_sheet


def version() -> None:
    from five_hundred.solver import COMPILED

    slow = "plain Python, and odds are rougher. Reinstall with a C compiler to mend that"
    solver = "compiled" if COMPILED else slow
    print(f"five-hundred {metadata.version('five-hundred')}. The solver is {solver}.")


def arena(players: tuple[str, str], deals: int, rules: str, seed: int) -> None:
    from five_hundred.players import match

    print(match(*players, deals, rules=read_rules(rules), seed=seed))


@contextmanager
def _opened(path: Path) -> Iterator[bytes]:
    """Reads no more than the limit, and puts the file's name in front of any complaint."""
    try:
        with path.open("rb") as file:
            data = file.read(LIMIT + 1)
        if len(data) > LIMIT:
            raise too_big(max(len(data), path.stat().st_size))
        yield data
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def score(path: Path, rules: str | None, players: int | None, *, as_json: bool) -> None:
    """Without `rules`, a sheet is scored by those that it names, or else by the Australian."""
    chosen = Rules() if rules is None else read_rules(rules)
    with _opened(path) as data:
        loaded = load_sheet(data, chosen, overrule=rules is not None, players=players)
    warnings = [*_about_rules(loaded), *loaded.warnings]
    several = len(loaded.games) > 1
    if several and as_json:
        warnings.append(f"The totals are those of the last of {len(loaded.games)} games.")
    _warn(path, warnings)
    if as_json:
        report = _result(loaded.sheet)
        if several:
            report["games"] = [_result(sheet) for sheet in loaded.games]
        print(json.dumps(report | ({"warnings": warnings} if warnings else {})))
        return
    for number, sheet in enumerate(loaded.games, start=1):
        if several:
            print(f"Game {number}" if number == 1 else f"\nGame {number}")
        _print_game(sheet)


def _result(sheet: ScoreSheet) -> dict[str, object]:
    game = sheet.games[-1]
    winners = [sheet.name(side) for side in game.winners]
    return {
        "totals": dict(zip(sheet.names, game.totals.values(), strict=True)),
        "winner": " and ".join(winners) or None,
        "winners": winners,
        **({"draw": True} if game.ending and not winners else {}),
    }


def _print_game(sheet: ScoreSheet) -> None:
    if sheet.names != sheet.rules.table.sides:
        print(f"The sides are {listed(map(repr, sheet.names))}.")
    for entry, game in zip(sheet.entries, sheet.games[1:], strict=True):
        if isinstance(entry, Adjustment):
            reason = f" ({entry.reason})" if entry.reason else ""
            print(f"Adjustment. {sheet.called(entry.side)} {gain(entry.points)}{reason}.")
        else:
            lines = (line.told(sheet.called) for line in game.scores[-1].lines)
            print(f"Deal {len(game.scores)}. {' '.join(lines)}")
    game = sheet.games[-1]
    print(", ".join(f"{sheet.name(side)} {total}" for side, total in game.totals.items()))
    print(game.ending.told(sheet.called) if game.ending else "The game goes on.")


def _warn(path: Path, warnings: list[str]) -> None:
    for warning in warnings:
        print(f"five-hundred: {path}: {warning}", file=sys.stderr)


def _about_rules(loaded: LoadedSheet) -> list[str]:
    """Says so if the sheet's rules were overruled, or are not the usual ones."""
    own, used = loaded.own_rules, loaded.sheet.rules
    if own and own != used:
        return [
            f"The sheet's rules are {write_rules(own)!r}, but it is scored by "
            f"{write_rules(used)!r}, as --rules asks."
        ]
    if own and own != Rules(players=own.players):
        return [f"It is scored by its own rules, {write_rules(own)!r}."]
    return []


def replay(path: Path) -> None:
    warnings: list[str] = []
    with _opened(path) as data:
        record = read_record(data, warnings)
    _warn(path, warnings)
    for number, deal in enumerate((deal.now for deal in record.deals), start=1):
        waiting = deal.to_act and f"It is not finished: {deal.to_act.name} is to act."
        print(f"Deal {number}. {waiting or ' '.join(map(str, deal.score().lines))}")
    print(f"Every action is legal. {record.game}")
