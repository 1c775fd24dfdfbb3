"""What keeps people's cards from each other, when they share one screen."""

from five_hundred.engine.view import Phase, SeatView
from five_hundred.records.deals import DealRecord
from five_hundred.screens.commentary import latest_move
from five_hundred.screens.narration import last_play
from five_hundred.screens.seating import looking_on


def news(deal: DealRecord) -> str:
    """What everybody has seen since the seat that is to act last did, but no older trick's cards.

    >>> from five_hundred import Deal, Rules
    >>> news(DealRecord((Deal.shuffled(Rules(), 7, dealer="N"),)).after("6H").after("pass"))
    'North deals. East bids 6♥. South passes.'
    """
    view = looking_on(deal.now)
    if view.phase is Phase.AUCTION:
        assert view.to_act
        since = max(deal.turns_of(view.to_act), default=-2) + 2
        return " ".join(latest_move(looking_on(state)) for state in deal.states[since:])
    return " ".join(_cards_played(deal, view)) or latest_move(view)


def _cards_played(deal: DealRecord, view: SeatView) -> list[str]:
    said = []
    if view.tricks:
        last = view.tricks[-1]
        said.append(f"{last.winner.name} won the last trick with {last.winning_card.label}.")
    under_way = deal.states[len(deal.states) - len(view.trick.cards) :] if view.trick else ()
    return said + [last_play(state.trick) for state in under_way if state.trick]


def can_be_taken_back(deal: DealRecord) -> bool:
    """Whether the latest action has shown nobody a card but its own."""
    if not (deal.actions and deal.now.to_act):
        return False
    before, now = looking_on(deal.states[-2]), looking_on(deal.now)
    took_the_kitty = before.phase is Phase.AUCTION and now.phase is not Phase.AUCTION
    return not took_the_kitty and bool(before.open_hand) == bool(now.open_hand)
