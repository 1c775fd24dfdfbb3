"""The stack of screens, and its address."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from five_hundred.screens.actions import Close, Download, Opens, WithTyped
from five_hundred.screens.confirmation import Confirmation
from five_hundred.screens.frame import Button, Frame, Row, Tile
from five_hundred.screens.stack import Stack


class Folder:
    """A screen with a counter, that opens another like it."""

    def __init__(self, name="top", deeds=None):
        self.name, self.count = name, 0
        self.deeds = [] if deeds is None else deeds

    @property
    def bookmark(self):
        return str(self.count or "")

    def return_to(self, bookmark):
        self.count = int(bookmark)

    def frame(self):
        return Frame(
            f"{self.name} {self.count}",
            buttons=(
                Button("Count", lambda: self.return_to(self.count + 1)),
                Button("A/b; c", Opens(Folder, f"{self.name}>", self.deeds)),
                Button("Delete", lambda: Confirmation("Sure?", "Yes", self.delete)),
                Button("Write", WithTyped(lambda typed: self.deeds.append(typed["box"]))),
                Button("Save", lambda: Download("a.txt", "text")),
                Button("Done", Close),
                Button("Home", lambda: Close(everything=True)),
            ),
        )

    def delete(self):
        self.deeds.append("deleted")


def after(*keys):
    stack = Stack(Folder())
    for key in keys:
        stack.press(key)
    return stack


def test_a_reload_opens_each_screen_where_it_was():
    stack, reloaded = after("count", "a/b; c", "a/b; c", "count", "count"), after()
    reloaded.follow(stack.address)
    assert reloaded.frame().title == "top>> 2"
    reloaded.press("home")
    assert reloaded.frame().title == "top 1"


def test_back_closes_one_screen_and_keeps_what_the_others_have_done_since():
    stack = after("count")
    before = stack.address
    stack.press("a/b; c")
    stack.first.count = 5
    stack.follow(before)
    assert stack.frame().title == "top 5"


def test_back_is_no_to_a_question_and_forward_does_not_ask_it_again():
    stack = after("delete")
    asking = stack.address
    stack.follow("")
    stack.follow(asking + "/yes")
    assert (stack.frame().title, stack.first.deeds) == ("top 0", [])


def test_an_address_cannot_answer_a_question_that_is_open():
    stack = after("delete")
    stack.follow("/delete/yes")
    assert (stack.frame().title, stack.first.deeds) == ("Sure?", [])
    stack.press("yes")
    assert (stack.frame().title, stack.first.deeds) == ("top 0", ["deleted"])


@given(st.lists(st.sampled_from(["/", ";", "%", "delete", "yes", "a%2Fb%3B+c", "x", "7"])))
def test_no_address_changes_anything_or_fails(parts):
    stack = after()
    stack.follow("".join(parts))
    assert stack.first.deeds == []
    assert stack.frame().title.startswith("top")


def test_the_first_screen_cannot_be_closed():
    assert after("done", "home").frame().title == "top 0"


def test_an_action_gets_what_was_typed_and_may_give_a_file():
    stack = after()
    stack.press("write", {"box": "words"})
    assert (stack.first.deeds, stack.press("save")) == (["words"], Download("a.txt", "text"))


def test_two_things_cannot_share_a_key():
    twins = Row("choices", (Tile("A", action=print), Tile("A", action=print)))
    with pytest.raises(AssertionError, match="one key"):
        assert Frame("Twins", rows=(twins,)).actions
