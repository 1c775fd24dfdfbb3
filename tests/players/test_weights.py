import pytest

from five_hundred import Hand, Rules, Suit
from five_hundred.players import weights
from five_hundred.players.hand_count import TRUMPS, hand_counter, packed
from five_hundred.players.weights import weigh


def test_a_score_is_the_sum_of_features_times_weights(monkeypatch):
    monkeypatch.setitem(weights.WEIGHTS, "testing", {"ace": 2.0, "each_trump": 0.5, "void": 9.0})
    assert weigh("testing", {"ace": True, "each_trump": 3, "void": False}) == 3.5


@pytest.mark.parametrize(
    ("situation", "feature", "named"),
    [
        ("dealt, trumps", "each_trmp", "no 'each_trmp'"),
        ("delt, trumps", "ace", "no 'delt, trumps'"),
    ],
)
def test_a_misspelt_name_is_an_error(situation, feature, named):
    with pytest.raises(LookupError, match=named):
        weigh(situation, {feature: 0})


@pytest.mark.parametrize(
    ("trumps", "expected"),
    [
        (Suit.HEARTS, {"each_trump": 1, "left_bower": True, "void": True}),
        (Suit.DIAMONDS, {"each_trump": 1, "right_bower": True}),
        (Suit.CLUBS, {"lone_card": True}),
    ],
)
def test_a_lone_jack_of_diamonds_is_counted_by_what_is_trumps(trumps, expected):
    hand, lane = packed(Hand.parse("JD")), TRUMPS.index(Suit.DIAMONDS)
    _, features = hand_counter(Rules()).holding(hand, lane, TRUMPS.index(trumps))
    names = ("each_trump", "right_bower", "left_bower", "void", "lone_card")
    assert {name: features[name] for name in names if features.get(name)} == expected
