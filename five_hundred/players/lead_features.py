"""The rules of thumb for leading to a trick."""

from math import fsum

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import Card, Suit
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.weights import Features


def lead_features(known: Knowledge, move: Move) -> Features:
    """The features of leading with `move`."""
    if isinstance(move, LeadJoker):
        return _joker(known, move.calls)
    suit = known.order.suit_of(move)
    if suit is None:
        return {}
    if suit is known.trumps:
        return _trump(known, move)
    extra = _beside_trumps(known, move, suit) if known.trumps else _no_trumps(known, move, suit)
    return {**_side_suit(known, move, suit), **extra}


def _trump(known: Knowledge, card: Card) -> Features:
    mine = known.mine[known.trumps]
    above = len(known.above(card))
    theirs = known.hidden.length(known.foes, known.trumps)
    partners = known.hidden.length(known.friends, known.trumps)
    losers = sum(len(known.mine[s]) - known.winners(s) for s in Suit if s is not known.trumps)
    side_winners = sum(known.winners(suit) for suit in Suit if suit is not known.trumps)
    draws_all = not above and _can_draw_trumps(known)
    return {
        "trump": 1,
        "drawing_last_trumps_before_side_winners": draws_all and side_winners > 0,
        "drawing_last_trumps_with_no_trick_to_spare": draws_all and known.spare == 0,
        "top_trump": not above,
        "top_trump_for_each_to_be_drawn": 0 if above else min(theirs, 3),
        "top_trump_draws_their_last": not above and len(known.out[known.trumps]) == 1,
        "only_winning_trump_is_out": above == len(known.out[known.trumps]) == 1,
        "low_trump": above > 0 and mine[-1] in known.equals[card],
        "low_trump_from_under_top_one": above > 0 and known.winners(known.trumps) > 0,
        "touching_trumps_to_force_out_higher_one": 0 < above < len(known.equals[card]),
        "second_best_trump_unsupported": above == 1 == len(known.equals[card]),
        "my_last_trump": len(mine) == 1,
        "more_trumps_than_they_have": min(len(mine) - theirs, 3),
        "each_trump_of_partners_that_falls_too": min(partners, 2),
        "they_hold_no_trumps": not theirs,
        "trumps_with_side_winners_to_protect": min(side_winners, 3) * min(theirs, 1),
        "trumps_with_side_losers_to_come": min(losers, 4),
    }


def _can_draw_trumps(known: Knowledge) -> bool:
    out = len(known.out[known.trumps])
    return known.foes_may_hold_trumps and known.winners(known.trumps) >= out


def _side_suit(known: Knowledge, card: Card, suit: Suit) -> Features:
    mine = known.mine[suit]
    out = known.out[suit]
    above = len(known.above(card))
    best_above = len(known.above(mine[0]))
    touching = len(known.equals[mine[0]]) > 1
    top = mine[0] in known.equals[card]
    partner_holds_best = fsum(
        known.hidden.holds(seat, out[0]) for seat in known.friends if best_above
    )
    leaders = [trick.seats[0] for trick in known.play.tricks if trick.led is suit]
    return {
        "winner": not above,
        "winner_with_another_behind_it": not above and touching,
        "winner_with_next_but_one_behind_it": not above and _holds_second_best(known, suit),
        "low_from_under_winner": above > 0 and not best_above,
        "top_of_touching_high_cards": top and touching and 0 < above < 3,
        "low_from_touching_high_cards": not top and touching and 0 < best_above < 3,
        "second_best_card_unsupported": top and above == 1 and not touching,
        "away_from_second_best_card": not top and best_above == 1 and not touching,
        "away_from_third_best_card": not top and best_above == 2 and not touching,
        "lowest_of_suit": mine[-1] in known.equals[card],
        "highest_of_suit": top,
        "each_card_held_in_suit": len(mine),
        "each_card_out_in_suit": len(out),
        "nobody_else_has_suit": not out,
        "partner_may_hold_its_best_card": partner_holds_best,
        "partner_bid_it": any(known.hidden.bid_by(friend, suit) for friend in known.friends),
        "they_bid_it": any(known.hidden.bid_by(foe, suit) for foe in known.foes),
        "partner_has_led_it": any(seat in known.friends for seat in leaders),
        "they_have_led_it": any(seat in known.foes for seat in leaders),
        "i_have_led_it": known.seat in leaders,
        "loser_up_to_contractor": above > 0
        and best_above in (1, 2)
        and known.trick.seats[-1] == known.contractor,
    }


def _holds_second_best(known: Knowledge, suit: Suit) -> bool:
    return any(len(known.above(card)) == 1 for card in known.mine[suit])


def _beside_trumps(known: Knowledge, card: Card, suit: Suit) -> Features:
    length = len(known.mine[suit])
    winner = not known.above(card)
    trumps = len(known.mine[known.trumps])
    other_foes = [foe for foe in known.foes if foe != known.contractor]
    # From here on, each is the chance that somebody can trump the suit, or throw a loser on it.
    other = max((known.ruffs(foe, suit) for foe in other_foes), default=0)
    other_sheds = max((known.hidden.void(foe, suit) for foe in other_foes), default=0)
    contractor = known.ruffs(known.contractor, suit) if known.contractor in known.foes else 0
    partner = max((known.ruffs(friend, suit) for friend in known.friends), default=0)
    sheds = max((known.hidden.void(friend, suit) for friend in known.friends), default=0)
    overtrump = partner * max(contractor, other)
    contractor_is_last = known.trick.seats[-1] == known.contractor
    return {
        "side_card_while_their_trumps_could_be_drawn": _can_draw_trumps(known),
        "chance_that_lead_wins_with_no_trick_to_spare": 0
        if known.spare
        else known.stands(card, suit) - 1,
        "winner_that_may_be_trumped": 1 - known.stands(card, suit) if winner else 0,
        "winner_that_beats_or_makes_contract": winner and known.needed == 1,
        "winner_while_partner_throws_loser": sheds if winner else 0,
        "winner_with_trumps_drawn": winner and not known.foes_may_hold_trumps,
        "contractor_must_trump_it": contractor,
        "their_other_hand_can_trump_it": other,
        "one_trumps_and_other_throws_loser": contractor * other_sheds,
        "partner_can_trump_it": partner,
        "partner_can_trump_loser": 0 if winner else partner,
        "partner_trumps_after_they_do": overtrump if contractor_is_last else 0,
        "lone_card_to_trump_next_round": length == 1 and trumps > 0,
        "one_of_two_to_trump_later": length == 2 and trumps > 0,
        "long_suit_with_trumps_to_get_back_in": (length - 1) * min(trumps, 2),
    }


def _no_trumps(known: Knowledge, card: Card, suit: Suit) -> Features:
    length = len(known.mine[suit])
    winner = not known.above(card)
    longest = max(known.hidden.length([foe], suit) for foe in known.foes)
    cashable = sum(map(known.winners, (*Suit, None)))
    return {
        "winner_with_enough_winners": winner and cashable >= known.needed,
        "winner_in_suit_that_may_run": winner and known.winners(suit) >= longest,
        "my_only_stopper_in_suit": winner and known.winners(suit) == 1 and longest > 1.5,
        "lone_card": length == 1,
        "longer_than_either_of_them": max(-2, min(length - longest, 2)),
        "setting_up_suit_with_way_back_in": not winner and length > longest and cashable > 0,
        "partners_length_in_it": known.hidden.length(known.friends, suit),
        "they_can_play_joker_on_it": max(known.ruffs(foe, suit) for foe in known.foes),
        "winner_that_joker_may_take": 1 - known.stands(card, suit) if winner else 0,
        "lone_card_to_free_my_joker": length == 1 and bool(known.mine[None]),
    }


def _joker(known: Knowledge, calls: Suit) -> Features:
    unled = set(Suit) - {trick.led for trick in known.play.tricks}
    mine = known.mine[calls]
    return {
        "joker": 1,
        "joker_for_each_card_held_in_suit_called": len(mine),
        "joker_drawing_cards_under_my_winners": known.winners(calls),
        "joker_calling_my_second_best": _holds_second_best(known, calls),
        "joker_while_it_can_still_be_led": len(unled) == 1
        and known.view.rules.joker_calls == "unled suit",
        "joker_with_enough_winners": known.needed <= sum(map(known.winners, (*Suit, None))),
    }
