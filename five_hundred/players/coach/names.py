"""What to call an action in a sentence."""

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.terms import Terms


def named(action: Action, terms: Terms) -> str:
    """An action, as it would be put in a sentence."""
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
