"""The deals on the path: a contract and a defence with the coach, and one alone that you score."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.engine.cards import Card, Hand, Suit, jokers_in
from five_hundred.engine.deal import Deal
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players import Player
from five_hundred.players.bidding_system import Promise, keeps_promise
from five_hundred.players.club import Club
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.screens.bidding import CALL
from five_hundred.screens.felt import Felt
from five_hundred.screens.frame import Button, Download, Frame, Note
from five_hundred.screens.rows import YOU, trumps_fact
from five_hundred.screens.seating import empty_felt
from five_hundred.table.base_table import REVIEW
from five_hundred.table.first_deal import FirstDeal, Stage
from five_hundred.table.saved import PACES, SavedGame, Slot
from five_hundred.table.seat_rows import Aids
from five_hundred.table.turn import Turn
from five_hundred.teaching import course
from five_hundred.teaching.drills import DRILLS, agreement
from five_hundred.teaching.drills.scores import WriteScore
from five_hundred.teaching.exercises.question import Exercise, trapped
from five_hundred.teaching.exercises.session import NEXT, ExerciseSession
from five_hundred.teaching.reference.three_line_rule import likely_tricks
from five_hundred.teaching.study.trail import Trail

# The learner joins the defence with this many tricks to go.
TRICKS_TO_DEFEND = 4
SCORES_TRIED = 30
LOWEST_BID = 6
OTHERS_TURN = "Watch."
# The coached hand is worth seven or eight.
HIGHEST_OFFERED = 8


class LessonDeal(FirstDeal):
    """A first deal with as little to read as possible: the cards say most of it."""

    invitation: str

    @property
    def aids(self) -> Aids:
        return ("sort", "bowers", "dim") if self.coached else ("sort",)

    def welcome(self) -> Frame:
        felt = _with_short_captions(empty_felt(self.table_rules, YOU))
        buttons = (Button("deal", "Deal", main=True),)
        return Frame(self.invitation, buttons=buttons, unfinished=True, felt=felt)

    def hint(self, turn: Turn) -> None:
        """The club player's choice, since its reasons quote no odds."""
        choice = Club(suits_only=True).choose(turn.view, Random(0))
        turn.note = Note(lines=(f"**Coach:** {choice.reason}",), tone="coach")
        turn.suggested = choice.action

    def plays_itself(self, view: SeatView) -> Card | None:
        """With one card left there is nothing to choose."""
        return view.hand[0] if view.to_act == view.seat and len(view.hand) == 1 else None

    def go(self, game: SavedGame) -> None:
        if card := self.plays_itself(self.turn(game).view):
            self.act(game, card)
        else:
            super().go(game)

    def frame(self) -> Frame:
        frame = super().frame()
        game = self.game
        if self.screen or not game:
            return replace(frame, unfinished=True)
        assert frame.felt
        turn = self.turn(game)
        # A step has no room for panels, and a single deal has no running score.
        frame = replace(frame, facts=(), felt=_with_short_captions(frame.felt), panels=())
        if not turn.view.to_act:
            return replace(frame, unfinished=self.stage is Stage.THROWN_IN)
        trumps = turn.view.contract.bid.trumps if turn.view.contract else None
        facts = (trumps_fact(trumps),) if trumps else ()
        frame = replace(
            frame, facts=facts, note=turn.note or _last_trick(turn.view), unfinished=True
        )
        if self.plays_itself(turn.view):
            return replace(frame, title=OTHERS_TURN, wait=PACES["steady"])
        if not turn.mine:
            return replace(frame, title=OTHERS_TURN)
        if turn.view.phase is Phase.DISCARD:
            return replace(frame, title=f"You took the kitty. {frame.title}")
        if turn.view.trick and not turn.view.trick.cards:
            return replace(frame, title="Your lead.")
        return replace(frame, title="Your turn.") if turn.view.trick else frame

    def buttons(self, game: SavedGame) -> list[Button]:
        if self.stage is Stage.THROWN_IN:
            return [Button("deal", "Deal again", main=True)]
        if self.stage is Stage.PLAYED_OUT:
            return [Button(REVIEW, "Look back"), Button("deal", "Another deal")]
        # A row of buttons would push the coach's advice off a phone's screen.
        return []

    def choose(self, key: str, typed: Mapping[str, str]) -> Download | None:
        if self.stage is Stage.THROWN_IN:
            self.deal_afresh()
            return None
        return super().choose(key, typed)


def _with_short_captions(felt: Felt) -> Felt:
    """Calls North "Partner", and says who is winning only when the learner must choose."""
    choosing = felt.places[0].to_act
    places = []
    for place in felt.places:
        played = place.played
        if played and played.below == "winning" and not choosing:
            played = replace(played, below="")
        if place.role.startswith("partner"):
            role = place.role.removeprefix("partner").lstrip(", ")
            places.append(replace(place, name="Partner", role=role, played=played))
        else:
            places.append(replace(place, played=played))
    return replace(felt, places=tuple(places))


def _last_trick(view: SeatView) -> Note:
    """The winner is marked on the table, so there are words only for a bower or two jokers."""
    if not view.tricks or (view.trick and view.trick.cards):
        return Note()
    trick = view.tricks[-1]
    if len(jokers_in(trick.cards)) > 1:
        return Note(lines=(str(trick.reason),))
    bower_won = trick.order.bower(trick.winning_card)
    return Note(lines=(trick.order.aside(trick.winning_card),) if bower_won else ())


def _bid_by_the_rule(hand: Hand) -> Bid | None:
    """The best bid by the lessons' count, of those whose suit is long enough to be bid."""
    bids = (
        Bid(min(tricks, TRICKS), suit)
        for suit in Suit
        if (tricks := likely_tricks(hand, suit)) >= LOWEST_BID
    )
    honest = (bid for bid in bids if keeps_promise(hand, Promise.SUIT, bid))
    return max(honest, key=lambda bid: bid.tricks, default=None)


class _AlwaysPasses(Club):
    """Leaves the bidding to the learner."""

    def __call__(self, view: SeatView, random: Random) -> Action:
        return PASS if view.phase is Phase.AUCTION else super().__call__(view, random)


class CoachedContract(LessonDeal):
    """The learner has a good hand, wins the bidding, takes the kitty and plays it out."""

    goal = course.CONTRACT
    invitation = "Play a whole deal with a coach."

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner, coached=True)

    def opponent(self) -> Player:
        return _AlwaysPasses(suits_only=True)

    def suits_the_lesson(self, deal: Deal) -> bool:
        bid = _bid_by_the_rule(deal.hands[YOU])
        if not (super().suits_the_lesson(deal) and bid and bid.tricks in (7, 8)):
            return False
        # Looking back, the coach must not find fault with its own advice.
        return agreement.is_near(agreement.glance(deal.seen_by(YOU)), bid)

    def frame(self) -> Frame:
        frame = super().frame()
        if self.screen or not (self.game and frame.rows):
            return frame
        view = self.turn(self.game).view
        (grid,) = frame.rows
        offered = {f"{CALL}{call}" for call in _calls_offered(view)}
        tiles = tuple(replace(tile, folded=False) for tile in grid.tiles if tile.key in offered)
        title = frame.title if view.auction.raising else "Make a bid."
        return replace(frame, rows=(replace(grid, tiles=tiles),), title=title)

    def hint(self, turn: Turn) -> None:
        if turn.view.auction.raising:
            words = "**Coach:** The others passed, so your bid is high enough. Keep it."
            turn.note = Note(lines=(words,), tone="coach")
            turn.suggested = PASS
            return None
        # The lesson's own rule, so that the learner can check the coach's sum.
        bid = _bid_by_the_rule(turn.view.hand) if turn.view.phase is Phase.AUCTION else None
        if not bid:
            return super().hint(turn)
        words = f"**Coach:** Bid {bid.label}. You can count {bid.tricks} tricks."
        turn.note = Note(lines=(words,), tone="coach")
        turn.suggested = bid
        return None


def _calls_offered(view: SeatView) -> list[Call]:
    """The calls that leave the learner with a contract, and not too high a one."""
    bids = (Bid(tricks, suit) for tricks in range(LOWEST_BID, HIGHEST_OFFERED + 1) for suit in Suit)
    if view.auction.raising:
        return [PASS, *(bid for bid in bids if not view.objection(bid))]
    return [bid for bid in bids if not is_inkle(bid, view.rules)]


class CoachedDefence(LessonDeal):
    """The other side has the contract, and the learner takes over for the last few tricks."""

    goal = course.DEFENCE
    invitation = "Now defend the last four tricks against West’s bid."

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner, coached=True)

    @property
    def slot(self) -> Slot:
        return Slot.DEFENCE

    def start(self, seed: str) -> GameRecord:
        endings = (self._ending(Random(f"{seed}/{self.goal}/{n}")) for n in count())
        return GameRecord((next(filter(None, endings)),))

    def _ending(self, random: Random) -> DealRecord | None:
        """A deal played up to its last tricks, if West's bid of seven is still in doubt."""
        table = self.table_rules.table
        deal = Deal.shuffled(self.table_rules, random.getrandbits(48), dealer=YOU)
        bid = _bid_by_the_rule(deal.hands[table.left_of(YOU)])
        if not bid or bid.tricks != 7:
            return None
        record = DealRecord((deal,)).after(bid)
        everybody = _AlwaysPasses(suits_only=True)
        while (seat := record.now.to_act) and len(record.now.tricks) < TRICKS - TRICKS_TO_DEFEND:
            record = record.after(everybody(record.now.seen_by(seat), random))
        assert record.now.play
        return record if record.now.play.won_by(table.side_of(YOU)) in (2, 3) else None


def _score_like_it(rules: Rules, random: Random, beliefs: set[Belief]) -> Exercise:
    """Another score to write, with as many of these traps as can be found in one."""
    drills = (DRILLS["scoring"], DRILLS["special-scores"])
    posed = (drill.pose(rules, random) for _ in range(SCORES_TRIED) for drill in drills)
    return max(posed, key=lambda exercise: len(beliefs & set(trapped(exercise))))


class ScoredDeal(LessonDeal):
    """A deal with no help, whose score the learner then writes. A wrong score brings another."""

    goal = course.UNAIDED
    invitation = "Play a deal with no help. Then score it."

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner, coached=False)
        self.session: ExerciseSession | None = None

    def _scoring(self) -> ExerciseSession | None:
        """The question about the score, while there is one on the table."""
        if self.screen or self.stage is not Stage.PLAYED_OUT:
            return None
        written = self.learner.progress.tally(Trail).scores_written
        if self.session is None and not any(attempt.right for attempt in written):
            assert self.game
            deal = self.game.record.last.now
            assert deal.contract
            assert deal.play
            if written:
                fallen_for = {belief for attempt in written for belief in attempt.fit}
                random = Random(f"{self.game.seed}/{len(written)}")
                exercise = _score_like_it(deal.rules, random, fallen_for)
            else:
                taken = tuple(deal.play.won_by(seat) for seat in deal.rules.table.seats)
                exercise = (WriteScore(deal.rules, deal.contract, taken),)
            self.session = ExerciseSession(exercise)
        return self.session

    def frame(self) -> Frame:
        session = self._scoring()
        if session is None:
            return self._with_retry(super().frame())
        frame = session.frame()
        if not session.attempt:
            return replace(frame, unfinished=True)
        if not session.attempt.right:
            return replace(frame, buttons=(Button(NEXT, "Try one like it", main=True),))
        assert self.game
        buttons = (Button(NEXT, "Carry on", main=True),) if self.game.slipped else ()
        return replace(frame, buttons=buttons)

    def _with_retry(self, frame: Frame) -> Frame:
        """After a slip, the way on is another deal."""
        if (
            self.screen
            or self.stage is not Stage.PLAYED_OUT
            or not (self.game and self.game.slipped)
        ):
            return frame
        return replace(frame, buttons=(Button("deal", "Another deal", main=True),))

    def choose(self, key: str, typed: Mapping[str, str]) -> Download | None:
        if self.game and self.game.slipped:
            self.deal_afresh()
            return None
        return super().choose(key, typed)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        session = self._scoring()
        if session is None:
            return super().press(key, typed)
        if key == NEXT:
            self.session = None
            return None
        session.press(key, typed)
        if attempt := session.attempt:
            self.learner.progress.add(replace(attempt, skill="scoring", goal=course.OWN_SCORE))
        return None
