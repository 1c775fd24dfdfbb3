"""A score sheet in words, rows and a chart, with the players' own names."""

from dataclasses import replace
from itertools import count

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.game import Game
from five_hundred.engine.ladder import is_inkle, ladder, value
from five_hundred.engine.rules import Rules, switches
from five_hundred.engine.seats import Seat, SideNamer, side_name
from five_hundred.engine.words import NUMBERS, counted, gain, signed
from five_hundred.records.sheet_reading.own_rules import ending_after
from five_hundred.records.sheets import Adjustment, Entry, ScoreSheet
from five_hundred.screens.frame import Row, TextTable, Tile, literal
from five_hundred.teaching.reference.house_rules import questions

_DIFFERENCES_SPELT_OUT = 2


def name(sheet: ScoreSheet, side: str) -> str:
    """The name typed for a side, or else its seats, as in 'North–South'."""
    return side_name(side) if sheet.name(side) == side else literal(sheet.name(side))


def seat_name(sheet: ScoreSheet, seat: Seat) -> str:
    """A seat with its side's name, as in 'South (Al)'."""
    side = sheet.rules.table.side_of(seat)
    if side == seat:
        return name(sheet, side)
    return seat.name if sheet.name(side) == side else f"{seat.name} ({name(sheet, side)})"


def rules_differences(rules: Rules, mine: Rules) -> str:
    """How a sheet's rules differ from the learner's own."""
    if replace(rules, players=4) == replace(mine, players=4):
        return f"Yours are for {NUMBERS[mine.players]}."
    asked = questions(rules.terms)
    differing = [q for q in asked if getattr(rules, q.switch) != getattr(mine, q.switch)]
    if len(differing) > _DIFFERENCES_SPELT_OUT:
        return f"They differ from yours in {counted(len(differing), 'way')}."
    sentences = ["They differ from yours."]
    for question in differing:
        answer = question.answers[question.values.index(getattr(rules, question.switch))]
        sentences.append(f"{question.topic}: **{answer}.**")
    return " ".join(sentences)


def itemised(sheet: ScoreSheet, place: int) -> tuple[str, ...]:
    """How an entry was scored. One that comes after the game's end has no lines."""
    if place + 1 >= len(sheet.games):
        return ()
    if isinstance(entry := sheet.entries[place], Adjustment):
        return (f"{described(sheet, entry)}.",)
    return tuple(line.told(naming(sheet)) for line in sheet.games[place + 1].scores[-1].lines)


def naming(sheet: ScoreSheet) -> SideNamer:
    """The players' names, for the engine's sentences. Two who win together are 'Al and Bo'."""
    sides = sheet.rules.table.sides
    return lambda seats: " and ".join(name(sheet, side) for side in sides if side in seats)


def score(sheet: ScoreSheet) -> str:
    """The totals in a line: 'Us 130, Them 220'."""
    totals = sheet.games[-1].totals
    return ", ".join(f"{name(sheet, side)} {signed(total)}" for side, total in totals.items())


def standings(sheet: ScoreSheet, *, with_needs: bool = True) -> Row:
    """Each side's total and, `with_needs`, the lowest bid that would win it the game."""
    game = sheet.games[-1]
    tiles = (
        Tile(
            signed(total),
            above=name(sheet, side),
            below=_needs(game, side) if with_needs or game.ending else "",
            mark="lit" if side in game.winners else "",
        )
        for side, total in game.totals.items()
    )
    return Row("standings", tuple(tiles))


def _needs(game: Game, side: str) -> str:
    if game.ending:
        if game.winners:
            return "won" if side in game.winners else ""
        return "drew" if game.totals[side] == game.ending.total else ""
    rules = game.rules
    if is_last_deal(game):
        return _needs_at_the_last(game, side)
    if not rules.goal:
        return _gap(game, side)
    short = rules.goal - game.totals[side]
    if short <= 0:
        return "any bid made would win"
    bids = [bid for bid in _numbered_contracts(rules) if value(bid, rules) >= short]
    return f"{short} to go{_would_win(bids, rules)}"


def is_last_deal(game: Game) -> bool:
    """Whether the rules allow just one more deal."""
    return len(game.scores) + 1 == game.rules.deal_limit


def _needs_at_the_last(game: Game, side: str) -> str:
    """A side's lead, and the lowest bid that would win even if its rival took every other trick."""
    rival = _rival(game, side)
    bids = [
        bid
        for bid in _numbered_contracts(game.rules)
        if side
        in game.record(side, bid, bid.tricks, defenders={rival: TRICKS - bid.tricks}).winners
    ]
    return _gap(game, side) + _would_win(bids, game.rules)


def _rival(game: Game, side: str) -> str:
    return max((other for other in game.totals if other != side), key=lambda s: game.totals[s])


def _gap(game: Game, side: str) -> str:
    lead = game.totals[side] - game.totals[_rival(game, side)]
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def _numbered_contracts(rules: Rules) -> list[Bid]:
    return [bid for bid in ladder(rules).rungs if not (bid.misere or is_inkle(bid, rules))]


def _would_win(bids: list[Bid], rules: Rules) -> str:
    """A further line that names the lowest of `bids`, if there are any."""
    alone = " alone" if rules.players == 5 else ""
    return f"\n{bids[0].label}{alone} would win" if bids else ""


def no_contract(rules: Rules) -> str:
    """What to call a deal that nobody won the bidding in. With inkles, not all need have passed."""
    return "No contract" if rules.lowest_bid == "inkle" else "All passed"


def described(sheet: ScoreSheet, entry: Entry | Adjustment) -> str:
    """An entry in a few words: 'North–South bid 7♥, took 8'."""
    if isinstance(entry, Adjustment):
        reason = literal(entry.reason) if entry.reason else "Adjustment"
        return f"{reason}: {name(sheet, entry.side)} {gain(entry.points)}"
    if not (isinstance(entry.bid, Bid) and entry.bidder):
        return no_contract(sheet.rules)
    who = " with ".join(name(sheet, side) for side in (entry.bidder, entry.partner) if side)
    return f"{who} bid {sheet.rules.terms.call(entry.bid)}, took {entry.tricks}"


def numbers(sheet: ScoreSheet) -> list[str]:
    """Each entry's number as a deal. An adjustment has a sign in its place."""
    deals = count(1)
    return [str(next(deals)) if isinstance(entry, Entry) else "±" for entry in sheet.entries]


def rows(sheet: ScoreSheet, first: int = 0) -> TextTable:
    """The running totals, from the entry at `first` on."""
    sides, games = sheet.rules.table.sides, sheet.games[1:]
    labels = numbers(sheet)
    table = [("Deal", "Bid, then totals", *(name(sheet, side) for side in sides))]
    for place, entry in enumerate(sheet.entries[first:], start=first):
        totals = [signed(games[place].totals[s]) if place < len(games) else "–" for s in sides]
        table.append((labels[place], described(sheet, entry), *totals))
    return tuple(table)


def chart(sheet: ScoreSheet) -> tuple[tuple[str, tuple[int, ...]], ...]:
    """Each side's name, and its total after every deal."""
    sides = sheet.rules.table.sides
    # An adjustment counts as part of the deal before it.
    games = {len(game.scores): game for game in sheet.games}.values()
    return tuple((name(sheet, s), tuple(game.totals[s] for game in games)) for s in sides)


def endings(rules: Rules) -> dict[int, str]:
    """The words for each way to end a game, by its number of deals. 0 is a game to a target."""
    usual = ending_after(rules, 0)
    limit = f", or after {usual.deal_limit} deals" if usual.deal_limit else ""
    rounds = (int(deals) for deals in switches()["deal_limit"] if deals)
    return {0: f"At {usual.goal} points{limit}"} | {
        deals: f"After {deals} deals, with no target" for deals in rounds
    }
