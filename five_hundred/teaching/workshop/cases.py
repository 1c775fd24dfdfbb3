"""For each task, the calls to try it on, smallest first. The engine gives every answer.

All are under the Australian rules.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from random import Random

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import LEVELS, TRICKS, Bid
from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.following import follow_objection
from five_hundred.engine.ladder import Outranks, ladder, value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.partners import call_objection
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital, listed
from five_hundred.players import three_line_rule
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills.bowers import believed_orders
from five_hundred.teaching.drills.false_ladders import believed_ladders
from five_hundred.teaching.drills.following import MarkLegal
from five_hundred.teaching.drills.no_trumps import WhoWinsNoTrumps
from five_hundred.teaching.drills.random_cards import UnusedCards
from five_hundred.teaching.drills.scores import WriteScore
from five_hundred.teaching.drills.tricks import WhoWins
from five_hundred.teaching.exercises.question import Answer, Mistakes, Question, paragraph, picked
from five_hundred.teaching.workshop.checking import Case

RULES = Rules()
BIDS = [Bid(level, trumps) for level in LEVELS for trumps in (*Suit, None)]
WEST = Seat("W")


@dataclass(frozen=True)
class _Fact(Question):
    """A question that no drill asks: its `right` answer, `why`, and what each belief would say."""

    right: object
    why: object
    believed: dict[Belief, object] = field(default_factory=dict)

    def prompt(self) -> str:
        return "What does the function return?"

    def rows(self) -> tuple[Row, ...]:
        return ()

    def answers(self) -> list[Answer]:
        return picked(self.right)

    def mistakes(self) -> Mistakes:
        return {belief: picked(answer) for belief, answer in self.believed.items()}

    def hint(self) -> Note:
        return paragraph(capital(str(self.why)))

    def explain(self, answer: Answer) -> Note:
        return self.hint()


def _names(cards: Iterable[object]) -> list[str]:
    return list(map(str, cards))


def _piles(sizes: Iterable[int], each: int = 100) -> Iterator[tuple[int, UnusedCards]]:
    """For each size in turn, so many fresh packs, with a random suit as trumps."""
    random = Random(0)
    for size, _ in product(sizes, range(each)):
        yield size, UnusedCards.with_trumps(RULES, random)


def _plain_tricks(*, joker: bool) -> Iterator[Trick]:
    random = Random(0)
    for size, _ in product((2, 3, 4), range(100)):
        trick = UnusedCards(RULES, random, CardOrder(), joker=joker).trick(size, WEST)
        # A joker that is led must call a suit.
        if trick.cards[0].suit:
            yield trick


def best_card() -> Iterator[Case]:
    for trick in _plain_tricks(joker=False):
        yield Case((_names(trick.cards),), WhoWins(RULES, trick), (trick.cards,))


def suit_of() -> Iterator[Case]:
    for card, trumps in product(RULES.pack, Suit):
        order = CardOrder.of(trumps)
        why = order.aside(card) or f"{card.label} keeps its printed suit."
        orders = believed_orders(order)
        beliefs = (Belief.NO_LEFT_BOWER, Belief.ANY_JACK_IS_A_BOWER)
        believed: dict[Belief, object] = {each: orders[each].suit_of(card) for each in beliefs}
        fact = _Fact(RULES, order.suit_of(card), why, believed)
        yield Case((str(card), str(trumps)), fact, (Hand([card]),))


def may_play() -> Iterator[Case]:
    for size, pile in _piles((2, 3, 5)):
        trick = pile.trick(1)
        hand = pile.hand(pile.random.choices([trick.led, pile.order.trumps, None], k=size))
        card = pile.random.choice(hand)
        objection = follow_objection(card, hand, trick)
        question = MarkLegal(RULES, trick, hand)
        why = objection or " ".join(question.explain(question.answers()[0]).lines)
        believed: dict[Belief, object] = {
            belief: str(card) in wrong[0] for belief, wrong in question.traps.items()
        }
        arguments = (str(card), _names(hand), str(trick.cards[0]), str(pile.order.trumps))
        yield Case(arguments, _Fact(RULES, not objection, why, believed), (trick.cards, hand))


def in_pack() -> Iterator[Case]:
    for card in Rules(players=5).pack:
        is_in = card in RULES.pack
        believed: dict[Belief, object] = {Belief.FOURS_ALL_ALIKE: not is_in}
        fact = _Fact(RULES, is_in, rulebook.pack(RULES), believed if card.rank is Rank.FOUR else {})
        yield Case((str(card),), fact, (Hand([card]),))


def beats() -> Iterator[Case]:
    for bid, other in product(BIDS, BIDS):
        objection = ladder(RULES).objection(bid, other)
        why = objection or Outranks(bid, other, terms=RULES.terms)
        believed: dict[Belief, object] = {
            belief: not wrong.objection(bid, other)
            for belief, wrong in believed_ladders(RULES).items()
        }
        yield Case((str(bid), str(other)), _Fact(RULES, not objection, why, believed))


def bid_value() -> Iterator[Case]:
    for bid in BIDS:
        yield Case((str(bid),), _Fact(RULES, value(bid, RULES), rulebook.values(RULES)))


def own_tricks() -> Iterator[Case]:
    for _, pile in _piles([TRICKS], 300):
        trumps = pile.order.trumps
        assert trumps
        hand = pile.order.sort(pile.hand(pile.random.choices([trumps, None, None], k=TRICKS)))
        top, length, _ = three_line_rule.working(hand, trumps, RULES.terms)
        fact = _Fact(RULES, three_line_rule.own_tricks(hand, trumps), f"{top} {length}")
        yield Case((_names(hand), str(trumps)), fact, (hand,))


def tricks_won() -> Iterator[Case]:
    random = Random(0)
    for size, seed in product((1, 2, 3, TRICKS), range(12)):
        trumps = random.choice(list(Suit))
        deal = Deal.shuffled(RULES, f"{size}/{seed}", dealer="E").apply(Bid(7, trumps))
        while deal.auction.to_call:
            deal = deal.apply("pass")
        while len(deal.tricks) < size:
            deal = deal.apply(random.choice(deal.legal_actions()))
        winners = [trick.winner for trick in deal.tricks]
        why = f"Whoever wins a trick leads the next. Here {listed(s.name for s in winners)} won."
        fact = _Fact(RULES, sum(winner in "NS" for winner in winners), why)
        tricks = tuple(trick.cards for trick in deal.tricks)
        yield Case((_names(tricks), str(trumps)), fact, tricks)


def no_trump_winner() -> Iterator[Case]:
    for trick in _plain_tricks(joker=True):
        yield Case((_names(trick.cards),), WhoWinsNoTrumps(RULES, trick), (trick.cards,))


def misere_card() -> Iterator[Case]:
    random, order = Random(0), CardOrder()
    for size, _ in product((2, 3, 4), range(80)):
        best, *held = random.sample(order.in_suit(RULES.pack, random.choice(list(Suit))), size + 1)
        losers = order.sort(card for card in held if card.rank < best.rank)
        right = (losers or order.sort(held))[0]
        why = f"{right.label} is the highest card that loses to {best.label}."
        if not losers:
            why = f"Every card beats {best.label}, so be rid of the highest."
        yield Case((_names(held), str(best)), _Fact(RULES, right, why), (Hand(held), Hand([best])))


def trumps_out() -> Iterator[Case]:
    for size, pile in _piles((1, 3, 8)):
        order, seen = pile.order, pile.hand([None] * size)
        whole, gone = (len(order.in_suit(cards, order.trumps)) for cards in (RULES.pack, seen))
        why = f"{rulebook.trump_count(RULES)} These cards hold {gone} of the {whole}."
        fact = _Fact(RULES, whole - gone, why, {Belief.ALWAYS_13_TRUMPS: 13 - gone})
        yield Case((_names(seen), str(order.trumps)), fact, (seen,))


def partner_is_winning() -> Iterator[Case]:
    for size, pile in _piles((1, 2, 3)):
        trick = pile.trick(size)
        why = f"{trick.winner.name} is winning, and North is your partner. {trick.reason}"
        arguments = (_names(trick.cards), str(pile.order.trumps))
        yield Case(arguments, _Fact(RULES, trick.winner == "N", why), (trick.cards,))


def may_call() -> Iterator[Case]:
    pack = Rules(players=5).pack
    for size, pile in _piles((2, 5)):
        order, seen = pile.order, pile.hand([None] * size)
        jack = Card(Rank.JACK, pile.random.choice(list(Suit)))
        card = pile.random.choice([JOKER, jack, jack, seen[0], pile.take(), pile.take()])
        objection = call_objection(card, order, seen, Hand(), pack)
        why = objection or f"{card.label} is not a bower, and you have not seen it."
        arguments = (str(card), _names(seen), str(order.trumps))
        yield Case(arguments, _Fact(RULES, not objection, why), (Hand([card]), seen))


def trick_winner() -> Iterator[Case]:
    for size, pile in _piles((2, 3, 4), 400):
        trick = pile.trick(size, WEST)
        arguments = (_names(trick.cards), str(pile.order.trumps))
        yield Case(arguments, WhoWins(RULES, trick), (trick.cards,))


def legal_cards() -> Iterator[Case]:
    for size, pile in _piles((1, 2, 3, 5), 300):
        trick = pile.trick(1)
        hand = pile.hand(pile.random.choices([trick.led, pile.order.trumps, None], k=size))
        arguments = (_names(hand), str(trick.cards[0]), str(pile.order.trumps))
        yield Case(arguments, MarkLegal(RULES, trick, hand), (trick.cards, hand))


def score() -> Iterator[Case]:
    for bid in BIDS:
        for tricks in sorted(range(TRICKS + 1), key=lambda tricks: abs(tricks - bid.tricks)):
            question = WriteScore(RULES, Contract(bid, Seat("N")), (tricks, TRICKS - tricks, 0, 0))
            yield Case((value(bid, RULES), bid.tricks, tricks), question)
