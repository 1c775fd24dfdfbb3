"""The score of a finished deal, and the running sheet of a game."""

from collections.abc import Iterator

from five_hundred.engine.deal import Deal
from five_hundred.engine.seats import Seat, doing, side_name
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, signed
from five_hundred.players.game_value import lead_of
from five_hundred.records.deals import GameRecord
from five_hundred.screens.commentary import why_no_contract
from five_hundred.screens.frame import Note, TextTable
from five_hundred.screens.narration import does, name_of
from five_hundred.screens.seating import ONLOOKER
from five_hundred.table import seat_rows


def headline(record: GameRecord, view: SeatView) -> str:
    """The result in a few words, such as 'You made 7♥.' or 'You win the game!'"""
    if winner := record.game.winner:
        if view.seat in winner:
            return "You win the game!"
        return f"{doing(winner, 'win')} the game."
    if record.game.ending:
        return "The game is a draw."
    return f"{how_it_went(record.last.now, view.seat)}."


def how_it_went(deal: Deal, you: Seat) -> str:
    """A finished deal as the start of a sentence: 'You made 7♥'."""
    if not (contract := deal.contract):
        return why_no_contract(deal.auction)
    verb = "made" if deal.score().made_by else "did not make"
    return f"{name_of(contract.contractor, you)} {verb} {deal.rules.terms.call(contract.bid)}"


def score_after(record: GameRecord, view: SeatView) -> str:
    """The game's score, for the facts over a finished deal."""
    return seat_rows.score(view, record.game.totals)


def margin(deal: Deal, seat: str) -> int:
    """The points that a seat's side scored in a finished deal, less the mean of the others'."""
    table = deal.rules.table
    return round(lead_of(table.side_of(table.seat(seat)), deal.score().points))


def itemised(record: GameRecord, view: SeatView, last_words: tuple[str, ...] = ()) -> Note:
    """How each side's points came about, and why the game is over if it is."""
    score = record.last.now.score()
    ours = "" if view.seat == ONLOOKER else view.rules.table.side_of(view.seat)
    # North–South is a name that is taught. Any other side is told as "you".
    seats = view.rules.table.seats
    you = "" if len(seats) == 4 and all(seat.name == seat.place for seat in seats) else ours
    lines = [capital(line.told(you=you)) for line in score.lines]
    if ending := record.game.ending:
        lines.append(f"**{capital(ending.told(you=you))}**")
    else:
        lines += _what_follows(record, view)
    gained = ours and score.points[ours] > max(p for s, p in score.points.items() if s != ours)
    return Note(lines=(*lines, *last_words), tone="right" if gained else "plain")


def _what_follows(record: GameRecord, view: SeatView) -> Iterator[str]:
    """Whatever is unusual about the next deal."""
    if view.next_dealer == view.dealer:
        yield f"{does(view.dealer, 'deal', view.seat)} again."
    if len(record.deals) + 1 == view.rules.deal_limit:
        yield "The next deal is the last."


def running_sheet(record: GameRecord, view: SeatView, *, latest: int | None = None) -> TextTable:
    """One row for each finished deal, or for the `latest` few, with the totals after it."""
    table = record.rules.table
    sides = sorted(table.sides, key=lambda side: view.seat not in side)
    rows = [("Deal", "Bid", *("You" if view.seat in side else side_name(side) for side in sides))]
    finished = list(enumerate(zip(record.deals, record.game.scores, strict=False), 1))
    for number, (deal, score) in finished[-latest:] if latest else finished:
        totals = (signed(deal.start.totals[side] + score.points[side]) for side in sides)
        rows.append((str(number), contract_result(deal.now, view.seat), *totals))
    return tuple(rows)


def contract_result(deal: Deal, you: Seat | None = None) -> str:
    """A finished deal as a cell of a table: 'South: 7♥, made'."""
    if not (contract := deal.contract):
        return "Only an inkle" if deal.auction.standing else "All passed"
    who = name_of(contract.contractor, you) if you else contract.contractor.name
    made = "made" if deal.score().made_by else "failed"
    return f"{who}: {deal.rules.terms.call(contract.bid)}, {made}"
