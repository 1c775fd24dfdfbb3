"""Examples and explorers for the lessons on playing well. Importing this loads the solver.

Nothing is sampled until the learner presses something, so a notebook's outputs never vary.
"""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from five_hundred.engine.actions import Discard
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import PASS, Bid
from five_hundred.engine.cards import Card, Hand, Suit, labels
from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import SetupError
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase
from five_hundred.players import forecasts, kitty, simulated_bidding, simulation
from five_hundred.players.expert import in_ten, odds_of
from five_hundred.teaching.display.frame import Button, Frame, Note, Row, Tile
from five_hundred.teaching.display.rows import YOU, small_row, suit_row, trumps_fact
from five_hundred.teaching.examples import Walkthrough
from five_hundred.teaching.exercises import endgame
from five_hundred.teaching.exercises.puzzle import Puzzle, PuzzleSession
from five_hundred.teaching.exercises.session import NEXT
from five_hundred.teaching.reference import three_line_rule

__all__ = ["Ending", "Spread", "TryDiscards", "count", "ending"]


def count(rules: Rules, hand: str, *, trumps: str) -> Walkthrough:
    """One hand, counted by the three-line rule for each suit named in `trumps`."""
    cards, frames = Hand.parse(hand), []
    for suit in map(Suit.parse, trumps.split()):
        order = CardOrder.of(suit)
        tiles = tuple(Tile(c, mark="lit" if order.is_trump(c) else "") for c in order.sort(cards))
        note = Note(lines=three_line_rule.working(cards, suit))
        frames.append(Frame("Count a hand", (trumps_fact(suit),), (Row("hand", tiles),), note))
    return Walkthrough(frames, "Another suit")


def _holding(rules: Rules, hand: str, kitty: str = "") -> Deal:
    """South calls first with `hand`. Where the other cards lie is never looked at."""
    mine, middle = Hand.parse(hand), Hand.parse(kitty)
    rest = rules.pack.without(*mine, *middle)
    hands = {"S": mine, "W": rest[:10], "N": rest[10:20], "E": rest[20:30]}
    return Deal.from_hands(rules, hands, dealer="E")


class Spread:
    """How many tricks a hand takes with each suit as trumps."""

    def __init__(self, rules: Rules, hand: str) -> None:
        self.rules, self.view = rules, _holding(rules, hand).seen_by(YOU)
        self.forecast: forecasts.Forecast | None = None

    def frame(self) -> Frame:
        forecast, hand = self.forecast, self.view.hand
        trumps = forecast.bid.trumps if forecast else None
        rows = [small_row(CardOrder.of(trumps).sort(hand), "Your hand"), suit_row(trumps)]
        note = Note(
            lines=(
                "Choose trumps. The computer deals the other cards many times, and plays them out.",
            )
        )
        if forecast and trumps:
            chances, rule = forecast.chances, three_line_rule.likely_tricks(hand, trumps)
            shares = {"0–4": sum(chances[:5])} | {str(n): chances[n] for n in range(5, 11)}
            bars = (
                Tile(
                    f"{share:.0%}",
                    below=tricks,
                    height=round(100 * share),
                    mark="lit" if tricks == str(rule) else "",
                )
                for tricks, share in shares.items()
            )
            rows.append(Row("bars", tuple(bars), "How often your side takes each number of tricks"))
            bids = (replace(forecast, bid=Bid(max(6, min(rule, 9)) + up, trumps)) for up in (0, 1))
            odds = " ".join(map(odds_of, bids))
            says = f"says {rule}. {odds}" if rule > 5 else "finds no bid in this suit."
            note = Note(lines=(f"The three-line rule {says}",))
        return Frame(
            "How many tricks?", (), tuple(rows), note, (Button("another", "Another hand"),)
        )

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        view = self.view
        if key == "another":
            self.view, self.forecast = Deal.shuffled(self.rules, dealer="E").seen_by(YOU), None
            return
        bid = Bid(6, Suit(key))
        (tricks,) = simulated_bidding.rehearse(view, [Contract(bid, YOU)], Random(0), 1.5)
        counted = forecasts.own_forecast(view, bid, forecasts.count_of(view))
        self.forecast = simulated_bidding.corrected(counted, tricks)


class TryDiscards:
    """How often each discard makes the contract. With a larger kitty, more cards are added."""

    def __init__(self, rules: Rules, hand: str, *, kitty: str, bid: str) -> None:
        self.bid, deal = Bid.parse(bid), _holding(rules, hand, kitty)
        rest = rules.pack.without(*deal.hands[YOU], *Hand.parse(kitty))
        spare = sorted(rest, key=lambda card: (card.suit is self.bid.trumps, card.rank))
        full = f"{kitty} {Hand(spare[: rules.kitty_size - len(Hand.parse(kitty))])}"
        deal = _holding(rules, hand, full).apply(self.bid)
        while deal.phase is Phase.AUCTION:
            deal = deal.apply(PASS)
        self.view = deal.seen_by(YOU)
        self.marked: list[Card] = []
        self.note = self._invitation = Note(
            lines=(f"Mark {rules.kitty_size} to throw away, and see how often you make the bid.",)
        )

    def frame(self) -> Frame:
        cards = CardOrder.of(self.bid.trumps).sort(self.view.hand)
        tiles = tuple(Tile(card, str(card), chosen=card in self.marked) for card in cards)
        ready = len(self.marked) == self.view.rules.kitty_size
        buttons = (Button("try", "Try it", main=True, enabled=ready), Button("clear", "Clear"))
        return Frame(
            "Try a discard",
            (f"You bid **{self.bid.label}**",),
            (Row("held", tiles),),
            self.note,
            buttons,
        )

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.note = self._invitation
        if key == "clear":
            self.marked = []
        elif key != "try":
            card = Card.parse(key)
            (self.marked.remove if card in self.marked else self.marked.append)(card)
        else:
            usual = next(kitty.discards(self.view.rules, self.view.hand, self.bid))
            mine, theirs = self._makes(Discard(Hand(self.marked)).cards), self._makes(usual)
            other = f"Throw {labels(usual)} instead, and you make it {in_ten(theirs)}."
            close = theirs < mine or in_ten(theirs) == in_ten(mine)
            words = f"With that discard and best play, you make the bid {in_ten(mine)}."
            self.note = Note(lines=(words, "That is as good as the coach’s." if close else other))

    def _makes(self, thrown: Hand) -> float:
        """Each discard is tried by itself, so its figure never depends on what else was tried."""
        trial = simulation.try_discards(self.view, [thrown], Random(0), 1.5)
        return sum(map(self.bid.made_with, trial.tricks[Discard(thrown)])) / max(1, trial.size)


def _ending(
    rules: Rules, hands: Mapping[str, str], trumps: str, contractor: str
) -> endgame.Endgame:
    cards = {str(rules.table.seat(seat)): Hand.parse(hand) for seat, hand in hands.items()}
    every = Hand.parse([card for hand in cards.values() for card in hand])
    sizes = {len(cards.get(seat, ())) for seat in rules.table.seats}
    if len(sizes) > 1 or not 0 < min(sizes) <= 10 or every.without(*rules.pack):
        raise SetupError(
            "Give all four seats the same number of cards, from 1 to 10, from the pack."
        )
    opening = endgame.Endgame.of(
        rules, cards, Suit.parse(trumps), rules.table.seat(contractor), YOU
    )
    return opening.with_best_goal()


def ending(
    rules: Rules, hands: Mapping[str, str], *, trumps: str, contractor: str = "S"
) -> Walkthrough:
    """South leads, and everybody plays perfectly. It shows a trick at a time."""
    now = _ending(rules, hands, trumps, contractor)
    title = f"Watch: {now.task().partition(': ')[2]}"
    frames = [
        Frame(title, now.facts(), now.rows(), Note(lines=("South is to lead.",)), settled=True)
    ]
    while not now.play.over:
        now = now.after(now.best)
        if not now.play.trick.cards:
            trick = now.done[-1]
            left = sum(
                trick.order.is_trump(card) for seat in map(Seat, "EW") for card in now.hands[seat]
            )
            note = Note(lines=(f"{trick.reason} Trumps left with West and East: {left}.",))
            frames.append(Frame(title, now.facts(), now.rows(), note, settled=True))
    return Walkthrough(frames, "Next trick")


class Ending(PuzzleSession):
    """South leads, and may try as often as they like."""

    def __init__(
        self, rules: Rules, hands: Mapping[str, str], *, trumps: str, contractor: str = "S"
    ) -> None:
        super().__init__((Puzzle(rules, _ending(rules, hands, trumps, contractor)),))

    def frame(self) -> Frame:
        frame = super().frame()
        return replace(frame, buttons=tuple(b for b in frame.buttons if b.key != NEXT))
