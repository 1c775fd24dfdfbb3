"""The deals on the path: a contract and a defence with the coach, and one alone that you score."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from five_hundred.players.club import Club
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Button, Frame
from five_hundred.screens.stack import Screen
from five_hundred.table import lesson_hands
from five_hundred.table.claims import last_card
from five_hundred.table.computers import learner_with
from five_hundred.table.other_rules import other_rules
from five_hundred.table.own_score import OwnScore
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.table.studying import look_back_button
from five_hundred.table.table import Coach, Extras, Table, TableSetup
from five_hundred.table.turn import Calls
from five_hundred.teaching import course
from five_hundred.teaching.study.trail import Trail

SLIPPED = "You tried a bid or card that was not allowed. Play a deal with none to finish."


def _lesson_deal(
    goal: str,
    slot: Slot,
    invitation: tuple[str, ...],
    deal: Callable[[Table], SavedGame],
    **own: Any,
) -> TableSetup:
    """One deal with trumps. Played out, it counts as an answer: right, if it had no slip."""
    is_coached = goal != course.UNAIDED
    shared = TableSetup(
        saved_as=lambda learner: slot.key,
        deal=deal,
        welcome=lambda table: table.invitation(*invitation),
        adapt_rules=lambda rules: replace(rules, all_pass="next dealer", players=4),
        is_stale=partial(_was_never_counted, goal, is_coached),
        question=_question,
        seats=learner_with(Club(suits_only=True)),
        calls=Calls(suits_only=True),
        coach=Coach(lesson_hands.lesson_advice, unasked=True) if is_coached else None,
        # Following suit is being learnt here, and a beginner learns more by playing every trick.
        forced=lambda view, settings: last_card(view),
        offers_claims=False,
        aids=("sort", "bowers", "dim") if is_coached else ("sort",),
        brief=True,
        extras=_extras,
        on_finish=partial(_count, goal, is_coached),
    )
    return replace(shared, **own)


def _count(goal: str, is_coached: bool, learner: Learner, game: SavedGame) -> None:
    if game.now.play:
        attempt = Attempt(not game.slipped, is_coached)
        learner.progress.add(attempt, skill=course.FIRST_DEAL, goal=goal)


def _was_never_counted(goal: str, is_coached: bool, learner: Learner, game: SavedGame) -> bool:
    """An earlier release's *Start again* kept a finished deal, and forgot its answer."""
    deals = learner.progress.tally(Trail).deals
    kinds = {(aided, counted == course.DEFENCE) for counted, aided in deals}
    is_played_out = bool(game.now.play) and not game.now.to_act
    return is_played_out and (is_coached, goal == course.DEFENCE) not in kinds


def _ask_to_deal(table: Table) -> Screen:
    return table.ask_first("Deal again? This deal will go.", "Yes, deal", table.deal)


def _question(table: Table, game: SavedGame) -> Frame | None:
    anew = partial(_ask_to_deal, table)
    return other_rules(table, game, "deal", anew) if game.now.to_act else None


def _extras(table: Table, game: SavedGame) -> Extras:
    if game.now.to_act and game.slipped and not table.setup.coach:
        return Extras((Button("Deal again", table.deal),), facts=("This deal will not count",))
    if game.now.to_act:
        # A row of buttons would push the coach's advice off a phone's screen.
        return Extras()
    if not game.now.play:
        return Extras((Button("Deal again", table.deal, main=True),))
    if game.slipped and not table.setup.coach:
        return Extras((Button("Another deal", table.deal, main=True),), last_words=(SLIPPED,))
    another = Button("Another deal", partial(_ask_to_deal, table))
    advice = lesson_hands.about_an_overbid(game) if table.setup.coach else ()
    return Extras((look_back_button(table, game), another), last_words=advice)


LESSON_DEALS = {
    course.CONTRACT: _lesson_deal(
        course.CONTRACT,
        Slot.COACHED,
        ("Play a whole deal with a coach.", "The coach calls unseen cards *still out*."),
        lesson_hands.worth_seven_or_eight,
        seats=learner_with(lesson_hands.AlwaysPasses(suits_only=True)),
        calls=Calls(suits_only=True, offers=lesson_hands.leaves_a_low_contract),
    ),
    course.DEFENCE: _lesson_deal(
        course.DEFENCE,
        Slot.DEFENCE,
        ("Now defend the last four tricks against West’s bid.",),
        lesson_hands.last_tricks_to_defend,
    ),
    course.UNAIDED: _lesson_deal(
        course.UNAIDED,
        Slot.UNAIDED,
        (
            "Play a deal with no help. Then score it.",
            "It counts only if you try no illegal bid or card.",
        ),
        lesson_hands.worth_a_bid,
        afterwards=OwnScore,
    ),
}
