"""What the cards that somebody played suggest about those that they did not.

A player who lets a trick go probably could not win it. Such clues only make a card less likely
to be in that hand, because people duck, and people err.
"""

from collections.abc import Iterator
from dataclasses import replace

from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.players.knowledge import Knowledge, suits_of

# How far each clue lowers the log of the odds that the player holds such a card.
CLUES = {
    "a winner, when last to play": 2.5,
    "a winner, with no partner to come": 1.8,
    "the suit's best, with partner to come": 1.5,
    "a trump to win with": 1.8,
    "a lower card that would have done as well": 2.0,
    "the best trump, when the contractor led something else": 1.5,
    "the best of a side suit that they led low": 1.8,
    "a higher card that would have lost too, in their misère": 2.0,
    "a higher card to shed against a misère": 1.5,
}
MOST_DOUBT = 4.0

# The cards not yet played, by suit and highest first.
Left = dict[Suit | None, list[Card]]
# Each clue, with the cards that it tells against.
SheetPanel = Iterator[tuple[str, list[Card]]]


def doubts(known: Knowledge) -> dict[Seat, dict[Card, float]]:
    """For each other seat, how far its play so far tells against its holding each unseen card."""
    total: dict[Seat, dict[Card, float]] = {seat: {} for seat in known.played}
    for seat, clue, card in clues(known):
        total[seat][card] = min(MOST_DOUBT, total[seat].get(card, 0) + CLUES[clue])
    return total


def clues(known: Knowledge) -> Iterator[tuple[Seat, str, Card]]:
    left = {
        suit: list(cards) for suit, cards in suits_of(known.order, known.view.rules.pack).items()
    }
    unseen = {card for cards in known.out.values() for card in cards}
    for trick in (*known.play.tricks, known.trick):
        for turn, (seat, played) in enumerate(trick.plays):
            suit = known.order.suit_of(played)
            if seat != known.seat:
                before = replace(trick, cards=Hand(trick.cards[:turn]))
                read = _in_misere if known.play.misere else _following if turn else _leading
                for clue, cards in read(known, before, played, left):
                    yield from ((seat, clue, card) for card in cards if card in unseen)
            left[suit].remove(played)


def _leading(known: Knowledge, trick: Trick, played: Card, left: Left) -> SheetPanel:
    suit, trumps = known.order.suit_of(played), known.trumps
    # Of the top three, any might be led from touching cards.
    low = left[suit].index(played) > 2
    if trumps and trick.to_play == known.contractor and (low or suit is not trumps):
        yield "the best trump, when the contractor led something else", left[trumps][:1]
    if low and suit is not trumps:
        yield "the best of a side suit that they led low", left[suit][:1]


def _following(known: Knowledge, trick: Trick, played: Card, left: Left) -> SheetPanel:
    assert trick.to_play
    order, led, best = known.order, trick.led, trick.winning_card
    suit, partners = order.suit_of(played), known.view.rules.table.partners(trick.to_play)
    behind, to_beat = trick.seats[len(trick.cards) + 1 :], order.power(best, led)

    def winning(cards: list[Card]) -> list[Card]:
        return [card for card in cards if order.power(card, led) > to_beat]

    lower = left[suit][left[suit].index(played) + 1 :]
    if winning([played]):
        if not behind or suit is not led:
            yield "a lower card that would have done as well", winning(lower)
        return
    yield "a lower card that would have done as well", lower
    if trick.winner in partners:
        return
    if suit is not led:
        yield "a trump to win with", winning(left[order.trumps])
    elif not behind:
        yield "a winner, when last to play", winning(left[led])
    elif any(seat in partners for seat in behind):
        yield "the suit's best, with partner to come", winning(left[led][:1])
    else:
        yield "a winner, with no partner to come", winning(left[led])


def _in_misere(known: Knowledge, trick: Trick, played: Card, left: Left) -> SheetPanel:
    if not trick.cards:
        return
    cards = left[known.order.suit_of(played)]
    higher = cards[: cards.index(played)]
    losing = [card for card in higher if trick.add(card).winning_card is not card]
    if trick.to_play == known.contractor:
        yield "a higher card that would have lost too, in their misère", losing
    elif known.contractor in trick.seats[: len(trick.cards)]:
        shed = losing if trick.winner == known.contractor else higher
        yield "a higher card to shed against a misère", shed
