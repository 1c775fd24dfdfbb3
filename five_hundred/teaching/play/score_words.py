"""The score, told to the learner as "you" at tables where the seats have only numbers.

With four players the engine's own sentences are used, since North–South is a name that is taught.
"""

from five_hundred.engine import endings, score_lines
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.seats import doing, side_name
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, counted, listed, signed


def score_line(line: score_lines.Line, view: SeatView) -> str:
    """One line of a deal's score, such as 'You took 4 tricks, so you score 40.'"""
    if view.rules.players == 4:
        return str(line)
    if isinstance(line, score_lines.Half):
        return _half(line, view)
    if view.seat not in line.side:
        return str(line)
    return f"{'You' if line.side == view.seat else 'Your side'} {_what_you_did(line)}"


def _half(line: score_lines.Half, view: SeatView) -> str:
    """One of the two lines for a contractor and their called partner."""
    half, whole = signed(line.points), signed(line.whole.points)
    if isinstance(line, score_lines.OtherHalf):
        if line.side == view.seat:
            return f"You, the partner, take half of {side_name(line.partner)}’s {whole}: {half}."
        if line.partner == view.seat:
            return f"{side_name(line.side)}, your partner, takes half of your {whole}: {half}."
    elif line.side == view.seat:
        deed = f"With {side_name(line.partner)}, you {_what_you_did(line.whole)}"
        return f"{deed} Each partner takes half: {half}."
    elif line.partner == view.seat:
        return f"With you, {line.whole} Each partner takes half: {half}."
    return str(line)


def _what_you_did(line: score_lines.Line) -> str:
    if isinstance(line, score_lines.Made):
        made = f"bid {line.bid.label} and {_took(line.tricks)}, so you score {line.points}."
        if line.tricks == TRICKS and line.bid.tricks < TRICKS:
            return f"{made} A slam adds nothing to a bid worth more than {score_lines.SLAM}."
        return f"{made} Extra tricks add nothing." if line.tricks > line.bid.tricks else made
    if isinstance(line, score_lines.Slam):
        worth = f"the {line.instead_of} that {line.bid.label} is worth"
        return f"took all ten tricks, a slam. You score {line.points} in place of {worth}."
    if isinstance(line, score_lines.Failed):
        return f"bid {line.bid.label} but {_took(line.tricks)}, so you lose {-line.points}."
    if isinstance(line, score_lines.DefendersTricks):
        return f"{_took(line.tricks)}, so you score {line.points}."
    if isinstance(line, score_lines.DefendersLimit):
        limit = line.limit
        return f"cannot pass {limit} by defending, so {-line.points} of that is not added."
    if isinstance(line, score_lines.MisereDefence):
        return "scored 0, because defenders get nothing in a misère."
    assert isinstance(line, score_lines.ThrownIn)
    return "scored 0, because everybody passed."


def _took(tricks: int) -> str:
    return f"took {counted(tricks, 'trick')}" if tricks else "took no tricks"


def game_ending(ending: endings.GameResult, view: SeatView) -> str:
    """Why the game is over, told to the viewer."""
    if view.rules.players == 4:
        return str(ending)
    if isinstance(ending, endings.BackDoor):
        fallen = f"fallen to {signed(ending.total)} and gone out the back door"
        loser, winner = _doing(ending.loser, "have", view), _doing(ending.winner, "win", view)
        return capital(f"{loser} {fallen}, so {winner}.")
    if view.seat not in ending.winner:
        return str(ending)
    win = capital(_doing(ending.winner, "win", view))
    if isinstance(ending, endings.FirstToGoal):
        return f"{win} on {ending.total}: under these rules even a defender’s points count."
    return f"{win}: you made your own bid and reached {ending.goal}."


def _doing(seats: str, verb: str, view: SeatView) -> str:
    """'you win', 'you and Player 3 win' or 'Player 2 wins'."""
    if view.seat not in seats:
        return doing(seats, verb)
    our_side = view.rules.table.side_of(view.seat)
    others = [side_name(seat) for seat in seats if seat not in our_side]
    return f"{listed(['you', *others])} {verb}"
