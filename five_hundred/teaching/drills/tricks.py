"""Who wins the trick?"""

from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.cards import JOKER, Card, Hand, Rank, labels
from five_hundred.engine.following import follow_objection
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import (
    YOU,
    card_row,
    choice_row,
    top_trumps,
    trick_facts,
    trick_row,
)
from five_hundred.teaching.drills.bowers import believed_orders
from five_hundred.teaching.drills.random_cards import UnusedCards
from five_hundred.teaching.drills.trumps import trump_hint
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    paragraph,
    picked,
    picked_or,
)

NONE_WINS = "none"


def believed_tricks(trick: Trick, rules: Rules) -> dict[Belief, Trick]:
    """The trick as each mistaken learner sees it."""
    order = trick.order
    believed = {
        belief: replace(trick, order=wrong) for belief, wrong in believed_orders(order).items()
    }
    plain = [card for card in trick.cards if card.suit and not order.is_trump(card)]
    if plain:
        # These two treat some other suit as if it had been led.
        highest = max(plain, key=lambda card: card.rank)
        believed[Belief.HIGHEST_CARD_WINS] = replace(trick, called=highest.suit)
        senior = max(plain, key=lambda card: rules.suits.index(card.suit))
        believed[Belief.SUITS_RANK_IN_PLAY] = replace(trick, called=senior.suit)
    ace_played = trick.led is not order.trumps and Card(Rank.ACE, trick.led) in trick.cards
    if ace_played and trick.winning_card.rank <= Rank.TEN:
        believed[Belief.ACE_BEATS_SMALL_TRUMP] = replace(trick, order=CardOrder())
    return believed


def why_it_loses(card: Card, trick: Trick) -> str:
    """A sentence on why `card`, which is in the trick, does not win it."""
    order = trick.order
    suit = order.suit_of(card)
    if card.coloured and trick.winning_card == JOKER:
        return "The white joker beats the coloured one."
    if order.suit_of(trick.winning_card) is None:
        return f"{card.label} cannot beat {trick.winning_card.label}."
    if card == JOKER and suit and suit is not trick.led:
        return f"{order.aside(card)} That is not the suit led, so it cannot win."
    if suit is order.suit_of(trick.winning_card):
        return capital(f"{trick.winning_card.label} beats {card.label}.")
    if card.rank is Rank.JACK and order.top:
        return f"{card.label} is not a trump: the bowers are {labels(order.bowers)}."
    if suit is trick.led:
        return f"{card.label} is in the suit led, but a trump beats it."
    if order.trumps and trick.led is not order.trumps:
        return f"{card.label} is not a trump or in the suit led, so it cannot win."
    return f"{card.label} is not in the suit led, so it cannot win."


def _no_trumps_hint(trick: Trick) -> Note:
    assert trick.led
    return paragraph(
        f"{trick.seats[0].name} led a {trick.led.singular}, so only a {trick.led.singular} "
        "can win. From the top, they go ace, king, queen, jack, 10, 9 and down."
    )


@dataclass(frozen=True)
class AtTrick(Question):
    """A question about a trick, finished or not."""

    trick: Trick

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return trick_facts(self.trick)


@dataclass(frozen=True)
class WhoWins(AtTrick):
    """Press the card that wins a finished trick."""

    tags = ("Wins", "")

    def prompt(self) -> str:
        return "Which card wins this trick?"

    def rows(self) -> tuple[Row, ...]:
        return (trick_row(self.trick, pressable=True),)

    def answers(self) -> list[Answer]:
        return picked(self.trick.winning_card)

    def mistakes(self) -> Mistakes:
        believed = believed_tricks(self.trick, self.rules)
        return {belief: picked(trick.winning_card) for belief, trick in believed.items()}

    def hint(self) -> Note:
        if not self.trick.order.trumps:
            return _no_trumps_hint(self.trick)
        rule = "The highest trump wins. If none is played, the highest card of the suit led wins."
        return replace(trump_hint(self.rules, self.trick.order), lines=(rule,))

    def explain(self, answer: Answer) -> Note:
        trick = self.trick
        card = Card.parse(answer[0])
        words = str(trick.reason)
        among_top = trick.winning_card in trick.order.top and trick.order.is_trump(card)
        if card != trick.winning_card and not among_top:
            words += f" {why_it_loses(card, trick)}"
        jack_or_top = trick.winning_card in trick.order.top or card.rank is Rank.JACK
        show_order = jack_or_top and trick.order.trumps
        picture = top_trumps(self.rules, trick.order, [trick.winning_card]) if show_order else None
        return Note(lines=(words,), picture=picture)


@dataclass(frozen=True)
class WinTheTrick(AtTrick):
    """Play last to a trick and win it, if that can be done. There are no trumps and no joker."""

    hand: Hand

    def prompt(self) -> str:
        return "Play a card that wins, if you can."

    def rows(self) -> tuple[Row, ...]:
        cannot = choice_row({NONE_WINS: "None can win"})
        return (trick_row(self.trick, yours=True), card_row(self.hand, "Your hand"), cannot)

    def answers(self) -> list[Answer]:
        return picked_or(self._winners(), NONE_WINS)

    def mistakes(self) -> Mistakes:
        belief = Belief.HIGHEST_CARD_WINS
        seen = {card: believed_tricks(self.trick.add(card), self.rules) for card in self.hand}
        believed = picked_or((c for c in self.hand if seen[c][belief].winner == YOU), NONE_WINS)
        return {belief: believed}

    def hint(self) -> Note:
        return _no_trumps_hint(self.trick)

    def explain(self, answer: Answer) -> Note:
        led = self.trick.led
        assert led
        winners = self._winners()
        to_beat = f"{self.trick.winning_card.label} is the highest {led.singular} on the table"
        if winners:
            lines = [f"{to_beat}, and {labels(winners, 'or')} beats it."]
        else:
            lines = [f"{to_beat}, and you have no {led.singular} above it."]
        if answer[0] != NONE_WINS and (card := Card.parse(answer[0])) not in winners:
            lines.append(why_it_loses(card, self.trick.add(card)))
            if follow_objection(card, self.hand, self.trick):
                lines.append(f"And while you hold a {led.singular}, you must play one.")
        return paragraph(*lines)

    def _winners(self) -> list[Card]:
        return [card for card in self.hand if self.trick.add(card).winner == YOU]


def _whole_trick(unused: UnusedCards) -> Exercise:
    seats = unused.rules.table.seats
    return (WhoWins(unused.rules, unused.trick(len(seats), unused.random.choice(seats))),)


def _plain_trick(rules: Rules, random: Random) -> Exercise:
    return _whole_trick(UnusedCards(rules, random, CardOrder(), joker=False))


def _trump_trick(rules: Rules, random: Random) -> Exercise:
    return _whole_trick(UnusedCards.with_trumps(rules, random))


def _last_to_play(rules: Rules, random: Random) -> Exercise:
    unused = UnusedCards(rules, random, CardOrder(), joker=False)
    trick = unused.trick(len(rules.table.seats) - 1)
    question = WinTheTrick(rules, trick, unused.hand([trick.led, None, None, None]))
    # Taking a trick from partner is a habit not to teach.
    ours = trick.winner in rules.table.partners(YOU)
    hopeless = question.answers() == picked(NONE_WINS) and random.random() < 0.6
    return () if ours or hopeless else (question,)


DRILLS = (
    Drill(
        "trick-winner",
        "Who wins a trick",
        (Belief.HIGHEST_CARD_WINS, Belief.SUITS_RANK_IN_PLAY),
        _plain_trick,
    ),
    Drill("winning-card", "Winning a trick", (Belief.HIGHEST_CARD_WINS,), _last_to_play),
    Drill(
        "trump-winner",
        "Who wins with trumps",
        (
            Belief.NO_LEFT_BOWER,
            Belief.ACE_BEATS_SMALL_TRUMP,
            Belief.ANY_JACK_IS_A_BOWER,
            Belief.ACE_TOPS_TRUMPS,
            Belief.BOWERS_SWAPPED,
            Belief.BOWER_BEATS_JOKER,
            Belief.JOKERS_SWAPPED,
        ),
        _trump_trick,
    ),
)
