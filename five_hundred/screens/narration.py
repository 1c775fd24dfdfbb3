"""Sentences that say what has just happened in a trick. `you` is the learner's seat, if any."""

from five_hundred.engine.cards import Card
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick


def name_of(seat: Seat, you: Seat) -> str:
    """'You' for the learner, and otherwise the seat's name."""
    return "You" if seat == you else seat.name


def does(seat: Seat, verb: str, you: Seat | None = None) -> str:
    """A player and a verb that agrees with them: 'West passes', but 'You pass'."""
    if seat == you:
        return f"You {verb}"
    ending = "es" if verb.endswith("s") else "s"
    return f"{seat.name} {verb}{ending}"


def last_play(trick: Trick, you: Seat | None = None) -> str:
    """The latest card alone: 'West leads A♠.' or 'You play 7♠.'"""
    seat, card = trick.plays[-1]
    if len(trick.cards) > 1:
        return f"{does(seat, 'play', you)} {card.label}."
    if trick.called:
        return f"{does(seat, 'lead', you)} {card.label}, calling {trick.called.plural}."
    return f"{does(seat, 'lead', you)} {card.label}."


def narrate(
    trick: Trick, you: Seat, *, called_card: Card | None = None, bowers: bool = True
) -> str:
    """The latest card and, once the trick is complete, who wins it and why.

    >>> narrate(Trick.parse("AS JD", trumps="H"), Seat("S"))
    'North plays J♦. J♦ is the left bower, so it counts as a heart.'

    `called_card` is the one that finds the partner at a table of five. Without `bowers`, a card
    that has changed suit is not pointed out until it wins.
    """
    card = trick.cards[-1]
    sentences = [last_play(trick, you)]
    if card == called_card:
        sentences.append("That is the called card.")
    if not trick.to_play:
        sentences.append(f"**{does(trick.winner, 'win', you)} the trick.** {trick.reason}")
    elif bowers and trick.order.aside(card):
        sentences.append(trick.order.aside(card))
    return " ".join(sentences)


def narrate_briefly(trick: Trick, you: Seat) -> str:
    """The same without the reason, for a screen that is full of open hands.

    >>> narrate_briefly(Trick.parse("AS 5S 6H 7S", trumps="H"), Seat("S"))
    'You play 7♠. East wins the trick, having trumped with 6♥.'
    """
    if not trick.cards:
        leader = trick.seats[0]
        return "It is your lead." if leader == you else f"{leader.name} is to lead."
    seat, card = trick.plays[-1]
    played = f"{does(seat, 'play', you)} {card.label}."
    if trick.to_play:
        return f"{played} {trick.order.aside(card)}".strip() if card.suit else played
    wins = f"{does(trick.winner, 'win', you)} the trick"
    if trick.order.is_trump(trick.winning_card) and trick.led is not trick.order.trumps:
        return f"{played} {wins}, having trumped with {trick.winning_card.label}."
    return f"{played} {wins}."
