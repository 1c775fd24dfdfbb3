"""What has just happened, as the whole table saw it."""

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import Bid
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.view import SeatView
from five_hundred.teaching.display.narration import does, narrate
from five_hundred.teaching.display.seating import trick_on_show


def latest_move(view: SeatView, *, bowers: bool = True) -> str:
    """The latest card or, before any is played, the latest call. `bowers` is as in `narrate`."""
    trick = trick_on_show(view)
    if trick and trick.cards:
        return narrate(trick, view.seat, called_card=view.called, bowers=bowers)
    return _latest_call(view)


def why_no_contract(auction: Auction) -> str:
    """The start of a sentence about an auction that nobody won."""
    return "Nobody bid more than an inkle" if auction.standing else "Everybody passed"


def _latest_call(view: SeatView) -> str:
    you = view.seat
    if contract := view.contract:
        won = f"{does(contract.contractor, 'win', you)} the auction with {contract.bid.label}."
        return f"{won} The joker is a {view.joker_suit.singular}." if view.joker_suit else won
    if view.trick:
        return f"{why_no_contract(view.auction)}, so the deal is played with no trumps."
    if not view.calls:
        return f"{does(view.dealer, 'deal', you)}."
    seat, call = view.calls[-1]
    if not isinstance(call, Bid):
        return f"{does(seat, 'pass', you)}."
    if is_inkle(call, view.rules):
        return f"{does(seat, 'bid', you)} {call.label}, an inkle."
    bidders = [bidder for bidder, each in view.calls if isinstance(each, Bid)]
    if bidders[-2:] == [seat, seat]:
        return f"{does(seat, 'raise', you)} to {call.label}."
    return f"{does(seat, 'bid', you)} {call.label}."
