"""What to play to a trick that somebody else has led."""

from five_hundred.engine.cards import Card, labels
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.principles.cards import (
    foes_behind,
    is_top,
    legal_cards,
    lowest_first,
    may_trump,
    others,
    side_suits,
    some,
    still_out,
    suit_word,
    who,
    who_all,
    with_equals,
)
from five_hundred.players.principles.principle import Moment, Pointer, Rung, Situation, principle

FOLLOW = Moment.FOLLOW


def _winners(known: Knowledge) -> list[Card]:
    """The legal cards that beat the best so far, cheapest first."""
    winners = filter(known.wins_so_far, legal_cards(known))
    return sorted(winners, key=lambda card: known.order.power(card, known.trick.led))


def _losers(known: Knowledge) -> list[Card]:
    """The legal cards that do not, lowest first."""
    return lowest_first(known, (c for c in legal_cards(known) if not known.wins_so_far(c)))


def _must_follow(known: Knowledge) -> bool:
    return bool(known.mine[known.trick.led])


def _throws(known: Knowledge) -> list[Card]:
    """The side cards that may be thrown away on this trick, lowest first."""
    losers = [] if _must_follow(known) else _losers(known)
    return [card for card in losers if known.order.suit_of(card) not in (None, known.trumps)]


def _may_follow(known: Knowledge) -> list[str]:
    """The names of the opponents still to play who may hold the suit led."""
    return [foe.name for foe in foes_behind(known) if known.may_hold(foe, known.trick.led)]


def _is_partners_trick(known: Knowledge) -> bool:
    """Whether a friend is winning, and is not likely to be beaten by a higher card or a void."""
    if not known.partner_is_winning:
        return False
    card, may_ruff = known.trick.winning_card, may_trump(known, foes_behind(known), known.trick.led)
    if known.order.suit_of(card) is not known.trick.led:
        return not (known.above(card) and may_ruff)
    return not (may_ruff or (known.above(card) and _may_follow(known)))


def _can_follow_and_win(known: Knowledge) -> bool:
    return _must_follow(known) and bool(_winners(known)) and not _is_partners_trick(known)


def _has_friend_behind(known: Knowledge) -> bool:
    return any(seat in known.friends for seat in known.behind)


def _may_be_trumped(known: Knowledge) -> str:
    led, foes = known.trick.led, may_trump(known, foes_behind(known), known.trick.led)
    return f"{foes[0].name} has no {led.plural}, and may trump it" if led and foes else ""


def _lowest_of_the_suit(known: Knowledge) -> list[Card]:
    return with_equals(known, known.mine[known.trick.led][-1])


@principle("partners-trick", "Leave partner’s trick alone", FOLLOW, Rung.DEFEND)
def partners_trick(at: Situation) -> Pointer | None:
    known = at.known
    if not _is_partners_trick(known):
        return None
    theirs = f"{who(known, known.trick.winner)}’s {known.trick.winning_card.label}"
    if not known.trick.winning_card.suit:
        theirs = f"{who(known, known.trick.winner)}’s joker"
    winning = f"{theirs} {'should win' if foes_behind(known) else 'has beaten them'}"
    cheap = _lowest_of_the_suit(known) if _must_follow(known) else _throws(known)
    bests = (cards[0] for cards in side_suits(known).values())
    tops = [card for card in bests if is_top(known, card) and card not in _winners(known)]
    to_lead = f", to play {labels(tops[:2])}" if tops else ""
    unless = f"it is worth having the next lead yourself{to_lead}"
    # The hint before this one may have said to leave them a trick.
    if at.view.tricks and (last := at.view.tricks[-1].winner) == known.trick.winner:
        unless = f"{who(known, last)} won the last trick, and now you can use the lead{to_lead}"
    return Pointer(
        [card for card in cheap if not known.wins_so_far(card)],
        _winners(known),
        f"{winning}. One winner is enough for a trick.",
        f"{winning}, so {{it}} would be wasted on it.",
        unless,
    )


@principle("trump-it", "Trump when you can’t follow", FOLLOW, Rung.PLAN)
def trump_it(at: Situation) -> Pointer | None:
    known, winners, led = at.known, _winners(at.known), at.known.trick.led
    if not (led and winners and known.trumps) or _must_follow(known) or _is_partners_trick(known):
        return None
    best, cheapest = known.trick.winning_card.label, with_equals(known, winners[0])
    why = f"You have no {led.plural}, and {{it}} is your cheapest card that beats {best}."
    if known.partner_is_winning:
        why = f"{who_all(known, foes_behind(known), 'or')} may beat {best}, so trump it to be safe."
    unless = "your trumps are worth more later, and you can throw a loser instead"
    if over := may_trump(known, foes_behind(known), led):
        unless = f"{over[0].name} has no {led.plural} either, and may trump higher"
    harm = f"{{it}} cannot win this trick, and {winners[0].label} could."
    return Pointer(cheapest, _losers(known), why, harm, unless)


@principle("win-cheaply", "Win as cheaply as you can", FOLLOW, Rung.PLAN)
def win_cheaply(at: Situation) -> Pointer | None:
    known, winners = at.known, _winners(at.known)
    if not winners or known.partner_is_winning:
        return None
    is_last = not foes_behind(known) or (_must_follow(known) and not _may_follow(known))
    if not is_last or _may_be_trumped(known):
        return None
    safe = "No opponent plays after you"
    if behind := foes_behind(known):
        safe = f"{who_all(known, behind)} cannot follow suit"
    cheapest = with_equals(known, winners[0])
    best, is_trump = known.trick.winning_card, known.order.is_trump
    is_a_ruff = known.trumps and is_trump(winners[0]) and not is_trump(best)
    enough = f"is enough to {'trump' if is_a_ruff else 'beat'} {best.label}"
    if len(winners) == 1 and not is_a_ruff:
        enough = f"is your one card that beats {best.label}"
    return Pointer(
        cheapest,
        others([*winners[::-1], *_losers(known)], cheapest),
        f"{safe}, and {{it}} {enough}.",
        f"{safe}, and {winners[0].label} {enough}.",
        f"{winners[0].label} can do more for you later" if len(winners) == 1 else "",
    )


@principle("third-hand-high", "Third hand high", FOLLOW, Rung.DEFEND)
def third_hand_high(at: Situation) -> Pointer | None:
    known = at.known
    has_friend_played = any(seat in known.friends for seat, _ in known.trick.plays)
    if not (_can_follow_and_win(known) and has_friend_played and _may_follow(known)):
        return None
    highest, last = with_equals(known, _winners(known)[-1]), _may_follow(known)[-1]
    suit = known.trick.led
    if _has_friend_behind(known) or not suit:
        return None
    then = f"Nobody has a higher {suit_word(known, suit)} than {{it}}."
    if known.above(highest[0]):
        then = "Playing {it} stops them winning with a small card."

    def harm(card: Card) -> str:
        if not known.wins_so_far(card) and not known.partner_is_winning:
            best = known.trick.winning_card.label
            return f"{{it}} cannot beat {best}, and you are the last of your side to play."
        return f"{last} plays after you, and {highest[0].label} would be harder for them to beat."

    return Pointer(
        highest,
        others(lowest_first(known, legal_cards(known)), highest),
        f"{last} plays after you. {then}",
        harm,
        _may_be_trumped(known),
    )


@principle("finesse", "Try a finesse", FOLLOW, Rung.FINESSE)
def finesse(at: Situation) -> Pointer | None:
    known, winners = at.known, _winners(at.known)
    if not (_can_follow_and_win(known) and _may_follow(known)) or known.partner_is_winning:
        return None
    # The contractor is too likely to hold the missing card, and a side suit may be trumped later.
    if known.contractor in foes_behind(known):
        return None
    if known.contractor not in known.foes and known.trumps not in (None, known.trick.led):
        return None
    seconds = [card for card in winners if len(known.above(card)) == 1]
    if not (seconds and is_top(known, winners[-1])):
        return None
    top, between = winners[-1].label, known.above(seconds[0])[0].label
    return Pointer(
        seconds,
        with_equals(known, winners[-1]),
        f"Only {between} lies between {{it}} and {top}. If it is not played after you, you keep "
        f"{top} for another trick.",
        f"{{it}} may be more than you need. Of its suit, only {between} can beat "
        f"{seconds[0].label}.",
        f"{' or '.join(_may_follow(known))} may well hold {between}",
    )


@principle("take-it", "Take the trick while you can", FOLLOW, Rung.NO_TRUMPS)
def take_it(at: Situation) -> Pointer | None:
    known, winners, led = at.known, _winners(at.known), at.known.trick.led
    if not (led and winners and is_top(known, winners[-1])) or _is_partners_trick(known):
        return None
    if _must_follow(known):
        why = f"Nobody has a higher {suit_word(known, led)} than {{it}}, so take your chance now."
    elif known.trumps:
        return None
    else:
        why = f"You have no {led.plural}, so {{it}} may be played, and it wins you the lead."
    top = with_equals(known, winners[-1])
    harm = f"{{it}} may give up a trick that {top[0].label} could win."
    unless = _may_be_trumped(known) or f"{top[0].label} can beat something better later"
    return Pointer(top, others(lowest_first(known, legal_cards(known)), top), why, harm, unless)


@principle("cover", "Cover a high card", FOLLOW, Rung.FINESSE)
def cover(at: Situation) -> Pointer | None:
    known, best = at.known, at.known.trick.winning_card
    if not _can_follow_and_win(known) or known.partner_is_winning or len(known.above(best)) > 2:
        return None
    return Pointer(
        with_equals(known, _winners(known)[0]),
        _losers(known),
        f"{best.label} may win if you let it go. Beat it with {{it}}, and they must spend more.",
        f"{{it}} may let {best.label} win, and you could beat it.",
        _may_be_trumped(known),
    )


@principle("second-hand-low", "Second hand low", FOLLOW, Rung.DEFEND)
def second_hand_low(at: Situation) -> Pointer | None:
    known, winners = at.known, _winners(at.known)
    if not (_can_follow_and_win(known) and _has_friend_behind(known) and _may_follow(known)):
        return None
    if is_top(known, winners[-1]) or len(known.trick.cards) > 1:
        return None
    friend = next(who(known, seat) for seat in known.behind if seat in known.friends)
    after = f"{_may_follow(known)[0]} plays after you"
    return Pointer(
        _lowest_of_the_suit(known),
        others(winners[::-1], _lowest_of_the_suit(known)),
        f"{after}, and may beat {winners[-1].label}. Save it, since {friend} has yet to play too.",
        f"{after}, and may beat {{it}}, which wastes it. A low card still gives {friend} a chance.",
    )


@principle("play-low", "Lose as cheaply as you can", FOLLOW, Rung.PLAN)
def play_low(at: Situation) -> Pointer | None:
    known = at.known
    if _winners(known) or not _must_follow(known):
        return None
    best, highest = known.trick.winning_card.label, known.mine[known.trick.led][0]
    then = "a higher card would be wasted"
    if len(known.above(highest)) < len(known.mine[known.trick.led]) - 1:
        then = f"keep {highest.label} for a later trick"
    reason = f"You cannot beat {best}"
    if known.partner_is_winning:
        reason = f"{who(known, known.trick.winner)} is winning with {best}"
    return Pointer(
        _lowest_of_the_suit(known),
        others(_losers(known)[::-1], _lowest_of_the_suit(known)),
        f"{reason}, so {then}.",
        f"{{it}} cannot beat {best} either, and a lower card would do.",
    )


def _barely_guarded(known: Knowledge) -> list[list[Card]]:
    """The side suits in which a high card has just the one or two guards that it needs."""
    suits = side_suits(known).values()
    return [cards for cards in suits if 0 < len(known.above(cards[0])) == len(cards) - 1 <= 2]


@principle("keep-guards", "Keep your guards", FOLLOW, Rung.DEFEND)
def keep_guards(at: Situation) -> Pointer | None:
    known, needed = at.known, _barely_guarded(at.known)
    if not (_throws(known) and needed):
        return None
    high, *guards = needed[0]
    above = labels(known.above(high))
    return Pointer(
        _spare(known),
        guards[::-1],
        f"Keep {labels(guards)} for now, to play under {above}. Then {high.label} may win a trick.",
        f"{{it}} guards {high.label}, which could otherwise fall under {above}.",
        f"you can keep only {some(len(at.view.hand) - 1, 'card')}, and others may matter more",
    )


def _spare(known: Knowledge) -> list[Card]:
    """The lowest card of each side suit that may be thrown, unless it is a winner or a guard."""
    suits = (cards for cards in side_suits(known).values() if cards not in _barely_guarded(known))
    lowest = with_equals(known, *(cards[-1] for cards in suits))
    return [card for card in _throws(known) if card in lowest and not is_top(known, card)]


@principle("throw-a-loser", "Throw a loser", FOLLOW, Rung.PLAN)
def throw_a_loser(at: Situation) -> Pointer | None:
    known, led = at.known, at.known.trick.led
    if not (led and _throws(known) and (spare := _spare(known))):
        return None

    def why(card: Card) -> str:
        suit = known.order.suit_of(card)
        assert suit
        (high, *rest), above = known.mine[suit], known.above(card)
        if not rest and known.mine[known.trumps] and known.trumps:
            return f"It is your last {suit.singular}, so you will be free to trump that suit."
        reason = still_out(len(above), f"higher {suit.singular}")
        if 0 < len(known.above(high)) < min(3, len(rest)):
            small = some(len(known.above(high)), "small card")
            reason = f"{high.label} needs only {small} beside it"
        elif len(above) <= 2:
            reason = f"{labels(above)} can beat it"
        return f"You have no {suit_word(known, led)}s. You can spare {{it}}, since {reason}."

    def is_better(card: Card) -> bool:
        return card not in _throws(known) or len(known.above(card)) < len(known.above(spare[0]))

    return Pointer(
        spare,
        others((card for card in _losers(known)[::-1] if is_better(card)), spare),
        why,
        f"{{it}} has more chance of winning later than a card such as {spare[0].label}.",
    )


# Where several agree, the earliest is the one to give.
FOLLOWS = (
    partners_trick,
    win_cheaply,
    trump_it,
    third_hand_high,
    finesse,
    take_it,
    cover,
    second_hand_low,
    play_low,
    keep_guards,
    throw_a_loser,
)
