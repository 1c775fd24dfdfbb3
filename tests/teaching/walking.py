"""Takes a learner through rounds, quizzes and deals, with no page."""

from random import Random

from five_hundred.players.club import Club
from five_hundred.screens.frame import GO
from five_hundred.table.first_deal import Stage
from five_hundred.table.lesson_deals import ScoredDeal
from five_hundred.teaching.exercises.session import NEXT
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from five_hundred.teaching.study.round_session import CheckSession, RoundSession
from five_hundred.teaching.study.rounds import ROUNDS
from tools.simulated import keys_for, knowing, sit


def answer(activity, mind=knowing):
    """Answers the exercise on the table, and returns its first question."""
    (question, _), *_ = sit(activity, mind)
    return question


def finish(round):
    """Gets everything right by the main button, and returns how many questions that took."""
    for asked in range(60):
        if NEXT in round.frame().keys:
            round.press(NEXT, {})
        if round.frame().settled:
            return asked
        answer(round)
    raise AssertionError("The round never stops.")


def do_rounds(learner, *names):
    for name in names:
        finish(RoundSession(learner, ROUNDS[name]))


def take_quiz(learner, name, mind):
    quiz = Quiz(learner, QUIZ_PLANS[name])
    for _ in quiz.place.tickets:
        answer(quiz, mind)
        quiz.press(NEXT, {})
    return quiz


def play_out(table, *, revoking=False):
    """Deals, and plays by the coach or as the club player would. Returns the finished deal."""
    table.press("deal", {})
    while table.stage is not Stage.PLAYED_OUT:
        if table.stage is Stage.THROWN_IN:
            table.press("deal", {})
        elif table.frame().wait:
            table.press(GO, {})
        else:
            deal, turn = table.game.record.last.now, table.turn(table.game)
            if revoking and deal.trick:
                for card in set(turn.view.hand) - set(deal.legal_actions()):
                    table.press(str(card), {})
            for key in keys_for(turn.suggested or Club(suits_only=True)(turn.view, Random(0))):
                table.press(key, {})
    return table.game.record.last.now


def write_score(table, mind=knowing):
    table.frame()
    answer(table, mind)


def earn_ready(learner):
    finish(CheckSession(learner))
    table = ScoredDeal(learner)
    play_out(table)
    write_score(table)
