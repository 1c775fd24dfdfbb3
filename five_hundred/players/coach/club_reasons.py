"""What one of `club`'s choices does, as a rule of thumb would put it. It quotes no odds."""

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker, card_of
from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.cards import JOKER, Card, Hand, Suit, jokers_in, labels
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, counted, listed
from five_hundred.players.coach.card_facts import still_out
from five_hundred.players.coach.kitty_facts import PartnerFact
from five_hundred.players.knowledge import Knowledge, Move


def reason_for(view: SeatView, action: Action) -> str:
    """The reason for `action`, as advice to whoever holds the cards."""
    if isinstance(action, Call):
        return _for_a_call(view, action)
    if isinstance(action, Move):
        return _for_a_card(Knowledge(view), action)
    assert view.contract
    bid = view.contract.bid
    if isinstance(action, Discard):
        return _for_a_discard(view.hand, bid, action.cards)
    if isinstance(action, CallPartner):
        return str(PartnerFact(action.card, sum(map(CardOrder.of(bid.trumps).is_trump, view.hand))))
    return _for_the_joker(bid, action)


def _for_a_call(view: SeatView, call: Call) -> str:
    if not isinstance(call, Bid):
        if view.auction.raising:
            return "Pass, and keep your bid: a higher one does not look worth the risk."
        return "Pass: no bid looks worth the risk."
    trumps = sum(map(CardOrder.of(call.trumps).is_trump, view.hand))
    holding = (
        counted(trumps, "trump") if call.trumps else "low cards" if call.misere else "this hand"
    )
    verb = "Inkle" if is_inkle(call, view.rules) else "Bid"
    return f"{verb} {view.rules.terms.call(call)}: with {holding}, it looks best."


def _for_a_discard(hand: Hand, bid: Bid, thrown: Hand) -> str:
    if bid.misere:
        least_danger = f"Throw {labels(thrown)}: that leaves the least danger of winning a trick."
        return f"{_why_jokers_go(jokers_in(thrown))}{least_danger}"
    order = CardOrder.of(bid.trumps)
    kept = hand.without(*thrown)
    emptied = [s.plural for s in Suit if order.in_suit(thrown, s) and not order.in_suit(kept, s)]
    if emptied and any(map(order.is_trump, kept)):
        gone = listed(emptied, "or")
        return f"Throw {labels(thrown)}. With no {gone}, you can trump them."
    return f"Throw {labels(thrown)}, the cards that you need least."


def _why_jokers_go(jokers: Hand) -> str:
    if len(jokers) > 1:
        return "The jokers would win tricks, so they go first. "
    if not jokers:
        return ""
    would = "would" if JOKER in jokers else "could"
    return f"{capital(labels(jokers))} {would} win a trick, so it goes first. "


def _for_the_joker(bid: Bid, choice: NameJoker) -> str:
    suit = choice.suit
    if suit is None:
        return "Leave the joker without a suit: it can then win a trick in any suit that you lack."
    if bid.misere:
        return f"Make the joker a {suit.singular}, so that you can throw it away on another suit."
    return f"Make the joker the top {suit.singular}, so that it can win as soon as they are led."


def _ally(known: Knowledge) -> str:
    """What to call a friend. Defenders with separate scores are not partners."""
    if known.attacking or len(known.view.rules.table.sides) == 2:
        return "partner"
    return "another defender"


def _for_a_card(known: Knowledge, move: Move) -> str:
    if len(known.moves) == 1:
        return "It is your only legal card."
    if known.play.misere:
        return _in_own_misere(known, move) if known.attacking else _against_misere(known, move)
    if isinstance(move, LeadJoker):
        return _joker_lead(known, move)
    suit = known.order.suit_of(move)
    if known.trick.cards or suit is None:
        return _beating(known, move) if known.wins_so_far(move) else _not_beating(known, move)
    return _trump_lead(known, move) if suit is known.trumps else _side_lead(known, move, suit)


def _joker_lead(known: Knowledge, move: LeadJoker) -> str:
    spend = f"makes the others spend {move.calls.plural}"
    if known.above(move.card):
        return f"Lead {move.card.label}: it {spend}. Only the white joker beats it."
    return f"Lead {move.card.label}: it wins the trick, and {spend}."


def _trump_lead(known: Knowledge, card: Card) -> str:
    if not known.foes_may_hold_trumps:
        return "Lead a trump: the other side has none left."
    still = capital(still_out(len(known.out[known.trumps]), "trump"))
    if not known.above(card):
        if not known.attacking:
            return f"Take a trick with {card.label}, the highest trump left."
        return f"Lead a top trump, so that the others use theirs up. {still}."
    if known.contractor in known.friends:
        return f"Lead a trump, to help partner clear them away. {still}."
    higher = capital(still_out(len(known.above(card)), "higher trump"))
    return f"Lead a trump, to force out a better one. {higher}."


def _side_lead(known: Knowledge, card: Card, suit: Suit) -> str:
    mine = known.mine[suit]
    lacking = [s for s in known.behind if not known.may_hold(s, suit)]
    trumpers = [s for s in lacking if known.trumps and known.may_hold(s, known.trumps)]
    if any(seat in known.foes for seat in trumpers):
        return f"Lead {suit.plural}, to make them use up a trump."
    if not known.above(card):
        return f"Lead {card.label}, the highest {suit.singular} left."
    if trumpers:
        return f"{capital(_ally(known))} has no {suit.plural}, and may be able to trump one."
    if any(known.hidden.bid_by(friend, suit) for friend in known.friends):
        return f"Lead {suit.plural}, the suit that {_ally(known)} bid."
    if len(mine) == 1 and known.trumps and known.mine[known.trumps]:
        return f"Lead your only {suit.singular}, so that you can trump the next one."
    if len(known.equals[card]) > 1 and card is mine[0] and len(known.above(card)) < 3:
        return "Lead the higher of your two good cards. If it loses, the other may win."
    longest = max(len(known.mine[other]) for other in Suit if other is not known.trumps)
    if len(mine) > 2 and len(mine) == longest:
        return f"You have plenty of {suit.plural}. Small ones win once the others run out."
    return f"Lead a {suit.singular} that you can spare. Keep your better cards."


def _beating(known: Knowledge, card: Card) -> str:
    trick = known.trick
    suit = known.order.suit_of(card)
    if suit is None:
        if not card.coloured:
            return "Take the trick with the joker, which nothing can beat."
        if known.behind and known.above(card):
            return f"Go for the trick with {card.label}. Only the white joker beats it."
        return f"Take the trick with {card.label}."
    if known.partner_is_winning:
        if all(known.wins_so_far(card_of(move)) for move in known.moves):
            return f"Every card that you may play goes over {_ally(known)}'s."
        if known.behind:
            return f"Go over {_ally(known)}'s card, and try to win the trick yourself."
        return f"Go over {_ally(known)}'s card, to take the lead."
    cheaper = any(known.beats(card, c) and known.wins_so_far(c) for c in map(card_of, known.moves))
    if suit is not trick.led:
        if cheaper:
            return "You cannot follow suit. Play a trump that is hard to beat."
        return "You cannot follow, so trump cheaply."
    if not known.behind:
        return "Take the trick." if cheaper else "You are last, so win as cheaply as you can."
    if not known.above(card):
        return f"Go for the trick. No higher {suit.singular} is still out."
    if card is known.mine[suit][-1]:
        return "Play low, and keep your higher cards for later."
    if len(trick.cards) == 1:
        return "Beat their card, so that it takes a higher one to win."
    return "Play high. They will need a good card to beat it."


def _not_beating(known: Knowledge, card: Card) -> str:
    suit = known.order.suit_of(card)
    if known.partner_is_winning:
        why = f"{capital(_ally(known))} is winning"
    elif not any(known.wins_so_far(card_of(move)) for move in known.moves):
        why = "You cannot win this trick"
    elif any(seat in known.friends for seat in known.behind):
        why = f"{capital(_ally(known))} has yet to play"
    else:
        why = "This trick is not worth a better card"
    if suit is known.trick.led:
        lowest = known.mine[suit][-1] in known.equals[card]
        return f"{why}, so play low." if lowest else f"{why}. Get a high card out of the way."
    has_trumps = known.trumps and known.mine[known.trumps]
    if has_trumps and suit and suit is not known.trumps and len(known.mine[suit]) == 1:
        return f"{why}. Throw your last {suit.singular}, so that you can trump that suit."
    return f"{why}, so throw the card that you need least."


def _in_own_misere(known: Knowledge, move: Move) -> str:
    card = card_of(move)
    if not known.trick.cards:
        return "Lead a card that a defender will probably have to beat."
    if known.wins_so_far(card):
        who = "a defender" if known.friends else "somebody"
        has_hope = any(seat in known.foes for seat in known.behind)
        hope = f", and hope that {who} goes over it" if has_hope else ""
        return f"You cannot get under the best card so far. Play this one{hope}."
    if known.order.suit_of(card) is known.trick.led:
        losers = [one for one in known.mine[known.trick.led] if not known.wins_so_far(one)]
        if losers[0] in known.equals[card]:
            return "Play your highest card that loses, and keep the lower ones for later."
        return "Play under the best card so far."
    return "You cannot follow, so get rid of a card that could trap you."


def _against_misere(known: Knowledge, move: Move) -> str:
    card = card_of(move)
    trick, target = known.trick, known.target
    # A grand nullo has two contractors, so the one who is meant needs a name.
    who = target.name if len(known.foes) > 1 else "the contractor"
    suit = known.order.suit_of(card)
    lowest = suit is not None and known.mine[suit][-1] in known.equals[card]
    if isinstance(move, LeadJoker):
        return f"Get {card.label} out of the way, and make them all spend {move.calls.plural}."
    if not trick.cards:
        if lowest and len(known.below(card)) <= len(known.above(card)) and _may_trap(known, card):
            return f"Lead low in a suit that {who} may hold: they may have to go over it."
        if not any(_may_trap(known, card_of(one)) for one in known.moves):
            return f"No lead can make {who} win this trick."
        return f"Get {card.label} out of the way, and keep your other cards for a later trap."
    if trick.winner == target and not known.wins_so_far(card):
        return f"Get under {who}'s card, so that it wins the trick."
    if suit is not trick.led:
        return "You cannot follow, so shed a card that would be in your way."
    to_come = [seat for seat in known.behind if seat in known.foes]
    if to_come and known.mine[suit][0] not in known.equals[card]:
        who = who if target in to_come else to_come[0].name
        return f"Stay low: {who} has yet to play, and may have to go over you."
    shed = "your highest card" if known.mine[suit][0] in known.equals[card] else card.label
    return f"{capital(who)} is unlikely to be caught on this trick, so shed {shed}."


def _may_trap(known: Knowledge, lead: Card) -> bool:
    """Whether the contractor of a misère may hold a card that would beat this lead."""
    suit, target = known.order.suit_of(lead), known.target
    has_higher = bool(known.above(lead)) and known.may_hold(target, suit)
    return has_higher or known.may_hold(target, None)
