"""What the cards that somebody played suggest about those that they did not.

A player who lets a trick go probably could not win it. Such clues only make a card less likely
to be in that hand, because people duck, and people err.
"""

from collections.abc import Iterator
from dataclasses import replace

from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.players.hidden_cards import HiddenCards, suits_of

# How far each clue lowers the log of the odds that the player holds such a card.
WINNER_WHEN_LAST = 2.5
WINNER_WITH_NO_PARTNER_TO_COME = 1.8
BEST_CARD_WITH_PARTNER_TO_COME = 1.5
TRUMP_TO_WIN_WITH = 1.8
LOWER_CARD_AS_GOOD = 2.0
BEST_TRUMP_NOT_LED_BY_CONTRACTOR = 1.5
BEST_CARD_OF_SUIT_LED_LOW = 1.8
HIGHER_LOSER_IN_OWN_MISERE = 2.0
HIGHER_CARD_TO_SHED_AGAINST_MISERE = 1.5
MOST_DOUBT = 4.0

# The cards not yet played, by suit and highest first.
Left = dict[Suit | None, list[Card]]
# The strength of each clue, with the cards that it tells against.
Clues = Iterator[tuple[float, list[Card]]]


def play_doubts(hidden: HiddenCards) -> dict[Seat, dict[Card, float]]:
    """For each other seat, how far its play so far tells against its holding each card."""
    view = hidden.view
    doubts: dict[Seat, dict[Card, float]] = {seat: {} for seat in hidden.played}
    if not view.play:
        return doubts
    left = {suit: list(cards) for suit, cards in suits_of(hidden.order, view.rules.pack).items()}
    for trick in (*view.play.tricks, view.play.trick):
        for turn, (seat, played) in enumerate(trick.plays):
            if seat != view.seat:
                before = replace(trick, cards=Hand(trick.cards[:turn]))
                for strength, cards in _clues(hidden, before, played, left):
                    for card in cards:
                        doubts[seat][card] = min(MOST_DOUBT, doubts[seat].get(card, 0) + strength)
            left[hidden.order.suit_of(played)].remove(played)
    return doubts


def _clues(hidden: HiddenCards, trick: Trick, played: Card, left: Left) -> Clues:
    """What it suggests that somebody added `played` to `trick`."""
    if hidden.contract and hidden.contract.bid.misere:
        return _in_misere(hidden, trick, played, left)
    if trick.cards:
        return _following(hidden, trick, played, left)
    return _leading(hidden, trick, played, left)


def _leading(hidden: HiddenCards, trick: Trick, played: Card, left: Left) -> Clues:
    suit = hidden.order.suit_of(played)
    trumps = hidden.order.trumps
    # Of the top three, any might be led from touching cards.
    low = left[suit].index(played) > 2
    if trumps and trick.to_play == hidden.contractor and (low or suit is not trumps):
        yield BEST_TRUMP_NOT_LED_BY_CONTRACTOR, left[trumps][:1]
    if low and suit is not trumps:
        yield BEST_CARD_OF_SUIT_LED_LOW, left[suit][:1]


def _following(hidden: HiddenCards, trick: Trick, played: Card, left: Left) -> Clues:
    assert trick.to_play
    order = hidden.order
    led = trick.led
    best = trick.winning_card
    suit = order.suit_of(played)
    partners = hidden.view.rules.table.partners(trick.to_play)
    behind = trick.seats[len(trick.cards) + 1 :]
    to_beat = order.power(best, led)

    def winning(cards: list[Card]) -> list[Card]:
        return [card for card in cards if order.power(card, led) > to_beat]

    lower = left[suit][left[suit].index(played) + 1 :]
    if winning([played]):
        if not behind or suit is not led:
            yield LOWER_CARD_AS_GOOD, winning(lower)
        return
    yield LOWER_CARD_AS_GOOD, lower
    if trick.winner in partners:
        return
    if suit is not led:
        yield TRUMP_TO_WIN_WITH, winning(left[order.trumps])
    elif not behind:
        yield WINNER_WHEN_LAST, winning(left[led])
    elif any(seat in partners for seat in behind):
        yield BEST_CARD_WITH_PARTNER_TO_COME, winning(left[led][:1])
    else:
        yield WINNER_WITH_NO_PARTNER_TO_COME, winning(left[led])


def _in_misere(hidden: HiddenCards, trick: Trick, played: Card, left: Left) -> Clues:
    if not trick.cards:
        return
    cards = left[hidden.order.suit_of(played)]
    higher = cards[: cards.index(played)]
    losing = [card for card in higher if trick.add(card).winning_card is not card]
    if trick.to_play == hidden.contractor:
        yield HIGHER_LOSER_IN_OWN_MISERE, losing
    elif hidden.contractor in trick.seats[: len(trick.cards)]:
        shed = losing if trick.winner == hidden.contractor else higher
        yield HIGHER_CARD_TO_SHED_AGAINST_MISERE, shed
