"""The calls or cards on one line of a record, each perhaps behind its player's name."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from five_hundred.engine.actions import Action, parse_action
from five_hundred.engine.errors import NotationError
from five_hundred.engine.seats import Seat
from five_hundred.engine.spelling import plain
from five_hundred.records.files import RecordError
from five_hundred.records.hands import hand_in
from five_hundred.records.synonyms import ALL_PASS
from five_hundred.records.table_talk import spoken_call

# As in "the coloured joker calls a heart".
_LONGEST_RUN = 6
_VERBS = ("bid", "bids", "calls", "leads", "led", "plays", "played")


@dataclass(frozen=True)
class AllPass:
    """Everybody who is still to call passes."""


# An action, with the seat that is said to take it.
Said = tuple[Seat | None, Action | AllPass]


def read_actions(text: str, seats: Mapping[str, Seat], *, bidding: bool) -> Iterable[Said]:
    """Each action on a line. `seats` are by their plain names.

    Commas are optional, but they settle what could be read in two ways, as "misere open misere"
    can. For a player called Nullo, "Nullo pass" is her pass, and "nullo, pass" is two calls.
    """
    names = {name for name in seats if len(name) > 1 and _action(name, bidding=bidding)}
    parts = (_read_part(part, seats, names, bidding=bidding) for part in re.split("[,;]", text))
    if names:
        return chain.from_iterable(parts)
    with suppress(NotationError, RecordError):
        said = list(chain.from_iterable(parts))
        if not any(isinstance(action, AllPass) for _, action in said[:-1]):
            return said
    # A comma may also stand inside one, as in "North, seven hearts".
    return _read(text, seats, (), bidding=bidding)


def _read_part(
    part: str, seats: Mapping[str, Seat], names: Collection[str], *, bidding: bool
) -> Iterable[Said]:
    """Words that are both `names` and actions are names only if every action then has a seat."""
    with suppress(NotationError, RecordError):
        named = list(_read(part, seats, names, bidding=bidding)) if names else []
        if named and all(seat or isinstance(action, AllPass) for seat, action in named):
            return named
    return _read(part, seats, (), bidding=bidding)


def _read(
    text: str, seats: Mapping[str, Seat], names: Collection[str], *, bidding: bool
) -> Iterator[Said]:
    """It takes the longest run of words that is an action, unless one of `names` is due."""
    words = plain(re.sub(r"[:()\[\].!>→–—-]", " ", text)).split()
    seat: Seat | None = None
    while words:
        runs = [" ".join(words[:size]) for size in range(min(_LONGEST_RUN, len(words)), 0, -1)]
        for run in runs:
            is_name = not seat and run in names
            if not is_name and (action := _action(run, bidding=bidding)):
                if isinstance(action, AllPass) and len(words) > len(run.split()):
                    raise RecordError("Nothing can follow 'all pass', which ends the bidding.")
                yield seat, action
                seat = None
                break
            if not seat and run in seats:
                seat = seats[run]
                break
        else:
            if not (seat and run in _VERBS):
                # This raises, with the engine's advice on how to write one.
                parse_action(run, bidding=bidding)
        del words[: len(run.split())]
    if seat:
        raise RecordError(f"Nothing follows {seat.place}. Put each name before its call or card.")


def _action(words: str, *, bidding: bool) -> Action | AllPass | None:
    if bidding and words in ALL_PASS:
        return AllPass()
    try:
        if bidding and (call := spoken_call(words)):
            return call
        return parse_action(words, bidding=bidding)
    except NotationError:
        # "♠A" is a card too.
        cards = None if bidding or " " in words else hand_in(words)
        return cards[0] if cards and len(cards) == 1 else None
