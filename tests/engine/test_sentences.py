"""What the engine says, word for word. A wrong reason would teach a wrong rule."""

import pytest

from five_hundred import Bid, Card, Deal, Game, NotationError, Rules, SetupError, Trick
from five_hundred.engine.actions import parse_action
from tests.tables import HANDS, dealt, playing


@pytest.mark.parametrize(
    ("standing", "bid", "why"),
    [
        ("7S", "6NT", "7♠ beats 6NT: more tricks always beat fewer."),
        ("7H", "7D", "7♥ beats 7♦: for the same tricks, hearts rank above diamonds."),
        ("7NT", "7H", "7NT beats 7♥: for the same tricks, no trumps ranks above every suit."),
        ("open misere", "10D", "Open misère stands above 10♦ on the ladder."),
    ],
)
def test_why_a_bid_is_too_low(standing, bid, why):
    assert str(dealt(standing).objection(bid)) == f"{Bid.parse(bid).label} is too low. {why}"


@pytest.mark.parametrize(
    ("cards", "trumps", "why"),
    [
        ("9D KD AC", "S", "K♦ is the highest card in the suit led, diamonds."),
        ("AH JK", "H", "The joker is the highest trump of all."),
        ("AH JH", "H", "J♥ is the right bower. Only the joker beats it."),
        ("AH KH", "H", "A♥ is the highest trump played."),
        (
            "AH JD",
            "H",
            "J♦ is the left bower, so it counts as a heart. "
            "It is the third-highest trump, just above the ace.",
        ),
        (
            "AS JK",
            "H",
            "The joker is a trump, so it counts as a heart. "
            "It is the only trump played, so it wins.",
        ),
        ("AS JK", None, "The joker has no suit here, and wins any trick that it is in."),
    ],
)
def test_why_a_card_wins(cards, trumps, why):
    assert str(Trick.parse(cards, trumps=trumps).reason) == why


def test_why_a_card_may_not_be_played():
    assert str(playing("6NT", "AS", swap="JK 8S").objection("JK")) == (
        "Spades were led, so you must play 10♠ or 9♠. "
        "The joker may be played only when you have none of the suit led."
    )
    assert str(playing("6S", "KS").objection("KD")) == (
        "Spades were led, so you must play J♣, 10♠, 9♠ or 8♠. "
        "J♣ is the left bower, so it counts as a spade."
    )


@pytest.mark.parametrize(
    ("bid", "tricks", "words"),
    [
        ("7H", 7, "bid 7♥ and took 7 tricks, so they score its value, 200."),
        (
            "7H",
            9,
            "bid 7♥ and took 9 tricks, so they score its value, 200. Extra tricks add nothing.",
        ),
        ("10S", 10, "bid 10♠ and took 10 tricks, so they score its value, 440."),
        (
            "8C",
            10,
            "bid 8♣ and took 10 tricks, so they score its value, 260. "
            "A slam adds nothing to a bid worth more than 250.",
        ),
        (
            "6S",
            10,
            "took all ten tricks, a slam. They score 250 in place of the 40 that 6♠ is worth.",
        ),
        ("misere", 0, "bid misère and took no tricks, so they score its value, 250."),
        ("misere", 1, "bid misère but took 1 trick, so they lose its value, 250."),
    ],
)
def test_why_the_contractors_score_what_they_do(bid, tricks, words):
    (score,) = Game(Rules()).record("NS", bid, tricks).scores
    assert str(score.lines[0]) == f"North–South {words}"


def test_why_defenders_stop_at_490():
    game = Game(Rules(defenders_points="stop at 490"), totals={"EW": 480}).record("NS", "6S", 6)
    assert [str(line) for line in game.scores[0].lines[1:]] == [
        "East–West took 4 tricks at 10 a trick: 40.",
        "East–West cannot go over 490 by defending, so 30 of that is not added.",
    ]


@pytest.mark.parametrize(
    "text", ["partner AS", "partner none", "joker is H", "joker is none", "JK calls S"]
)
def test_an_action_is_written_as_it_is_read(text):
    assert str(parse_action(text, bidding=False)) == text


def test_values_name_themselves():
    assert [Card.parse(card).name for card in ("10H", "JK")] == ["ten of hearts", "joker"]
    assert repr(Rules(misere="never")) == "Rules(misere='never')"
    assert repr(dealt("6S")).splitlines()[:2] == [
        "W dealt; N 6S; E to act (auction)",
        "N: JK AS KS QS JS AH KH AC KC AD",
    ]


def test_a_bad_value_is_traced_to_its_place():
    with pytest.raises(NotationError, match="In East's hand: 'ZZ' is not a card"):
        Deal.from_hands(Rules(), HANDS | {"E": "ZZ"})
    with pytest.raises(SetupError, match="A defender's tricks must be a whole number"):
        Game(Rules(players=3)).record("1", "7H", 7, defenders={"2": -1})


@pytest.mark.parametrize(
    ("rules", "totals", "deal", "why"),
    [
        (
            Rules(),
            {"NS": 480},
            ("NS", "6S", 6),
            "North–South win: they made their own bid and stand on 520.",
        ),
        (
            Rules(),
            {"NS": -480},
            ("NS", "6S", 5),
            "North–South have fallen to −520 and gone out the back door, so East–West win.",
        ),
        (
            Rules(players=3),
            {},
            ("2", "10NT", 10),
            "Player 2 wins: they made their own bid and stand on 520.",
        ),
    ],
)
def test_why_a_game_is_over(rules, totals, deal, why):
    assert str(Game(rules, totals=totals).record(*deal).ending) == why
