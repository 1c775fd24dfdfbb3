"""The analysis board: its values, its two views, side lines, playing on and links."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from five_hundred import Card, Deal, Phase, Rules, SetupError
from five_hundred.players import player
from five_hundred.progress.learner import Learner
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.records.links import SharedLink, link_query, position_query, read_link
from five_hundred.screens.frame import GO
from five_hundred.table.analysis.board import AnalysisBoard, linked_board
from five_hundred.table.menu import load
from five_hundred_widgets.scenes import frame_words
from tests.table import playing
from tools.simulated import keys_for
from tools.sitting import Sitting

CLUB = player("club")


@cache
def played(players=4, bid="7H", seed=3):
    """A whole deal in which the first to call is left in `bid`."""
    rules = Rules(players=players, misere="any time")
    record = DealRecord((Deal.shuffled(rules, seed, totals={rules.table.sides[0]: -40}),))
    record = record.after(bid)
    while seat := record.now.to_act:
        in_auction = record.now.phase is Phase.AUCTION
        record = record.after("pass" if in_auction else CLUB(record.now.seen_by(seat), Random(0)))
    return record


def board_at(record, step, **keywords):
    return Sitting(
        AnalysisBoard(BoardPosition(record, record.start.rules.table.seats[2], step, **keywords))
    )


def press(board, *keys):
    for key in keys:
        assert key in board.frame().actions
        board.press(key)
    return board.frame()


def badges(board):
    """The values, once they have been worked out."""
    frame = press(board, GO) if board.frame().wait else board.frame()
    return {tile.key.removeprefix("try "): tile.badge for tile in frame.tiles if tile.badge}


def settled(board):
    while board.frame().wait:
        board.press(GO)
    return board.frame()


def minimax(deal):
    """The contractors' tricks, by trying every card."""
    if not deal.to_act:
        return deal.play.won_by(deal.contractors)
    best = max if deal.to_act in deal.contractors else min
    return best(minimax(deal.apply(card)) for card in deal.legal_actions())


@pytest.mark.parametrize("seed", range(4))
def test_with_all_cards_seen_each_card_has_its_sides_tricks_with_best_play(seed):
    record = played(seed=seed)
    for step in range(len(record.actions) - 12, len(record.actions) - 8):
        deal = record.states[step]
        theirs = {str(card): minimax(deal.apply(card)) for card in deal.legal_actions()}
        ours = {c: n if deal.to_act in deal.contractors else 10 - n for c, n in theirs.items()}
        shown = badges(board_at(record, step))
        assert {card: int(badge.text) for card, badge in shown.items()} == ours
        starred = {card for card, badge in shown.items() if badge.tone == "best"}
        assert starred == {card for card in ours if ours[card] == max(ours.values())}


@pytest.mark.parametrize("all_cards", [True, False])
@pytest.mark.parametrize(
    ("players", "bid"),
    [(4, "7NT"), (4, "open misere"), (4, "pass"), (3, "7H"), (5, "7S"), (6, "6C")],
)
@pytest.mark.slow
def test_every_kind_of_moment_has_a_value_on_what_was_done(players, bid, all_cards):
    record = played(players, bid)
    for step in [*range(players + 5), len(record.actions) - 2]:
        if step < len(record.actions):
            shown = badges(board_at(record, step, all_cards=all_cards))
            assert str(record.actions[step]) in shown
            assert "best" in {badge.tone for badge in shown.values()}
            if record.states[step].phase is Phase.PLAY:
                assert set(shown) == set(map(str, record.states[step].legal_actions()))


def test_what_a_seat_knew_is_the_same_wherever_the_hidden_cards_lie():
    record = played().first(5)
    start, leader = record.start, record.now.to_act
    one, other, _ = start.rules.table.clockwise_from(leader)[1:]
    hands = {**start.hands, one: start.hands[other], other: start.hands[one]}
    swapped = DealRecord(
        (Deal.from_hands(start.rules, hands, None, start.dealer, totals=start.totals),)
    )
    for action in record.actions:
        swapped = swapped.after(action)
    boards = [board_at(each, 5, all_cards=False) for each in (record, swapped)]
    assert badges(boards[0]) == badges(boards[1])
    frame = boards[0].frame()
    assert frame.note == boards[1].frame().note
    on_show = {tile.shows for tile in frame.tiles if isinstance(tile.shows, Card)}
    assert on_show == set(record.now.hands[leader])


def test_any_seat_can_open_a_side_line_and_the_deal_is_still_there():
    record = played()
    step = next(n for n in range(6, 40) if len(record.states[n].legal_actions()) > 1)
    other = next(c for c in record.states[step].legal_actions() if c != record.actions[step])
    board = board_at(record, step)
    press(board, f"try {other}")
    assert board.position.now == record.states[step].apply(other)
    press(
        board, f"try {board.position.now.legal_actions()[0]}", "step back", "step back", "step on"
    )
    assert board.position.now == record.states[step].apply(other)
    press(board, "back to the deal")
    assert board.position.now == record.states[step]
    frame = press(board, f"try {record.actions[step]}", "to end")
    assert (board.position.now, "back to the deal" in frame.actions) == (record.now, False)


def test_playing_on_hides_the_other_hands_and_ends_on_the_board():
    board = board_at(played(), 30)
    frame = press(board, "play on")
    assert [bool(place.cards) for place in frame.felt.places] == [True, False, False, False]
    while board.top is not board.first:
        view = board.top.turn(board.top.game).view
        press(board, *([GO] if board.frame().wait else keys_for(view.legal_actions()[-1])))
    assert board.position.now.phase is Phase.OVER
    assert board.position.line.actions[:30] == played().actions[:30]


def test_the_chart_ends_on_the_real_tricks_and_expert_plays_the_same_cards():
    record = played()
    board = board_at(record, 0)
    frame = settled(board)
    (chart,) = (panel.chart for panel in frame.panels if panel.chart)
    assert len(chart.lines[0].values) == 41
    assert chart.lines[0].values[-1] == record.now.play.won_by(record.now.contractors)
    assert chart.threshold == 7
    points = record.now.score().points
    assert f"You: **{points['NS'] - points['EW']:+}**".replace("-", "−") in frame_words(frame)
    press(board, "See how it went", "to end")
    assert board.position.line.start == record.start
    assert board.position.now.phase is Phase.OVER


@pytest.mark.parametrize(("players", "bid"), [(4, "7NT"), (4, "open misere"), (5, "7S"), (6, "6C")])
def test_a_link_opens_the_same_position(players, bid):
    record = played(players, bid)
    position = BoardPosition(record, record.start.dealer, 1, all_cards=False)
    for each in (
        position.at(len(record.actions)),
        position.after(position.now.legal_actions()[-1]),
    ):
        page, query = press(Sitting(AnalysisBoard(each)), "share").share.split("?")
        assert (page, read_link(query)) == ("analysis", SharedLink(position=each))
        assert link_query(read_link(query)) == query
        assert linked_board(Learner(Rules(), shared_position=each)).position == each


def test_a_link_that_is_cut_short_anywhere_is_refused():
    query = position_query(replace(BoardPosition(played(), "S"), step=7))
    for length in range(query.index("moves") + 7, len(query), 7):
        with pytest.raises(SetupError, match=r"cut short|cannot have been played"):
            read_link(query[:length])


def test_a_link_with_an_illegal_move_says_why():
    query = position_query(BoardPosition(played(), "S")).replace("7H.pass", "7H.6S")
    with pytest.raises(SetupError, match=r"cannot have been played so.*7♥"):
        read_link(query)


def test_a_finished_deal_opens_from_its_end_and_from_the_score_sheet():
    table = playing.seated()
    playing.play_on(table)
    first = table.game.record.last
    playing.press(table, "analyse")
    assert table.top.position.deal == first
    playing.press(table, "done", "next deal", "more", "score sheet", "analyse 1")
    assert table.top.position.deal == first
    playing.press(table, "done", "back to the game")
    assert len(table.game.record.deals) == 2


def test_a_loaded_deal_can_be_analysed_before_its_end_and_ones_own_cannot():
    table = playing.seated()
    assert "analyse" not in playing.press(table, "more").actions
    playing.press(table, "back to the game")
    load(table.first, GameRecord((played().first(20),)), "S")
    playing.press(table, "more", "analyse", "to end")
    assert table.top.position.now == played().states[20]
