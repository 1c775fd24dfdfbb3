"""Several people at one screen. What each may see is worked out here from the whole deal."""

import json
import re
from base64 import b64encode
from dataclasses import replace
from random import Random

import pytest

from five_hundred import Card, Phase, Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import Unreadable
from five_hundred.records.deals import GameRecord
from five_hundred.records.parse_record import read_record
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.table.company import Sitter
from five_hundred.table.computers import as_chosen
from five_hundred.table.game_slots import play_aside
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.teaching.study.next_steps import next_step
from five_hundred_widgets.scenes import as_json, frame_words
from tests.table.playing import CLUB, in_play, now, press, reloaded, seated
from tests.table.test_moments import played
from tests.tables import dealt
from tools.simulated import keys_for

NAMES = ("Ann", "Tom", "Gran", "Kit", "Mei", "Raj")


def choosing(rules=None, seed="a"):
    table = in_play(Learner(rules or Rules(), class_seed=seed, name="Ann", household=NAMES[:3]))
    press(table, "play together")
    return table


def sit(table, seat, name):
    table.press(seat)
    table.press("done", {"name": name})


def family(deal, people="NES", actions=(), face_up=False):
    """Gran is North, Tom is East and Ann is South."""
    names = dict(zip("NESW", ("Gran", "Tom", "Ann", "Kit"), strict=True))
    company = tuple(Sitter(names[s]) if s in people else Sitter(level="club") for s in "NESW")
    record = GameRecord.of(deal)
    for action in actions:
        record = record.with_last(record.last.after(action))
    table = in_play(Learner(deal.rules))
    game = SavedGame(record, "a", people[0], company=company, face_up=face_up)
    play_aside(table.learner, Slot.TOGETHER, game)
    return table


def said(frame):
    return re.sub("[\ue000\ue001]", "", " ".join([frame.title, *frame.note.lines]))


def cards_in(frame):
    """Every card that is drawn or named. A six to a ten in words might be a bid."""
    scene = json.dumps(as_json(frame), ensure_ascii=False)
    drawn = re.findall(r'"card": "(\w+)"', scene)
    return set(map(Card.parse, drawn + re.findall(r"\b[AKQJ2-5][♠♣♦♥]", scene)))


def hidden_from(deal, seat):
    held = dict(deal.hands)
    if deal.contract:
        bidder = deal.contract.contractor
        shown = deal.contract.bid.open and deal.tricks
        held[bidder] = (*(() if shown else held[bidder]), *deal.discards)
    secret = {card for other, cards in held.items() if other != seat for card in cards}
    return (secret | set(() if deal.contract else deal.kitty)) - {deal.called}


TABLES = [*PRESETS.values(), *(Rules(players=players) for players in (3, 5, 6))]


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_nobody_is_shown_a_card_until_they_ask_and_then_only_their_own(number):
    rules, random = TABLES[number], Random(number)
    table = choosing(rules, str(number))
    for seat, name in zip(random.sample(rules.table.seats, 3), NAMES[1:], strict=False):
        sit(table, seat, name)
    frame, holder, curtains = press(table, "deal"), None, 0
    last = None
    while seat := now(table).to_act:
        holder = holder if holder == seat else None
        if "my cards" in frame.actions:
            assert holder is None
            name = table.game.sitters[seat].name
            assert said(frame).startswith(
                f"{name} again." if seat == last else f"Pass it to {name}."
            )
            last = seat
            assert not cards_in(frame) & hidden_from(now(table), None)
            frame, holder, curtains = press(table, "my cards"), seat, curtains + 1
            assert {tile.shows for tile in frame.felt.places[0].cards} == set(
                now(table).hands[seat]
            )
        if not (holder and now(table).phase is Phase.PARTNER):
            assert not cards_in(frame) & hidden_from(now(table), holder)
        assert not re.search(r"North|South|East|West|Player \d", frame_words(frame))
        assert bool(holder) == bool(table.game.sitters[seat].name)
        keys = keys_for(CLUB(now(table).seen_by(seat), random)) if holder else ["go"]
        frame = press(table, *keys)
    assert curtains >= 3
    assert not re.search(r"\b[Yy]our?\b", said(frame))


def test_the_curtain_says_what_has_happened_since_that_person_acted():
    calls = ["6S", "pass", "pass", "7D", "pass"]
    assert said(family(dealt(), actions=calls[:2]).frame()) == (
        "Pass it to Ann. Magpie deals. Gran bids 6♠. Tom passes."
    )
    assert said(family(dealt(), actions=calls[:4]).frame()) == (
        "Pass it to Gran. Tom passes. Ann passes. Magpie bids 7♦."
    )
    table = family(dealt("7H, pass, pass, pass"), "NESW")
    assert said(table.frame()) == "Pass it to Gran. Gran wins the auction with 7♥."
    cards = []
    while len(cards) < 6:
        action = CLUB(now(table).seen_by(now(table).to_act), Random(0))
        press(table, *["my cards"] * ("my cards" in table.frame().actions), *keys_for(action))
        cards += [action] * isinstance(action, Card)
    who, last, trick = table.game.sitters, now(table).tricks[0], now(table).trick
    assert said(table.frame()).endswith(
        f"{who[last.winner].name} won the last trick with {last.winning_card.label}. "
        f"{who[last.winner].name} leads {cards[4].label}. "
        f"{who[trick.seats[1]].name} plays {cards[5].label}."
    )


def test_a_reload_keeps_the_game_and_draws_the_curtain_again():
    table = family(dealt(), actions=["7H", "pass", "pass", "pass"])
    press(table, "my cards", str(now(table).hands["N"][0]))
    assert table.address == ""
    again = reloaded(table)
    assert (again.game, said(again.frame())[:16]) == (table.game, "Pass it to Gran.")


def test_the_curtain_is_drawn_after_a_look_at_another_game():
    table = family(dealt())
    assert (
        "my cards" in press(table, "my cards", "more", "my own game", "options", "our game").actions
    )


def test_undo_goes_back_behind_the_curtain():
    table = family(dealt())
    assert "undo" not in table.frame().actions
    frame = press(table, "my cards", "call 6S", "my cards", "undo")
    assert (now(table).calls, cards_in(frame)) == ((), set())
    assert said(frame).startswith("Pass it to Gran.")


def test_nothing_is_undone_once_it_has_shown_somebody_a_card():
    assert "undo" not in family(dealt(), "NS", ["7H", "pass", "pass", "pass"]).frame().actions
    record = played(dealt(), "open misere", "pass", "pass", "pass")
    laid_open = next(n for n, state in enumerate(record.states) if state.tricks)
    assert "undo" in family(dealt(), "NESW", record.actions[: laid_open - 1]).frame().actions
    assert "undo" not in family(dealt(), "NESW", record.actions[:laid_open]).frame().actions
    assert "undo" not in family(dealt(), "NESW", record.actions).frame().actions


def test_a_slip_can_be_taken_back_after_the_computer_has_answered():
    table = family(dealt(), "NS")
    waiting = press(table, "my cards", "call 6S")
    curtain = press(table, "go")
    assert [b.key for b in waiting.buttons] == [b.key for b in curtain.buttons]
    assert said(press(table, "undo")).startswith("Pass it to Gran.")
    assert now(table).calls == ()


def test_the_menu_shows_no_hand_in_the_middle_of_a_deal():
    assert not {"analyse", "share deal", "save record"} & set(
        press(family(dealt()), "more").actions
    )
    table = family(dealt(), actions=["pass"] * 4)
    finished = table.game.record
    press(table, "next deal", "more")
    assert read_record(table.press("save record").text) == finished


def saved_record(name):
    """Of a whole deal in which North has this name, South is Ann, and the rest are birds."""
    company = (Sitter(name), Sitter(level="club"), Sitter("Ann"), Sitter(level="club"))
    game = SavedGame(GameRecord((played(dealt(), "7H", "pass", "pass", "pass"),)), "a", "S")
    learner = Learner(Rules())
    play_aside(learner, Slot.TOGETHER, replace(game, company=company))
    table = in_play(learner)
    press(table, "more")
    text = table.press("save record").text
    assert read_record(text) == game.record
    return text


@pytest.mark.parametrize(
    "name",
    [
        "Gran",
        "Seán O’Neil",
        "李明",
        "🙂",
        "Kitty",
        "West",
        "Pass",
        "Pass Pass",
        "7H",
        "Jo (2)",
        "King of Hearts",
        "<b>Jo</b>",
    ],
)
def test_a_saved_record_reads_back_with_its_players_names(name):
    names = read_record(saved_record(name).encode()).names
    assert names == {"N": name, "E": "Emu", "S": "Ann", "W": "Magpie"}


@pytest.mark.parametrize("name", ["Jo #1", "Jo: AS", "a=b", "**Jo**", "Dealer"])
def test_a_name_that_a_record_would_misread_is_left_out_alone(name):
    assert read_record(saved_record(name)).names == {"E": "Emu", "S": "Ann", "W": "Magpie"}


def test_a_loaded_record_offers_its_seats_by_name():
    table = seated()
    press(table, "more")
    table.press("load record", {"file": b64encode(saved_record("Gran").encode()).decode()})
    seats = [re.sub("[\ue000\ue001]", "", tile.shows) for tile in table.frame().rows[0].tiles]
    assert seats == ["North: Gran", "East: Emu", "South: Ann", "West: Magpie"]


def test_cards_face_up_have_no_curtain():
    table = family(dealt(), face_up=True)
    frame = press(table, "call 6S")
    assert said(frame).startswith("Tom · Your turn")
    assert cards_in(frame) == {card for hand in now(table).hands.values() for card in hand}
    press(table, "call pass", "undo", "undo")
    assert now(table).calls == ()


def test_each_person_has_hints_and_their_own_look_back_and_the_game_is_a_record():
    table = family(dealt(), "NS")
    assert press(table, "my cards", "hint", "go").note.by_coach
    press(table, "close")
    while seat := now(table).to_act:
        keys = keys_for(CLUB(now(table).seen_by(seat), Random(0))) if seat in "NS" else ["go"]
        press(table, *["my cards"] * ("my cards" in table.frame().actions), *keys)
    for seat in "NS":
        press(table, "look back", seat)
        assert table.top.decisions.seat == seat
        press(table, "done", "done")
    press(table, "more")
    assert read_record(table.press("save record").text) == table.game.record


def test_seats_are_filled_by_learners_guests_and_levels():
    table = choosing()
    press(table, "N", "person 2", "W", "expert")
    sit(table, "E", "  **Jo**  ")
    assert said(table.frame()).count("Gran and Ann against **Jo** and Magpie.") == 1
    press(table, "E", "person 0", "deal")
    gran, ann, jo = Sitter("Gran"), Sitter("Ann"), Sitter("**Jo**")
    assert table.game.company == (gran, ann, jo, Sitter(level="expert"))
    assert as_chosen(table.game, table.settings)["W"].name == "expert"


def test_fewer_seats_keep_the_people_and_rules_give_way_to_the_table():
    table = choosing(PRESETS["minnesota"])
    sit(table, "E", "Tom")
    press(table, "3 players", "deal")
    assert [who.name for who in table.game.company] == ["Ann", "Tom", ""]
    assert table.game.record.rules.players == 3


@pytest.mark.parametrize(("name", "why"), [("x" * 25, "at most 24"), ("emu", "somebody else")])
def test_a_name_that_cannot_be_used_says_why(name, why):
    table = choosing()
    sit(table, "N", name)
    assert why in said(table.frame())


def test_a_game_needs_a_person_and_replaces_another_only_after_asking():
    table = choosing()
    assert "deal" not in press(table, "S", "club").actions
    press(table, "S", "person 0", "deal")
    first = table.game
    assert "Give up" in press(table, "more", "play together", "deal").title
    assert table.game == first
    press(table, "yes")
    assert (table.game.seed, table.game.company) == ("a#2", first.company)


def test_the_learners_own_game_waits_and_a_saved_copy_has_both():
    table = seated()
    own = table.game
    press(table, "more", "play together")
    sit(table, "N", "Gran")
    press(table, "deal")
    other = in_play(Learner(Rules()))
    load_copy(other.learner.progress, read_copy(write_copy(table.learner.progress).encode()))
    assert other.game == table.game != own
    press(other, "more", "my own game")
    assert other.game == own


@pytest.mark.parametrize(
    "company", [[{"name": "Ann"}], [{"level": "club"}] * 4, [{"name": ""}] * 4]
)
def test_a_damaged_company_is_refused(company):
    with pytest.raises(Unreadable):
        SavedGame.read(SavedGame.of(dealt(), "a").written() | {"company": company})


def levels(table):
    return [who and who.name for who in as_chosen(table.game, table.settings).values()]


def test_a_first_game_is_one_press_with_a_good_partner_and_gentle_opponents():
    table = in_play(Learner(Rules()))
    press(table, "deal")
    assert levels(table) == levels(reloaded(table)) == ["club", "novice", None, "novice"]


def test_a_game_that_began_with_no_stored_settings_keeps_its_club_players():
    learner = Learner(Rules())
    learner.progress.save(Slot.OWN.key, SavedGame.of(dealt(), "a").written())
    assert levels(in_play(learner)) == ["club", "club", None, "club"]


def test_home_leads_back_to_a_game_together():
    table = family(dealt())
    press(table, "my cards", "call 6S")
    assert next_step(table.learner, 30)[1].label == "Back to your game"
