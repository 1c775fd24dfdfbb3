"""The calls or cards on one line of a record, each perhaps behind its player's name."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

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
# "misere open" is a call too, so here the comma is needed to tell two calls apart.
_BETWEEN_MISERES = re.compile(r"(?i)(?<=mis[eè]re)[,;](?= *open mis)")


@dataclass(frozen=True)
class AllPass:
    """Everybody who is still to call passes."""


def read_actions(
    text: str, seats: Mapping[str, Seat], *, bidding: bool
) -> Iterator[tuple[Seat | None, Action | AllPass]]:
    """Each action, with the seat that is said to take it. `seats` are by their plain names.

    Commas are optional, but they help where a player's name is also an action. For a player called
    Nullo, "Nullo pass" is her pass, and "nullo, pass" is two calls.
    """
    names = {name for name in seats if len(name) > 1 and _action(name, bidding=bidding)}
    if not names:
        for part in _BETWEEN_MISERES.split(text):
            yield from _read(part, seats, (), bidding=bidding)
        return
    for part in re.split("[,;]", text):
        named: list[tuple[Seat | None, Action | AllPass]] = []
        with suppress(NotationError, RecordError):
            named = list(_read(part, seats, names, bidding=bidding))
        if named and all(seat or isinstance(action, AllPass) for seat, action in named):
            yield from named
        else:
            yield from _read(part, seats, (), bidding=bidding)


def _read(
    text: str, seats: Mapping[str, Seat], names: Collection[str], *, bidding: bool
) -> Iterator[tuple[Seat | None, Action | AllPass]]:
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
