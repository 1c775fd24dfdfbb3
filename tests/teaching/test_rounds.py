import pytest

from benchmarks.beliefs import first_beliefs, still_held
from five_hundred import Bid, Rules
from five_hundred.engine.actions import Discard
from five_hundred.engine.ladder import value
from five_hundred.engine.rules import PRESETS
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import GO
from five_hundred.teaching import examples
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.study import posing
from five_hundred.teaching.study.mastery import meter
from five_hundred.teaching.study.readiness import all_goals
from five_hundred.teaching.study.round_session import CheckSession, RoundSession
from five_hundred.teaching.study.rounds import LOOSE_ENDS, ROUNDS
from tests.table.playing import lesson_deal
from tests.tables import EVERY_PAIR, QUICK
from tests.teaching.oracle import right_answers
from tests.teaching.walking import answer, finish, play_out
from tools.simulated import believing, falling
from tools.sitting import Sitting

under_every_pair = pytest.mark.parametrize("rules", EVERY_PAIR, ids=range(len(EVERY_PAIR)))


@pytest.fixture
def learner():
    return Learner(Rules(), class_seed="seed")


def reloaded(learner):
    again = Learner(learner.rules, class_seed=learner.class_seed)
    again.progress.open(learner.progress.unsaved)
    return again


@pytest.mark.parametrize("name", ROUNDS)
def test_a_round_asks_one_question_a_goal_and_stops(learner, name):
    round = Sitting(RoundSession(learner, ROUNDS[name]))
    goals = len(round.goals())
    assert 1 <= goals <= 5
    dots = round.frame().meter
    assert (dots.filled, dots.of) == (0, goals) if goals > 1 else dots is None
    assert finish(round) == goals
    frame = round.frame()
    assert (frame.unfinished, frame.meter.label, frame.note.tone) == (False, "Done", "right")
    assert "next" not in frame.actions
    assert finish(Sitting(RoundSession(reloaded(learner), ROUNDS[name]))) == 0


@pytest.mark.parametrize("hinted", [False, True])
def test_the_first_right_answer_counts_with_or_without_a_hint(learner, hinted):
    round = Sitting(RoundSession(learner, ROUNDS["winner"]))
    if hinted:
        round.press("hint")
    answer(round)
    assert round.frame().meter.filled == 1
    assert [(a.goal, a.aided) for a in learner.progress.history()] == [("winner/0", hinted)]


def test_a_miss_brings_another_like_it_and_makes_the_round_one_longer(learner):
    round = Sitting(RoundSession(learner, ROUNDS["bowers"]))
    missed = answer(round, believing(Belief.BOWERS_SWAPPED))
    frame = round.frame()
    assert (frame.meter.filled, frame.unfinished) == (0, True)
    assert "the left bower beats the right" in frame.note.trap
    assert round.session.question == missed
    round.press("next")
    assert round.frame().note is None
    assert round.session.question != missed
    assert round.session.question.singles_out(Belief.BOWERS_SWAPPED)
    finish(round)
    assert len(learner.progress.history()) == len(round.goals()) + 1


def test_a_right_answer_gives_its_reason_when_asked_and_a_wrong_one_at_once(learner):
    round = Sitting(RoundSession(learner, ROUNDS["trumps"]))
    answer(round, falling)
    assert "6♠ is the only trump played" in round.frame().note.lines[0]
    assert "why?" not in round.frame().actions
    round.press("next")
    winner = answer(round).trick.winning_card
    assert (round.frame().note.headline, round.frame().note.lines) == ("Right.", ())
    round.press("why?")
    assert round.frame().note.lines[0].startswith(winner.label)
    assert Sitting(RoundSession(reloaded(learner), ROUNDS["trumps"])).frame() == round.frame()
    assert not any(attempt.aided for attempt in learner.progress.history())


@pytest.mark.parametrize(
    ("mind", "trap"),
    [
        (lambda worth: max(worth, 250), ()),
        (lambda worth: worth, (Belief.SLAM_MISSED_OR_ADDED,)),
        (lambda worth: worth + 250, (Belief.SLAM_MISSED_OR_ADDED,)),
        (lambda worth: 250, (Belief.SLAM_IS_ALWAYS_250,)),
    ],
    ids=["lifts a cheap bid", "never lifts", "adds", "lowers a dear bid"],
)
def test_only_somebody_who_knows_the_whole_rule_gets_past_the_slam(learner, mind, trap):
    (goal,) = ROUNDS["slam"].goals
    for seed in "abcdefgh":
        question = goal.question(learner.rules, seed)
        written = tuple(str(mind(value(bid, learner.rules))) for bid in question.bids)
        assert (written in question.answers(), question.suspects(written)) == (not trap, trap)


def test_a_round_does_not_master_its_skill(learner):
    finish(Sitting(RoundSession(learner, ROUNDS["trumps"])))
    assert meter(learner, "trump-winner").label != "Mastered"


@pytest.mark.parametrize("class_seed", ["", "room4"])
@pytest.mark.parametrize(
    "begin",
    [
        lambda who: Sitting(RoundSession(who, ROUNDS["bowers"])),
        lambda who: Sitting(CheckSession(who)),
    ],
    ids=["round", "check"],
)
def test_a_reload_at_any_press_keeps_the_question_and_its_feedback(class_seed, begin):
    learner = Learner(Rules(), class_seed=class_seed)
    round = begin(learner)

    def assert_kept():
        assert begin(reloaded(learner)).frame() == round.frame()

    for key in (round.session.question.keys[0], "hint"):
        if not round.session.attempt:
            round.press(key)
            assert_kept()
    if round.session.chosen:
        round.press(round.session.chosen[0])
        answer(round, falling)
    assert_kept()
    round.press("next")
    assert_kept()
    answer(round)
    assert round.frame().note.tone == "right"
    assert_kept()


def test_new_rules_bring_a_new_question_and_keep_the_right_answers(learner):
    answer(Sitting(RoundSession(learner, ROUNDS["scores"])))
    learner.rules = QUICK
    round = Sitting(RoundSession(learner, ROUNDS["scores"]))
    assert (round.session.question.rules, round.frame().settled) == (QUICK, False)
    assert round.frame().meter.filled == 1


@under_every_pair
def test_every_goal_can_be_posed_with_each_of_its_traps(rules):
    rounds = (*ROUNDS.values(), LOOSE_ENDS)
    goals = {goal: id for round in rounds for id, goal in round.goals_under(rules).items()}
    for goal, id in goals.items():
        question = goal.question(rules, f"{rules!r}/{id}")
        assert question.answers(), id
        for belief in goal.live_beliefs(rules):
            assert question.suspects(believing(belief)(question)) == (belief,), id


@under_every_pair
def test_the_path_and_its_check_set_a_trap_for_every_belief_of_the_first_lessons(rules):
    rules = for_four(rules)
    trapped = {belief for goal in all_goals(rules).values() for belief in goal.live_beliefs(rules)}
    assert trapped == set(first_beliefs(rules))


def test_the_first_lessons_have_every_belief_but_those_about_no_trumps_and_playing_misere():
    mistaken = {belief for belief in Belief if belief.is_mistaken(Rules())}
    later = {belief.id for belief in mistaken - set(first_beliefs(Rules()))}
    assert later == {
        "joker-at-any-time",
        "joker-is-worthless",
        "bowers-in-no-trumps",
        "joker-calls-any-suit",
        "joker-may-always-lead",
        "named-joker-wins-anywhere",
        "joker-kept-in-misere",
        "partner-plays-misere",
        "misere-means-few",
        "open-from-the-start",
    }


@pytest.mark.parametrize("seed", ["disguises", *"abcdefgh"])
def test_no_stray_mark_passes_somebody_who_thinks_that_they_must_win(seed):
    question = ROUNDS["disguises"].goals[1].question(Rules(), seed)
    assert len(set(believing(Belief.MUST_WIN)(question)) ^ set(question.answers()[0])) > 1


def test_after_four_passes_a_guess_has_four_outcomes_to_choose_from():
    question = ROUNDS["auction"].goals[2].question(Rules(), "seed")
    assert question.keys == ["stuck", "next dealer", "same dealer", "no trumps"]


@pytest.mark.parametrize("rules", [*PRESETS.values(), *EVERY_PAIR], ids=lambda rules: "")
def test_one_question_sets_every_trap_on_bidding_misere(rules):
    for round in (LOOSE_ENDS, ROUNDS["misere-ladder"]):
        for goal in round.goals_under(rules).values():
            if goal.pose is posing.miseres_and_suits:
                question = goal.question(rules, "seed")
                assert question.answers() == right_answers(question)
                assert all(map(question.singles_out, goal.live_beliefs(rules)))


def test_a_wrong_score_is_explained_only_for_the_side_that_was_wrong():
    question = ROUNDS["scores"].goals[0].question(Rules(), "scores")
    assert question.answers() == [("260", "10")]
    assert question.explain(("260", "0")).lines == ("East–West took 1 trick at 10 a trick: 10.",)
    assert len(question.explain(("0", "0")).lines) == 2


@pytest.mark.slow
def test_few_simulated_believers_reach_ready_with_their_belief():
    """A quick sample. benchmarks/beliefs.py measures each belief."""
    held = still_held(Rules(), learners=5)
    assert held.total() <= 0.05 * 5 * len(first_beliefs(Rules()))
    assert max(held.values(), default=0) <= 2


@under_every_pair
def test_the_whole_game_plays_itself_from_the_deal_to_the_score_in_a_minute(rules):
    game = Sitting(examples.whole_game(for_four(rules)))
    assert not game.frame().wait
    game.press("play")
    titles, milliseconds = [], 0
    while wait := game.frame().wait:
        milliseconds += wait
        game.press(GO)
        titles.append(game.frame().title)
    assert [title[0] for title in dict.fromkeys(titles)] == ["1", "2", "3", "4"]
    assert milliseconds <= 60_000
    # Trumps have yet to be explained, so none is in the one trick that is shown.
    tricks = [slide.rows[0] for slide in game.slides if slide.rows[0].layout == "trick"]
    assert {tile.shows.suit.plural for row in tricks for tile in row.tiles if tile.shows} == {
        "spades"
    }
    assert int(game.frame().tiles[0].shows) == value(Bid.parse("7H"), rules)


@pytest.mark.parametrize("number", range(len(EVERY_PAIR)))
def test_the_learner_has_the_coached_contract_and_its_kitty_and_then_defends(number):
    learner = Learner(EVERY_PAIR[number], class_seed=f"deal{number}")
    table = lesson_deal("contract", learner)
    deal = play_out(table)
    assert deal.contract.contractor == "S"
    assert any(isinstance(action, Discard) for action in table.game.record.last.actions)
    assert play_out(lesson_deal("defence", learner)).contract.contractor in ("E", "W")
    assert {attempt.goal for attempt in learner.progress.history()} == {"contract", "defence"}


def test_a_deal_is_recorded_once_even_when_the_learners_card_is_its_last():
    last_to_play = set()
    for number in range(6):
        learner = Learner(Rules(), class_seed=f"deal{number}")
        deal = play_out(lesson_deal("defence", learner))
        last_to_play.add(deal.tricks[-1].seats[-1])
        assert len(learner.progress.history()) == 1
    assert "S" in last_to_play


@pytest.mark.parametrize("bid", ["6S", "8H"])
def test_the_coached_contract_cannot_be_passed_up_or_outbid(learner, bid):
    table = lesson_deal("contract", learner)
    table.press("deal")
    assert "call pass" not in table.frame().actions
    table.press(f"call {bid}")
    while table.frame().wait:
        table.press(GO)
    assert len(table.turn(table.game).view.hand) == 13
