"""What has just happened, as the whole table saw it."""

from five_hundred.engine.bids import PASS
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import SeatView
from five_hundred.teaching.display.frame import Note
from five_hundred.teaching.play.seat_rows import trick_on_show


def news(view: SeatView, *, bowers: bool = True) -> Note:
    """With `bowers`, a card that has changed suit is pointed out before the trick ends."""
    trick = trick_on_show(view)
    words = _last_card(view, trick, bowers) if trick and trick.cards else _last_call(view)
    return Note(lines=(words,))


def _does(view: SeatView, seat: Seat, verb: str) -> str:
    ending = "es" if verb == "pass" else "s"
    return f"You {verb}" if seat == view.seat else f"{seat.name} {verb}{ending}"


def _last_card(view: SeatView, trick: Trick, bowers: bool) -> str:
    (seat, card), led = trick.plays[-1], len(trick.cards) == 1
    called = f", calling {trick.called.plural}" if trick.called and led else ""
    played = f"{_does(view, seat, 'lead' if led else 'play')} {card.label}{called}."
    played += " That is the called card." * (card is view.called)
    if trick.to_play:
        return f"{played} {trick.order.aside(card) * bowers}".strip()
    return f"{played} **{_does(view, trick.winner, 'win')} the trick.** {trick.reason}"


def _last_call(view: SeatView) -> str:
    if contract := view.contract:
        won = f"{_does(view, contract.contractor, 'win')} the auction with {contract.bid.label}."
        return f"{won} The joker is a {view.joker_suit.singular}." if view.joker_suit else won
    if view.trick:
        return "Everybody passed, so the deal is played with no trumps."
    if not view.calls:
        return f"{_does(view, view.dealer, 'deal')}."
    seat, call = view.calls[-1]
    if call == PASS:
        return f"{_does(view, seat, 'pass')}."
    return f"{_does(view, seat, 'bid')} {call.label}."
