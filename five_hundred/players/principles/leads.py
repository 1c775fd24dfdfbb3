"""What to lead, with trumps or without."""

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import Card, Suit, labels
from five_hundred.engine.words import capital
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.principles.cards import (
    bidders,
    is_top,
    lowest_first,
    may_trump,
    my_trumps,
    others,
    side_suits,
    some,
    still_out,
    who,
    who_all,
    with_equals,
)
from five_hundred.players.principles.principle import Moment, Pointer, Rung, Situation, principle

LEAD = Moment.LEAD
TIMES = {1: "once", 2: "twice"}


def _side_cards(known: Knowledge) -> list[Card]:
    """Highest first, since a winner is what tempts."""
    return lowest_first(known, (c for cards in side_suits(known).values() for c in cards))[::-1]


def _losers(known: Knowledge) -> list[Card]:
    return [card for card in _side_cards(known) if not is_top(known, card)]


def _safe_suits(known: Knowledge) -> dict[Suit, list[Card]]:
    """The seat's side suits, less any that an opponent is known to be able to trump."""
    return {s: c for s, c in side_suits(known).items() if not may_trump(known, known.foes, s)}


def _safe_winners(known: Knowledge) -> dict[Suit, list[Card]]:
    return {s: c[: known.winners(s)] for s, c in _safe_suits(known).items() if known.winners(s)}


def _has_trumps_to_draw(known: Knowledge) -> bool:
    return bool(known.attacking and my_trumps(known) and known.foes_may_hold_trumps)


def _why_not_draw(known: Knowledge) -> str:
    mine, out = len(my_trumps(known)), len(known.out[known.trumps])
    if mine == 1:
        return "you have only one left, and may need it to win the lead back"
    if out <= 2:
        return f"only {still_out(out, 'trump')}, and yours can be used for trumping"
    work = "another suit needs work while you have some left to get back in"
    if rounds := sum(trick.led is known.trumps for trick in known.view.tricks):
        return f"trumps have gone round {TIMES.get(rounds, 'several times')}, and {work}"
    return "there is work to do in another suit first, while you have trumps to get back in"


def _why_not_cash(known: Knowledge, suit: Suit) -> str:
    if known.trumps and known.foes_may_hold_trumps and 0 < len(known.out[suit]) <= 5:
        return f"only {still_out(len(known.out[suit]), suit.singular)}, so it may be trumped"
    top = known.mine[suit][0].label
    if not any(known.winners(other) for other in (*Suit, None) if other is not suit):
        return f"you have a winner only in {suit.plural}, and {top} may win you the lead back"
    # The hint before this one may have said to take a winner.
    if (tricks := known.view.tricks) and tricks[-1].seats[0] == tricks[-1].winner == known.seat:
        return f"you have made {tricks[-1].cards[0].label}, so save {top} to win the lead back"
    return f"{top} can wait, and may win you the lead back"


@principle("lead-to-ruff", "Lead what partner can trump", LEAD, Rung.COUNT)
def lead_to_ruff(at: Situation) -> Pointer | None:
    known = at.known
    if known.attacking:
        return None
    for suit, cards in _safe_suits(known).items():
        friends = may_trump(known, known.friends, suit)
        if friends and not is_top(known, cards[-1]):
            void = f"{who(known, friends[0])} has no {suit.plural}"
            return Pointer(
                [card for card in cards[::-1] if not is_top(known, card)],
                others([*my_trumps(known), *_losers(known)], cards),
                f"{void}, and may trump {{it}} for you.",
                f"{{it}} misses a chance: {void}, and may trump one.",
            )
    return None


@principle("draw-trumps", "Draw trumps", LEAD, Rung.PLAN)
def draw_trumps(at: Situation) -> Pointer | None:
    known, trumps = at.known, my_trumps(at.known)
    if not _has_trumps_to_draw(known):
        return None
    higher, top = known.above(trumps[0]), trumps[: known.winners(known.trumps)]
    holders = who_all(known, (f for f in known.foes if known.may_hold(f, known.trumps)), "or")
    if top:
        hold = f"the top {some(len(top), 'trump')}" if len(top) > 1 else "the top trump"
        why = (
            f"You hold {hold}, and {holders} may still have a smaller one. "
            "Take theirs before they can trump a winner."
        )
    elif len(higher) < min(len(trumps), 3):
        them, best = "it" if len(higher) == 1 else "them", trumps[0].label.removeprefix("the ")
        why = f"Only {labels(higher)} can beat your {best}. Lead trumps to force {them} out."
    else:
        return None
    harm = f"{{it}} leaves trumps out, and {holders} may use one on a winner of yours."
    return Pointer(top or trumps[::-1], _side_cards(known), why, harm, _why_not_draw(known))


@principle("lead-towards", "Lead towards partner’s strength", LEAD, Rung.FINESSE)
def lead_towards(at: Situation) -> Pointer | None:
    known, trumps = at.known, my_trumps(at.known)
    if not (known.trumps and _has_trumps_to_draw(known)) or known.winners(known.trumps):
        return None
    friends = bidders(known, known.friends, known.trumps)
    if not friends or len(known.out[known.trumps]) < 5:
        return None
    bid = f"{who(known, friends[0])} bid {known.trumps.plural}"
    return Pointer(
        trumps[::-1],
        _losers(known),
        f"{bid}, so may hold {known.out[known.trumps][0].label}. Help them to draw trumps.",
        f"{{it}} leaves trumps out. {capital(bid)}, and may well win if you lead one.",
        _why_not_draw(known),
    )


@principle("now-highest", "Notice a new winner", LEAD, Rung.COUNT)
def now_highest(at: Situation) -> Pointer | None:
    known = at.known
    for suit, winners in _safe_winners(known).items():
        pack = known.order.in_suit(at.view.rules.pack, suit)
        if gone := pack[: pack.index(winners[0])]:
            news = f"{labels(gone)} {'has' if len(gone) == 1 else 'have'} gone"
            if not known.out[suit]:
                news = f"nobody else has any {suit.plural}"
            elif len(gone) > 2:
                news = f"every {suit.singular} above {winners[0].label} has gone"
            return Pointer(
                winners,
                _losers(known),
                f"{news}, so {{it}} is now as good as an ace.",
                f"{{it}} may lose the lead, and {winners[0].label} is now the top {suit.singular}.",
                _why_not_cash(known, suit),
            )
    return None


@principle("take-winners", "Take your winners", LEAD, Rung.PLAN)
def take_winners(at: Situation) -> Pointer | None:
    known, winners = at.known, _safe_winners(at.known)
    if not winners:
        return None

    def why(card: Card) -> str:
        top = f"Nobody has a higher {card.suit.singular if card.suit else 'card'} than {{it}}"
        if not known.trumps:
            return f"{top}, and there are no trumps."
        if known.foes_may_hold_trumps:
            return f"{top}, so lead it before they run out of the suit."
        return "They have no trumps left, so they cannot beat {it}."

    first = next(iter(winners))
    return Pointer(
        [card for cards in winners.values() for card in cards],
        _losers(known),
        why,
        f"{{it}} may lose the lead before you have made {winners[first][0].label}.",
        _why_not_cash(known, first),
    )


@principle("stop-drawing", "Stop when their trumps are gone", LEAD, Rung.COUNT)
def stop_drawing(at: Situation) -> Pointer | None:
    known, trumps = at.known, my_trumps(at.known)
    if not trumps or known.foes_may_hold_trumps or len(trumps) > 1:
        return None
    return Pointer(
        _side_cards(known),
        trumps,
        "They have no trumps left. Work on another suit, and keep yours to get back in.",
        "They have no trumps left, so {it} draws none of theirs. It could get you back in later.",
    )


@principle("make-them-trump", "Make the contractor trump", LEAD, Rung.DEFEND)
def make_them_trump(at: Situation) -> Pointer | None:
    known = at.known
    # A contractor who plays last can see whether the trick is worth a trump.
    if known.attacking or not known.contractor or known.behind[-1] == known.contractor:
        return None
    for suit, cards in side_suits(known).items():
        if may_trump(known, [known.contractor], suit):
            void = f"{known.contractor.name} has no {suit.plural}"
            return Pointer(
                cards,
                others([*_losers(known), *my_trumps(known)], cards),
                f"{void}, so must either use up a trump or leave this trick to others.",
                f"{{it}} lets them off. {void}, so a {suit.singular} lead may cost them a trump.",
                f"{known.contractor.name} could throw a loser on a {suit.singular}",
            )
    return None


@principle("partners-suit", "Lead partner’s suit", LEAD, Rung.LISTEN)
def partners_suit(at: Situation) -> Pointer | None:
    known = at.known
    for suit, cards in _safe_suits(known).items():
        friends = bidders(known, known.friends, suit)
        if friends and len(known.out[suit]) > 4 and not is_top(known, cards[-1]):
            bid = f"{who(known, friends[0])} bid {suit.plural}"
            return Pointer(
                [card for card in cards[::-1] if not is_top(known, card)],
                others(_losers(known), cards),
                f"{bid}, so may well hold {known.out[suit][0].label}.",
                f"{{it}} is a guess. {capital(bid)}, so may well win if you lead one.",
            )
    return None


@principle("top-of-a-run", "Lead the top of a run", LEAD, Rung.FINESSE)
def top_of_a_run(at: Situation) -> Pointer | None:
    known = at.known
    for cards in sorted(_safe_suits(known).values(), key=lambda cards: len(known.above(cards[0]))):
        run, above = with_equals(known, cards[0]), known.above(cards[0])
        if len(run) > len(above) > 0:
            return Pointer(
                run,
                others(_losers(known), run),
                f"Your {labels(run)} can force out {labels(above)}, and leave you a top card.",
                f"{{it}} may lose cheaply, while {run[0].label} would force out {labels(above)}.",
            )
    return None


@principle("long-suit", "Set up your long suit", LEAD, Rung.PLAN)
def long_suit(at: Situation) -> Pointer | None:
    known, suits = at.known, _safe_suits(at.known)
    if not suits or (known.trumps and not (known.attacking and my_trumps(known))):
        return None
    suit = max(suits, key=lambda suit: (len(suits[suit]), suits[suit][0].rank))
    cards, mine = suits[suit], some(len(suits[suit]), suit.singular)
    if len(cards) < 4 or is_top(known, cards[-1]):
        return None
    return Pointer(
        cards[: known.winners(suit)] or cards[::-1],
        others(_losers(known), cards),
        f"You have {mine}, and your last can win once the others have run out.",
        f"{{it}} does nothing to set up your {mine}.",
    )


@principle("leave-their-trumps", "Don’t draw trumps for them", LEAD, Rung.LISTEN)
def leave_their_trumps(at: Situation) -> Pointer | None:
    known = at.known
    if known.attacking or not (known.trumps and known.contractor) or known.winners(known.trumps):
        return None
    if not known.may_hold(known.contractor, known.trumps):
        return None
    chose = f"{known.contractor.name} chose {known.trumps.plural}"
    return Pointer(
        _side_cards(known),
        my_trumps(known),
        f"{chose}, and would like them drawn. Lead another suit, and keep yours for trumping.",
        f"{chose}, and would like them drawn. Leading {{it}} does that job for them.",
    )


@principle("keep-an-entry", "Keep a way back in", LEAD, Rung.FINESSE)
def keep_an_entry(at: Situation) -> Pointer | None:
    known = at.known
    calls = [move for move in known.moves if isinstance(move, LeadJoker)]
    if not (calls and _losers(known)):
        return None
    joker = calls[0].card.label
    return Pointer(
        _side_cards(known),
        calls,
        f"Keep {joker}. It can win the lead back when they play a suit that you lack.",
        f"{joker} is your way back in when they play a suit that you lack.",
    )


# Where several agree, the earliest is the one to give.
LEADS = (
    lead_to_ruff,
    draw_trumps,
    lead_towards,
    now_highest,
    take_winners,
    make_them_trump,
    partners_suit,
    top_of_a_run,
    long_suit,
    stop_drawing,
    leave_their_trumps,
    keep_an_entry,
)
