"""What has just happened, as the whole table saw it."""

from collections.abc import Iterator
from itertools import pairwise

from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import PASS, Bid
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import SeatView
from five_hundred.screens.narration import does, narrate
from five_hundred.screens.seating import trick_on_show

PLAYED_OUT = "The bid has failed, but all ten tricks are played."


def latest_move(view: SeatView, *, bowers: bool = True) -> str:
    """The latest card or, before any is played, the latest call. `bowers` is as in `narrate`."""
    trick = trick_on_show(view)
    if trick and trick.cards:
        words = narrate(trick, view.seat, called_card=view.called, bowers=bowers)
        return f"{words} {PLAYED_OUT}" if _misere_has_just_failed(view, trick) else words
    return _latest_call(view)


def why_no_contract(auction: Auction) -> str:
    """The start of a sentence about an auction that nobody won."""
    return "Nobody bid more than an inkle" if auction.standing else "Everybody passed"


def _misere_has_just_failed(view: SeatView, trick: Trick) -> bool:
    """Whether `trick` was the first that a misère's bidders took, and the play goes on."""
    if not (view.play and view.play.misere and view.to_act) or trick.to_play:
        return False
    return trick.winner in view.contractors and view.play.won_by(view.contractors) == 1


def _latest_call(view: SeatView) -> str:
    you = view.seat
    if contract := view.contract:
        bid = view.rules.terms.call(contract.bid)
        won = f"{does(contract.contractor, 'win', you)} the auction with {bid}."
        return " ".join([won, *_before_the_lead(view, contract)])
    if view.trick:
        return f"{why_no_contract(view.auction)}, so the deal is played with no trumps."
    if not view.calls:
        return f"{does(view.dealer, 'deal', you)}."
    seat, call = view.calls[-1]
    if not isinstance(call, Bid):
        return f"{does(seat, 'pass', you)}."
    label = view.rules.terms.call(call)
    if is_inkle(call, view.rules):
        return f"{does(seat, 'bid', you)} {label}, an inkle."
    bidders = [bidder for bidder, each in view.calls if isinstance(each, Bid)]
    if bidders[-2:] == [seat, seat]:
        return f"{does(seat, 'raise', you)} to {label}."
    return f"{does(seat, 'bid', you)} {label}."


def _before_the_lead(view: SeatView, contract: Contract) -> Iterator[str]:
    """Whatever makes this contract's first trick unusual."""
    if contract.bid.grand:
        yield "Both partners play, and neither may take a trick."
    if view.joker_suit:
        yield f"The joker is a {view.joker_suit.singular}."
    if view.trick and view.trick.seats[0] != contract.contractor:
        yield "The first lead comes from the dealer’s left."


def why_back_in(view: SeatView) -> str:
    """Why the viewer has a call although they have passed, at a table where that is unusual."""
    own = [place for place, (seat, _) in enumerate(view.calls) if seat == view.seat]
    if view.rules.after_pass == "may bid again" or not own or view.calls[own[-1]][1] != PASS:
        return ""
    bids = [(place, seat) for place, (seat, call) in enumerate(view.calls) if call != PASS]
    raised = any(place > own[-1] and seat == last for (_, last), (place, seat) in pairwise(bids))
    return f"After {'a raise' if raised else 'a change of suit'}, you may bid again."
