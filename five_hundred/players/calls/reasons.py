"""Why one call is better than the next best, from the odds and points that decided it."""

from dataclasses import dataclass, field

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.ladder import is_inkle, value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason, capital, counted
from five_hundred.players.calls.options import Option, must_stop_them, their_contract
from five_hundred.players.calls.quoting import quoted_chance
from five_hundred.players.coverage import NoOdds, not_covered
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
    """The call `chosen`, beside its `rival`. Each kind says what tells them apart.

    Their chances are put into words only if the model covers the `rules`.
    """

    chosen: CallOdds
    rival: CallOdds
    rules: Rules = field(default=Rules(), kw_only=True, repr=False)

    def _words(self) -> str:
        odds = [str(NoOdds())] if not_covered(self.rules) else self._odds()
        return " ".join(filter(None, [self._difference(), *odds]))

    def _shown(self) -> str:
        """What the chosen bid, which is a six, shows."""
        bid = self.chosen.call
        assert isinstance(bid, Bid)
        if bid.trumps:
            return f"your {bid.trumps.plural}"
        return "a joker" if self.rules.two_jokers else "the joker"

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
        return f"{self.chosen.name} should do worse than {self.rival.name}."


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
        loses = "loses" if self.rules.failed_contract == "subtracted" else "gives away"
        return f"{self.chosen.name} {loses} less than {self.rival.name} when it fails."


class WorthMore(CallCompared):
    """For two bids of one value, of which the chosen one is no safer."""

    def _difference(self) -> str:
        return f"{self.chosen.name} should do better than {self.rival.name}."


class KeepsOwnBid(CallCompared):
    def _difference(self) -> str:
        return f"pass, and keep your bid: {self.rival.name} is not worth the risk."


class Inkles(CallCompared):
    def _difference(self) -> str:
        return f"inkle {self.chosen.name}: it shows partner {self._shown()}, and cannot be played."


class TooGoodToInkle(CallCompared):
    def _difference(self) -> str:
        return f"bid {self.chosen.name}: {self.rival.name} is only an inkle, and cannot be played."


class TooWeakToInkle(CallCompared):
    def _difference(self) -> str:
        return f"pass: an inkle of {self.rival.name} would make partner expect more."


class ShowsPartner(CallCompared):
    """The rival would be worth more if it ended the auction, but partner has yet to finish."""

    def _difference(self) -> str:
        return f"{self.chosen.name} shows partner {self._shown()}, and leaves room to go higher."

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
    kind = _kind_of_reason(view, best, rival)
    return kind(CallOdds.of(view, best), CallOdds.of(view, rival), rules=view.rules)


def why_second(view: SeatView, option: Option, best: Option) -> Reason:
    """Why a sensible call is not the first choice."""
    kind = AboutEqual if best.worth - option.worth < ABOUT_EQUAL else WorthLess
    return kind(CallOdds.of(view, option), CallOdds.of(view, best), rules=view.rules)


def _kind_of_reason(view: SeatView, best: Option, rival: Option) -> type[CallCompared]:
    if best.worth - rival.worth < ABOUT_EQUAL:
        return AboutEqual
    if kind := _for_inkle_or_own_bid(view, best.call, rival.call):
        return kind
    if best.if_left < rival.if_left:
        return _decided_by_later_calls(view, best, rival)
    chance = quoted_chance(view, best)
    if not (isinstance(best.call, Bid) and best.forecast):
        theirs_may_fail = their_contract(view) and chance < 0.5
        return BetterToDefend if theirs_may_fail else NotWorthTheRisk
    if rival.call == PASS and must_stop_them(view):
        return SavesTheGame
    rival_wins = isinstance(rival.call, Bid) and wins_game(view, view.seat, rival.call)
    if wins_game(view, view.seat, best.call) and not rival_wins:
        return WinsTheGame
    if rival.call == PASS:
        return CheaperThanPassing if their_contract(view) and chance < 0.5 else BetterThanPassing
    assert rival.forecast
    if chance > quoted_chance(view, rival):
        return Safer
    extra = value(best.call, view.rules) - value(rival.forecast.bid, view.rules)
    if extra == 0:
        return WorthMore
    # Of two bids that will probably fail, the cheaper loses less.
    return ScoresMore if extra > 0 else LosesLess


def _for_inkle_or_own_bid(view: SeatView, best: Call, rival: Call) -> type[CallCompared] | None:
    if isinstance(best, Bid) and is_inkle(best, view.rules):
        return Inkles
    if isinstance(rival, Bid) and is_inkle(rival, view.rules):
        return TooWeakToInkle if best == PASS else TooGoodToInkle
    return KeepsOwnBid if best == PASS and view.auction.raising else None


def _decided_by_later_calls(view: SeatView, best: Option, rival: Option) -> type[CallCompared]:
    after = view.auction.after(best.call)
    if not (after.to_call or view.auction.after(rival.call).to_call):
        # Nobody can call again, so only the model's error tells the two apart.
        return AboutEqual
    if not isinstance(best.call, Bid):
        return BiddingGoesOn
    still_in = [seat for seat in view.rules.table.seats if seat not in after.out]
    partners = view.rules.table.partners(view.seat)
    if best.call.tricks == 6 and any(seat in partners for seat in still_in):
        return ShowsPartner
    is_higher = isinstance(rival.call, Bid) and after.objection(rival.call) is not None
    if is_higher and any(seat not in partners for seat in still_in):
        return ShutsThemOut
    return BiddingGoesOn
