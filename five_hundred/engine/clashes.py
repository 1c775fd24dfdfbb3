"""House rules that make no sense together.

Each clash includes a value that the first release did not have, so its mixes all stay allowed.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from five_hundred.engine.terms import Terms


@dataclass(frozen=True)
class Clash:
    """Switches that cannot all have one of their `values` at once, and the reason.

    To settle it, the last switch that is free to change gives way.
    """

    reason_template: str
    values: Mapping[str, tuple[str | int, ...]]

    def reason_in(self, terms: Terms) -> str:
        """Why they clash, in a table's words."""
        return terms.fill(self.reason_template)


_CLASHES = (
    Clash(
        "The pack with two jokers is for four players.",
        {"pack_size": (46,), "players": (3, 5, 6)},
    ),
    Clash(
        "With two jokers, neither can be given a suit.",
        {"pack_size": (46,), "joker_suit": ("may be given",)},
    ),
    Clash(
        "Grand nullo is played by two partners, so it needs four players.",
        {"grand_nullo": ("allowed",), "players": (3, 5, 6)},
    ),
    Clash(
        "Grand nullo goes over a partner’s {misere}, so it needs {misere}.",
        {"grand_nullo": ("allowed",), "misere": ("never",)},
    ),
    Clash(
        "An inkle is a message to a partner. With three or five players, you bid without one.",
        {"lowest_bid": ("inkle",), "players": (3, 5)},
    ),
    Clash(
        "A failed bid can score for the other side only with two sides: four or six players.",
        {"failed_contract": ("scores for the others",), "players": (3, 5)},
    ),
    Clash(
        "With one call each, nobody gets a turn to raise their own bid.",
        {"own_bid": ("may be raised",), "auction": ("one call each",)},
    ),
    Clash(
        "With one call each, nobody comes back after a change of suit.",
        {"after_pass": ("back on a new suit",), "auction": ("one call each",)},
    ),
    Clash(
        "To count the tricks in a {misere}, it must be played out.",
        {"misere_defence": ("10 a trick",), "misere_play": ("stops",)},
    ),
    Clash(
        "A {misere} worth 130 is lower than every seven, so it cannot wait for a seven.",
        {"values": ("avondale",), "misere_value": (130,), "misere": ("over seven",)},
    ),
    Clash(
        "Stopping the defenders short of 500 needs a game to 500.",
        {
            "winning": ("own contract to 1000", "first to 1000", "no target"),
            "defenders_points": ("stop at 490", "stop at 460"),
        },
    ),
    Clash(
        "A game with no target must stop after so many deals.",
        {"winning": ("no target",), "deal_limit": (0,)},
    ),
)


def clash_in(chosen: Mapping[str, object]) -> Clash | None:
    """The first clash among these values of every switch, or None if they make sense."""
    for clash in _CLASHES:
        if all(chosen[switch] in values for switch, values in clash.values.items()):
            return clash
    return None
