"""Checks what the reason for a call claims, by the engine's rules and none of the players' code."""

from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.reason_oracle import LONGEST
from five_hundred import Bid, Deal, Game
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import PASS
from five_hundred.engine.cards import JOKERS, Rank
from five_hundred.engine.ladder import value
from five_hundred.engine.seats import Seat
from five_hundred.players import Advice


def trumps_held(deal: Deal, seat: Seat, bid: Bid) -> int:
    if bid.trumps is None:
        return 0
    return sum(
        card in JOKERS
        or card.suit is bid.trumps
        or (card.rank == Rank.JACK and card.suit is bid.trumps.same_colour)
        for card in deal.hands[seat]
    )


def would_win(deal: Deal, seat: Seat, bid: Bid) -> bool:
    """Whether just making `bid` wins that seat's side the game. With five, it has a partner."""
    side = deal.rules.table.side_of(seat)
    if len(deal.rules.table.sides) == 2:
        return Game(deal.rules, totals=deal.totals).record(side, bid, bid.tricks).winner == side
    shared = deal.rules.players == 5 and not bid.misere
    total = deal.totals[side] + value(bid, deal.rules) / (2 if shared else 1)
    return deal.rules.goal is not None and total >= deal.rules.goal


def _describes(deal: Deal, odds: Any) -> bool:
    assert deal.to_act
    contract, trumps = deal.auction.standing, 0
    if odds.call != PASS:
        contract = Contract(odds.call, deal.to_act)
        trumps = trumps_held(deal, deal.to_act, odds.call)
    if contract and contract.bid.tricks == 6 and deal.rules.lowest_bid == "inkle":
        contract = None
    return (odds.contract, odds.trumps) == (contract, trumps) and 0 <= odds.chance <= 1


def _difference_holds(deal: Deal, reason: Any) -> bool:
    seat, rules, standing = deal.to_act, deal.rules, deal.auction.standing
    assert seat
    chosen, rival = reason.chosen, reason.rival
    partners = rules.table.partners(seat)
    theirs = standing if standing and standing.contractor not in partners else None
    after = deal.auction.after(chosen.call)

    def shows_partner() -> bool:
        has_joker = set(JOKERS) & set(deal.hands[seat])
        holds = trumps_held(deal, seat, chosen.call) >= 4 or has_joker
        return chosen.call.tricks == 6 and bool(holds) and not after.out.issuperset(partners)

    def is_inkle(call: Any) -> bool:
        return rules.lowest_bid == "inkle" and call != PASS and call.tricks == 6

    def extra() -> int:
        return value(chosen.call, rules) - value(rival.call, rules)

    checks: dict[str, Callable[[], Any]] = {
        "WINS_THE_GAME": lambda: would_win(deal, seat, chosen.call),
        "SAVES_THE_GAME": lambda: theirs and would_win(deal, theirs.contractor, theirs.bid),
        "CHEAPER_THAN_PASSING": lambda: theirs and rival.call == PASS and chosen.chance < 0.5,
        "BETTER_THAN_PASSING": lambda: rival.call == PASS,
        "NOT_WORTH_THE_RISK": lambda: chosen.call == PASS,
        "BETTER_TO_DEFEND": lambda: theirs and chosen.call == PASS and chosen.chance < 0.5,
        "SURE_TO_DEFEAT": lambda: theirs and chosen.call == PASS and chosen.chance == 0,
        "A_LITTLE_SAFER": lambda: 0 < round(chosen.chance - rival.chance, 6) <= 0.1,
        "SAFER": lambda: chosen.chance > rival.chance,
        "SCORES_MORE": lambda: extra() > 0,
        "SCORES_MORE_SAFELY": lambda: extra() > 0 and chosen.chance == 1,
        "LOSES_LESS": lambda: extra() < 0 and rules.failed_contract == "subtracted",
        "GIVES_AWAY_LESS": lambda: extra() < 0 and rules.failed_contract != "subtracted",
        "SHOWS_PARTNER": shows_partner,
        "INKLES": lambda: is_inkle(chosen.call) and shows_partner(),
        "TOO_GOOD_TO_INKLE": lambda: is_inkle(rival.call) and chosen.call != PASS,
        "TOO_WEAK_TO_INKLE": lambda: is_inkle(rival.call) and chosen.call == PASS,
        "KEEPS_OWN_BID": lambda: after.contract and after.contract.contractor == seat,
        "WORTH_MORE": lambda: extra() <= 0,
        "SHUTS_THEM_OUT": lambda: after.to_call and after.objection(rival.call),
        **dict.fromkeys(
            ("BIDDING_GOES_ON", "WORSE_IF_OTHERS_BID"),
            lambda: after.to_call or deal.auction.after(rival.call).to_call,
        ),
        # These rest on the play-outs' points alone.
        **dict.fromkeys(("ABOUT_EQUAL", "WORTH_LESS"), lambda: chosen.call != rival.call),
    }
    return bool(checks[reason.difference.name]())


def call_claims(deal: Deal, advice: Advice) -> Iterator[tuple[str, bool]]:
    """The name of each claim in the advice on a call, and whether it is true."""
    reason: Any = advice.reason
    name = type(reason).__name__
    yield "Fits a phone", len(str(reason)) <= LONGEST
    if name == "NoBidFits":
        yield name, advice.action == PASS
        return
    is_about_it = reason.chosen.call == advice.action
    yield "CallOdds", is_about_it and _describes(deal, reason.chosen)
    yield "CallOdds", _describes(deal, reason.rival)
    yield reason.difference.name, _difference_holds(deal, reason)
