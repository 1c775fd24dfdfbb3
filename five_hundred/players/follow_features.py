"""The rules of thumb for playing to a trick that somebody else has led."""

from math import fsum

from five_hundred.engine.cards import Card, Suit
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.weights import Features


def follow_features(known: Knowledge, card: Card) -> Features:
    """The features of following with `card`: what it may win, and what it costs."""
    suit = known.order.suit_of(card)
    if suit is known.trumps or suit is None:
        cost = _trump(known, card)
    elif suit is known.trick.led:
        cost = _following(known, card, suit)
    else:
        cost = _throwing(known, card, suit)
    return {**_winning(known, card), **cost}


def _winning(known: Knowledge, card: Card) -> Features:
    trick = known.trick
    ahead = known.wins_so_far(card)
    if ahead:
        chance = known.stands(card, trick.led)
    elif known.partner_is_winning:
        chance = known.stands(trick.winning_card, trick.led)
    else:
        chance = 0
    friends = [seat for seat in known.behind if seat in known.friends]
    rescue = fsum(
        known.can_beat(friend, trick.winning_card, trick.led) * known.hidden.holds(friend, best)
        for friend in friends
        for best in known.out[trick.led][:1]
    )
    ruff = fsum(known.ruffs(seat, trick.led) for seat in friends if trick.led is not known.trumps)
    return {
        "chance_of_trick": chance,
        "chance_of_trick_playing_last": 0 if known.behind else chance,
        "chance_of_trick_with_partner_to_come": chance if friends else 0,
        "chance_of_trick_that_partner_might_win": chance * rescue,
        "chance_of_trick_that_partner_might_trump": chance * ruff,
        "chance_of_deciding_trick": chance if known.needed == 1 else 0,
        "chance_of_trick_that_must_not_be_lost": chance if known.spare == 0 else 0,
        "winning_with_rest_all_winners": chance if ahead and _rest_win(known, card) else 0,
        "making_them_play_higher_playing_second": 1 - chance if ahead and friends else 0,
        "making_them_play_higher_playing_third": 1 - chance if ahead and not friends else 0,
        "going_over_partner": ahead and known.partner_is_winning,
        "covering_high_card": ahead and bool(friends) and len(known.above(trick.cards[0])) < 3,
        "each_card_of_theirs_that_it_is_above": len(known.below(card)),
    }


def _rest_win(known: Knowledge, card: Card) -> bool:
    return not any(known.above(other) for other in known.view.hand if other is not card)


def _trump(known: Knowledge, card: Card) -> Features:
    mine = known.mine[known.trumps]
    above = len(known.above(card))
    ruffing = known.trick.led is not known.trumps
    theirs = known.hidden.length(known.foes, known.trumps)
    trumped = ruffing and known.order.is_trump(known.trick.winning_card)
    over = trumped and known.wins_so_far(card) and not known.partner_is_winning
    return {
        "overtrumping": over,
        "overtrumping_with_trump_to_spare": over and len(mine) > 1,
        "spending_top_trump": not above and len(known.equals[card]) == 1,
        "spending_one_of_top_trumps": not above and len(known.equals[card]) > 1,
        "spending_second_best_trump": above == 1,
        "spending_guarded_high_trump": 0 < above < len(mine) and card is mine[0],
        "higher_trump_than_my_lowest": mine[-1] not in known.equals[card],
        "trumping": ruffing,
        "trumping_with_one_that_would_be_drawn": ruffing and above >= len(mine),
        "trumping_from_more_than_they_hold": ruffing and len(mine) > theirs + 1,
        "trumping_under_higher_trump": ruffing and not known.wins_so_far(card),
        "trumping_their_winner": ruffing
        and not known.partner_is_winning
        and not known.above(known.trick.winning_card),
    }


def _following(known: Knowledge, card: Card, suit: Suit) -> Features:
    above = len(known.above(card))
    mine = known.mine[suit]
    trumped = max(known.ruffs(foe, suit) for foe in known.foes)
    higher = mine[-1] not in known.equals[card]
    return {
        "spending_winner": not above,
        "spending_one_of_two_winners": not above and len(known.equals[card]) > 1,
        "spending_winner_that_could_be_trumped_later": 0 if above else trumped,
        "spending_second_best_card": above == 1,
        "spending_one_of_touching_cards": higher and len(known.equals[card]) > 1,
        "higher_card_than_my_lowest": higher,
        "higher_card_from_two": higher and len(mine) == 2,
        "high_card_that_cannot_win": higher and not known.wins_so_far(card),
    }


def _throwing(known: Knowledge, card: Card, suit: Suit) -> Features:
    mine = known.mine[suit]
    above = len(known.above(card))
    guards_needed = len(known.above(mine[0]))
    trumps = bool(known.trumps and known.mine[known.trumps])
    longest = max(known.hidden.length([foe], suit) for foe in known.foes)
    return {
        "throwing_card_away": 1,
        "throwing_winner": not above,
        "throwing_winner_in_suit_that_nobody_can_lead": not known.out[suit],
        "throwing_second_best_card": above == 1,
        "throwing_higher_card_than_suits_lowest": mine[-1] not in known.equals[card],
        "baring_second_best_card": guards_needed == 1 and len(mine) == 2,
        "unguarding_third_best_card": guards_needed == 2 and len(mine) == 3,
        "throwing_from_suit_with_no_hope": guards_needed >= len(mine),
        "throwing_from_behind_winner": not guards_needed and above > 0,
        "throwing_my_last_card_of_suit": len(mine) == 1,
        "making_void_with_trumps_in_hand": len(mine) == 1 and trumps,
        "nearing_void_with_trumps_in_hand": len(mine) == 2 and trumps,
        "each_card_held_in_suit_thrown": len(mine),
        "each_card_out_in_suit_thrown": len(known.out[suit]),
        "their_length_in_suit_thrown": longest,
        "giving_up_matching_their_length": abs(len(mine) - longest) < 1,
        "partners_length_in_suit_thrown": known.hidden.length(known.friends, suit),
    }
