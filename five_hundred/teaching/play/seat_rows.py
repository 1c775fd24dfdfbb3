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
from five_hundred.players.call_meanings import meanings_of
from five_hundred.teaching.display.frame import Row, Tile
from five_hundred.teaching.display.rows import call_grid, trumps_fact

# The aids that are switched on, by their keys in `saved.AIDS`.
Aids = Collection[str]

# Starts the key of a call, since "7H" is also a card.
CALL = "call "


def name(view: SeatView, seat: Seat) -> str:
    """'You' for the viewer, and otherwise the seat's name."""
    return "You" if seat == view.seat else seat.name


def order_of(view: SeatView) -> CardOrder:
    """How the cards rank at this moment. Until the auction is won there are no trumps."""
    if view.play:
        return view.play.trick.order
    return CardOrder.of(view.contract.bid.trumps if view.contract else None)


def facts(view: SeatView, aids: Aids) -> tuple[str, ...]:
    """The short facts over the table: the contract, trumps, the tricks and the score."""
    if view.phase is Phase.AUCTION or not (view.contract or view.play):
        return (f"{name(view, view.dealer)} dealt", _score(view))
    order = order_of(view)
    shown = [_contract(view)]
    if order.trumps and view.play:
        shown.append(trumps_fact(order.trumps))
    if view.phase is Phase.PARTNER:
        return tuple(shown)
    if view.called:
        shown.append(f"Called **{view.called.label}**")
    elif view.rules.players == 5 and view.phase is Phase.PLAY and view.contract:
        shown.append("Alone")
    if view.play:
        shown.append(_tricks(view))
    if order.joker_suit:
        shown.append(f"Joker: **{order.joker_suit.label}**")
    if "count" in aids and order.trumps and view.trick:
        gone = (card for trick in (*view.tricks, view.trick) for card in trick.cards)
        unseen = view.rules.pack.without(*gone, *view.hand, *view.discards)
        return (*shown, f"Unseen trumps **{len(order.in_suit(unseen, order.trumps))}**")
    return (*shown, _score(view))


def _score(view: SeatView) -> str:
    ours = view.rules.table.side_of(view.seat)
    rivals = [total for side, total in view.totals.items() if side != ours]
    if len(rivals) > 1:
        return f"You **{signed(view.totals[ours])}**, best rival **{signed(max(rivals))}**"
    return f"Score **{signed(view.totals[ours])} – {signed(rivals[0])}**"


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
    """Each seat's calls so far, from the first to speak. Pressing them says what they show."""
    table = view.rules.table
    tiles = []
    for seat in table.clockwise_from(table.left_of(view.dealer)):
        calls = ", ".join(call.label for caller, call in view.calls if caller == seat)
        tiles.append(
            Tile(
                capital(calls) or "–",
                above=name(view, seat),
                mark="lit" if seat == view.to_act else "",
                meaning="\n".join(meanings_of(view.auction, seat, view.seat)),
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
    played = dict(trick.plays)
    tiles = []
    for seat in view.rules.table.clockwise_from(view.seat):
        tile = card_tile(view, played[seat], aids) if seat in played else Tile(None)
        if seat in played and seat == trick.winner:
            tile = replace(tile, mark="lit")
        tiles.append(replace(tile, above=name(view, seat), below=_caption(view, trick, seat)))
    return Row("seats" if len(tiles) == 4 else "round", tuple(tiles))


def _caption(view: SeatView, trick: Trick, seat: Seat) -> str:
    """The words under a seat's card, such as 'partner' over 'led, winning'."""
    notes = []
    if seat not in trick.seats:
        notes.append("sits out")
    if seat == trick.seats[0] and trick.cards:
        notes.append(f"calls {trick.called.plural}" if trick.called else "led")
    if len(trick.cards) > 1 and seat == trick.winner:
        notes.append("winning" if trick.to_play else "wins")
    # Above and below the trick there is width to spare, and no height.
    wide = view.rules.players == 4 and seat in (view.seat, *view.allies)
    doing = ", ".join(notes) if wide else "\n".join(notes)
    if seat not in view.allies:
        return doing
    role = "partner" if len(view.rules.table.sides) == 2 else "with you"
    return f"{role}\n{doing}".strip()


def trick_on_show(view: SeatView) -> Trick | None:
    """The trick to draw, if play has begun. A finished one stays until the next card is led."""
    if view.trick and (view.trick.cards or not view.tricks):
        return view.trick
    return view.tricks[-1] if view.tricks else None


def held(view: SeatView, aids: Aids) -> Hand:
    """The viewer's cards: sorted, or without that aid in a jumble that stays the same all deal."""
    if "sort" in aids:
        return order_of(view).sort(view.hand)
    return Hand(sorted(view.hand, key=lambda card: Random(f"{view.dealer}{card}").random()))


def card_tile(view: SeatView, card: Card, aids: Aids) -> Tile:
    """A card to look at, tagged if it is a bower and that aid is on."""
    return Tile(card, tag="Bower" if "bowers" in aids and order_of(view).bower(card) else "")


def hand_row(view: SeatView, aids: Aids) -> Row:
    """Cards to press. An illegal one stays pressable, so that it can say why."""
    # In play, an action that is not a card is the joker, led with a call.
    legal = {action if isinstance(action, Card) else JOKER for action in view.legal_actions()}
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
