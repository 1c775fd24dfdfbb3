"""The regional games and their switches, each against values typed in from the rules."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from five_hundred import Bid, Card, Deal, Game, Hand, IllegalAction, Rules, SetupError, Trick
from five_hundred.engine.dealing import packets
from five_hundred.engine.ladder import ladder
from five_hundred.engine.rules import settled, switches
from tests.tables import (
    EVERY_PAIR,
    FIRST_SWITCHES,
    HANDS,
    KITTY,
    REGIONAL,
    after,
    dealt,
    legal,
    pairs_in,
    playing,
    why,
)

NZ, US, MINNESOTA, TASMANIAN, QUEBEC = REGIONAL.values()


def rungs(rules):
    return " ".join(str(bid).replace(" ", "-") for bid in ladder(rules).rungs)


def points(rules, bid, tricks, **totals):
    return Game(rules, totals=totals).record("NS", bid, tricks).scores[0].points


def played_out(deal):
    while deal.to_act:
        deal = deal.apply(deal.legal_actions()[0])
    return deal


def quebec(bid, actions="", rules=QUEBEC, swap=""):
    """North plays `bid`. East holds the coloured joker, in place of 8♠."""
    pair = swap.split()
    exchange = dict(zip(pair, reversed(pair), strict=True))
    hands = HANDS | {"E": HANDS["E"].replace("8S", "JK2")}
    hands = {seat: [exchange.get(c, c) for c in cards.split()] for seat, cards in hands.items()}
    deal = Deal.from_hands(rules, hands, dealer="W")
    return after(deal, f"{bid}, pass, pass, pass, discard {deal.kitty}, {actions}")


@pytest.mark.parametrize(
    ("rules", "cards", "pattern"),
    [
        (MINNESOTA, 45, "3 k3 2 k2 3 2"),
        (QUEBEC, 46, "3 k3 4 3 k3"),
        (US, 43, "3 k3 4 3"),
        (Rules(kitty_dealt="four rounds"), 43, "3 k2 2 k1 3 2"),
        (Rules(pack_size=46, joker_suit="never"), 46, "3 k2 4 k2 3 k2"),
    ],
)
def test_the_pack_and_the_deal(rules, cards, pattern):
    mine = [packet for packet in packets(rules, "W") if packet.to in ("N", None)]
    assert " ".join(f"{'' if each.to else 'k'}{each.size}" for each in mine) == pattern
    assert len(rules.pack) == cards


@pytest.mark.parametrize(
    ("rules", "run"),
    [
        (Rules(misere="any time", misere_value=130), "6NT misere 7S"),
        (Rules(misere_value=150), "7S misere 7C"),
        (Rules(misere_value=210), "7H misere 7NT"),
        (Rules(misere_value=230), "7NT misere 8S"),
        (Rules(misere_value=230, values="perfect"), "8S misere 8C"),
        (Rules(open_misere_value=330), "8NT open-misere 9S"),
        (Rules(open_misere_value=430, open_misere_rank="top"), "9NT open-misere 10S"),
        (TASMANIAN, "7NT misere 8S"),
        (MINNESOTA, "8S misere 8C"),
        (MINNESOTA, "10D 10H grand-nullo 10NT"),
        (US, "10C 10D 10H 10NT"),
    ],
)
def test_where_the_miseres_stand(rules, run):
    assert run in rungs(rules)


def test_bids_that_a_table_does_not_have():
    assert "misere" not in rungs(NZ) + rungs(QUEBEC)
    assert "open" not in rungs(US) + rungs(MINNESOTA)
    assert why(dealt(), "grand nullo") == "NoSuchBid"
    from_seven = dealt(rules=Rules(lowest_bid="seven"))
    words = "These rules have no 6NT. Bid from seven to ten tricks, or pass."
    assert str(from_seven.objection("6NT")) == words
    assert str(from_seven.legal_actions()[1]) == "7S"


def test_neither_of_two_level_bids_goes_over_the_other():
    assert legal(dealt("10H", TASMANIAN)) == {"pass", "10NT", "open misere"}
    assert legal(dealt("10NT", TASMANIAN)) == legal(dealt("open misere", TASMANIAN)) == {"pass"}
    words = "Open misère is level with 10NT. A new bid must be higher."
    assert str(dealt("10NT", TASMANIAN).objection("open misere")) == words


def test_inkles():
    assert why(dealt("6S, 6H", MINNESOTA), "6NT") == "TooLateToInkle"
    assert why(dealt("pass, pass", MINNESOTA), "6S") == "TooLateToInkle"
    assert str(dealt("6S, 6H, 7S, pass", MINNESOTA).contract) == "7S by S"
    unplayed = dealt("6S, 6H, pass, pass", MINNESOTA)
    assert (unplayed.contract, unplayed.to_act, unplayed.next_dealer) == (None, None, "W")
    assert str(unplayed.score().lines[0]).endswith("nobody bid more than an inkle.")
    with pytest.raises(IllegalAction, match="6♥ is an inkle, which cannot be played"):
        Game(MINNESOTA).record("NS", "6H", 7)


def test_who_deals_next():
    same = Rules(all_pass="same dealer")
    assert dealt("pass, pass, pass, pass", same).next_dealer == "W"
    assert dealt("pass, pass, pass, pass").next_dealer == "N"
    assert played_out(playing("7S", rules=same)).next_dealer == "N"
    assert Game(same).record(None, "pass").totals == {"NS": 0, "EW": 0}


def test_grand_nullo_needs_partners_nullo_and_both_play():
    assert why(dealt("pass, misere", MINNESOTA), "grand nullo") == "GrandNulloNeedsPartner"
    assert why(dealt("7S, pass", MINNESOTA), "double nullo") == "GrandNulloNeedsPartner"
    deal = dealt("nullo, pass, grand nullo, pass", MINNESOTA)
    assert (deal.to_act, len(deal.hands["S"]), len(deal.hands["N"])) == ("S", 15, 10)
    deal = after(deal, f"discard {deal.kitty}, 6S, 5S, JS")
    assert deal.trick.seats == ("S", "W", "N", "E")
    assert deal.apply("8S").score().points == {"NS": -510, "EW": 0}
    assert points(MINNESOTA, "grand nullo", 0) == {"NS": 510, "EW": 0}


def test_a_change_of_suit_lets_those_who_passed_back_in():
    rules = Rules(after_pass="back on a new suit")
    assert dealt("pass, 6H, 7H, pass", rules).to_act == "E"
    assert dealt("pass, 6H, 6NT, pass", rules).to_act == "N"
    # An opening bid has no bid before it to differ from.
    assert str(dealt("pass, 6H, pass, pass", rules).contract) == "6H by E"
    # The change must come after the pass.
    assert dealt("6S, 6H, pass, 7H, pass, pass", rules).contract.contractor == "W"


def test_the_last_bidder_may_raise_once():
    alone = dealt("9H, pass, pass, pass", NZ)
    assert (alone.to_act, legal(alone)) == ("N", {"pass", "10H"})
    assert why(alone, "9NT") == "RaiseInSameSuit"
    assert str(alone.apply("pass").contract) == "9H by N"
    contested = dealt("6S, 9H, pass, pass, pass", NZ)
    assert legal(contested) == {"pass", "9NT", "10S", "10C", "10D", "10H", "10NT"}
    raised = dealt("6H, pass, pass, pass, 7H", NZ)
    assert raised.to_act == "E"
    assert str(after(raised, "pass, pass, pass").contract) == "7H by N"
    assert after(raised, "8S, pass, pass, pass").to_act == "E"
    assert str(after(raised, "8S, pass, pass, 8H, pass, pass, pass").contract) == "8H by N"
    assert str(dealt("10H, pass, pass, pass", NZ).contract) == "10H by N"


def test_the_dealers_left_leads_unless_sitting_out():
    rules = Rules(first_lead="left of dealer", misere="any time")
    assert dealt(f"pass, 7H, pass, pass, discard {KITTY}", rules).to_act == "N"
    misere = dealt(f"pass, pass, misere, pass, discard {KITTY}", rules)
    assert misere.trick.seats == ("E", "S", "W")
    naming = dealt(f"pass, 7NT, pass, pass, discard {KITTY}", rules, swap="JK QH")
    assert (naming.to_act, naming.apply("joker is H").to_act) == ("E", "N")


def test_a_classic_nullo_loses_the_joker_and_is_played_out():
    deal = dealt("nullo, pass, pass, pass", US)
    assert str(deal.objection(f"discard {KITTY}")) == "In a nullo you must discard the joker."
    assert len(deal.legal_actions()) == 66
    assert str(deal.objection("AS")) == "The contractor has taken the widow, and must discard now."
    deal = played_out(deal.apply("discard JK 5D 4D"))
    taken = sum(trick.winner == "N" for trick in deal.tricks)
    assert (len(deal.tricks), taken > 1) == (10, True)
    assert deal.score().points == {"NS": -250, "EW": 10 * taken}
    assert dealt("7NT, pass, pass, pass", US).objection(f"discard {KITTY}") is None


@pytest.mark.parametrize(
    ("rules", "bid", "tricks", "ours", "theirs"),
    [
        (US, "nullo", 3, -250, 30),
        (US, "nullo", 0, 250, 0),
        (MINNESOTA, "nullo", 1, -250, 0),
        (TASMANIAN, "7H", 7, 200, 0),
        (TASMANIAN, "7H", 6, 0, 200),
        (TASMANIAN, "misere", 1, 0, 250),
        (TASMANIAN, "open misere", 0, 520, 0),
        (QUEBEC, "8S", 5, 0, 240),
        (Rules(failed_contract="scores for the others"), "7H", 6, 0, 240),
        (Rules(misere_value=210), "misere", 0, 210, 0),
        (Rules(open_misere_value=330), "open misere", 1, -330, 0),
        (Rules(defenders_points="never"), "7H", 6, -200, 0),
        (Rules(defenders_points="only if it fails"), "7H", 7, 200, 0),
        (Rules(defenders_points="only if it fails"), "7H", 6, -200, 40),
        (Rules(slam="nothing extra"), "6S", 10, 40, 0),
        (Rules(slam="100 more"), "6S", 10, 140, 0),
        (Rules(slam="100 more"), "9NT", 10, 520, 0),
        (Rules(slam="100 more"), "10S", 10, 440, 0),
        (NZ, "pass", 6, 60, 40),
        (Rules(all_pass="no trumps", defenders_points="never"), "pass", 6, 60, 40),
    ],
)
def test_scores(rules, bid, tricks, ours, theirs):
    assert points(rules, bid, tricks) == {"NS": ours, "EW": theirs}


def test_the_defenders_limit_covers_all_that_they_score():
    capped = Rules(defenders_points="stop at 460")
    assert points(capped, "6S", 6, EW=440)["EW"] == 20
    assert points(capped, "6S", 6, EW=480)["EW"] == 0
    awarded = replace(capped, failed_contract="scores for the others")
    assert points(awarded, "7H", 6, EW=300)["EW"] == 160


def test_the_sentences_of_the_new_scores():
    def told(rules, bid, tricks):
        return str(Game(rules).record("NS", bid, tricks).scores[0]).split("\n")

    assert told(TASMANIAN, "7H", 6) == [
        "North–South bid 7♥ but took 6 tricks, so they score 0.",
        "East–West beat 7♥, so they score its value, 200.",
    ]
    assert told(US, "nullo", 2) == [
        "North–South bid nullo but took 2 tricks, so they lose its value, 250.",
        "East–West forced 2 tricks on the nullo, at 10 a trick: 20.",
    ]
    assert told(Rules(slam="nothing extra"), "6S", 10)[0].endswith("40. Extra tricks add nothing.")


def test_game_to_a_thousand():
    assert Game(TASMANIAN, totals={"NS": 400}).record("NS", "7H", 7).ending is None
    assert Game(TASMANIAN, totals={"NS": 800}).record("NS", "7H", 7).winner == "NS"
    assert Game(TASMANIAN, totals={"EW": 800}).record("NS", "7H", 6).winner == "EW"
    own = Rules(winning="own contract to 1000")
    assert Game(own, totals={"EW": 990}).record("NS", "7H", 7).ending is None
    assert Game(own, totals={"NS": -400}).record("NS", "7H", 6).ending is None
    assert Game(own, totals={"NS": -800}).record("NS", "7H", 6).winner == "EW"


def test_four_deals_end_a_new_zealand_game():
    three = Game(NZ).record("NS", "pass", 5).record("NS", "6S", 6).record("EW", "pass", 5)
    assert (three.totals, three.ending) == ({"NS": 140, "EW": 140}, None)
    won = three.record("NS", "pass", 4)
    assert str(won.ending) == "East–West win on 200, the best score after all 4 deals."
    drawn = three.record("NS", "pass", 5)
    assert (drawn.winner, drawn.winners) == (None, ())
    assert str(drawn.ending) == "It is a draw: a tie on 190 after all 4 deals."
    with pytest.raises(IllegalAction, match="game is over"):
        drawn.record("NS", "6S", 6)
    assert Game(NZ).record("NS", "10H", 10).winner == "NS"


def test_the_second_jokers_notation():
    assert str(Hand.parse("white joker, coloured joker 2H")) == "JK JK2 2H"
    assert str(Hand.parse("JK 2H")) == "JK 2H"
    assert Card.parse("jk2") is Card.parse("the colored joker") is not Card.parse("JK")
    assert Bid.parse("Double Nullo") == Bid.parse("grand misère") != Bid.parse("nullo")


@pytest.mark.parametrize(
    ("cards", "trumps", "winner"),
    [
        ("JH JK2 JD AH", "H", "JK2"),
        ("JK2 JK JH AH", "H", "JK"),
        ("AS JK2 KS QS", "H", "JK2"),
        ("AS JK2 KS QS", "NT", "JK2"),
        ("AS JK2 JK QS", "NT", "JK"),
    ],
)
def test_the_white_joker_beats_the_coloured_which_beats_the_rest(cards, trumps, winner):
    assert str(Trick.parse(cards, trumps=trumps).winning_card) == winner


def test_both_jokers_are_trumps():
    assert legal(quebec("7D", "AD")) == {"JK2", "JH", "KD", "QD"}
    words = "J♠ is the right bower. Only the two jokers beat it."
    assert str(quebec("7S", "JS, 9S, 6S, 5S").tricks[0].reason) == words


def test_a_quebec_joker_calls_a_suit_already_led():
    opening = quebec("7NT")
    assert opening.phase == "play"
    assert why(opening, "JK") == why(opening, "JK calls S") == "JokerCannotOpen"
    assert why(opening.apply("AS"), "JK2") == "MustFollow"
    later = quebec("7NT", "AS, 9S, 6S, 5S")
    assert {action for action in legal(later) if "JK" in action} == {"JK calls S"}
    assert why(later, "JK calls H") == "SuitNotYetLed"
    assert legal(later.apply("JK calls S")) == {"10S"}
    void = after(later, "KS, 10S, 7S, 4H, JK calls S")
    assert {"JK2", "QH"} <= legal(void)
    assert after(void, "JK2, 7H, 5H").tricks[-1].winner == "N"
    assert after(later, "KS, 10S, 7S, 4H, QS, JK2, 7H, 5H").to_act == "E"


def test_a_hand_of_two_jokers_can_always_lead():
    deal = quebec("7NT", rules=replace(QUEBEC, joker_calls="unled suit"), swap="JK2 JS")
    while len(deal.tricks) < 8:
        deal = deal.apply(next(a for a in deal.legal_actions() if "JK" not in str(a)))
    assert str(deal.hands["N"]) == "JK JK2"
    assert "JK2 calls H" in legal(deal)


@pytest.mark.parametrize(
    ("preset", "players", "cause"),
    [
        (QUEBEC, 6, "two jokers is for four"),
        (MINNESOTA, 6, "Grand nullo is played by two partners"),
        (TASMANIAN, 3, "only with two sides"),
        (Rules(lowest_bid="inkle"), 5, "message to a partner"),
    ],
)
def test_a_rule_that_needs_another_table_is_refused(preset, players, cause):
    with pytest.raises(SetupError, match=cause):
        replace(preset, players=players)
    assert settled(preset, {"players": players}).players == players


@pytest.mark.parametrize(
    "mix",
    [
        {"pack_size": 46},
        {"grand_nullo": "allowed", "misere": "never"},
        {"own_bid": "may be raised", "auction": "one call each"},
        {"after_pass": "back on a new suit", "auction": "one call each"},
        {"misere_defence": "10 a trick"},
        {"misere_value": 130},
        {"winning": "first to 1000", "defenders_points": "stop at 490"},
    ],
    ids=str,
)
def test_a_senseless_mix_is_refused_by_name(mix):
    with pytest.raises(SetupError, match=f"Change .*{next(iter(mix))}="):
        Rules(**mix)


def test_any_one_answer_can_be_settled_with_any_rules():
    for rules, (switch, values) in product(EVERY_PAIR, switches().items()):
        for value in values:
            assert getattr(settled(rules, {switch: value}), switch) == value


def test_every_released_mix_is_still_allowed():
    # No clash has more than three switches.
    for names in combinations(FIRST_SWITCHES, 3):
        for values in product(*(FIRST_SWITCHES[name] for name in names)):
            mix = dict(zip(names, values, strict=True))
            assert mix.items() <= vars(Rules(**mix)).items()


def test_the_tests_rules_meet_every_pair_of_values():
    met = set().union(*(pairs_in(vars(rules)) for rules in EVERY_PAIR))
    for (one, ones), (other, others) in combinations(switches().items(), 2):
        for a, b in product(ones, others):
            if ((one, a), (other, b)) not in met:
                with pytest.raises(SetupError):
                    settled(Rules(), {one: a, other: b})
