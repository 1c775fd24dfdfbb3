"""Claiming the rest, and cards that play themselves."""

from random import Random

import pytest

from five_hundred import Deal, Phase, Rules
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.records.parse_record import read_record
from five_hundred.records.write_record import write_record
from five_hundred.table.claims import claimed, sure_winners
from five_hundred.table.saved import Settings
from tests.table.playing import (
    act,
    begin,
    now,
    press,
    reloaded,
    seated,
)
from tests.tables import dealt, playing

TABLES = [Rules(), Rules(joker_calls="any suit"), *(Rules(players=n) for n in (3, 5, 6))]


def wins_against_every_defence(deal, seat, leads):
    if not deal.to_act:
        return True
    if deal.trick.cards:
        return all(
            wins_against_every_defence(after, seat, leads)
            and ((after.trick and after.trick.cards) or after.tricks[-1].winner == seat)
            for after in map(deal.apply, deal.legal_actions())
        )
    return deal.to_act == seat and wins_against_every_defence(deal.apply(leads[0]), seat, leads[1:])


def claims_in_random_play(rules, deals):
    """Each position in which a claim is offered, with the cards that it would lead."""
    for seed in range(deals):
        random = Random(seed)
        deal = Deal.shuffled(rules, seed).apply(random.choice(["7S", "7D", "7NT"]))
        while deal.to_act:
            if leads := sure_winners(deal.seen_by(deal.to_act)):
                yield deal, leads
            bidding = deal.phase is Phase.AUCTION
            deal = deal.apply("pass" if bidding else random.choice(deal.legal_actions()))


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_a_claim_wins_every_trick_however_the_real_hidden_cards_are_played(rules):
    longest = 3 if rules.players < 5 else 2
    claims = [claim for claim in claims_in_random_play(rules, 40) if len(claim[1]) <= longest]
    assert claims
    for deal, leads in claims:
        assert set(leads) == set(deal.hands[deal.to_act])
        assert wins_against_every_defence(deal, deal.to_act, leads)


@pytest.mark.parametrize(
    ("bid", "swap", "claims"),
    [
        # North has five top trumps and five side winners, but the left bower is out.
        ("7S", "", False),
        ("7NT", "", True),
        # East may hold the joker, or an ace.
        ("7NT", "JK 10S", False),
        ("7NT", "AD QD", False),
        ("misere", "", False),
    ],
)
def test_a_claim_needs_every_trick_to_be_certain(bid, swap, claims):
    deal = playing(bid, swap=swap)
    if deal.phase is Phase.JOKER:
        deal = deal.apply("joker is none")
    assert bool(sure_winners(deal.seen_by("N"))) == claims
    assert not any(sure_winners(deal.seen_by(seat)) for seat in "ESW")


def test_a_claim_is_played_out_into_a_record_that_reads_back():
    table = seated()
    record = DealRecord((dealt(),))
    for action in ["7NT", "pass", "pass", "pass", "discard 5C 5D 4D", "joker is none"]:
        record = record.after(action)
    begin(table, GameRecord((record,)), "N")
    assert press(table, "claim the rest").title == "You made 7NT."
    assert [trick.winner for trick in now(table).tricks] == ["N"] * 10
    assert read_record(write_record(table.game.record)).last.now == now(table)
    assert claimed(record, sure_winners(record.now.seen_by("N"))).now == now(table)


def test_a_forced_card_plays_itself_only_if_asked_and_undo_passes_over_it():
    # West's only spade is the five.
    table = seated(dealt("7S, pass, pass"))
    begin(table, table.game.record, "W")
    for action in ["pass", "discard 5C 5D 4D", "AS", "8S", "6S"]:
        act(table, action)
    assert not table.frame().wait
    assert press(table, "more", "Play forced cards", "back to the game").wait
    table = reloaded(table)
    press(table, "go")
    assert str(now(table).tricks[0].cards[-1]) == "5S"
    assert press(table, "undo").title == "Your turn: bid or pass."


def test_settings_from_before_forced_cards_still_read():
    stored = {"level": "expert", "pace": "slow", "aids": ["sort"], "aside": False}
    assert Settings.read(stored) == Settings("expert", "slow", frozenset({"sort"}))
