"""The rules as data. Every field defaults to the Australian game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, Literal, get_args, get_type_hints

from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import COLOURED_JOKER, JOKER, Card, Hand, Rank, Suit, tidy
from five_hundred.engine.clashes import clash_in
from five_hundred.engine.errors import SetupError
from five_hundred.engine.seats import TABLES, TablePlan
from five_hundred.engine.spelling import suggestion
from five_hundred.engine.terms import TERMS_BY_WORDS, Terms
from five_hundred.engine.words import listed


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """The rules that a table plays by. `Rules()` is the Australian game for four.

    >>> Rules(misere="never", players=5)
    Rules(misere='never', players=5)

    Each field is a house rule, which docs/rules.md explains. Start from `Rules.preset` for another
    well-known game, and change it with `dataclasses.replace`.

    Raises `SetupError`, which lists the choices, for a value that a house rule cannot take. It
    also refuses, with the reason, the few mixes that make no sense, such as inkles for three.
    """

    suit_order: Literal["SCDH", "CDHS"] = "SCDH"
    kitty_dealt: Literal["shared", "one packet", "first and last", "four rounds"] = "shared"
    misere: Literal["over seven", "any time", "never"] = "over seven"
    misere_rank: Literal["below eights", "by points"] = "below eights"
    open_misere_rank: Literal["third", "second", "top"] = "third"
    auction: Literal["until one is left", "one call each"] = "until one is left"
    after_pass: Literal["out", "may bid again", "back on a new suit"] = "out"
    all_pass: Literal["next dealer", "no trumps", "same dealer"] = "next dealer"
    joker_suit: Literal["may be given", "never"] = "may be given"
    joker_calls: Literal["unled suit", "any suit", "led suit"] = "unled suit"
    misere_joker: Literal["must play", "may keep"] = "must play"
    defenders_points: Literal[
        "unlimited", "stop at 490", "stop at 460", "only if it fails", "never"
    ] = "unlimited"
    winning: Literal[
        "own contract", "first to 500", "own contract to 1000", "first to 1000", "no target"
    ] = "own contract"
    pack_size: Literal[43, 45, 46] = 43
    values: Literal["avondale", "perfect"] = "avondale"
    players: Literal[4, 3, 5, 6] = 4
    lowest_bid: Literal["six", "seven", "inkle"] = "six"
    own_bid: Literal["stands", "may be raised"] = "stands"
    misere_value: Literal[250, 130, 150, 210, 230] = 250
    open_misere: Literal["allowed", "never"] = "allowed"
    open_misere_value: Literal[500, 330, 430, 520] = 500
    grand_nullo: Literal["never", "allowed"] = "never"
    misere_discard: Literal["any cards", "the joker"] = "any cards"
    misere_play: Literal["stops", "played out"] = "stops"
    misere_defence: Literal["nothing", "10 a trick"] = "nothing"
    first_lead: Literal["contractor", "left of dealer"] = "contractor"
    slam: Literal["at least 250", "nothing extra", "100 more"] = "at least 250"
    failed_contract: Literal["subtracted", "scores for the others"] = "subtracted"
    deal_limit: Literal[0, 4, 6, 8, 12] = 0
    words: Literal["kitty and misere", "widow and nullo"] = "kitty and misere"

    def __post_init__(self) -> None:
        for switch, choices in switches().items():
            value = getattr(self, switch)
            if value not in choices or type(value) is not type(choices[0]):
                raise SetupError(
                    f"{switch} cannot be {value!r}. Choose {listed(map(repr, choices), 'or')}."
                )
        if clash := clash_in(vars(self)):
            mix = listed((f"{switch}={getattr(self, switch)!r}" for switch in clash.values), "or")
            raise SetupError(f"{clash.reason_in(self.terms)} Change {mix}.")

    @classmethod
    def preset(cls, name: str) -> Rules:
        """The rules of a well-known game.

        They are 'australian', 'quick-guide', 'american', 'new-zealand', 'us-classic', 'minnesota',
        'tasmanian' and 'quebec'.

        >>> Rules.preset("quick guide").misere
        'never'

        Raises `SetupError` for any other name.
        """
        key = slug(name)
        if key not in PRESETS:
            raise SetupError(
                f"There is no preset called {name!r}.{suggestion(key, list(PRESETS))} "
                f"The presets are {listed(map(repr, PRESETS))}."
            )
        return PRESETS[key]

    @property
    def table(self) -> TablePlan:
        """The seats and the sides for this number of players."""
        return TABLES[self.players]

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The suits in bidding order, lowest first."""
        return tuple(map(Suit, self.suit_order))

    @property
    def pack(self) -> Hand:
        """Every card that is dealt: ten for each player, and the kitty.

        >>> len(Rules().pack), len(Rules(players=5).pack)
        (43, 53)

        `pack_size` is a choice for four players only.
        """
        if self.two_jokers:
            return _pack(45, COLOURED_JOKER)
        return _pack(self.pack_size if self.players == 4 else TRICKS * self.players + 3)

    @property
    def terms(self) -> Terms:
        """This table's words for the kitty and a misère, for any sentence that names them."""
        return TERMS_BY_WORDS[self.words]

    @property
    def kitty_size(self) -> int:
        """The number of cards in the kitty, which is also the number to discard."""
        return len(self.pack) - TRICKS * len(self.table.seats)

    @property
    def two_jokers(self) -> bool:
        """Whether the pack has the coloured joker as well as the white one."""
        return self.pack_size == 46

    @property
    def goal(self) -> int | None:
        """The score that wins the game: 500 or 1000, or None in a round with no target."""
        if self.winning == "no target":
            return None
        return 1000 if self.winning in ("own contract to 1000", "first to 1000") else 500

    @property
    def any_points_win(self) -> bool:
        """Whether a side can reach the goal and win without making a contract of its own."""
        return self.winning in ("first to 500", "first to 1000")

    @property
    def defenders_limit(self) -> int | None:
        """The total that a side cannot pass by defending, or None."""
        return {"stop at 490": 490, "stop at 460": 460}.get(self.defenders_points)

    @property
    def changes(self) -> dict[str, str | int]:
        """The switches that differ from the Australian game."""
        values = ((field.name, getattr(self, field.name), field.default) for field in fields(self))
        return {name: value for name, value, usual in values if value != usual}

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.changes.items())})"


@cache
def switches() -> dict[str, tuple[str | int, ...]]:
    """Each field of `Rules` with the values it may take."""
    return {name: get_args(hint) for name, hint in get_type_hints(Rules).items()}


def switched(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    """`rules` with changes from outside the program. Raises `SetupError` for a bad one."""
    for switch in changes:
        if switch not in switches():
            hint = suggestion(switch, list(switches()))
            raise SetupError(f"There is no house rule called {switch[:40]!r}.{hint}")
    return replace(rules, **changes)


def settled(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    """`rules` with `changes`, where any other switch that would clash with them gives way.

    >>> settled(Rules(), {"pack_size": 46})
    Rules(joker_suit='never', pack_size=46)

    Raises `SetupError` for a bad change, or for changes that clash with one another.
    """
    kept = dict(changes)
    while clash := clash_in(vars(rules) | kept):
        free = [switch for switch in clash.values if switch not in kept]
        if not free:
            break
        switch = free[-1]
        kept[switch] = next(each for each in switches()[switch] if each not in clash.values[switch])
    return switched(rules, kept)


def read_switches(rules: Rules, written: Mapping[str, str]) -> Rules:
    """`rules` with switches as people write them: in any case, with spaces or hyphens."""
    changes = {}
    for switch, text in written.items():
        choices = {slug(choice): choice for choice in switches().get(switch, ())}
        # Text that is none of the choices is passed on, for `Rules` to refuse by name.
        changes[switch] = choices.get(slug(text), text[:40])
    return switched(rules, changes)


def slug(value: object) -> str:
    """One spelling for a name or a value, however it was typed: 'Any time' becomes 'any-time'."""
    return "-".join(str(value).lower().replace("_", " ").split())


def checked(rules: object) -> Rules:
    """`rules`, once they are known to be `Rules`. Raises `SetupError` for anything else."""
    if not isinstance(rules, Rules):
        raise SetupError(f"Expected Rules, not {rules!r}. Try Rules.preset('australian').")
    return rules


@cache
def _pack(size: int, *more: Card) -> Hand:
    """The joker and the highest cards, then any 11s, 12s and 13s. Red cards come before black."""
    extra = (Rank.ELEVEN, Rank.TWELVE, Rank.THIRTEEN)
    ranks = [*(rank for rank in reversed(Rank) if rank not in (*extra, Rank.JOKER)), *extra]
    cards = [JOKER, *(Card(rank, suit) for rank in ranks for suit in reversed(Suit))]
    return tidy((*cards[:size], *more))


PRESETS = {
    "australian": Rules(),
    "quick-guide": Rules(
        suit_order="CDHS",
        kitty_dealt="one packet",
        misere="never",
        joker_suit="never",
        joker_calls="any suit",
        winning="first to 500",
    ),
    "american": Rules(
        kitty_dealt="one packet",
        misere="any time",
        misere_rank="by points",
        open_misere_rank="top",
        auction="one call each",
        joker_suit="never",
        joker_calls="any suit",
        winning="first to 500",
    ),
    "new-zealand": Rules(
        misere="never",
        all_pass="no trumps",
        after_pass="back on a new suit",
        own_bid="may be raised",
        joker_suit="never",
        joker_calls="any suit",
        defenders_points="stop at 490",
        deal_limit=4,
    ),
}
PRESETS["us-classic"] = replace(
    PRESETS["american"],
    open_misere="never",
    misere_discard="the joker",
    misere_joker="may keep",
    misere_play="played out",
    misere_defence="10 a trick",
    words="widow and nullo",
)
PRESETS["minnesota"] = Rules(
    pack_size=45,
    kitty_dealt="four rounds",
    auction="one call each",
    lowest_bid="inkle",
    all_pass="same dealer",
    misere="any time",
    misere_rank="by points",
    grand_nullo="allowed",
    open_misere="never",
    joker_suit="never",
    joker_calls="any suit",
    misere_discard="the joker",
    misere_joker="may keep",
    words="widow and nullo",
)
PRESETS["tasmanian"] = Rules(
    failed_contract="scores for the others",
    defenders_points="never",
    winning="first to 1000",
    open_misere_value=520,
)
PRESETS["quebec"] = Rules(
    pack_size=46,
    kitty_dealt="first and last",
    auction="one call each",
    misere="never",
    joker_suit="never",
    joker_calls="led suit",
    misere_joker="may keep",
    failed_contract="scores for the others",
    defenders_points="never",
    winning="first to 1000",
    words="widow and nullo",
)
