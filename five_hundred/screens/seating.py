"""Seats the players round a `Felt`: as one seat sees a deal, or with every hand open."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import Card
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital
from five_hundred.screens.bidding import calls_tile
from five_hundred.screens.felt import Chair, Felt, Pile
from five_hundred.screens.narration import name_of
from five_hundred.screens.tiles import Row, Tile

# Gives the tile for a card in a seat's hand, with any key, mark, badge or caption.
CardTile = Callable[[Seat, Card], Tile]


def plain_tile(seat: Seat, card: Card) -> Tile:
    """A card that is only to be looked at."""
    return Tile(card)


def order_of(view: SeatView) -> CardOrder:
    """How the cards rank at this moment. Until the auction is won there are no trumps."""
    if view.play:
        return view.play.trick.order
    return CardOrder.of(view.contract.bid.trumps if view.contract else None, view.rules.two_jokers)


def trick_on_show(view: SeatView) -> Trick | None:
    """The trick to draw, if play has begun. A finished one stays until the next card is led."""
    if view.trick and (view.trick.cards or not view.tricks):
        return view.trick
    return view.tricks[-1] if view.tricks else None


def open_felt(
    rules: Rules,
    viewer: Seat,
    hands: Mapping[Seat, Iterable[Card]],
    trick: Trick | None,
    won: Mapping[Seat, int],
    *,
    contract: Contract | None = None,
    to_act: Seat | None = None,
    tile: CardTile = plain_tile,
) -> Felt:
    """A table with `hands` face up, and `won` tricks for each seat. It needs no `Deal`.

    The hands are sorted if there is a `trick`, which may be empty or finished. With no tricks
    in `won`, not even noughts, there are no piles. `to_act` is the trick's next player by default.
    """
    table = rules.table
    to_act = to_act or (trick.to_play if trick else None)
    two_sides = len(table.sides) == 2
    places = []
    for seat in table.clockwise_from(viewer):
        cards = hands.get(seat, ())
        role = "partner" if seat in table.partners(viewer) else ""
        places.append(
            Chair(
                name_of(seat, viewer),
                "sits out" if trick and seat not in trick.seats else role,
                tuple(tile(seat, card) for card in (trick.order.sort(cards) if trick else cards)),
                played=_played(trick, seat) if trick else None,
                won=0 if two_sides else won.get(seat, 0),
                to_act=seat == to_act,
            )
        )
    felt = Felt(tuple(places))
    if two_sides and won:
        ours = _won_by(table.side_of(viewer), won)
        felt = replace(felt, piles=(Pile("Won", ours), Pile("Lost", sum(won.values()) - ours)))
    if not contract:
        return felt
    bidder = "you" if contract.contractor == viewer else contract.contractor.name
    felt = replace(felt, contract=f"**{capital(contract.bid.label)}** by {bidder}")
    if contract.bid.misere or not won:
        return felt
    made = _won_by(table.side_of(contract.contractor), won)
    return replace(felt, made=made, needed=contract.bid.tricks)


def seen_felt(
    view: SeatView,
    *,
    tile: CardTile = plain_tile,
    viewer: Seat | None = None,
    shown: Mapping[Seat, Iterable[Card]] | None = None,
) -> Felt:
    """The table as `view`'s seat knows it, so that no hidden card can show.

    `viewer` sits at the bottom and is called "You", and is the view's own seat by default. To
    study a finished deal, `shown` turns more hands face up: pass the deal's `hands` for them all.
    """
    viewer = viewer or view.seat
    table = view.rules.table
    hands: dict[Seat, Iterable[Card]] = {view.seat: view.hand, **(shown or {})}
    if view.open_hand and view.contract:
        hands[view.contract.contractor] = view.open_hand
    trick = trick_on_show(view)
    felt = open_felt(
        view.rules,
        viewer,
        {seat: order_of(view).sort(cards) for seat, cards in hands.items()},
        trick,
        {seat: view.play.won_by(seat) for seat in table.seats} if view.play else {},
        contract=view.contract,
        to_act=view.to_act,
        tile=tile,
    )
    places = (
        replace(
            place,
            role=_role(view, seat, viewer) or place.role,
            face_down=0 if seat in hands else _cards_left(view, seat),
            call=None if trick and trick.cards else calls_tile(view, seat, viewer),
        )
        for seat, place in zip(table.clockwise_from(viewer), felt.places, strict=True)
    )
    felt = replace(felt, places=tuple(places))
    if view.phase is Phase.AUCTION:
        kitty = Tile(view.rules.kitty_size, spoken=f"{view.rules.kitty_size} face down")
        return replace(felt, middle=Row("open", (kitty,), "Kitty"))
    if view.play and not view.contract:
        return replace(felt, contract="**No trumps**")
    if view.play and felt.needed:
        # At a table of five, a called partner's tricks count once the card has shown who it is.
        return replace(felt, made=view.play.won_by(view.contractors))
    return felt


def empty_felt(rules: Rules, viewer: Seat) -> Felt:
    """Everybody in their seat before the deal, with the pack in the middle."""
    pack = Row("open", (Tile(len(rules.pack), spoken="The pack"),))
    return replace(open_felt(rules, viewer, {}, None, {}), middle=pack)


def _won_by(side: str, won: Mapping[Seat, int]) -> int:
    return sum(tricks for seat, tricks in won.items() if seat in side)


def _played(trick: Trick, seat: Seat) -> Tile | None:
    """A seat's card in the trick, tagged if it was led and captioned if it is winning."""
    card = dict(trick.plays).get(seat)
    if card is None:
        return None
    winning = seat == trick.winner
    tile = Tile(card, mark="lit" if winning else "")
    if seat == trick.seats[0]:
        tile = replace(tile, tag=f"calls {trick.called.plural}" if trick.called else "led")
    if winning and len(trick.cards) > 1:
        tile = replace(tile, below="winning" if trick.to_play else "wins")
    return tile


def _role(view: SeatView, seat: Seat, viewer: Seat) -> str:
    """What only a whole deal can say of a seat: that it dealt, or has turned out to be an ally."""
    if view.phase is Phase.AUCTION and seat == view.dealer:
        return "partner, dealer" if seat in view.rules.table.partners(viewer) else "dealer"
    if len(view.rules.table.sides) > 2 and viewer == view.seat and seat in view.allies:
        return "with you"
    return ""


def _cards_left(view: SeatView, seat: Seat) -> int:
    if view.phase is Phase.DISCARD and seat == view.to_act:
        return TRICKS + view.rules.kitty_size
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    return TRICKS - sum(seat in trick.seats[: len(trick.cards)] for trick in tricks)
