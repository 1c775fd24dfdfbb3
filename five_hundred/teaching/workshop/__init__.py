"""Exercises in Python: write a rule or a player, and have it checked against the engine.

Each task has `check(function)`, `hint()` and `solution()`. Lessons 1 to 13 end with one each, and
the workshop's notebooks set the last four. Cards, suits and bids are given as text.

>>> def first_card_wins(cards, trumps):
...     return cards[0]
>>> trick_winner.check(first_card_wins).passed
False
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.teaching.exercises.question import Answer
from five_hundred.teaching.workshop import cases, solutions
from five_hundred.teaching.workshop.calls import Function
from five_hundred.teaching.workshop.checking import Case, ReturnType, Task, check_cases
from five_hundred.teaching.workshop.own_player import check_player

__all__ = [
    "beats",
    "best_card",
    "bid_value",
    "in_pack",
    "legal_cards",
    "may_call",
    "may_play",
    "misere_card",
    "my_player",
    "no_trump_winner",
    "own_tricks",
    "partner_is_winning",
    "score",
    "suit_of",
    "trick_winner",
    "tricks_won",
    "trumps_out",
]


def _one_card(card: object) -> Answer:
    return (str(Card.parse(str(card))),)


def _some_cards(cards: Any) -> Answer:
    return tuple(sorted(map(str, Hand.parse(cards))))


def _number(number: Any) -> Answer:
    return (f"{number:g}",)


def _two_scores(scores: Any) -> Answer:
    ours, theirs = scores
    return _number(ours) + _number(theirs)


def _truth(truth: object) -> Answer:
    if truth not in (True, False):
        raise TypeError
    return (str(bool(truth)),)


_CARD = ReturnType("Return one card, as text.", _one_card, lambda answer: answer[0])
_CARDS = ReturnType("Return a list of cards, each as text.", _some_cards, list)
_SUIT = ReturnType(
    "Return the letter of a suit.", lambda suit: (str(Suit.parse(suit)),), lambda answer: answer[0]
)
_NUMBER = ReturnType(
    "Return a number, with no quotation marks.", _number, lambda answer: int(answer[0])
)
_TRUTH = ReturnType("Return True or False.", _truth, lambda answer: answer == ("True",))
_TWO_SCORES = ReturnType(
    "Return two numbers, with a comma between them and no quotation marks.",
    _two_scores,
    lambda answer: tuple(map(int, answer)),
)


def _task(
    tried_on: Callable[[], Iterable[Case]], returns: ReturnType, solution: Function, hint: str
) -> Task:
    return Task(solution, hint, partial(check_cases, tried_on, returns))


best_card = _task(
    cases.best_card,
    _CARD,
    solutions.best_card,
    "A card's suit is card[-1], and its rank is card[:-1]. Keep the cards of the suit led.\n"
    "Then take the max, with a key that looks each rank up in a list of the ranks.",
)
suit_of = _task(
    cases.suit_of,
    _SUIT,
    solutions.suit_of,
    "Most cards belong to card[-1]. Two do not: the joker, and one of the jacks.\n"
    "A dictionary can pair each suit with the other suit of its colour.",
)
may_play = _task(
    cases.may_play,
    _TRUTH,
    solutions.may_play,
    "Use suit_of on the lead too. A card may be played if it is in that suit, or if none is.",
)
in_pack = _task(
    cases.in_pack,
    _TRUTH,
    solutions.in_pack,
    "It is easier to say which ten cards are out. A card's rank is card[:-1].",
)
beats = _task(
    cases.beats,
    _TRUTH,
    solutions.beats,
    "Build a list of all 25 bids, lowest first, with two loops. Then compare their places in it.",
)
bid_value = _task(
    cases.bid_value,
    _NUMBER,
    solutions.bid_value,
    "Read the table across and down: each step adds the same amount.\n"
    'bid.rstrip("SCDHNT") leaves the number of tricks.',
)
own_tricks = _task(
    cases.own_tricks,
    _NUMBER,
    solutions.own_tricks,
    "First list your trumps, with suit_of from lesson 2. Those that begin with J are the joker\n"
    "and the bowers. The ace of trumps is not an ace of another suit.",
)
tricks_won = _task(
    cases.tricks_won,
    _NUMBER,
    solutions.tricks_won,
    "Trick.parse(cards, trumps=trumps, leader=leader).winner is a seat. It leads the next trick.",
)
no_trump_winner = _task(
    cases.no_trump_winner,
    _CARD,
    solutions.no_trump_winner,
    "Look for the joker first. Without it, this is lesson 1's best_card: jacks are not special.",
)
misere_card = _task(
    cases.misere_card,
    _CARD,
    solutions.misere_card,
    "List the cards that are lower than best. Take the highest of those or, if none, of them all.",
)
trumps_out = _task(
    cases.trumps_out,
    _NUMBER,
    solutions.trumps_out,
    "Start from 13 for a red suit and 12 for a black one. Count with suit_of from lesson 2.",
)
partner_is_winning = _task(
    cases.partner_is_winning,
    _TRUTH,
    solutions.partner_is_winning,
    "Your partner played two cards before you, if they have played at all.\n"
    "Trick.parse(text, trumps=trumps).winning_card is the best so far. Compare its str().",
)
may_call = _task(
    cases.may_call,
    _TRUTH,
    solutions.may_call,
    "The joker and the bowers are just the trumps whose text begins with J.",
)
trick_winner = _task(
    cases.trick_winner,
    _CARD,
    solutions.trick_winner,
    "First write suit_of(card, trumps): the joker and the left bower are trumps.\n"
    "Then list the cards that could win, best first, and return the first that was played.",
)
legal_cards = _task(
    cases.legal_cards,
    _CARDS,
    solutions.legal_cards,
    "Use suit_of for the card led as well as for your own. If none of yours match, all are legal.",
)
score = _task(
    cases.score,
    _TWO_SCORES,
    solutions.score,
    "There are three cases for the contractors: too few tricks, all ten, and the rest.\n"
    "The defenders' score is the same sum in all three.",
)
my_player = Task(
    solutions.my_player,
    "Improve one phase at a time, and hand the others to player('club')(view, random).\n"
    "Lesson 7 has a rule for bidding and one for discarding.",
    check_player,
)
