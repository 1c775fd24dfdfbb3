"""Pictures of frames and of the engine's values."""

import re
from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pytest
from IPython.lib.pretty import pretty

from five_hundred import Card, Deal, Game, Hand, Rules, Trick
from five_hundred.art import draw
from five_hundred.screens.felt_picture import YELLOW
from five_hundred.screens.frame import Button, Frame, Note, Row, RowLayout, Tile, literal
from five_hundred.screens.picture import MARGIN, ROOM, picture
from five_hundred.screens.rows import card_row, ladder_grid
from five_hundred.screens.seating import seen_felt

LONG = "A sentence with **bold words** and J♦ in it, which is far too long for a single line. " * 2


def texts(drawing):
    """Each run of letters, and the left, top, right and bottom of the room that it is given."""
    for group in ElementTree.fromstring(drawing).findall("{*}g[@fill]"):
        for text in group:
            x, y, size = int(text.get("x")), int(text.get("y")), int(group.get("font-size"))
            yield text.text, (x, y - size, x + int(text.get("textLength", 3)), y)


def written(drawing):
    return [text for text, _ in sorted(texts(drawing), key=lambda run: (run[1][3], run[1][0]))]


def alt(drawing):
    return ElementTree.fromstring(drawing).findtext("{*}title")


def assert_tidy(drawing):
    root = ElementTree.fromstring(drawing)
    width, height = int(root.get("width")), int(root.get("height"))
    # Any wider, and its words would be too small on a phone.
    assert width <= 1.1 * (ROOM + 2 * MARGIN)
    runs = list(texts(drawing))
    for text, (left, top, right, bottom) in runs:
        assert 0 <= left < right <= width, text
        assert 0 <= top < bottom <= height, text
    for (one, a), (other, b) in combinations(runs, 2):
        # A pixel is lost to rounding.
        apart = min(a[2], b[2]) - max(a[0], b[0]) <= 1 or min(a[3], b[3]) <= max(a[1], b[1])
        assert apart, (one, other)
    defined = re.findall(r" id='(\w+)'", drawing)
    assert sorted(defined) == sorted(set(re.findall(r"(?:href='|url\()#(\w+)", drawing)))


@pytest.mark.parametrize("layout", get_args(RowLayout))
def test_no_words_overlap_or_are_cut_off(layout):
    shows = (Card.parse("KS"), "Open misère", 3, None, "7♥")
    tiles = (Tile(each, above="South (you)", below="the dealer", tag="Wins") for each in shows)
    if layout == "grid":
        tiles = ladder_grid(Rules(), print).tiles
    frame = Frame(
        LONG,
        (LONG,),
        (Row(layout, tuple(tiles), LONG),),
        Note("W" * 90, (LONG,), card_row(Rules().pack)),
        (Button(LONG, print), Button("Next", print, main=True)),
        table=(("Bid", "Why", "Points"), ("7♥", LONG, "200"), ("Pass",)),
        chart=(("Us", (0, 200, -40)),),
    )
    assert_tidy(picture(frame))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_whole_deal_can_be_drawn(players):
    deal = Deal.shuffled(Rules(players=players), seed=3)
    deal = deal.apply("7S")
    for step in range(200):
        if step % 7 == 0 or not deal.to_act:
            view = deal.seen_by(deal.dealer)
            seated = picture(Frame("Your turn", felt=seen_felt(view, shown=deal.hands)))
            for drawing in (draw(deal), draw(view), seated):
                assert_tidy(drawing)
        if not deal.to_act:
            break
        deal = deal.apply(deal.legal_actions()[0])
    assert alt(draw(deal)).startswith("The deal is over.")
    assert_tidy(draw(deal.score()))


def test_a_view_shows_only_its_own_cards():
    deal = Deal.shuffled(Rules(), seed=7)
    said = alt(draw(deal.seen_by("N")))
    assert {card for card in deal.rules.pack if card.name in said} == set(deal.hands["N"])


def test_somebodys_own_words_stay_as_they_are():
    name = "<b>&**Jo**\"' #JK"
    drawing = picture(Frame(literal(name + "\x00")))
    assert written(drawing) == [name]
    assert alt(drawing) == f"{name}."


def test_a_trick_rings_its_winner_and_says_why():
    trick = Trick.parse("AH JD KH 5H", trumps="H")
    drawing = draw(trick)
    ring = re.search(rf"<rect x='(\d+)' y='\d+' width='64'[^>]*{YELLOW}", drawing)
    jack = re.search(r"translate\((\d+) \d+\)[^>]*><use href='#rJ'/>", drawing)
    assert int(jack[1]) - int(ring[1]) == 3
    assert "North jack of diamonds (Wins)" in alt(drawing)
    for words in (alt(drawing), pretty(trick)):
        assert "North wins. J♦ is the left bower" in words


def test_a_marked_box_shows_what_was_typed():
    row = Row("fields", (Tile("280", "NS", mark="wrong", tag="It is 40"),))
    assert written(picture(Frame("", rows=(row,), settled=True))) == ["280", "✕ It is 40"]


def test_a_hand_is_small():
    assert len(draw(Hand.parse("JK JH JD AH KH QH 9S 8S 7C 6D")).encode()) < 6000


def test_a_game_draws_its_score_sheet():
    game = Game(Rules()).record("NS", "7H", 8).record(None, "pass").record("EW", "8S", 6)
    game = game.adjust("EW", -50).record("NS", "8H", 10)
    assert pretty(game).splitlines()[:-1] == [
        "Deal | North–South | East–West",
        "1. North–South bid 7♥, took 8 | (+200) 200 | (+20) 20",
        "2. Thrown in | 200 | 20",
        "3. East–West bid 8♠, took 6 | (+40) 240 | (−240) −220",
        "4. North–South bid 8♥, took 10 | (+300) 540 | −220",
        "Adjustments | 540 | (−50) −270",
    ]
    drawing = game._repr_svg_()
    assert written(drawing)[-4:] == ["Adjustments", "540", "(−50)", "−270"]
    assert str(game.ending) in alt(drawing)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_sheet_fits_whether_it_is_empty_or_long(players):
    game = Game(Rules(players=players))
    first, second, *_ = sides = game.rules.table.sides
    assert game.sheet()[1:] == (("Start", *["**0**"] * len(sides)),)
    assert_tidy(draw(game))
    game = game.record(first, "7H", 7, defenders={second: 3})
    for _ in range(99):
        game = game.record(None, "pass")
    assert game.sheet()[1][:3] == ("1 to 81", "(+200) **200**", "(+30) **30**")
    assert game.sheet()[-1][:3] == ("100. Thrown in", "**200**", "**30**")
    assert_tidy(draw(game))
