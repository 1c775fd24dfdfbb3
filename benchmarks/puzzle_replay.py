"""An ending played from the rule book on plain text. It shares no logic with the engine."""

from dataclasses import dataclass, replace
from functools import cache

RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
SEATS = "NESW"
SIDE = {"N": "NS", "S": "NS", "E": "EW", "W": "EW"}

# Each seat and its card, in the order played.
Plays = tuple[tuple[str, str], ...]


@cache
def ranking(suit: str, trumps: str) -> list[str]:
    """A suit's cards, highest first. With no `trumps` it is a misère."""
    top = ["JK", f"J{trumps}", f"J{SAME_COLOUR[trumps]}"] if trumps else []
    plain = [rank + suit for rank in RANKS if rank + suit not in top]
    return [*top, *plain] if suit == trumps else plain


def suit_of(card: str, trumps: str) -> str:
    return trumps if trumps and card in ranking(trumps, trumps) else card[-1]


def best_of(plays: Plays, trumps: str) -> tuple[str, str]:
    """Who wins a trick, and with what."""
    order = ranking(suit_of(plays[0][1], trumps), trumps)
    if trumps:
        order = ranking(trumps, trumps) + order
    return next(play for card in order for play in plays if play[1] == card)


@dataclass(frozen=True)
class Moment:
    """The hands clockwise from North, the trick so far, and whose turn it is."""

    trumps: str
    contractor: str
    hands: tuple[tuple[str, ...], ...]
    table: Plays
    turn: str

    def hand(self, seat: str) -> tuple[str, ...]:
        return self.hands[SEATS.index(seat)]

    def legal(self) -> list[str]:
        hand = self.hand(self.turn)
        led = suit_of(self.table[0][1], self.trumps) if self.table else ""
        return [card for card in hand if suit_of(card, self.trumps) == led] or list(hand)

    def after(self, card: str) -> tuple["Moment", Plays]:
        """The next moment, and the trick if this card finishes one."""
        hands = tuple(tuple(held for held in hand if held != card) for hand in self.hands)
        table = (*self.table, (self.turn, card))
        if len(table) == (4 if self.trumps else 3):
            return replace(self, hands=hands, table=(), turn=best_of(table, self.trumps)[0]), table
        clockwise = (SEATS * 2)[SEATS.index(self.turn) + 1 :]
        turn = next(seat for seat in clockwise if self.hand(seat))
        return replace(self, hands=hands, table=table, turn=turn), ()


def tricks_after(moment: Moment, card: str) -> int:
    """The contractors' tricks from here with best play, by plain minimax. A misère gives 0 or 1."""
    following, finished = moment.after(card)
    taken = bool(finished) and following.turn in SIDE[moment.contractor]
    if (taken and not moment.trumps) or not any(following.hands):
        return int(taken)
    return taken + _tricks(following)


@cache
def _tricks(moment: Moment) -> int:
    wants_them = (moment.turn in SIDE[moment.contractor]) == bool(moment.trumps)
    outcomes = [tricks_after(moment, card) for card in moment.legal()]
    return max(outcomes) if wants_them else min(outcomes)


def forget() -> None:
    """Frees what the minimax has remembered."""
    _tricks.cache_clear()


class Replay:
    """Some cards played in turn from a moment. Tricks are numbered from 0."""

    def __init__(self, start: Moment, cards: list[str]) -> None:
        self.trumps = start.trumps
        self.first = cards[0]
        self.tricks: list[Plays] = []
        # The moment at which each card was chosen.
        self.before: dict[str, Moment] = {}
        self.is_legal = True
        moment = start
        for card in cards:
            self.is_legal &= card in moment.legal()
            self.before[card] = moment
            moment, finished = moment.after(card)
            if finished:
                self.tricks.append(finished)
        self.taken = sum(self.seat(card) in SIDE[start.contractor] for card in self.takers())
        self.is_finished = not any(moment.hands) or (not self.trumps and self.taken == 1)

    def takers(self) -> list[str]:
        return [best_of(trick, self.trumps)[1] for trick in self.tricks]

    def number(self, card: str) -> int:
        """Raises `ValueError` for a card that is never played."""
        return [card in dict(trick).values() for trick in self.tricks].index(True)

    def trick(self, card: str) -> dict[str, str]:
        """Each seat's card on the trick that this one falls on."""
        return dict(self.tricks[self.number(card)])

    def seat(self, card: str) -> str:
        return next(seat for seat, played in self.trick(card).items() if played == card)

    def lead(self, card: str) -> str:
        return self.tricks[self.number(card)][0][1]

    def taker(self, card: str) -> str:
        return self.takers()[self.number(card)]

    def wins(self, card: str) -> bool:
        return card in self.takers()

    def suit(self, card: str) -> str:
        return suit_of(card, self.trumps)

    def led(self, card: str) -> str:
        return self.suit(self.lead(card))

    def follows(self, card: str) -> bool:
        return self.suit(card) == self.led(card)

    def ruffs(self, card: str) -> bool:
        return self.suit(card) == self.trumps and not self.follows(card)

    def is_discard(self, card: str) -> bool:
        return not self.follows(card) and not self.ruffs(card)

    def is_now(self, card: str) -> bool:
        return self.number(card) == 0

    def has_to_win(self, card: str) -> bool:
        """Whether it wins, and so would any other card that its holder might play."""
        seat, plays = self.seat(card), self.tricks[self.number(card)]
        swapped = (
            tuple((who, other if who == seat else played) for who, played in plays)
            for other in self.before[card].legal()
        )
        return all(best_of(trick, self.trumps)[0] == seat for trick in swapped)
