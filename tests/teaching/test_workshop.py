import pytest

from five_hundred import SetupError
from five_hundred.players import match, player
from five_hundred.teaching import workshop
from five_hundred.teaching.workshop import solutions

TASKS = workshop.__all__


@pytest.mark.parametrize("name", TASKS)
def test_the_printed_solution_passes_by_itself(name, capsys):
    task, names = getattr(workshop, name), {}
    task.solution()
    exec(capsys.readouterr().out, names)
    assert task.check(names[name]).passed


@pytest.mark.parametrize(
    ("name", "idea"),
    [
        ("trick_winner", "the joker and the left bower are trumps"),
        ("legal_cards", "If none of yours match, all are legal"),
        ("score", "too few tricks, all ten, and the rest"),
        ("my_player", "one phase at a time"),
    ],
)
def test_each_task_has_its_own_hint(name, idea, capsys):
    getattr(workshop, name).hint()
    assert idea in capsys.readouterr().out


@pytest.mark.parametrize("name", TASKS)
def test_untried_is_not_wrong(name):
    def unwritten(*_):
        raise NotImplementedError

    def as_given(*_): ...

    def described(*_):
        """To do."""
        pass

    for function in (as_given, described, lambda *_: ..., unwritten):
        report = getattr(workshop, name).check(function)
        assert (report.passed, report.lines[0]) == (None, "Not tried yet.")


def printed_suit(hand, lead, trumps):
    def suit(card):
        return trumps if card == "JK" else card[-1]

    return [card for card in hand if suit(card) == suit(lead)] or hand


def failing_costs_nothing(value, bid, tricks):
    if tricks == 10:
        return max(value, 250), 0
    return (value if tricks >= bid else 0), 100 - 10 * tricks


def no_left_bower(cards, trumps):
    order = ["JK", f"J{trumps}"]
    led = trumps if cards[0] == "JK" else cards[0][-1]
    order += [r + s for s in (trumps, led) for r in [*"AKQJ", "10", *"987654"]]
    return min(cards, key=lambda card: [*order, card].index(card))


@pytest.mark.parametrize(
    ("name", "function", "trap", "cards"),
    [
        ("trick_winner", no_left_bower, "the left bower keeps its printed suit", 2),
        ("legal_cards", printed_suit, "left bower", 3),
        ("score", lambda v, b, t: (v if t >= b else -v, 100 - 10 * t), "a slam", 0),
        ("score", failing_costs_nothing, "failing", 0),
    ],
)
def test_a_wrong_answer_gets_the_smallest_case_drawn_and_its_trap(name, function, trap, cards):
    report = getattr(workshop, name).check(function)
    assert report.passed is False
    assert report.lines[-1].startswith("The trap")
    assert trap in report.lines[-1]
    assert sum(map(len, report.pictures)) == cards
    assert ("<svg" in report._repr_html_()) == bool(cards)


def printed(card, trumps):
    return trumps if card == "JK" else card[-1]


def by_bridge(bid, other):
    ladder = [f"{n}{suit}" for n in range(6, 11) for suit in ("C", "D", "H", "S", "NT")]
    return ladder.index(bid) > ladder.index(other)


def follows_printed(card, hand, lead, trumps):
    return card in printed_suit(hand, lead, trumps)


@pytest.mark.parametrize(
    ("name", "function", "words"),
    [
        ("best_card", lambda cards: max(cards, key=solutions.rank_of), "of any suit wins"),
        ("suit_of", printed, "the left bower keeps its printed suit"),
        ("may_play", follows_printed, "left bower"),
        ("in_pack", lambda card: card[0] not in "234", "in_pack('4H') returned False"),
        ("beats", by_bridge, "clubs rank above spades"),
        ("bid_value", lambda bid: 40, "bid_value('6C') returned 40. The answer is 60"),
        ("own_tricks", lambda hand, trumps: -1, "for top cards"),
        ("tricks_won", lambda tricks, trumps: len(tricks), "leads the next"),
        ("no_trump_winner", lambda cards: cards[0], "in the suit led"),
        ("misere_card", lambda hand, _: min(hand, key=solutions.rank_of), "highest"),
        (
            "trumps_out",
            lambda seen, trumps: 13 - sum(solutions.suit_of(c, trumps) == trumps for c in seen),
            "always 13 trumps",
        ),
        ("partner_is_winning", lambda cards, _: len(cards) > 1, "North is your partner"),
        ("may_call", lambda card, hand, _: card not in hand, "cannot be called"),
        ("in_pack", lambda card: "yes", "Return True or False"),
        ("bid_value", lambda bid: "40", "Return a number"),
        ("suit_of", lambda card, trumps: card, "Return the letter of a suit"),
    ],
)
def test_a_lessons_exercise_explains_the_usual_slip(name, function, words):
    function.__name__ = name
    report = getattr(workshop, name).check(function)
    assert report.passed is False
    assert words in repr(report)
    assert "**" not in repr(report)


def test_a_tie_with_novice_is_called_a_tie():
    report = workshop.my_player.check(lambda view, random: player("novice")(view, random))
    assert report.lines[0] == "Not yet: it is level with novice."


def test_errors_and_nonsense_are_reported_as_text():
    assert "raised ZeroDivisionError" in repr(workshop.score.check(lambda *_: 1 / 0))
    assert "&lt;b&gt;" in workshop.trick_winner.check(lambda *_: "<b>")._repr_html_()
    assert "It chose AS" in repr(workshop.my_player.check(lambda *_: "AS"))
    assert "novice is ahead" in repr(
        workshop.my_player.check(lambda v, r: r.choice(v.legal_actions()))
    )


@pytest.mark.parametrize("name", TASKS)
def test_a_function_that_returns_nothing_has_been_tried(name, capsys):
    def prints(*_):
        print("AS")

    def returns_none(*_):
        return None

    for function, advice in ((prints, "Use return"), (returns_none, "without returning")):
        report = getattr(workshop, name).check(function)
        assert report.passed is False
        assert "returned None" in repr(report)
        assert advice in repr(report)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("name", "function", "words"),
    [
        ("score", lambda *_: "40, 40", "'40, 40'. The answer is (40, 40).\nReturn two numbers"),
        ("score", lambda *_: ("40", "40"), "Return two numbers"),
        ("score", lambda *_: 40, "Return two numbers"),
        ("trick_winner", lambda cards, _: cards[:1], "Return one card"),
        ("trick_winner", lambda *_: 0, "Return one card"),
        ("trick_winner", lambda *_: "2S", "returned '2S'"),
        ("legal_cards", lambda *_: True, "Return a list of cards"),
        ("legal_cards", lambda *_: [], "returned []. The answer is ['"),
        ("my_player", lambda *given: player("club").choose(*given), "Return just its .action."),
        ("my_player", lambda view, _: view.legal_actions()[:1], "Return an action"),
        ("my_player", lambda *_: "seven-ish", "It returned 'seven-ish'."),
    ],
)
def test_an_answer_of_the_wrong_kind_is_told_what_to_return(name, function, words):
    report = repr(getattr(workshop, name).check(function))
    assert words in report
    assert "raised" not in report


def test_a_player_that_fails_late_in_the_match_gets_a_report():
    club, turns = player("club"), iter(range(2000))

    def tires(view, random):
        next(turns)
        return club(view, random)

    assert "raised StopIteration" in repr(workshop.my_player.check(tires))


def test_the_arena_says_what_to_do_with_a_choice():
    with pytest.raises(SetupError, match="choose returned a Choice"):
        match(player("club").choose, "club", deals=1, workers=1, progress=False)
