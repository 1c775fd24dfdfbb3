from dataclasses import replace

import pytest

from five_hundred import Rules, SetupError, Trick
from five_hundred.engine.seats import Seat
from five_hundred.screens import narration
from five_hundred.teaching import examples
from tests.tables import AUSTRALIAN, QUICK
from tools.sitting import Sitting


def watched(example):
    """Every frame, by pressing the main button until it is gone."""
    frames = [example.frame()]
    while mains := [button for button in frames[-1].buttons if button.main]:
        mains[0].action()
        frames.append(example.frame())
    return frames


def headlines(frames):
    return [frame.note.headline for frame in frames]


def shown(frame, **wanted):
    tiles = (t for t in frame.tiles if all(getattr(t, k) == v for k, v in wanted.items()))
    return " ".join(str(tile.shows) for tile in tiles)


def test_a_trick_shows_the_best_card_so_far():
    frames = watched(examples.trick(AUSTRALIAN, "AH JD JS JH", trumps="H"))
    assert headlines(frames) == [
        "West leads A♥.",
        "North plays J♦.",
        "East plays J♠.",
        "South plays J♥.",
    ]
    assert [shown(frame, mark="lit") for frame in frames] == ["AH", "JD", "JD", "JH"]
    assert frames[-1].note.lines[-1] == "**South wins the trick**, and leads next."


def test_a_left_bower_that_is_led_leads_trumps():
    (line,) = examples.trick(AUSTRALIAN, "JD AH", trumps="H").frame().note.lines
    assert line.endswith("That makes hearts the suit led.")


def test_an_example_goes_back_and_starts_again():
    example = Sitting(examples.trick(AUSTRALIAN, "8C QC AH"))
    assert set(example.frame().actions) == {"next card"}
    watched(example)
    example.press("back")
    assert example.frame().note.headline == "North plays Q♣."
    watched(example)
    example.press("watch again")
    assert example.frame().note.headline == "West leads 8♣."


def test_the_legal_cards_follow_the_lead():
    frames = watched(examples.following(AUSTRALIAN, "JK JD 7D", leads="AD 9H 5C", trumps="H"))
    assert [shown(frame, tag="Legal") for frame in frames] == ["7D", "JK JD", "JK JD 7D"]


@pytest.mark.parametrize(("size", "counts"), [(43, [53, 49, 45, 43]), (45, [53, 49, 45])])
def test_the_pack_is_stripped_to_its_size(size, counts):
    frames = watched(examples.pack(Rules(pack_size=size)))
    assert [sum(tile.shows is not None for tile in frame.tiles) for frame in frames] == counts
    assert [frame.facts for frame in frames] == [(f"**{count}** cards",) for count in counts]


@pytest.mark.parametrize(
    ("rules", "first_round"), [(AUSTRALIAN, "3 3 3 3 1"), (QUICK, "3 3 3 3 3")]
)
def test_a_deal_starts_on_the_dealers_left_and_ends_with_ten_each(rules, first_round):
    frames = watched(examples.deal(rules, dealer="N"))
    assert [shown(frames[packets]) for packets in (1, 5, -1)] == [
        "0 3 0 0 0",
        first_round,
        "10 10 10 10 3",
    ]


def test_an_auction_is_finished_with_passes_or_cut_short():
    calls = "6D, pass, 6H, 7C, pass, 7H"
    first_round = ["East bids 6♦.", "South passes.", "West bids 6♥.", "North bids 7♣."]
    assert (
        headlines(watched(examples.auction(Rules(auction="one call each"), calls))) == first_round
    )
    assert headlines(watched(examples.auction(AUSTRALIAN, calls))) == [
        *first_round,
        "East passes.",
        "West bids 7♥.",
        "North passes.",
    ]


@pytest.mark.parametrize(
    ("tricks", "made", "ours", "theirs"), [(8, "Yes.", "200", "20"), (6, "No.", "−200", "40")]
)
def test_a_score_is_revealed_one_side_at_a_time(tricks, made, ours, theirs):
    frames = watched(examples.score(AUSTRALIAN, "7H", tricks=tricks))
    assert frames[1].note.lines[0].startswith(made)
    assert list(map(shown, frames)) == ["? ?", "? ?", f"{ours} ?", f"{ours} {theirs}"]


def test_the_partner_is_secret_until_the_called_card_is_played():
    frames = watched(examples.partner(AUSTRALIAN, "5C 9C AC 2C", trumps="H", called="AC"))
    known = ["Player 3 is the partner" in frame.note.lines[0] for frame in frames]
    assert known == [False, False, True, True]


def test_a_misere_needs_three_cards_to_a_trick_and_rules_that_have_it():
    with pytest.raises(SetupError, match="has 3 cards"):
        examples.misere(AUSTRALIAN, "5C 9C")
    with pytest.raises(SetupError, match="no misère"):
        examples.misere(replace(AUSTRALIAN, misere="never"), "5C 9C 7C")


@pytest.mark.parametrize(
    ("cards", "leader", "full", "brief"),
    [
        ("AS", "S", "You lead A♠.", "You play A♠."),
        (
            "AS JK",
            "W",
            "North plays the joker. The joker is a trump, so it counts as a heart.",
            "North plays the joker.",
        ),
        (
            "AH 5H 6H JH",
            "W",
            "You play J♥. **You win the trick.** J♥ is the right bower. Only the joker beats it.",
            "You play J♥. You win the trick.",
        ),
    ],
)
def test_the_narrator_speaks_to_the_learner(cards, leader, full, brief):
    trick = Trick.parse(cards, trumps="H", leader=leader)
    assert narration.narrate(trick, Seat("S")) == full
    assert narration.narrate_briefly(trick, Seat("S")) == brief


def test_without_the_aid_the_narrator_does_not_give_away_a_bower():
    trick = Trick.parse("AS JD", trumps="H")
    assert narration.narrate(trick, Seat("S"), bowers=False) == "North plays J♦."
