"""Why one call is better than the next best, from the odds and points that decided it."""

from dataclasses import dataclass, field
from enum import Enum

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


class Difference(Enum):
    """What tells one call from another. Its value is the template of the sentence."""

    ABOUT_EQUAL = "{chosen} and {rival} are about equal."

    # For a call that is sensible, but not the best. The second would be, if it ended the auction.
    WORTH_LESS = "{chosen} should do worse than {rival}."
    WORSE_IF_OTHERS_BID = "{chosen} does worse than {rival} if others bid on."

    WINS_THE_GAME = "{chosen} is enough to win the game."
    SAVES_THE_GAME = "stop their bid winning the game."

    CHEAPER_THAN_PASSING = "{chosen} may well fail, but passing should cost more."
    BETTER_THAN_PASSING = "bidding {chosen} should score more than passing."
    NOT_WORTH_THE_RISK = "pass: {rival} is not worth the risk."
    BETTER_TO_DEFEND = "pass, and defend: their bid may well fail."
    SURE_TO_DEFEAT = "pass, and defend."
    KEEPS_OWN_BID = "pass, and keep your bid: {rival} is not worth the risk."

    SAFER = "{chosen} is safer than {rival}."
    A_LITTLE_SAFER = "{chosen} is a little safer than {rival}."
    SCORES_MORE = "{chosen} scores more than {rival}, and is worth the risk."
    SCORES_MORE_SAFELY = "{chosen} scores more than {rival}."
    LOSES_LESS = "{chosen} loses less than {rival} when it fails."
    GIVES_AWAY_LESS = "{chosen} gives away less than {rival} when it fails."
    # For two bids of which the chosen one is neither safer nor dearer.
    WORTH_MORE = "{chosen} should do better than {rival}."

    INKLES = "inkle {chosen}: it shows partner {shown}, and cannot be played."
    TOO_GOOD_TO_INKLE = "bid {chosen}: {rival} is only an inkle, and cannot be played."
    TOO_WEAK_TO_INKLE = "pass: an inkle of {rival} would make partner expect more."

    # The rival would be worth more if it ended the auction, but it may not.
    SHOWS_PARTNER = "{chosen} shows partner {shown}, and leaves room to go higher."
    SHUTS_THEM_OUT = "{chosen} is harder to outbid than {rival}."
    BIDDING_GOES_ON = "{chosen} does better than {rival} if others bid on."


@dataclass(frozen=True)
class CallCompared(Reason):
    """The call `chosen`, beside its `rival`, and the `difference` that tells them apart."""

    chosen: CallOdds
    rival: CallOdds
    difference: Difference
    rules: Rules = field(kw_only=True, repr=False)

    def _words(self) -> str:
        difference = self.difference.value.format(
            chosen=self.chosen.name, rival=self.rival.name, shown=self._shown()
        )
        return " ".join(filter(None, [difference, *self._odds()]))

    def _shown(self) -> str:
        """What the chosen call shows, if it is a bid of six."""
        bid = self.chosen.call
        if isinstance(bid, Bid) and bid.trumps:
            return f"your {bid.trumps.plural}"
        return "a joker" if self.rules.two_jokers else "the joker"

    def _odds(self) -> list[str]:
        chosen, rival = self.chosen, self.rival
        if self.difference is Difference.SHOWS_PARTNER:
            return [chosen.sentence(with_trumps=True)]
        are_bids = PASS not in (chosen.call, rival.call) and chosen.contract and rival.contract
        if are_bids and in_ten(chosen.chance) == in_ten(rival.chance):
            both = f"{chosen.name} and {rival.name}"
            are_named = "{rival}" in self.difference.value
            if chosen.chance == 0:
                return [capital(f"{'they' if are_named else both} cannot be made.")]
            each = "Each is" if are_named else capital(f"{both} are each")
            made = "certain" if chosen.chance == 1 else f"made {in_ten(chosen.chance)}"
            return [f"{each} {made}."]
        # One count of trumps is all that a phone has room for.
        return [chosen.sentence(with_trumps=True), rival.sentence(with_trumps=not chosen.trumps)]


def why_best(trial: Trial, best: Call, rival: Call, lead: float | None) -> Reason:
    """What makes `best` better than `rival`. Its `lead` is in points, if both were ranked."""
    chosen, other = CallOdds.of(trial, best), CallOdds.of(trial, rival)
    is_close = lead is not None and lead < ABOUT_EQUAL
    kind = Difference.ABOUT_EQUAL if is_close else _kind_of_reason(trial, chosen, other)
    return CallCompared(chosen, other, kind, rules=trial.view.rules)


def why_second(trial: Trial, call: Call, best: Call, behind: float) -> Reason:
    """Why a sensible call, which is so many points `behind`, is not the first choice."""
    kind = Difference.WORTH_LESS
    if behind < ABOUT_EQUAL:
        kind = Difference.ABOUT_EQUAL
    elif trial.odds(call).worth > trial.odds(best).worth:
        kind = (
            Difference.WORSE_IF_OTHERS_BID
            if _may_go_on(trial.view, call, best)
            else Difference.ABOUT_EQUAL
        )
    return CallCompared(
        CallOdds.of(trial, call), CallOdds.of(trial, best), kind, rules=trial.view.rules
    )


def _kind_of_reason(trial: Trial, best: CallOdds, rival: CallOdds) -> Difference:
    view = trial.view
    if kind := _for_inkle_or_own_bid(view, best.call, rival.call):
        return kind
    if trial.odds(best.call).worth < trial.odds(rival.call).worth:
        return _decided_by_later_calls(view, best.call, rival.call)
    standing = contract_after(view, PASS)
    is_ours = standing and standing.contractor in view.rules.table.side_of(view.seat)
    theirs = None if is_ours else standing
    if not isinstance(best.call, Bid):
        if theirs and best.chance < 0.5:
            return Difference.BETTER_TO_DEFEND if best.chance else Difference.SURE_TO_DEFEAT
        return Difference.NOT_WORTH_THE_RISK
    if rival.call == PASS and theirs and wins_game(view, theirs.contractor, theirs.bid):
        return Difference.SAVES_THE_GAME
    rival_is_ours = rival.contract and (is_ours or rival.call != PASS)
    rival_wins = rival.contract and rival_is_ours and wins_game(view, view.seat, rival.contract.bid)
    if wins_game(view, view.seat, best.call) and not rival_wins:
        return Difference.WINS_THE_GAME
    if rival_is_ours and best.chance > rival.chance:
        is_slight = in_ten(best.chance) == in_ten(rival.chance)
        return Difference.A_LITTLE_SAFER if is_slight else Difference.SAFER
    if not isinstance(rival.call, Bid):
        return (
            Difference.CHEAPER_THAN_PASSING
            if theirs and best.chance < 0.5
            else Difference.BETTER_THAN_PASSING
        )
    extra = value(best.call, view.rules) - value(rival.call, view.rules)
    if extra > 0:
        return Difference.SCORES_MORE_SAFELY if best.chance == 1 else Difference.SCORES_MORE
    # Of two bids that will probably fail, the cheaper loses less.
    if extra and best.chance < 0.5:
        is_subtracted = view.rules.failed_contract == "subtracted"
        return Difference.LOSES_LESS if is_subtracted else Difference.GIVES_AWAY_LESS
    return Difference.WORTH_MORE


def _for_inkle_or_own_bid(view: SeatView, best: Call, rival: Call) -> Difference | None:
    if isinstance(best, Bid) and is_inkle(best, view.rules):
        return Difference.INKLES
    if isinstance(rival, Bid) and is_inkle(rival, view.rules):
        return Difference.TOO_WEAK_TO_INKLE if best == PASS else Difference.TOO_GOOD_TO_INKLE
    return Difference.KEEPS_OWN_BID if best == PASS and view.auction.raising else None


def _may_go_on(view: SeatView, *calls: Call) -> bool:
    return any(view.auction.after(call).to_call for call in calls)


def _decided_by_later_calls(view: SeatView, best: Call, rival: Call) -> Difference:
    after = view.auction.after(best)
    if not _may_go_on(view, best, rival):
        # Nobody can call again, so only the luck of the sample tells the two apart.
        return Difference.ABOUT_EQUAL
    if not isinstance(best, Bid):
        return Difference.BIDDING_GOES_ON
    still_in = [seat for seat in view.rules.table.seats if seat not in after.out]
    partners = view.rules.table.partners(view.seat)
    if best.tricks == 6 and any(seat in partners for seat in still_in):
        return Difference.SHOWS_PARTNER
    is_higher = isinstance(rival, Bid) and after.objection(rival) is not None
    if is_higher and any(seat not in partners for seat in still_in):
        return Difference.SHUTS_THEM_OUT
    return Difference.BIDDING_GOES_ON
