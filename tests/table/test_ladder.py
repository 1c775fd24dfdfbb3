"""The ladder: its stored deals, its table, its questions, and what comes back in Review."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from five_hundred import CardOrder, Deal, Rules, SetupError, Suit
from five_hundred.engine.rules import PRESETS
from five_hundred.players.judge.trial import Trial
from five_hundred.players.principles import PRINCIPLES
from five_hundred.players.principles.principle import Rung
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import Progress
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.screens.frame import GO
from five_hundred.table.history.review import Review
from five_hundred.table.ladder import dealer, example, knowing, marking
from five_hundred.table.ladder.problems import (
    STORED_FILE,
    Problem,
    examples,
    lacking_for,
    principles_of,
    stored_deals,
)
from five_hundred.table.ladder.rung_table import rung_table
from five_hundred.table.ladder.steps import rung_end, taught_on_the_ladder
from five_hundred.teaching import course
from five_hundred.teaching.reference.optional_rules import Lacking
from five_hundred.teaching.study.climbing import SET_DEALS, goal_of, rung_progress
from five_hundred_widgets.app import LESSONS_FOLDER
from tests.table.playing import CLUB, press
from tools.simulated import keys_for
from tools.sitting import Sitting

OTHERS = {"West": "W", "Partner": "N", "East": "E"}
HOURS = 3600
MEND = "Run python -m tools.ladder_deals."


def climbing(rung, learner=None):
    return Sitting(rung_table(learner or Learner(Rules(), class_seed="a"), rung.value))


def problem_at(table):
    return Problem.behind(table.game)


def step(table, choice="best"):
    """One press. The first choice is the problem's `choice`, and the rest are a club player's."""
    frame = table.frame()
    buttons = [key for key in (GO, "watch", "play", "carry on", "play on") if key in frame.actions]
    if buttons:
        return press(table, buttons[0])
    if frame.title.endswith("?") and frame.rows and "joker a suit" not in frame.title:
        return press(table, frame.rows[0].tiles[0].key)
    problem, view = problem_at(table), table.game.now.seen_by("S")
    action = getattr(problem, choice) if view == problem.view else CLUB(view, Random(0))
    return press(table, *keys_for(action))


def play(table, choice="best", until="next deal"):
    frames = [table.frame()]
    while until not in frames[-1].actions:
        frames.append(step(table, choice))
        assert len(frames) < 2000
    return frames


def reloaded(table, rung):
    learner = Learner(table.learner.rules)
    learner.progress.open(table.learner.progress.texts())
    return climbing(rung, learner)


def test_the_course_lists_the_catalogues_rungs():
    assert [(each.slug, each.file) for each in course.RUNGS.values()] == [
        (rung.value, rung.file) for rung in Rung
    ]


@pytest.mark.parametrize("principle", PRINCIPLES.values(), ids=lambda each: each.id)
def test_a_principles_step_exists_and_teaches_it(principle):
    file, name = principle.step.split("#")
    cells = json.loads((LESSONS_FOLDER / file).read_text(encoding="utf-8"))["cells"]
    shown = [c for c in cells if "python" not in c["metadata"].get("tags", ())]
    sources = ["".join(cell["source"]) for cell in shown]
    if file.startswith("rung-"):
        heading, words = sources[sources.index(f'page.principle("{name}")') - 1].split("\n\n", 1)
        # A notebook's own words cannot follow a table's.
        assert heading == f"## {principle}" or "{" in principle.saying_template
        assert len(words.split()) >= 10
    else:
        headings = [text.splitlines()[0].removeprefix("## ").replace(" ", "-") for text in sources]
        assert name in headings or any(f'("{name}")' in text for text in sources)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_stored_line_holds_and_every_step_has_an_example(preset):
    rules, stored = PRESETS[preset], json.loads(STORED_FILE.read_text(encoding="utf-8"))
    for line in (*stored["deals"][preset], *stored["examples"][preset]):
        problem = Problem.read(line, rules)
        assert problem, f"{line} no longer holds. {MEND}"
        assert problem.line() == line
        assert "{" not in problem.why + problem.harm
    for principle in taught_on_the_ladder().values():
        if not lacking_for(principle, rules):
            assert next(examples(rules, principle), None), f"{principle.id} has none. {MEND}"


def skip_to_the_end(table):
    while "next deal" not in (frame := table.frame()).actions:
        press(table, "skip to the end") if "skip to the end" in frame.actions else step(table)
    return frame


@pytest.mark.parametrize("rung", Rung, ids=lambda rung: rung.value)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_rung_has_a_spread_of_deals_and_can_be_played_under_every_preset(preset, rung):
    deals = list(stored_deals(PRESETS[preset], *principles_of(rung)))[:SET_DEALS]
    assert len({problem.seed for problem in deals}) == SET_DEALS, MEND
    assert len({problem.principle for problem in deals}) > 1, MEND
    table = climbing(rung, Learner(PRESETS[preset]))
    press(table, "deal")
    assert play(table, until="play on")[-1].note.tone == "right"
    assert skip_to_the_end(table).count == "1 of 6"


def test_six_set_deals_finish_a_rung_and_fresh_ones_follow():
    rung = Rung.DEFEND
    table = climbing(rung)
    for number in range(SET_DEALS):
        frame = press(table, "next deal" if number else "deal")
        assert frame.count == f"{number + 1} of 6", MEND
        play(table, "tempting" if number == 0 else "best", until="play on")
        assert skip_to_the_end(table).unfinished == (number < SET_DEALS - 1)
    standing = rung_progress(table.learner.progress, rung.value)
    assert (standing.played, standing.best, standing.stars) == (6, 5, 2)
    card = rung_end(course.RUNGS[rung.value], table.learner)
    assert (card.title, card.parts[0].heading) == ("Rung 5 done", "2 stars of 3")
    assert press(table, "next deal").title == "Looking for a deal…"


@pytest.mark.parametrize("rung", Rung, ids=lambda rung: rung.value)
def test_no_hidden_card_shows_until_the_end_and_then_all_do(rung):
    table = climbing(rung)
    press(table, "deal")
    *during, last = play(table)
    assert not any(chair.cards for frame in during for chair in frame.felt.places[1:])
    problem = problem_at(table)
    shown = {tile.shows for chair in last.felt.places for tile in chair.cards}
    assert shown == {card for hand in problem.record.now.hands.values() for card in hand}
    assert problem.why in last.note.lines[0]
    assert bool(problem.view.scores != (0, 0)) == (rung is Rung.SCORE)


def test_the_choice_is_marked_and_not_the_result():
    """After the right choice, South throws the deal away."""
    table = climbing(Rung.PLAN)
    press(table, "deal")
    play(table, until="play on")
    while (deal := table.game.now).to_act:
        table.keep(table.game.with_last(table.game.record.last.after(deal.legal_actions()[-1])))
    assert table.frame().title == "You chose well."
    assert [each.right for each in table.learner.progress.history(course.LADDER)] == [True]


def test_a_reload_at_any_moment_loses_nothing_and_counts_nothing_twice():
    steady, table = climbing(Rung.COUNT), climbing(Rung.COUNT)
    press(steady, "deal")
    play(steady, "tempting")
    press(table, "deal")
    while "next deal" not in table.frame().actions:
        step(table, "tempting")
        if "play on" in table.frame().actions:
            assert reloaded(table, Rung.COUNT).frame() == table.frame()
            press(table, "play on")
            step(table, "tempting")
        table = reloaded(table, Rung.COUNT)

    def answers(table):
        return [(each.goal, each.right) for each in table.learner.progress.history()]

    assert table.frame() == steady.frame()
    assert answers(table) == answers(steady)
    assert len(answers(table)) >= 2


def test_a_saved_copy_brings_the_deal_and_the_progress():
    table, elsewhere = climbing(Rung.PLAN), Learner(Rules())
    press(table, "deal")
    play(table, until="play on")
    load_copy(elsewhere.progress, read_copy(write_copy(table.learner.progress).encode()))
    assert climbing(Rung.PLAN, elsewhere).frame() == table.frame()
    assert rung_progress(elsewhere.progress, Rung.PLAN.value).played == 1


@pytest.mark.parametrize("seed", ["", "gone|3|AS|KS|x", "draw-trumps|999|AS|KS|x", "a|b|c|d|e"])
def test_a_saved_deal_that_makes_no_sense_is_passed_over(seed):
    table = climbing(Rung.PLAN)
    press(table, "deal")
    table.keep(replace(table.game, seed=seed))
    assert "deal" in table.frame().actions
    assert "deal" in reloaded(table, Rung.PLAN).frame().actions


@pytest.mark.slow
def test_house_rules_get_a_fresh_deal_which_holds_on_other_layouts():
    rules = Rules(slam="100 more", players=5)
    table = climbing(Rung.DEFEND, Learner(rules, class_seed="fresh"))
    assert "for four players" in table.frame().note.lines[-1]
    assert press(table, "deal").title == "Looking for a deal…"
    play(table, "tempting")
    problem = problem_at(table)
    assert problem.view.rules == replace(rules, players=4)
    gap = Trial(problem.view, Random(5), 200).sampled_gap(problem.best, problem.tempting)
    assert gap.mean > 0
    assert press(table, "next deal").wait


def test_a_search_that_finds_nothing_says_so(monkeypatch):
    monkeypatch.setattr(dealer, "MOST_TRIED", 0)
    table = climbing(Rung.PLAN, Learner(Rules(slam="100 more")))
    assert press(table, "deal", GO).title == "No deal turned up."


def test_with_no_score_to_reach_there_is_no_bidding_to_it():
    learner = Learner(Rules(winning="no target", deal_limit=4))
    with pytest.raises(Lacking, match="no score to reach"):
        climbing(Rung.SCORE, learner)
    assert rung_end(course.RUNGS[Rung.SCORE.value], learner).title == "Your rules skip this rung"


def test_an_unforeseen_choice_is_played_out():
    problem = next(stored_deals(Rules(), PRINCIPLES["just-enough"]))
    wildest = problem.view.legal_actions()[-1]
    assert wildest != problem.tempting
    assert not marking.is_right(problem, wildest)


def test_an_example_must_be_of_a_principle():
    with pytest.raises(SetupError, match=r"Choose from .*draw-trumps"):
        example("draw trumps")


def test_stars_come_from_the_best_six_in_a_row_and_a_deal_counts_once():
    progress = Progress()

    def stars_after(*results):
        for right in results:
            goal = goal_of("count", "now-highest", str(len(progress.history())))
            progress.add(Attempt(right, False), skill=course.LADDER, goal=goal)
        return rung_progress(progress, "count").stars

    assert stars_after(True, True, False, False) == 0
    assert stars_after(True, True) == 1
    assert stars_after(True, True, True) == 2
    assert stars_after(True) == stars_after(*[False] * 6) == 3
    progress.add(Attempt(True, False), skill=course.LADDER, goal=progress.history()[0].goal)
    assert rung_progress(progress, "count").played == 16


def missed_one(rules, clock):
    table = climbing(Rung.DEFEND, Learner(rules, Progress(lambda: clock[0])))
    press(table, "deal")
    play(table, "tempting", until="play on")
    return table.learner, problem_at(table)


def test_a_missed_principle_comes_back_in_review_until_it_is_right():
    clock = [1e9]
    learner, missed = missed_one(Rules(), clock)
    assert not Review(learner).frame().wait
    for choice, title in (("tempting", "is not as good."), ("best", ": yes.")):
        clock[0] += 2 * HOURS
        review = Sitting(Review(learner))
        press(review, GO)
        problem = review.question.problem
        assert problem.principle is missed.principle
        assert press(review, *keys_for(getattr(problem, choice)), GO).title.endswith(title)
        assert not Review(learner).frame().wait
    clock[0] += 200 * HOURS
    assert not Review(learner).frame().wait
    assert rung_progress(learner.progress, Rung.DEFEND.value).played == 1


def test_review_loads_no_network_to_find_what_is_due():
    code = """
import sys
from five_hundred import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.table.history.review import Review
learner = Learner(Rules())
learner.progress.add(Attempt(False, False), skill="ladder", goal="rung/count/now-highest/1")
learner.progress.clock = lambda: 0
assert Review(learner).frame().wait
assert not [name for name in sys.modules if ".network" in name or ".table.ladder" in name]
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def truth(question, deal):
    """The answer to a question, from the real hands. It is None for any that they leave open."""
    order = deal.play.trick.order if deal.play else CardOrder()
    named = re.search("trump|spade|club|diamond|heart", question)
    suit = named and (order.trumps if named[0] == "trump" else Suit.parse(named[0]))
    hands = {name: deal.hands[seat] for name, seat in OTHERS.items()}
    hidden = [card for hand in hands.values() for card in hand]
    if not deal.contract:
        hidden += deal.kitty
    elif deal.contract.contractor != "S":
        hidden += deal.discards
    if question.startswith("How many"):
        return {str(len(order.in_suit(hidden, suit)))}
    if question.startswith("Which is the best"):
        return {order.in_suit(hidden, suit)[0].label.lower()}
    if question.startswith("Who has shown"):
        return {name.lower() for name, hand in hands.items() if not order.in_suit(hand, suit)}
    if question.startswith("Who must hold"):
        card = question.removeprefix("Who must hold ")[:-1]
        return {name.lower() for name, hand in hands.items() if card in [c.label for c in hand]}
    return None


def kept_its_promise(fact, start):
    """Whether the hand that made a call held what the answer says that it promised."""
    hands = {name: start.hands[seat] for name, seat in OTHERS.items()}
    if fact.question.startswith("Whose call"):
        return "JK" in map(str, hands[fact.answer])
    suit, name = re.fullmatch(r"At least how many (\w+) did (\w+)’s .*", fact.question).groups()
    return sum(map(CardOrder.of(suit).is_trump, hands[name.title()])) >= int(fact.answer)


def test_every_question_is_true_of_the_real_hands():
    askers = (knowing.how_many, knowing.best_unseen, knowing.who_is_out, knowing.who_must_hold)
    promises = (knowing.how_many_promised, knowing.who_promised_the_joker)
    asked = set()
    for seed, rules in enumerate([*PRESETS.values()] * 5):
        start = deal = Deal.shuffled(rules, seed)
        while seat := deal.to_act:
            view = deal.seen_by(seat)
            for ask in (*askers, *promises) if seat == "S" and deal.phase == "play" else ():
                for fact in filter(None, (ask(view, suit) for suit in Suit)):
                    asked.add(ask)
                    assert fact.choices.count(fact.answer) == 1
                    if ask in promises:
                        assert kept_its_promise(fact, start), fact
                    else:
                        assert fact.answer.lower() in truth(fact.question, deal), fact
            deal = deal.apply(CLUB(view, Random(0)))
    assert asked == {*askers, *promises}


@pytest.mark.parametrize(
    ("theirs", "answer", "total"), [(300, "Yes", "500"), (290, "No", "490"), (-400, "No", "−200")]
)
def test_seven_hearts_is_worth_the_game_from_300(theirs, answer, total):
    deal = Deal.shuffled(Rules(), 1, dealer="N", totals={"NS": 0, "EW": theirs}).apply("7H")
    fact = knowing.would_it_win(deal.seen_by("S"), Suit.parse("H"))
    assert fact.answer == answer
    assert f"That makes {total}," in fact.reason


def test_a_worse_card_that_follows_the_principle_is_not_told_only_to_follow_it():
    (problem,) = stored_deals(Rules(), PRINCIPLES["make-them-trump"])
    pointer = problem.pointers[problem.principle]
    other = next(card for card in pointer.choices if card != problem.best)
    (reason,) = marking.verdict_note(problem, other, right=False).lines
    assert reason.startswith(f"You had the right idea, but {other.label} does worse.")
