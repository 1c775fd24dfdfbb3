"""Simulated learners with some work behind them, and pages that need no browser."""

import base64

from five_hundred import Rules
from five_hundred.classroom.hand_in import hand_in_file, read_hand_in
from five_hundred.classroom.handed_in import HandedIn
from five_hundred.classroom.membership import Membership, membership_of
from five_hundred.progress.learner import Learner
from five_hundred.teaching import questions
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.practice import Practice
from five_hundred.teaching.study.round_session import RoundSession
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY
from five_hundred_widgets import Page
from tests.widgets.shared_browser import buttons_on, found, plain
from tools.simulated import knowing, sit
from tools.sitting import Sitting


def after_lessons(last, learner=None):
    """A learner who has got every round of lessons 1 to `last` right."""
    learner = learner or Learner(Rules())
    for round in LEARN_TO_PLAY:
        if int(round.page[:2]) <= last:
            session = Sitting(RoundSession(learner, round))
            list(sit(session, knowing))
            while session.goals_left():
                session.press("next")
                list(sit(session, knowing))
    return learner


def practised(learner, skill, mind, times=1):
    practice = Sitting(Practice(learner, DRILLS[skill]))
    for _ in range(times):
        list(sit(practice, mind))
        practice.press("next", {})
    return learner


def file_of(learner, nickname):
    """Their hand-in. With a new nickname, they have said that they are the same person."""
    before = membership_of(learner.progress)
    membership = before.renamed(nickname) if before else Membership.new(nickname)
    membership.save(learner.progress)
    return hand_in_file(learner, membership).text.encode()


def with_answers(*attempts, learner=None):
    learner = learner or Learner(Rules())
    for attempt in attempts:
        learner.progress.add(attempt)
    return learner


def roster_of(**learners):
    roster = HandedIn()
    for nickname, learner in learners.items():
        roster.hand_in(read_hand_in(file_of(learner, nickname), "file.json"))
    return roster


def opened(make, stored=None, link=""):
    """The panel that `make` gets from a new page, once a browser has spoken."""
    panel = make(Page())
    panel.visit.hear({"stored": dict(stored or {}), "link": link})
    return panel


def stored_by(panel):
    """What that page's browser now holds."""
    return dict(panel.visit.learner.progress.texts())


def press(board, key, **typed):
    board.hear({"press": key, "turn": board.scene["turn"], "typed": typed})
    assert "fault" not in board.scene
    return board.scene


def click(teacher, *labels, **typed):
    """Presses these buttons in turn, the last with what is `typed`."""
    for label in labels:
        press(teacher, buttons_on(teacher.scene)[label], **typed)
    return teacher.scene


def go_back(teacher):
    """As the browser's Back does, all the way to the class."""
    teacher.hear({"address": ""})
    return teacher


def blocks_on(scene, kind):
    return [block for block in found(scene, "contents") if block["kind"] == kind]


def words_in(block):
    strings = (each for inner in found(block, "contents") for each in inner["contents"])
    return plain(" ".join(each for each in strings if isinstance(each, str)))


def set_work(teacher, kind, **typed):
    """Returns the work's name."""
    click(go_back(teacher), "Set work", "Set it", kind=kind, **typed)
    return list(teacher.desk.roster.work)[-1].name


def drop(panel, name, data, **more):
    message = {"size": len(data), "file": base64.b64encode(data).decode()}
    panel.hear({"dropped": name, **message, **more})


def teacher_of(file):
    return opened(Page.classroom, link=f"teacher={file.setting('teacher')}")


def joined(nickname, stored=None):
    page = opened(Page.my_class, stored)
    press(page, "join", nickname=nickname)
    return page


def answering(stored, card):
    page = opened(lambda p: p.question(questions.who_wins, "9H AH JD KH", trumps="H"), stored)
    press(page, card)
    return page


def seen_by(teacher):
    """How many answers each learner in the grid has. It leaves the page on that screen."""
    return {
        plain(name["label"]): answers
        for grid in blocks_on(go_back(teacher).scene, "grid")
        for name, answers in zip(grid["contents"], grid["details"]["answers"], strict=True)
    }


def sharers_on(teacher):
    """What is said of each lot of learners who may be one person."""
    boxes = blocks_on(teacher.scene, "box")
    return [words_in(box) for box in boxes if "They are one person" in buttons_on(box)]
