import pytest

from five_hundred import Hand, SetupError, Suit, Trick
from five_hundred.engine.following import follow_objection
from five_hundred.engine.order import CardOrder
from tests.tables import AUSTRALIAN, QUICK, after, dealt, legal, playing, why

# North takes a trick in each suit.
FOUR_SUITS = "AS, 8S, 6S, 5S, AH, 10H, 7H, 4H, AC, JC, 9C, 6C, AD, QD, 9D, 6D"
FIVE_MORE = "KS, 9S, 7S, 5H, QS, 10S, 8H, 6H, JS, JH, 9H, 7C, KH, QH, 10D, 7D, KC, QC, 10C, 8C"


@pytest.mark.parametrize(
    ("trumps", "order"),
    [
        ("H", "JK JH JD AH KH QH 10H 9H 8H 7H 6H 5H 4H"),
        ("D", "JK JD JH AD KD QD 10D 9D 8D 7D 6D 5D 4D"),
        ("S", "JK JS JC AS KS QS 10S 9S 8S 7S 6S 5S"),
        ("C", "JK JC JS AC KC QC 10C 9C 8C 7C 6C 5C"),
    ],
)
def test_trumps_in_order(trumps, order):
    assert str(CardOrder.of(Suit(trumps)).in_suit(AUSTRALIAN.pack, Suit(trumps))) == order


@pytest.mark.parametrize(
    ("trumps", "cards", "winner", "reason"),
    [
        ("S", "9D KD AC 10D", "KD", "HighestOfSuitLed"),
        ("H", "AS 4H KS 7S", "4H", "OnlyTrump"),
        ("C", "5S 8S 6H 7S", "8S", "HighestOfSuitLed"),
        ("H", "AH JH KH 5H", "JH", "HighestTrump"),
        ("H", "AH JD KH 5H", "JD", "HighestTrump"),
        ("H", "JD JH 5H 6H", "JH", "HighestTrump"),
        ("H", "JH JK 5H 6H", "JK", "HighestTrump"),
        ("H", "AS JS 6S 7S", "AS", "HighestOfSuitLed"),
        ("H", "AD JD KD 5D", "JD", "OnlyTrump"),
        (None, "JH QH JD 5H", "QH", "HighestOfSuitLed"),
        (None, "AS JK KS 5S", "JK", "SuitlessJoker"),
    ],
)
def test_who_wins_a_trick(trumps, cards, winner, reason):
    trick = Trick.parse(cards, trumps=trumps)
    assert (str(trick.winning_card), type(trick.reason).__name__) == (winner, reason)


@pytest.mark.parametrize(
    ("trumps", "led", "held", "allowed"),
    [
        ("H", "KS", "AS 6S", "AS 6S"),
        ("H", "KS", "5H 6C", "5H 6C"),
        ("H", "AD", "JD 7D 9C", "7D"),
        ("H", "AD", "JD 9C", "JD 9C"),
        ("H", "5H", "JD 8S", "JD"),
        ("H", "JD", "KD 6H", "6H"),
        ("H", "AS", "JK 6S", "6S"),
        ("H", "5H", "JK 6S", "JK"),
        ("H", "JK", "6H 6S", "6H"),
        (None, "AS", "JK 6S", "6S"),
        (None, "AS", "JK 6D", "JK 6D"),
        (None, "AD", "JH JD", "JD"),
    ],
)
def test_following_suit(trumps, led, held, allowed):
    trick, hand = Trick.parse(led, trumps=trumps), Hand.parse(held)
    assert [str(c) for c in hand if not follow_objection(c, hand, trick)] == allowed.split()


def test_the_winner_leads_next():
    assert playing("6H", "AD, QD, 9D, 6D, JS, 8S, 6S, 5S, QS, 9S, 7S, 4H").to_act == "W"


def test_a_deal_is_scored_only_once_it_is_over():
    with pytest.raises(SetupError, match="N is to act"):
        playing("6S").score()


def test_a_contractor_holding_the_joker_must_say_whether_it_has_a_suit():
    deal = playing("6NT")
    assert legal(deal) == {f"joker is {suit}" for suit in ["S", "C", "D", "H", "none"]}
    assert why(deal, "AS") == "WrongMoment"


def test_nobody_else_gets_that_step():
    assert playing("6NT", swap="JK 5S").phase == playing("6S").phase == "play"
    assert playing("6NT", rules=QUICK).phase == "play"
    assert dealt("6NT, pass, pass, pass, discard JK 5D 4D").phase == "play"


def test_the_others_hear_only_a_suit_that_is_given():
    asked, declined = playing("6NT"), playing("6NT", "joker is none")
    for seat in "ES":
        assert asked.seen_by(seat) == declined.seen_by(seat)
        assert asked.seen_by(seat) == playing("6NT", swap="JK 5S").seen_by(seat)
        assert asked.apply("joker is H").seen_by(seat).joker_suit is Suit.HEARTS


def test_a_joker_with_a_suit_is_the_top_card_of_that_suit_and_no_more():
    led = playing("6NT", "joker is D, JK")
    assert legal(led) == {"KD", "QD"}
    assert after(led, "KD, 9D, 6D").tricks[0].winner == "N"
    # North, with 6D for AD, loses the lead and then has no diamonds.
    lost = "6D, KD, 9D, 7D, QD, 10D, 8D"
    assert legal(playing("6NT", f"joker is D, {lost}", swap="AD 6D")) == {"JK"}
    assert playing("6NT", f"joker is H, {lost}, JK", swap="AD 6D").tricks[1].winner == "E"
    assert playing("6NT", f"joker is none, {lost}, JK", swap="AD 6D").tricks[1].winner == "N"


def test_a_led_joker_calls_a_suit_not_yet_led():
    deal = playing("6NT", "joker is none, AS, 8S, 6S, 5S, AH, 10H, 7H, 4H")
    assert {action for action in legal(deal) if "JK" in action} == {"JK calls C", "JK calls D"}
    assert (why(deal, "JK"), why(deal, "JK calls S")) == ("JokerMustCall", "SuitAlreadyLed")
    assert legal(deal.apply("JK calls C")) == {"QC", "JC"}


def test_once_every_suit_is_led_the_joker_waits_for_the_last_trick():
    deal = playing("6NT", f"joker is none, {FOUR_SUITS}")
    assert why(deal, "JK") == why(deal, "JK calls S") == "JokerCannotLead"
    deal = after(deal, FIVE_MORE)
    assert legal(deal) == {"JK"}
    assert after(deal, "JK, KD, JD, 8D").score().points == {"NS": 250, "EW": 0}


def test_the_quick_guide_joker_calls_any_suit_but_not_at_the_last_trick():
    deal = playing("6NT", FOUR_SUITS, QUICK)
    assert {f"JK calls {suit}" for suit in "SCDH"} <= legal(deal)
    assert legal(after(deal, FIVE_MORE)) == {"JK"}


def test_a_trump_joker_calls_nothing():
    assert why(playing("6S"), "JK calls H") == "NoCallAllowed"


def test_a_void_player_must_play_the_joker_in_misere_only():
    assert legal(playing("misere", "AS, 8S", swap="JK 5S")) == {"JK"}
    assert why(playing("misere", "AS, 8S", swap="JK 5S"), "4H") == "MustPlayJoker"
    assert len(legal(playing("6NT", "AS, 8S, 6S", swap="JK 5S"))) == 10


def test_misere_has_three_cards_a_trick_and_stops_at_the_contractors_first():
    deal = playing("misere", "joker is none, AS, 8S, 5S")
    assert [seat for seat, _ in deal.tricks[0].plays] == ["N", "E", "W"]
    assert deal.to_act is None
    assert deal.score().points == {"NS": -250, "EW": 0}


def test_open_misere_is_shown_after_the_first_trick():
    deal = playing("open misere", "5S, 8S", swap="JK 5S")
    assert not deal.seen_by("E").open_hand
    assert str(deal.apply("JK").seen_by("E").open_hand) == "AS KS QS JS AH KH AC KC AD"
    assert not playing("misere", "5S, 8S, JK", swap="JK 5S").seen_by("E").open_hand
