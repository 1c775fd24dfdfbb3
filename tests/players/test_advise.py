"""Advice: its order, its odds and the truth of its reasons."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.reason_oracle import claims
from benchmarks.reasons import checked
from five_hundred import Bid, Card, Deal, Phase, Rules, SetupError
from five_hundred.engine.terms import Terms
from five_hundred.players import advise, player
from five_hundred.players.coach.advising import fact_for, why_before
from five_hundred.players.coach.club_reasons import reason_for
from five_hundred.players.coach.evidence import Compared, TooClose, Unbeatable
from five_hundred.players.judge.trial import Trial
from tests.players.test_coach import drawing
from tests.players.test_judgement import holding

JOKER, ACE = map(Card.parse, ("JK", "AS"))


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
        deal = deal.apply(actions[0])


def test_advice_refuses_what_a_player_refuses():
    deal = drawing()
    with pytest.raises(SetupError, match="needs a SeatView"):
        advise(deal, Random(0))
    with pytest.raises(SetupError, match="needs a random"):
        advise(deal.seen_by("N"), 0)
    with pytest.raises(SetupError, match="nothing to choose"):
        advise(deal.seen_by("E"), Random(0))


@pytest.mark.parametrize("seed", range(10))
def test_every_claim_is_true_of_the_real_hands(seed):
    assert [claim for claim in checked(seed) if not claim[1]] == []


def test_the_checker_catches_a_wrong_count():
    deal = drawing()
    fact = fact_for(deal.seen_by("N"), JOKER, ACE)
    for out, true in ((8, True), (7, False)):
        reason = Compared(ACE, replace(fact, out=out), TooClose(1))
        assert dict(claims(deal, JOKER, reason))["DrawsTrumps"] is true


def test_the_chance_and_the_points_agree_with_the_score_sheet():
    # 10♥ scores 500, and the defenders nothing. If it fails they also score 10 to 100 for tricks.
    view = holding("JK JH JD AH KH QH AS KS QC 9D", 0).seen_by("N")
    odds = Trial(view, Random(0), 100).odds(Bid.parse("10H"))
    for_the_bid = 500 * odds.chance - 500 * (1 - odds.chance)
    assert 0.05 < odds.chance < 0.95
    assert 10 <= (for_the_bid - odds.points) / (1 - odds.chance) <= 40


def test_a_misere_that_nothing_beats_is_said_to_be_so():
    hand, won = "5S 6S 7S 5C 6C 4D 5D 6D 4H 5H", "open misere, pass, pass, pass"
    deal = holding(hand, 0, won, kitty="AS AC AD").apply("discard AS AC AD")
    while not deal.tricks:
        deal = deal.apply(player("club")(deal.seen_by(deal.to_act), Random(0)))
    one, *_, other = deal.legal_actions()
    reason = why_before(Trial(deal.seen_by(deal.to_act), Random(0), 20), one, other)
    assert (reason.fact, reason.evidence) == (None, Unbeatable(20, terms=Terms()))


def test_forcing_out_a_trump_counts_only_the_higher_ones():
    deal = holding("JH JD AH KH QH AS KS AC 6D 5D", 0, "8H, pass, pass, pass", kitty="5S 6S 5C")
    view = deal.apply("discard 5S 6S 5C").seen_by("N")
    assert reason_for(view, Card.parse("JH")).endswith("One higher trump is still out.")
