"""What an action does, for when no principle points to it. `{it}` stands for the action."""

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.cards import Card, Hand, Suit, labels
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import listed
from five_hundred.players.coach.call_words import for_a_call
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.principles.caller import Caller
from five_hundred.players.principles.cards import (
    foes_behind,
    is_top,
    legal_cards,
    may_trump,
    my_trumps,
    some,
    still_out,
    suit_word,
    who,
    who_all,
)
from five_hundred.players.principles.holdings import dangers


def what_it_does(view: SeatView, action: Action) -> str:
    """A sentence that is true of any legal action, good or bad."""
    if isinstance(action, LeadJoker):
        return f"That makes the others spend their {action.calls.plural}."
    if isinstance(action, Call):
        return for_a_call(Caller(view), action)
    if isinstance(action, Card):
        known = Knowledge(view)
        if known.play.misere:
            return _in_misere(known, action)
        return _following(known, action) if known.trick.cards else _leading(known, action)
    assert view.contract
    if isinstance(action, Discard):
        return _discarding(view, view.contract.bid, view.hand.without(*action.cards))
    if isinstance(action, CallPartner):
        return _calling(view, CardOrder.of(view.contract.bid.trumps), action.card)
    return _naming(view, view.contract.bid, action)


def _discarding(view: SeatView, bid: Bid, kept: Hand) -> str:
    order = CardOrder.of(bid.trumps)
    gone = [s.plural for s in Suit if order.in_suit(view.hand, s) and not order.in_suit(kept, s)]
    if bid.misere and gone:
        return f"With no {listed(gone, 'or')}, you can throw a high card when one is led."
    if bid.misere:
        worst = list(dangers(kept, view.rules.pack))[:2]
        return f"That leaves {labels(worst)} to watch." if worst else "What is left is low enough."
    if gone and any(map(order.is_trump, kept)):
        return f"That leaves you no {listed(gone, 'or')}, so you can trump the first one led."
    sides = (suit for suit in Suit if suit is not bid.trumps)
    suit = max(sides, key=lambda suit: len(order.in_suit(kept, suit)))
    if (length := len(order.in_suit(kept, suit))) < 3:
        return f"That leaves you {some(len(order.in_suit(kept, bid.trumps)), 'trump')}."
    return f"That keeps {some(length, suit.singular)}, and the last of a long suit can win."


def _calling(view: SeatView, order: CardOrder, card: Card | None) -> str:
    if card is None:
        trumps = sum(map(order.is_trump, view.hand))
        holding = f"You hold {some(trumps, 'trump')}. " if trumps else ""
        return f"{holding}With no partner, the whole score is yours, win or lose."
    suit = order.in_suit(view.rules.pack, card.suit)
    is_best = all(view.objection(CallPartner(higher)) for higher in suit[: suit.index(card)])
    word = "trump" if order.is_trump(card) else Suit(card.suit).singular
    best = f"It is the highest {word} that you may call. " if is_best else ""
    return f"{best}Whoever holds {card.label} will play on your side."


def _naming(view: SeatView, bid: Bid, choice: NameJoker) -> str:
    if not (suit := choice.suit):
        return "It can then win a trick in any suit that you have run out of."
    if not bid.misere:
        return f"It is then the top {suit.singular}, and can win as soon as {suit.plural} are led."
    held = some(len(CardOrder().in_suit(view.hand, suit)), f"other {suit.singular}")
    return f"You have {held} to play first, and can throw it away on a suit that you lack."


def _in_misere(known: Knowledge, card: Card) -> str:
    suit, trick = known.order.suit_of(card), known.trick
    if not suit:
        return "A joker with no suit is too high to lose a trick with."
    if not trick.cards:
        lower = still_out(len(known.below(card)), f"lower {suit.singular}")
        if len(known.mine[suit]) == 1:
            return f"It is your last {suit.singular}, so you can throw a card on the next one."
        if known.attacking:
            return f"You must lead something, and {lower}."
        is_low = known.mine[suit][-1] in known.equals[card]
        may_trap = known.above(card) and known.may_hold(known.target, suit)
        if is_low and may_trap and not known.view.open_hand:
            return f"{known.target.name} may still hold {suit.plural}, and have to go over it."
        if is_low:
            return f"It uses up a {suit.singular}, and leaves your other cards for later."
        return f"Get it out of the way now, and keep {known.mine[suit][-1].label} for a trap."
    best = trick.winning_card.label
    if suit is not trick.led:
        is_last = len(known.mine[suit]) == 1
        rid = f"your last {suit.singular}" if is_last else f"a {suit.singular}"
        return f"You cannot follow suit, so this gets rid of {rid}."
    if known.attacking and known.wins_so_far(card):
        hope = " Somebody may yet have to go over it." if foes_behind(known) else ""
        can_duck = not all(map(known.wins_so_far, legal_cards(known)))
        return f"It beats {best}.{hope}" if can_duck else f"You cannot get under {best}.{hope}"
    if not known.attacking and (foes := foes_behind(known)) and known.may_hold(foes[0], suit):
        bar = card.label if known.wins_so_far(card) else best
        return f"{foes[0].name} has yet to play, and must try to get under {bar}."
    return f"It goes {'over' if known.wins_so_far(card) else 'under'} {best}."


def _leading(known: Knowledge, card: Card) -> str:
    suit = known.order.suit_of(card)
    if not suit:
        return "It has no suit to follow, and needs no call now."
    word = suit_word(known, suit)
    if suit is known.trumps and not known.foes_may_hold_trumps:
        but = "but you can spare one, and" if my_trumps(known)[1:] else "so"
        return f"They have no trumps left, {but} each of them must throw something away."
    if foes := may_trump(known, known.foes, suit):
        void = f"{foes[0].name} has no {suit.plural}"
        return f"{void}, so must either use up a trump or leave this trick to others."
    if is_top(known, card):
        return f"Nobody has a higher {word}."
    if suit is known.trumps:
        if known.winners(suit):
            return f"A small trump draws theirs too, and you keep {known.mine[suit][0].label}."
        return f"{still_out(len(known.above(card)), 'higher trump')}, and this may force one out."
    if len(known.mine[suit]) == 1 and my_trumps(known):
        return f"{{it}} is your last {word}, so you can trump the next round."
    if len(known.mine[suit]) > 2 and known.friends:
        friend = who_all(known, known.friends, "or")
        return f"You can spare a {word}, and {friend} may be able to win it."
    if len(known.mine[suit]) == len(known.view.hand):
        return f"You have only {suit.plural} left, and this one is as good a try as any."
    return "{it} gives little away, and leaves them to open your other suits."


def _following(known: Knowledge, card: Card) -> str:
    best, suit = known.trick.winning_card.label, known.order.suit_of(card)
    if known.wins_so_far(card):
        if known.partner_is_winning:
            return f"It goes over {best}, so that you may lead next."
        if known.trumps and suit is known.trumps and known.trick.led not in (suit, None):
            is_high = card not in known.equals[my_trumps(known)[-1]] and foes_behind(known)
            then = " A high trump is harder to beat." if is_high else ""
            return f"You cannot follow suit, so trump it.{then}"
        if foes_behind(known) and known.above(card):
            return f"It beats {best}, so they must spend a higher card to win."
        return f"It beats {best}."
    if winners := [other for other in legal_cards(known) if known.wins_so_far(other)]:
        leave = f"Leave it to {who(known, known.trick.winner)}" if known.partner_is_winning else ""
        return f"{leave or 'Let this trick go'}, and keep {winners[-1].label} for a later one."
    if suit is known.trick.led:
        return f"You cannot beat {best}, and must follow suit."
    left = some(len(known.view.hand) - 1, "card")
    return f"You cannot beat {best}, and can keep only {left}. Something has to go."
