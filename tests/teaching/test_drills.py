"""The contract that every drill keeps, under every preset."""

from random import Random

import pytest

from five_hundred import Card, Hand
from five_hundred.engine.auction import Auction
from five_hundred.engine.ladder import ladder
from five_hundred.engine.rules import PRESETS
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.question import trapped
from five_hundred.teaching.exercises.session import HINT, NEXT, feedback
from tests.tables import OTHER_TABLES, house_rules
from tests.teaching.judgement_oracle import right_answers
from tools.simulated import knowing, practice_of, sit, slip

every_drill = pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
every_drill_and_preset = pytest.mark.parametrize(
    ("drill", "rules"),
    [
        pytest.param(drill, rules, id=f"{skill}-{name}")
        for skill, drill in DRILLS.items()
        for name, rules in PRESETS.items()
        if drill.fits(rules)
    ],
)


def assert_legal(question):
    """The position could come up in a game played by these rules."""
    rules, kind = question.rules, type(question).__name__
    cards = [t.shows for row in question.rows() for t in row.tiles if isinstance(t.shows, Card)]
    cards += [card for hand in getattr(question, "kept", ()) for card in hand]
    cards = list(dict.fromkeys(cards)) if kind == "BestCard" else cards
    assert len(Hand.parse(cards)) == len(cards)
    assert kind in ("StripPack", "BuildPack") or set(cards) <= set(rules.pack)
    bids = [*getattr(question, "bids", ()), getattr(question, "standing", None)]
    bids.append(getattr(getattr(question, "contract", question), "bid", None))
    assert set(filter(None, bids)) <= set(ladder(rules).rungs)
    if auction := getattr(question, "auction", None):
        replayed = Auction(rules, auction.dealer)
        for _, call in auction.calls:
            replayed = replayed.after(call)
        assert replayed == auction
    if kind == "WriteScore" and not question.contract.bid.misere:
        assert sum(question.taken) == 10
    assert kind != "IsItOver" or question.before.winner is None
    assert len(set(question.keys)) == len(question.keys)


def check_contract(drill, rules, seeds):
    for aim in (None, *drill.live_beliefs(rules)):
        for seed in seeds:
            exercise = drill.exercise(rules, Random(seed), aim)
            assert exercise == drill.exercise(rules, Random(seed), aim)
            named = set()
            for question in exercise:
                assert_legal(question)
                assert sorted(question.answers()) == sorted(right_answers(question))
                assert question.hint().lines
                for answer in question.answers():
                    note = feedback(question, answer)
                    assert (note.tone, note.trap) == ("right", "")
                    assert note.lines
                assert feedback(question, slip(question, Random(seed))).lines
                named |= {feedback(question, wrong).trap for wrong in question.traps.get(aim, [])}
            assert aim is None or f"The trap: thinking that {aim.thinking}." in named


@every_drill_and_preset
def test_true_answers_pass_and_each_trap_is_named(drill, rules):
    check_contract(drill, rules, range(3))


@pytest.mark.parametrize("rules", [*house_rules(random_mixes=4), *OTHER_TABLES], ids=repr)
def test_the_contract_holds_under_each_switch_alone_and_in_random_mixes(rules):
    for drill in DRILLS.values():
        if drill.fits(rules):
            check_contract(drill, rules, [repr(rules)])


@every_drill_and_preset
def test_a_belief_that_these_rules_make_true_catches_nobody(drill, rules):
    random = Random(1)
    for _ in range(50):
        for question in drill.pose(rules, random):
            for belief, answers in question.mistakes().items():
                if not belief.is_mistaken(rules) and "MISERE" not in belief.name:
                    assert set(answers) <= set(question.answers())


@every_drill_and_preset
def test_a_learner_who_knows_the_rules_masters_it_in_six(drill, rules):
    practice = practice_of(drill.skill, rules)
    for _ in range(6):
        assert_legal(practice.session.question)
        list(sit(practice, knowing))
        practice.press(NEXT, {})
    assert practice.frame().meter.label == "Mastered"


@every_drill
def test_questions_vary_and_the_same_seed_repeats_them(drill):
    def questions(seed):
        practice, asked = practice_of(drill.skill, seed=seed), []
        for _ in range(9):
            asked.append(practice.session.exercise)
            list(sit(practice, knowing))
            practice.press(NEXT, {})
        return asked

    assert questions("a") == questions("a") != questions("b")
    assert len(set(questions("a"))) >= 6


@every_drill
def test_nothing_is_marked_before_the_answer(drill):
    practice = practice_of(drill.skill)
    for _ in range(5):
        if HINT in practice.frame().keys:
            practice.press(HINT, {})
        assert not any(tile.mark or tile.tag for tile in practice.frame().tiles)
        list(sit(practice, knowing))
        practice.press(NEXT, {})


def test_plain_tricks_are_mixed_in_so_that_the_odd_jack_is_no_sure_thing():
    rules, random = PRESETS["australian"], Random(2)
    plain = [DRILLS["trump-winner"].exercise(rules, random, None) for _ in range(40)]
    assert sum(not trapped(exercise) for exercise in plain) > 30


def test_every_belief_has_a_drill_and_every_drill_but_two_puzzles_a_lesson():
    assert {belief for drill in DRILLS.values() for belief in drill.beliefs} == set(Belief)
    taught = [skill for lesson in LESSONS for skill in lesson.skills]
    assert sorted([*taught, "joker-timing", "left-bower"]) == sorted(DRILLS)
