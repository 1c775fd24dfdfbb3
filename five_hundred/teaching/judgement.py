"""Examples and explorers for the lessons on playing well. Importing this loads the network.

Nothing is sampled until the learner presses something, so a notebook's outputs never vary.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from five_hundred.engine.actions import Discard
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Card, Hand, Suit, labels
from five_hundred.engine.deal import Deal
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.players import three_line_rule
from five_hundred.players.call_meanings import broken_promise
from five_hundred.players.coach.advising import ROUGHER
from five_hundred.players.coach.odds_words import in_ten, is_made
from five_hundred.players.judge.ranking import SAMPLE, Ranking
from five_hundred.players.judge.trial import Trial
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile
from five_hundred.screens.rows import YOU, small_row, suit_row, trumps_fact
from five_hundred.teaching.drills import own_hand
from five_hundred.teaching.exercises.endgame import parse_endgame
from five_hundred.teaching.exercises.puzzle import Puzzle, PuzzleSession
from five_hundred.teaching.exercises.sitting import Surround
from five_hundred.teaching.slides import Slide, Walkthrough

__all__ = ["Ending", "Spread", "TryDiscards", "count", "ending", "worked_hand"]


def worked_hand(rules: Rules, hand: str, *, trumps: str) -> Walkthrough:
    """The three-line rule, a line at a time, with the cards of `hand` that each line counts.

    >>> shown = worked_hand(Rules(), "JK JD AH 9H 6H AS 8S 7S 10C 9D", trumps="hearts")
    >>> [slide.note.headline for slide in shown.slides]
    ['Top cards: 3.', 'Long trumps: 3 + 2 = 5.', 'Help: 5 + 2 = 7 tricks.']
    >>> [str(tile.shows) for tile in shown.slides[1].rows[0].tiles if tile.tag]
    ['9H', '6H']
    """
    suit = Suit.parse(trumps)
    order = CardOrder.of(suit, rules.two_jokers)
    cards = order.sort(Hand.parse(hand))
    top, long = three_line_rule.top_cards(cards, suit), order.in_suit(cards, suit)[3:]
    own, total = len(top) + len(long), three_line_rule.likely_tricks(cards, suit)
    sums = (
        f"Top cards: {len(top)}.",
        f"Long trumps: {len(top)} + {len(long)} = {own}.",
        f"Help: {own} + {total - own} = {total} tricks.",
    )
    slides = []
    for lit, so_far, line in zip(
        (top, long, ()), sums, three_line_rule.rule_for(rules), strict=True
    ):
        row = Row(
            "hand", tuple(Tile(c, mark="lit", tag="+1") if c in lit else Tile(c) for c in cards)
        )
        slides.append(Slide("Count a hand", (trumps_fact(suit),), (row,), Note(so_far, (line,))))
    return Walkthrough(slides, "Next line")


def count(rules: Rules, hand: str, *, trumps: str) -> Walkthrough:
    """A walkthrough that counts `hand` by the three-line rule, once for each suit in `trumps`.

    >>> shown = count(Rules(), "JK JH AH KH 7H AS 9S 8C 6C 5D", trumps="H S")
    >>> shown.frame().note.lines[-1]
    '**2** for partner and the kitty, so **7** in all.'

    Raises `NotationError` for a card or a suit that cannot be read.
    """
    cards = Hand.parse(hand)
    slides = []
    for suit in map(Suit.parse, trumps.split()):
        order = CardOrder.of(suit)
        tiles = tuple(Tile(c, mark="lit" if order.is_trump(c) else "") for c in order.sort(cards))
        note = Note(lines=three_line_rule.working(cards, suit, rules.terms))
        slides.append(Slide("Count a hand", (trumps_fact(suit),), (Row("hand", tiles),), note))
    return Walkthrough(slides, "Another suit")


class Spread:
    """An explorer that shows how often `hand` takes each number of tricks.

    The learner chooses trumps, and the computer deals the other cards many times and plays them
    out. `hand` is ten cards.

    >>> spread = Spread(Rules(), "JK JH AH KH 7H AS 9S 8C 6C 5D")
    >>> spread.choose(Suit.HEARTS)
    >>> [bar.below for bar in spread.frame().rows[-1].tiles]
    ['0–4', '5', '6', '7', '8', '9', '10']
    """

    def __init__(self, rules: Rules, hand: str) -> None:
        self.rules = rules
        self.view = own_hand.calling_first(rules, Hand.parse(hand))
        self.trumps: Suit | None = None
        # For the suit chosen: its bars, and the odds of the rule's bid.
        self._found: tuple[Row, Note] | None = None

    def frame(self) -> Frame:
        """The hand and the suits, with the bars once a suit is chosen."""
        cards = CardOrder.of(self.trumps).sort(self.view.hand)
        rows = [small_row(cards, "Your hand"), suit_row(self.trumps, self._pick)]
        note = Note(
            lines=(
                "Choose trumps. The computer deals the other cards many times, and plays them out.",
            )
        )
        if self._found:
            bars, note = self._found
            rows.append(bars)
        another = Button("Another hand", self._deal_another)
        frame = Frame("How many tricks?", (), tuple(rows), note, (another,))
        if self.trumps and not self._found:
            return _playing_out(frame, partial(self.choose, self.trumps))
        return frame

    def _pick(self, trumps: Suit) -> None:
        self.trumps, self._found = trumps, None

    def _deal_another(self) -> None:
        self.view = Deal.shuffled(self.rules, dealer="E").seen_by(YOU)
        self.trumps = self._found = None

    def choose(self, trumps: Suit) -> None:
        """Plays the hand out many times with these trumps."""
        self.trumps = trumps
        by_rule = three_line_rule.likely_tricks(self.view.hand, self.trumps)
        lowest = 6 if self.rules.lowest_bid == "six" else 7
        bid = Bid(min(max(by_rule, lowest), 9), self.trumps)
        trial = Trial(self.view, Random(0), SAMPLE)
        tricks = [result.tricks for result in trial.results(bid, trial.sample, stands=True)]
        words = "The three-line rule finds no bid in this suit."
        if broken_promise(self.view, bid):
            words = "The three-line rule is only for a suit with four or more trumps."
        elif by_rule >= lowest:
            bids = (bid, Bid(bid.tricks + 1, bid.trumps))
            odds = (f"{one.label} {is_made(trial.odds(one).chance or 0)}." for one in bids)
            words = " ".join([f"The three-line rule says {by_rule}.", *odds])
        self._found = _bars(tricks, by_rule), Note(lines=tuple(filter(None, [words, ROUGHER])))


def _playing_out(frame: Frame, work: Callable[[], None]) -> Frame:
    """Play-outs take longer than a press should, so they wait until the press is answered."""
    return replace(frame, note=Note(lines=("Playing it out…",)), wait=1, then=work)


def _bars(taken: list[int], by_rule: int) -> Row:
    """A bar for each number of tricks, with the three-line rule's number lit."""
    shares = {"0–4": sum(tricks < 5 for tricks in taken) / len(taken)}
    shares |= {str(tricks): taken.count(tricks) / len(taken) for tricks in range(5, 11)}
    bars = (
        Tile(
            f"{share:.0%}",
            below=tricks,
            height=round(100 * share),
            mark="lit" if tricks == str(by_rule) else "",
        )
        for tricks, share in shares.items()
    )
    return Row("bars", tuple(bars), "How often your side takes each number of tricks")


class TryDiscards:
    """An explorer that shows how often a discard makes `bid`, beside the coach's discard.

    South has won the bidding with `hand`, and picked up `kitty`. Where the rules have a larger
    kitty, low cards are added to it.

    >>> hand = "JK JH AH KH 7H AS 9S 8C 6C 5D"
    >>> tried = TryDiscards(Rules(), hand, kitty="6H 7S 9D", bid="7H")
    >>> for key in ("8C", "6C", "5D", "try it", "go"):
    ...     tried.frame().actions[key]()
    >>> tried.frame().note.lines[0].startswith("With that discard")
    True
    """

    def __init__(self, rules: Rules, hand: str, *, kitty: str, bid: str) -> None:
        self.bid = Bid.parse(bid)
        given = Hand.parse(f"{hand} {kitty}")
        rest = rules.pack.without(*given)
        spare = sorted(rest, key=lambda card: (card.suit is self.bid.trumps, card.rank))
        missing = rules.kitty_size - len(Hand.parse(kitty))
        self.view = own_hand.discarding(rules, Hand([*given, *spare[:missing]]), self.bid)
        self.marked = Hand()
        # On the marked cards, once they have been tried.
        self.verdict: Note | None = None
        self._is_tried = False

    @property
    def bookmark(self) -> str:
        """The marked cards."""
        return str(self.marked)

    def return_to(self, bookmark: str) -> None:
        """Marks those cards again."""
        self._mark(Hand(card for card in Hand.parse(bookmark) if card in self.view.hand))

    def frame(self) -> Frame:
        """The cards to mark, and the verdict on the discard just tried."""
        rules = self.view.rules
        tiles = tuple(
            Tile(card, chosen=card in self.marked, action=partial(self._toggle, card))
            for card in CardOrder.of(self.bid.trumps).sort(self.view.hand)
        )
        invitation = f"Mark {rules.kitty_size} to throw away, and see how often you make the bid."
        buttons = (
            Button("Try it", self._ask, main=True, enabled=len(self.marked) == rules.kitty_size),
            Button("Clear", partial(self._mark, Hand())),
        )
        frame = Frame(
            "Try a discard",
            (f"You bid **{rules.terms.call(self.bid)}**",),
            (Row("held", tiles),),
            self.verdict or Note(lines=(invitation,)),
            buttons,
        )
        return _playing_out(frame, self._try) if self._is_tried and not self.verdict else frame

    def _ask(self) -> None:
        self._is_tried = True

    def _toggle(self, card: Card) -> None:
        marked = self.marked
        self._mark(marked.without(card) if card in marked else Hand((*marked, card)))

    def _mark(self, cards: Hand) -> None:
        self.marked, self.verdict, self._is_tried = cards, None, False

    def _try(self) -> None:
        """Sets the marked cards beside the coach's choice."""
        ranking = self._ranking
        best, trial = ranking.best, ranking.trial
        assert isinstance(best, Discard)
        mine, theirs = (trial.odds(one).chance or 0 for one in (Discard(self.marked), best))
        words = f"With that discard, you make the bid {in_ten(mine)}."
        verdict = f"Throw {labels(best.cards)} instead, and you make it {in_ten(theirs)}."
        if theirs < mine or in_ten(theirs) == in_ten(mine):
            verdict = "That is as good as the coach’s."
        self.verdict = Note(lines=tuple(filter(None, [words, verdict, ROUGHER])))

    @cached_property
    def _ranking(self) -> Ranking:
        return Ranking(self.view, Random(0))


def ending(
    rules: Rules, hands: Mapping[str, str], *, trumps: str, contractor: str = "S"
) -> Walkthrough:
    """A walkthrough of the last few tricks, a trick at a time. South leads, and nobody errs.

    >>> hands = {"S": "AH AS", "W": "5H 6D", "N": "7S 8S", "E": "9S 7D"}
    >>> ending(Rules(), hands, trumps="H").frame().title
    'Watch: take all 2 tricks.'

    Raises `SetupError` unless all four seats have the same number of cards from the pack.
    """
    now = parse_endgame(rules, hands, trumps, contractor)
    title = f"Watch: {now.target()}."
    slides = [Slide(title, note=Note(lines=(now.news(),)), felt=now.felt())]
    while not now.play.over:
        now = now.after(now.best)
        if not now.play.trick.cards:
            trick = now.done[-1]
            left = sum(
                trick.order.is_trump(card) for seat in map(Seat, "EW") for card in now.hands[seat]
            )
            note = Note(lines=(f"{trick.reason} Trumps left with West and East: {left}.",))
            slides.append(Slide(title, note=note, felt=now.felt()))
    return Walkthrough(slides, "Next trick")


# A step holds back its own main button while the winning line is being stepped through.
_IN_A_STEP = Surround(holds_the_step=True)


class Ending(PuzzleSession):
    """The last few tricks as a puzzle. South leads, and may try as often as they like.

    The goal is the best that South can do, and nothing is graded. Here West would trump A♠:

    >>> hands = {"S": "AH AS", "W": "5H 6D", "N": "7S 8S", "E": "9S 7D"}
    >>> puzzle = Ending(Rules(), hands, trumps="H")
    >>> puzzle.frame().actions["AS"]()
    >>> puzzle.frame().note.headline
    'Draw trumps. A♠ lets it slip.'
    >>> print(puzzle.frame().note.lines[0].replace(". ", ".\\n"))
    West has no spades, and trumps your A♠ with 5♥.
    A♥ works: it draws West’s 5♥, and then your A♠ wins.

    Raises `SetupError` unless all four seats have the same number of cards from the pack.
    """

    def __init__(
        self, rules: Rules, hands: Mapping[str, str], *, trumps: str, contractor: str = "S"
    ) -> None:
        super().__init__((Puzzle(rules, parse_endgame(rules, hands, trumps, contractor)),))

    def frame(self, around: Surround = _IN_A_STEP) -> Frame:
        return super().frame(around)
