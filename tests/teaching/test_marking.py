"""Grading and marking, on small made-up questions whose answers are typed in."""

from dataclasses import dataclass

import pytest

from five_hundred import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.bookmarks import Guidance, Workings
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.teaching.exercises.question import Question
from five_hundred.teaching.exercises.session import ExerciseSession
from five_hundred.teaching.exercises.sitting import Surround
from tools.sitting import Sitting


@dataclass(frozen=True)
class Pick(Question):
    """Its tiles are a, b and c. The answer is b, and a learner who must always win presses c."""

    rules: Rules = Rules()  # noqa: RUF009 (rules are immutable)

    def prompt(self):
        return "Which?"

    def rows(self):
        return (Row("choices", tuple(Tile(key.upper(), key) for key in "abc"), "Choices"),)

    def answers(self):
        return [("b",)]

    def mistakes(self):
        return {Belief.MUST_WIN: [("c",)]}

    def hint(self):
        return Note(lines=("A hint.",))

    def worked(self):
        return Note(lines=("The working.",))

    def explain(self, answer):
        return Note(lines=(f"About {' '.join(answer)}.",))


class Flowing(Pick):
    def flows(self):
        return True


class Mark(Pick):
    mode = "mark"

    def answers(self):
        return [("a", "b")]


class MarkEither(Mark):
    def answers(self):
        return [("a",), ("b", "c")]


class Order(Pick):
    mode = "order"

    def answers(self):
        return [("c", "a", "b")]


class Write(Pick):
    mode = "write"

    def rows(self):
        boxes = Row("fields", (Tile("Us", "us"), Tile("Them", "them")))
        return (Row("strip", (Tile("7H"),)), boxes)

    def answers(self):
        return [("-200", "40")]

    def mistakes(self):
        return {Belief.MUST_WIN: [("-200", "0")]}


def after(*keys, exercise, typed=None, **options):
    session = Sitting(ExerciseSession(exercise, **options))
    for key in keys:
        session.press(key, typed or {})
    return session


def marks(session):
    """Each row as text, such as 'A B/right/Answer C'."""
    return [
        " ".join("/".join(filter(None, [t.shows or "_", t.mark, t.tag])) for t in row.tiles)
        for row in session.frame().rows
    ]


def buttons(session):
    return [(button.label, button.main) for button in session.first.frame(Surround(print)).buttons]


@pytest.mark.parametrize(
    ("question", "keys", "rows", "right"),
    [
        (Pick(), ["b"], ["A B/right/Answer C"], True),
        (Pick(), ["a"], ["A/wrong/Yours B/right/Answer C"], False),
        (Mark(), ["b", "a", "check"], ["A/right/Answer B/right/Answer C"], True),
        (Mark(), ["a", "c", "b", "c", "check"], ["A/right/Answer B/right/Answer C"], True),
        (Mark(), ["a", "c", "check"], ["A/right/Answer B/missed/Missed C/wrong/Yours"], False),
        (MarkEither(), ["c", "check"], ["A B/missed/Missed C/right/Answer"], False),
        (Order(), ["c", "a", "b", "check"], ["C/right A/right B/right"], True),
        (Order(), ["c", "b", "a", "check"], ["C/right B/wrong A/wrong", "C A B"], False),
    ],
)
def test_tiles_are_marked_against_the_right_answer(question, keys, rows, right):
    session = after(*keys, exercise=(question,))
    assert (marks(session), session.attempt.right) == (rows, right)


@pytest.mark.parametrize(
    ("us", "them", "boxes"),
    [
        ("− 200", "+040", "−200/right/Right 40/right/Right"),
        ("200", "40", "200/wrong/It is −200 40/right/Right"),
        ("-200", "30", "−200/right/Right 30/wrong/It is 40"),
    ],
)
def test_each_box_is_marked_by_itself(us, them, boxes):
    assert marks(after("check", exercise=(Write(),), typed={"us": us, "them": them})) == [
        "7H",
        boxes,
    ]


def test_presses_show_before_they_are_checked():
    marking = after("c", exercise=(Mark(),))
    assert [tile.chosen for tile in marking.frame().tiles] == [False, False, True]
    assert marks(after("c", exercise=(Order(),))) == ["C _ _", "A B C/dim"]
    assert [tile.chosen for tile in after(exercise=(Pick(),)).frame().tiles] == [None] * 3


@pytest.mark.parametrize(
    ("question", "keys", "nudge"),
    [(Mark(), [], "Mark at least one"), (Order(), ["a", "b"], "Put them"), (Write(), [], "Write")],
)
def test_an_unfinished_answer_is_not_graded(question, keys, nudge):
    session = after(*keys, "check", exercise=(question,), typed={"us": "10"})
    assert session.attempt is None
    assert session.frame().note.lines[0].startswith(nudge)


@pytest.mark.parametrize(
    ("key", "headline", "tone", "trap", "onward"),
    [
        ("b", "Right.", "right", "", "Next question"),
        ("a", "Not quite.", "wrong", "", "Next question"),
        (
            "c",
            "Not quite: you never have to win.",
            "wrong",
            "The trap: thinking that you must win if you can.",
            "Try one like it",
        ),
    ],
)
def test_only_the_answer_that_a_belief_gives_names_it(key, headline, tone, trap, onward):
    session = after(key, exercise=(Pick(),))
    assert session.frame().note == Note(headline, (f"About {key}.",), tone=tone, trap=trap)
    assert buttons(session) == [(onward, True)]


def test_a_slip_in_one_box_does_not_hide_a_belief_in_the_other():
    assert Write().suspects(("7", "0")) == (Belief.MUST_WIN,)
    assert Write().suspects(("-200", "30")) == ()


def test_only_a_table_of_four_has_traps():
    assert [len(Pick(Rules(players=players)).traps) for players in (3, 4, 5)] == [0, 1, 0]


@pytest.mark.parametrize(
    ("guidance", "shown"), [(Guidance.HINT, "A hint."), (Guidance.WORKED, "The working.")]
)
def test_guidance_replaces_the_hint_button_on_the_first_question_only(guidance, shown):
    session = after(exercise=(Mark(), Mark()), guidance=guidance)
    assert (session.frame().note.lines, buttons(session)) == ((shown,), [("Check", True)])
    for key in ("a", "check", "carry on"):
        session.press(key)
    assert (session.frame().note, buttons(session)) == (None, [("Check", True), ("Hint", False)])


def test_an_answer_is_unaided_until_the_hint_is_pressed():
    assert after(exercise=(Pick(),)).frame().note is None
    assert after("b", exercise=(Pick(),)).attempt == Attempt(True, False, (Belief.MUST_WIN,))
    assert after("hint", "b", exercise=(Pick(),)).attempt == Attempt(True, True, (Belief.MUST_WIN,))


@pytest.mark.parametrize(
    ("first", "key", "step", "button"),
    [
        (Flowing(), "b", 1, ("Hint", False)),
        (Flowing(), "a", 0, ("Carry on", True)),
        (Pick(), "b", 0, ("Carry on", True)),
    ],
)
def test_only_a_right_answer_that_flows_goes_straight_on(first, key, step, button):
    session = after(key, exercise=(first, Pick()))
    assert (session.step, buttons(session), session.attempt) == (step, [button], None)


def test_an_exercise_is_right_only_if_every_answer_is():
    assert after("b", "b", exercise=(Flowing(), Flowing())).attempt.right
    assert not after("a", "carry on", "b", exercise=(Pick(), Pick())).attempt.right


def test_saved_work_resumes_after_every_press():
    exercise = (Pick(), Mark(), Order(), Write())
    session = Sitting(ExerciseSession(exercise))
    assert session.work == Workings()
    presses = ["hint", "a", "carry on", "a", "b", "c", "check", "carry on", "b", "a", "c", "check"]
    for key in [*presses, "carry on", "check"]:
        session.press(key, {"us": "1", "them": "2"})
        resumed = Sitting(ExerciseSession(exercise, work=session.work))
        assert (resumed.frame(), resumed.work) == (session.frame(), session.work)
    assert session.work.given == (("a",), ("a", "b", "c"), ("b", "a", "c"), ("1", "2"))


@pytest.mark.parametrize(
    ("question", "work"),
    [
        (Pick(), Workings(given=(("z",),))),
        (Pick(), Workings(given=(("a", "b"),))),
        (Pick(), Workings(given=(("a",), ("a",)))),
        (Pick(), Workings(given=(("a",),), step=1)),
        (Pick(), Workings(step=-1)),
        (Mark(), Workings(given=((),))),
        (Mark(), Workings(given=(("a", "a"),))),
        (Mark(), Workings(chosen=("z",))),
        (Order(), Workings(given=(("a", "b"),))),
        (Write(), Workings(given=(("1",),))),
        (Write(), Workings(given=(("1", "2", "3"),))),
        (Write(), Workings(given=(("1", ""),))),
        (Write(), Workings(given=(("1", "−2"),))),
    ],
)
def test_work_saved_for_another_question_is_dropped(question, work):
    assert Sitting(ExerciseSession((question,), work=work)).work == Workings((), 0, (), False)
