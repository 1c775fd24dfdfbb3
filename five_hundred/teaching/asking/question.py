"""A question about one hand, checked so that it could have come up at a real table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from five_hundred.engine.auction import Auction, InkleNotPlayed
from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.engine.cards import Hand, tidy
from five_hundred.engine.endings import ending
from five_hundred.engine.errors import SetupError
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import NUMBERS, counted, signed
from five_hundred.screens.rows import seat_at

NO_CARDS = Hand()
# No game comes near this many points, either way.
HIGHEST_SCORE = 9_999


@dataclass(frozen=True)
class HandQuestion:
    """Ten cards, at the asker's turn to call.

    `calls` came before that turn, and `score` is in the order of `sides_from_asker`, or empty.
    A `bid` is one that the asker has in mind. With a `kitty`, everybody then passed it, and the
    question is what to discard.

    Raises `SetupError`, which names the cause, if no table could have come to this.
    """

    rules: Rules
    hand: Hand
    calls: tuple[Call, ...] = ()
    score: tuple[int, ...] = ()
    bid: Bid | None = None
    kitty: Hand = NO_CARDS

    def __post_init__(self) -> None:
        check_hand(self.rules, self.hand)
        auction = auction_before_asker(self.rules, self.calls)
        check_score(self.rules, self.score)
        if self.bid and (reason := auction.objection(self.bid)):
            raise SetupError(f"You cannot bid {self.bid} here. {reason}")
        if self.kitty:
            check_kitty(self.rules, self.hand, self.kitty)
            check_contract(self.rules, self.bid)

    @property
    def view(self) -> SeatView:
        """All that the asker knows, when they must call or discard."""
        rules, auction = self.rules, auction_before_asker(self.rules, self.calls)
        if self.kitty:
            assert self.bid
            auction = passed_out(auction.after(self.bid))
        totals = dict(zip(sides_from_asker(rules), self.score, strict=False))
        return SeatView(
            seat=seat_at(rules),
            hand=tidy((*self.hand, *self.kitty)),
            phase=Phase.DISCARD if self.kitty else Phase.AUCTION,
            auction=auction,
            play=None,
            scores=tuple(totals.get(side, 0) for side in rules.table.sides),
            kitty=tidy(self.kitty),
            discards=NO_CARDS,
            open_hand=NO_CARDS,
        )


def sides_from_asker(rules: Rules) -> tuple[str, ...]:
    """The asker's side, and then the others clockwise."""
    table = rules.table
    return tuple(dict.fromkeys(map(table.side_of, table.clockwise_from(seat_at(rules)))))


def auction_of(rules: Rules, dealer: Seat, calls: Iterable[Call]) -> Auction:
    """The auction after these calls. Raises `SetupError` for the first that is impossible."""
    auction = Auction(rules, dealer)
    for number, call in enumerate(calls, start=1):
        if reason := auction.objection(call):
            raise SetupError(f"Call {number}, {call}, is impossible. {reason}")
        auction = auction.after(call)
    return auction


def auction_before_asker(rules: Rules, calls: Sequence[Call]) -> Auction:
    """The auction in which these calls bring the turn to the asker. That fixes who dealt."""
    for dealer in rules.table.seats:
        auction = auction_of(rules, dealer, calls)
        if auction.to_call == seat_at(rules):
            return auction
    if auction.contract:
        raise SetupError(
            f"The bidding is already over: {auction.contract.bid} won it. "
            "Give only the calls before your turn, "
            f"or add the {rules.terms.kitty} if that bid was yours."
        )
    how = "nobody bid more than an inkle" if auction.standing else "everybody passed"
    raise SetupError(f"The bidding is already over: {how}. Give only the calls before your turn.")


def passed_out(auction: Auction) -> Auction:
    """The auction once everybody who is still to call has passed."""
    while auction.to_call:
        auction = auction.after(PASS)
    return auction


def before_last_bid(calls: tuple[Call, ...]) -> tuple[tuple[Call, ...], Bid]:
    """The calls that came before the last bid, and that bid."""
    place, bid = [(place, call) for place, call in enumerate(calls) if isinstance(call, Bid)][-1]
    return calls[:place], bid


def check_contract(rules: Rules, bid: Bid | None) -> None:
    """Raises `SetupError` for a bid that cannot have won the kitty."""
    if bid and is_inkle(bid, rules):
        raise SetupError(str(InkleNotPlayed(bid)))


def check_hand(rules: Rules, hand: Hand) -> None:
    """Raises `SetupError` unless these are ten cards of the pack."""
    _check_cards(rules, hand, "Your hand", TRICKS)


def check_kitty(rules: Rules, hand: Hand, kitty: Hand) -> None:
    """Raises `SetupError` unless this kitty could have been dealt beside `hand`."""
    for card in kitty:
        if card in hand:
            raise SetupError(
                f"{card} is in both your hand and the {rules.terms.kitty}. Change one."
            )
    _check_cards(rules, kitty, f"The {rules.terms.kitty}", rules.kitty_size)


def _check_cards(rules: Rules, cards: Hand, name: str, size: int) -> None:
    for card in cards:
        if card not in rules.pack:
            raise SetupError(
                f"{card} is not in the {len(rules.pack)}-card pack for {NUMBERS[rules.players]} "
                "players. Change the card, or the rules."
            )
    if extra := len(cards) - size:
        mend = f"Take out {extra}" if extra > 0 else f"Add {-extra}"
        has = counted(len(cards), "card")
        raise SetupError(f"{name} has {has}, and must have {NUMBERS[size]}. {mend}.")


def check_score(rules: Rules, score: Sequence[int]) -> None:
    """Raises `SetupError` unless `score` is empty, or that of a game which is still going."""
    if not score:
        return
    sides = sides_from_asker(rules)
    if len(score) != len(sides):
        others = "theirs" if len(sides) == 2 else "the others’, clockwise from your left"
        raise SetupError(
            f"The score needs {NUMBERS[len(sides)]} totals, not {len(score)}: "
            f"yours, and then {others}."
        )
    for total in score:
        if type(total) is not int or abs(total) > HIGHEST_SCORE:
            raise SetupError(
                f"{total!r} is not a score. Give a whole number of at most four digits."
            )
    if min(score) < 0 and rules.failed_contract == "scores for the others":
        raise SetupError(
            f"No side can be on {signed(min(score))}, since these rules never take points away."
        )
    if end := ending(rules, dict(zip(sides, score, strict=True)), None):
        goal, lowest = end.goal, min(score)
        if lowest <= -goal:
            cause = f"a side on {signed(lowest)} has lost, since falling to {signed(-goal)} ends it"
        else:
            cause = f"a side on {max(score)} has won, since the first to {goal} wins in these rules"
        raise SetupError(f"That game is already over: {cause}. Give the score before this deal.")
