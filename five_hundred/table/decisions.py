"""The choices that a seat made in a deal, and what to call them."""

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import PASS
from five_hundred.engine.view import Phase, Public
from five_hundred.players.coach import names
from five_hundred.records.deals import DealRecord


def decisions(deal: DealRecord, seat: str) -> list[int]:
    """The turns at which `seat` had a choice, as places in the deal's actions."""
    return [
        turn
        for turn in deal.turns_of(seat)
        # There can be thousands of discards, so they are not listed.
        if deal.states[turn].phase is Phase.DISCARD or len(deal.states[turn].legal_actions()) > 1
    ]


def named(action: Action, moment: Public) -> str:
    """An action as it would be put in a sentence. At some moments a pass keeps one's own bid."""
    auction, terms = moment.auction, moment.rules.terms
    if action == PASS and auction.standing and auction.raising:
        return f"keeping {terms.call(auction.standing.bid)}"
    return names.named(action, terms)
