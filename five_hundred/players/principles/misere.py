"""What to play in a misère, on either side."""

from five_hundred.engine.cards import Card, Suit
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.principles.cards import foes_behind, legal_cards, others, with_equals
from five_hundred.players.principles.holdings import dangers
from five_hundred.players.principles.principle import Moment, Pointer, Rung, Situation, principle

MISERE = Moment.MISERE
UNDER = "10-misere.ipynb#Practise:-get-under-their-card"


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
    known = at.known
    if not (known.attacking and known.trick.cards) or known.partner_is_winning:
        return None
    if not (losers := _losers(known)):
        return None
    best, led = known.trick.winning_card.label, known.trick.led
    if led and known.mine[led]:
        choices = with_equals(known, losers[0])
        why = f"{{it}} gets under {best}. Keep your lower {led.plural} for lower leads."
        if choices == losers:
            why = f"{{it}} gets under {best}, and your higher {led.plural} would not."
    else:
        risks = dangers(at.view.hand, at.view.rules.pack)
        risky = [card.suit for card in risks if known.below(card)]
        tops = [card for card in _tops(known, losers) if known.below(card)]
        choices = [top for suit in dict.fromkeys(risky) for top in tops if top.suit is suit] or tops
        why = "You cannot follow suit, so {it} loses now. Later it might have won."

    def harm(card: Card) -> str:
        if known.wins_so_far(card):
            return f"{{it}} beats {best}, and {choices[0].label} would lose."
        return f"{choices[0].label} loses this trick too, and is harder to get rid of later."

    return Pointer(choices, others([*losers[::-1], *_winners(known)], choices), why, harm)


@principle("get-under", "Get under the contractor", MISERE, Rung.NO_TRUMPS, UNDER)
def get_under(at: Situation) -> Pointer | None:
    known = at.known
    if known.attacking or not known.trick.cards or known.trick.winner not in known.foes:
        return None
    if not (losers := _losers(known)):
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


@principle(
    "shed-highest",
    "Shed your highest",
    MISERE,
    Rung.NO_TRUMPS,
    "10-misere.ipynb#Practise:-beat-their-bid",
)
def shed_highest(at: Situation) -> Pointer | None:
    known, led = at.known, at.known.trick.led
    if known.attacking or not led:
        return None
    cards, name = _highest_first(known, legal_cards(known)), known.target.name
    is_caught = known.trick.winner in known.foes
    if not known.mine[led]:
        cards, fact = _losers(known), f"You have no {led.plural}"
    elif any(known.may_hold(foe, led) for foe in foes_behind(known)):
        return None
    elif not is_caught:
        fact = (
            f"{name} has no {led.plural}" if foes_behind(known) else f"{name} has lost this trick"
        )
    elif not _losers(known):
        fact = f"You cannot get under {name}"
    else:
        return None
    choices = _tops(known, cards)
    if not known.mine[led]:
        choices = [card for card in choices if len(known.below(card)) >= len(known.above(card))]
    lower = [card for card in others(cards[::-1], _tops(known, cards)) if isinstance(card, Card)]
    return Pointer(
        choices,
        lower,
        f"{fact}, so get rid of {{it}}. Your low cards are the ones that can trap them.",
        f"{fact}, so {{it}} is wasted here. It might get under them later.",
    )


@principle("weak-suit", "Lead low in the contractor’s suit", MISERE, Rung.NO_TRUMPS)
def weak_suit(at: Situation) -> Pointer | None:
    known, shown = at.known, at.view.open_hand
    if known.attacking or known.trick.cards:
        return None
    name, cards = known.target.name, _highest_first(known, legal_cards(known))[::-1]

    def suit_of(card: Card) -> Suit:
        suit = known.order.suit_of(card)
        assert suit
        return suit

    def traps(card: Card) -> bool:
        if shown:
            held = known.order.in_suit(shown, suit_of(card))
            return bool(held) and held[-1] in known.above(card)
        is_lowest = known.mine[suit_of(card)][-1] in known.equals[card]
        return is_lowest and len(known.below(card)) < len(known.above(card))

    cards = [card for card in cards if known.order.suit_of(card)]
    lacked = [c for c in cards if not any(known.may_hold(f, suit_of(c)) for f in known.foes)]
    choices = [
        card for card in cards if known.may_hold(known.target, suit_of(card)) and traps(card)
    ]
    too_high = [card for card in cards[::-1] if not known.above(card)]

    def why(card: Card) -> str:
        suit = suit_of(card)
        if shown:
            lowest = known.order.in_suit(shown, suit)[-1].label
            return f"{name}’s lowest {suit.singular} is {lowest}, so they cannot get under {{it}}."
        return f"{name} may still hold {suit.plural}, and could have to go over {{it}}."

    def harm(card: Card) -> str:
        if card in lacked:
            return f"{name} has no {suit_of(card).plural}, and could throw a danger card on it."
        return f"Nobody has a higher {suit_of(card).singular}, so {{it}} traps nothing."

    return Pointer(choices, list(dict.fromkeys([*lacked, *too_high])), why, harm)


MISERE_PLAYS = (highest_loser, get_under, shed_highest, weak_suit)
