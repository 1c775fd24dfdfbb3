"""Why one call is better than the next best, from the odds and points that decided it."""

from dataclasses import dataclass

from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.ladder import value
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason, capital
from five_hundred.players.calls.options import Option, must_stop_them, partner_stands
from five_hundred.players.game_value import wins_game
from five_hundred.players.odds_words import in_ten

# Calls that are worth within this many points of each other are as good as equal.
ABOUT_EQUAL = 4


@dataclass(frozen=True)
class Odds:
    """A `call`, the `bid` that it leaves standing, `whose` that is, and its `chance`."""

    call: Call
    bid: Bid | None
    whose: str
    chance: float

    @classmethod
    def of(cls, view: SeatView, option: Option) -> "Odds":
        if not (option.contract and option.forecast):
            return cls(option.call, None, "", 0)
        whose = f"{option.contract.contractor.name}’s " if option.call == PASS else ""
        return cls(option.call, option.contract.bid, whose, option.forecast.makes)

    @property
    def name(self) -> str:
        return "passing" if self.call == PASS else self.call.label

    def __str__(self) -> str:
        if self.bid is None:
            return ""
        return capital(f"{self.whose}{self.bid.label} is made {in_ten(self.chance)}.")


@dataclass(frozen=True)
class NoBidFits(Reason):
    """Every bid would break its promise, fail too often or be a well-known fault."""

    def _words(self) -> str:
        return "pass: no bid that is left suits your cards."


@dataclass(frozen=True)
class CallCompared(Reason):
    """The call `chosen`, beside its `rival`. Each kind says what tells them apart."""

    chosen: Odds
    rival: Odds

    def _words(self) -> str:
        return " ".join(filter(None, [self._difference(), str(self.chosen), self._rivals_odds()]))

    def _rivals_odds(self) -> str:
        return str(self.rival)

    def _difference(self) -> str:
        raise NotImplementedError


class AboutEqual(CallCompared):
    def _difference(self) -> str:
        return f"there is little to choose between {self.chosen.name} and {self.rival.name}."


class WorthLess(CallCompared):
    """For a call that is sensible, but not the best."""

    def _difference(self) -> str:
        return f"{self.chosen.name} is worth less than {self.rival.name}."


class WinsTheGame(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} is enough to win the game."


class SavesTheGame(CallCompared):
    def _difference(self) -> str:
        return "their bid would win them the game, so take it away."


class CheaperThanPassing(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} may well fail, but letting them play should cost more."


class BetterThanPassing(CallCompared):
    def _difference(self) -> str:
        return f"bidding {self.chosen.name} should score more than passing."


class NotWorthTheRisk(CallCompared):
    def _difference(self) -> str:
        return f"pass: {self.rival.name} is not worth the risk."


class BetterToDefend(CallCompared):
    def _difference(self) -> str:
        return "pass: their bid may well fail, so defending should score more."


class Safer(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} is safer than {self.rival.name}."


class ScoresMore(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} scores more than {self.rival.name}, and is worth the risk."


class LosesLess(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} loses less than {self.rival.name} when it fails."


class ShowsPartner(CallCompared):
    """The rival would be worth more if it ended the auction, but partner has yet to finish."""

    def _difference(self) -> str:
        bid = self.chosen.bid
        assert bid
        shown = f"your {bid.trumps.plural}" if bid.trumps else "the joker"
        return f"{bid.label} shows partner {shown}, and leaves room to go higher."

    def _rivals_odds(self) -> str:
        return ""


class ShutsThemOut(CallCompared):
    """The rival would be worth more if it ended the auction, but is easier to bid over."""

    def _difference(self) -> str:
        return f"{self.chosen.name} is harder for the others to bid over than {self.rival.name}."


class BiddingGoesOn(CallCompared):
    """The rival would be worth more if it ended the auction, but it may not."""

    def _difference(self) -> str:
        chosen, rival = self.chosen.name, self.rival.name
        return f"the bidding may go on, and then {chosen} tends to work out better than {rival}."


def why_best(view: SeatView, best: Option, rival: Option | None) -> Reason:
    """What makes `best` better than `rival`, which is the next best or the learner's own call."""
    if rival is None:
        return NoBidFits()
    return _kind_of_reason(view, best, rival)(Odds.of(view, best), Odds.of(view, rival))


def why_second(view: SeatView, option: Option, best: Option) -> Reason:
    """Why a sensible call is not the first choice."""
    kind = AboutEqual if best.worth - option.worth < ABOUT_EQUAL else WorthLess
    return kind(Odds.of(view, option), Odds.of(view, best))


def _kind_of_reason(view: SeatView, best: Option, rival: Option) -> type[CallCompared]:
    if best.worth - rival.worth < ABOUT_EQUAL:
        return AboutEqual
    if best.if_left < rival.if_left:
        return _decided_by_later_calls(view, best, rival)
    if not (isinstance(best.call, Bid) and best.forecast):
        theirs_may_fail = best.forecast and best.forecast.makes < 0.5 and not partner_stands(view)
        return BetterToDefend if theirs_may_fail else NotWorthTheRisk
    if rival.call == PASS and must_stop_them(view):
        return SavesTheGame
    if wins_game(view, view.seat, best.call):
        return WinsTheGame
    if rival.call == PASS:
        is_theirs = rival.contract and not partner_stands(view)
        return CheaperThanPassing if is_theirs and best.forecast.makes < 0.5 else BetterThanPassing
    assert rival.forecast
    if best.forecast.makes > rival.forecast.makes:
        return Safer
    is_higher = value(best.call, view.rules) > value(rival.forecast.bid, view.rules)
    # Of two bids that will probably fail, the cheaper loses less.
    return ScoresMore if is_higher else LosesLess


def _decided_by_later_calls(view: SeatView, best: Option, rival: Option) -> type[CallCompared]:
    if not isinstance(best.call, Bid):
        return BiddingGoesOn
    after = view.auction.after(best.call)
    still_in = [seat for seat in view.rules.table.seats if seat not in after.out]
    partners = view.rules.table.partners(view.seat)
    if best.call.tricks == 6 and any(seat in partners for seat in still_in):
        return ShowsPartner
    is_higher = isinstance(rival.call, Bid) and after.objection(rival.call) is not None
    if is_higher and any(seat not in partners for seat in still_in):
        return ShutsThemOut
    return BiddingGoesOn
