"""The story of a slip in a misère: one card has to win in one line, and escapes in the other."""

from five_hundred.teaching.exercises.explaining import gains, losses
from five_hundred.teaching.exercises.explaining.gains import Gain
from five_hundred.teaching.exercises.explaining.lines import Line
from five_hundred.teaching.exercises.explaining.losses import Loss


def contractor_story(wrong: Line, right: Line) -> tuple[Loss, Gain]:
    """Which of South's cards is made to win, and how the right card would have saved it."""
    danger, choice = wrong.takers[-1], right.choice
    if danger.is_now:
        return losses.WinsAtOnce(danger), gains.Ducks(choice, choice)
    shed = right.plays[danger.card]
    kept = right.plays[wrong.choice.card]
    was_a_guard = kept.suit is danger.suit and kept.card.rank < danger.card.rank and kept.follows
    if was_a_guard and kept.number < shed.number:
        return losses.LeftToWin(danger), gains.Ducks(choice, kept)
    return losses.LeftToWin(danger), gains.Sheds(choice, shed)


def defender_story(wrong: Line, right: Line) -> tuple[Loss, Gain]:
    """Which of the contractor's cards gets away, and how the right card would have trapped it."""
    danger, choice = right.takers[-1], right.choice
    escaped = wrong.plays[danger.card]
    loss = losses.DangerDiscarded(escaped) if escaped.is_discard else losses.DangerCovered(escaped)
    if danger.is_now:
        return loss, gains.Traps(choice, danger)
    cover = right.plays.get(escaped.taker.card)
    if escaped.follows and cover and cover.number < danger.number:
        return loss, gains.ShedsCover(choice, danger, cover)
    first = next(played for played in choice.fellows if played.seat == danger.seat)
    is_guard = first.follows and first.suit is danger.suit and first.card.rank < danger.card.rank
    if is_guard:
        return loss, gains.StripsGuard(choice, danger, first)
    return loss, gains.Traps(choice, danger)
