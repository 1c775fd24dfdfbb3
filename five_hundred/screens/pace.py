"""How long a table waits before the computer's next card, in milliseconds."""

from five_hundred.engine.trick import Trick

CARD_MS = 700
# A finished trick stays this much longer than a card, so that it can be read.
TRICK_MS = 1100


def pause(under_way: Trick | None, *, is_first: bool, card_ms: int = CARD_MS) -> int:
    """The wait before a card is played to the trick that is `under_way`, if play has begun."""
    has_just_been_won = under_way is not None and not (under_way.cards or is_first)
    return card_ms + TRICK_MS if has_just_been_won else card_ms
