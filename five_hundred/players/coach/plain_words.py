"""What an action does, for when no principle points to it. `{it}` stands for the action."""

from five_hundred.engine.actions import Action, LeadJoker
from five_hundred.engine.cards import Card
from five_hundred.engine.view import SeatView
from five_hundred.players.coach.club_reasons import reason_for
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.principles.cards import (
    foes_behind,
    is_top,
    legal_cards,
    may_trump,
    my_trumps,
    still_out,
    suit_word,
    who,
    who_all,
)


def what_it_does(view: SeatView, action: Action) -> str:
    """A sentence that is true of any legal action, good or bad."""
    if isinstance(action, LeadJoker):
        return f"That makes the others spend their {action.calls.plural}."
    if not isinstance(action, Card) or (view.play and view.play.misere):
        return reason_for(view, action)
    known = Knowledge(view)
    return _following(known, action) if known.trick.cards else _leading(known, action)


def _leading(known: Knowledge, card: Card) -> str:
    suit = known.order.suit_of(card)
    if not suit:
        return "It has no suit to follow, and needs no call now."
    word = suit_word(known, suit)
    if suit is known.trumps and not known.foes_may_hold_trumps:
        return "They have no trumps left, so each of them must throw something away."
    if foes := may_trump(known, known.foes, suit):
        return f"{foes[0].name} has no {suit.plural}, and must spend a trump to win this trick."
    if is_top(known, card):
        return f"Nobody has a higher {word}."
    if suit is known.trumps:
        if known.winners(suit):
            return f"A small trump draws theirs too, and you keep {known.mine[suit][0].label}."
        return f"{still_out(len(known.above(card)), 'higher trump')}, and this may force one out."
    if len(known.mine[suit]) == 1 and my_trumps(known):
        return f"It is your last {word}, so you can trump the next round."
    if len(known.mine[suit]) > 2 and (friend := who_all(known, known.friends, "or")):
        return f"You can spare a {word}, and {friend} may be able to win it."
    if len(known.mine[suit]) == len(known.view.hand):
        return f"You have only {suit.plural} left, and this one is as good a try as any."
    return "It gives little away, and leaves them to open your other suits."


def _following(known: Knowledge, card: Card) -> str:
    best, suit = known.trick.winning_card.label, known.order.suit_of(card)
    if known.wins_so_far(card):
        if known.partner_is_winning:
            return f"It goes over {best}, so that you may lead next."
        if foes_behind(known) and known.above(card):
            return f"It beats {best}, so they must spend a higher card to win."
        return f"It beats {best}."
    if winners := [other for other in legal_cards(known) if known.wins_so_far(other)]:
        leave = f"Leave it to {who(known, known.trick.winner)}" if known.partner_is_winning else ""
        return f"{leave or 'Let this trick go'}, and keep {winners[-1].label} for a later one."
    if suit and len(known.mine[suit]) == 1 and suit not in (known.trumps, known.trick.led):
        return f"You cannot beat {best}, and this is your last {suit.singular}."
    return f"You cannot beat {best}, so keep the cards that you will need."
