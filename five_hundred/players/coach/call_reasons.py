"""Why one call is better than the next best, from the odds and points that decided it."""

from dataclasses import dataclass, field
from typing import ClassVar

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.ladder import is_inkle, value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.terms import Terms
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason, capital, counted
from five_hundred.players.coach.odds_words import in_ten, is_made
from five_hundred.players.game_value import wins_game
from five_hundred.players.judge.sure_tricks import contract_after
from five_hundred.players.judge.trial import Trial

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
    trumps: int
    terms: Terms = field(repr=False)

    @classmethod
    def of(cls, trial: Trial, call: Call) -> "CallOdds":
        view, trumps = trial.view, call.trumps if isinstance(call, Bid) else None
        contract = contract_after(view, call)
        held = sum(map(CardOrder.of(trumps).is_trump, view.hand))
        return cls(
            call, contract, (contract and trial.odds(call).chance) or 0, held, view.rules.terms
        )

    @property
    def name(self) -> str:
        return "passing" if self.call == PASS else self.terms.call(self.call)

    def sentence(self, *, with_trumps: bool) -> str:
        """The odds in words, or '' for a call that leaves no contract."""
        if self.contract is None:
            return ""
        words = f"{self.terms.call(self.contract.bid)} {is_made(self.chance)}."
        if self.call == PASS:
            return f"{self.contract.contractor.name}’s {words}"
        if with_trumps and self.trumps:
            return f"With {counted(self.trumps, 'trump')}, {words}"
        return capital(words)


@dataclass(frozen=True)
class NoBidFits(Reason):
    """Every bid would break its promise."""

    def _words(self) -> str:
        return "every bid that is left needs better cards than these."


@dataclass(frozen=True)
class CallCompared(Reason):
    """The call `chosen`, beside its `rival`. Each kind says what tells them apart."""

    chosen: CallOdds
    rival: CallOdds
    rules: Rules = field(kw_only=True, repr=False)

    # Whether the difference names a rival that is a bid.
    names_the_rival: ClassVar[bool] = True

    def _words(self) -> str:
        return " ".join(filter(None, [self._difference(), *self._odds()]))

    def _shown(self) -> str:
        """What the chosen bid, which is a six, shows."""
        bid = self.chosen.call
        assert isinstance(bid, Bid)
        if bid.trumps:
            return f"your {bid.trumps.plural}"
        return "a joker" if self.rules.two_jokers else "the joker"

    def _odds(self) -> list[str]:
        chosen, rival = self.chosen, self.rival
        are_bids = PASS not in (chosen.call, rival.call) and chosen.contract and rival.contract
        if are_bids and in_ten(chosen.chance) == in_ten(rival.chance):
            both = f"{chosen.name} and {rival.name}"
            if chosen.chance == 0:
                return [capital(f"{'they' if self.names_the_rival else both} cannot be made.")]
            each = "Each is" if self.names_the_rival else capital(f"{both} are each")
            made = "certain" if chosen.chance == 1 else f"made {in_ten(chosen.chance)}"
            return [f"{each} {made}."]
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


class WorseIfOthersBid(CallCompared):
    """For a call that would be worth more than the best, if it ended the auction."""

    def _difference(self) -> str:
        return f"{self.chosen.name} does worse than {self.rival.name} if others bid on."


class WinsTheGame(CallCompared):
    names_the_rival = False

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
        return f"pass, and defend{': their bid may well fail' if self.chosen.chance else ''}."


class Safer(CallCompared):
    def _difference(self) -> str:
        is_slight = in_ten(self.chosen.chance) == in_ten(self.rival.chance)
        safer = "a little safer" if is_slight else "safer"
        return f"{self.chosen.name} is {safer} than {self.rival.name}."


class ScoresMore(CallCompared):
    def _difference(self) -> str:
        risk = "" if self.chosen.chance == 1 else ", and is worth the risk"
        return f"{self.chosen.name} scores more than {self.rival.name}{risk}."


class LosesLess(CallCompared):
    def _difference(self) -> str:
        loses = "loses" if self.rules.failed_contract == "subtracted" else "gives away"
        return f"{self.chosen.name} {loses} less than {self.rival.name} when it fails."


class WorthMore(CallCompared):
    """For two bids of which the chosen one is neither safer nor dearer."""

    def _difference(self) -> str:
        return f"{self.chosen.name} should do better than {self.rival.name}."


class KeepsOwnBid(CallCompared):
    def _difference(self) -> str:
        return f"pass, and keep your bid: {self.rival.name} is not worth the risk."


class Inkles(CallCompared):
    names_the_rival = False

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


def why_best(trial: Trial, best: Call, rival: Call, lead: float | None) -> Reason:
    """What makes `best` better than `rival`. Its `lead` is in points, if both were ranked."""
    chosen, other = CallOdds.of(trial, best), CallOdds.of(trial, rival)
    is_close = lead is not None and lead < ABOUT_EQUAL
    kind = AboutEqual if is_close else _kind_of_reason(trial, chosen, other)
    return kind(chosen, other, rules=trial.view.rules)


def why_second(trial: Trial, call: Call, best: Call, behind: float) -> Reason:
    """Why a sensible call, which is so many points `behind`, is not the first choice."""
    kind: type[CallCompared] = WorthLess
    if behind < ABOUT_EQUAL:
        kind = AboutEqual
    elif trial.odds(call).worth > trial.odds(best).worth:
        kind = WorseIfOthersBid if _may_go_on(trial.view, call, best) else AboutEqual
    return kind(CallOdds.of(trial, call), CallOdds.of(trial, best), rules=trial.view.rules)


def _kind_of_reason(trial: Trial, best: CallOdds, rival: CallOdds) -> type[CallCompared]:
    view = trial.view
    if kind := _for_inkle_or_own_bid(view, best.call, rival.call):
        return kind
    if trial.odds(best.call).worth < trial.odds(rival.call).worth:
        return _decided_by_later_calls(view, best.call, rival.call)
    standing = contract_after(view, PASS)
    is_ours = standing and standing.contractor in view.rules.table.side_of(view.seat)
    theirs = None if is_ours else standing
    if not isinstance(best.call, Bid):
        return BetterToDefend if theirs and best.chance < 0.5 else NotWorthTheRisk
    if rival.call == PASS and theirs and wins_game(view, theirs.contractor, theirs.bid):
        return SavesTheGame
    rival_is_ours = rival.contract and (is_ours or rival.call != PASS)
    rival_wins = rival.contract and rival_is_ours and wins_game(view, view.seat, rival.contract.bid)
    if wins_game(view, view.seat, best.call) and not rival_wins:
        return WinsTheGame
    if rival_is_ours and best.chance > rival.chance:
        return Safer
    if not isinstance(rival.call, Bid):
        return CheaperThanPassing if theirs and best.chance < 0.5 else BetterThanPassing
    extra = value(best.call, view.rules) - value(rival.call, view.rules)
    if extra > 0:
        return ScoresMore
    # Of two bids that will probably fail, the cheaper loses less.
    return LosesLess if extra and best.chance < 0.5 else WorthMore


def _for_inkle_or_own_bid(view: SeatView, best: Call, rival: Call) -> type[CallCompared] | None:
    if isinstance(best, Bid) and is_inkle(best, view.rules):
        return Inkles
    if isinstance(rival, Bid) and is_inkle(rival, view.rules):
        return TooWeakToInkle if best == PASS else TooGoodToInkle
    return KeepsOwnBid if best == PASS and view.auction.raising else None


def _may_go_on(view: SeatView, *calls: Call) -> bool:
    return any(view.auction.after(call).to_call for call in calls)


def _decided_by_later_calls(view: SeatView, best: Call, rival: Call) -> type[CallCompared]:
    after = view.auction.after(best)
    if not _may_go_on(view, best, rival):
        # Nobody can call again, so only the luck of the sample tells the two apart.
        return AboutEqual
    if not isinstance(best, Bid):
        return BiddingGoesOn
    still_in = [seat for seat in view.rules.table.seats if seat not in after.out]
    partners = view.rules.table.partners(view.seat)
    if best.tricks == 6 and any(seat in partners for seat in still_in):
        return ShowsPartner
    is_higher = isinstance(rival, Bid) and after.objection(rival) is not None
    if is_higher and any(seat not in partners for seat in still_in):
        return ShutsThemOut
    return BiddingGoesOn
