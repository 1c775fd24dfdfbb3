"""Running an auction to its end."""

from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import PASS, Bid
from five_hundred.engine.rules import Rules, settled
from five_hundred.engine.seats import Seat, side_name
from five_hundred.engine.words import listed
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.rows import calls_row, choice_row, seat_label
from five_hundred.teaching import rulebook
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    paragraph,
    picked,
)

OVER, STUCK, PLAYED = "over", "stuck", "played"


def whose_call(auction: Auction) -> str:
    """Why the next call falls where it does, or why there is none."""
    rules = auction.rules
    seat = auction.to_call
    if contract := auction.contract:
        one_call = rules.auction == "one call each"
        why = "Everybody has had their one call" if one_call else "The other three have passed"
        who, bid = contract.contractor.name, rules.terms.call(contract.bid)
        if auction.calls[-1] == (contract.contractor, PASS):
            return f"{who} chose not to raise, and so wins the bidding with {bid}."
        if contract.contractor in _raisers(auction):
            why += f" and {who} has raised once already"
        return f"{why}, so {who} wins the bidding with {bid}."
    if seat is None:
        return rulebook.all_pass(rules)
    if not auction.calls:
        return f"{seat.name} is on the dealer's left, and so calls first."
    if auction.standing and auction.raising:
        bid = rules.terms.call(auction.standing.bid)
        return f"The others have passed, so {seat.name} may raise {bid} or keep it."
    around = rules.table.clockwise_from(auction.calls[-1][0])
    if skipped := [other.name for other in around[1 : around.index(seat)]]:
        waiting = rules.after_pass == "back on a new suit"
        since = " and no bid has changed suit since" if waiting else ""
        return f"{listed(skipped)} passed earlier{since}, so {seat.name} is next."
    earlier = [call for caller, call in auction.calls if caller == seat]
    if earlier and earlier[-1] == PASS and rules.after_pass != "may bid again":
        return f"{seat.name} passed, but may bid again because {_way_back(auction)}."
    if earlier and earlier[-1] == PASS:
        return f"{seat.name} is next clockwise, and under these rules may bid after passing."
    if earlier:
        return f"{seat.name} has not passed, and so gets another turn."
    return f"{seat.name} is next, going clockwise."


def _bids(auction: Auction) -> list[tuple[Seat, Bid]]:
    return [(seat, call) for seat, call in auction.calls if isinstance(call, Bid)]


def _raisers(auction: Auction) -> set[Seat]:
    """The seats that have raised their own bid."""
    return {seat for (before, _), (seat, _) in pairwise(_bids(auction)) if seat == before}


def _way_back(auction: Auction) -> str:
    """The latest thing to let back those who had passed. There must have been one."""
    on_a_new_suit = auction.rules.after_pass == "back on a new suit"
    return next(
        f"{seat.name} raised their own bid"
        if seat == before
        else f"{auction.rules.terms.call(bid)} changed the suit"
        for (before, old), (seat, bid) in reversed(list(pairwise(_bids(auction))))
        if seat == before or (on_a_new_suit and not bid.same_suit_as(old))
    )


@dataclass(frozen=True)
class _AtAuction(Question):
    """A question about an auction, finished or not."""

    auction: Auction

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (f"{self.auction.dealer.name} dealt",)


@dataclass(frozen=True)
class WhoCalls(_AtAuction):
    """Say who calls next, or that the bidding is over."""

    def prompt(self) -> str:
        return "Whose turn is it to call?"

    def rows(self) -> tuple[Row, ...]:
        seats = (Tile(seat_label(seat), seat) for seat in self.rules.table.seats)
        return (calls_row(self.auction), Row("table", (*seats, Tile("Bidding is over", OVER))))

    def answers(self) -> list[Answer]:
        return picked(self.auction.to_call or OVER)

    def mistakes(self) -> Mistakes:
        auction, rules = self.auction, self.rules
        believed = {}
        if len(auction.calls) == len(rules.table.seats):
            once = replace(auction, rules=settled(rules, {"auction": "one call each"}))
            believed[Belief.ONE_CALL_EACH] = picked(once.to_call or OVER)
        lenient = replace(rules, auction="until one is left", after_pass="may bid again")
        seat = replace(auction, rules=lenient).to_call
        if (seat, PASS) in auction.calls:
            believed[Belief.PASS_IS_TEMPORARY] = picked(seat)
        if auction.raising:
            believed[Belief.OWN_BID_STANDS] = picked(OVER)
        elif (auction.to_call, PASS) in auction.calls:
            believed[Belief.PASS_IS_FINAL] = self._skipping_passers()
        return believed

    def hint(self) -> Note:
        auction = self.auction
        if auction.raising or _raisers(auction):
            return paragraph(rulebook.own_bid(self.rules))
        if auction.contract and self.rules.own_bid == "may be raised":
            return paragraph("A bidder who keeps their bid, and does not raise it, has won.")
        return paragraph(f"Calls go clockwise. {rulebook.auction(self.rules)}")

    def explain(self, answer: Answer) -> Note:
        return paragraph(whose_call(self.auction))

    def _skipping_passers(self) -> list[Answer]:
        """The answer of somebody who never gives a turn to a player who has passed."""
        calls, table = self.auction.calls, self.rules.table
        bidder = _bids(self.auction)[-1][0]
        seats = table.clockwise_from(table.left_of(calls[-1][0]))
        left = [seat for seat in seats if seat != bidder and (seat, PASS) not in calls]
        return picked(left[0] if left else OVER)


@dataclass(frozen=True)
class TricksNeeded(_AtAuction):
    """Say how many tricks the winning bid promises."""

    bid: Bid
    side: str

    mode = "write"

    def prompt(self) -> str:
        return f"How many tricks must {side_name(self.side)} take?"

    def rows(self) -> tuple[Row, ...]:
        return (calls_row(self.auction), Row("fields", (Tile("", "tricks", "At least"),)))

    def answers(self) -> list[Answer]:
        return picked(self.bid.tricks)

    def mistakes(self) -> Mistakes:
        return {Belief.TRICKS_ABOVE_SIX: picked(6 + self.bid.tricks)}

    def hint(self) -> Note:
        return paragraph("Only the last bid matters. Its number is the tricks promised.")

    def explain(self, answer: Answer) -> Note:
        bid = self.bid
        return paragraph(
            f"{bid.label} promises {bid.tricks} tricks from the two partners together."
        )


@dataclass(frozen=True)
class AllPassed(_AtAuction):
    """Say what happens when nobody bids, or bids no more than an inkle."""

    every_outcome: bool = False

    def prompt(self) -> str:
        ended = "The bidding is over" if self.auction.standing else "Everybody passed"
        return f"{ended}. What happens now?"

    def rows(self) -> tuple[Row, ...]:
        dealer, inkle = self.auction.dealer, self.auction.standing
        choices = {STUCK: f"{dealer.name} has to bid"}
        if inkle:
            choices = {PLAYED: f"{inkle.contractor.name} plays {inkle.bid.label}"}
        choices["next dealer"] = f"{self.rules.table.left_of(dealer).name} redeals"
        if self.every_outcome or self.rules.all_pass == "same dealer":
            choices["same dealer"] = f"{dealer.name} redeals"
        if self.every_outcome or self.rules.all_pass != "same dealer":
            choices["no trumps"] = "Play with no trumps"
        return (calls_row(self.auction), choice_row(choices))

    def answers(self) -> list[Answer]:
        return picked(self.rules.all_pass)

    def mistakes(self) -> Mistakes:
        believed = {Belief.DEAL_MOVES_ON: picked("next dealer")}
        if self.auction.standing:
            return believed | {Belief.INKLE_IS_PLAYED: picked(PLAYED)}
        return believed | {Belief.DEALER_IS_STUCK: picked(STUCK)}

    def hint(self) -> Note:
        return paragraph(rulebook.all_pass(self.rules))

    def explain(self, answer: Answer) -> Note:
        if inkle := self.auction.standing:
            return paragraph(f"{inkle.bid.label} is only an inkle. {rulebook.all_pass(self.rules)}")
        return self.hint()


def _an_auction(rules: Rules, random: Random) -> Exercise:
    auction = Auction(rules, random.choice(rules.table.seats))
    # The auction before each call, and at its end.
    stages = [auction]
    keenness = random.choice([0, 0.4, 0.5, 0.6, 0.6])
    while auction.to_call:
        bids = [call for call in auction.legal_calls() if isinstance(call, Bid) and not call.misere]
        bidding = bids and len(stages) < 6 and random.random() < keenness
        auction = auction.after(random.choice(bids[:4]) if bidding else PASS)
        stages.append(auction)
    contract = auction.contract
    if not contract:
        return (WhoCalls(rules, stages[-2]), AllPassed(rules, auction))
    side = rules.table.side_of(contract.contractor)
    turns = (WhoCalls(rules, stage) for stage in stages[3:])
    return (*turns, TricksNeeded(rules, auction, contract.bid, side))


DRILLS = (
    Drill(
        "auction",
        "Running an auction",
        (
            Belief.PASS_IS_TEMPORARY,
            Belief.ONE_CALL_EACH,
            Belief.DEALER_IS_STUCK,
            Belief.TRICKS_ABOVE_SIX,
            Belief.PASS_IS_FINAL,
            Belief.OWN_BID_STANDS,
            Belief.INKLE_IS_PLAYED,
            Belief.DEAL_MOVES_ON,
        ),
        _an_auction,
        seconds=35,
    ),
)
