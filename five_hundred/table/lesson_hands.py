"""The cards for the deals on the path, and what the coach says of them."""

from collections.abc import Callable
from itertools import count
from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.engine.cards import Hand, Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital
from five_hundred.players.bidding_system import Promise, keeps_promise
from five_hundred.players.club import Club
from five_hundred.players.coach.hints import explained
from five_hundred.players.coach.names import as_an_order
from five_hundred.players.principles import pointers
from five_hundred.players.three_line_rule import likely_tricks, own_tricks
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.screens.coach_notes import coach_note
from five_hundred.screens.rows import YOU
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.table.table import Table
from five_hundred.table.turn import Tip
from five_hundred.teaching import course
from five_hundred.teaching.drills import agreement

# The learner joins the defence with this many tricks to go.
TRICKS_TO_DEFEND = 4
LOWEST_BID = 6
# The coached hand is worth seven or eight.
HIGHEST_OFFERED = 8


class AlwaysPasses(Club):
    """Leaves the bidding to the learner."""

    def __call__(self, view: SeatView, random: Random) -> Action:
        return PASS if view.phase is Phase.AUCTION else super().__call__(view, random)


def worth_a_bid(table: Table) -> SavedGame:
    """A deal in which the learner calls first, with a hand that is worth a bid."""
    return _first_that_suits(table, Slot.UNAIDED, _is_worth_a_bid)


def worth_seven_or_eight(table: Table) -> SavedGame:
    """The same, where the lessons' count and the coach agree on the bid."""
    return _first_that_suits(table, Slot.COACHED, _is_worth_seven_or_eight)


def last_tricks_to_defend(table: Table) -> SavedGame:
    """A deal that has been played up to its last tricks, with West's bid of seven in doubt."""
    seed = table.new_seed()
    endings = (_ending(table.new_rules, Random(f"{seed}/{course.DEFENCE}/{n}")) for n in count())
    return SavedGame(GameRecord((next(filter(None, endings)),)), seed, YOU)


def leaves_a_low_contract(view: SeatView, call: Call) -> bool:
    """Whether a call leaves the learner with a contract, and not too high a one."""
    if not isinstance(call, Bid):
        return view.auction.raising
    is_barred = view.objection(call) if view.auction.raising else is_inkle(call, view.rules)
    return call.tricks <= HIGHEST_OFFERED and not is_barred


def lesson_advice(view: SeatView) -> Tip:
    """A bid is by the lesson's own rule. The rest is `club`'s choice, and a principle's words."""
    if view.auction.raising:
        return Tip(PASS, coach_note("Keep your bid.", "The others passed, so it is high enough."))
    if view.phase is Phase.AUCTION and (bid := _bid_by_the_rule(view.hand)):
        return Tip(bid, coach_note(f"Bid {bid.label}.", f"You can count {bid.tricks} tricks."))
    action = Club(suits_only=True)(view, Random(0))
    hint = explained(view, action, pointers(view, [action]))
    # The sayings use words that only later lessons teach.
    return Tip(action, coach_note(capital(f"{as_an_order(action, view)}."), hint.plan))


def about_an_overbid(game: SavedGame) -> tuple[str, ...]:
    """A line for a learner whose bid failed, if it was too high or in the wrong suit."""
    contract, counted = game.now.contract, _bid_by_the_rule(game.record.last.start.hands[YOU])
    if not (contract and counted) or contract.contractor != YOU or game.now.score().made_by:
        return ()
    is_sound = contract.bid.trumps is counted.trumps and contract.bid.tricks <= counted.tricks
    return () if is_sound else (f"The coach would have bid {counted.label}.",)


def _first_that_suits(table: Table, slot: Slot, suits: Callable[[Deal], bool]) -> SavedGame:
    rules, seed = table.new_rules, table.new_seed()
    dealer = rules.table.clockwise_from(YOU)[-1]
    deals = (Deal.shuffled(rules, f"{seed}/{slot.key}/{n}", dealer=dealer) for n in count())
    return SavedGame.of(next(filter(suits, deals)), seed)


def _is_worth_a_bid(deal: Deal) -> bool:
    return max(own_tricks(deal.hands[YOU], suit) for suit in Suit) in (5, 6)


def _is_worth_seven_or_eight(deal: Deal) -> bool:
    bid = _bid_by_the_rule(deal.hands[YOU])
    if not (_is_worth_a_bid(deal) and bid and bid.tricks in (7, 8)):
        return False
    # Looking back, the coach must not find fault with its own advice.
    return agreement.is_near(agreement.glance(deal.seen_by(YOU)), bid)


def _bid_by_the_rule(hand: Hand) -> Bid | None:
    """The best bid by the lessons' count, of those whose suit is long enough to be bid."""
    bids = (
        Bid(min(tricks, TRICKS), suit)
        for suit in Suit
        if (tricks := likely_tricks(hand, suit)) >= LOWEST_BID
    )
    honest = (bid for bid in bids if keeps_promise(hand, Promise.SUIT, bid))
    return max(honest, key=lambda bid: bid.tricks, default=None)


def _ending(rules: Rules, random: Random) -> DealRecord | None:
    deal = Deal.shuffled(rules, random.getrandbits(48), dealer=YOU)
    bid = _bid_by_the_rule(deal.hands[rules.table.left_of(YOU)])
    if not bid or bid.tricks != 7:
        return None
    record = DealRecord((deal,)).after(bid)
    everybody = AlwaysPasses(suits_only=True)
    while (seat := record.now.to_act) and len(record.now.tricks) < TRICKS - TRICKS_TO_DEFEND:
        record = record.after(everybody(record.now.seen_by(seat), random))
    assert record.now.play
    return record if record.now.play.won_by(rules.table.side_of(YOU)) in (2, 3) else None
