"""Advice: its order, its odds and its reasons."""

from random import Random

import pytest

from five_hundred import Bid, Deal, Phase, Rules, SetupError
from five_hundred.players import advise, player
from five_hundred.players.judge.trial import Trial
from five_hundred.players.principles import pointers
from tests.players.test_coach import drawing
from tests.players.test_judgement import holding


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.slow
def test_the_first_advice_is_what_expert_does(players):
    deal = Deal.shuffled(Rules(players=players), 3)
    while deal.to_act and len(deal.tricks) < 1:
        view = deal.seen_by(deal.to_act)
        advice = advise(view, Random(5))
        actions = [one.action for one in advice]
        assert actions[0] == player("expert")(view, Random(5))
        assert len(set(actions)) == len(actions)
        assert not any(map(view.objection, actions))
        assert view.phase is Phase.AUCTION or all(0 <= one.chance <= 1 for one in advice)
        found = pointers(view, actions)
        for one in advice:
            pointing = [each for each, says in found.items() if one.action in says.choices]
            assert one.principle in (pointing or [None])
        deal = deal.apply(actions[0])


def test_advice_refuses_what_a_player_refuses():
    deal = drawing()
    with pytest.raises(SetupError, match="needs a SeatView"):
        advise(deal, Random(0))
    with pytest.raises(SetupError, match="needs a random"):
        advise(deal.seen_by("N"), 0)
    with pytest.raises(SetupError, match="nothing to choose"):
        advise(deal.seen_by("E"), Random(0))


def test_advice_names_the_principle_behind_a_call():
    best, *others = advise(holding("JH JD 9H 8H 7H KS 9S 8S 5S 6H", 0).seen_by("N"), Random(0))
    assert (str(best.action), best.principle.id) == ("7H", "bid-your-count")
    assert str(best.reason).startswith(
        "Bid your count: bid 7♥. J♥, J♦ and three long hearts make five tricks."
    )
    assert all(" as good." in str(other.reason) for other in others)


def test_the_chance_and_the_points_agree_with_the_score_sheet():
    # 10♥ scores 500, and the defenders nothing. If it fails they also score 10 to 100 for tricks.
    view = holding("JK JH JD AH KH QH AS KS QC 9D", 0).seen_by("N")
    odds = Trial(view, Random(0), 100).odds(Bid.parse("10H"))
    for_the_bid = 500 * odds.chance - 500 * (1 - odds.chance)
    assert 0.05 < odds.chance < 0.95
    assert 10 <= (for_the_bid - odds.points) / (1 - odds.chance) <= 40
