"""What to call in the auction."""

from five_hundred.engine.bids import MISERE, OPEN_MISERE, PASS, Bid, Call
from five_hundred.engine.cards import Rank, jokers_in, labels
from five_hundred.engine.ladder import is_inkle, value
from five_hundred.engine.words import NUMBERS, signed
from five_hundred.players.bidding_system import TRUMPS_FOR_A_SUIT
from five_hundred.players.call_meanings import broken_promise
from five_hundred.players.game_value import wins_game
from five_hundred.players.principles.caller import Caller
from five_hundred.players.principles.cards import some
from five_hundred.players.principles.holdings import dangers, stoppers
from five_hundred.players.principles.principle import Moment, Pointer, Rung, Situation, principle
from five_hundred.players.raising import CARDS_TO_RAISE
from five_hundred.players.three_line_rule import own_tricks, trump_length

CALL = Moment.CALL
YOUR_COUNT = "07-what-to-bid.ipynb#Bid-your-count"
AN_ANSWER = "07-what-to-bid.ipynb#When-somebody-has-bid"
LESSON_12 = "12-partnership-and-defence.ipynb"
# The most danger, in ranks and leaving out a joker, with which each is worth bidding.
MOST_DANGER = {OPEN_MISERE: 2, MISERE: 8}


def _by_count(me: Caller) -> list[Bid]:
    """The bids that lesson 7 gives, in each suit that ties for the best count."""
    agreed = me.ours and me.ours.contractor != me.view.seat and me.ours.bid.trumps
    bids = [bid for bid in me.own_bids if not me.over_count(bid) and bid.trumps is not agreed]
    return [bid for bid in bids if bid.tricks == bids[0].tricks]


def _stretches(me: Caller) -> list[Bid]:
    """The bids beyond the count that are worth making, to keep the other side out."""
    if me.ours or not me.partners or (_by_count(me)[:1] and me.theirs):
        return []
    bids = [bid for bid in me.own_bids if not is_inkle(bid, me.rules)]
    if not me.theirs:
        return [b for b in bids if me.foe_is_to_call and b.tricks == 7 and me.over_count(b) == 1]
    cheapest = filter(me.is_cheapest, bids)
    return [bid for bid in cheapest if 0 < me.over_count(bid) <= _reach(me, bid)]


def _reach(me: Caller, bid: Bid) -> int:
    """How far beyond the count it pays to compete."""
    if bid.tricks > 8:
        return 1 if me.made_by(*me.partners) else 0
    return 2 if _was_raised(me, bid) or (bid.tricks == 7 and not me.partner_only_passed) else 1


def _was_raised(me: Caller, bid: Bid) -> bool:
    return me.has_bid(bid.trumps) and any(map(bid.same_suit_as, me.made_by(*me.partners)))


def _raises(me: Caller) -> list[Bid]:
    """The cheapest raise of each bid of a partner's for which this hand has help enough."""

    def is_worth_it(bid: Bid) -> bool:
        partners = max(b.tricks for b in me.made_by(*me.partners) if b.same_suit_as(bid))
        if not bid.trumps:
            return not me.ours and bid.tricks - partners <= me.support(bid)
        if me.ours:
            return partners == 6 and bid.tricks == 7 and me.support(bid) >= CARDS_TO_RAISE
        return me.support(bid) >= bid.tricks - partners + 2 + (bid.tricks > 8)

    fresh = (bid for bid in me.raises if me.is_cheapest(bid) and not me.has_bid(bid.trumps))
    return list(filter(is_worth_it, fresh))


def _signals(me: Caller) -> list[Bid]:
    """The sixes that are worth making for what they tell a partner who has yet to call."""
    if not me.partner_is_to_call:
        return []
    suits = [bid for bid in me.own_bids if bid.tricks == 6 and abs(me.over_count(bid)) <= 1]
    return [*([Bid(6)] if Bid(6) in me.honest else []), *suits]


def _no_trumps(me: Caller) -> list[Bid]:
    """The bids in no trumps that the hand has the stoppers and the top cards for."""
    jokers = len(jokers_in(me.hand))
    if me.ours or len(stoppers(me.hand)) + jokers < 4:
        return []
    most = 4 + sum(card.rank >= Rank.KING for card in me.hand)
    bids = [bid for bid in me.honest if not bid.trumps and 7 <= bid.tricks <= min(most, 9)]
    return bids[:1]


def _miseres(me: Caller) -> list[Bid]:
    danger = sum(ranks for card, ranks in dangers(me.hand, me.rules.pack).items() if card.suit)
    if me.ours and me.ours.bid.misere:
        return []
    return [bid for bid, most in MOST_DANGER.items() if bid in me.bids and danger <= most]


def _has_a_bid(me: Caller) -> bool:
    return any(
        bids(me) for bids in (_by_count, _stretches, _raises, _signals, _no_trumps, _miseres)
    )


def _temptations(me: Caller) -> list[Bid]:
    """Every legal bid, beginning with the cheapest that the hand could honestly make."""
    best_suit = [bid for bid in me.bids if bid.trumps is me.suits[0]]
    return list(dict.fromkeys([*me.raises[:1], *me.own_bids, *best_suit, *me.bids]))


def doubt_about(me: Caller, bid: Bid) -> str:
    """What this hand has for a bid that asks too much of it, or is in the wrong suit."""
    if broken := broken_promise(me.view, bid):
        return broken
    if bid.misere:
        if worst := list(dangers(me.hand, me.rules.pack))[:3]:
            return f"You must lose every trick, and {labels(worst)} could be made to win."
        return "You must lose every trick, and the first lead can go wrong."
    needs = f"{{it}} needs {NUMBERS[bid.tricks]} tricks"
    if bid in me.raises:
        return f"{needs}. Your help for it is {me.support_words(bid)}."
    if bid.trumps:
        return f"{needs}, and {me.count_words(bid.trumps)}."
    stopped = some(len(stoppers(me.hand)), "suit")
    return f"{needs} with no trumps to save you. You have a stopper in {stopped}."


@principle("just-enough", "Bid just enough to go out", CALL, Rung.SCORE)
def just_enough(at: Situation) -> Pointer | None:
    me = at.caller
    enough: Call = PASS
    if me.ours and wins_game(at.view, me.ours.contractor, me.ours.bid):
        bid, name = me.ours.bid, me.standing_words
        why = f"{name} wins the game if it is made. A higher bid would win nothing more."
    else:
        best = [bid for bid in me.own_bids if bid.trumps is me.suits[0] and me.over_count(bid) < 0]
        winning = [bid for bid in best if wins_game(at.view, at.view.seat, bid)]
        if not winning or me.foe_is_to_call:
            return None
        enough = bid = winning[0]
        name = bid.label
        why = f"{me.count_words(me.suits[0])}. But {name} wins the game, so risk no more."
    higher = [each for each in me.bids if each.same_suit_as(bid) and each.tricks > bid.tricks]
    return Pointer(
        [enough], higher, why, f"{name} is enough to win the game, and {{it}} is harder."
    )


@principle("sacrifice", "Keep the game alive", CALL, Rung.SCORE, f"{LESSON_12}#Keep-the-game-alive")
def sacrifice(at: Situation) -> Pointer | None:
    me = at.caller
    if not (me.theirs and me.partners and wins_game(at.view, me.theirs.contractor, me.theirs.bid)):
        return None
    if _by_count(me):
        return None
    own = [bid for bid in me.own_bids if me.over_count(bid) <= 3]
    bids = [b for b in (*me.raises, *own) if me.is_cheapest(b) and b.tricks < 10]
    threat = f"{me.standing_words} would win them the game"
    return Pointer(
        [bid for bid in bids if not _is_fatal(me, bid) and not is_inkle(bid, me.rules)],
        [PASS],
        f"{threat}. {{it}} may well fail, but that is better than losing.",
        f"{threat}, and a pass lets them try.",
        f"they need {NUMBERS[me.theirs.bid.tricks]} tricks" if me.theirs.bid.tricks > 7 else "",
    )


def _is_fatal(me: Caller, bid: Bid) -> bool:
    """Whether failing in `bid` would lose the game, by the back door or by the others' score."""
    rules, totals = me.rules, me.view.totals
    ours = totals.pop(rules.table.side_of(me.view.seat))
    if not rules.goal or is_inkle(bid, rules):
        return False
    if rules.failed_contract == "subtracted":
        return ours - value(bid, rules) <= -rules.goal
    return rules.any_points_win and max(totals.values()) + value(bid, rules) >= rules.goal


@principle("back-door", "Mind the back door", CALL, Rung.SCORE)
def back_door(at: Situation) -> Pointer | None:
    me = at.caller
    # With five, a called partner would share the loss.
    if me.rules.failed_contract != "subtracted" or me.rules.players == 5 or me.ours:
        return None
    if _by_count(me) or (me.theirs and wins_game(at.view, me.theirs.contractor, me.theirs.bid)):
        return None
    near = [*me.raises[:1], *(bid for bid in me.own_bids if me.over_count(bid) <= 2)]
    if not near or not all(_is_fatal(me, bid) for bid in near):
        return None
    total = signed(at.view.totals[me.rules.table.side_of(at.view.seat)])
    lost = "you would go out the back door, and lose the game"
    return Pointer(
        [PASS],
        near,
        f"You are on {total}. If you bid {near[0].label} and failed, {lost}.",
        f"You are on {total}. If {{it}} failed, {lost}.",
    )


@principle("raise-partner", "Raise partner with help", CALL, Rung.LISTEN, AN_ANSWER)
def raise_partner(at: Situation) -> Pointer | None:
    me = at.caller
    if not (raises := _raises(me)):
        return None

    def help_for(bid: Bid) -> str:
        seat = next(s for s in me.partners if any(map(bid.same_suit_as, me.made_by(s))))
        suit = bid.trumps.plural if bid.trumps else "no trumps"
        return f"{me.name(seat)} bid {suit}, and you have {me.support_words(bid)}."

    def why(bid: Bid) -> str:
        if me.theirs:
            return f"{help_for(bid)} That is help enough to go over {me.standing_words}."
        if me.ours:
            return f"{help_for(bid)} Five or more of those are worth a raise."
        return f"{help_for(bid)} An inkle cannot be played, so it is up to you."

    return Pointer(raises, [PASS], why, f"{help_for(raises[0])} A pass keeps that help a secret.")


@principle("bid-your-count", "Bid your count", CALL, Rung.SCORE, YOUR_COUNT)
def bid_your_count(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _by_count(me)):
        return None

    def why(bid: Bid) -> str:
        assert bid.trumps
        own, cards = own_tricks(me.hand, bid.trumps), me.counted_cards(bid.trumps)
        mine = f"{cards} {'make' if own > 1 else 'makes'} {some(own, 'trick')}"
        if bid.tricks <= own:
            return f"{mine}, with no help at all."
        more = f"{me.helpers} should bring {NUMBERS[bid.tricks - own]} more"
        if bid.tricks == 6 and me.partner_is_to_call:
            return f"{mine}, and {more}. It shows {me.shown_by(bid)}."
        return f"{mine}. {more}."

    def harm(call: Call) -> str:
        if isinstance(call, Bid) and not (call in me.own_bids and me.over_count(call) < 0):
            return doubt_about(me, call)
        assert bids[0].trumps
        wasted = "Extra tricks add nothing to a bid" if call != PASS else "A pass wastes them"
        return f"{me.count_words(bids[0].trumps)}. {wasted}."

    too_high = [bid for bid in me.bids if bid.trumps and me.over_count(bid) > 1]
    too_low = [bid for bid in me.own_bids if me.over_count(bid) < 0 and bid.tricks > 6]
    return Pointer(bids, [PASS, *too_high, *too_low], why, harm)


@principle("stoppers", "Have stoppers for no trumps", CALL, Rung.NO_TRUMPS)
def have_stoppers(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _no_trumps(me)):
        return None
    held, jokers = stoppers(me.hand), jokers_in(me.hand)
    suits = "every suit" if len(held) == 4 else some(len(held), "suit")
    stop = f"{labels(held)} should each win a trick, so you can stop {suits}."
    why = f"{stop} You hold {labels(jokers)} as well." if jokers else stop
    return Pointer(bids, [PASS], why, f"{stop} That is too good for a pass.")


@principle("judge-a-misere", "Bid {misere} with low cards", CALL, Rung.NO_TRUMPS)
def judge_a_misere(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _miseres(me)):
        return None
    risks, terms = list(dangers(me.hand, me.rules.pack)), me.rules.terms
    why = "Every card of yours is low, or has low cards to guard it."
    if risks:
        worst = risks[: me.rules.kitty_size]
        are = "is your only danger" if len(risks) == 1 else "are your worst dangers"
        them = "it" if len(risks) == 1 else "them"
        why = f"{labels(worst)} {are}, and you can throw {them} once you have the {terms.kitty}."
    return Pointer(bids, [PASS], why, f"You have the low cards for {terms.call(bids[0])}. {why}")


@principle(
    "tell-partner",
    "Tell partner what you hold",
    CALL,
    Rung.LISTEN,
    f"{LESSON_12}#A-bid-can-be-a-signal",
)
def tell_partner(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _signals(me)):
        return None

    def why(bid: Bid) -> str:
        shows = f"{{it}} shows {me.shown_by(bid)}"
        if not bid.trumps:
            return f"{shows}, which is a trump in any suit. Partner can then bid their best one."
        if me.over_count(bid) <= 0:
            return f"{me.count_words(bid.trumps)}. {shows}, and leaves room for an answer."
        cheap = "cannot be played" if is_inkle(bid, me.rules) else "costs little if it fails"
        return f"{me.count_words(bid.trumps)}. But {shows}, and {cheap}."

    harm = f"A pass tells partner nothing, and {bids[0].label} would show {me.shown_by(bids[0])}."
    return Pointer(bids, [PASS], why, harm)


@principle("compete", "Stretch to compete", CALL, Rung.SCORE)
def compete(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _stretches(me)):
        return None

    def why(bid: Bid) -> str:
        assert bid.trumps
        count, more = me.count_words(bid.trumps), NUMBERS[me.over_count(bid)]
        if _was_raised(me, bid):
            return f"{count}. But your suit was raised, so risk {more} more."
        if me.theirs:
            return f"{count}. Risk {more} more, rather than give in to {me.standing_words}."
        return f"{count}. Risk one more, and the other side cannot bid cheaply."

    assert bids[0].trumps
    harm = f"{me.count_words(bids[0].trumps)}, which is near enough to fight for the contract."
    unless = "partner has only passed" if me.partner_only_passed else ""
    return Pointer(bids, [PASS], why, harm, unless)


@principle("leave-partner", "Leave partner’s bid alone", CALL, Rung.LISTEN, AN_ANSWER)
def leave_partner(at: Situation) -> Pointer | None:
    me = at.caller
    if not me.ours or me.auction.raising or _raises(me) or _by_count(me):
        return None
    bid, theirs = me.ours.bid, me.standing_words
    if bid.misere:
        why = f"{theirs} shows low cards, which would be little help to a bid of yours."
    elif me.has_bid(bid.trumps):
        why = f"{theirs} has allowed for the cards that you showed. Don’t count them twice."
    elif bid.tricks == 6 and bid.trumps and me.support(bid) < CARDS_TO_RAISE:
        why = f"For {theirs} you have {me.support_words(bid)}. A raise wants five of those."
    else:
        why = f"{theirs} already counts on some help from you. You have {me.support_words(bid)}."
    higher = [each for each in me.bids if each.same_suit_as(bid)]

    def harm(call: Bid) -> str:
        return why if call in higher else doubt_about(me, call)

    return Pointer([PASS], list(dict.fromkeys([*higher, *_temptations(me)])), why, harm)


@principle("pass-when-short", "Don’t overbid", CALL, Rung.SCORE, YOUR_COUNT)
def pass_when_short(at: Situation) -> Pointer | None:
    me = at.caller
    if (me.ours and not me.auction.raising) or _has_a_bid(me):
        return None
    return Pointer([PASS], _temptations(me), why_pass(me), lambda bid: doubt_about(me, bid))


def why_pass(me: Caller) -> str:
    """The hand's best count, beside what a bid in that suit would need."""
    suit = me.own_bids[0].trumps if me.own_bids else me.suits[0]
    assert suit
    if me.raises and not me.has_bid(me.raises[0].trumps):
        bid = me.raises[0]
        return f"A raise means {bid.label}, and you have only {me.support_words(bid)}."
    if trump_length(me.hand, suit) < TRUMPS_FOR_A_SUIT:
        return "No suit gives you four trumps, even with the bowers."
    if not (bids := [bid for bid in me.bids if bid.trumps is suit]):
        return f"{me.count_words(suit)}, and no bid in {suit.plural} is high enough now."
    return f"{me.count_words(suit)}. You would have to bid {NUMBERS[bids[0].tricks]}."


# Where several agree, the earliest is the one to give.
CALLS = (
    just_enough,
    back_door,
    raise_partner,
    bid_your_count,
    sacrifice,
    have_stoppers,
    judge_a_misere,
    tell_partner,
    compete,
    leave_partner,
    pass_when_short,
)
