import json
import re
from base64 import b64encode
from random import Random

import pytest

from five_hundred import Deal, Game, Phase, Rules
from five_hundred.players import player
from five_hundred.records.deals import GameRecord
from five_hundred.records.links import read_link
from five_hundred.records.write_record import write_record
from five_hundred.teaching.display.frame import GO
from five_hundred.teaching.play.first_deal import FirstDeal
from five_hundred.teaching.play.full_game import FullGame
from five_hundred.teaching.play.score_words import game_ending, score_line
from five_hundred.teaching.progress.learner import Learner
from five_hundred_widgets.scenes import frame_scene
from tests.engine.test_other_tables import WON, five
from tests.tables import HANDS, OTHER_TABLES, dealt, house_rules, playing
from tools.simulated import keys_for

CLUB = player("club")


def seated(deal=None, rules=None, seed="a", level="club"):
    table = FullGame(Learner(rules or Rules(), class_seed=seed))
    table.adjust(level=level)
    table.begin(deal and GameRecord.of(deal))
    return table


def press(table, *keys):
    for key in keys:
        assert key in table.frame().keys
        table.press(key, {})
    return table.frame()


def now(table):
    return table.game.record.last.now


def play_on(table, choose=CLUB, until=lambda deal: False, watch=lambda: None):
    while now(table).to_act and not until(now(table)):
        watch()
        view = now(table).seen_by(table.game.seat)
        press(table, *([GO] if table.frame().wait else keys_for(choose(view, Random(0)))))
    return table.frame()


def passing(view, random):
    return view.legal_actions()[0]


def reloaded(table):
    learner = Learner(table.learner.rules)
    learner.progress.open(table.learner.progress.unsaved)
    return FullGame(learner)


@pytest.mark.parametrize("rules", [*house_rules(3)[::3], *OTHER_TABLES], ids=repr)
def test_no_scene_carries_a_hidden_card_and_a_reload_loses_nothing(rules):
    table, random = seated(rules=rules, seed=repr(rules)), Random(repr(rules))

    def rash(view, _):
        if view.phase is Phase.PARTNER:
            return CLUB(view, random)
        return random.choice(view.legal_actions()[: 28 if view.phase is Phase.AUCTION else 99])

    def watch():
        deal, scene = now(table), json.dumps(frame_scene(table.frame()), ensure_ascii=False)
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
            assert reloaded(table).frame().rows == table.frame().rows

    assert len(play_on(table, rash, watch=watch).table) == 2


def test_the_learners_card_shows_before_the_computer_thinks():
    table = seated(dealt("pass, pass, 7D, pass, discard 5C 7S 6S"))
    frame = press(table, "JD")
    assert (str(frame.rows[0].tiles[0].shows), len(now(table).trick.cards)) == ("JD", 1)
    assert frame.wait == 900


def test_an_illegal_card_says_why_and_costs_nothing():
    table = seated(dealt("7H, pass, pass, pass, discard 5C 5D 4D, AD, QD"))
    before = now(table)
    frame = press(table, "JD")
    assert "J♦ is the left bower, so it counts as a heart" in frame.note.lines[0]
    assert now(table) == before


def test_each_card_of_a_trick_says_whose_it_is_and_how_it_stands():
    table = seated(dealt("7H, pass, pass, pass, discard 5C 5D 4D, AD, QD"))
    assert [(tile.above, tile.below, tile.mark) for tile in table.frame().rows[0].tiles] == [
        ("You", "", ""),
        ("West", "", ""),
        ("North", "partner\nled, winning", "lit"),
        ("East", "", ""),
    ]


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
        frame = press(seated(dealt(actions)), "menu", pace, "close")
        assert frame.wait == wait
        assert GO in frame.keys


def test_aids_switch_off():
    table = seated(dealt("7H, pass, pass, pass, discard 5C 5D 4D, AD, QD"))
    aided = table.frame()
    bare = press(table, "menu", "sort", "bowers", "dim", "count", "close")
    hand = aided.rows[-1].tiles
    assert [t.key for t in hand[:4]] == ["JD", "9H", "8H", "7H"]
    assert (hand[0].tag, hand[0].mark, aided.facts[-1]) == ("Bower", "dim", "Unseen trumps **9**")
    assert not any(tile.tag or tile.mark for tile in bare.rows[-1].tiles)
    assert [t.key for t in bare.rows[-1].tiles] != [t.key for t in hand]
    assert "Unseen" not in "".join(bare.facts)


def test_the_joker_is_named_or_led_with_a_call():
    table = seated(dealt("pass, pass, 7NT, pass, discard 5C 5D 4D", swap="JK 7S"))
    assert press(table, "joker is none", "JK").title == "Call a suit for the joker."
    assert press(table, "JK calls H").note.lines == ("You lead the joker, calling hearts.",)


def test_partners_open_misere_is_watched_with_the_hand_shown():
    table = seated(dealt("open misere, pass, pass, pass, discard JK AS KS, 4D, QD, 6D"))
    frame = table.frame()
    assert (frame.title, frame.rows[0].label) == (
        "You sit out partner’s misère, and watch.",
        "North’s open hand",
    )
    assert not any(tile.key for tile in frame.tiles)
    assert play_on(table).table[1][1] == "North: open misère, failed"


def test_two_deals_with_the_same_score_make_two_rows():
    table = seated(dealt("pass, pass, pass, pass"))
    again = Deal.from_hands(Rules(), HANDS, dealer="N")
    record = table.game.record.dealing(again)
    for _ in range(4):
        record = record.with_last(record.last.after("pass"))
    table.begin(record)
    assert table.frame().table[1:] == (("1", "All passed", "0", "0"), ("2", "All passed", "0", "0"))


def test_undoing_the_winning_deal_reopens_the_game():
    table = seated(dealt("6S, pass, pass, pass", totals={"NS": 460}))
    assert play_on(table).title == "You win the game!"
    assert "next" not in table.frame().keys
    assert press(table, "undo").title.startswith("Your turn")
    assert (table.game.record.game.winner, table.game.record.game.totals["NS"]) == (None, 460)


def test_a_whole_game_ends_and_undo_reaches_into_the_deal_before():
    table = seated(level="novice")
    play_on(table)
    first = table.game.record.game.totals
    press(table, "next")
    second = now(table)
    press(table, "undo")
    play_on(table)
    assert table.game.record.game.totals == first
    press(table, "next")
    assert now(table) == second
    while "next" in play_on(table).keys:
        press(table, "next")
    assert max(map(abs, table.game.record.game.totals.values())) >= 500


def test_replay_asks_first_and_deals_the_same_cards():
    table = seated()
    start = now(table)
    play_on(table)
    assert "replaced" in press(table, "menu", "replay").title
    press(table, "yes")
    assert now(table) == start


def test_a_shared_deal_leaves_the_learners_own_game_alone():
    sender, receiver = seated(rules=Rules(pack_size=45), seed="b"), seated()
    own, learner = now(receiver), receiver.learner
    learner.shared_deal = read_link(press(sender, "menu", "share").share).deal
    assert now(FullGame(learner)) == now(sender)
    learner.shared_deal = None
    assert now(FullGame(learner)) == own


def test_a_deal_shared_from_another_seat_gives_the_same_cards_and_turn():
    table = seated()
    table.begin(GameRecord.of(dealt()), "W")
    shared = read_link(press(table, "menu", "share").share).deal
    assert (shared.hands["S"], shared.hands["W"]) == (dealt().hands["W"], dealt().hands["N"])
    assert shared.dealer == "S"


def test_with_separate_scores_a_defender_is_shown_their_own_tricks():
    table = seated()
    deal = five(f"7H, {WON}, partner none, 2S, AS, 4S, 5D, 2D")
    table.begin(GameRecord.of(deal), "3")
    assert "Your tricks **0**, bidder **0**" in table.frame().facts
    table.begin(GameRecord.of(deal), "2")
    assert "Your tricks **1**, bidder **0**" in table.frame().facts


def test_a_damaged_game_is_reported_and_set_aside():
    learner = Learner(Rules())
    learner.progress.open({"v1/saved/game/own": '{"record": "N: AS", "seed": "", "seat": "S"}'})
    press(FullGame(learner), "deal")
    assert any(key.startswith("damaged/") for key in learner.progress.unsaved)


def test_the_review_finds_a_blunder_and_lets_it_be_tried_again():
    table = seated(dealt("pass, pass", swap="JK 7S"))
    press(table, "call 10NT")
    play_on(table)
    score, frame = table.game.record.game.totals, press(table, "review")
    while frame.wait:
        frame = press(table, GO)
    assert frame.note.headline == "Here, your choice was 10NT."
    assert press(table, "call 10S").note.headline == "10♠ is costly."
    shown = press(table, "show")
    (better,) = (tile for tile in shown.tiles if tile.tag == "Coach")
    assert shown.note.headline == f"{better.shows} was better."
    # Ten cannot be made with this hand, and nor can nine.
    assert re.fullmatch("call (pass|[678].+)", better.key)
    press(table, "close")
    assert table.game.record.game.totals == score


def test_open_hands_are_labelled_as_hindsight():
    table = seated(dealt())
    for action in ["7S", "pass", "pass", "pass", "discard 5C 5D 4D"]:
        table.begin(table.game.record.with_last(table.game.record.last.after(action)))
    play_on(table)
    frame = press(table, "open hands", *["on"] * 5)
    assert (
        frame.note.lines[-1] == "**Hindsight:** best play from here gives the contractors 9 tricks."
    )
    assert [len(row.tiles) for row in frame.rows[:4]] == [10, 10, 10, 10]


@pytest.mark.parametrize("coached", [True, False])
def test_a_first_deal_is_in_a_suit_and_is_recorded(coached):
    table = FirstDeal(Learner(Rules.preset("american"), class_seed="c"), coached=coached)
    frame = press(table, "deal")
    frame = press(table, GO) if coached else frame
    assert not any("NT" in key or "misere" in key for key in frame.keys)
    assert any(tile.tag == "Coach" for tile in frame.tiles) == coached
    play_on(table, passing)
    assert all(str(call) == "pass" or call.trumps for _, call in now(table).calls)
    assert [(a.right, a.aided) for a in table.learner.progress.history()] == [(True, coached)]


def test_a_saved_record_is_loaded_at_any_seat_and_reviewed():
    first, second = seated(), seated(seed="b")
    play_on(first)
    press(first, "menu")
    file = b64encode(first.press("save", {}).text.encode()).decode()
    press(second, "menu")
    second.press("load", {"file": b64encode(b"Dealer: Q").decode()})
    assert "Line 1: 'Q' is not a seat" in second.frame().note.lines[0]
    second.press("load", {"file": file})
    press(second, "W")
    assert (now(second), second.game.seat) == (now(first), "W")
    assert press(second, "menu", "sheet", "review 1").title == "Look back"
    press(second, "close", "menu", "own")
    assert now(second) == now(seated(seed="b"))


def test_at_other_tables_the_page_says_that_there_is_no_solver():
    table = FullGame(Learner(Rules(players=3)))
    assert "rules of thumb" in table.frame().note.lines[-1]
    press(table, "deal")
    play_on(table)
    frame = press(table, "review")
    while frame.wait:
        frame = press(table, GO)
    assert (frame.note.headline, frame.note.tone) == ("The coach cannot judge this deal.", "plain")


def test_a_wild_bid_with_five_players_is_not_praised():
    table = seated(rules=Rules(players=5))
    table.begin(GameRecord.of(five("pass, pass, pass")), "4")
    press(table, "call 9H")
    play_on(table)
    frame = press(table, "review")
    while frame.wait:
        frame = press(table, GO)
    assert frame.note.tone == "plain"
    assert "cannot tell whether a bid was too high" in frame.note.lines[0]


def load_record(table, deal, seat="S"):
    press(table, "menu")
    text = write_record(GameRecord.of(deal))
    table.press("load", {"file": b64encode(text.encode()).decode()})
    return press(table, seat)


def test_a_loaded_game_says_so_can_be_reached_again_and_is_not_replaced_unasked():
    table = seated()
    own, other = now(table), Deal.shuffled(Rules(), 1)
    assert load_record(table, dealt()).facts[0] == "**Loaded game**"
    assert "new" not in press(table, "menu").keys
    assert "**Loaded game**" not in press(table, "own").facts
    assert now(table) == own
    assert load_record(table, other).title == "Replace the game that you loaded before?"
    press(table, "no", "close", "menu", "aside")
    assert now(reloaded(table)) == dealt()
    load_record(table, other)
    press(table, "yes")
    assert now(table) == other
    press(table, "menu", "own")
    assert now(table) == own


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_second_shared_deal_asks_before_it_replaces_the_first(answer):
    learner, second = Learner(Rules(), shared_deal=dealt()), Deal.shuffled(Rules(), 1)
    table = FullGame(learner)
    assert press(table, GO).facts[0] == "**Shared deal**"
    first = now(table)
    assert now(FullGame(learner)) == first
    learner.shared_deal = second
    table = FullGame(learner)
    press(table, answer)
    kept = second if answer == "yes" else first
    assert now(table) == kept
    assert press(table, "menu", "own").title == "A game to 500"
    press(table, "menu", "shared")
    assert now(reloaded(table)) == kept


def test_a_finished_game_is_not_replaced_unasked():
    table = seated(dealt("6S, pass, pass, pass", totals={"NS": 460}))
    play_on(table)
    assert press(table, "deal", "no").title == "You win the game!"
    press(table, "deal", "yes")
    assert table.game.record.game.totals == {"NS": 0, "EW": 0}


def test_a_yes_does_not_replace_what_another_tab_has_played_since():
    table = seated(dealt())
    press(table, "menu", "new")
    press(FullGame(table.learner), GO)
    played = now(table)
    press(table, "yes")
    assert now(table) == played


def test_each_new_game_has_new_cards_which_are_the_same_for_a_whole_class():
    def three_games(table):
        press(table, "deal")
        games = []
        for _ in range(3):
            games.append(now(table).held)
            press(table, "menu", "new", "yes")
        return games

    first, second = (three_games(FullGame(Learner(Rules(), class_seed="room4"))) for _ in range(2))
    assert first == second
    assert len(set(first)) == 3


def test_a_slip_in_the_unaided_deal_outlasts_a_reload_but_not_the_deal():
    table = FirstDeal(Learner(Rules(), class_seed="d"), coached=False)
    press(table, "deal")
    cards = now(table).held

    def must_follow(deal):
        following = deal.phase is Phase.PLAY and deal.to_act == "S"
        return following and len(deal.legal_actions()) < len(deal.hands["S"])

    play_on(table, until=must_follow)
    illegal = next(card for card in now(table).hands["S"] if now(table).objection(card))
    press(table, str(illegal))
    table = FirstDeal(reloaded(table).learner, coached=False)
    assert "not allowed" in play_on(table).note.lines[-1]
    assert "not allowed" in press(table, "deal", "no").note.lines[-1]
    table.learner.class_seed = "d"
    press(table, "deal", "yes")
    assert now(table).held != cards
    play_on(table)
    assert [attempt.right for attempt in table.learner.progress.history()] == [False, True]


def test_suits_that_the_joker_may_not_call_are_dimmed():
    # North wins a spade, and then holds the lead and the joker.
    table = seated()
    table.begin(GameRecord.of(playing("7NT", "joker is none, AS, 8S, 6S, 5S")), "N")
    calls = press(table, "JK").rows[0].tiles
    assert [tile.key for tile in calls if tile.mark == "dim"] == ["JK calls S"]
    calls = press(table, "menu", "dim", "close", "JK").rows[0].tiles
    assert not any(tile.mark for tile in calls)


@pytest.mark.parametrize("rules", OTHER_TABLES, ids=repr)
def test_the_learner_is_never_called_by_their_number(rules):
    table = seated(rules=rules, level="novice")

    def watch():
        assert not re.search("Players? 1", json.dumps(frame_scene(table.frame())))

    while "next" in play_on(table, watch=watch).keys and len(table.game.record.deals) < 4:
        watch()
        press(table, "next")
    watch()


@pytest.mark.parametrize(
    ("seat", "lines", "ending"),
    [
        (
            "1",
            [
                "With Player 2, you bid 7♥ and took 7 tricks, so you score 200. "
                "Each partner takes half: 100.",
                "Player 2, your partner, takes half of your 200: 100.",
            ],
            "You and Player 2 win: you made your own bid and reached 500.",
        ),
        (
            "2",
            [
                "With you, Player 1 bid 7♥ and took 7 tricks, so they score its value, 200. "
                "Each partner takes half: 100.",
                "You, the partner, take half of Player 1’s 200: 100.",
            ],
            "You and Player 1 win: you made your own bid and reached 500.",
        ),
    ],
)
def test_the_score_speaks_to_either_partner(seat, lines, ending):
    game = Game(Rules(players=5), totals={"1": 400, "2": 450})
    game = game.record("1", "7H", 7, partner="2", defenders={"3": 3})
    view = five("").seen_by(seat)
    assert [score_line(line, view) for line in game.scores[0].lines[:2]] == lines
    assert game_ending(game.ending, view) == ending


def test_the_score_speaks_to_a_loser_and_to_a_defender():
    game = Game(Rules(players=3), totals={"1": -400}).record("1", "7H", 6, defenders={"2": 4})
    first, second = (Deal.shuffled(game.rules, 1).seen_by(seat) for seat in "12")
    failed, defended, _ = game.scores[0].lines
    assert score_line(failed, first) == "You bid 7♥ but took 6 tricks, so you lose 200."
    assert score_line(defended, second) == "You took 4 tricks, so you score 40."
    fallen = "fallen to −600 and gone out the back door"
    assert game_ending(game.ending, first) == f"You have {fallen}, so Player 2 wins."
    assert game_ending(game.ending, second) == f"Player 1 has {fallen}, so you win."
