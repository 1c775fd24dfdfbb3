"""The score, told to the learner as "you" at tables where the seats have only numbers.

With four players the engine's own sentences are used, since North–South is a name that is taught.
"""

from five_hundred.engine import endings, score_lines
from five_hundred.engine.seats import doing, side_name
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, listed, signed


def score_line(line: score_lines.ScoreLine, view: SeatView) -> str:
    """One line of a deal's score, such as 'You took 4 tricks at 10 a trick: 40.'"""
    if view.rules.players == 4:
        return str(line)
    if isinstance(line, score_lines.OtherHalf):
        return _other_half(line, view)

    def name(side: str) -> str:
        if view.seat not in side:
            return side_name(side)
        return "you" if side == view.seat else "your side"

    words = capital(line.told(name))
    if view.seat not in line.side:
        return words
    # In a line of the score, "they" is always the side that it is about.
    return words.replace(" they ", " you ").replace(" They ", " You ")


def _other_half(line: score_lines.OtherHalf, view: SeatView) -> str:
    """The line for a called partner."""
    half, whole = signed(line.points), signed(line.whole.points)
    if line.side == view.seat:
        return f"You, the partner, take half of {side_name(line.partner)}’s {whole}: {half}."
    if line.partner == view.seat:
        return f"{side_name(line.side)}, your partner, takes half of your {whole}: {half}."
    return str(line)


def game_ending(ending: endings.GameResult, view: SeatView) -> str:
    """Why the game is over, told to the viewer."""
    if view.rules.players == 4:
        return str(ending)
    if isinstance(ending, endings.BackDoor):
        loser, winner = _doing(ending.loser, "have", view), _doing(ending.winner, "win", view)
        return capital(f"{loser} {ending.fall}, so {winner}.")
    if view.seat not in ending.winner:
        return str(ending)
    win = capital(_doing(ending.winner, "win", view))
    if isinstance(ending, endings.WonOnContract):
        return f"{win}: you made your own bid and reached {ending.goal:,}."
    return str(ending).replace(doing(ending.winner, "win"), win)


def _doing(seats: str, verb: str, view: SeatView) -> str:
    """'you win', 'you and Player 3 win' or 'Player 2 wins'."""
    if view.seat not in seats:
        return doing(seats, verb)
    our_side = view.rules.table.side_of(view.seat)
    others = [side_name(seat) for seat in seats if seat not in our_side]
    return f"{listed(['you', *others])} {verb}"
