"""Questions on a position of one's own. The engine supplies the answer, the reason and the traps.

A notebook asks one with `page.question(questions.who_wins, "9H AH JD KH", trumps="hearts")`, which
supplies the rules. Each raises `NotationError` or `SetupError`, with the cause, for a position that
no table could have. All but `cards_to_call` are for four players, and the learner sits South.
"""

from collections.abc import Mapping
from dataclasses import replace

from five_hundred.engine.auction import Contract, InkleNotPlayed
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.cards import Hand, Suit, jokers_in
from five_hundred.engine.dealing import packets
from five_hundred.engine.errors import SetupError
from five_hundred.engine.ladder import is_inkle, ladder
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules, settled
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import counted
from five_hundred.screens.rows import YOU
from five_hundred.teaching.asking.question import HandQuestion
from five_hundred.teaching.asking.reading import read_bid, read_calls, read_cards
from five_hundred.teaching.drills.bids import CheapestBid
from five_hundred.teaching.drills.deal_and_turns import HowMany
from five_hundred.teaching.drills.following import MarkLegal
from five_hundred.teaching.drills.hand_value import CountTricks
from five_hundred.teaching.drills.no_trumps import FollowWithJoker, WhoWinsNoTrumps
from five_hundred.teaching.drills.other_tables import MayCall
from five_hundred.teaching.drills.scores import WriteScore
from five_hundred.teaching.drills.tricks import WhoWins
from five_hundred.teaching.exercises.question import Question

__all__ = [
    "cards_to_call",
    "count_tricks",
    "ending",
    "legal_cards",
    "lowest_bid",
    "packet_size",
    "score",
    "what_to_bid",
    "who_wins",
]


def who_wins(rules: Rules, cards: str, *, trumps: str | None = "", leader: str = "W") -> Question:
    """Which of four `cards`, in the order played, wins? For no trumps, `trumps` is "NT" or None.

    With `trumps` left out, a trick with no joker is asked as in lesson 1, with no word of trumps.

    >>> who_wins(Rules(), "9H AH JD KH", trumps="hearts").answers()
    [('JD',)]
    """
    trick = _trick(rules, cards, trumps, leader)
    if len(trick.cards) != rules.players:
        raise SetupError(f"A trick has four cards, and this has {len(trick.cards)}.")
    if trick.order.trumps or (trumps == "" and not jokers_in(trick.cards)):
        return WhoWins(rules, trick)
    return WhoWinsNoTrumps(rules, trick)


def legal_cards(rules: Rules, hand: str, *, played: str, trumps: str | None) -> Question:
    """Which cards of `hand` may follow the one to three that have been `played`?

    >>> legal_cards(Rules(), "JD 7D 9C", played="AD", trumps="hearts").answers()
    [('7D',)]
    """
    before, held = Hand.parse(played), read_cards(hand)
    if not 0 < len(before) < rules.players:
        raise SetupError(f"Give 1 to 3 cards played before the learner's, not {len(before)}.")
    if not 0 < len(held) <= TRICKS:
        raise SetupError(f"A hand has 1 to {TRICKS} cards, and this has {len(held)}.")
    _check_pack(rules, held)
    for card in held:
        if card in before:
            raise SetupError(f"{card} is both in the hand and on the table. Change one.")
    trick = _trick(rules, played, trumps, rules.table.clockwise_from(YOU)[-len(before)])
    if trick.order.trumps:
        return MarkLegal(rules, trick, trick.order.sort(held))
    return FollowWithJoker(rules, trick, trick.order.sort(held))


def packet_size(rules: Rules, number: int, *, dealer: str = "N") -> Question:
    """How many cards are in the packet that is dealt first, second, or at any other `number`?

    >>> packet_size(Rules(), 5).answers()
    [('1',)]
    """
    last = len(packets(rules, dealer))
    if type(number) is not int or not 1 <= number <= last:
        raise SetupError(f"A deal has packets 1 to {last}, and no packet {number!r}.")
    return HowMany(rules, rules.table.seat(dealer), number - 1)


def lowest_bid(rules: Rules, suit: str, *, over: str) -> Question:
    """What is the lowest bid in a `suit`, or in "NT", that may be made `over` another?

    >>> lowest_bid(Rules(), "spades", over="7H").answers()
    [('8S',)]
    """
    return CheapestBid(rules, _bid(rules, over), CardOrder.of(suit).trumps)


def count_tricks(rules: Rules, hand: str, *, trumps: str) -> Question:
    """How many tricks does lesson 7's three-line rule expect of a side with this `hand`?

    >>> count_tricks(Rules(), "JK JD AH 9H 6H AS 8S 7S 10C 9D", trumps="hearts").answers()
    [('7',)]
    """
    return CountTricks(rules, Suit.parse(trumps), _pile(rules, "A hand", hand, TRICKS))


def cards_to_call(rules: Rules, cards: str, *, hand: str, discards: str, trumps: str) -> Question:
    """At a table of five, which of these `cards` may the contractor call to find a partner?

    >>> hand = "JK JH AH KH 9H 7H AS KS 8C 5D"
    >>> cards_to_call(Rules(), "JD AS AC", hand=hand, discards="2C 3C 2D", trumps="H").answers()
    [('AC',)]
    """
    rules = settled(rules, {"players": 5})
    held = _pile(rules, "A hand", hand, TRICKS)
    thrown = _pile(rules, "The discard", discards, rules.kitty_size)
    for card in set(held) & set(thrown):
        raise SetupError(f"{card} is both in the hand and discarded. Change one.")
    options, suit = Hand.parse(cards), Suit.parse(trumps)
    _check_pack(rules, options)
    question = MayCall(rules, suit, CardOrder.of(suit).sort(held), thrown, options)
    if question.answers() == [()]:
        raise SetupError("None of these cards may be called. Add one that may.")
    return question


def what_to_bid(rules: Rules, hand: str, *, calls: str = "") -> Question:
    """What should be called with ten cards, after these `calls`? Any sensible call is right.

    >>> what_to_bid(Rules(), "♠976 ♥965 ♣97 ♦86", calls="pass, 9H").answers()
    [('pass',)]
    """
    # This loads the players, which the other questions never need.
    from five_hundred.teaching.drills.any_call import ChooseAnyCall

    return ChooseAnyCall(
        rules, HandQuestion(rules, read_cards(hand), read_calls(rules, calls)).view
    )


def score(rules: Rules, bid: str, *, tricks: int, contractor: str = "S") -> Question:
    """What does each side score, when the contractor's side takes so many `tricks` in `bid`?

    >>> score(Rules(), "7H", tricks=8).answers()
    [('200', '20')]
    """
    contract = Contract(_bid(rules, bid), rules.table.seat(contractor))
    if is_inkle(contract.bid, rules):
        raise SetupError(str(InkleNotPlayed(contract.bid)))
    if type(tricks) is not int or not 0 <= tricks <= TRICKS:
        raise SetupError(f"`tricks` must be a whole number from 0 to {TRICKS}, not {tricks!r}.")
    partners = 0 if contract.bid.misere else tricks // 3
    theirs = TRICKS - tricks
    shares = (tricks - partners, theirs // 2, partners, theirs - theirs // 2)
    taken = dict(zip(rules.table.clockwise_from(contract.contractor), shares, strict=True))
    return WriteScore(rules, contract, tuple(taken[seat] for seat in rules.table.seats))


def ending(
    rules: Rules, hands: Mapping[str, str], *, trumps: str, contractor: str = "S"
) -> Question:
    """The last two to seven tricks, played out against the solver. South leads, and must do best.

    >>> hands = {"S": "AH AS", "W": "5H 6D", "N": "7S 8S", "E": "9S 7D"}
    >>> ending(Rules(), hands, trumps="H").answers()
    [('AH',)]
    """
    from five_hundred.teaching.exercises.endgame import parse_endgame
    from five_hundred.teaching.exercises.puzzle import Puzzle

    if not isinstance(hands, Mapping):
        raise SetupError('Give each seat its hand, as in {"S": "AH AS", "W": "5H 6D", ...}.')
    for hand in map(Hand.parse, hands.values()):
        _check_pack(rules, hand)
        if not 2 <= len(hand) <= 7:
            raise SetupError(
                f"An ending has 2 to 7 tricks, but a hand has {counted(len(hand), 'card')}."
            )
    endgame = parse_endgame(rules, hands, trumps, contractor)
    if not (endgame.goal if endgame.attacking else endgame.size - endgame.goal):
        raise SetupError("South's side cannot win a trick here, so there is nothing to ask.")
    return Puzzle(rules, endgame)


def _trick(rules: Rules, cards: str, trumps: str | None, leader: str) -> Trick:
    trick = Trick.parse(cards, trumps=trumps, leader=leader)
    _check_pack(rules, trick.cards)
    if jokers_in(trick.cards[:1]) and not trick.order.trumps:
        raise SetupError("With no trumps, a joker that is led must call a suit. Lead another card.")
    return replace(trick, order=CardOrder.of(trick.order.trumps, rules.two_jokers))


def _bid(rules: Rules, text: str) -> Bid:
    bid = read_bid(text)
    if bid not in ladder(rules).rungs:
        raise SetupError(f"These rules have no {rules.terms.call(bid)}.")
    return bid


def _pile(rules: Rules, name: str, text: str, size: int) -> Hand:
    cards = read_cards(text)
    _check_pack(rules, cards)
    if len(cards) != size:
        raise SetupError(f"{name} has {size} cards, and this has {len(cards)}.")
    return cards


def _check_pack(rules: Rules, cards: Hand) -> None:
    for card in cards.without(*rules.pack):
        raise SetupError(f"{card} is not in the {len(rules.pack)}-card pack. Change the card.")
