"""`ask`, which takes a question as text and answers it in one go."""

from collections.abc import Iterable
from dataclasses import replace

from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.errors import SetupError
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.rules import Rules, checked
from five_hundred.teaching.asking.answer import Answer
from five_hundred.teaching.asking.question import (
    HandQuestion,
    auction_of,
    before_last_bid,
    check_kitty,
)
from five_hundred.teaching.asking.reading import (
    Calls,
    Cards,
    read_bid,
    read_calls,
    read_cards,
    read_score,
)


def ask(
    hand: Cards,
    *,
    calls: Calls = "",
    score: str | Iterable[int] = "",
    bid: Bid | str | None = None,
    kitty: Cards | None = None,
    rules: Rules | None = None,
) -> Answer:
    """Advice on ten cards: what to call or, given the `kitty`, what to discard.

    >>> print(ask("♠976 ♥965 ♣97 ♦86", calls="pass, 9H").best)
    pass
    >>> print(ask("joker ♥AKQJ10987 ♦J", bid="10H", kitty="5S 5C 4D").best)
    discard 5S 5C 4D

    `calls` are those before your turn, from the first. `score` has your side's total first.
    A `bid` is valued beside the sensible calls. With a `kitty` it is the bid that you won, and by
    default the best one. The same question always gets the same answer.

    Raises `NotationError` for text that cannot be read, and `SetupError` for cards, calls or a
    score that no table could have.
    """
    rules = checked(rules or Rules())
    cards, made = read_cards(hand, rules.two_jokers), read_calls(rules, calls)
    own_bid = None if bid is None else read_bid(bid)
    if kitty is None:
        return _answer(HandQuestion(rules, cards, made, read_score(score), own_bid))
    if _ends_with_own_bid(rules, made, own_bid):
        made, own_bid = before_last_bid(made)
    question = HandQuestion(rules, cards, made, read_score(score), own_bid)
    picked_up = read_cards(kitty, rules.two_jokers)
    check_kitty(rules, cards, picked_up)
    return _answer(replace(question, bid=own_bid or _best_bid(question), kitty=picked_up))


def _ends_with_own_bid(rules: Rules, calls: tuple[Call, ...], bid: Bid | None) -> bool:
    """Whoever has the kitty won the bidding, so they may have given their winning bid as a call."""
    auction = auction_of(rules, rules.table.seats[0], calls)
    if auction.contract and bid and bid != auction.contract.bid:
        raise SetupError(f"The calls end with {auction.contract.bid} winning, not {bid}.")
    if auction.raising and bid is None:
        return True
    return bool(auction.contract or (auction.standing and auction.standing.bid == bid))


def _answer(question: HandQuestion) -> Answer:
    # Imported here because lessons that only read a hand must not load the network.
    from five_hundred.teaching.asking.thinking import answer_to

    return answer_to(question)


def _best_bid(question: HandQuestion) -> Bid:
    best = _answer(question).best
    if not isinstance(best, Bid):
        advice = "pass"
    elif is_inkle(best, question.rules):
        advice = "inkle"
    else:
        return best
    kitty = question.rules.terms.kitty
    raise SetupError(f"The advice is to {advice}, so give the bid that won you the {kitty}.")
