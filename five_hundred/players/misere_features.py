"""The rules of thumb for playing a misère, and for playing against one."""

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import Card
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.weights import Merits


def misere_merits(known: Knowledge, move: Move) -> Merits:
    if isinstance(move, LeadJoker) or known.order.suit_of(move) is None:
        return {"the joker, which wins the trick": 1}
    return _losing(known, move) if known.attacking else _defending(known, move)


def exposure(known: Knowledge, cards: list[Card]) -> float:
    """How far a suit, highest first, falls short of ducking each round. Low cards matter most."""
    return sum(
        min(5, max(0, len(known.below(card)) - 2 * turn)) / (turn + 1)
        for turn, card in enumerate(reversed(cards))
    )


def _losing(known: Knowledge, card: Card) -> Merits:
    mine = known.mine[known.order.suit_of(card)]
    relief = exposure(known, mine) - exposure(known, [c for c in mine if c is not card])
    if known.trick.cards:
        return {
            "shedding danger": relief,
            "each card under it": len(known.below(card)),
            "shedding from a short suit": 1 / len(mine),
            "winning so far": known.wins_so_far(card),
            "winning so far, for each card above": known.wins_so_far(card) * len(known.above(card)),
        }
    overtaken = [known.forced_over(foe, card) for foe in known.foes]
    return {
        "somebody must go over the lead": min(1, sum(overtaken)),
        "leading away danger": relief,
        "each card under the lead": len(known.below(card)),
        "leading a lone card": len(mine) == 1,
        "leading my lowest": card is mine[-1] and len(mine) > 1,
    }


def _defending(known: Knowledge, card: Card) -> Merits:
    assert known.contractor
    suit, contractor = known.order.suit_of(card), known.contractor
    mine, trapped = known.mine[suit], known.forced_over(contractor, card)
    lowest, void = mine[-1] in known.equals[card], known.void(contractor, suit)
    if not known.trick.cards:
        ducks = min((1 - known.forced_over(seat, card) for seat in known.friends), default=1)
        return {
            "the contractor must go over the lead": trapped,
            "the contractor must go over it, and partner can duck": trapped * ducks,
            "the contractor must go over it, playing second": trapped
            * (known.trick.seats[1] == contractor),
            "the contractor lacks the suit": void,
            "leading my lowest": lowest,
            "leading high, keeping a low card for later": not lowest and not known.below(mine[-1]),
            "each card under the lead": len(known.below(card)),
            "leading a lone card": len(mine) == 1,
            "each card held in the suit led": len(mine),
            "the contractor's length in the suit": known.expected([contractor], suit),
            "partner lacks the suit": max((known.void(s, suit) for s in known.friends), default=0),
        }
    if suit is not known.trick.led:
        return {
            "throwing a high card": len(known.below(card)),
            "throwing the highest of a suit": mine[0] in known.equals[card],
            "throwing from a suit that the contractor lacks": void,
            "throwing from a short suit": (1 - void) / len(mine),
            "throwing a card that could trap the contractor": trapped * lowest,
        }
    best = card if known.wins_so_far(card) else known.trick.winning_card
    to_come = contractor in known.behind and known.order.suit_of(best) is suit
    return {
        "staying under the contractor": to_come * known.forced_over(contractor, best),
        "following high": len(known.below(card)),
        "following with my lowest": lowest,
    }
