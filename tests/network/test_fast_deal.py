"""The quick copy of the rules is held to the engine's, with any two house rules together."""

from random import Random

import pytest

from five_hundred import Bid, Card, Deal, Rules
from five_hundred.engine.actions import CallPartner, Discard, LeadJoker
from five_hundred.engine.bids import parse_call
from five_hundred.engine.rules import PRESETS
from five_hundred.engine.view import Phase
from five_hundred.players.bidding_system import keeps_promise, promise_of
from five_hundred.players.network import codes
from five_hundred.players.network.inputs import Inputs
from five_hundred.players.network.notation import (
    action_of,
    cards_as_bits,
    codes_of,
    fast_deal,
    score_of,
)
from five_hundred.players.network.promises import Promises
from tests.tables import EVERY_PAIR, dealt

# Rules, and any calls to begin with. A grand nullo is too rare to leave to chance.
CASES = [(rules, ()) for rules in (*EVERY_PAIR, *PRESETS.values())]
CASES += [(PRESETS["minnesota"], ("misere", "pass", "grand nullo", "pass", "pass", "pass"))]
DEALS = 2


def wandering(deal, random):
    """A legal action that often passes, and favours the rare ones, such as misère."""
    if deal.phase is Phase.DISCARD:
        view = deal.seen_by(deal.to_act)
        others = random.sample(free := view.hand.without(*view.must_discard), len(free))
        return Discard([*view.must_discard, *others][: deal.rules.kitty_size])
    actions = deal.legal_actions()
    if deal.phase is Phase.AUCTION and random.random() < 0.55:
        return actions[0]
    rare = [a for a in actions if isinstance(a, LeadJoker) or (isinstance(a, Bid) and a.misere)]
    if rare and random.random() < 0.3:
        return random.choice(rare)
    return random.choice(actions[:7] if deal.phase is Phase.AUCTION else actions)


def side_by_side(rules, number, calls=()):
    """Both kinds of deal, at each turn and at the end."""
    random = Random(f"{rules}/{number}")
    totals = {side: 10 * random.randint(-45, 49) for side in rules.table.sides}
    deal = Deal.shuffled(rules, number, totals=totals)
    fast, first = fast_deal(deal), map(parse_call, calls)
    while deal.to_act:
        yield deal, fast
        action = next(first, None) if deal.phase is Phase.AUCTION else None
        action = action or wandering(deal, random)
        deal = deal.apply(action)
        for code in codes_of(action, fast.tables):
            fast.apply(code)
    yield deal, fast


def members(bits, things):
    return {thing for place, thing in enumerate(things) if bits >> place & 1}


def assert_same_actions(deal, fast, legal):
    pack = deal.rules.pack
    if deal.phase is Phase.AUCTION:
        bids = {action for action in legal if isinstance(action, Bid)}
        assert members(fast.bids_allowed(fast.turn), fast.tables.bids) == bids
        hand, auction = deal.hands[deal.to_act], deal.auction
        numbered = {bid for bid in bids if not bid.misere}
        honest = {bid for bid in numbered if keeps_promise(hand, promise_of(auction, bid), bid)}
        assert members(Promises().honest_bids(fast), fast.tables.bids) - (bids - numbered) == honest
    elif deal.phase is Phase.DISCARD:
        view = deal.seen_by(deal.to_act)
        assert members(fast.cards_allowed(), pack) == set(view.must_discard or view.hand)
    elif deal.phase is Phase.PARTNER:
        called = {CallPartner(card) for card in members(fast.cards_allowed(), pack)}
        assert called == legal - {CallPartner(None)}
    elif deal.phase is Phase.PLAY:
        assert members(fast.cards_allowed(), pack) == {a for a in legal if isinstance(a, Card)}
        calls = {action.calls.value for action in legal if isinstance(action, LeadJoker)}
        assert members(fast.joker_calls_allowed(), "SCDH") == calls


@pytest.mark.parametrize(("rules", "calls"), CASES, ids=range(len(CASES)))
def test_it_agrees_with_the_engine_at_every_turn_and_shows_a_seat_nothing_hidden(rules, calls):
    whole, seen = Inputs(), Inputs()
    for number in range(DEALS):
        for deal, fast in side_by_side(rules, number, calls):
            assert list(Phase)[fast.phase] is deal.phase
            hands = [cards_as_bits(hand, rules) for hand in deal.held]
            assert fast.hands[: rules.players] == hands
            if not deal.to_act:
                assert score_of(fast) == deal.score()
                continue
            assert rules.table.seats[fast.turn] == deal.to_act
            # A large kitty can be put down in thousands of ways.
            legal = set() if deal.phase is Phase.DISCARD else set(deal.legal_actions())
            assert_same_actions(deal, fast, legal)

            # A view has no hidden card, so the same inputs can owe nothing to one.
            count = whole.write(fast, 0)
            assert seen.write(fast_deal(deal.seen_by(deal.to_act)), 0) == count > 0
            assert bytes(seen.numbers) == bytes(whole.numbers)
            assert len(set(whole.choices.outputs[:count])) == count
            if deal.phase is not Phase.DISCARD:
                choices = {action_of(code, fast) for code in whole.choices.actions[:count]}
                assert choices <= legal


def test_the_deals_above_reach_every_phase_and_kind_of_contract():
    deals = [
        d for rules, calls in CASES for n in range(DEALS) for d, _ in side_by_side(rules, n, calls)
    ]
    kinds = {deal.contract.bid.label for deal in deals if deal.contract}
    assert {"misère", "open misère", "grand nullo", "7NT", "7♥"} <= kinds
    assert {deal.phase for deal in deals} == set(Phase)
    assert any(deal.joker_suit for deal in deals)
    assert any(deal.tricks and not deal.contract for deal in deals)


@pytest.mark.parametrize(
    ("hand", "height"),
    [
        ("5S 6S 8S 4H 5H 7H 5C 7C 4D 6D", 0),
        ("5S 6S 8S 4H 5H 7H 5C 7C 4D 10D", 3),
        ("AS 4H 5H 6H 7H 5C 6C 7C 4D 5D", 8),
    ],
)
def test_a_hands_height_is_how_far_its_cards_are_above_safe_ones(hand, height):
    cards = cards_as_bits(map(Card.parse, hand.split()), Rules())
    assert Promises().height(fast_deal(dealt()), cards) == height


@pytest.mark.parametrize("for_training", [False, True])
@pytest.mark.parametrize("calls", ["", "7H, pass, pass, pass"])
def test_what_is_written_fits_in_its_row(calls, for_training):
    inputs = Inputs(2, for_training=for_training)
    inputs.write(fast_deal(dealt(calls)), 0)
    assert inputs.at == codes.INPUTS + for_training * codes.HIDDEN_INPUTS
