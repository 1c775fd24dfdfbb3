"""What keeps people's cards from each other, when they share one screen."""

from collections.abc import Collection

from five_hundred.engine.deal import Deal
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase, SeatView
from five_hundred.records.deals import DealRecord
from five_hundred.screens.commentary import latest_move
from five_hundred.screens.narration import last_play
from five_hundred.screens.seating import looking_on


def news(deal: DealRecord) -> str:
    """What everybody has seen since the seat that is to act last did, but no older trick's cards.

    >>> from five_hundred import Rules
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


def can_go_back(now: Deal, before: Deal, people: Collection[Seat]) -> bool:
    """Whether, between these two points of a deal, nobody has seen any cards but those played."""
    if not now.contract:
        return True
    has_seen_the_kitty = before.phase is Phase.AUCTION and now.contract.contractor in people
    is_newly_open = looking_on(now).open_hand and not looking_on(before).open_hand
    return not (has_seen_the_kitty or is_newly_open)
