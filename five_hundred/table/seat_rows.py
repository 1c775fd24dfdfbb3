"""What the aids add to one seat's table. It all comes from a SeatView, so no hidden card shows."""

from collections.abc import Collection, Mapping
from random import Random

from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.seats import Seat, side_name
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import signed
from five_hundred.screens.bidding import calls_by_seat
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.narration import name_of
from five_hundred.screens.seating import ONLOOKER, order_of
from five_hundred.screens.tiles import Row, Tile

# The aids that are switched on, by their keys in `saved.AIDS`.
Aids = Collection[str]


def facts(view: SeatView, aids: Aids) -> tuple[str, ...]:
    """The labels after the contract: the score, and whatever else a player must keep in mind."""
    order = order_of(view)
    shown = [score(view, view.totals)]
    if view.called:
        shown.append(f"Called **{view.called.label}**")
    elif view.rules.players == 5 and view.phase is Phase.PLAY and view.contract:
        shown.append("Alone")
    if order.joker_suit:
        shown.append(f"Joker: **{order.joker_suit.label}**")
    if "count" in aids and order.trumps and view.phase is Phase.PLAY:
        shown.append(f"Unseen trumps **{len(order.in_suit(unseen(view), order.trumps))}**")
    return tuple(shown)


def unseen(view: SeatView) -> Hand:
    """The cards that this seat has not seen: those in other hands, and in a kitty not its own."""
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    gone = (card for trick in tricks for card in trick.cards)
    return view.rules.pack.without(*gone, *view.hand, *view.discards)


def score(view: SeatView, totals: Mapping[str, int]) -> str:
    """The game's score, with the viewer's first."""
    if view.seat == ONLOOKER:
        return " · ".join(f"{side_name(side)}\u00a0**{signed(totals[side])}**" for side in totals)
    ours = view.rules.table.side_of(view.seat)
    rivals = [total for side, total in totals.items() if side != ours]
    if len(rivals) > 1:
        return f"You **{signed(totals[ours])}** · best rival **{signed(max(rivals))}**"
    return f"Us **{signed(totals[ours])}** · Them **{signed(rivals[0])}**"


def panels(view: SeatView, novices: Collection[Seat]) -> tuple[SidePanel, ...]:
    """What has left the table, but may still be asked about: the last trick and the bidding."""
    if not (view.tricks or (view.trick and view.trick.cards)):
        return ()
    bidding = SidePanel("Bidding", (calls_by_seat(view, novices),))
    return (_last_trick(view), bidding) if view.tricks else (bidding,)


def _last_trick(view: SeatView) -> SidePanel:
    """The latest finished trick, in the order played."""
    trick = view.tricks[-1]
    tiles = (
        Tile(card, above=name_of(seat, view.seat), mark="lit" if seat == trick.winner else "")
        for seat, card in trick.plays
    )
    title = f"Last trick · {name_of(trick.winner, view.seat)} won"
    return SidePanel(title, (Row("trick", tuple(tiles)),))


def held(view: SeatView, aids: Aids) -> Hand:
    """The viewer's cards: sorted, or without that aid in a jumble that stays the same all deal."""
    if "sort" in aids:
        return order_of(view).sort(view.hand)
    return Hand(sorted(view.hand, key=lambda card: Random(f"{view.dealer}{card}").random()))


def bower_tag(view: SeatView, card: Card, aids: Aids) -> str:
    """'Bower', if the card is one and that aid is on."""
    return "Bower" if "bowers" in aids and order_of(view).bower(card) else ""
