"""A good club player, who goes by rules of thumb and never looks ahead."""

from collections.abc import Iterable
from random import Random

from five_hundred.engine.actions import Discard, NameJoker
from five_hundred.engine.view import SeatView
from five_hundred.players import kitty
from five_hundred.players.base_player import Choice, Player
from five_hundred.players.bidding import best_call, counted_forecasts
from five_hundred.players.faults import play_fault
from five_hundred.players.follow_features import follow_merits
from five_hundred.players.knowledge import Knowledge, Move, card_of
from five_hundred.players.lead_features import lead_merits
from five_hundred.players.misere_features import misere_merits
from five_hundred.players.play_reasons import purpose
from five_hundred.players.weights import Merits, weigh


class Club(Player):
    name = "club"

    def _call(self, view: SeatView, random: Random) -> Choice:
        return best_call(view, counted_forecasts(view, suits_only=self.suits_only))

    def _discard(self, view: SeatView, random: Random) -> Choice:
        assert view.contract
        thrown = next(kitty.discards(view.rules, view.hand, view.contract.bid))
        return Choice(Discard(thrown), kitty.why_discard(view.hand, view.contract.bid, thrown))

    def _call_partner(self, view: SeatView, random: Random) -> Choice:
        return kitty.partner_call(view)

    def _name_joker(self, view: SeatView, random: Random) -> Choice:
        assert view.contract
        suit = kitty.joker_suit(view.hand, view.contract.bid)
        return Choice(NameJoker(suit), kitty.why_joker(view.contract.bid, suit))

    def _play(self, view: SeatView, random: Random) -> Choice:
        known = Knowledge(view)
        move = by_thumb(known, sound(known))[0]
        return Choice(move, purpose(known, move))


def distinct(known: Knowledge) -> list[Move]:
    """One move from each group of equals: the one that partner would expect to see."""
    highest = known.play.misere or not known.trick.cards
    return [move for move, group in known.equals.items() if move is group[0 if highest else -1]]


def sound(known: Knowledge) -> list[Move]:
    moves = distinct(known)
    return [move for move in moves if not play_fault(known, move)] or moves


def by_thumb(known: Knowledge, moves: Iterable[Move]) -> list[Move]:
    """Best first."""
    moves = list(moves)
    return sorted(moves, key=lambda move: -weigh(*merits(known, move))) if moves[1:] else moves


def merits(known: Knowledge, move: Move) -> tuple[str, Merits]:
    """The situation, and the rules of thumb that apply to `move` in it."""
    role = "contractor" if known.seat == known.contractor else "partner"
    role = role if known.attacking else "defender"
    if known.play.misere:
        return f"misère, {role}", misere_merits(known, move)
    contract = "trumps" if known.trumps else "no trumps"
    if known.trick.cards:
        side = "contractors" if known.attacking else "defenders"
        return f"following, {contract}, {side}", follow_merits(known, card_of(move))
    return f"leading, {contract}, {role}", lead_merits(known, move)
