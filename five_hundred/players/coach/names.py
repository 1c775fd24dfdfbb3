"""What to call an action in a sentence."""

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.cards import labels
from five_hundred.engine.ladder import is_inkle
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


def as_an_order(action: Action, moment: Public) -> str:
    """An action as something to do: 'lead the joker', 'bid 7♥' or 'pass'."""
    if isinstance(action, Bid):
        verb = "inkle" if is_inkle(action, moment.rules) else "bid"
        return f"{verb} {named(action, moment)}"
    if isinstance(action, Call):
        return "pass"
    if isinstance(action, Discard):
        return f"throw {labels(action.cards)}"
    if isinstance(action, NameJoker):
        suit = action.suit
        return f"make the joker a {suit.singular}" if suit else "give the joker no suit"
    if isinstance(action, CallPartner):
        return f"call {action.card.label}" if action.card else "play alone"
    is_led = moment.trick and moment.trick.cards
    return f"{'play' if is_led else 'lead'} {named(action, moment)}"
