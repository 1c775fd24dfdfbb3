"""What the cards that somebody played suggest about those that they did not.

A player who lets a trick go probably could not win it. Such clues only make a card less likely
to be in that hand, because people duck, and people err. `python -m tools.fit_clues` fits them.
"""

from collections.abc import Iterator
from dataclasses import replace

from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.players.hidden_cards import HiddenCards, suits_of
from five_hundred.players.weights import WEIGHTS

# In weights.json, how far each clue lowers the log of the odds that the player holds such a card.
CLUES = "clues"
MOST_DOUBT = 4.0

# The cards not yet played, by suit and highest first.
Left = dict[Suit | None, list[Card]]
# The name of each clue, with the cards that it tells against.
Clues = Iterator[tuple[str, list[Card]]]


def play_doubts(hidden: HiddenCards) -> dict[Seat, dict[Card, float]]:
    """For each other seat, how far its play so far tells against its holding each card."""
    doubts: dict[Seat, dict[Card, float]] = {seat: {} for seat in hidden.played}
    for seat, clues in clues_by_card(hidden):
        for clue, cards in clues:
            for card in cards:
                doubt = doubts[seat].get(card, 0) + WEIGHTS[CLUES][clue]
                doubts[seat][card] = min(MOST_DOUBT, doubt)
    return doubts


def clues_by_card(hidden: HiddenCards) -> Iterator[tuple[Seat, list[tuple[str, list[Card]]]]]:
    """For each card that another seat has played, in order, the seat and the clues that it gave."""
    view = hidden.view
    if not view.play:
        return
    left = {suit: list(cards) for suit, cards in suits_of(hidden.order, view.rules.pack).items()}
    for trick in (*view.play.tricks, view.play.trick):
        for turn, (seat, played) in enumerate(trick.plays):
            if seat != view.seat:
                before = replace(trick, cards=Hand(trick.cards[:turn]))
                yield seat, list(_clues(hidden, before, played, left))
            left[hidden.order.suit_of(played)].remove(played)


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
        yield "best_trump_not_led_by_contractor", left[trumps][:1]
    if low and suit is not trumps:
        yield "best_card_of_suit_led_low", left[suit][:1]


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
            yield "lower_card_as_good", winning(lower)
        return
    yield "lower_card_as_good", lower
    if trick.winner in partners:
        return
    if suit is not led:
        yield "trump_to_win_with", winning(left[order.trumps])
    elif not behind:
        yield "winner_when_last", winning(left[led])
    elif any(seat in partners for seat in behind):
        yield "best_card_with_partner_to_come", winning(left[led][:1])
    else:
        yield "winner_with_no_partner_to_come", winning(left[led])


def _in_misere(hidden: HiddenCards, trick: Trick, played: Card, left: Left) -> Clues:
    if not trick.cards:
        return
    cards = left[hidden.order.suit_of(played)]
    higher = cards[: cards.index(played)]
    losing = [card for card in higher if trick.add(card).winning_card is not card]
    contractors = hidden.view.contractors
    to_come = trick.seats[len(trick.cards) :]
    if to_come[0] in contractors:
        yield "higher_loser_in_own_misere", losing
    elif not any(seat in contractors for seat in to_come):
        shed = losing if trick.winner in contractors else higher
        yield "higher_card_to_shed_against_misere", shed
