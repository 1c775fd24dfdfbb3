"""Why one call is better than the next best, from the odds and points that decided it."""

from dataclasses import dataclass

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.ladder import value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason, capital, counted
from five_hundred.players.calls.options import Option, must_stop_them, partner_stands
from five_hundred.players.calls.quoting import quoted_chance
from five_hundred.players.game_value import wins_game
from five_hundred.players.odds_words import in_ten

# Calls that are worth within this many points of each other are as good as equal.
ABOUT_EQUAL = 4


@dataclass(frozen=True)
class CallOdds:
    """A `call`, the `contract` that it makes or leaves standing, and the `chance` of that.

    For a bid in a suit, `trumps` is how many the caller would hold.
    """

    call: Call
    contract: Contract | None
    chance: float
    trumps: int = 0

    @classmethod
    def of(cls, view: SeatView, option: Option) -> "CallOdds":
        chance = quoted_chance(view, option)
        if not (isinstance(option.call, Bid) and option.call.trumps):
            return cls(option.call, option.contract, chance)
        trumps = sum(map(CardOrder.of(option.call.trumps).is_trump, view.hand))
        return cls(option.call, option.contract, chance, trumps)

    @property
    def name(self) -> str:
        return "passing" if self.call == PASS else self.call.label

    def sentence(self, *, with_trumps: bool) -> str:
        """The odds in words, or '' for a pass that leaves no contract."""
        if self.contract is None:
            return ""
        words = f"{self.contract.bid.label} is made {in_ten(self.chance)}."
        if self.call == PASS:
            return f"{self.contract.contractor.name}’s {words}"
        if with_trumps and self.trumps:
            return f"With {counted(self.trumps, 'trump')}, {words}"
        return capital(words)


@dataclass(frozen=True)
class NoBidFits(Reason):
    """Every bid would break its promise, fail too often or be a well-known fault."""

    def _words(self) -> str:
        return "every bid that is left needs better cards than these."


@dataclass(frozen=True)
class CallCompared(Reason):
    """The call `chosen`, beside its `rival`. Each kind says what tells them apart."""

    chosen: CallOdds
    rival: CallOdds

    def _words(self) -> str:
        return " ".join(filter(None, [self._difference(), *self._odds()]))

    def _odds(self) -> list[str]:
        chosen, rival = self.chosen, self.rival
        if PASS not in (chosen.call, rival.call) and in_ten(chosen.chance) == in_ten(rival.chance):
            both = (
                "Each is"
                if rival.name in self._difference()
                else capital(f"{chosen.name} and {rival.name} are each")
            )
            return [f"{both} made {in_ten(chosen.chance)}."]
        # One count of trumps is all that a phone has room for.
        return [chosen.sentence(with_trumps=True), rival.sentence(with_trumps=not chosen.trumps)]

    def _difference(self) -> str:
        raise NotImplementedError


class AboutEqual(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} and {self.rival.name} are about equal."


class WorthLess(CallCompared):
    """For a call that is sensible, but not the best."""

    def _difference(self) -> str:
        return f"{self.chosen.name} is worth less than {self.rival.name}."


class WinsTheGame(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} is enough to win the game."


class SavesTheGame(CallCompared):
    def _difference(self) -> str:
        return "stop their bid winning the game."


class CheaperThanPassing(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} may well fail, but passing should cost more."


class BetterThanPassing(CallCompared):
    def _difference(self) -> str:
        return f"bidding {self.chosen.name} should score more than passing."


class NotWorthTheRisk(CallCompared):
    def _difference(self) -> str:
        return f"pass: {self.rival.name} is not worth the risk."


class BetterToDefend(CallCompared):
    def _difference(self) -> str:
        return "pass, and defend: their bid may well fail."


class Safer(CallCompared):
    def _difference(self) -> str:
        is_slight = in_ten(self.chosen.chance) == in_ten(self.rival.chance)
        safer = "a little safer" if is_slight else "safer"
        return f"{self.chosen.name} is {safer} than {self.rival.name}."


class ScoresMore(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} scores more than {self.rival.name}, and is worth the risk."


class LosesLess(CallCompared):
    def _difference(self) -> str:
        return f"{self.chosen.name} loses less than {self.rival.name} when it fails."


class ShowsPartner(CallCompared):
    """The rival would be worth more if it ended the auction, but partner has yet to finish."""

    def _difference(self) -> str:
        bid = self.chosen.call
        assert isinstance(bid, Bid)
        shown = f"your {bid.trumps.plural}" if bid.trumps else "the joker"
        return f"{bid.label} shows partner {shown}, and leaves room to go higher."

    def _odds(self) -> list[str]:
        return [self.chosen.sentence(with_trumps=True)]


class ShutsThemOut(CallCompared):
    """The rival would be worth more if it ended the auction, but is easier to bid over."""

    def _difference(self) -> str:
        return f"{self.chosen.name} is harder to outbid than {self.rival.name}."


class BiddingGoesOn(CallCompared):
    """The rival would be worth more if it ended the auction, but it may not."""

    def _difference(self) -> str:
        return f"{self.chosen.name} does better than {self.rival.name} if others bid on."


def why_best(view: SeatView, best: Option, rival: Option | None) -> Reason:
    """What makes `best` better than `rival`, which is the next best or the learner's own call."""
    if rival is None:
        return NoBidFits()
    return _kind_of_reason(view, best, rival)(CallOdds.of(view, best), CallOdds.of(view, rival))


def why_second(view: SeatView, option: Option, best: Option) -> Reason:
    """Why a sensible call is not the first choice."""
    kind = AboutEqual if best.worth - option.worth < ABOUT_EQUAL else WorthLess
    return kind(CallOdds.of(view, option), CallOdds.of(view, best))


def _kind_of_reason(view: SeatView, best: Option, rival: Option) -> type[CallCompared]:
    if best.worth - rival.worth < ABOUT_EQUAL:
        return AboutEqual
    if best.if_left < rival.if_left:
        return _decided_by_later_calls(view, best, rival)
    chance = quoted_chance(view, best)
    if not (isinstance(best.call, Bid) and best.forecast):
        theirs_may_fail = best.forecast and chance < 0.5 and not partner_stands(view)
        return BetterToDefend if theirs_may_fail else NotWorthTheRisk
    if rival.call == PASS and must_stop_them(view):
        return SavesTheGame
    rival_wins = isinstance(rival.call, Bid) and wins_game(view, view.seat, rival.call)
    if wins_game(view, view.seat, best.call) and not rival_wins:
        return WinsTheGame
    if rival.call == PASS:
        is_theirs = rival.contract and not partner_stands(view)
        return CheaperThanPassing if is_theirs and chance < 0.5 else BetterThanPassing
    assert rival.forecast
    if chance > quoted_chance(view, rival):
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
