"""An auction on the table: the calls that have been made, and the grid of calls to press."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.ladder import ladder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital
from five_hundred.players.call_meanings import meanings_of
from five_hundred.screens.narration import name_of
from five_hundred.screens.rows import call_tile, calls_in_words, pass_label
from five_hundred.screens.tiles import Mark, Row, Tile

LEVELS_ON_A_PHONE = 2
# So many calls fit on a phone unfolded.
FEW_CALLS = 13
NOVICE_CALLS = "But a novice does not follow these habits, and may hold anything."


def calls_tile(
    view: SeatView, seat: Seat, viewer: Seat, novices: Collection[Seat] = (), above: str = ""
) -> Tile | None:
    """A seat's calls so far, if it has made any. Pressing them says what they show."""
    calls = ", ".join(words for caller, words in calls_in_words(view.auction) if caller == seat)
    if not calls:
        return None
    meanings = list(meanings_of(view.auction, seat, viewer))
    if meanings and seat in novices:
        meanings.append(NOVICE_CALLS)
    return Tile(capital(calls), above=above, meaning="\n".join(meanings))


def calls_by_seat(view: SeatView, novices: Collection[Seat] = ()) -> Row:
    """Each seat's calls under its name, from the first to speak, for a side panel."""
    table, tiles = view.rules.table, []
    for seat in table.clockwise_from(table.left_of(view.dealer)):
        name = name_of(seat, view.seat)
        tiles.append(calls_tile(view, seat, view.seat, novices, name) or Tile("–", above=name))
    return Row("auction", tuple(tiles))


def every_call(rules: Rules) -> list[Call]:
    """The calls that the rules have, legal or not, with the pass and the misères last."""
    bids = ladder(rules).rungs
    return [*(bid for bid in bids if not bid.misere), PASS, *(bid for bid in bids if bid.misere)]


def bidding_grid(
    view: SeatView,
    calls: Sequence[Call],
    on_call: Callable[[Call], object],
    *,
    dim: bool = True,
    suggested: object = None,
) -> Row:
    """The `calls` to press, with the coach's `suggested` one lit.

    An illegal call stays pressable, so that it can say why, and with `dim` is dimmed. On a small
    screen the browser begins with the two lowest levels still open, and any bid that is lit.
    """
    rules, auction = view.rules, view.auction
    bids = [call for call in calls if isinstance(call, Bid)]
    legal = [bid for bid in bids if not auction.objection(bid)]
    levels = sorted({bid.tricks for bid in legal if not bid.misere})[:LEVELS_ON_A_PHONE]
    misere = [bid for bid in legal if bid.misere and not bid.open]
    shown = [PASS, *misere, *(bid for bid in bids if not bid.misere and bid.tricks in levels)]

    def tile(call: Call) -> Tile:
        mark: Mark = "dim" if dim and auction.objection(call) else ""
        return call_tile(
            rules,
            call,
            shows=pass_label(auction) if call == PASS else capital(rules.terms.call(call)),
            # "7H" is also a card.
            key=f"call {call}",
            mark="lit" if call == suggested else mark,
            tag="Coach" if call == suggested else "",
            folded=call not in shown and len(calls) > FEW_CALLS,
            action=partial(on_call, call),
        )

    return Row("grid", tuple(map(tile, calls)))
