"""An auction on the table: the calls that have been made, and the grid of calls to press."""

from dataclasses import replace

from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.ladder import ladder
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital
from five_hundred.players.call_meanings import meanings_of
from five_hundred.screens.narration import name_of
from five_hundred.screens.rows import call_grid, calls_in_words, pass_label
from five_hundred.screens.tiles import Mark, Row, Tile

# Starts the key of a call, since "7H" is also a card.
CALL = "call "
LEVELS_ON_A_PHONE = 2


def calls_tile(view: SeatView, seat: Seat, viewer: Seat) -> Tile | None:
    """A seat's calls so far, if it has made any. Pressing them says what they show."""
    calls = ", ".join(words for caller, words in calls_in_words(view.auction) if caller == seat)
    if not calls:
        return None
    return Tile(capital(calls), meaning="\n".join(meanings_of(view.auction, seat, viewer)))


def calls_by_seat(view: SeatView) -> Row:
    """Each seat's calls under its name, from the first to speak, for a side panel."""
    table = view.rules.table
    tiles = (
        replace(calls_tile(view, seat, view.seat) or Tile("–"), above=name_of(seat, view.seat))
        for seat in table.clockwise_from(table.left_of(view.dealer))
    )
    return Row("auction", tuple(tiles))


def bidding_grid(view: SeatView, *, dim: bool = True, suits_only: bool = False) -> Row:
    """Every call to press, with the pass and the misères underneath. Each key begins with `CALL`.

    An illegal call stays pressable, so that it can say why, and with `dim` is dimmed. On a small
    screen the browser begins with the two lowest levels still open, and any bid that is lit.
    """
    bids = [bid for bid in ladder(view.rules).rungs if bid.trumps or not suits_only]
    calls: list[Call] = [bid for bid in bids if not bid.misere]
    calls += [PASS, *(bid for bid in bids if bid.misere)]
    grid = call_grid(view.rules, calls)
    legal = [bid for bid in bids if not view.auction.objection(bid)]
    levels = sorted({bid.tricks for bid in legal if not bid.misere})[:LEVELS_ON_A_PHONE]
    misere = [bid for bid in legal if bid.misere and not bid.open]
    shown = [PASS, *misere, *(bid for bid in bids if not bid.misere and bid.tricks in levels)]
    tiles = []
    for call, tile in zip(calls, grid.tiles, strict=True):
        mark: Mark = "dim" if dim and view.auction.objection(call) else ""
        shows = pass_label(view.auction) if call == PASS else tile.shows
        folded = call not in shown
        tiles.append(replace(tile, shows=shows, key=CALL + tile.key, mark=mark, folded=folded))
    return replace(grid, tiles=tuple(tiles))
