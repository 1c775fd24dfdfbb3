"""What to play in a misère, on either side."""

from five_hundred.engine.cards import Card, Suit
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.principles.cards import (
    foes_behind,
    legal_cards,
    others,
    still_out,
    with_equals,
)
from five_hundred.players.principles.holdings import dangers
from five_hundred.players.principles.principle import Moment, Pointer, Rung, Situation, principle

MISERE = Moment.MISERE
UNDER = "10-misere.ipynb#Practise:-get-under-their-card"

BEAT_IT = "10-misere.ipynb#Practise:-beat-their-bid"


def _highest_first(known: Knowledge, cards: list[Card]) -> list[Card]:
    """By how many cards that are out each would beat."""
    return sorted(cards, key=lambda card: (-len(known.below(card)), -known.order.height(card)))


def _losers(known: Knowledge) -> list[Card]:
    return _highest_first(known, [c for c in legal_cards(known) if not known.wins_so_far(c)])


def _winners(known: Knowledge) -> list[Card]:
    return _highest_first(known, [c for c in legal_cards(known) if known.wins_so_far(c)])


def _tops(known: Knowledge, cards: list[Card]) -> list[Card]:
    """Those of `cards` that are the seat's highest in their suits, with their equals."""
    tops = [card for card in cards if card is known.mine[known.order.suit_of(card)][0]]
    return with_equals(known, *tops)


@principle("highest-loser", "Play your highest loser", MISERE, Rung.NO_TRUMPS, UNDER)
def highest_loser(at: Situation) -> Pointer | None:
    known, led = at.known, at.known.trick.led
    if not known.attacking or known.partner_is_winning:
        return None
    if not led:
        return _safe_lead(known)
    if not (losers := _losers(known)):
        return None
    best = known.trick.winning_card.label
    if known.mine[led]:
        choices = with_equals(known, losers[0])
        why = f"{{it}} gets under {best}. Keep your lower {led.plural} for lower leads."
        if len(choices) == len(losers):
            why = f"{{it}} gets under {best}, and anything higher would not."
    else:
        # Cards that are safe as the pack began may not be now, so they come next.
        risky = [card.suit for card in dangers(at.view.hand, at.view.rules.pack)]
        tops = [card for card in _tops(known, losers) if known.below(card)]
        choices = [top for top in tops if top.suit in risky] or tops
        if len(choices) == len(losers):
            choices = with_equals(known, choices[0])
        why = "You cannot follow suit, so {it} loses now. Later it might have won."

    def harm(card: Card) -> str:
        if known.wins_so_far(card):
            return f"{{it}} beats {best}, and {choices[0].label} would lose."
        return f"{choices[0].label} loses this trick too, and is harder to get rid of later."

    return Pointer(choices, others([*losers[::-1], *_winners(known)], choices), why, harm)


def _safe_lead(known: Knowledge) -> Pointer:
    """The contractor's lead: a card that at most one other can get under."""
    cards = [card for card in _highest_first(known, legal_cards(known)) if card.suit]
    safe = [card for card in cards if len(known.below(card)) <= 1 < len(known.above(card))]

    def lower(card: Card) -> str:
        assert card.suit
        return still_out(len(known.below(card)), f"lower {card.suit.singular}")

    def why(card: Card) -> str:
        is_last = len(known.mine[card.suit]) == 1
        then = " Then you can throw a high card when that suit is led." if is_last else ""
        fact = lower(card) if known.below(card) else "it is the lowest of its suit"
        return f"{fact}, so somebody should have to beat {{it}}.{then}"

    return Pointer(
        sorted(safe, key=lambda card: len(known.mine[card.suit])),
        [card for card in cards[::-1] if len(known.below(card)) > 2],
        why,
        lambda card: f"{lower(card)}, so they may all get under {{it}}.",
    )


def _can_be_left_in(known: Knowledge) -> bool:
    """Whether the friends still to play might all stay under the best card so far."""
    holders = [seat for seat in known.behind if known.may_hold(seat, known.trick.led)]
    return len(known.below(known.trick.winning_card)) >= min(len(holders), 2)


@principle("get-under", "Get under the contractor", MISERE, Rung.NO_TRUMPS, UNDER)
def get_under(at: Situation) -> Pointer | None:
    known = at.known
    if known.attacking or not known.trick.cards or known.trick.winner not in known.foes:
        return None
    if not (losers := _losers(known)) or not _can_be_left_in(known):
        return None
    theirs = f"{known.trick.winner.name}’s {known.trick.winning_card.label}"
    if not known.trick.winning_card.suit:
        theirs = f"{known.trick.winner.name}’s joker"
    return Pointer(
        losers,
        _winners(known)[::-1],
        f"{theirs} is winning, which is what you want. {{it}} leaves it that way.",
        f"{{it}} beats {theirs}, and so rescues them.",
    )


def _why_no_trap(known: Knowledge, led: Suit) -> str:
    """Why playing low in the suit led would achieve nothing, or '' if it might."""
    name, best = known.target.name, known.trick.winning_card
    if any(known.may_hold(foe, led) for foe in foes_behind(known)):
        # The contractor must beat the best card so far, or else the lowest that this seat has.
        bar = best if _losers(known) else known.mine[led][-1]
        shown = known.order.in_suit(known.view.open_hand, led)
        if known.order.suit_of(bar) is not led:
            return f"{name} can get under {bar.label}"
        if shown:
            return f"{name} can get under {bar.label}" if shown[-1] in known.below(bar) else ""
        return f"{name} can probably get under {bar.label}" if len(known.below(bar)) > 1 else ""
    if known.trick.winner not in known.foes:
        return f"{name} has no {led.plural}" if foes_behind(known) else f"{name} is safe this time"
    if not _losers(known):
        return f"you cannot get under {name}"
    return "" if _can_be_left_in(known) else f"your side will probably have to beat {best.label}"


@principle("shed-highest", "Shed your highest", MISERE, Rung.NO_TRUMPS, BEAT_IT)
def shed_highest(at: Situation) -> Pointer | None:
    known, led = at.known, at.known.trick.led
    if known.attacking or not led:
        return None
    cards = _highest_first(known, legal_cards(known)) if known.mine[led] else _losers(known)
    choices = tops = _tops(known, cards)
    if not known.mine[led]:
        fact = f"you have no {led.plural}"
        choices = [card for card in tops if len(known.below(card)) >= len(known.above(card))]
    elif known.trick.winner in known.foes and not _winners(known):
        fact = f"all your {led.plural} get under {known.trick.winning_card.label}"
    elif not (fact := _why_no_trap(known, led)):
        return None
    low = [card for card in cards[::-1] if len(known.below(card)) < len(known.above(card))]
    return Pointer(
        choices,
        others(dict.fromkeys([*low, *others(cards[::-1], tops)]), choices),
        f"{fact}, so get rid of {{it}}. It takes low cards to trap them.",
        f"{fact}, so {{it}} is wasted here. A lower card is more use later than a high one.",
    )


@principle("weak-suit", "Lead the contractor’s suit", MISERE, Rung.NO_TRUMPS)
def weak_suit(at: Situation) -> Pointer | None:
    known, shown = at.known, at.view.open_hand
    if known.attacking or known.trick.cards:
        return None
    name, lowest_first = known.target.name, _highest_first(known, legal_cards(known))[::-1]
    suits = {card: suit for card in lowest_first if (suit := known.order.suit_of(card))}
    lacked = [c for c in suits if not any(known.may_hold(foe, suits[c]) for foe in known.foes)]

    def could_trap(card: Card) -> bool:
        if shown:
            held = known.order.in_suit(shown, suits[card])
            return bool(held) and held[-1] in known.above(card)
        return known.may_hold(known.target, suits[card]) and bool(known.above(card))

    def why(card: Card) -> str:
        suit = suits[card]
        if shown:
            lowest = known.order.in_suit(shown, suit)[-1].label
            return f"{name}’s lowest {suit.singular} is {lowest}, so they cannot get under {{it}}."
        void = f"{name} has no {suits[lacked[0]].plural}, but may still hold {suit.plural}"
        return f"{void}. They could have to go over {{it}}."

    def harm(card: Card) -> str:
        return f"{name} has no {suits[card].plural}, and could throw a danger card on it."

    return Pointer([card for card in suits if could_trap(card)], lacked, why, harm)


MISERE_PLAYS = (highest_loser, get_under, shed_highest, weak_suit)
