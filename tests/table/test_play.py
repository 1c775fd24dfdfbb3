"""The table in Play: what it shows, and what each press does."""

import json
import re
from random import Random

import pytest

from five_hundred import Deal, Phase, Rules
from five_hundred.players.club import Club
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.screens.frame import GO
from five_hundred_widgets.scenes import as_json
from tests.engine.test_other_tables import WON, five
from tests.table.playing import (
    CLUB,
    begin,
    lesson_deal,
    now,
    passing,
    play_on,
    press,
    reloaded,
    seated,
)
from tests.tables import HANDS, OTHER_TABLES, dealt, house_rules, playing
from tests.teaching.walking import write_score

IN_A_SUIT = Club(suits_only=True)


@pytest.mark.parametrize("rules", [*house_rules(3)[::3], *OTHER_TABLES], ids=repr)
def test_no_scene_carries_a_hidden_card_and_a_reload_loses_nothing(rules):
    table, random = seated(rules=rules, seed=repr(rules)), Random(repr(rules))

    def rash(view, _):
        if view.phase is Phase.PARTNER:
            return CLUB(view, random)
        return random.choice(view.legal_actions()[: 28 if view.phase is Phase.AUCTION else 99])

    def watch():
        deal, scene = now(table), json.dumps(as_json(table.frame()), ensure_ascii=False)
        view = deal.seen_by(table.game.seat)
        played = [card for trick in (*deal.tricks, deal.trick) if trick for card in trick.cards]
        bids = re.compile(r"(6|7|8|9|10)[♠♣♦♥]")
        if view.phase is Phase.PARTNER and view.to_act == view.seat:
            # The cards that may be called are shown, with no word of where they lie.
            return
        if view.called:
            played.append(view.called)
        for card in rules.pack.without(*view.hand, *view.kitty, *view.open_hand, *played):
            assert f'"{card}"' not in scene
            assert f'"{card.name}"' not in scene
            assert (
                not card.suit or bids.match(card.label) or not re.search(rf"\b{card.label}", scene)
            )
        if random.random() < 0.1:
            assert reloaded(table).frame() == table.frame()

    assert len(play_on(table, rash, watch=watch).panels[0].table) == 2


def test_the_learners_card_shows_before_the_computer_thinks():
    table = seated(dealt("pass, pass, 7D, pass, discard 5C 7S 6S"))
    frame = press(table, "JD")
    assert (str(frame.felt.places[0].played.shows), len(now(table).trick.cards)) == ("JD", 1)
    assert frame.wait == 900


def test_an_illegal_card_says_why_and_costs_nothing():
    table = seated(dealt("7H, pass, pass, pass, discard 5C 5D 4D, AD, QD"))
    before = now(table)
    frame = press(table, "JD")
    assert "J♦ is the left bower, so it counts as a heart" in frame.note.lines[0]
    assert now(table) == before


def test_each_card_of_a_trick_says_whose_it_is_and_how_it_stands():
    table = seated(dealt("7H, pass, pass, pass, discard 5C 5D 4D, AD, QD"))
    you, west, north, east = table.frame().felt.places
    assert [place.name for place in (you, west, north, east)] == ["You", "Magpie", "Galah", "Emu"]
    assert (you.played, you.to_act, west.played) == (None, True, None)
    assert (north.role, north.played.tag, north.played.below) == ("partner", "led", "winning")
    assert (north.played.mark, east.played.mark, str(east.played.shows)) == ("lit", "", "QD")


def test_a_discard_is_marked_and_unmarked_before_it_is_made():
    table = seated(dealt("pass, pass, 7D, pass"))
    frame = press(table, "5C", "7S", "JD", "JD", "discard")
    assert {tile.key for tile in frame.tiles if tile.chosen} == {"5C", "7S"}
    assert frame.note.headline == "That is not allowed."
    assert press(table, "6S", "discard").title == "Your turn: lead a card."
    assert set(map(str, now(table).discards)) == {"5C", "7S", "6S"}


@pytest.mark.parametrize(("pace", "waits"), [("quick", [350, 1450]), ("by hand", [0, 0])])
def test_a_finished_trick_stays_longer_than_a_card(pace, waits):
    begun = "7H, pass, pass, pass, discard 5C 5D 4D, AD"
    for actions, wait in zip((begun, f"{begun}, QD, 9D, 6D"), waits, strict=True):
        frame = press(seated(dealt(actions)), "more", pace, "back to the game")
        assert frame.wait == wait
        assert GO in frame.actions


def test_aids_switch_off():
    table = seated(dealt("7H, pass, pass, pass, discard 5C 5D 4D, AD, QD"))
    aided = table.frame()
    bare = press(table, "more", "sort", "bowers", "dim", "count", "back to the game")
    hand = aided.felt.places[0].cards
    assert [t.key for t in hand[:4]] == ["JD", "9H", "8H", "7H"]
    assert (hand[0].tag, hand[0].mark, aided.facts[-1]) == ("Bower", "dim", "Unseen trumps **9**")
    assert not any(tile.tag or tile.mark for tile in bare.felt.places[0].cards)
    assert [t.key for t in bare.felt.places[0].cards] != [t.key for t in hand]
    assert "Unseen" not in "".join(bare.facts)


def test_the_joker_is_named_or_led_with_a_call():
    table = seated(dealt("pass, pass, 7NT, pass, discard 5C 5D 4D", swap="JK 7S"))
    assert press(table, "joker is none", "JK").title == "Call a suit for the joker."
    assert press(table, "JK calls H").note.lines == ("You lead the joker, calling hearts.",)


def test_partners_open_misere_is_watched_with_the_hand_shown():
    table = seated(dealt("open misere, pass, pass, pass, discard JK AS KS, 4D, QD, 6D"))
    frame = table.frame()
    assert frame.title == "You sit out partner’s misère, and watch."
    assert [len(place.cards) for place in frame.felt.places] == [10, 0, 9, 0]
    assert not any(tile.key for tile in frame.tiles)
    assert play_on(table).panels[0].table[1][1] == "Galah: open misère, failed"


def test_two_deals_with_the_same_score_make_two_rows():
    table = seated(dealt("pass, pass, pass, pass"))
    again = Deal.from_hands(Rules(), HANDS, dealer="N")
    record = table.game.record.dealing(again)
    for _ in range(4):
        record = record.with_last(record.last.after("pass"))
    begin(table, record)
    assert table.frame().panels[0].table[1:] == (
        ("1", "All passed", "0", "0"),
        ("2", "All passed", "0", "0"),
    )


def test_undoing_the_winning_deal_reopens_the_game():
    table = seated(dealt("6S, pass, pass, pass", totals={"NS": 460}))
    assert play_on(table).title == "You win the game!"
    assert "next deal" not in table.frame().actions
    assert press(table, "undo").title.startswith("Your turn")
    assert (table.game.record.game.winner, table.game.record.game.totals["NS"]) == (None, 460)


def test_a_whole_game_ends_and_undo_reaches_into_the_deal_before():
    table = seated(level="novice")
    play_on(table)
    first = table.game.record.game.totals
    press(table, "next deal")
    second = now(table)
    press(table, "undo")
    play_on(table)
    assert table.game.record.game.totals == first
    press(table, "next deal")
    assert now(table) == second
    while "next deal" in play_on(table).actions:
        press(table, "next deal")
    assert max(map(abs, table.game.record.game.totals.values())) >= 500


def test_with_separate_scores_a_defender_is_shown_their_own_tricks():
    table = seated(rules=Rules(players=5))
    deal = five(f"7H, {WON}, partner none, 2S, AS, 4S, 5D, 2D")
    begin(table, GameRecord.of(deal), "3")
    assert [place.won for place in table.frame().felt.places] == [0, 0, 0, 0, 1]
    begin(table, GameRecord.of(deal), "2")
    assert [place.won for place in table.frame().felt.places] == [1, 0, 0, 0, 0]


@pytest.mark.parametrize("coached", [True, False])
def test_a_first_deal_is_in_a_suit_and_is_recorded(coached):
    table = lesson_deal(
        "contract" if coached else "unaided", Learner(Rules.preset("american"), class_seed="c")
    )
    frame = press(table, "deal")
    frame = press(table, GO) if coached else frame
    assert not any("NT" in key or "misere" in key for key in frame.actions)
    assert any(tile.tag == "Coach" for tile in frame.tiles) == coached
    play_on(table, IN_A_SUIT if coached else passing)
    assert all(str(call) == "pass" or call.trumps for _, call in now(table).calls)
    assert [(a.right, a.aided) for a in table.learner.progress.history()] == [(True, coached)]


def test_a_slip_in_the_unaided_deal_outlasts_a_reload_but_not_the_deal():
    table = lesson_deal("unaided", Learner(Rules(), class_seed="d"))
    press(table, "deal")
    cards = now(table).held

    def must_follow(deal):
        following = deal.phase is Phase.PLAY and deal.to_act == "S"
        return following and len(deal.legal_actions()) < len(deal.hands["S"])

    play_on(table, IN_A_SUIT, until=must_follow)
    illegal = next(card for card in now(table).hands["S"] if now(table).objection(card))
    press(table, str(illegal))
    table = reloaded(table)
    play_on(table)
    write_score(table)
    assert "not allowed" in press(table, "next").note.lines[-1]
    table.learner.class_seed = "d"
    press(table, "another deal")
    assert now(table).held != cards
    play_on(table, IN_A_SUIT)
    deals = table.learner.progress.history("first-deal")
    assert [attempt.right for attempt in deals] == [False, True]


def test_suits_that_the_joker_may_not_call_are_dimmed():
    # North wins a spade, and then holds the lead and the joker.
    table = seated()
    begin(table, GameRecord.of(playing("7NT", "joker is none, AS, 8S, 6S, 5S")), "N")
    calls = press(table, "JK").rows[0].tiles
    assert [tile.key for tile in calls if tile.mark == "dim"] == ["JK calls S"]
    calls = press(table, "more", "dim", "back to the game", "JK").rows[0].tiles
    assert not any(tile.mark for tile in calls)
