"""What the lessons and the cheat sheet say is what the engine does, under every pair of switches.

Each check reads the words, and then tries the rule out on a deal or a game. None looks at a switch.
"""

import re
from itertools import pairwise

import pytest

from five_hundred import Bid, Deal, Game, IllegalAction
from five_hundred.engine.dealing import packets
from five_hundred.engine.rules import PRESETS
from five_hundred.engine.words import NUMBERS
from five_hundred.teaching import rulebook, sheets
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.reference.glossary import terms
from five_hundred.teaching.reference.house_rules import questions
from tests.tables import EVERY_PAIR, HANDS, after, dealt

RULES = [*PRESETS.values(), *map(for_four, EVERY_PAIR)]
LETTERS = {"spades": "S", "clubs": "C", "diamonds": "D", "hearts": "H", "no trumps": "NT"}
# Every bid, as the sentences write it.
BIDS = [f"{n}{suit}" for n in range(6, 11) for suit in ("♠", "♣", "♦", "♥", "NT")]


def cheat_sheet(rules):
    return " ".join(line for part in sheets.cheat_sheet(rules).sections for line in part.lines)


def lessons(rules):
    # This one is about three and five players, whatever the table.
    names = [name for name in rulebook.__all__ if name != "separate_scores"]
    return " ".join(getattr(rulebook, name)(rules) for name in names)


@pytest.fixture(params=[cheat_sheet, lessons])
def said(request):
    return lambda rules: request.param(rules).replace("*", "")


def spare(rules):
    return "widow" if rules.words == "widow and nullo" else "kitty"


def losing(rules):
    return "nullo" if rules.words == "widow and nullo" else "misère"


def allowed(deal, action):
    return not deal.objection(action)


def passed_out(deal):
    while deal.auction.to_call:
        deal = deal.apply("pass")
    return deal


def begun(rules, calls, swap=""):
    """The deal at its first lead. West dealt, and the contractor has put the kitty back."""
    deal = passed_out(dealt(calls, rules, swap))
    deal = deal.apply(f"discard {deal.kitty}")
    return deal.apply("joker is none") if allowed(deal, "joker is H") else deal


def scored(rules, bid, tricks, **totals):
    return Game(rules, totals=totals).record("NS", bid, tricks)


def has(rules, bid):
    try:
        scored(rules, bid, 0)
    except IllegalAction:
        return False
    return True


def number(pattern, text):
    found = re.search(pattern, text)
    return found and int(found[1].replace(",", ""))


def test_the_pack_and_the_deal(said):
    for rules in RULES:
        text, deal = said(rules), Deal.shuffled(rules, 1)
        cards = [*deal.kitty, *(card for hand in deal.hands.values() for card in hand)]
        assert number(r"That leaves (\d+) cards", text) == len(cards)
        assert ("both jokers" in text) == ("JK2" in map(str, cards))
        assert ("black fours" in text) != ("4S" in map(str, cards))
        assert f"picks up the {NUMBERS[len(deal.kitty)]} {spare(rules)} cards" in text
        each, kitty = re.search(
            rf"Deal (.*?)\. The {spare(rules)}, a spare pile, gets (.*?)\.", text
        ).groups()
        sizes = {to: [p.size for p in packets(rules, "W") if p.to == to] for to in ("N", None)}
        assert counts_in(each) == sizes["N"]
        same_each_round = "after each round" in kitty and "share" not in kitty
        assert counts_in(kitty) * (3 if same_each_round else 1) == sizes[None]


def counts_in(words):
    return [NUMBERS.index(word) for word in re.findall(r"\w+", words) if word in NUMBERS]


def test_the_auction(said):
    for rules in RULES:
        text = said(rules)
        named = re.search(r"lowest to highest: (.*?)\.", text)[1].split(", ")
        order = [LETTERS[name.lstrip("♠♣♦♥ ")] for name in named]
        for lower, higher in pairwise(order):
            assert allowed(dealt(f"7{lower}", rules), f"7{higher}")
        comes_back = {
            "the bidder": dealt("7H, 8H, pass, pass", rules).auction.to_call == "N",
            "same suit": dealt("pass, 7H, 8H, pass", rules).auction.to_call == "N",
            "new suit": dealt("pass, 7H, 7NT, pass", rules).auction.to_call == "N",
        }
        assert ("gets one call" in text) != comes_back["the bidder"]
        assert ("may bid again on your next turn" in text) == comes_back["same suit"]
        only_on_a_change = comes_back["new suit"] and not comes_back["same suit"]
        assert ("until a bid changes the suit" in text) == only_on_a_change
        raises = dealt("7H, pass, pass, pass", rules).auction.to_call == "N"
        assert ("may raise your own bid" in text) == raises
        six = allowed(dealt("", rules), "6NT")
        assert ("no bids of six" in text) != six
        assert ("is an inkle" in text) == (six and not passed_out(dealt("6NT", rules)).contract)
        unbid = passed_out(dealt("", rules))
        assert (f"played with no trumps and no {spare(rules)}" in text) == bool(unbid.to_act)
        assert ("same dealer deals" in text) == (not unbid.to_act and unbid.next_dealer == "W")


def test_the_first_lead_and_the_joker(said):
    for rules in RULES:
        text = said(rules)
        assert ("dealer's left leads to" in text) == (begun(rules, "pass, 7H").to_act == "N")
        discarded = passed_out(dealt("7NT", rules))
        discarded = discarded.apply(f"discard {discarded.kitty}")
        assert ("may give it a suit" in text) == allowed(discarded, "joker is H")
        deal = begun(rules, "7NT")
        unled = allowed(deal, "JK calls S")
        led = allowed(after(deal, "AS, 8S, 6S, 5S"), "JK calls S")
        assert ("calling any suit" in text) == (led and unled)
        assert ("has not been led yet" in text) != led
        assert ("has been led already" in text) != unled


def test_bidding_and_playing_a_misere(said):
    for rules in RULES:
        text = said(rules)
        assert (f"{losing(rules).title()} sits" in text) == has(rules, "misere")
        assert ("grand nullo" in text) == has(rules, "grand nullo")
        if not has(rules, "misere"):
            continue
        assert (f"open {losing(rules)}" in text.lower()) == has(rules, "open misere")
        assert ("only over a bid of seven" in text) != allowed(dealt("", rules), "misere")
        calls = "misere"
        if not allowed(dealt("", rules), "misere"):
            calls = f"pass, {lowest_seven(rules)}, misere"
        holder = passed_out(dealt(calls, rules, "" if calls == "misere" else "JK 9D"))
        assert ("must discard it" in text) != allowed(holder, f"discard {holder.kitty}")
        failed = until_west_plays(rules, calls, "5D").apply("AD")
        while failed.to_act and not failed.tricks:
            failed = failed.apply(failed.legal_actions()[0])
        assert failed.tricks[0].winner == failed.contract.contractor
        assert ("All ten tricks are played" in text) == bool(failed.to_act)
        forced = not allowed(until_west_plays(rules, calls, "JK"), "AD")
        assert bool(re.search("must play (the|a) joker", text)) == forced


def until_west_plays(rules, calls, wests_last):
    """A misère's first trick, in which West cannot follow suit and the contractor is winning."""
    hands = {
        "N": "AS KS QS JS 10S 9S 8S 7S 6S 5S",
        "E": "KH QH JH 10H 9H 8H 7H 6H 5H 4H",
        "S": "AH AC KC QC JC 10C 9C 8C 7C 6C",
        "W": f"AD KD QD JD 10D 9D 8D 7D 6D {wests_last}",
    }
    deal = passed_out(after(Deal.from_hands(rules, hands, dealer="W"), calls))
    deal = deal.apply(f"discard {deal.kitty}")
    while deal.to_act != "W":
        deal = deal.apply(deal.legal_actions()[0])
    return deal


def test_the_miseres_sit_where_they_are_said_to(said):
    for rules in RULES:
        for bid, pattern in (
            ("misere", f"{losing(rules).title()} sits"),
            ("open misere", f"and open {losing(rules)}"),
        ):
            found = re.search(rf"{pattern} (between .*? and [^ ,.]+|level with [^,]+)", said(rules))
            if not found:
                continue
            beaten_by = beating(rules, bid)
            others = [other for other in found[1].split() if other in BIDS]
            if found[1].startswith("level"):
                assert others[0] not in beaten_by
                assert not allowed(dealt(others[0], rules), bid)
            elif len(others) == 2:
                assert (others[0] in beaten_by, others[1] in beaten_by) == (False, True)


def lowest_seven(rules):
    return next(call for call in dealt("", rules).legal_actions() if str(call).startswith("7"))


def beating(rules, bid):
    opening = dealt("", rules)
    if not allowed(opening, bid):
        opening = opening.apply(lowest_seven(rules))
    return [other for other in BIDS if allowed(opening.apply(bid), other)]


def test_the_score(said):
    for rules in RULES:
        text = said(rules)
        worth = scored(rules, "7S", 7).totals["NS"]
        slam = scored(rules, "7S", 10).totals["NS"]
        assert bool(re.search("smaller value to 250|It scores 250", text)) == (slam == 250)
        assert bool(re.search("adds? 100 to", text)) == (slam == worth + 100)
        made, failed = scored(rules, "7S", 7).totals, scored(rules, "7S", 6).totals
        assert bool(re.search("fail and lose it|you lose its value", text)) == (failed["NS"] < 0)
        assert bool(re.search("other side (gains it|scores its)", text)) == (failed["EW"] >= worth)
        assert ("whether the bid is made or not" in text) == (made["EW"] == 30)
        for_tricks = failed["EW"] - (worth if failed["NS"] == 0 else 0)
        assert ("nothing for their tricks" in text) == (for_tricks == 0)
        assert ("only if the bid fails" in text) == (for_tricks == 40 and made["EW"] == 0)
        if limit := number(r"cannot lift a side past (\d+)", text):
            assert scored(rules, "7S", 7, EW=limit - 10).totals["EW"] == limit
        elif made["EW"]:
            assert scored(rules, "7S", 7, EW=480).totals["EW"] == 510
        for bid, pattern in (
            ("misere", rf"{losing(rules).title()} is worth (\d+)"),
            ("open misere", rf"and open {losing(rules)} (\d+):"),
            ("grand nullo", r"It is worth (\d+)"),
        ):
            engine = scored(rules, bid, 0).totals["NS"] if has(rules, bid) else None
            assert number(pattern, text) == engine


def test_the_end_of_the_game(said):
    for rules in RULES:
        text = said(rules)
        limit = re.search(r"(?:nobody has won after|no target. After) (\w+) deals", text)
        assert deals_until_the_end(rules) == (limit and NUMBERS.index(limit[1]))
        if "no target" in text:
            assert not scored(rules, "7S", 7, NS=5000, EW=-5000).ending
            assert not re.search("falls to|back door|00 or more", text)
            continue
        goal = number(r"([\d,]+) or more", text)
        worth = scored(rules, "7S", 7).totals["NS"]
        assert scored(rules, "7S", 7, NS=goal - worth).winner == "NS"
        assert not scored(rules, "7S", 7, NS=goal - worth - 10).ending
        defending = scored(rules, "7S", 3, EW=goal - 10)
        if defending.totals["EW"] >= goal:
            assert ("even with points from defending" in text) == (defending.winner == "EW")
        assert ("make its own bid" in text) <= (defending.winner is None)
        if floor := number(r"falls to −([\d,]+)", text):
            assert scored(rules, "7S", 6, NS=worth - floor).winner == "EW"
            assert not scored(rules, "7S", 6, NS=worth - floor + 10).ending
        else:
            assert scored(rules, "10NT", 0).totals["NS"] == 0


def deals_until_the_end(rules):
    """How many passed deals end a game, or None if twelve do not."""
    game, played = Game(rules, totals={"NS": -200, "EW": -200}), passed_out(dealt("", rules)).to_act
    for deals in range(1, 13):
        game = game.record("NS", "pass", 5) if played else game.record(None, "pass")
        if game.ending:
            return deals
    return None


def test_the_cheat_sheets_table_holds_every_contract_and_its_score():
    for rules in RULES:
        (_, *suits), *rows = sheets.cheat_sheet(rules).sections[1].table
        shown = {
            n + suit: int(cell) for n, *row in rows for suit, cell in zip(suits, row, strict=True)
        }
        contracts = [bid for bid in BIDS if has(rules, bid)]
        assert sorted(shown) == sorted(contracts)
        for bid in contracts:
            if Bid.parse(bid).tricks < 10:
                assert shown[bid] == scored(rules, bid, Bid.parse(bid).tricks).totals["NS"]


def test_the_glossary_and_the_pickers_answers():
    for rules in RULES:
        words = " ".join(term.meaning for term in terms(rules))
        answers = {question.switch: question.answer(rules) for question in questions(rules.terms)}
        slam, worth = (scored(rules, "7S", tricks).totals["NS"] for tricks in (10, 7))
        assert ("scores 250" in words) == (answers["slam"] == "At least 250") == (slam == 250)
        assert ("adds 100" in words) == ("100 more" in answers["slam"]) == (slam == worth + 100)
        leads = begun(rules, "pass, 7H").to_act == "E"
        assert ("and lead first" in words) == (answers["first_lead"] == "The contractor") == leads
        failed = scored(rules, "7S", 6).totals["NS"] < 0
        assert ("bidders lose" in answers["failed_contract"]) == failed
        sunk = failed and bool(Game(rules, totals={"NS": -1000}).ending)
        assert ("back door" in words) == sunk
        cards = len(Deal.shuffled(rules, 1).kitty) + 10 * len(HANDS)
        assert answers["pack_size"].startswith(str(cards))
        assert ("given a suit" in words) == (rules.joker_suit == "may be given")
        assert ("fourth highest" in words) == (cards == 46)
        assert f"7NT is {scored(rules, '7NT', 7).totals['NS']}" in answers["values"]
        if has(rules, "misere"):
            assert answers["misere_value"] == str(scored(rules, "misere", 0).totals["NS"])
