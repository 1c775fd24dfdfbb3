"""The rules of thumb for playing a misère, and for playing against one."""

from math import fsum

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import Card, Suit
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.misere_traps import either, my_chance, our_chance, traps, under
from five_hundred.players.weights import Features


def misere_features(known: Knowledge, move: Move) -> Features:
    """The features of `move` in a misère, for the contractor or for a defender."""
    if isinstance(move, LeadJoker) and not known.attacking:
        weak = either([trap.chance * trap.ducks for trap in traps(known, move.calls)])
        return {"joker_which_wins_trick": 1, "joker_calling_contractors_weak_suit": weak}
    if isinstance(move, LeadJoker) or known.order.suit_of(move) is None:
        return {"joker_which_wins_trick": 1}
    if known.attacking:
        return _losing(known, move)
    return {**_defending(known, move), **_trapping(known, move)}


def exposure(known: Knowledge, cards: list[Card]) -> float:
    """The danger of winning a trick with a suit, given highest first. Low cards matter most."""
    return fsum(
        min(5, max(0, len(known.below(card)) - 2 * turn)) / (turn + 1)
        for turn, card in enumerate(reversed(cards))
    )


def _losing(known: Knowledge, card: Card) -> Features:
    mine = known.mine[known.order.suit_of(card)]
    relief = exposure(known, mine) - exposure(known, [c for c in mine if c is not card])
    if known.trick.cards:
        winning = known.wins_so_far(card)
        # Where play goes on, a trick that cannot be lost is the time to shed a high card.
        has_hope = bool(known.behind) or known.view.rules.misere_play == "stops"
        return {
            "shedding_danger": relief,
            "each_card_under_it": len(known.below(card)),
            "shedding_from_short_suit": 1 / len(mine),
            "winning_so_far": winning,
            "winning_so_far_for_each_card_above": len(known.above(card)) * (winning and has_hope),
        }
    overtaken = [known.forced_over(foe, card) for foe in known.foes]
    partner_caught = fsum(known.forced_over(friend, card) for friend in known.friends)
    return {
        "somebody_must_go_over_lead": min(1, fsum(overtaken)) - partner_caught,
        "leading_away_danger": relief,
        "each_card_under_lead": len(known.below(card)),
        "leading_lone_card": len(mine) == 1,
        "leading_my_lowest": card is mine[-1] and len(mine) > 1,
    }


def _defending(known: Knowledge, card: Card) -> Features:
    suit = known.order.suit_of(card)
    contractor = known.target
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


def _trapping(known: Knowledge, card: Card) -> Features:
    """What `card` does to the defenders' chances of catching the contractor in a later round."""
    suit = known.order.suit_of(card)
    mine = known.mine[suit]
    rest = [other for other in mine if other is not card]
    found = traps(known, suit)
    ours, left = our_chance(known, found, mine), our_chance(known, found, rest)
    if known.trick.cards and suit is not known.trick.led:
        own = my_chance(known, found, rest) - my_chance(known, found, mine)
        weak = either([trap.chance * trap.partner_leads for trap in found])
        return {
            "trap_gained_by_throw": left - ours,
            "my_own_trap_gained_by_throw": own,
            "throwing_from_contractors_weak_suit": weak if known.below(card) else 0,
        }
    others = [other for other in Suit if other is not suit and known.mine[other]]
    elsewhere = either([my_chance(known, traps(known, s), known.mine[s]) for s in others])
    if known.trick.cards:
        ahead = known.wins_so_far(card)
        return {
            "trap_gained_by_following": left - ours,
            "taking_lead": ahead,
            "taking_lead_with_trap_to_play": elsewhere if ahead else 0,
        }
    # Each trap that this seat can spring alone, with the cards that it would lead for it.
    leads = [(trap, under(known, trap, mine)) for trap in found]
    leads = [(trap, low) for trap, low in leads if len(low) >= trap.rounds and card in low]
    keeps = min((known.hidden.holds_none(s, known.above(card)) for s in known.friends), default=1)
    throws = max((known.hidden.void(seat, suit) for seat in known.friends), default=0)
    length = known.hidden.length([known.target], suit)
    last = known.trick.seats[-1] == known.target
    sprung = [t.chance * t.ducks for t, _ in leads if t.rounds == 1]
    shed = [t.chance * t.ducks for t in found if not under(known, t, [card])]
    partners = either(
        [t.chance * t.partner_leads for s in Suit if s is not suit for t in traps(known, s)]
    )
    return {
        "lead_springs_certain_trap": either(sprung) > 0.95,
        "contractor_can_shed_danger_under_lead": either(shed),
        "passing_lead_to_partner_with_trap": (1 - keeps) * partners,
        "counting_traps_contractor_in_suit_led": my_chance(known, found, mine),
        "lead_is_low_enough_for_trap": either([t.chance * t.ducks for t, _ in leads]),
        "lead_starts_trap_from_its_top": either(
            [t.chance * t.ducks for t, low in leads if low[-t.rounds] in known.equals[card]]
        ),
        "partner_could_trap_in_suit_led": either([t.chance * t.partner_leads for t in found]),
        "trap_left_after_lead": left,
        "keeping_lead_with_trap_elsewhere": keeps * elsewhere,
        "giving_up_lead_with_trap_elsewhere": (1 - keeps) * elsewhere,
        "partner_can_throw_on_lead": throws * min(length, len(mine)),
        "emptying_my_suit_to_throw_later": max(0, min(2, length - len(mine))),
        "drawing_contractors_last_card_of_suit": max(0, 1 - abs(length - 1)),
        "contractor_plays_last_to_high_lead": last and bool(known.below(card)),
    }
