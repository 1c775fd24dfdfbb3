from random import Random

import pytest

from five_hundred import Deal, Game, Hand, Rules, SetupError, Trick
from five_hundred.engine.dealing import packets
from tests.tables import after, why

THREE, FIVE, SIX = (Rules(players=players) for players in (3, 5, 6))
HANDS = {
    "1": "JK JH AH KH QH 10H 9H 2S 3S 2C",
    "2": "AS KS QS JS 10S 9S 8S 7S 6S 5S",
    "3": "AC KC QC JC 10C 9C 8C 7C 6C 4S",
    "4": "AD KD QD JD 10D 9D 8D 7D 6D 5D",
    "5": "8H 7H 6H 5H 4H 3H 2H 4D 3D 2D",
}
WON = "pass, pass, pass, pass, discard 5C 4C 3C"


def five(actions):
    return after(Deal.from_hands(FIVE, HANDS, dealer="5"), actions)


@pytest.mark.parametrize(
    ("rules", "size", "inside", "outside", "sides"),
    [
        (THREE, 33, "7S 7H JK", "6H 6S", ["1", "2", "3"]),
        (FIVE, 53, "2S 2H JK", "11H", ["1", "2", "3", "4", "5"]),
        (SIX, 63, "2S 11S 12C 13H 13D JK", "13S 13C", ["135", "246"]),
    ],
)
def test_the_pack_and_the_sides(rules, size, inside, outside, sides):
    assert (len(rules.pack), rules.kitty_size, list(Game(rules).totals)) == (size, 3, sides)
    assert set(Hand.parse(inside)) <= set(rules.pack)
    assert not set(Hand.parse(outside)) & set(rules.pack)
    assert sum(packet.size for packet in packets(rules, rules.table.seats[0])) == size


def test_11_12_and_13_rank_between_the_ten_and_the_jack():
    winners = [Trick.parse(cards).winning_card for cards in ("10H 11H", "11H 13H 12H", "13H JH")]
    assert list(map(str, winners)) == ["11H", "13H", "JH"]


@pytest.mark.parametrize(("rules", "playing"), [(THREE, "123"), (FIVE, "12345"), (SIX, "1246")])
def test_who_plays_in_a_misere(rules, playing):
    deal = Deal.shuffled(rules, 1, dealer=rules.table.seats[-1]).apply("open misere")
    while deal.phase != "play":
        assert deal.phase != "partner"
        deal = deal.apply(deal.legal_actions()[0])
    assert "".join(deal.trick.seats) == playing


@pytest.mark.parametrize(
    ("card", "because"),
    [
        ("JK", "joker"),
        ("JD", "left bower"),
        ("AH", "you hold it"),
        ("5C", "discarded"),
        ("11S", "pack"),
    ],
)
def test_cards_that_cannot_be_called(card, because):
    assert because in str(five(f"7H, {WON}").objection(f"partner {card}"))


def test_the_partner_is_called_before_the_joker_gets_a_suit_and_only_with_five():
    deal = five(f"7NT, {WON}")
    assert why(deal, "joker is H") == "WrongMoment"
    assert str(after(deal, "partner JD, joker is H").called) == "JD"
    assert why(Deal.shuffled(Rules(), 1), "partner AS") == "NoPartnerToCall"


def test_the_partner_is_secret_until_the_card_is_played():
    deal = five(f"7H, {WON}, partner AC, 2S, 5S, 4S, 5D, 2D")
    views = {seat: deal.seen_by(seat) for seat in HANDS}
    assert {(view.partner, view.contractors) for view in views.values()} == {(None, "1")}
    assert {seat: view.allies for seat, view in views.items() if view.allies} == {"3": ("1",)}
    view = after(deal, "6S, AC").seen_by("4")
    assert (view.partner, view.allies) == ("3", ("2", "5"))


def test_a_played_deal_scores_as_the_same_deal_recorded():
    for seed in range(10):
        deal, random = five(f"7H, {WON}, partner AS"), Random(seed)
        while deal.to_act:
            deal = deal.apply(random.choice(deal.legal_actions()))
        won = {seat: sum(trick.winner == seat for trick in deal.tricks) for seat in HANDS}
        tricks = won.pop("1") + won.pop("2")
        half = 125 if tricks == 10 else 100 if tricks >= 7 else -100
        assert deal.score().points == {"1": half, "2": half} | {s: 10 * n for s, n in won.items()}


@pytest.mark.parametrize(
    ("rules", "deal", "extra", "points"),
    [
        (THREE, ("2", "7H", 7), {"defenders": {"1": 2, "3": 1}}, [20, 200, 10]),
        (THREE, ("2", "8S", 6), {"defenders": {"1": 3}}, [30, -240, 10]),
        (THREE, ("1", "misere", 0), {}, [250, 0, 0]),
        (FIVE, ("1", "7H", 8), {"partner": "4", "defenders": {"2": 2}}, [100, 20, 0, 100, 0]),
        (FIVE, ("1", "6S", 10), {"partner": "2"}, [125, 125, 0, 0, 0]),
        (FIVE, ("1", "8C", 10), {"partner": "2"}, [130, 130, 0, 0, 0]),
        (FIVE, ("1", "8C", 7), {"partner": "2", "defenders": {"5": 3}}, [-130, -130, 0, 0, 30]),
        (FIVE, ("3", "7S", 10), {}, [0, 0, 250, 0, 0]),
        (SIX, ("4", "7H", 8), {}, [20, 200]),
    ],
)
def test_scores(rules, deal, extra, points):
    assert list(Game(rules).record(*deal, **extra).totals.values()) == points


@pytest.mark.parametrize(
    ("rules", "deal", "extra", "cause"),
    [
        (THREE, ("1", "7H", 7), {}, "give those of Player 2 and Player 3"),
        (THREE, ("1", "7H", 7), {"defenders": {"2": 2, "3": 2}}, "add up to 11"),
        (THREE, ("1", "7H", 10), {"partner": "2"}, "only with five"),
        (FIVE, ("1", "misere", 0), {"partner": "2"}, "not in a misère"),
        (FIVE, ("1", "7H", 10), {"partner": "1"}, "own partner"),
    ],
)
def test_impossible_results(rules, deal, extra, cause):
    with pytest.raises(SetupError, match=cause):
        Game(rules).record(*deal, **extra)


def test_how_a_game_with_separate_scores_ends():
    def winners(totals, *deal, rules=FIVE, **extra):
        return Game(rules, totals=totals).record(*deal, **extra).winners

    assert winners({"1": 450, "2": 400}, "1", "6S", 10, partner="2") == ("1", "2")
    assert winners({"1": 100, "2": 400}, "1", "6S", 10, partner="2") == ("2",)
    assert winners({"3": 490}, "1", "6S", 8, defenders={"3": 2}) == ()
    assert winners({"1": -400, "4": 90}, "1", "7S", 5, defenders={"3": 5}) == ("4",)
    first = Rules(players=3, winning="first to 500")
    near = {"2": 490, "3": 490}
    assert winners(near, "1", "6S", 6, rules=first, defenders={"2": 3}) == ("2",)
    assert winners(near, "1", "6S", 6, rules=first, defenders={"2": 2}) == ()
    assert winners({**near, "1": 460}, "1", "6S", 6, rules=first, defenders={"2": 3}) == ("1",)


def test_the_called_partner_is_not_said_to_have_bid():
    others = {"2": 1, "3": 3, "4": 4}
    score = Game(FIVE).record("1", "8H", 2, partner="5", defenders=others).scores[0]
    assert "Player 1 bid 8♥" in str(score.lines[0])
    assert str(score.lines[4]) == "Player 5, the partner, takes half of Player 1’s −300: −150."
