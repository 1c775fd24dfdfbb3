"""What each signal in play gains for a pair of `club`s: python -m benchmarks.signals [--deals N]

Each contract is played with the signal used by the defenders alone, then by the contractors alone,
and both are set against the table at which nobody uses it. The old `club` bids and discards.
Each signal's `price` and `strength` were chosen on other seeds than the default.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from math import inf

from benchmarks.card_play import contracts, defenders_margin, mean
from five_hundred import Card, Deal, Suit
from five_hundred.engine.actions import card_of
from five_hundred.engine.trick import Trick
from five_hundred.players import club
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.weights import Features, weigh

# The spot cards that count as high. Anything above them is too good to spend on a signal.
HIGH_SPOTS = range(8, 11)

# The suits that partner wants led (1), and does not (-1).
Wishes = dict[Suit | None, int]


class Position:
    """A point in the play. Tables share it, and its scores, until their cards first differ."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self._next: dict[Move, Position] = {}

    def after(self, move: Move) -> "Position":
        if move not in self._next:
            self._next[move] = Position(self.deal.apply(move))
        return self._next[move]

    @cached_property
    def known(self) -> Knowledge:
        assert self.deal.to_act
        return Knowledge(self.deal.seen_by(self.deal.to_act))

    @cached_property
    def moves(self) -> list[Move]:
        return club.sound_moves(self.known)

    @cached_property
    def features(self) -> dict[Move, tuple[str, Features]]:
        return {move: club.features(self.known, move) for move in self.moves}

    @cached_property
    def scores(self) -> dict[Move, float]:
        return {move: weigh(*features) for move, features in self.features.items()}

    @cached_property
    def usual(self) -> Move:
        """What `club` plays."""
        return self.best(lambda move: 0)

    def best(self, bonus: Callable[[Move], float]) -> Move:
        """What `club` plays if each move scores so much more."""
        if len(self.moves) == 1:
            return self.moves[0]
        return max(self.moves, key=lambda move: self.scores[move] + bonus(move))


Habit = Callable[[Position], Move]


def usual(position: Position) -> Move:
    return position.usual


def without(feature: str) -> Habit:
    """`club` with one of its rules for leading switched off."""

    def habit(position: Position) -> Move:
        def undo(move: Move) -> float:
            situation, features = position.features[move]
            return -weigh(situation, {feature: features[feature]}) if feature in features else 0

        return position.usual if position.known.trick.cards else position.best(undo)

    return habit


@dataclass(frozen=True)
class Signal:
    """A wrapper around `club` that gives a signal when it follows, and reads it when it leads.

    It gives up at most `price` to signal, and partner's wish counts for `strength`. Both are on
    the scale of weights.json.
    """

    give: Habit
    read: Callable[[Knowledge], Wishes]
    price: float
    strength: float

    def __call__(self, position: Position) -> Move:
        known = position.known
        if not known.trick.cards:
            return _obliging_lead(position, self.read(known), self.strength)
        card = self.give(position)
        # Only one card of each group of equals is scored, and none if it is a fault.
        scored = next((move for move in known.equals[card] if move in position.moves), None)
        if scored is position.usual:
            return card
        cheap = scored and position.scores[position.usual] - position.scores[scored] <= self.price
        return card if cheap else position.usual


def _obliging_lead(position: Position, wishes: Wishes, strength: float) -> Move:
    """Lets partner choose among side suits' losers. A winner or a trump is led as it would be."""
    known = position.known

    def bonus(move: Move) -> float:
        suit = known.order.suit_of(card_of(move))
        loser = suit is not known.trumps and known.above(card_of(move))
        return strength * wishes.get(suit, 0) if loser else -inf

    return position.usual if bonus(position.usual) == -inf else position.best(bonus)


def peeking(position: Position) -> Move:
    """A yardstick that cheats: from the second trick, the leader sees partner's top cards."""
    known = position.known
    if known.trick.cards or not known.play.tricks:
        return position.usual
    partners = [card for seat in known.friends for card in position.deal.hands[seat]]
    wishes: Wishes = {
        suit: 1
        for suit, out in known.out.items()
        if out and out[0] in partners and not known.winners(suit)
    }
    return _obliging_lead(position, wishes, strength=12)


def _is_discard(known: Knowledge, trick: Trick, card: Card) -> bool:
    return known.order.suit_of(card) not in (trick.led, known.trumps, None)


def _partners_cards(known: Knowledge) -> Iterator[tuple[int, Trick, Card]]:
    """Each card with which partner followed, after the number of its trick and the trick."""
    for number, trick in enumerate(known.play.tricks):
        for seat, card in list(trick.plays)[1:]:
            if seat in known.friends:
                yield number, trick, card


def _led_since(known: Knowledge, number: int, suit: Suit | None) -> bool:
    return any(trick.led is suit for trick in known.play.tricks[number + 1 :])


def _is_first_discard(position: Position) -> bool:
    known = position.known
    return _is_discard(known, known.trick, card_of(position.usual)) and not any(
        seat == known.seat and _is_discard(known, trick, card)
        for trick in known.play.tricks
        for seat, card in trick.plays
    )


def _partners_first_discard(known: Knowledge) -> Card | None:
    """Partner's first discard, unless its suit has been led since."""
    for number, trick, card in _partners_cards(known):
        if _is_discard(known, trick, card):
            return None if _led_since(known, number, card.suit) else card
    return None


def _high_spot(known: Knowledge, suit: Suit | None) -> Card | None:
    """The lowest spot card of `suit` that looks high, if it is not a winner."""
    spots = [card for card in known.mine[suit] if card.rank in HIGH_SPOTS and known.above(card)]
    return spots[-1] if spots else None


def give_unwanted_suit(position: Position) -> Move:
    """Makes the first discard from a suit without a winner, if there is one."""
    known = position.known
    if not _is_first_discard(position) or not known.winners(card_of(position.usual).suit):
        return position.usual
    unwanted = [
        card
        for card in map(card_of, position.moves)
        if _is_discard(known, known.trick, card) and not known.winners(card.suit)
    ]
    return max(unwanted, key=lambda card: position.scores[card], default=position.usual)


def read_unwanted_suit(known: Knowledge) -> Wishes:
    """Avoids the suit of partner's first discard."""
    card = _partners_first_discard(known)
    return {card.suit: -1} if card and not known.winners(card.suit) else {}


def give_high_discard(position: Position) -> Move:
    """Makes the first discard a high spot card from a suit with a winner, or else a low card."""
    known = position.known
    if not _is_first_discard(position):
        return position.usual
    for suit in Suit:
        if suit is not known.trumps and known.winners(suit) and (spot := _high_spot(known, suit)):
            return spot
    if card_of(position.usual).rank not in HIGH_SPOTS:
        return position.usual
    low = [
        card
        for card in map(card_of, position.moves)
        if _is_discard(known, known.trick, card) and card.rank < HIGH_SPOTS.start
    ]
    return max(low, key=lambda card: position.scores[card], default=position.usual)


def read_high_discard(known: Knowledge) -> Wishes:
    """Prefers the suit of partner's first discard, if that was a high spot card."""
    card = _partners_first_discard(known)
    asked = card and card.rank in HIGH_SPOTS and not known.winners(card.suit)
    return {card.suit: 1} if card and asked else {}


def _under_partners_lead(position: Position) -> bool:
    """Whether `club` follows low to partner's winning lead, in a side suit's first round."""
    known, card = position.known, card_of(position.usual)
    trick = known.trick
    return (
        known.partner_is_winning
        and trick.winner == trick.seats[0]
        and known.order.suit_of(card) is trick.led is not known.trumps
        and not known.wins_so_far(card)
        and not _led_since(known, -1, trick.led)
    )


def give_come_on(position: Position) -> Move:
    """Plays a high spot card on partner's winning lead, when it holds the next winner."""
    known = position.known
    if _under_partners_lead(position) and known.winners(known.trick.led):
        spot = _high_spot(known, known.trick.led)
        if spot and not known.wins_so_far(spot):
            return spot
    return position.usual


def _partners_answers(known: Knowledge, suit: Suit) -> list[Card]:
    """Partner's cards of a side suit that this seat was the first to lead, and won with."""
    rounds = [trick for trick in known.play.tricks if trick.led is suit]
    opened = rounds and rounds[0].winner == rounds[0].seats[0] == known.seat
    if suit is known.trumps or not opened:
        return []
    return [card for trick in rounds for seat, card in trick.plays if seat in known.friends]


def read_come_on(known: Knowledge) -> Wishes:
    """Goes on with a suit if partner played high to its first round, and switches if low."""
    wishes: Wishes = {}
    for suit in Suit:
        cards = _partners_answers(known, suit)
        if len(cards) == 1 and known.order.suit_of(cards[0]) is suit and not known.winners(suit):
            wishes[suit] = 1 if cards[0].rank in HIGH_SPOTS else -1
    return wishes


def give_high_low(position: Position) -> Move:
    """Plays the higher of two spot cards on partner's winning lead, with a trump in hand."""
    known = position.known
    mine = known.mine[known.trick.led]
    if known.trumps and known.mine[known.trumps] and len(mine) == 2:
        spare = mine[0].rank < HIGH_SPOTS.stop and not known.wins_so_far(mine[0])
        if spare and _under_partners_lead(position):
            return mine[0]
    return position.usual


def read_high_low(known: Knowledge) -> Wishes:
    """Leads a third round for partner to ruff after high then low, and not after low then high."""
    wishes: Wishes = {}
    for suit in Suit if known.trumps and known.out[known.trumps] else ():
        cards = _partners_answers(known, suit)
        if [known.order.suit_of(card) for card in cards] == [suit, suit]:
            wishes[suit] = 1 if cards[0].rank > cards[1].rank else -1
    return wishes


UNWANTED_SUIT = Signal(give_unwanted_suit, read_unwanted_suit, price=1, strength=4)
HIGH_DISCARD = Signal(give_high_discard, read_high_discard, price=10, strength=20)
COME_ON = Signal(give_come_on, read_come_on, price=10, strength=6)
HIGH_LOW = Signal(give_high_low, read_high_low, price=4, strength=6)


@dataclass
class Trial:
    """A habit, and what it has gained on each deal for the defenders and for the contractors.

    If `club` has the habit already, `habit` is `club` without it and the gain is the other way.
    """

    name: str
    habit: Habit
    switched_off: bool = False
    points: tuple[list[int], list[int]] = field(default_factory=lambda: ([], []))
    tricks: tuple[list[int], list[int]] = field(default_factory=lambda: ([], []))
    changed: list[int] = field(default_factory=lambda: [0, 0])

    def add(self, start: Position, plain: Position) -> None:
        """Plays the contract at `start`, which ends at `plain` when nobody changes anything."""
        for attacking in (False, True):
            end = played(start, self.habit, attacking=attacking)
            sign = -1 if attacking != self.switched_off else 1
            self.changed[attacking] += end is not plain
            self.points[attacking].append(
                sign * (defenders_margin(end.deal) - defenders_margin(plain.deal))
            )
            self.tricks[attacking].append(sign * (_lost(end.deal) - _lost(plain.deal)))

    def report(self) -> None:
        """Prints the mean gain with its 95% interval, in all and for each side."""
        both = [sum(pair) / 2 for pair in zip(*self.points, strict=True)]
        changed = sum(self.changed) / (2 * len(both))
        print(f"{self.name}: {mean(both)} a deal, and a card changed in {changed:.1%}")
        for attacking, role in enumerate(("defending", "with the contract")):
            tricks = mean([100 * gain for gain in self.tricks[attacking]])
            print(
                f"  {role}: {mean(self.points[attacking])} points, {tricks} tricks in 100 deals,",
                f"and a card changed in {self.changed[attacking] / len(both):.1%}",
            )


def _lost(deal: Deal) -> int:
    return sum(trick.winner not in deal.contractors for trick in deal.tricks)


def played(position: Position, habit: Habit, *, attacking: bool) -> Position:
    """The end of the deal, when only the contractors or only the defenders have `habit`."""
    while position.deal.to_act:
        known = position.known
        uses = known.attacking == attacking and not known.play.misere
        position = position.after(habit(position) if uses else position.usual)
    return position


def main() -> None:
    """Prints what each habit gains, on the same contracts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=7000)
    parser.add_argument("--seed", default="signals")
    options = parser.parse_args()
    trials = [
        Trial("The first discard is from a suit not wanted", UNWANTED_SUIT),
        Trial("A high first discard asks for its suit", HIGH_DISCARD),
        Trial("A high card on partner's winner asks for more", COME_ON),
        Trial("High then low asks for a ruff", HIGH_LOW),
        Trial("Partner led the suit", without("partner_has_led_it"), switched_off=True),
        Trial("Partner bid the suit", without("partner_bid_it"), switched_off=True),
        Trial("Seeing partner's top cards", peeking),
    ]
    for deal in islice(contracts(options.seed), options.deals):
        start = Position(deal)
        plain = played(start, usual, attacking=True)
        for trial in trials:
            trial.add(start, plain)
    for trial in trials:
        trial.report()


if __name__ == "__main__":
    main()
