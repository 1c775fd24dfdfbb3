"""Advice: its order, its odds and the truth of its reasons."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.reason_oracle import claims
from benchmarks.reasons import checked
from five_hundred import Card, Deal, Phase, Rules, SetupError
from five_hundred.players import advise, player
from five_hundred.players.advising import fact_for
from five_hundred.players.evidence import Compared, RuleOfThumb, Unbeatable, compared
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.odds import chance_made, expected_points
from five_hundred.players.play_reasons import reason_for
from five_hundred.players.simulation import Trial
from tests.players.test_coach import drawing
from tests.players.test_judgement import holding
from tests.tables import after, playing

JOKER, ACE, QUEEN, TEN = map(Card.parse, ("JK", "AS", "QH", "10H"))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_first_advice_is_what_expert_does(players):
    deal = Deal.shuffled(Rules(players=players), 3)
    while deal.to_act and len(deal.tricks) < 1:
        view = deal.seen_by(deal.to_act)
        advice = advise(view, Random(5))
        actions = [one.action for one in advice]
        assert actions[0] == player("expert")(view, Random(5))
        assert len(set(actions)) == len(actions)
        assert not any(map(view.objection, actions))
        if players != 4 and view.phase is not Phase.AUCTION:
            assert {(one.chance, one.points) for one in advice} == {(None, None)}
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
        reason = Compared(ACE, replace(fact, out=out), RuleOfThumb())
        assert dict(claims(deal, JOKER, reason))["DrawsTrumps"] is true


def test_points_are_those_of_the_score_sheet_for_both_sides():
    deal = drawing()
    trial = Trial({JOKER: [8] * 20}, tuple(range(11)), deal.contract.bid)
    for seat, sign in (("N", 1), ("E", -1)):
        view = deal.seen_by(seat)
        chance = chance_made(view, trial, JOKER)
        assert 0.5 < chance < 1
        # 8♥ is worth 300, and the defenders score 10 a trick.
        lead = chance * (300 - 20) + (1 - chance) * (-300 - 30)
        assert expected_points(view, trial, JOKER) == pytest.approx(sign * lead)


def test_a_misere_that_nothing_beats_is_said_to_be_so():
    view = after(playing("misere", swap="JK 5S"), "AH").seen_by("E")
    trial = Trial({QUEEN: [0] * 20, TEN: [0] * 20}, tuple(range(11)), view.contract.bid)
    reason = compared(view, trial, QUEEN, TEN, fact_for(view, QUEEN, TEN))
    assert (reason.fact, reason.evidence) == (None, Unbeatable(20))


def test_forcing_out_a_trump_counts_only_the_higher_ones():
    deal = holding("JH JD AH KH QH AS KS AC 6D 5D", 0, "8H, pass, pass, pass", kitty="5S 6S 5C")
    known = Knowledge(deal.apply("discard 5S 6S 5C").seen_by("N"))
    assert reason_for(known, Card.parse("JH")).endswith("One higher trump is still out.")
