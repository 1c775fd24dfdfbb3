from five_hundred import Card, Hand, Suit
from five_hundred.players.hidden_cards import HiddenCards
from tests.tables import dealt, playing


def test_before_any_call_each_card_may_be_anywhere():
    hidden = HiddenCards(dealt().seen_by("N"))
    assert hidden.room == {"E": 10, "S": 10, "W": 10, None: 3}
    assert hidden.possible_in("E") == hidden.possible_in(None) == hidden.unseen


def test_the_contractor_knows_the_discards():
    hidden = HiddenCards(playing("7S", "AH, 10H").seen_by("N"))
    assert hidden.room == {"E": 9, "S": 10, "W": 10, None: 0}
    assert not set(Hand.parse("5C 5D 4D AH 10H")) & set(hidden.unseen)


def test_failing_to_follow_trumps_rules_out_the_left_bower_too():
    hidden = HiddenCards(playing("7S", "AS, 8S, 6S, 5S, KS, 9S, 7S, 4H").seen_by("N"))
    assert hidden.lacks["W"] == {Suit.SPADES}
    assert set(hidden.unseen) - set(hidden.possible_in("W")) == set(Hand.parse("JC 10S"))


def test_a_joker_that_was_given_a_suit_is_with_the_contractor():
    hidden = HiddenCards(playing("8NT", "joker is hearts").seen_by("E"))
    assert [hidden.shown_by(seat) for seat in "NSW"] == [[Card.parse("JK")], [], []]
    assert hidden.room["N"] == 9
