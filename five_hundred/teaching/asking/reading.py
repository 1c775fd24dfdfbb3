"""Reads the cards, calls and score of a question, as people type them."""

import re
from collections.abc import Iterable, Iterator

from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.cards import Card, Hand, tidy
from five_hundred.engine.errors import NotationError
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import FOUR_PLAYERS
from five_hundred.engine.spelling import plain
from five_hundred.records.hands import read_hand
from five_hundred.records.synonyms import ALL_PASS
from five_hundred.records.table_talk import bare_words, call_in, read_call
from five_hundred.teaching.asking.question import auction_of

Cards = str | Iterable[Card | str]
Calls = str | Iterable[Call | str]

# As in "7 tricks in no trumps".
MOST_WORDS_IN_A_CALL = 5
# What comes along with a hand that is pasted from a sentence.
_AROUND_A_HAND = " \n.\"'“”‘’"  # noqa: RUF001
_SEATS = {word.lower() for seat in FOUR_PLAYERS.seats for word in (seat, seat.name)}
# In "120-340" the dash is no minus sign.
_TOTAL = re.compile(r"(?<![0-9])[-+]?[0-9]{1,9}")


def read_cards(cards: Cards, two_jokers: bool = False) -> Hand:
    """Some cards in one fixed order, so that the way they were typed cannot change the answer."""
    if isinstance(cards, str):
        return tidy(read_hand(cards.strip(_AROUND_A_HAND), two_jokers))
    return tidy(Hand.parse(cards))


def read_calls(rules: Rules, calls: Calls) -> tuple[Call, ...]:
    """Calls from a list, or from one text in which commas are optional."""
    if not isinstance(calls, str | Iterable):
        raise NotationError(f"Expected calls such as 'pass, 6S', not {type(calls).__name__}.")
    text = calls if isinstance(calls, str) else ", ".join(map(str, calls))
    # This refuses text that is too long.
    plain(text)
    read: list[Call] = []
    for part in re.split(r"[,;\n]", text):
        for words in _one_by_one(bare_words(part).split()):
            if words in ALL_PASS:
                auction = auction_of(rules, rules.table.seats[0], read)
                # "All" are the others. A bidder who may then raise still has a question to ask.
                while auction.to_call and not auction.raising:
                    auction = auction.after(PASS)
                read = [call for _, call in auction.calls]
            else:
                read.append(_read_call(words, len(read) + 1))
    return tuple(read)


def _one_by_one(words: list[str]) -> Iterator[str]:
    """The longest run of words that is a call, again and again. The last may be no call at all."""
    while words:
        runs = (" ".join(words[:size]) for size in range(MOST_WORDS_IN_A_CALL, 0, -1))
        unreadable = " ".join(words[:2]) if words[0].isdigit() else words[0]
        run = next((run for run in runs if run in ALL_PASS or call_in(run)), unreadable)
        yield run
        words = words[len(run.split()) :]


def _read_call(words: str, number: int) -> Call:
    if words in _SEATS:
        raise NotationError("Give the calls without names, in order from the first: 'pass, 6S'.")
    try:
        return read_call(words.upper())
    except NotationError as error:
        raise NotationError(f"Call {number} cannot be read. {error}") from None


def read_bid(bid: Bid | str) -> Bid:
    """One bid, in the engine's notation or as it is said at the table."""
    call = call_in(bid) if isinstance(bid, str) else bid
    return call if isinstance(call, Bid) else Bid.parse(bid)


def read_score(score: str | Iterable[int]) -> tuple[int, ...]:
    """The totals in a list, or in text such as '120, -40', '120 to 340' or '120-340'."""
    if not isinstance(score, str) and isinstance(score, Iterable):
        return tuple(score)
    text = re.sub("[−–]", "-", plain(score))
    if not re.fullmatch(r"(?:[ :/-]|to)*", _TOTAL.sub("", text)):
        raise NotationError(
            f"{str(score)[:40]!r} is not a score. Write your total first, as in '120, -40'."
        )
    return tuple(map(int, _TOTAL.findall(text)))
