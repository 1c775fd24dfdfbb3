"""Takes a learner through rounds, quizzes and deals, with no page."""

from random import Random

from five_hundred.players.club import Club
from five_hundred.screens.frame import GO
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from five_hundred.teaching.study.round_session import CheckSession, RoundSession
from five_hundred.teaching.study.rounds import ROUNDS
from tests.table.playing import lesson_deal
from tools.simulated import keys_for, knowing, sit
from tools.sitting import Sitting


def answer(activity, mind=knowing):
    """Answers the exercise on the table, and returns its first question."""
    (question, _), *_ = sit(activity, mind)
    return question


def finish(round):
    """Gets everything right by the main button, and returns how many questions that took."""
    for asked in range(60):
        if "next" in round.frame().actions:
            round.press("next")
        if round.frame().settled:
            return asked
        answer(round)
    raise AssertionError("The round never stops.")


def do_rounds(learner, *names):
    for name in names:
        finish(Sitting(RoundSession(learner, ROUNDS[name])))


def take_quiz(learner, name, mind):
    quiz = Sitting(Quiz(learner, QUIZ_PLANS[name]))
    for _ in quiz.place.tickets:
        answer(quiz, mind)
        quiz.press("next")
    return quiz


def play_out(table, *, revoking=False):
    """Deals, and plays by the coach or as the club player would. Returns the finished deal."""
    table.press("another deal" if table.game else "deal")
    while table.game.now.to_act or not table.game.now.play:
        if not table.game.now.to_act:
            table.press("deal again")
        elif table.frame().wait:
            table.press(GO)
        else:
            deal, turn = table.game.record.last.now, table.turn(table.game)
            if revoking and deal.trick:
                for card in set(turn.view.hand) - set(deal.legal_actions()):
                    table.press(str(card))
            for key in keys_for(turn.suggested or Club(suits_only=True)(turn.view, Random(0))):
                table.press(key)
    return table.game.record.last.now


def write_score(table, mind=knowing):
    table.frame()
    answer(Sitting(table.in_hand), mind)


def earn_ready(learner):
    finish(Sitting(CheckSession(learner)))
    table = lesson_deal("unaided", learner)
    play_out(table)
    write_score(table)
