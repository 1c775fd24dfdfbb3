"""Several learners in one browser, their saved copies, and starting again."""

import json
from copy import deepcopy

import pytest

from five_hundred import Rules
from five_hundred.classroom.joining import ADD_A_LEARNER
from five_hundred.progress.store import SAVED, Progress
from five_hundred.saved_copies import write_copy
from five_hundred.screens.frame import literal
from five_hundred_widgets import Page
from five_hundred_widgets.hosts.parts import Parts
from tests.formats.test_v2 import SAMPLE
from tests.widgets.shared_browser import Browser, buttons_on, found, question_on, said_on
from tools.long_history import years_of_answers
from tools.simulated import knowing

ANSWER = '{"skill":"pack","at":1,"right":true}'
ANN = {"v1/answer/a1": ANSWER, "v1/rules": '{"misere":"never"}'}


def membership(nickname):
    return {"secret": nickname.lower() * 4, "nickname": nickname}


def copy_of(name, nickname=""):
    progress = Progress()
    progress.add_answers({"b1": json.loads(ANSWER), "b2": json.loads(ANSWER)})
    if nickname:
        progress.save("class", membership(nickname))
    return write_copy(progress, name)


def with_ann_and_ben():
    browser = Browser(ANN)
    home = browser.open(Page.keeping)
    browser.choose(home, "Add a learner")
    browser.choose(home, "Add", "Ann", "Ben")
    return browser, home


def listed(panel):
    return [(each["name"], each["current"]) for each in panel.visit.panels[0].scene["learners"]]


def switch(browser, panel, name):
    bar = panel.visit.panels[0]
    browser.tell(
        bar, {"learner": next(x["id"] for x in bar.scene["learners"] if x["name"] == name)}
    )


def answer_one(browser, board):
    (key,) = knowing(board.screens.top.session.question)
    browser.tell(board, {"press": key, "turn": board.scene["turn"]})


def answers_on(shelf):
    return sum("/answer/" in key for key in shelf)


def test_somebody_alone_is_not_listed_and_has_only_what_they_stored():
    browser = Browser(ANN)
    assert listed(browser.open(Page.keeping)) == []
    assert (browser.shelves["first"], browser.shelves["household"]) == (ANN, {})


def test_each_learner_has_their_own_answers_and_rules_in_every_tab():
    browser, home = with_ann_and_ben()
    drill = browser.open(lambda page: page.practise("trick-winner"))
    assert listed(drill) == [("Ann", False), ("Ben", True)]
    assert drill.visit.learner.rules == Rules(misere="never")
    browser.tell(drill.visit.panels[0], {"preset": "australian"})
    assert drill.visit.learner.rules == Rules()
    answer_one(browser, drill)
    switch(browser, home, "Ann")
    assert listed(drill) == [("Ann", True), ("Ben", False)]
    assert (drill.scene["settled"], drill.visit.learner.rules) == (False, Rules(misere="never"))
    assert browser.shelves["first"] == ANN
    switch(browser, drill, "Ben")
    assert (drill.scene["settled"], answers_on(browser.shelves[browser.current])) == (True, 1)


@pytest.mark.parametrize(
    ("name", "message"),
    [(" \u202e", "Type a name"), ("ANN", "already called Ann"), ("x" * 25, "at most 24")],
)
def test_a_name_that_will_not_do_is_asked_for_again(name, message):
    browser, home = with_ann_and_ben()
    browser.choose(home, "Add a learner")
    assert message in said_on(browser.choose(home, "Add", name))
    browser.choose(home, "Add", "Cy")
    assert listed(home) == [("Ann", False), ("Ben", False), ("Cy", True)]


def test_removing_a_learner_takes_only_what_is_theirs():
    browser, home = with_ann_and_ben()
    ben = browser.current
    answer_one(browser, browser.open(lambda page: page.practise("trick-winner")))
    browser.choose(home, "Rename Ben")
    browser.choose(home, "Rename", "Benny")
    browser.choose(home, "Remove Benny")
    assert "type that name" in said_on(browser.choose(home, "Remove"))
    said = said_on(browser.choose(home, "Remove", "benny "))
    assert said == "Benny has been removed. Ann is learning now."
    assert (browser.shelves[ben], browser.shelves["first"], listed(home)) == ({}, ANN, [])


def test_a_question_put_to_one_learner_is_dropped_when_another_takes_over():
    browser, home = with_ann_and_ben()
    asked = browser.choose(home, "Start again")
    switch(browser, browser.open(Page.contents), "Ann")
    browser.tell(home, {"press": buttons_on(asked)["Yes, forget them"], "turn": asked["turn"]})
    assert browser.shelves["first"] == ANN


def test_an_address_opens_a_question_but_never_answers_it():
    browser, home = with_ann_and_ben()
    answer_one(browser, browser.open(lambda page: page.practise("trick-winner")))
    before = deepcopy(browser.shelves)
    for address in ("/start+again/yes%2C+forget+them", "/remove/remove"):
        assert "cannot be undone" in question_on(browser.tell(home, {"address": address}))
        assert question_on(browser.tell(home, {"address": ""})) == ""
    browser.tell(home, {"address": "/save+a+copy"})
    assert (browser.shelves, browser.downloads) == (before, [])
    assert browser.choose(home, "Rename Ben")["address"] == "/rename"
    assert "Who is the new" in str(
        browser.tell(home, {"address": ADD_A_LEARNER.split("keeping")[1]})
    )


def test_a_name_is_kept_as_it_was_typed_whatever_the_tables_words():
    browser = Browser()
    home = browser.open(Page.keeping, link="rules=minnesota")
    browser.choose(home, "Add a learner")
    assert literal("Kitty") in browser.choose(home, "Add", "**A♥**", "Kitty")["said"][0]
    (box,) = found(browser.choose(home, "Rename Kitty"), "options")
    assert box["value"] == "Kitty"
    (refusal,) = browser.choose(home, "Rename", "**a♥**")["said"]
    assert refusal == literal("Somebody here is already called **A♥**. Try another name.")


def test_a_copy_changes_nothing_until_its_owner_is_named():
    browser = Browser(ANN)
    home = browser.open(Page.keeping)
    scene = browser.load(home, copy_of("Ben", "Emu"))
    assert said_on(scene) == "This copy has 2 answers. It was saved by Ben."
    assert list(buttons_on(scene)) == ["Mine", "Somebody else’s", "Cancel"]
    browser.choose(home, "Somebody else’s")
    assert said_on(browser.choose(home, "Add", "Ann")) == "Added 2 answers."
    assert (browser.shelves["first"], listed(home)) == (ANN, [("Ann", False), ("Ben", True)])
    assert json.loads(browser.shelves[browser.current]["v1/saved/class"]) == membership("Emu")


def test_a_copy_goes_to_its_owner_though_somebody_else_has_the_page():
    browser, home = with_ann_and_ben()
    ben = browser.current
    bens = dict(browser.shelves[ben])
    browser.load(home, copy_of("ann"))
    assert said_on(browser.choose(home, "Ann’s")) == "Added 2 answers."
    assert (answers_on(browser.shelves["first"]), browser.shelves[ben]) == (3, bens)


@pytest.mark.parametrize(
    ("copy", "question"),
    [(copy_of("Cy"), "Are Cy and Ann"), (copy_of("", "Yak"), "Are Yak and Emu")],
    ids=["name", "nickname"],
)
def test_a_copy_in_another_name_is_asked_about_twice(copy, question):
    browser, home = with_ann_and_ben()
    browser.shelves["first"]["v1/saved/class"] = json.dumps(membership("Emu"))
    browser.load(home, copy)
    assert question_on(browser.choose(home, "Ann’s")) == f"{question} the same person?"
    assert question_on(browser.choose(home, "No")) == "Whose is it?"
    assert answers_on(browser.shelves["first"]) == 1
    browser.choose(home, "Ann’s")
    browser.choose(home, "Yes, put their answers together")
    assert answers_on(browser.shelves["first"]) == 3


def test_a_saved_copy_is_one_learners_and_is_named_for_them():
    browser, home = with_ann_and_ben()
    for name in ("Ben", "Ann"):
        switch(browser, home, name)
        browser.choose(home, "Save a copy")
    files = [(file["name"][:17], json.loads(file["text"])) for file in browser.downloads]
    assert [(name, file["name"], list(file["answers"])) for name, file in files] == [
        ("500-progress-Ben-", "Ben", []),
        ("500-progress-Ann-", "Ann", ["a1"]),
    ]


def test_each_clash_is_asked_about_and_a_double_press_answers_only_one():
    saved = json.loads(SAMPLE.read_text())["saved"]
    here = {"game/own": saved["game/unaided"], "score-pad": saved["score-pad"] | {"rows": []}}
    browser = Browser({f"v1/saved/{name}": json.dumps(item) for name, item in here.items()})
    home = browser.open(Page.keeping)
    browser.load(home, SAMPLE.read_text())
    scene = browser.choose(home, "Mine")
    assert question_on(scene).startswith("Which game will you keep?")
    for _ in range(2):
        browser.tell(home, {"press": "the one in the copy", "turn": scene["turn"]})
    assert question_on(home.scene).startswith("Which score sheet will you keep?")
    assert question_on(browser.choose(home, "The one here")) == ""
    now = home.visit.learner.progress.records(SAVED)
    assert (now["game/own"], now["score-pad"]) == (saved["game/own"], here["score-pad"])


def test_starting_again_reaches_an_open_lesson_and_ends_the_place_in_a_class():
    browser = Browser(ANN | {"v1/saved/class": json.dumps(membership("Emu"))})
    home, lesson = browser.open(Page.keeping), browser.open(lambda page: page.round("winner"))
    opening = lesson.describe()
    answer_one(browser, lesson)
    assert "you will be somebody new" in question_on(browser.choose(home, "Start again"))
    browser.choose(home, "Yes, forget them")
    assert (lesson.describe(), list(browser.shelves["first"])) == (opening, ["v1/rules"])


def test_an_open_review_sees_answers_from_another_tab_but_work_in_hand_stays():
    browser = Browser()
    review = browser.open(lambda page: page.quiz("review"))
    marking = browser.open(lambda page: page.practise("pack"))
    browser.tell(marking, {"press": "2S", "turn": marking.scene["turn"]})
    in_hand = marking.screens.top
    assert "Nothing to review yet" in review.describe()
    answer_one(browser, browser.open(lambda page: page.practise("trick-winner")))
    assert review.scene["title"] == "Which card wins this trick?"
    assert marking.screens.top is in_hand


@pytest.mark.parametrize(
    ("erases", "words"),
    [("always", "stay away for a week."), ("unless installed", "and load the copy there.")],
)
def test_a_browser_that_erases_sites_is_warned_of_from_the_first_answer(erases, words):
    assert Browser(ANN).open(Page.contents).scene["reminder"] == ""
    reminder = Browser(ANN, erases).open(Page.contents).scene["reminder"]
    assert reminder.startswith("1 answer is only in this browser.")
    assert reminder.endswith(words)


@pytest.mark.slow
def test_no_press_looks_again_at_an_earlier_answer():
    looks = []

    class Watched(list):
        def __iter__(self):
            looks.append(len(self))
            return super().__iter__()

        __reversed__ = __iter__

    stored = {f"v1/answer/{id}": json.dumps(each) for id, each in years_of_answers(450).items()}
    browser = Browser(stored)

    def whole_lesson(page):
        page.check(), page.ending(1), page.ending("ready"), page.contents()
        return page.practise("trick-winner")

    drill = browser.open(whole_lesson)
    histories = drill.visit.learner.progress._answers._by_skill
    histories |= {skill: Watched(history) for skill, history in histories.items()}
    answer_one(browser, drill)
    browser.tell(drill, {"press": "next", "turn": drill.scene["turn"]})
    assert (len(histories[""]), looks) == (451, [])


def test_a_message_in_parts_arrives_once_though_it_was_begun_twice():
    heard = []
    parts = Parts(heard.append)
    for number, text in [(0, '{"a'), (0, '{"a'), (1, '":1}')]:
        parts.take({"part": number, "parts": 2, "text": text})
    parts.take({"part": 0, "parts": 1, "text": "{"})
    assert heard == [{"a": 1}, None]
