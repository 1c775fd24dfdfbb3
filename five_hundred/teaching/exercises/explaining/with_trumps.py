"""The story of a slip when there are trumps.

A slip costs a trick. So some card of ours wins only in the right line, and some card of theirs
only in the wrong one. Each such card has a story, and the one told is the easiest to see.
"""

from collections import Counter
from collections.abc import Iterator

from five_hundred.screens.rows import YOU
from five_hundred.teaching.exercises.explaining import gains, losses
from five_hundred.teaching.exercises.explaining.gains import Gain
from five_hundred.teaching.exercises.explaining.lines import Line, Played
from five_hundred.teaching.exercises.explaining.losses import Loss

Story = tuple[Loss, Gain]

# The kinds of loss, from the most telling to the least.
_MOST_TELLING_FIRST = (
    losses.DrawnTooSoon,
    losses.SpentTooSoon,
    losses.Trumped,
    losses.Beaten,
    losses.SameTrick,
    losses.Stranded,
    losses.GivesTrick,
    losses.ThrownAway,
)


def story(wrong: Line, right: Line) -> Story:
    """What is lost and what is kept. What happens on this very trick is told before the rest."""
    lost = [taker for taker in _extra_takers(right, wrong) if taker.is_ours]
    given = [taker for taker in _extra_takers(wrong, right) if not taker.is_ours]
    stories = [_story_of_our_card(winner, wrong, right) for winner in lost]
    for winner in given:
        stories += _stories_of_their_card(winner, wrong, right, lost)

    def obscurity(story: Story) -> tuple[bool, int, int]:
        loss, _ = story
        return not loss.played.is_now, _MOST_TELLING_FIRST.index(type(loss)), loss.played.number

    return min(stories, key=obscurity)


def _extra_takers(line: Line, other: Line) -> list[Played]:
    """The cards that take a trick in `line` and not in the `other`.

    A card does not count if another of its side and suit merely takes the trick in its place.
    """
    surplus = Counter((taker.is_ours, taker.suit) for taker in line.takers)
    surplus.subtract((taker.is_ours, taker.suit) for taker in other.takers)
    return [
        taker
        for taker in line.takers
        if surplus[taker.is_ours, taker.suit] > 0 and not other.plays[taker.card].wins
    ]


def _story_of_our_card(winner: Played, wrong: Line, right: Line) -> Story:
    """What becomes of a card that is a `winner` in the right line only."""
    fallen = wrong.plays[winner.card]
    taker = fallen.taker
    how_it_wins = _how_it_wins(winner, right)
    if fallen.is_discard:
        had_the_lead = any(t.seats[0] == fallen.seat for t in wrong.tricks[1 : fallen.number + 1])
        if fallen.is_now or had_the_lead or winner != winner.lead:
            return losses.ThrownAway(fallen), how_it_wins
        return losses.Stranded(fallen), how_it_wins
    is_the_slips_doing = fallen.lead == wrong.choice or not fallen.is_now
    if winner.ruffs and fallen.follows and fallen != fallen.lead and is_the_slips_doing:
        return losses.DrawnTooSoon(fallen), how_it_wins
    if taker.is_ours:
        return losses.SameTrick(fallen), how_it_wins
    escape = _how_it_escapes(winner, right.plays[taker.card], right) or how_it_wins
    if taker.suit is fallen.suit:
        return losses.Beaten(fallen), escape
    return losses.Trumped(fallen), escape


def _stories_of_their_card(
    winner: Played, wrong: Line, right: Line, lost: list[Played]
) -> Iterator[Story]:
    """How a card that is a `winner` in the wrong line only is kept from winning in the right."""
    fallen = right.plays[winner.card]
    stopped = _how_it_is_stopped(fallen, right)
    if stopped and fallen.taker.card is wrong.choice.card and not winner.is_now:
        yield losses.SpentTooSoon(winner, wrong.choice), gains.KeepsToCapture(right.choice, fallen)
    # The same trick is theirs in one line and ours in the other, which is plainest of all. But that
    # South could lead a winner does not say why it has to be led now.
    ours = lost[0]
    if winner.is_now and ours.is_now and not fallen.is_now and ours != ours.lead:
        stopped = _how_it_wins(ours, right)
    if stopped:
        yield _how_they_win(winner, wrong.choice), stopped


def _how_they_win(winner: Played, slip: Played) -> Loss:
    """The loss of a trick, told as the fate of South's card if that card was winning it."""
    if winner.is_now:
        order, led = winner.trick.order, winner.trick.led
        others = (played for played in winner.fellows if played != winner)
        if slip == max(others, key=lambda played: order.power(played.card, led)):
            if winner.suit is slip.suit:
                return losses.Beaten(slip)
            if slip.follows:
                return losses.Trumped(slip)
    return losses.GivesTrick(winner)


def _how_it_is_stopped(theirs: Played, right: Line) -> Gain | None:
    """How our side draws or beats an opponent's card, if it does."""
    if _is_drawn(theirs):
        return gains.Draws(right.choice, theirs)
    if theirs.taker.is_ours and not theirs.is_discard:
        return gains.Captures(right.choice, theirs)
    return None


def _is_drawn(theirs: Played) -> bool:
    """Whether a trump loses to our trump lead. One that partner has led already is not news."""
    lead = theirs.lead
    is_our_doing = lead.seat == YOU if theirs.is_now else lead.is_ours
    is_trump = theirs.trick.order.is_trump(theirs.card)
    return is_trump and theirs.follows and is_our_doing and not theirs.wins


def _how_it_escapes(winner: Played, enemy: Played, right: Line) -> Gain | None:
    """How our `winner` avoids the `enemy` card that takes it in the wrong line, if that shows."""
    if enemy.number < winner.number:
        if _is_drawn(enemy):
            return gains.Draws(right.choice, enemy, winner)
        if not enemy.is_discard:
            return gains.ClearsTheWay(right.choice, winner, enemy)
        return None
    fellows = winner.fellows
    theirs = next(played for played in fellows if played.seat == enemy.seat)
    if enemy.suit is not winner.suit and theirs.follows and theirs != theirs.lead:
        return gains.WhileTheyFollow(right.choice, winner, theirs)
    has_played = fellows.index(theirs) < fellows.index(winner) and theirs != theirs.lead
    if enemy.suit is winner.suit and winner.follows and has_played:
        return gains.PlaysAfter(right.choice, winner, theirs)
    return None


def _how_it_wins(winner: Played, right: Line) -> Gain:
    """How our card comes to take its trick."""
    choice = right.choice
    if winner.ruffs:
        held = right.start.hands[choice.seat]
        was_last = len(choice.trick.order.in_suit(held, choice.suit)) == 1
        if winner.seat == choice.seat and was_last and winner.trick.led is choice.suit:
            return gains.RunsOut(choice, winner)
        return gains.Ruffs(choice, winner)
    if winner.is_now:
        return gains.WinsNow(choice, winner)
    if winner == winner.lead:
        return gains.GetsToLead(choice, winner, right.takers[winner.number - 1])
    return gains.IsLedTo(choice, winner)
