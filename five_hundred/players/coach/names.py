"""What to call an action in a sentence."""

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.view import Public


def named(action: Action, moment: Public) -> str:
    """An action as it would be put in a sentence. At some moments a pass keeps one's own bid."""
    auction, terms = moment.auction, moment.rules.terms
    if action == PASS and auction.standing and auction.raising:
        return f"keeping {terms.call(auction.standing.bid)}"
    if isinstance(action, Discard):
        return "discarding " + " ".join(card.label for card in action.cards)
    if isinstance(action, NameJoker):
        if action.suit is None:
            return "giving the joker no suit"
        return f"making the joker a {action.suit.singular}"
    if isinstance(action, CallPartner):
        return f"calling {action.card.label}" if action.card else "playing alone"
    if isinstance(action, LeadJoker):
        return f"{action.card.label}, calling {action.calls.plural}"
    if isinstance(action, Call):
        return "a pass" if action == PASS else terms.call(action)
    return action.label
