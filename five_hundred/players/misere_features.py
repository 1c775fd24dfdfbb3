"""The rules of thumb for playing a misère, and for playing against one."""

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import Card
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.weights import Features


def misere_features(known: Knowledge, move: Move) -> Features:
    """The features of `move` in a misère, for the contractor or for a defender."""
    if isinstance(move, LeadJoker) or known.order.suit_of(move) is None:
        return {"joker_which_wins_trick": 1}
    return _losing(known, move) if known.attacking else _defending(known, move)


def exposure(known: Knowledge, cards: list[Card]) -> float:
    """The danger of winning a trick with a suit, given highest first. Low cards matter most."""
    return sum(
        min(5, max(0, len(known.below(card)) - 2 * turn)) / (turn + 1)
        for turn, card in enumerate(reversed(cards))
    )


def _losing(known: Knowledge, card: Card) -> Features:
    mine = known.mine[known.order.suit_of(card)]
    relief = exposure(known, mine) - exposure(known, [c for c in mine if c is not card])
    if known.trick.cards:
        winning = known.wins_so_far(card)
        return {
            "shedding_danger": relief,
            "each_card_under_it": len(known.below(card)),
            "shedding_from_short_suit": 1 / len(mine),
            "winning_so_far": winning,
            "winning_so_far_for_each_card_above": len(known.above(card)) if winning else 0,
        }
    overtaken = [known.forced_over(foe, card) for foe in known.foes]
    return {
        "somebody_must_go_over_lead": min(1, sum(overtaken)),
        "leading_away_danger": relief,
        "each_card_under_lead": len(known.below(card)),
        "leading_lone_card": len(mine) == 1,
        "leading_my_lowest": card is mine[-1] and len(mine) > 1,
    }


def _defending(known: Knowledge, card: Card) -> Features:
    assert known.contractor
    suit = known.order.suit_of(card)
    contractor = known.contractor
    mine = known.mine[suit]
    trapped = known.forced_over(contractor, card)
    lowest = mine[-1] in known.equals[card]
    void = known.hidden.void(contractor, suit)
    if not known.trick.cards:
        second = known.trick.seats[1] == contractor
        ducks = min((1 - known.forced_over(seat, card) for seat in known.friends), default=1)
        return {
            "contractor_must_go_over_lead": trapped,
            "contractor_must_go_over_it_and_partner_can_duck": trapped * ducks,
            "contractor_must_go_over_it_playing_second": trapped if second else 0,
            "contractor_lacks_suit": void,
            "leading_my_lowest": lowest,
            "leading_high_keeping_low_card_for_later": not lowest and not known.below(mine[-1]),
            "each_card_under_lead": len(known.below(card)),
            "leading_lone_card": len(mine) == 1,
            "each_card_held_in_suit_led": len(mine),
            "contractors_length_in_suit": known.hidden.length([contractor], suit),
            "partner_lacks_suit": max(
                (known.hidden.void(s, suit) for s in known.friends), default=0
            ),
        }
    if suit is not known.trick.led:
        return {
            "throwing_high_card": len(known.below(card)),
            "throwing_highest_of_suit": mine[0] in known.equals[card],
            "throwing_from_suit_that_contractor_lacks": void,
            "throwing_from_short_suit": (1 - void) / len(mine),
            "throwing_card_that_could_trap_contractor": trapped if lowest else 0,
        }
    best = card if known.wins_so_far(card) else known.trick.winning_card
    to_come = contractor in known.behind and known.order.suit_of(best) is suit
    return {
        "staying_under_contractor": known.forced_over(contractor, best) if to_come else 0,
        "following_high": len(known.below(card)),
        "following_with_my_lowest": lowest,
    }
