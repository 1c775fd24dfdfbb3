"""The line over the table that says what is to be done."""

from five_hundred.engine.cards import jokers_in
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import counted
from five_hundred.screens.frame import Note
from five_hundred.screens.rows import pass_label
from five_hundred.screens.seating import ONLOOKER

# So many marked cards need no counting.
SEEN_AT_A_GLANCE = 3


def waiting(view: SeatView) -> str:
    """For a seat whose turn it is not."""
    terms = view.rules.terms
    if not view.to_act:
        return "The deal is over."
    if view.trick and view.seat not in (*view.trick.seats, ONLOOKER):
        return f"You sit out partner’s {terms.misere}, and watch."
    doing = {
        Phase.AUCTION: "call",
        Phase.DISCARD: f"take the {terms.kitty} and discard",
        Phase.PARTNER: "call a partner",
    }
    return f"{view.to_act.name} to {doing.get(view.phase, 'play')}."


def before_play(view: SeatView, *, may_pass: bool) -> str:
    """For a call, the card that finds a partner, or the joker's suit."""
    if view.auction.raising:
        return f"{pass_label(view.auction)}, or raise it."
    if view.phase is Phase.AUCTION:
        return "Your turn: bid or pass." if may_pass else "Make a bid."
    if view.phase is Phase.PARTNER:
        return "Call a card. Its holder is your partner."
    return "Will you give the joker a suit?"


def to_discard(view: SeatView, marked: int, *, brief: bool) -> str:
    """It counts down where the marks are hard to count, or the table has made one."""
    needed = view.rules.kitty_size
    if not marked or (needed <= SEEN_AT_A_GLANCE and not view.must_discard):
        words = f"Mark {needed} cards to discard."
    elif marked < needed:
        words = f"Mark {counted(needed - marked, 'more card')} to discard."
    else:
        words = "Now press Discard." if marked == needed else f"That is {marked - needed} too many."
    return f"You took the {view.rules.terms.kitty}. {words}" if brief else words


def to_play(view: SeatView, *, brief: bool, aided: bool) -> str:
    """If the learner is `aided`, it says whether they can follow suit."""
    trick = view.trick
    if not (trick and trick.led):
        return "Your lead." if brief else "Your turn: lead a card."
    if brief or not aided:
        return "Your turn."
    if trick.order.in_suit(view.hand, trick.led):
        return f"Your turn: follow {trick.led.plural}."
    return f"Your turn: you have no {trick.led.plural}."


def about_the_last_trick(view: SeatView) -> Note:
    """For a brief table. The winner is marked, so only a bower or two jokers need words."""
    if not view.tricks or (view.trick and view.trick.cards):
        return Note()
    trick = view.tricks[-1]
    if len(jokers_in(trick.cards)) > 1:
        return Note(lines=(str(trick.reason),))
    bower_won = trick.order.bower(trick.winning_card)
    return Note(lines=(trick.order.aside(trick.winning_card),) if bower_won else ())
