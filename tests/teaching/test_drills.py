"""The contract that every drill keeps, under every preset."""

import re
from collections import Counter
from random import Random
from zlib import crc32

import pytest

from benchmarks.drills import SKILLS, compare
from five_hundred import Card, Deal, Hand, Rules
from five_hundred.engine.auction import Auction
from five_hundred.engine.ladder import ladder
from five_hundred.engine.rules import PRESETS
from five_hundred.players.principles import PRINCIPLES
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.drills import DRILLS, play_habits
from five_hundred.teaching.drills.hand_value import ChooseBid
from five_hundred.teaching.exercises.question import trapped
from five_hundred.teaching.exercises.session import feedback
from tests.tables import EVERY_PAIR, OTHER_TABLES, house_rules
from tests.teaching.judgement_oracle import has_what_it_shows, right_answers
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
    cards = list(dict.fromkeys(cards)) if kind == "LeadInDefence" else cards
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


def assert_worded(note):
    """Whole sentences, with no gap where a word is missing and no Python showing through."""
    assert note.lines
    for line in note.lines:
        assert re.fullmatch(r"[A-Z0-9*].*[.?]", line), line
        assert not re.search(r"  | [.,]|None|[][{}<>_]", line), line


def with_other_honest_calls(question, by_rule):
    hand = [str(card) for card in question.view.hand]
    named = str(question.view.calls[0][1])[-1] if question.view.calls else ""
    return {*by_rule, *(one for one in question.answers() if has_what_it_shows(hand, *one, named))}


def check_contract(drill, rules, seeds):
    for aim in (None, *drill.live_beliefs(rules)):
        for seed in seeds:
            exercise = drill.exercise(rules, Random(seed), aim)
            assert exercise == drill.exercise(rules, Random(seed), aim)
            named = set()
            for question in exercise:
                assert_legal(question)
                right = right_answers(question)
                if isinstance(question, ChooseBid):
                    right = with_other_honest_calls(question, right)
                assert sorted(question.answers()) == sorted(right)
                assert_worded(question.hint())
                for answer in question.answers():
                    note = feedback(question, answer)
                    assert (note.tone, note.trap) == ("right", "")
                    assert_worded(note)
                slipped = slip(question, Random(seed))
                note = feedback(question, slipped)
                assert note.tone == ("right" if slipped in right else "wrong")
                assert_worded(note)
                named |= {feedback(question, wrong).trap for wrong in question.traps.get(aim, [])}
            if aim:
                assert f"The trap: thinking that {aim.thinking_in(rules.terms)}." in named


@every_drill_and_preset
def test_true_answers_pass_and_each_trap_is_named(drill, rules):
    check_contract(drill, rules, range(3))


@pytest.mark.parametrize("rules", [*house_rules(random_mixes=4), *OTHER_TABLES], ids=repr)
def test_the_contract_holds_under_each_switch_alone_and_in_random_mixes(rules):
    for drill in DRILLS.values():
        if drill.fits(rules):
            check_contract(drill, rules, [repr(rules)])


@pytest.mark.parametrize("number", range(len(EVERY_PAIR)))
def test_the_contract_holds_under_every_pair_of_switches(number):
    for drill in DRILLS.values():
        if drill.fits(EVERY_PAIR[number]):
            check_contract(drill, EVERY_PAIR[number], [number])


@every_drill_and_preset
def test_a_belief_that_these_rules_make_true_catches_nobody(drill, rules):
    # These can be partly false where they are no trap, since their corrections would be false too.
    half_true = re.compile("MISERE|FOURS_ALL_ALIKE|PASS_IS_TEMPORARY|DEAL_MOVES_ON|SCORE$")
    random = Random(1)
    for _ in range(20):
        for question in drill.pose(rules, random):
            assert all(belief.is_mistaken(rules) for belief in question.traps)
            for belief, answers in question.mistakes().items():
                if not belief.is_mistaken(rules) and not half_true.search(belief.name):
                    assert set(answers) <= set(question.answers())


@every_drill_and_preset
def test_a_learner_who_knows_the_rules_masters_it_in_six(drill, rules):
    practice = practice_of(drill.skill, rules)
    for _ in range(6):
        assert_legal(practice.session.question)
        list(sit(practice, knowing))
        practice.press("next")
    assert practice.frame().meter.label == "Mastered"


@every_drill
def test_questions_vary_and_the_same_seed_repeats_them(drill):
    def questions(seed):
        practice, asked = practice_of(drill.skill, seed=seed), []
        for _ in range(9):
            asked.append(practice.session.exercise)
            list(sit(practice, knowing))
            practice.press("next")
        return asked

    assert questions("a") == questions("a") != questions("b")
    assert len(set(questions("a"))) >= 6


@every_drill
def test_nothing_is_marked_before_the_answer(drill):
    practice = practice_of(drill.skill)
    for _ in range(5):
        if "hint" in practice.frame().actions:
            practice.press("hint")
        frame = practice.frame()
        # A card table always lights the card that is winning the trick so far.
        played = [place.played for place in frame.felt.places] if frame.felt else []
        assert not any(tile.mark or tile.tag for tile in frame.tiles if tile not in played)
        list(sit(practice, knowing))
        practice.press("next")


def test_plain_tricks_are_mixed_in_so_that_the_odd_jack_is_no_sure_thing():
    rules, random = PRESETS["australian"], Random(2)
    plain = [DRILLS["trump-winner"].exercise(rules, random, None) for _ in range(40)]
    assert sum(not trapped(exercise) for exercise in plain) > 30


def test_every_belief_has_a_drill_and_every_drill_but_two_puzzles_a_lesson():
    assert {belief for drill in DRILLS.values() for belief in drill.beliefs} == set(Belief)
    taught = [skill for lesson in LESSONS for skill in lesson.skills]
    assert sorted([*taught, "joker-timing", "left-bower"]) == sorted(DRILLS)


def fingerprint(drill):
    """Stands for the cards, choices and right answers of the exercises from a few seeds."""
    rules, seen = Rules(), []
    for aim in (None, *drill.live_beliefs(rules)):
        for seed in range(2 if aim else 12):
            for question in drill.exercise(rules, Random(seed), aim):
                tiles = (tile for row in question.rows() for tile in row.tiles)
                cards = [str(tile.shows) for tile in tiles if isinstance(tile.shows, Card)]
                seen.append((cards, list(map(str, question.keys)), sorted(question.answers())))
    return f"{crc32(repr(seen).encode()):08x}"


# A saved place holds only a seed, so these must not change. A new drill adds its own. The drills
# that ask the network change with its weights, which CHANGELOG.md must then say.
FINGERPRINTS = {
    "trick-winner": "1a06d96d",
    "winning-card": "3dbf7c47",
    "trump-winner": "de6f29c7",
    "trump-order": "aefc005a",
    "sorting": "9f5daaa2",
    "legal-cards": "0459e6db",
    "revokes": "c3413d83",
    "pack": "53f6d303",
    "dealing": "7ece98e3",
    "whose-turn": "0f04f361",
    "bid-order": "ad5beb73",
    "outbidding": "eba96435",
    "auction": "f69c572e",
    "scoring": "98337576",
    "special-scores": "a5caeed1",
    "game-over": "73d26489",
    "discarding": "8bf11e97",
    "counting-tricks": "7c2c2ea1",
    "choosing-a-bid": "8c919e57",
    "six-signal": "a49b8689",
    "raising-partner": "205dc029",
    "competing": "a19293fb",
    "no-trump-winner": "569114b0",
    "joker-play": "682665f5",
    "misere-play": "f397f93b",
    "misere-bids": "356665ce",
    "counting-trumps": "aff5f748",
    "leading": "379a69dc",
    "third-hand": "d265ae63",
    "danger-card": "09d0ed6d",
    "draw-trumps": "fe580aa2",
    "left-bower": "5f9af3a1",
    "ruffing": "3a48868c",
    "joker-timing": "feca31d1",
    "beat-contract": "cdd0a16e",
    "misere-ending": "76293754",
    "misere-defence": "ce0335e2",
    "other-packs": "cbe4a473",
    "calling-a-partner": "188f57df",
    "table-scores": "feea9edf",
}


@every_drill
def test_a_saved_seed_still_poses_the_same_question(drill):
    assert fingerprint(drill) == FINGERPRINTS[drill.skill]


@pytest.mark.parametrize("skill", SKILLS)
def test_the_coach_agrees_with_a_drill_on_judgement(skill):
    found = sum((compare(skill, PRESETS[name], name) for name in REGIONS), Counter())
    assert (found["questions"], found["wrong"], found["flagged"]) == (len(REGIONS), 0, 0)


REGIONS = ("australian", "minnesota", "quebec")
STRONG_HAND = "JK JH JD AH KH QH 10H AS AC AD"


def first_to_call(hand):
    cards = Hand.parse(hand)
    rest = Rules().pack.without(*cards)
    hands = {"S": cards, "W": rest[:10], "N": rest[10:20], "E": rest[20:30]}
    return Deal.from_hands(Rules(), hands, dealer="E").seen_by("S")


@pytest.mark.parametrize(
    ("hand", "right", "wrong"),
    [
        (STRONG_HAND, "9H", "pass 6H 7H 8H 9S"),
        ("JK JH AH KH 7H AS 9S 8C 6C 5D", "7H", "pass 9H 7S"),
        ("9S 7S 5S 8C 6C 5C 7D 4D 6H 4H", "pass", "6S 6C 6D 6H 7S"),
    ],
)
def test_an_opening_call_is_graded_as_a_player_would_expect(hand, right, wrong):
    accepted = {call for (call,) in ChooseBid(Rules(), first_to_call(hand)).answers()}
    assert right in accepted
    assert not accepted & set(wrong.split())


@pytest.mark.parametrize(
    ("skill", "principles"),
    [
        ("leading", {"take-winners", "lead-to-ruff"}),
        ("third-hand", {"third-hand-high", "partners-trick", "play-low"}),
        ("danger-card", {"throw-danger"}),
    ],
)
def test_a_drill_on_card_play_links_every_right_answer_to_its_principle(skill, principles):
    drill = next(drill for drill in play_habits.DRILLS if drill.skill == skill)
    questions = [drill.exercise(Rules(), Random(seed), None)[0] for seed in range(30)]
    steps = {one.explain(answer).link.href for one in questions for answer in one.answers()}
    assert steps == {PRINCIPLES[name].step for name in principles}
