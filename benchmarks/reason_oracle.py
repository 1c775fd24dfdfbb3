"""Checks what a typed reason claims against the whole deal, without the players' own helpers."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from five_hundred import Card, Deal, Suit
from five_hundred.engine.actions import Action, LeadJoker
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import JOKER, JOKERS, Rank
from five_hundred.engine.seats import Seat

# The longest hint that a phone's note has room for.
LONGEST = 150


class Truth:
    """The real position, at the turn of the seat to act."""

    def __init__(self, deal: Deal) -> None:
        assert deal.to_act
        self.deal = deal
        self.trick: Any = deal.trick
        self.seat = deal.to_act
        self.hand = deal.hands[self.seat]
        self.contract: Any = deal.contract
        self.trumps = deal.contract.bid.trumps if deal.contract else None
        self.misere = bool(deal.contract and deal.contract.bid.misere)
        self.table = deal.trick.cards if deal.trick else ()
        own = deal.contract and deal.contract.contractor == self.seat
        gone = [card for trick in deal.tricks for card in trick.cards]
        seen = {*self.hand, *self.table, *gone, *(deal.discards if own else ())}
        self.unseen = [card for card in deal.rules.pack if card not in seen]

    def suit(self, card: Card) -> Suit | None:
        if card in JOKERS:
            return self.trumps or self.deal.joker_suit
        if (
            self.trumps
            and card.rank == Rank.JACK
            and card.suit in (self.trumps, self.trumps.same_colour)
        ):
            return self.trumps
        return card.suit

    def height(self, card: Card) -> int:
        if card in JOKERS:
            return 101 if card == JOKER else 100
        if self.is_trump(card) and card.rank == Rank.JACK:
            return 99 if card.suit == self.trumps else 98
        return int(card.rank)

    def is_trump(self, card: Card) -> bool:
        return self.trumps is not None and self.suit(card) == self.trumps

    def among(self, cards: Iterable[Card], suit: Suit | None) -> list[Card]:
        return [card for card in cards if self.suit(card) == suit]

    def above(self, card: Card) -> int:
        out = self.among(self.unseen, self.suit(card))
        return sum(self.height(one) > self.height(card) for one in out)

    def below(self, card: Card) -> int:
        return len(self.among(self.unseen, self.suit(card))) - self.above(card)

    def wins(self, card: Card) -> bool:
        return bool(self.trick.add(card).winning_card == card)

    def lacks(self, seat: Seat, suit: Suit | None) -> bool:
        return not self.among(self.deal.hands[seat], suit)

    def is_friend(self, seat: Seat) -> bool:
        table = self.deal.rules.table
        if not self.contract:
            return seat in table.side_of(self.seat)
        holders = [s for s in table.seats if self.deal.called in set(self.deal.hands[s])]
        side = self.deal.contractors + "".join(holders)
        return (seat in side) == (self.seat in side)

    def bid(self, seat: Seat, suit: Suit | None) -> bool:
        calls = self.deal.calls
        return any(s == seat and isinstance(c, Bid) and c.trumps == suit for s, c in calls)


def _card(action: Any) -> Any:
    return action.card if isinstance(action, LeadJoker) else action


def card_fact_holds(t: Truth, fact: Any, action: Any) -> bool:
    card, other, trick = fact.card, fact.other, t.trick
    behind = trick.seats[len(trick.cards) + 1 :]
    suit, other_suit = t.suit(card), t.suit(other)
    held, other_held = len(t.among(t.hand, suit)), len(t.among(t.hand, other_suit))
    foes = [seat for seat in trick.seats if not t.is_friend(seat)]

    def only_other_wins() -> bool:
        return t.wins(other) and not t.wins(card)

    checks: dict[str, Callable[[], Any]] = {
        "CardFact": lambda: card != other,
        "Beats": lambda: (
            (t.wins(card), t.wins(other), fact.last, fact.best)
            == (True, False, not behind, trick.winning_card)
        ),
        "LeavesToFriend": lambda: (
            only_other_wins() and trick.winner == fact.friend and t.is_friend(fact.friend)
        ),
        "HoldsBack": lambda: (
            only_other_wins()
            and (not fact.friend or (fact.friend in behind and t.is_friend(fact.friend)))
        ),
        "BeatsCheaply": lambda: (
            t.wins(card) and t.height(card) < t.height(other) and fact.best == trick.winning_card
        ),
        "HarderToBeat": lambda: t.above(card) < t.above(other),
        "CannotWin": lambda: (
            not t.wins(other)
            and t.height(card) < t.height(other)
            and (not fact.friend or (fact.friend == trick.winner and t.is_friend(fact.friend)))
        ),
        "KeepsTrump": lambda: (
            t.is_trump(other)
            and not t.is_trump(card)
            and (not fact.drawn or all(t.lacks(foe, t.trumps) for foe in foes))
        ),
        "KeepsBetter": lambda: t.above(other) < t.above(card) and fact.top == (not t.above(other)),
        "EmptiesSuit": lambda: (
            suit == fact.suit != t.trumps
            and held == 1 < other_held
            and any(map(t.is_trump, t.hand))
        ),
        "DrawsTrumps": lambda: (
            (t.is_trump(card), t.is_trump(other), t.table, fact.higher, fact.out)
            == (True, False, (), t.above(card), len(t.among(t.unseen, t.trumps)))
        ),
        "TopCard": lambda: t.above(card) == 0 < t.above(other),
        "AvoidsVoid": lambda: suit != other_suit == fact.suit and t.lacks(fact.seat, fact.suit),
        "LeadsToVoid": lambda: (
            suit == fact.suit
            and t.lacks(fact.seat, suit)
            and (t.is_friend(fact.seat) or not fact.friend)
        ),
        "FriendsSuit": lambda: (
            suit == fact.suit
            and t.is_friend(fact.friend)
            and t.bid(fact.friend, suit)
            and not t.bid(fact.friend, other_suit)
        ),
        "SuitLengths": lambda: (fact.held, fact.other_held) == (held, other_held),
        "JokerCalls": lambda: (
            action == LeadJoker(fact.suit, card)
            and (fact.out, fact.beatable) == (len(t.among(t.unseen, fact.suit)), t.above(card) > 0)
        ),
        "GetsUnder": lambda: t.misere and only_other_wins() and fact.best == trick.winning_card,
        "StaysLow": lambda: t.misere and t.below(card) < t.below(other),
        "ShedsHigh": lambda: t.misere and t.below(card) > t.below(other),
    }
    return card == _card(action) and other in t.hand and bool(checks[type(fact).__name__]())


def discard_fact_holds(t: Truth, fact: Any, action: Any, rival: Any) -> bool:
    one, other = set(action.cards), set(rival.cards)
    left, other_left = set(t.hand) - one, set(t.hand) - other
    checks: dict[str, Callable[[], Any]] = {
        "DiscardFact": lambda: True,
        "DiscardEmpties": lambda: (
            not t.among(left, fact.suit)
            and t.among(other_left, fact.suit)
            and any(map(t.is_trump, left))
        ),
        "DiscardKeepsWinner": lambda: (
            fact.winner in other - one and (t.is_trump(fact.winner) or t.height(fact.winner) > 13)
        ),
        "DiscardGuards": lambda: (
            t.among(other_left, fact.king.suit) == [fact.king]
            and len(t.among(left, fact.king.suit)) > 1
        ),
    }
    differences = (set(fact.thrown), set(fact.kept)) == (one - other, other - one)
    return differences and bool(checks[type(fact).__name__]())


def _are_equal(t: Truth, cards: tuple[Card, ...]) -> bool:
    low, *_, high = sorted(map(t.height, cards))
    others = t.among([*t.unseen, *t.table], t.suit(cards[0]))
    one_suit = len(set(map(t.suit, cards))) == 1
    return one_suit and not any(low < t.height(card) < high for card in others)


def _is_settled(t: Truth, made: bool) -> bool:
    won = sum(trick.winner in t.deal.contractors for trick in t.deal.tricks)
    lost = len(t.deal.tricks) - won
    bid: int = t.contract.bid.tricks
    if t.misere:
        return won > 0 and not made
    return won >= bid if made else lost > 10 - bid


def _holds(t: Truth, part: Any, action: Any, rival: Any) -> bool:
    """Whether one part of a reason is true. Of a sample, only its consistency can be checked."""
    if hasattr(part, "kept"):
        return discard_fact_holds(t, part, action, rival)
    if isinstance(getattr(part, "other", None), Card):
        return part.other == _card(rival) and card_fact_holds(t, part, action)

    def attacking() -> bool:
        return part.attacking is t.is_friend(t.contract.contractor)

    checks: dict[str, Callable[[], Any]] = {
        "OnlyCard": lambda: t.deal.legal_actions() == (part.card,),
        "EqualCards": lambda: (
            set(part.cards) == set(t.deal.legal_actions()) and _are_equal(t, part.cards)
        ),
        "JokerFact": lambda: (
            (part.suit, part.other) == (action.suit, rival.suit)
            and part.held == sum(isinstance(c.suit, Suit) and c.suit == part.suit for c in t.hand)
        ),
        "PartnerFact": lambda: (
            part.card not in t.hand and part.trumps == sum(map(t.is_trump, t.hand))
        ),
        "QuotedOdds": lambda: attacking() and 0 <= part.chance <= 1,
        "BetterOdds": lambda: attacking() and (part.chance > part.other_chance) == part.attacking,
        "Settled": lambda: _is_settled(t, part.made),
        "MoreTricks": lambda: 0.05 <= part.tricks <= 10 - len(t.deal.tricks),
        "SlightlyBetter": lambda: 0 < part.better <= part.layouts - part.worse,
        "Unbeatable": lambda: t.misere and t.seat not in t.deal.contractors,
        **dict.fromkeys(("TooClose", "NoDifference", "NothingMatters"), lambda: part.layouts > 0),
    }
    return bool(checks[type(part).__name__]())


def claims(deal: Deal, action: Action, reason: Any) -> Iterator[tuple[str, bool]]:
    """The name of each part of the reason for `action`, and whether it is true."""
    if type(reason).__name__ == "RunnerUp":
        yield "RunnerUp", reason.why.rival == action
        yield from claims(deal, reason.best, reason.why)
        return
    truth = Truth(deal)
    whole = type(reason).__name__ == "Compared"
    parts = (reason.fact, reason.evidence, reason.outlook) if whole else (reason,)
    for part in filter(None, parts):
        yield type(part).__name__, _holds(truth, part, action, reason.rival if whole else None)
    words = str(reason)
    yield "Fits a phone", len(words) <= LONGEST
    named = {Card.parse(label) for label in re.findall(r"(?:1[0-3]|[2-9JQKA])[♠♣♦♥]", words)}
    called = {getattr(action, "card", None)}
    yield "Names no hidden card", named <= {*truth.hand, *truth.table, *called}
