"""Whole deals played at random, under the presets and under any mix of switches."""

import pickle
import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from five_hundred import Deal, Game, Hand, IllegalAction, Rules
from five_hundred.engine.cards import tidy
from five_hundred.engine.rules import PRESETS
from tests.tables import EVERY_PAIR, FIRST_SWITCHES

any_rules = st.sampled_from([*PRESETS.values(), *EVERY_PAIR]) | st.builds(
    Rules, **{name: st.sampled_from(values) for name, values in FIRST_SWITCHES.items()}
)
seeds = st.integers(0, 2**32)


def play_out(rules, seed):
    """Every position of one deal. Each deal favours one bid, so that rare contracts come up."""
    random, deal = Random(seed), Deal.shuffled(rules, seed)
    favourite = random.choice(["pass", "6S", "7H", "6NT", "8NT", "misere", "open misere"])
    if rules.grand_nullo == "allowed" and random.random() < 0.5:
        favourite = "misere"
    yield deal
    while deal.to_act:
        if deal.phase == "auction":
            wishes = [favourite, "7S" if favourite == "misere" else "pass", "pass"]
            if not deal.objection("grand nullo"):
                wishes = ["grand nullo"]
            action = next(wish for wish in wishes if not deal.objection(wish))
            if random.random() < 0.1:
                action = random.choice(deal.legal_actions())
        elif deal.phase == "discard":
            view = deal.seen_by(deal.to_act)
            free = view.hand.without(*view.must_discard)
            thrown = random.sample(free, rules.kitty_size - len(view.must_discard))
            action = f"discard {Hand([*view.must_discard, *thrown])}"
        else:
            action = random.choice(deal.legal_actions())
        deal = deal.apply(str(action))
        yield deal


@pytest.mark.parametrize("number", range(len(EVERY_PAIR)))
def test_random_games_under_every_pair_of_switches(number):
    rules = EVERY_PAIR[number]
    game = Game(rules)
    for seed in range(12):
        positions = list(play_out(rules, f"{number}/{seed}"))
        assert_conserved(positions, rules)
        deal = positions[-1]
        assert list(deal.score().points) == list(rules.table.sides)
        assert all(str(line).endswith(".") for line in deal.score().lines)
        game = Game(rules) if game.ending else game
        game = game.add(deal.score())
        if rules.failed_contract == "scores for the others":
            assert min(deal.score().points.values()) >= 0
        assert len(game.scores) <= (rules.deal_limit or 12)


@given(any_rules, seeds)
def test_cards_are_conserved(rules, seed):
    assert_conserved(play_out(rules, seed), rules)


def assert_conserved(positions, rules):
    for deal in positions:
        tricks = [*deal.tricks, *([deal.trick] if deal.trick else [])]
        aside = deal.discards if deal.contract else deal.kitty
        piles = [*deal.hands.values(), aside, *(trick.cards for trick in tricks)]
        assert sorted(str(card) for pile in piles for card in pile) == sorted(map(str, rules.pack))


@settings(max_examples=50)
@given(any_rules, seeds)
def test_a_legal_action_always_exists_and_every_other_has_a_reason(rules, seed):
    for deal in play_out(rules, seed):
        allowed = {str(action) for action in deal.legal_actions()}
        assert bool(allowed) == (deal.to_act is not None)
        for action in [
            "pass",
            "misere",
            "JK",
            "JK calls H",
            "JK2",
            "JK2 calls S",
            "6H",
            "grand nullo",
            "joker is S",
            "AS",
            "JD",
            "8C",
            "partner AS",
        ]:
            reason = deal.objection(action)
            assert (reason is None) == (action in allowed)
            if reason:
                with pytest.raises(IllegalAction, match=re.escape(str(reason))):
                    deal.apply(action)
    sides = {3: "1 2 3", 4: "NS EW", 5: "1 2 3 4 5", 6: "135 246"}
    assert list(deal.score().points) == sides[rules.players].split()
    assert pickle.loads(pickle.dumps(deal)) == deal


@given(any_rules, seeds, st.integers(0, 5))
def test_a_view_is_unchanged_by_shuffling_what_it_cannot_see(rules, seed, place):
    random, seat = Random(seed), rules.table.seats[place % rules.players]
    for deal in play_out(rules, seed):
        contractor = deal.contract and deal.contract.contractor
        face_up = contractor and str(deal.contract.bid) == "open misere" and deal.tricks
        piles = {**deal.hands, "kitty": deal.kitty, "discards": deal.discards}
        known = {seat, contractor if face_up else seat}
        known |= {"kitty", "discards"} if seat == contractor else set()
        hidden = [card for name in piles if name not in known for card in piles[name]]
        random.shuffle(hidden)
        for name in sorted(piles.keys() - known):
            piles[name] = tidy(Hand(hidden.pop() for _ in piles[name]))
        held = tuple(piles[holder] for holder in rules.table.seats)
        other = replace(deal, held=held, kitty=piles["kitty"], discards=piles["discards"])
        assert other.seen_by(seat) == deal.seen_by(seat)
