"""What each call shows under the bidding system, in a sentence for a beginner."""

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import NUMBERS, capital
from five_hundred.players.bidding_system import (
    ACES_FOR_NO_TRUMPS,
    SUPPORT_FOR_A_RAISE,
    TRUMPS_FOR_A_SUIT,
    TRUMPS_OVER_PARTNER,
    Promise,
    keeps_promise,
    promise_of,
)


def meanings_of(auction: Auction, caller: Seat, viewer: Seat) -> list[str]:
    """A sentence for each of `caller`'s calls so far, in order. `viewer` is spoken to as "you"."""
    return [
        meaning_of(Auction(auction.rules, auction.dealer, auction.calls[:place]), call, viewer)
        for place, (seat, call) in enumerate(auction.calls)
        if seat == caller
    ]


def meaning_of(auction: Auction, call: Call, viewer: Seat) -> str:
    """What `call` would show as the next call of `auction`."""
    assert auction.to_call
    says = _bid(auction, call, viewer) if isinstance(call, Bid) else _pass(auction, viewer)
    if isinstance(call, Bid) and is_inkle(call, auction.rules):
        says = f"is an inkle, and cannot be played. It {says}"
    return capital(f"{_whose(auction.to_call, viewer)} {auction.rules.terms.call(call)} {says}.")


def _whose(seat: Seat, viewer: Seat) -> str:
    return "your" if seat == viewer else f"{seat.name}’s"


def _partners(auction: Auction) -> tuple[Seat, ...]:
    assert auction.to_call
    return auction.rules.table.partners(auction.to_call)


def _pass(auction: Auction, viewer: Seat) -> str:
    if not (standing := auction.standing):
        return "promises nothing, but often means a weak hand"
    bid = auction.rules.terms.call(standing.bid)
    if auction.raising:
        return f"keeps the bid at {bid}"
    if is_inkle(standing.bid, auction.rules):
        return "promises nothing, but often means too little to bid seven"
    theirs = f"{_whose(standing.contractor, viewer)} {bid}"
    if standing.contractor in _partners(auction):
        return f"leaves {theirs} alone, and may still hide some help"
    return f"shows only no wish to outbid {theirs}"


def _bid(auction: Auction, bid: Bid, viewer: Seat) -> str:
    if bid.grand:
        return "shows very low cards, and hopes that both partners lose every trick"
    promise = promise_of(auction, bid)
    suit = bid.trumps.plural if bid.trumps else "no trumps"
    joker = "a joker" if auction.rules.two_jokers else "the joker"
    long_suit = f"or more {suit}, counting any joker or bower"
    if promise in (Promise.SUPPORT, Promise.HIGH_CARDS):
        partner = next(
            seat
            for seat, call in auction.calls
            if seat in _partners(auction)
            and isinstance(call, Bid)
            and not call.misere
            and call.trumps is bid.trumps
        )
        cards = (
            f"a trump, and at least {NUMBERS[SUPPORT_FOR_A_RAISE - 1]} more trumps or aces"
            if bid.trumps
            else f"an ace or {joker}"
        )
        return f"shows help for {_whose(partner, viewer)} {suit}: {cards}"
    return {
        Promise.SUIT: f"shows {NUMBERS[TRUMPS_FOR_A_SUIT]} {long_suit}",
        Promise.SUIT_OVER_PARTNER: (
            f"changes partner’s suit, so it shows {NUMBERS[TRUMPS_OVER_PARTNER]} {long_suit}"
        ),
        Promise.JOKER: f"shows {joker}",
        Promise.JOKER_OR_ACES: f"shows {joker}, or at least {NUMBERS[ACES_FOR_NO_TRUMPS]} aces",
        Promise.LOW_CARDS: "shows low cards, and hopes to lose every trick",
    }[promise]


def broken_promise(view: SeatView, call: Call) -> str:
    """What the viewer's `call` would show, if their hand lacks that. Otherwise ''."""
    if not isinstance(call, Bid) or keeps_promise(view.hand, promise_of(view.auction, call), call):
        return ""
    return f"{meaning_of(view.auction, call, view.seat)} You do not hold that."
