"""Seats the players round a `Felt`: as one seat sees a deal, or with every hand open."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital
from five_hundred.screens.bidding import calls_tile
from five_hundred.screens.felt import Chair, Cheer, Felt, Pile
from five_hundred.screens.narration import name_of
from five_hundred.screens.tiles import Row, Tile

# Gives the tile for a card in a seat's hand, with any key, mark, badge or caption.
CardTile = Callable[[Seat, Card], Tile]
# The seat of a view that everybody may look at. It is on no side, and so nobody is called "You".
ONLOOKER = Seat("?")


@dataclass(frozen=True)
class Captions:
    """What the table points out: the `bowers` in a trick, and that `novices` bid anyhow.

    A `brief` one says "Partner" for North, and who is winning only when the viewer must choose.
    Seats with `faces` have a portrait by their names.
    """

    bowers: bool = False
    novices: Collection[Seat] = ()
    brief: bool = False
    faces: Mapping[str, str] = field(default_factory=dict)


PLAIN_CAPTIONS = Captions()


def plain_tile(seat: Seat, card: Card) -> Tile:
    """A card that is only to be looked at."""
    return Tile(card)


def looking_on(deal: Deal) -> SeatView:
    """The deal as somebody who holds no cards knows it."""
    view = deal.seen_by(deal.dealer)
    phase = Phase.PLAY if view.phase is Phase.JOKER else view.phase
    return replace(view, seat=ONLOOKER, phase=phase, hand=Hand(), kitty=Hand(), discards=Hand())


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
    trick: Trick,
    won: Mapping[Seat, int],
    *,
    contract: str,
    bidder: Seat,
    to_act: Seat | None,
    tile: CardTile = plain_tile,
) -> Felt:
    """An ending, with the `hands` face up and `won` tricks for each seat. It needs no `Deal`.

    With no tricks in `won`, not even noughts, there are no piles.
    """
    chairs = (
        Chair(
            name_of(seat, viewer),
            "bidder" if seat == bidder != viewer else _place_in(trick, rules, seat, viewer),
            tuple(tile(seat, card) for card in trick.order.sort(hands.get(seat, ()))),
            played=_played(trick, seat),
            to_act=seat == to_act,
        )
        for seat in rules.table.clockwise_from(viewer)
    )
    return Felt(tuple(chairs), contract, piles=_piles(rules, viewer, won))


def seen_felt(
    view: SeatView,
    *,
    tile: CardTile = plain_tile,
    viewer: Seat | None = None,
    shown: Mapping[Seat, Iterable[Card]] | None = None,
    kitty: Iterable[Card] = (),
    captions: Captions = PLAIN_CAPTIONS,
    cheer: Cheer | None = None,
) -> Felt:
    """The table as `view`'s seat knows it, so that no hidden card can show.

    `viewer` sits at the bottom, and is the view's own seat by default. They are called "You",
    except to an onlooker. The hands that are `shown` lie face up in the order given, and so does
    a `kitty` in the auction.
    """
    bottom = viewer or view.seat
    viewer = ONLOOKER if view.seat == ONLOOKER else bottom
    rules, trick, order = view.rules, trick_on_show(view), order_of(view)
    hands: dict[Seat, Iterable[Card]] = {view.seat: order.sort(view.hand)}
    if view.open_hand and view.contract:
        hands[view.contract.contractor] = order.sort(view.open_hand)
    hands |= shown or {}
    won = {seat: view.play.won_by(seat) for seat in rules.table.seats} if view.play else {}
    has_begun, piles = bool(trick and trick.cards), _piles(rules, viewer, won)

    def chair(seat: Seat) -> Chair:
        named_partner = captions.brief and seat in rules.table.partners(viewer)
        roles = [] if named_partner else [_place_in(trick, rules, seat, viewer)]
        if view.phase is Phase.AUCTION and seat == view.dealer:
            roles.append("dealer")
        elif len(rules.table.sides) > 2 and bottom == view.seat and seat in view.allies:
            roles = ["with you"]
        tag_winner = not captions.brief or view.to_act == viewer
        return Chair(
            "Partner" if named_partner else name_of(seat, viewer),
            ", ".join(filter(None, roles)),
            tuple(tile(seat, card) for card in hands.get(seat, ())),
            0 if seat in hands else _cards_left(view, seat),
            _played(trick, seat, captions.bowers, tag_winner) if trick else None,
            None if has_begun else calls_tile(view, seat, viewer, captions.novices),
            0 if piles else won.get(seat, 0),
            seat == view.to_act,
            captions.faces.get(seat, ""),
        )

    needed = view.contract.bid.tricks if view.contract and view.play else 0
    return Felt(
        tuple(map(chair, rules.table.clockwise_from(bottom))),
        contract_words(view, viewer, brief=captions.brief),
        # At a table of five, a called partner's tricks count once the card has shown who it is.
        view.play.won_by(view.contractors) if view.play and needed else 0,
        needed,
        piles,
        _kitty(rules, kitty) if view.phase is Phase.AUCTION else None,
        cheer,
    )


def empty_felt(rules: Rules, viewer: Seat, captions: Captions = PLAIN_CAPTIONS) -> Felt:
    """Everybody in their seat before the deal, with the pack in the middle."""
    chairs = (
        Chair("Partner")
        if captions.brief and seat in rules.table.partners(viewer)
        else Chair(
            name_of(seat, viewer),
            _place_in(None, rules, seat, viewer),
            face=captions.faces.get(seat, ""),
        )
        for seat in rules.table.clockwise_from(viewer)
    )
    return Felt(tuple(chairs), middle=Row("open", (Tile(len(rules.pack), spoken="The pack"),)))


def _place_in(trick: Trick | None, rules: Rules, seat: Seat, viewer: Seat) -> str:
    if trick and seat not in trick.seats:
        return "sits out"
    return "partner" if seat != viewer and viewer in rules.table.side_of(seat) else ""


def contract_words(view: SeatView, viewer: Seat, *, brief: bool = False) -> str:
    """'**7♥** by you', or nothing until the auction is over. A `brief` table says 'partner'."""
    if not (contract := view.contract):
        return "**No trumps**" if view.play else ""
    bidder = "you" if contract.contractor == viewer else contract.contractor.name
    if brief and contract.contractor in view.rules.table.partners(viewer):
        bidder = "partner"
    return f"**{capital(view.rules.terms.call(contract.bid))}** by {bidder}"


def _kitty(rules: Rules, face_up: Iterable[Card]) -> Row:
    pile = Tile(rules.kitty_size, spoken=f"{rules.kitty_size} face down")
    return Row("open", tuple(map(Tile, face_up)) or (pile,), capital(rules.terms.kitty))


def _piles(rules: Rules, viewer: Seat, won: Mapping[Seat, int]) -> tuple[Pile, ...]:
    if len(rules.table.sides) != 2 or not won or viewer == ONLOOKER:
        return ()
    ours = sum(tricks for seat, tricks in won.items() if seat in rules.table.side_of(viewer))
    return Pile("Won", ours), Pile("Lost", sum(won.values()) - ours)


def _played(trick: Trick, seat: Seat, bowers: bool = False, leader: bool = True) -> Tile | None:
    """A seat's card in the trick. It is captioned if it wins or, with `leader`, is winning."""
    card = dict(trick.plays).get(seat)
    if card is None:
        return None
    tags, caption = [], ""
    if seat == trick.seats[0]:
        tags.append(f"calls {trick.called.plural}" if trick.called else "led")
    if bowers and trick.order.bower(card):
        tags.append("Bower")
    if seat == trick.winner and len(trick.cards) > 1:
        caption = "wins" if not trick.to_play else "winning" if leader else ""
    return Tile(
        card, below=caption, mark="lit" if seat == trick.winner else "", tag=", ".join(tags)
    )


def _cards_left(view: SeatView, seat: Seat) -> int:
    if view.phase is Phase.DISCARD and seat == view.to_act:
        return TRICKS + view.rules.kitty_size
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    return TRICKS - sum(seat in trick.seats[: len(trick.cards)] for trick in tricks)
