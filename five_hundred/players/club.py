"""A good club player, who goes by rules of thumb and never looks ahead."""

from collections.abc import Iterable
from random import Random

from five_hundred.engine.actions import Discard, NameJoker, card_of
from five_hundred.engine.view import SeatView
from five_hundred.players import kitty
from five_hundred.players.base_player import Choice, Player
from five_hundred.players.calls.options import ranked_options
from five_hundred.players.calls.reasons import why_best
from five_hundred.players.faults import play_fault
from five_hundred.players.follow_features import follow_features
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.lead_features import lead_features
from five_hundred.players.misere_features import misere_features
from five_hundred.players.play_reasons import reason_for
from five_hundred.players.weights import Features, weigh


class Club(Player):
    """Bids by the learned model, and scores each legal card by weighted rules of thumb."""

    name = "club"

    def _call(self, view: SeatView, random: Random) -> Choice:
        best, *others = ranked_options(view, suits_only=self.suits_only)
        return Choice(best.call, str(why_best(view, best, others[0] if others else None)))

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
        move = best_first(known, sound_moves(known))[0]
        return Choice(move, reason_for(known, move))


def distinct_moves(known: Knowledge) -> list[Move]:
    """One move from each group of equals: the highest to lead or in a misère, else the lowest."""
    end = 0 if known.play.misere or not known.trick.cards else -1
    return [move for move, equals in known.equals.items() if move == equals[end]]


def sound_moves(known: Knowledge) -> list[Move]:
    """The distinct moves that are not well-known faults, or all of them if every one is."""
    moves = distinct_moves(known)
    return [move for move in moves if not play_fault(known, move)] or moves


def best_first(known: Knowledge, moves: Iterable[Move]) -> list[Move]:
    """`moves`, best first by the rules of thumb."""
    moves = list(moves)
    if len(moves) > 1:
        moves.sort(key=lambda move: -weigh(*features(known, move)))
    return moves


def features(known: Knowledge, move: Move) -> tuple[str, Features]:
    """The name of the situation, and the features that `move` has in it."""
    if known.seat == known.contractor:
        role = "contractor"
    elif known.attacking:
        role = "partner"
    else:
        role = "defender"
    if known.play.misere:
        if known.attacking:
            # Both partners in a grand nullo play as a contractor does.
            return "misère, contractor", misere_features(known, move)
        # Counting is exact against a hand that is face up, so it earns other weights.
        shown = "open " if known.view.open_hand else ""
        return f"{shown}misère, defender", misere_features(known, move)
    contract = "trumps" if known.trumps else "no trumps"
    if known.trick.cards:
        side = "contractors" if known.attacking else "defenders"
        return f"following, {contract}, {side}", follow_features(known, card_of(move))
    return f"leading, {contract}, {role}", lead_features(known, move)
