"""Which cards may follow, and who broke the rule."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from random import Random

from five_hundred.engine.cards import Card, Hand, jokers_in, labels
from five_hundred.engine.following import playable
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital, listed
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.rows import card_row, choice_row, trick_row
from five_hundred.teaching.drills.bowers import believed_orders, left_bower, the_jokers
from five_hundred.teaching.drills.random_cards import UnusedCards
from five_hundred.teaching.drills.tricks import AtTrick
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    marked,
    paragraph,
    picked,
    picked_or,
)

NOBODY = "nobody"
BELIEFS = (
    Belief.BOWER_FOLLOWS_PRINTED_SUIT,
    Belief.MUST_TRUMP,
    Belief.BOWER_NEED_NOT_FOLLOW,
    Belief.MUST_WIN,
    Belief.JOKER_IS_WILD,
    Belief.BOWER_LEADS_PRINTED_SUIT,
)


def believed_playable(hand: Hand, trick: Trick) -> dict[Belief, Hand]:
    """The cards that each mistaken learner thinks they may play."""
    order = trick.order
    legal = playable(hand, trick)
    to_beat = order.power(trick.winning_card, trick.led)
    winners = Hand(card for card in legal if order.power(card, trick.led) > to_beat)
    believed = dict.fromkeys(BELIEFS, legal)
    believed[Belief.MUST_WIN] = winners or legal
    believed[Belief.MUST_TRUMP] = order.in_suit(legal, order.trumps) or legal
    believed[Belief.JOKER_IS_WILD] = Hand(card for card in hand if card in legal or not card.suit)
    # One wrong picture of the left bower, which shows itself in three different places.
    if order.bower(trick.cards[0]) == "left bower":
        belief = Belief.BOWER_LEADS_PRINTED_SUIT
    elif trick.led is order.trumps:
        belief = Belief.BOWER_NEED_NOT_FOLLOW
    else:
        belief = Belief.BOWER_FOLLOWS_PRINTED_SUIT
    no_bower = believed_orders(order)[Belief.NO_LEFT_BOWER]
    believed[belief] = playable(hand, replace(trick, order=no_bower))
    return believed


def why_playable(hand: Hand, trick: Trick) -> str:
    """Which cards of `hand` may follow to `trick`, and why, in a sentence or two."""
    order, led = trick.order, trick.led
    assert led
    followers = order.in_suit(hand, led)
    if not followers:
        rule = f"{led.plural.capitalize()} were led and you have none, so any card will do."
    elif len(followers) == 1:
        rule = f"{led.plural.capitalize()} were led, so you must play {labels(followers)}."
    else:
        rule = f"{led.plural.capitalize()} were led, so you may play {labels(followers, 'or')}."
    # Mention a card that has changed suit only where the change matters.
    notable = [card for card in (trick.cards[0], *hand) if led in (card.suit, order.suit_of(card))]
    if followers:
        notable += jokers_in(hand).without(*followers)
    disguised = [card for card in notable if order.aside(card)]
    if order.trumps and len(disguised) > 1:
        jokers = jokers_in(disguised)
        names = [the_jokers(order) if len(jokers) > 1 else jokers[0].label]
        if (bower := left_bower(order)) in disguised:
            names.append(f"the left bower, {bower.label},")
        return f"{rule} {capital(listed(names))} count as {order.trumps.plural}."
    return " ".join([rule, *map(order.aside, disguised)])


class _Following(AtTrick):
    def hint(self) -> Note:
        order = self.trick.order
        assert order.trumps
        return paragraph(
            "A player who holds the suit led must play it. Anybody else may play any card. "
            f"Here {the_jokers(order)} and {left_bower(order).label} "
            f"count as {order.trumps.plural}."
        )


@dataclass(frozen=True)
class MarkLegal(_Following):
    """Mark every card of a hand that may be played to the trick."""

    hand: Hand

    mode = "mark"
    tags = ("Legal", "Illegal")

    def prompt(self) -> str:
        return "Mark every card you may play."

    def rows(self) -> tuple[Row, ...]:
        return (trick_row(self.trick, yours=True), card_row(self.hand, "Your hand"))

    def answers(self) -> list[Answer]:
        return marked(playable(self.hand, self.trick))

    def mistakes(self) -> Mistakes:
        believed = believed_playable(self.hand, self.trick)
        return {belief: marked(cards) for belief, cards in believed.items()}

    def explain(self, answer: Answer) -> Note:
        return paragraph(why_playable(self.hand, self.trick))


@dataclass(frozen=True)
class SpotRevoke(_Following):
    """Find who failed to follow suit. `kept` is what each player after the leader still holds."""

    kept: tuple[Hand, ...]

    def prompt(self) -> str:
        return "Which card is a revoke?"

    def rows(self) -> tuple[Row, ...]:
        lead, *others = trick_row(self.trick).tiles
        tiles: list[Tile] = [replace(lead, below="led")]
        for tile, hand in zip(others, self.kept, strict=True):
            held = " ".join(card.label if card.suit else card.name for card in hand)
            tiles.append(replace(tile, key=str(tile.shows), below=f"still has\n{held}"))
        return (Row("trick", tuple(tiles)), choice_row({NOBODY: "Every card was legal"}))

    def answers(self) -> list[Answer]:
        revokes = [
            card for _, card, hand, trick in self._turns if card not in playable(hand, trick)
        ]
        return picked_or(revokes, NOBODY)

    def mistakes(self) -> Mistakes:
        seen = [(card, believed_playable(hand, trick)) for _, card, hand, trick in self._turns]
        return {
            belief: picked_or((card for card, legal in seen if card not in legal[belief]), NOBODY)
            for belief in BELIEFS
        }

    def explain(self, answer: Answer) -> Note:
        order, led = self.trick.order, self.trick.led
        assert led
        lines = [f"{led.plural.capitalize()} were led.", order.aside(self.trick.cards[0])]
        for seat, card, hand, _ in self._turns:
            who = seat.name
            followers = order.in_suit(hand, led)
            if followers and card not in followers:
                lines.append(f"{who} held {labels(followers)} but played {card.label}: a revoke.")
            elif str(card) in answer:
                fine = "followed suit" if followers else f"had no {led.plural}"
                lines.append(f"{who} {fine}, so {card.label} was legal.")
            else:
                continue
            notable = (c for c in hand if c == card or led in (c.suit, order.suit_of(c)))
            lines += map(order.aside, notable)
        if self.answers() == picked(NOBODY):
            lines.append(f"Everybody who held a {led.singular} played one.")
        return paragraph(*lines)

    @cached_property
    def _turns(self) -> list[tuple[Seat, Card, Hand, Trick]]:
        """Each follower, their card, their hand before it, and the trick that they faced."""
        trick = self.trick
        return [
            (seat, card, Hand((card, *kept)), replace(trick, cards=Hand(trick.cards[:place])))
            for place, (seat, card), kept in zip(count(1), trick.plays[1:], self.kept)
        ]


def _your_turn(rules: Rules, random: Random) -> Exercise:
    unused = UnusedCards.with_trumps(rules, random)
    disguised = unused.set_aside_a_disguise()
    trick = unused.trick(random.randrange(1, len(rules.table.seats)))
    held = [*disguised, *unused.hand([trick.led] * random.choice([0, 1, 1, 2]))]
    others = unused.hand([None] * (5 - len(held)), avoid=trick.led)
    return (MarkLegal(rules, trick, CardOrder().sort([*held, *others])),)


def free_to_trump(rules: Rules, random: Random) -> Exercise:
    """Poses `MarkLegal` with nothing in disguise: a trump, and two cards of suits not led."""
    unused = UnusedCards.with_trumps(rules, random)
    unused.cards = [card for card in unused.cards if card not in unused.order.top]
    trick, trumps = unused.trick(random.randrange(1, len(rules.table.seats))), unused.order.trumps
    others = random.sample([c for c in unused.cards if c.suit not in (trick.led, trumps)], 2)
    return (MarkLegal(rules, trick, CardOrder().sort([unused.take(trumps), *others])),)


def _finished_trick(rules: Rules, random: Random) -> Exercise:
    unused = UnusedCards.with_trumps(rules, random)
    disguised = unused.set_aside_a_disguise()
    trick = unused.trick(1, random.choice(rules.table.seats))
    # If the leader is the careless one, nobody revokes.
    careless = random.choice(trick.seats)
    kept = []
    for seat in trick.seats[1:]:
        hand = unused.hand([random.choice([trick.led, None]), None, None])
        legal = playable(hand, trick)
        illegal = hand.without(*legal)
        card = random.choice(illegal if illegal and seat == careless else legal)
        if disguised and seat == careless:
            hand = Hand([*disguised, *hand.without(card)])
            card = disguised[0]
        trick = trick.add(card)
        kept.append(hand.without(card))
    return (SpotRevoke(rules, trick, tuple(kept)),)


DRILLS = (
    Drill("legal-cards", "Following suit", BELIEFS, _your_turn),
    Drill("revokes", "Spotting a revoke", BELIEFS[::-1], _finished_trick),
)
