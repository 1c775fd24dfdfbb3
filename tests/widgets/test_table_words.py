"""A table that says "widow" and "nullo" sees those words, and never "kitty" or "misère"."""

import ast
import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import nbformat
import pytest

import five_hundred
import five_hundred_widgets
from five_hundred import Bid, Deal, Game, IllegalAction, Rules, SetupError
from five_hundred.art import draw
from five_hundred.engine.ladder import ladder
from five_hundred.engine.rules import switches
from five_hundred.players import advise, player
from five_hundred.players.call_meanings import meaning_of
from five_hundred.players.principles import PRINCIPLES
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Note
from five_hundred.teaching import course, questions, rulebook, sheets
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.drills.bids import OrderBids
from five_hundred.teaching.exercises.missed_question import missed_question, position_of
from five_hundred.teaching.study.own_question import OwnQuestion
from five_hundred.teaching.study.rounds import LOOSE_ENDS
from five_hundred_widgets import Page
from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.app.cells import page_cells
from five_hundred_widgets.scenes import as_json
from tests.tables import EVERY_PAIR
from tests.widgets.test_page import press, send

WIDOW = "widow and nullo"
MINNESOTA = Rules.preset("minnesota")
# Between them they have every kind of misère, and every rule about one.
TABLES = [
    Rules(words=WIDOW),
    replace(MINNESOTA, misere_play="played out"),
    Rules.preset("us-classic"),
]
NOTEBOOKS = sorted(path.name for path in LESSONS_FOLDER.glob("*.ipynb"))
OTHER_WORDS = re.compile("kitty|misère", re.IGNORECASE)
# The parts of a scene that are names for the program, and are not shown.
UNSEEN = {"key", "href", "share", "name", "query", "switch", "forms", "address"}
# The picker has to offer them.
THE_CHOICE = "Kitty and misère"


def sentences(scene):
    if isinstance(scene, str):
        yield scene
    elif isinstance(scene, dict):
        yield from sentences([part for name, part in scene.items() if name not in UNSEEN])
    elif isinstance(scene, list | tuple):
        for part in scene:
            yield from sentences(part)


def slips(*shown):
    return [
        words
        for words in sentences(as_json(shown))
        if OTHER_WORDS.search(words.replace(THE_CHOICE, ""))
    ]


def cells_of(name):
    return nbformat.read(LESSONS_FOLDER / name, 4).cells


@pytest.fixture
def page():
    page = Page()
    page.rules = MINNESOTA
    return page


def test_no_sentence_in_the_source_has_one_tables_word():
    """Here the words are notation, a file's format, an option's name, or the terms themselves."""
    allowed = {"terms.py", "bids.py", "stored_words.py", "synonyms.py", "command.py"}
    allowed |= {"parse_record.py", "write_record.py"}
    word = re.compile(r"(?<![{\w-])(kitty(?! and misere)|misère)\b", re.IGNORECASE)
    found = []
    for package in (five_hundred, five_hundred_widgets):
        for path in Path(package.__file__).parent.rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            if path.name in allowed or not word.search(source):
                continue
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
            found += [
                (path.name, node.value)
                for node in nodes
                if isinstance(node, ast.Constant)
                and node not in docstrings
                and node.value not in ("kitty", THE_CHOICE)
                and word.search(str(node.value))
            ]
    assert found == []


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebooks_own_words_hold_at_any_table(name):
    markdown = [cell.source for cell in cells_of(name) if cell.cell_type == "markdown"]
    title = nbformat.read(LESSONS_FOLDER / name, 4).metadata.title
    assert not re.search("(?i)kitty|misère|widow|nullo", " ".join([title, *markdown]))


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if name not in course.WORKSHOP])
def test_every_page_opens_in_the_tables_words(name, monkeypatch):
    monkeypatch.setenv("FIVE_HUNDRED_RULES", "minnesota")
    names = {}
    for cell in page_cells(nbformat.read(LESSONS_FOLDER / name, 4)):
        if cell.cell_type == "code":
            exec(cell.source, names)
    visit = names["page"].visit
    visit.hear({"stored": {}})
    assert names["page"].rules == MINNESOTA
    assert slips([panel.scene for panel in visit.panels]) == []


@pytest.mark.parametrize("skill", DRILLS)
def test_every_question_hint_and_feedback_is_in_the_tables_words(skill):
    drill = DRILLS[skill]
    for rules in TABLES:
        shown = [drill.title_in(rules.terms)]
        for number, aim in enumerate([None, *drill.live_beliefs(rules)]):
            for question in drill.exercise(rules, Random(number), aim) if drill.fits(rules) else ():
                shown += [question.prompt(), question.facts(()), question.rows(), question.hint()]
                if not drill.is_puzzle:
                    wrong = [answers[0] for answers in question.traps.values()]
                    shown += map(question.explain, [question.answers()[0], *wrong])
        assert slips(shown) == []


def test_every_rule_sheet_and_belief_is_in_the_tables_words():
    for rules in (replace(rules, words=WIDOW) for rules in EVERY_PAIR):
        shown = [getattr(rulebook, name)(rules) for name in rulebook.__all__]
        shown += [getattr(sheets, name)(rules) for name in sheets.__all__]
        shown += [goal.tip(rules) for goal in LOOSE_ENDS.goals_under(rules).values() if goal.tip]
        assert slips(shown) == []
        assert not [words for words in sentences(as_json(shown)) if "{" in words]
    terms = MINNESOTA.terms
    assert slips([(each.thinking_in(terms), each.correction_in(terms)) for each in Belief]) == []
    assert slips([each.saying_in(terms) for each in PRINCIPLES.values()]) == []
    assert Belief.MISERE_MEANS_FEW.thinking_in(terms) == "nullo means taking few tricks"
    assert course.title_of("07-what-to-bid.ipynb", terms) == "What to bid, and the widow"


def refusal(action, *args, **keywords):
    try:
        action(*args, **keywords)
    except (IllegalAction, SetupError) as error:
        return str(error)
    return ""


@pytest.mark.parametrize("rules", TABLES, ids=repr)
@pytest.mark.slow
def test_the_engine_and_the_coach_speak_the_tables_words(rules):
    bids = [*ladder(rules).rungs, Bid.parse("open misere"), Bid.parse("grand nullo")]
    said = [refusal(Deal.from_hands, rules, Deal.shuffled(rules, 1).hands, "AS")]
    for bid in (bid for bid in ladder(rules).rungs if bid.misere):
        said += [str(Game(rules).record("NS", bid, tricks).scores[0]) for tricks in (0, 1)]
        said.append(refusal(Game(rules).record, "NS", bid, 0, partner="E"))
    said += [refusal(Game(rules).record, "NS", bid, 7) for bid in bids]
    for switch, values in switches().items():
        clashes = (refusal(replace, rules, **{switch: value}) for value in values)
        said += [words.partition(" Change ")[0] for words in clashes]
    deal = Deal.shuffled(rules, 3)
    said.append(draw(deal))
    calls, random = ["7S", "misere", "pass", "pass", "pass"], Random(0)
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        said += [str(view.objection(action)) for action in (*bids, *view.hand)]
        said += (
            [meaning_of(view.auction, call, "S") for call in view.auction.legal_calls()]
            if view.auction.to_call
            else []
        )
        choices = [player(name).choose(view, random) for name in ("novice", "club")]
        said += [choice.reason for choice in choices]
        if not deal.tricks:
            said += [str(advice.reason) for advice in advise(view, random)]
        deal = deal.apply(calls.pop(0) if view.phase == "auction" else choices[1].action)
    said.append(str(deal.score()))
    assert slips(said) == []
    assert "The contractor has taken the widow, and must discard now." in said
    assert "Nullo has been bid already. A new bid must be higher." in said


def test_the_pad_scores_a_nullo(page):
    board = page.score_pad()
    scenes = [press(board, key) for key in ("NS", "misere", "0")]
    assert slips(scenes) == []
    assert "bid nullo and took no tricks" in json.dumps(scenes[-1])


def test_prose_and_sheets_follow_the_words_both_ways(page):
    panels = [page.say(rulebook.kitty), page.sheet(sheets.cheat_sheet), page.sheet(sheets.glossary)]
    for rules, said, unsaid in ((MINNESOTA, "widow", "kitty"), (Rules(), "kitty", "widow")):
        page.rules = rules
        for panel in panels:
            text = json.dumps(panel.scene, ensure_ascii=False).lower()
            assert said in text
            assert unsaid not in text


def test_a_teachers_own_words_are_left_as_written(page):
    assert page.say(lambda rules: "Kitty bid misère.").scene["text"] == "Kitty bid misère."


def test_prose_may_be_a_list(page):
    rule = page.say(rulebook.counting_a_hand)
    assert rule.scene["tags"] == ["ol"]
    assert "<li>Add for help from partner and the widow:" in rule.stored()["text/html"]
    assert page.say(lambda rules: "- <a>\n- **b**").stored()["text/html"] == (
        "<ul><li>&lt;a&gt;</li><li><b>b</b></li></ul>"
    )
    assert page.say(lambda rules: "1. Just one line").scene["tags"] == ["p"]


def test_prose_has_a_paragraph_for_each_function_with_words(page):
    said = page.say(lambda rules: "One.", lambda rules: "", lambda rules: "- a\n- b")
    assert said.stored()["text/html"] == "<p>One.</p><ul><li>a</li><li>b</li></ul>"
    assert said.scene["tags"] == ["p", "ul"]
    silent = page.say(lambda rules: "", lambda rules: "")
    assert (silent.scene["text"], silent.scene["tags"]) == ("", ["p"])


def test_the_widow_can_still_be_pressed(page):
    board = page.practise("dealing")
    (widow,) = [tile for tile in board.scene["rows"][0]["tiles"] if tile["above"] == "Widow"]
    assert "fault" not in press(board, widow["key"])


def test_the_picker_offers_both_sets_of_words(page):
    asked = {question["switch"]: question for question in page.house_rules().scene["questions"]}
    assert asked["misere"]["asks"] == "When can you bid nullo?"
    assert list(asked["words"]["answers"]) == ["Kitty and misère", "Widow and nullo"]


def test_the_bar_sends_only_the_meanings_that_differ(page):
    own = send(page, {"preset": "quebec"})["own_terms"]
    meanings = {term["word"]: term["meaning"] for term in own}
    assert meanings["Right bower"] == "The jack of the trump suit. Only the jokers beat it."
    assert "Widow" in meanings
    assert "Trick" not in meanings
    assert send(page, {"preset": "australian"})["own_terms"] == []


@pytest.mark.parametrize(
    ("stored", "ask"),
    [
        ("own/1b7b3b2c6ad4", lambda r: questions.score(r, "misere", tricks=0)),
        ("own/1f1c5a4b2c76", lambda r: questions.score(r, "grand nullo", tricks=1)),
        ("own/6feb7eb9db99", lambda r: questions.who_wins(r, "AH JD KH 5H", trumps="H")),
        (
            "own/152eaa31c20d",
            lambda r: questions.legal_cards(r, "JD 7D 6S", played="AD", trumps="H"),
        ),
        (
            "own/e2dd65980c06",
            lambda r: questions.what_to_bid(r, "♠976 ♥965 ♣97 ♦86", calls="misere"),
        ),
    ],
)
def test_an_answer_stored_by_the_last_release_counts_for_the_same_question(stored, ask):
    assert OwnQuestion(Learner(MINNESOTA), ask(MINNESOTA)).goal == stored


def test_a_question_missed_in_the_last_release_is_the_same_question():
    def row(label, *tiles):
        return {"layout": "choices", "label": label, "tiles": list(tiles)}

    low, middle, high = ({"shows": words} for words in ("7♠", "Misère", "Grand nullo"))
    wrong, right = {"mark": "wrong"}, {"mark": "right"}
    rows = [
        row("Your order", middle | wrong, low | wrong, high | right),
        row("The right order", low, middle, high),
    ]
    stored = {"title": "Press these in order, lowest first.", "facts": [], "rows": rows, "why": []}
    question = OrderBids(MINNESOTA, tuple(map(Bid.parse, ["misere", "7S", "grand nullo"])))
    now = missed_question(question, ("grand nullo", "misere", "7S"), Note())
    assert slips(now) == []
    # A class file holds the digest of this.
    position = "('Press these in order, lowest first.', (), [['7♠', 'Misère', 'Grand nullo']])"
    assert position_of(now) == position_of(stored) == position


@pytest.mark.parametrize(
    ("name", "released", "heading"),
    [
        ("02-trumps-and-bowers", "Three-cards-above-the-ace", "Cards above the ace"),
        ("03-following-suit", "Two-cards-in-disguise", "Cards in disguise"),
        ("04-the-pack-and-the-deal", "Three,-four,-three", "Deal in packets"),
        ("05-the-bidding-ladder", "Two-odd-bids", "Round the table"),
        ("06-scoring", "Score-a-slam", "All ten tricks"),
        ("07-what-to-bid", "Make-a-call", "Bid your count"),
        ("07-what-to-bid", "Take-the-kitty", "Swap some cards"),
        ("10-misere", "Practise:-beat-a-misère", "Practise: beat their bid"),
        ("12-partnership-and-defence", "A-six-can-be-a-signal", "A bid can be a signal"),
        ("ten-minute-start", "Pass-or-raise", "Make your call"),
    ],
)
def test_a_reworded_heading_keeps_its_released_address(name, released, heading):
    cells = cells_of(f"{name}.ipynb")
    (step,) = [cell for cell in cells if cell.metadata.get("former_address") == released]
    assert step.source.splitlines()[0] == f"## {heading}"
