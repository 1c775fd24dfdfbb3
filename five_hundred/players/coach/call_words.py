"""Why a call might be made when no principle points to it: the count, and a fact beside it."""

from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.cards import Rank, labels
from five_hundred.engine.order import CardOrder
from five_hundred.engine.words import listed
from five_hundred.players.game_value import lead_of
from five_hundred.players.principles.caller import Caller
from five_hundred.players.principles.holdings import dangers
from five_hundred.players.three_line_rule import top_cards

# In points on the score sheet: about one contract.
WELL_BEHIND = 200


def for_a_call(me: Caller, call: Call) -> str:
    """A sentence or two that are true of any legal call, with `{it}` for its name."""
    if not isinstance(call, Bid):
        return _for_a_pass(me)
    if misleading := me.misleading(call):
        return misleading
    if call.misere:
        worst = list(dangers(me.hand, me.rules.pack))[:3]
        if not worst:
            return "Every card of yours is low, or has low cards to guard it."
        return f"Most of your cards are low, or guarded. Watch out for {labels(worst)}."
    holding = me.holding_for(call)
    if call not in me.own_bids and not me.was_raised(call):
        return f"{holding}. {_at_stake(me, call)}."
    if not call.trumps or me.over_count(call) <= 0:
        return f"{holding}. {_within_reach(me, call)}."
    return f"{holding}. But {_more_than_the_count(me, call)}."


def _within_reach(me: Caller, bid: Bid) -> str:
    if me.wins(bid) or not bid.trumps:
        return _at_stake(me, bid)
    return "{it} is safer than your full count" if me.over_count(bid) else "that is enough for {it}"


def _more_than_the_count(me: Caller, bid: Bid) -> str:
    assert bid.trumps
    order, counted = CardOrder.of(bid.trumps), top_cards(me.hand, bid.trumps)
    left_out = [c for c in order.sort(me.hand) if c.rank >= Rank.KING and c not in counted]
    helpers = [seat for seat in me.partners if any(not b.misere for b in me.made_by(seat))]
    if me.is_their_game or me.wins(bid):
        return _at_stake(me, bid)
    if helpers:
        has = "has bid your suit too" if me.was_raised(bid) else "has bid, so should bring more"
        return f"{me.name(helpers[0])} {has}"
    if len(left_out) >= me.over_count(bid):
        return f"that leaves out {labels(left_out[:3])}, which may win too"
    return _at_stake(me, bid)


def _at_stake(me: Caller, bid: Bid) -> str:
    """What there is to gain by bidding, as a clause."""
    if me.is_their_game:
        return f"{me.standing_words} would win them the game"
    if me.wins(bid) and not (me.ours and me.wins(me.ours.bid)):
        return "making {it} would win the game"
    if lead_of(me.rules.table.side_of(me.view.seat), me.view.totals) <= -WELL_BEHIND:
        return "you are well behind, so it is time to take a risk"
    if me.theirs:
        return f"it is worth a risk not to give in to {me.standing_words}"
    if me.ours and me.ours.bid.same_suit_as(bid):
        return f"{{it}} scores more than {me.standing_words}"
    if me.ours:
        return f"this hand suits {{it}} better than {me.standing_words}"
    if bid.tricks == 6 and me.partner_is_to_call:
        return f"{{it}} shows {me.shown_by(bid)}, which may help partner to choose"
    return "a higher bid is harder to outbid" if bid.tricks > 6 else "{it} risks little"


def _for_a_pass(me: Caller) -> str:
    fresh = [bid for bid in me.raises if not me.has_bid(bid.trumps)]
    near = [*fresh[:1], *(bid for bid in me.own_bids[:1] if me.over_count(bid) <= 0)]
    if not near:
        return f"Your side has the bid, with {me.standing_words}." if me.ours else me.shortfall()
    return f"{me.holding_for(near[-1])}. But {_against_bidding(me, near[-1])}."


def _against_bidding(me: Caller, bid: Bid) -> str:
    if me.is_fatal(bid) and me.partners:
        return f"failing in {bid.label} would lose the game"
    if me.ours:
        return f"your side has the bid already, with {me.standing_words}"
    if me.theirs and not me.theirs.bid.misere:
        trumps = me.theirs.bid.trumps
        tops = top_cards(me.hand, trumps) if trumps else [c for c in me.hand if c.rank >= Rank.ACE]
        if tops and len(tops) + me.theirs.bid.tricks > 9:
            return f"{labels(tops[:3])} could help to beat {me.standing_words}"
    if me.partners and not me.partner_is_to_call and not me.made_by(*me.partners):
        return f"{listed(map(me.name, me.partners))} passed, so expect less help"
    if me.standing:
        return f"you would have to go to {bid.label}, with little to spare"
    return "that leaves little to spare"
