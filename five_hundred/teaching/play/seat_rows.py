"""What one seat sees on the felt. It is all drawn from a SeatView, so no hidden card can show."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.cards import JOKER, Card, Hand
from five_hundred.engine.ladder import ladder
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital, signed
from five_hundred.teaching.display.frame import Row, Tile
from five_hundred.teaching.display.rows import call_grid, trumps_fact

# The aids that are switched on, by their keys in `saved.AIDS`.
Aids = Collection[str]

# Starts the key of a call, since "7H" is also a card.
CALL = "call "


def name(view: SeatView, seat: Seat) -> str:
    return "You" if seat == view.seat else seat.name


def order_of(view: SeatView) -> CardOrder:
    if view.play:
        return view.play.trick.order
    return CardOrder.of(view.contract.bid.trumps if view.contract else None)


def facts(view: SeatView, aids: Aids) -> tuple[str, ...]:
    table, contract, order = view.rules.table, view.contract, order_of(view)
    ours = table.side_of(view.seat)
    theirs = [total for side, total in view.totals.items() if side != ours]
    mine, best = signed(view.totals[ours]), signed(max(theirs))
    score = f"Score **{mine} – {best}**"
    if len(theirs) > 1:
        score = f"You **{mine}**, best rival **{best}**"
    if view.phase is Phase.AUCTION or not (contract or view.play):
        return (f"{name(view, view.dealer)} dealt", score)
    shown = [_contract(view)]
    if order.trumps and view.play:
        shown.append(trumps_fact(order.trumps))
    if view.phase is Phase.PARTNER:
        return tuple(shown)
    if view.called:
        shown.append(f"Called **{view.called.label}**")
    elif view.rules.players == 5 and view.phase is Phase.PLAY and contract:
        shown.append("Alone")
    if view.play:
        shown.append(_tricks(view))
    if order.joker_suit:
        shown.append(f"Joker: **{order.joker_suit.label}**")
    if "count" in aids and order.trumps and view.trick:
        gone = (card for trick in (*view.tricks, view.trick) for card in trick.cards)
        unseen = view.rules.pack.without(*gone, *view.hand, *view.discards)
        return (*shown, f"Unseen trumps **{len(order.in_suit(unseen, order.trumps))}**")
    return (*shown, score)


def outcome(view: SeatView) -> tuple[str, ...]:
    """The facts that still matter once the deal is over."""
    return (_contract(view), _tricks(view)) if view.play else ()


def _contract(view: SeatView) -> str:
    if not (contract := view.contract):
        return "**No trumps**"
    return f"{name(view, contract.contractor)} bid **{contract.bid.label}**"


def _tricks(view: SeatView) -> str:
    assert view.play
    ours = view.seat + "".join(view.allies)
    if len(view.rules.table.sides) == 2 or (view.contract and view.contract.contractor in ours):
        won = view.play.won_by(ours)
        return f"Tricks: us **{won}**, them **{len(view.tricks) - won}**"
    # With separate scores, a defender is paid only for their own.
    bidders = f", bidder **{view.play.won_by(view.contractors)}**" if view.contract else ""
    return f"Your tricks **{view.play.won_by(view.seat)}**{bidders}"


def calls_by_seat(view: SeatView) -> Row:
    """Each seat's calls so far, from the first to speak."""
    table, tiles = view.rules.table, []
    for seat in table.clockwise_from(table.left_of(view.dealer)):
        calls = ", ".join(call.label for caller, call in view.calls if caller == seat)
        tiles.append(
            Tile(
                capital(calls) or "–",
                above=name(view, seat),
                mark="lit" if seat == view.to_act else "",
            )
        )
    return Row("auction", tuple(tiles))


def bidding_grid(view: SeatView, aids: Aids, *, suits_only: bool) -> Row:
    """The calls to press, with the pass and the misères underneath. Illegal ones can say why."""
    bids = [bid for bid in ladder(view.rules).rungs if bid.trumps or not suits_only]
    calls: list[Call] = [bid for bid in bids if not bid.misere]
    calls += [PASS, *(bid for bid in bids if bid.misere)]
    grid = call_grid(view.rules, calls)
    tiles = []
    for call, tile in zip(calls, grid.tiles, strict=True):
        dim = "dim" in aids and view.auction.objection(call)
        tiles.append(replace(tile, key=CALL + tile.key, mark="dim" if dim else ""))
    return replace(grid, tiles=tuple(tiles))


def trick_at_seats(view: SeatView, trick: Trick, aids: Aids = ()) -> Row:
    """A trick, with the viewer's place first and the others clockwise."""
    played, table, tiles = dict(trick.plays), view.rules.table, []
    for seat in table.clockwise_from(view.seat):
        best = bool(trick.cards) and seat == trick.winner
        role = ("partner" if len(table.sides) == 2 else "with you") * (seat in view.allies)
        notes = {
            "sits out": seat not in trick.seats,
            "led": seat == trick.seats[0] and bool(trick.cards) and not trick.called,
            f"calls {trick.called and trick.called.plural}": seat == trick.seats[0]
            and trick.called,
            "winning" if trick.to_play else "wins": best and len(trick.cards) > 1,
        }
        # Above and below the trick there is width to spare, and no height.
        wide = len(table.seats) == 4 and (seat == view.seat or role)
        doing = (", " if wide else "\n").join(note for note, true in notes.items() if true)
        below = f"{role}\n{doing}".strip()
        tile = card_tile(view, played[seat], aids) if seat in played else Tile(None)
        tiles.append(replace(tile, above=name(view, seat), below=below, mark="lit" if best else ""))
    return Row("seats" if len(tiles) == 4 else "round", tuple(tiles))


def trick_on_show(view: SeatView) -> Trick | None:
    """A finished trick stays until the next card is led."""
    if view.trick and (view.trick.cards or not view.tricks):
        return view.trick
    return view.tricks[-1] if view.tricks else None


def held(view: SeatView, aids: Aids) -> Hand:
    if "sort" in aids:
        return order_of(view).sort(view.hand)
    return Hand(sorted(view.hand, key=lambda card: Random(f"{view.dealer}{card}").random()))


def card_tile(view: SeatView, card: Card, aids: Aids) -> Tile:
    return Tile(card, tag="Bower" if "bowers" in aids and order_of(view).bower(card) else "")


def hand_row(view: SeatView, aids: Aids) -> Row:
    """Cards to press. An illegal one stays pressable, so that it can say why."""
    legal = {card if isinstance(card, Card) else JOKER for card in view.legal_actions()}
    dimming = "dim" in aids and view.to_act == view.seat
    tiles = (
        replace(
            card_tile(view, card, aids),
            key=str(card),
            mark="dim" if dimming and card not in legal else "",
        )
        for card in held(view, aids)
    )
    return Row("held", tuple(tiles), "Your hand")
