"""The words for an answer, which the page, the terminal and the notebook share."""

from collections.abc import Sequence

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.cards import Card, labels
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, gain, signed
from five_hundred.players.advice import Advice
from five_hundred.players.judge.sure_tricks import contract_after
from five_hundred.screens.rows import pass_label, seat_at
from five_hundred.teaching.asking.question import sides_from_asker

# In points. A smaller difference than this is the luck of the deals tried.
NOTICEABLE = 10


def verdict(auction: Auction, best: Action) -> str:
    """'Bid 7♥.', 'Inkle 6♥.', 'Pass.', 'Keep 7♥.' or 'Discard 6♠, 5♣ and 4♦.'"""
    if isinstance(best, Discard):
        return f"Discard {labels(best.cards)}."
    if not isinstance(best, Bid):
        return f"{short_name(auction, best)}."
    if is_inkle(best, auction.rules):
        return f"Inkle {best.label}."
    return f"{'Raise to' if auction.raising else 'Bid'} {auction.rules.terms.call(best)}."


def short_name(auction: Auction, action: Action) -> str:
    """'7♥', 'Pass', 'Keep 7♥' or '6♠ 5♣ 4♦'."""
    if isinstance(action, Discard):
        return " ".join(map(card_name, action.cards))
    assert isinstance(action, Call)
    return pass_label(auction) if action == PASS else capital(auction.rules.terms.call(action))


def card_name(card: Card) -> str:
    """'6♠', 'Joker' or 'Joker 2'."""
    if card.suit:
        return card.label
    return "Joker 2" if card.coloured else "Joker"


def seat_name(rules: Rules, seat: Seat) -> str:
    """'You', 'West' or 'North (partner)'."""
    if seat == seat_at(rules):
        return "You"
    return f"{seat.name} (partner)" if seat in rules.table.partners(seat_at(rules)) else seat.name


def chance_words(view: SeatView, option: Advice) -> str:
    """'72%' or, for somebody else's bid, 'East’s 6♠ 55%'. It is empty if nobody plays."""
    contract = contract_after(view, option.action)
    if option.chance is None or contract is None:
        return ""
    percent = f"{round(100 * option.chance)}%"
    if 0 < option.chance < 1:
        # An estimate is never a certainty.
        percent = f"{min(99, max(1, round(100 * option.chance)))}%"
    if contract.contractor == view.seat:
        return percent
    return f"{contract.contractor.name}’s {view.rules.terms.call(contract.bid)} {percent}"


def points_words(option: Advice) -> str:
    """'+120' or '−35'."""
    return gain(round(option.points))


def score_words(view: SeatView) -> str:
    """'Score: you 120, them −40'. It is empty at the start of a game."""
    if not any(view.scores):
        return ""
    ours, *others = (signed(view.totals[side]) for side in sides_from_asker(view.rules))
    return f"Score: you {ours}, {'them' if len(others) == 1 else 'the others'} {', '.join(others)}"


def situation(view: SeatView) -> str:
    """Where the bidding stands: 'You call first', 'Calls: East 6♠' or 'You won with 7♥'."""
    terms = view.rules.terms
    if view.contract:
        return f"You won the bidding with {terms.call(view.contract.bid)}"
    calls = (f"{seat_name(view.rules, seat)} {terms.call(call)}" for seat, call in view.calls)
    return f"Calls: {', '.join(calls)}" if view.calls else "You call first"


def caveat(options: Sequence[Advice]) -> str:
    """That the odds are rough, or why the first choice has not the most points. Often nothing."""
    # Imported here because lessons that only read a hand must not load the network.
    from five_hundred.players.coach.advising import ROUGHER

    best = options[0]
    if ROUGHER or all(option.points < best.points + NOTICEABLE for option in options):
        return ROUGHER
    if isinstance(best.action, Discard):
        return "The order is by what helps most to win the game, and not by points alone."
    return "Points suppose that nobody else bids. The order allows for other bids, and the score."
