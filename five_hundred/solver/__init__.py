"""Best play with every card visible. docs/solver.md explains the method."""

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import Card
from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import SetupError
from five_hundred.engine.view import Phase
from five_hundred.solver import search
from five_hundred.solver.position import Move, Position

__all__ = ["COMPILED", "card_values", "solve"]

COMPILED = not search.__file__.endswith(".py")

_NOT_IN_PLAY = {
    Phase.AUCTION: "the bidding is still going. Finish the auction and discard first",
    Phase.DISCARD: "the contractor has yet to discard",
    Phase.JOKER: "the contractor has yet to give the joker a suit, or say 'joker is none'",
    Phase.OVER: "it is over. Ask for its score() instead",
}


def solve(deal: Deal) -> int:
    """The contractors' tricks at the end of the deal, if all see every card and play their best.

    >>> from five_hundred import Rules
    >>> deal = Deal.shuffled(Rules(), seed=7)
    >>> for action in ["7D", "pass", "pass", "pass", "discard 7S 9S 8C"]:
    ...     deal = deal.apply(action)
    >>> solve(deal)
    5

    Tricks already won are included. A misère of any kind gives 0 if it is made. If it fails it
    gives 1, or every trick that the contractors take where the rules have it played out. When all
    passed and the deal is played out, it counts the tricks of the dealer's side.

    Raises `SetupError` unless `deal` is a `Deal` for four players that is in play.
    """
    return _position(deal).tricks(deal.hands)


def card_values(deal: Deal) -> dict[Move, int]:
    """What `solve` gives after each legal action. Here, leading the ace costs three tricks.

    >>> from five_hundred import Rules
    >>> deal = Deal.shuffled(Rules(), seed=7)
    >>> for action in ["7D", "pass", "pass", "pass", "discard 7S 9S 8C"]:
    ...     deal = deal.apply(action)
    >>> values = card_values(deal)
    >>> values[Card.parse("5D")], values[Card.parse("AD")]
    (5, 2)

    The tricks are always the contractors', so a defender's best card has the lowest value. In a
    misère it is the other way round. Raises `SetupError` as `solve` does.
    """
    position = _position(deal)
    moves = [move for move in deal.legal_actions() if isinstance(move, Card | LeadJoker)]
    return dict(zip(moves, position.tricks_after(deal.hands, moves), strict=True))


def _position(deal: Deal) -> Position:
    if not isinstance(deal, Deal):
        raise SetupError(f"The solver needs a Deal, with every hand, not a {type(deal).__name__}.")
    if deal.rules.players != 4:
        raise SetupError(f"The solver is for four players, not {deal.rules.players}.")
    if deal.phase is not Phase.PLAY or not deal.play:
        raise SetupError(f"This deal cannot be solved, because {_NOT_IN_PLAY[deal.phase]}.")
    _check_cards(deal)
    contract = deal.play.contract
    return Position(deal.play, contract.contractor if contract else deal.dealer)


def _check_cards(deal: Deal) -> None:
    """The compiled search checks no bounds, and a Deal can be put together by hand."""
    assert deal.play
    trick, hands = deal.play.trick, deal.hands
    cards = [*trick.cards, *(card for seat in trick.seats for card in hands[seat])]
    have_played = [seat for seat, _ in trick.plays]
    sizes = {len(hands[seat]) + have_played.count(seat) for seat in trick.seats}
    distinct = set(cards)
    if sizes != {10 - len(deal.play.tricks)} or len(distinct) < len(cards):
        raise SetupError("These hands cannot arise in play. Build the deal with Deal.from_hands.")
    if not distinct.issubset(deal.rules.pack):
        raise SetupError("These hands hold a card that is not in the pack.")
