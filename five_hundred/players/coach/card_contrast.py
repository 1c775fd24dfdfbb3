"""Finds the fact of a position that best tells one legal card from another."""

from five_hundred.engine.actions import LeadJoker, card_of
from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.seats import Seat
from five_hundred.players.coach import card_facts as facts
from five_hundred.players.coach.card_facts import CardFact
from five_hundred.players.knowledge import Knowledge, Move


def contrast(known: Knowledge, move: Move, rival: Move) -> CardFact:
    """What `move` does that `rival` does not."""
    card, other = card_of(move), card_of(rival)
    if isinstance(move, LeadJoker):
        out = len(known.out[move.calls])
        return facts.JokerCalls(card, other, move.calls, out, beatable=bool(known.above(card)))
    if known.play.misere:
        fact = _in_misere(known, card, other)
    elif known.trick.cards:
        fact = _following(known, card, other)
    else:
        fact = _leading(known, card, other)
    return fact or _lengths(known, card, other) or CardFact(card, other)


def _following(known: Knowledge, card: Card, other: Card) -> CardFact | None:
    best = known.trick.winning_card
    wins, other_wins = known.wins_so_far(card), known.wins_so_far(other)
    if wins and other_wins:
        if known.beats(other, card):
            return facts.BeatsCheaply(card, other, best)
        return _by_height(known, card, other)
    if wins:
        return facts.Beats(card, other, best, last=not known.behind)
    if other_wins and known.partner_is_winning:
        return facts.LeavesToFriend(card, other, known.trick.winner)
    if other_wins:
        return facts.HoldsBack(
            card, other, next((s for s in known.behind if s in known.friends), None)
        )
    order = known.order
    if order.suit_of(card) is order.suit_of(other):
        lower = order.height(card) < order.height(other)
        friend = known.trick.winner if known.partner_is_winning else None
        return facts.CannotWin(card, other, friend) if lower else None
    if order.is_trump(other):
        return facts.KeepsTrump(card, other, _trumps_are_drawn(known))
    spare = len(known.above(card)) > len(known.above(other))
    if spare and not known.above(other):
        return facts.KeepsBetter(card, other, top=True)
    return _empties(known, card, other) or (_by_height(known, card, other) if spare else None)


def _leading(known: Knowledge, card: Card, other: Card) -> CardFact | None:
    order = known.order
    suit, other_suit = order.suit_of(card), order.suit_of(other)
    if suit is other_suit or suit is None or other_suit is None:
        return _by_height(known, card, other)
    drawn = _trumps_are_drawn(known)
    if order.is_trump(card) and not drawn:
        return facts.DrawsTrumps(card, other, len(known.out[suit]), len(known.above(card)))
    if order.is_trump(other):
        return facts.KeepsTrump(card, other, drawn)
    foe = _may_trump(known, known.foes, other_suit)
    if foe and not _may_trump(known, known.foes, suit):
        return facts.AvoidsVoid(card, other, foe, other_suit)
    if known.above(other) and not known.above(card):
        return facts.TopCard(card, other)
    for seats in (known.friends, known.foes):
        seat = _may_trump(known, seats, suit)
        if seat and other_suit not in known.hidden.lacks[seat]:
            return facts.LeadsToVoid(card, other, seat, suit, seat in known.friends)
    for friend in known.friends:
        if known.hidden.bid_by(friend, suit) and not known.hidden.bid_by(friend, other_suit):
            return facts.FriendsSuit(card, other, friend, suit)
    if len(known.mine[suit]) > len(known.mine[other_suit]):
        return _lengths(known, card, other)
    return _empties(known, card, other) or _by_height(known, card, other)


def _in_misere(known: Knowledge, card: Card, other: Card) -> CardFact | None:
    trick = known.trick
    suit, other_suit = known.order.suit_of(card), known.order.suit_of(other)
    if not trick.cards:
        lacks = set.intersection(*(known.hidden.lacks[foe] for foe in known.foes))
        if not known.attacking and other_suit and other_suit in lacks and suit not in lacks:
            return facts.AvoidsVoid(card, other, known.target, other_suit)
    elif (
        (known.attacking or trick.winner in known.foes)
        and known.wins_so_far(other)
        and not known.wins_so_far(card)
    ):
        return facts.GetsUnder(card, other, trick.winning_card)
    if suit is None or other_suit is None:
        return None
    below, other_below = len(known.below(card)), len(known.below(other))
    if below > other_below:
        return facts.ShedsHigh(card, other)
    in_the_trick = not trick.cards or suit is trick.led
    return facts.StaysLow(card, other) if below < other_below and in_the_trick else None


def _by_height(known: Knowledge, card: Card, other: Card) -> CardFact | None:
    if any(known.order.suit_of(one) is None and known.above(one) for one in (card, other)):
        # The coloured joker has no suit here, so its place in one would say nothing.
        return None
    above, other_above = len(known.above(card)), len(known.above(other))
    if above > other_above:
        return facts.KeepsBetter(card, other, top=not other_above)
    if above < other_above:
        return facts.HarderToBeat(card, other) if above else facts.TopCard(card, other)
    return None


def _empties(known: Knowledge, card: Card, other: Card) -> CardFact | None:
    suit = known.order.suit_of(card)
    if not (suit and known.trumps and known.mine[known.trumps]) or suit is known.trumps:
        return None
    alone = len(known.mine[suit]) == 1 < len(known.mine[known.order.suit_of(other)])
    return facts.EmptiesSuit(card, other, suit) if alone and known.out[suit] else None


def _lengths(known: Knowledge, card: Card, other: Card) -> CardFact | None:
    suit, other_suit = known.order.suit_of(card), known.order.suit_of(other)
    held, other_held = len(known.mine[suit]), len(known.mine[other_suit])
    differ = suit and other_suit and held != other_held
    return facts.SuitLengths(card, other, held, other_held) if differ else None


def _trumps_are_drawn(known: Knowledge) -> bool:
    lacks = known.hidden.lacks
    return not known.out[known.trumps] or all(known.trumps in lacks[foe] for foe in known.foes)


def _may_trump(known: Knowledge, seats: list[Seat], suit: Suit) -> Seat | None:
    """One of `seats` that has shown out of `suit`, and may still hold a trump."""
    if not (known.trumps and known.out[known.trumps]):
        return None
    lacks = known.hidden.lacks
    return next((s for s in seats if suit in lacks[s] and known.trumps not in lacks[s]), None)
