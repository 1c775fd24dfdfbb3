"""What to call in the auction."""

from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.cards import Rank, jokers_in, labels
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.words import NUMBERS, signed
from five_hundred.players.principles.caller import Caller
from five_hundred.players.principles.cards import some
from five_hundred.players.principles.holdings import dangers, stoppers
from five_hundred.players.principles.principle import Moment, Pointer, Rung, Situation, principle
from five_hundred.players.raising import CARDS_TO_RAISE
from five_hundred.players.three_line_rule import own_tricks, trump_length

CALL = Moment.CALL
YOUR_COUNT = "07-what-to-bid.ipynb#Bid-your-count"
AN_ANSWER = "07-what-to-bid.ipynb#When-somebody-has-bid"
A_SIGNAL = "12-partnership-and-defence.ipynb#A-bid-can-be-a-signal"
A_SACRIFICE = "12-partnership-and-defence.ipynb#Keep-the-game-alive"


def _by_count(me: Caller) -> list[Bid]:
    """The bids that lesson 7 gives, in each suit that ties for the best count."""
    agreed = me.ours.bid.trumps if me.ours and not me.auction.raising else None
    bids = [bid for bid in me.own_bids if not me.over_count(bid) and bid.trumps is not agreed]
    return [bid for bid in bids if bid.tricks == bids[0].tricks]


def _one_over(me: Caller) -> list[Bid]:
    """The bids of one more than the count, where the hand is good enough for that."""

    def is_sound(bid: Bid) -> bool:
        assert bid.trumps
        if trump_length(me.hand, bid.trumps) > 4:
            return bid.tricks <= 8 or me.was_raised(bid)
        return bid.tricks <= 7 and not me.made_by(me.view.seat)

    bids = (b for b in me.own_bids if me.over_count(b) == 1 and not is_inkle(b, me.rules))
    return list(filter(is_sound, bids)) if me.partners else []


def _stretches(me: Caller) -> list[Bid]:
    """The bids beyond the count that are worth making, to keep the other side out."""
    if me.theirs:
        return [bid for bid in _one_over(me) if me.is_cheapest(bid)]
    return [b for b in _one_over(me) if b.tricks > 6 and me.foe_is_to_call and not me.ours]


def _on_trust(me: Caller) -> list[Bid]:
    """The new suits that are worth bidding over partner's six, or over their 7NT."""
    if not me.ours or me.auction.raising or (me.ours.bid.tricks != 6 and me.ours.bid != Bid(7)):
        return []
    return [b for b in _one_over(me) if me.is_cheapest(b) and b.trumps is not me.ours.bid.trumps]


def _raises(me: Caller) -> list[Bid]:
    """The raise by one of each bid of a partner's for which this hand has help enough."""

    def is_worth_it(bid: Bid) -> bool:
        partners = max(b.tricks for b in me.made_by(*me.partners) if b.same_suit_as(bid))
        if bid.tricks != partners + 1 or me.has_bid(bid.trumps):
            return False
        if not bid.trumps:
            return me.support(bid) >= 2 and bid.tricks <= 8
        has_five = me.support(bid) >= CARDS_TO_RAISE
        has_four_trumps = trump_length(me.hand, bid.trumps) >= 4
        if me.ours:
            return has_five and (partners == 6 or (partners == 7 and has_four_trumps))
        return has_five or has_four_trumps

    return list(filter(is_worth_it, me.raises))


def _signals(me: Caller) -> list[Bid]:
    """The sixes that are worth making for what they tell a partner."""
    joker = [Bid(6)] if Bid(6) in me.honest else []
    if not me.partner_is_to_call:
        return (
            joker
            if joker and me.ours and me.ours.contractor not in me.auction.after(Bid(6)).out
            else []
        )
    return [*joker, *(b for b in me.own_bids if b.tricks == 6 and abs(me.over_count(b)) <= 1)]


def _no_trumps(me: Caller, extra: int = 0) -> list[Bid]:
    """The bids in no trumps that the hand has the stoppers and the top cards for."""
    stops = len(stoppers(me.hand)) + len(jokers_in(me.hand))
    tops = sum(card.rank >= Rank.ACE for card in me.hand)
    most = min(8, 4 + stops + extra, 5 + tops + extra) - (not me.partners)
    bids = (bid for bid in me.honest if not bid.trumps and bid not in me.raises)
    return [] if me.has_bid(None) else [bid for bid in bids if 7 <= bid.tricks <= most]


def _miseres(me: Caller) -> list[Bid]:
    """The misères that the hand is low enough for, dearest first."""
    bids = [bid for bid in me.bids[::-1] if bid.misere and not me.misleading(bid)]
    return [bid for bid in bids if bid.grand or not (me.ours and me.ours.bid.misere)]


def _for_the_game(me: Caller) -> list[Bid]:
    """The lowest bid in each suit that would win the game, where the hand is near enough."""
    if me.ours and me.wins(me.ours.bid):
        return []
    suits = (
        b for b in me.own_bids if me.over_count(b) <= (1 if me.standing or b.tricks > 8 else 2)
    )
    no_trumps = _no_trumps(me, extra=not me.standing)
    near = [*(suits if me.partners else _by_count(me)), *no_trumps, *_raises(me)]
    return [b for b in near if me.wins(b) and (me.is_cheapest(b) or not me.wins(_one_less(b)))]


def _one_less(bid: Bid) -> Bid:
    return Bid(bid.tricks - 1, bid.trumps)


def _sacrifices(me: Caller) -> list[Bid]:
    if not (me.partners and me.is_their_game) or _by_count(me):
        return []
    no_trumps = (bid for bid in me.honest if not bid.trumps and not bid.misere)
    bids = dict.fromkeys([*_raises(me), *me.own_bids, *me.raises, *no_trumps])
    # A nine or a ten of theirs may well fail by itself.
    most = 9 if me.theirs and me.theirs.bid.tricks <= 8 else 8
    return [b for b in bids if me.is_cheapest(b) and b.tricks <= most and not me.is_fatal(b)]


def _has_a_bid(me: Caller) -> bool:
    """Whether some principle gives a bid. A stretch is too close a thing to rule out a pass."""
    kinds = (_by_count, _on_trust, _raises, _signals, _no_trumps, _miseres, _for_the_game)
    return any(bids(me) for bids in (*kinds, _sacrifices))


def _temptations(me: Caller) -> list[Bid]:
    """Every legal bid, beginning with the cheapest that the hand could honestly make."""
    best_suit = [bid for bid in me.bids if bid.trumps is me.suits[0]]
    return list(dict.fromkeys([*me.raises[:1], *me.own_bids, *best_suit, *me.bids]))


@principle("just-enough", "Do just enough to win", CALL, Rung.SCORE)
def just_enough(at: Situation) -> Pointer | None:
    me = at.caller
    if me.ours and me.wins(me.ours.bid) and not _by_count(me):
        why = f"{me.standing_words} wins the game if it is made. A higher bid wins nothing more."
        return Pointer([PASS], _temptations(me), why, why)
    if not (bids := _for_the_game(me)):
        return None

    def why_bid(bid: Bid) -> str:
        but = "but " if bid in me.own_bids and me.over_count(bid) > 0 else ""
        return f"{me.holding_for(bid)}. {but}making {{it}} would win the game."

    def harm(bid: Bid) -> str:
        if bid in higher:
            return f"{bids[0].label} is enough to win the game, and {{it}} is harder to make."
        return f"{{it}} is not enough to win the game, and {bids[0].label} is."

    same_suit = [bid for bid in me.bids if bid.same_suit_as(bids[0])]
    higher = [bid for bid in same_suit if bid.tricks > bids[0].tricks]
    lower = [bid for bid in same_suit[::-1] if bid.tricks < bids[0].tricks]
    is_a_stretch = bids[0] not in me.own_bids or me.over_count(bids[0]) > 0
    return Pointer(bids, [*lower, *higher] if is_a_stretch else higher, why_bid, harm)


@principle("back-door", "Mind the back door", CALL, Rung.SCORE)
def back_door(at: Situation) -> Pointer | None:
    me = at.caller
    # With five, a called partner would share the loss.
    if me.rules.failed_contract != "subtracted" or me.rules.players == 5 or not me.theirs:
        return None
    near = [*me.raises[:1], *(bid for bid in me.own_bids if me.over_count(bid) <= 2)]
    if me.is_their_game or _by_count(me) or not near or not all(map(me.is_fatal, near)):
        return None
    total = signed(at.view.totals[me.rules.table.side_of(at.view.seat)])
    lost = "you would go out the back door, and lose the game"
    why = f"You are on {total}. If you bid {near[0].label} and failed, {lost}."
    return Pointer([PASS], near, why, f"You are on {total}. If {{it}} failed, {lost}.")


@principle("raise-partner", "Raise partner with help", CALL, Rung.LISTEN, AN_ANSWER)
def raise_partner(at: Situation) -> Pointer | None:
    me = at.caller
    if not (raises := _raises(me)):
        return None

    def why(bid: Bid) -> str:
        if me.theirs:
            return f"{me.holding_for(bid)}. That is enough to go over {me.standing_words}."
        if not me.ours:
            return f"{me.holding_for(bid)}. An inkle cannot be played, so it is up to you."
        if not bid.trumps:
            return f"{me.holding_for(bid)}. That should bring one more trick."
        return f"{me.holding_for(bid)}. Five or more in all are worth a raise."

    return Pointer(raises, [PASS], why, f"{me.holding_for(raises[0])}. A pass wastes that help.")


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
            return f"{mine}, before any help."
        more = f"{me.helpers} should bring {NUMBERS[bid.tricks - own]} more"
        if bid.tricks == 6 and me.partner_is_to_call:
            return f"{mine}, and {more}. It shows {me.shown_by(bid)}."
        return f"{mine}. {more}."

    def harm(call: Call) -> str:
        if not isinstance(call, Bid):
            return f"{me.holding_for(bids[0])}. That is too good for a pass."
        if call in too_low:
            return f"{me.holding_for(call)}. Tricks beyond your bid seldom score, so bid them."
        return me.doubt_about(call)

    too_high = [bid for bid in me.bids if bid.trumps and me.over_count(bid) > 2]
    too_low = [bid for bid in me.own_bids if me.over_count(bid) < -1 and not me.wins(bid)]
    return Pointer(bids, [PASS, *too_high, *too_low], why, harm)


@principle("sacrifice", "Keep the game alive", CALL, Rung.SCORE, A_SACRIFICE)
def sacrifice(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _sacrifices(me)):
        return None
    threat = f"{me.standing_words} would win them the game"
    why = f"{threat}. {{it}} may well fail, but it takes the contract from them."
    return Pointer(bids, [PASS], why, f"{threat}, and a pass lets them try.")


@principle("tell-partner", "Tell partner what you hold", CALL, Rung.LISTEN, A_SIGNAL)
def tell_partner(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _signals(me)):
        return None

    def why(bid: Bid) -> str:
        shows = f"{{it}} shows {me.shown_by(bid)}"
        if not bid.trumps:
            return f"{shows}, a top trump in any suit. Partner can then choose the suit."
        if me.over_count(bid) <= 0:
            return f"{me.holding_for(bid)}. {shows}, and leaves room for an answer."
        cheap = "cannot be played" if is_inkle(bid, me.rules) else "costs little if it fails"
        return f"{me.holding_for(bid)}. But {shows}, and {cheap}."

    harm = f"A pass tells partner nothing, and {bids[0].label} would show {me.shown_by(bids[0])}."
    return Pointer(bids, [PASS], why, harm)


@principle("stoppers", "Have stoppers for no trumps", CALL, Rung.NO_TRUMPS)
def have_stoppers(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _no_trumps(me)):
        return None
    holding = me.holding_for(bids[0])
    why = f"{holding}. Those should win the lead back before they can run a suit."
    return Pointer(bids, [PASS], why, f"{holding}. That is too good for a pass.")


@principle("judge-a-misere", "Make use of low cards", CALL, Rung.NO_TRUMPS)
def judge_a_misere(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _miseres(me)):
        return None
    risks, terms = list(dangers(me.hand, me.rules.pack)), me.rules.terms
    why = "Every card of yours is low, or has low cards to guard it."
    if worst := risks[: me.rules.kitty_size]:
        are = "is your only danger" if len(risks) == 1 else "are your worst dangers"
        them = "it" if len(risks) == 1 else "them"
        why = f"{labels(worst)} {are}, and you can throw {them} once you have the {terms.kitty}."
    return Pointer(bids, [PASS], why, f"You have the low cards for {terms.call(bids[0])}. {why}")


@principle("trust-partner", "Add a trick for partner’s bid", CALL, Rung.LISTEN)
def trust_partner(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _on_trust(me)):
        return None
    more = f"{me.standing_words} shows good cards, so expect one more"
    harm = f"{me.holding_for(bids[0])}, and {more}."
    return Pointer(bids, [PASS], lambda bid: f"{me.holding_for(bid)}. {more}.", harm)


@principle("compete", "Stretch to compete", CALL, Rung.SCORE)
def compete(at: Situation) -> Pointer | None:
    me = at.caller
    if not (bids := _stretches(me)):
        return None
    gain = "and the other side cannot bid cheaply"
    if me.theirs:
        gain = f"rather than give in to {me.standing_words}"
    return Pointer(
        bids,
        [PASS],
        lambda bid: f"{me.holding_for(bid)}. Risk one more, {gain}.",
        f"{me.holding_for(bids[0])}, which is near enough to fight for the contract.",
    )


@principle("leave-partner", "Leave partner’s bid alone", CALL, Rung.LISTEN, AN_ANSWER)
def leave_partner(at: Situation) -> Pointer | None:
    me = at.caller
    if not me.ours or me.auction.raising or _has_a_bid(me):
        return None
    bid, theirs = me.ours.bid, me.standing_words
    if bid.misere:
        why = f"{theirs} shows low cards, which would be little help to a bid of yours."
    elif me.has_bid(bid.trumps):
        why = f"{theirs} has allowed for the cards that you showed. Don’t count them twice."
    elif bid.tricks == 6 and bid.trumps and me.support(bid) < CARDS_TO_RAISE:
        why = f"For {theirs} you have {me.support_words(bid)}. A raise wants five in all."
    else:
        why = f"{theirs} already counts on some help from you. You have {me.support_words(bid)}."
    higher = [each for each in me.bids if each.same_suit_as(bid)]

    def harm(call: Bid) -> str:
        return why if call in higher else me.doubt_about(call)

    return Pointer([PASS], list(dict.fromkeys([*higher, *_temptations(me)])), why, harm)


@principle("pass-when-short", "Don’t overbid", CALL, Rung.SCORE, YOUR_COUNT)
def pass_when_short(at: Situation) -> Pointer | None:
    me = at.caller
    if (me.ours and not me.auction.raising) or _has_a_bid(me):
        return None
    return Pointer([PASS], _temptations(me), me.shortfall(), me.doubt_about)


# Where several agree, the earliest is the one to give.
CALLS = (
    just_enough,
    back_door,
    raise_partner,
    bid_your_count,
    sacrifice,
    tell_partner,
    have_stoppers,
    judge_a_misere,
    trust_partner,
    compete,
    leave_partner,
    pass_when_short,
)
