import pytest
from hypothesis import given
from hypothesis import strategies as st

from five_hundred import Bid, Card, Deal, Hand, NotationError, Rules, SetupError, Suit, Trick
from tests.tables import AUSTRALIAN, HANDS, KITTY, dealt, playing, why

CARDS = {
    "10H": ["10H", "TH", "10♥", "th", "10♥️", "ten of hearts", " 10 h "],
    "AS": ["AS", "a♠", "Ace of Spades"],
    "JK": ["JK", "joker", "Bird", "the joker"],
    "JH": ["jack of hearts", "JACK OF HEARTS", "J♡"],
    "11C": ["11C", "eleven of clubs"],
    "4D": ["4d", "4♦"],
}
BIDS = {
    "7H": ["7H", "7♥", "7 hearts", "seven hearts", "7h"],
    "6NT": ["6NT", "6N", "6 no trumps", "six no-trump", "6 nt"],
    "10S": ["10S", "ten spades"],
    "misere": ["misere", "Misère", "nullo", "MISÈRE"],
    "open misere": ["open misere", "Open  Misère", "open nullo"],
}


@pytest.mark.parametrize(("kind", "spellings"), [(Card, CARDS), (Bid, BIDS)])
def test_every_spelling_is_read(kind, spellings):
    for written, others in spellings.items():
        assert [str(kind.parse(other)) for other in others] == [written] * len(others)


def test_a_hand_mixes_spellings():
    assert str(Hand.parse("bird, jack of hearts 10♦;a♠")) == "JK JH 10D AS"


def test_seats_are_read_by_letter_or_name():
    assert dealt().seen_by("north") == dealt().seen_by("N") == dealt().seen_by("n")


def test_7h_is_a_bid_in_the_auction_and_a_card_in_play():
    assert str(dealt("7H").calls[0][1]) == "7H"
    assert why(playing("6S"), "7H") == "NotHeld"


def test_discards_are_read_in_any_order():
    deal = dealt("6S, pass, pass, pass")
    assert deal.apply("discard 4D 5C 5D") == deal.apply("Discard 5♦, 4♦, 5♣")


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (Card.parse, "1S", "'1S' is not a card. Write the rank and then the suit"),
        (Card.parse, "AS KS", "Expected one card"),
        (Card.parse, "", "Expected one card"),
        (Card.parse, 7, "not int"),
        (Hand.parse, "AS KX", "'KX' is not a card"),
        (Hand.parse, "AS a♠", "AS is written twice"),
        (Hand.parse, "AS " * 1000, "The limit is 2000"),
        (Bid.parse, "5H", "from 6 to 10"),
        (Bid.parse, "11NT", "from 6 to 10"),
        (Bid.parse, "7X", "as in 7H or 6NT"),
        (dealt().seen_by, "Q", "Write N, E, S or W"),
        (dealt().apply, "joker is purple", "not a suit"),
    ],
)
def test_bad_notation_names_the_cause(read, text, message):
    with pytest.raises(NotationError, match=message):
        read(text)


@given(st.text() | st.from_regex(r"(discard|joker is|JK calls|10|7|open)? ?\w{0,3}"))
def test_any_text_is_understood_or_refused_cleanly(text):
    deal = dealt()
    try:
        reason = deal.objection(text)
    except NotationError:
        with pytest.raises(NotationError, match=r"is not a (bid|card|suit)|Expected one|twice"):
            deal.apply(text)
        return
    if reason is None:
        assert deal.apply(text).to_act == "E"
    else:
        # Nothing else can be wrong with the first action of a deal for four.
        assert why(deal, text) in ("WrongMoment", "MisereNeedsSeven", "NoPartnerToCall")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"N": "JK AS KS QS JS AH KH AC KC"}, "North's hand, which has 9 cards. Add 1. .*: AD"),
        ({"N": "JK AS KS QS JS AH KH AC KC 5S"}, "5S is in both North's hand and West's.*: AD"),
        ({"N": "JK AS KS QS JS AH KH AC KC 4S"}, "4S, in North's hand, is not in the 43-card"),
        ({"north": HANDS["N"]}, "two hands"),
    ],
)
def test_impossible_hands_name_the_cause_and_the_mend(changes, message):
    with pytest.raises(SetupError, match=message):
        Deal.from_hands(AUSTRALIAN, HANDS | changes, kitty=KITTY, dealer="N")


def test_impossible_setups_name_the_cause_and_the_mend():
    with pytest.raises(SetupError, match="no hand for East"):
        Deal.from_hands(AUSTRALIAN, {"N": HANDS["N"]})
    with pytest.raises(SetupError, match="3 cards in the kitty, which has 2"):
        Deal.from_hands(AUSTRALIAN, HANDS, kitty="5C 5D")
    with pytest.raises(SetupError, match="Did you mean 'australian'"):
        Rules.preset("austrailan")
    with pytest.raises(SetupError, match="Choose 'over seven', 'any time' or 'never'"):
        Rules(misere="sometimes")
    with pytest.raises(SetupError, match=r"Try Rules\.preset"):
        Deal.shuffled("australian", seed=1)


def test_cards_and_bids_have_no_order_of_their_own():
    for kind in (Card, Bid):
        with pytest.raises(TypeError):
            sorted([kind.parse("7H"), kind.parse("8H")])


@pytest.mark.parametrize(
    ("trumps", "winner"), [(None, "QH"), ("NT", "QH"), ("No trumps", "QH"), (Suit.HEARTS, "JH")]
)
def test_a_trick_takes_trumps_as_a_suit_or_as_none(trumps, winner):
    assert str(Trick.parse("JH QH JD 5H", trumps=trumps).winning_card) == winner
