"""The joker when there are no trumps."""

from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import COLOURED_JOKER, JOKER, Card, Hand, Suit, jokers_in, labels
from five_hundred.engine.following import (
    follow_objection,
    joker_lead_objection,
    joker_may_call,
    playable,
)
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import misere_seats
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import Reason, listed
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import YOU, choice_row, no_trump_facts, suit_choices
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills.following import MarkLegal
from five_hundred.teaching.drills.random_cards import UnusedCards, a_joker
from five_hundred.teaching.drills.tricks import WhoWins, why_it_loses
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    marked,
    paragraph,
    picked,
)

NO_CALL, NOT_AT_ALL = "no call", "not at all"


@dataclass(frozen=True)
class WhoWinsNoTrumps(WhoWins):
    """Press the card that wins a trick in no trumps, with the joker or a jack in it."""

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        facts = no_trump_facts(self.trick)
        # The third fact is about the joker.
        return facts[:3] if jokers_in(self.trick.cards) else facts[:2]

    def mistakes(self) -> Mistakes:
        led = self.trick.led
        assert led
        jokers = jokers_in(self.trick.cards)
        if not jokers:
            belief, order = Belief.BOWERS_IN_NO_TRUMPS, CardOrder.of(led)
        elif self.trick.order.joker_suit:
            belief, order = Belief.NAMED_JOKER_WINS_ANYWHERE, CardOrder()
        else:
            # In any suit but the one led, the joker loses.
            belief, order = Belief.JOKER_IS_WORTHLESS, CardOrder(joker_suit=led.same_colour)
        believed = {belief: picked(replace(self.trick, order=order).winning_card)}
        if len(jokers) > 1:
            believed[Belief.JOKERS_SWAPPED] = picked(COLOURED_JOKER)
        return believed

    def hint(self) -> Note:
        joker = "A joker with no suit wins any trick."
        if self.rules.two_jokers:
            joker = "A joker beats them all, and the white joker beats the coloured one."
        elif self.trick.order.joker_suit:
            joker = "A joker with a suit is the top card of that suit, and nothing more."
        return paragraph(f"The highest card of the suit led wins. Jacks are ordinary. {joker}")

    def explain(self, answer: Answer) -> Note:
        trick = self.trick
        card = Card.parse(answer[0])
        if len(jokers_in(trick.cards)) > 1:
            return paragraph(
                "A joker beats any ordinary card, and the white joker beats the coloured one."
            )
        lines = [trick.order.aside(trick.winning_card), str(trick.reason)]
        if card != trick.winning_card:
            lines.append(why_it_loses(card, trick))
        return paragraph(*lines)


@dataclass(frozen=True)
class FollowWithJoker(MarkLegal):
    """Mark the legal cards of a hand that holds the joker, in no trumps or a misère."""

    misere: bool = False

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        contract = self.rules.terms.misere.title() if self.misere else "No trumps"
        return no_trump_facts(self.trick, contract)

    def answers(self) -> list[Answer]:
        return marked(self._legal())

    def mistakes(self) -> Mistakes:
        suitless = self.trick.order.joker_suit is None
        with_jokers = {*self._legal(), *jokers_in(self.hand)}
        return {
            Belief.JOKER_AT_ANY_TIME: marked(with_jokers) if suitless else [],
            Belief.JOKER_KEPT_IN_MISERE: marked(playable(self.hand, self.trick)),
        }

    def hint(self) -> Note:
        if self.trick.order.joker_suit:
            return paragraph("Follow suit if you can. The joker is one more card of its suit.")
        joker = "A joker" if self.rules.two_jokers else "The joker"
        words = f"Follow suit if you can. {joker} is allowed only when you cannot."
        if self.misere:
            words += f" {rulebook.joker_in_misere(self.rules)}"
        return paragraph(words)

    def explain(self, answer: Answer) -> Note:
        led = self.trick.led
        legal = self._legal()
        assert led
        if illegal := self.hand.without(*legal):
            # The joker first, since it is the card that this question is about.
            return paragraph(str(self._objection((jokers_in(illegal) or illegal)[0])))
        return paragraph(f"You have no {led.plural}, so you may play {labels(legal, 'or')}.")

    def _objection(self, card: Card) -> Reason | None:
        misere_rules = self.rules if self.misere else None
        return follow_objection(card, self.hand, self.trick, misere_rules=misere_rules)

    def _legal(self) -> Hand:
        return Hand(card for card in self.hand if not self._objection(card))


@dataclass(frozen=True)
class LeadTheJoker(Question):
    """Mark the suits that a led joker may call. `led` is the suit of each trick so far."""

    led: tuple[Suit, ...]

    mode = "mark"
    tags = ("Yes", "No")

    def prompt(self) -> str:
        return "Mark each legal joker lead."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        suits = ", ".join(suit.label for suit in Suit if suit in self.led) or "nothing"
        turn = f"Your lead to trick **{len(self.led) + 1}** of {TRICKS}"
        # Somebody with only the two jokers left would be freer.
        joker = "You hold one joker" if self.rules.two_jokers else "The joker has no suit"
        return ("**No trumps**", joker, turn, f"Led so far: **{suits}**")

    def rows(self) -> tuple[Row, ...]:
        calls = choice_row(suit_choices(), label="Calling")
        return (calls, choice_row({NO_CALL: "With no call", NOT_AT_ALL: "It cannot be led"}))

    def answers(self) -> list[Answer]:
        return self._ways(self.rules)

    def mistakes(self) -> Mistakes:
        freely = self._ways(replace(self.rules, joker_calls="any suit"))
        wants_old = self.rules.joker_calls == "led suit"
        if self.answers() == marked([NOT_AT_ALL]):
            belief = Belief.JOKER_MAY_OPEN if wants_old else Belief.JOKER_MAY_ALWAYS_LEAD
            return {belief: freely + marked([NO_CALL])}
        if wants_old:
            only_new = [suit for suit in Suit if suit not in self.led and self._calls_a_suit]
            return {Belief.JOKER_CALLS_A_NEW_SUIT: freely + marked(only_new)}
        return {Belief.JOKER_CALLS_ANY_SUIT: freely}

    def hint(self) -> Note:
        return paragraph(rulebook.joker_leads(self.rules))

    def explain(self, answer: Answer) -> Note:
        if not self._calls_a_suit:
            words = "This is the last trick. Everybody has one card, so the joker needs no call."
        elif self.rules.joker_calls == "any suit":
            words = "Under these rules the joker may call any suit, but it must call one."
        elif choices := joker_may_call(self.led, self.rules):
            suits = listed((suit.plural for suit in choices), "or")
            words = f"The joker must call a suit not yet led, which leaves {suits}."
            if self.rules.joker_calls == "led suit":
                words = f"The joker must call a suit that has been led already: {suits}."
        else:
            words = str(joker_lead_objection(None, self.led, self.rules))
        return paragraph(words)

    @property
    def _calls_a_suit(self) -> bool:
        return len(self.led) < TRICKS - 1

    def _ways(self, rules: Rules) -> list[Answer]:
        if not self._calls_a_suit:
            return marked([NO_CALL])
        calls = [str(suit) for suit in Suit if not joker_lead_objection(suit, self.led, rules)]
        return marked(calls or [NOT_AT_ALL])


def _no_trump_order(rules: Rules, random: Random) -> CardOrder:
    """No trumps. Where the rules allow it, the joker has sometimes been given a suit."""
    named = rules.joker_suit == "may be given" and random.random() < 0.35
    return CardOrder(joker_suit=random.choice(list(Suit)) if named else None)


def _other_joker(joker: Card) -> Card:
    return JOKER if joker.coloured else COLOURED_JOKER


def _no_trump_trick(rules: Rules, random: Random) -> Exercise:
    unused = UnusedCards(rules, random, _no_trump_order(rules, random), joker=False)
    trick = unused.trick(len(rules.table.seats), random.choice(rules.table.seats))
    assert trick.led
    # Put in the joker, or a jack that would be a bower if the suit led were trumps.
    joker = a_joker(rules, random)
    jack = random.choice(CardOrder.of(trick.led).bowers)
    special = random.choice([joker, joker, jack])
    cards = list(trick.cards)
    if special not in cards:
        # A jack must not take the lead's place, which would change the suit led.
        first_place = 0 if special is joker else 1
        cards[random.randrange(first_place, len(cards))] = special
    if rules.two_jokers and special is joker and random.random() < 0.4:
        plain = random.choice(Hand(cards).without(joker))
        cards[cards.index(plain)] = _other_joker(joker)
    called = trick.led if trick.order.suit_of(cards[0]) is None else None
    return (WhoWinsNoTrumps(rules, replace(trick, cards=Hand(cards), called=called)),)


def holding_the_joker(rules: Rules, random: Random, *, misere: bool = False) -> Exercise:
    """Poses `FollowWithJoker`, with South able to follow suit about half the time."""
    order = CardOrder() if misere else _no_trump_order(rules, random)
    unused = UnusedCards(rules, random, order, joker=False)
    seats = rules.table.clockwise_from(YOU)
    if misere:
        # South defends: a contractor would have discarded the joker.
        seats = misere_seats(rules, Seat("E"))
        seats = seats[1:] + seats[:1]
    before = random.randrange(1, len(seats))
    trick = Trick(unused.order, seats[-before:] + seats[:-before], unused.trick(before).cards)
    followers = unused.hand([trick.led] * random.choice([0, 0, 1, 2]))
    others = unused.hand([None] * (4 - len(followers)), avoid=trick.led)
    joker = a_joker(rules, random)
    if rules.two_jokers and not misere and random.random() < 0.25:
        # Even when one joker is led, the other does not follow it.
        cards = Hand([_other_joker(joker), *trick.cards[1:]])
        trick = replace(trick, cards=cards, called=trick.led)
    return (FollowWithJoker(rules, trick, CardOrder().sort([joker, *followers, *others]), misere),)


def _joker_play(rules: Rules, random: Random) -> Exercise:
    if random.random() < 0.4:
        return holding_the_joker(rules, random)
    # Where a joker calls an old suit, the awkward moment is the first trick and not a late one.
    counts = [0, 1, 2, 2, 3, 4] if rules.joker_calls == "led suit" else [1, 2, 2, 3, 4, 4]
    suits = random.sample(list(Suit), random.choice(counts))
    # No suit has the cards to be led more than three times in earnest.
    again = random.sample(
        suits * 2, random.randint(0, min(2 * len(suits), TRICKS - 1 - len(suits)))
    )
    return (LeadTheJoker(rules, (*suits, *again)),)


DRILLS = (
    Drill(
        "no-trump-winner",
        "Who wins in no trumps",
        (
            Belief.BOWERS_IN_NO_TRUMPS,
            Belief.JOKER_IS_WORTHLESS,
            Belief.NAMED_JOKER_WINS_ANYWHERE,
            Belief.JOKERS_SWAPPED,
        ),
        _no_trump_trick,
    ),
    Drill(
        "joker-play",
        "Playing the joker",
        (
            Belief.JOKER_AT_ANY_TIME,
            Belief.JOKER_CALLS_ANY_SUIT,
            Belief.JOKER_MAY_ALWAYS_LEAD,
            Belief.JOKER_CALLS_A_NEW_SUIT,
            Belief.JOKER_MAY_OPEN,
        ),
        _joker_play,
    ),
)
