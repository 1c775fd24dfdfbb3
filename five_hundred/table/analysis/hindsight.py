"""Values with all cards seen: how each choice ends, given best play from everybody.

Without four players there is no solver, so `club` plays the deal out instead.
"""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Literal

from five_hundred.engine.actions import Action, CallPartner
from five_hundred.engine.bids import PASS, TRICKS
from five_hundred.engine.deal import Deal
from five_hundred.engine.scoring import score_deal
from five_hundred.engine.view import Phase
from five_hundred.engine.words import capital, counted, gain
from five_hundred.players import player
from five_hundred.players.coach.names import named
from five_hundred.players.game_value import lead_of
from five_hundred.players.network.instinct import doubts
from five_hundred.screens.frame import Badge
from five_hundred.solver import COMPILED
from five_hundred.solver.position import Position
from five_hundred.solver.search import OutOfEffort
from five_hundred.table.analysis.values import BEST_FEW, Values

CLUB = player("club")
# The positions that the solver may look at for one choice, before it gives up.
SEARCH_LIMIT = 500_000 if COMPILED else 5_000


@dataclass(frozen=True)
class DealOutcome:
    """How a deal ends: the `seats` whose tricks are counted, and their `tricks`.

    They are the contractors or, if all passed, the dealer's side. A misère that fails counts 1,
    unless the rules have it played out.
    """

    deal: Deal
    seats: str
    tricks: int

    @property
    def made(self) -> bool | None:
        """Whether the contract is made, or None without one."""
        return self.deal.contract.bid.made_with(self.tricks) if self.deal.contract else None

    def tricks_for(self, seat: str) -> int:
        """The tricks of the contractors or of all the defenders, whichever `seat` is among."""
        return self.tricks if seat in self.seats else TRICKS - self.tricks

    def points_for(self, seat: str) -> float:
        """What the deal gains for `seat`'s side over the others."""
        deal, table = self.deal, self.deal.rules.table
        if deal.phase is Phase.OVER:
            score = deal.score()
        else:
            bid = deal.contract.bid if deal.contract else None
            score = score_deal(deal.rules, self.seats, bid, self.tricks, deal.totals)
        return lead_of(table.side_of(table.seat(seat)), score.points)


def outcome(deal: Deal) -> DealOutcome | None:
    """How `deal` ends if nobody else bids and `club` discards. None if the solver gives up."""
    solvable = deal.rules.players == 4
    while deal.to_act and not (solvable and deal.phase is Phase.PLAY):
        in_auction = deal.phase is Phase.AUCTION
        deal = deal.apply(PASS if in_auction else CLUB(deal.seen_by(deal.to_act), Random(0)))
    seats = deal.contractors or deal.rules.table.side_of(deal.dealer)
    if not (deal.play and deal.to_act):
        return DealOutcome(deal, seats, deal.play.won_by(seats) if deal.play else 0)
    with suppress(OutOfEffort):
        position = Position(deal.play, deal.contract.contractor if deal.contract else deal.dealer)
        position.search.limit = SEARCH_LIMIT
        return DealOutcome(deal, seats, position.tricks(deal.hands))
    return None


def how_it_is_played(deal: Deal) -> str:
    """What an `outcome` supposes, for the end of a sentence."""
    return "with best play" if deal.rules.players == 4 else "if club players play on"


def with_all_cards(deal: Deal, played: Action | None) -> Values:
    """A value for every legal card, or for the best few other choices and the one `played`."""
    seat = deal.to_act
    assert seat
    tried = {action: outcome(deal.apply(action)) for action in _worth_trying(deal, played)}
    ends = {action: end for action, end in tried.items() if end}
    if len(ends) < len(tried):
        unknown = dict.fromkeys(tried, Badge("", "fine"))
        return Values(unknown, comment="This position is too big to solve here.")
    by_points = deal.phase in (Phase.AUCTION, Phase.PARTNER)
    misere = bool(deal.contract and deal.contract.bid.misere)

    def merit(action: Action) -> float:
        end = ends[action]
        return end.points_for(seat) if by_points or misere else end.tricks_for(seat)

    ranked = sorted(ends, key=merit, reverse=True)
    best = ranked[0]

    def value(action: Action) -> Badge:
        tone: Literal["best", "fine", "bad"] = "best" if merit(action) == merit(best) else "fine"
        if by_points:
            is_bad = merit(action) < 0 <= merit(best)
            return Badge(gain(merit(action)), "bad" if is_bad else tone)
        if ends[action].made != ends[best].made:
            tone = "bad"
        if misere:
            return Badge(_misere_label(ends[action]), tone)
        return Badge(str(ends[action].tricks_for(seat)), tone)

    comment = ""
    if played and merit(played) < merit(best) and not by_points:
        comment = _cost(played, ends[played], best, ends[best])
    key = _key(deal, by_points=by_points, misere=misere)
    return Values({action: value(action) for action in ranked}, key, comment)


def _misere_label(end: DealOutcome) -> str:
    if end.made:
        return "makes"
    return f"fails by {end.tricks}" if end.deal.rules.misere_defence != "nothing" else "fails"


def _worth_trying(deal: Deal, played: Action | None) -> list[Action]:
    assert deal.to_act
    view = deal.seen_by(deal.to_act)
    actions: list[Action]
    if deal.phase in (Phase.AUCTION, Phase.DISCARD):
        actions = list(islice(doubts(view, discards=BEST_FEW), BEST_FEW))
    elif deal.phase is Phase.PARTNER:
        actions = [CLUB(view, Random(0)), CallPartner(None)]
    else:
        actions = list(deal.legal_actions())
    return list(dict.fromkeys([*actions, *([played] if played else [])]))


def _key(deal: Deal, *, by_points: bool, misere: bool) -> str:
    how = how_it_is_played(deal)
    if deal.phase is Phase.AUCTION:
        return f"Each number is the points gained {how}, when nobody else bids."
    if by_points:
        return f"Each number is the points gained, {how}."
    if misere:
        return f"Each label is how the {deal.rules.terms.misere} ends, {how}."
    return f"Each number is that side’s tricks, {how}."


def _cost(played: Action, end: DealOutcome, best: Action, best_end: DealOutcome) -> str:
    """What the choice that was `played` gave away."""
    if end.made == best_end.made:
        loss = f"costs {counted(abs(best_end.tricks - end.tricks), 'trick')}"
    else:
        loss = "lets the bid be made" if end.made else "loses the bid"
    return capital(f"{named(played, end.deal)} {loss}, and {named(best, end.deal)} would not.")
