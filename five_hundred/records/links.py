"""Rules, a seed and perhaps a deal as a query: rules=australian&misere=never&seed=room4"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl, urlencode

from five_hundred.engine.actions import Action
from five_hundred.engine.cards import Card
from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.rules import PRESETS, Rules, read_switches, slug, switches
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord
from five_hundred.records.preset_names import preset_called

LONGEST_QUERY = 2000
LONGEST_SEED = 40
DAMAGED = "Its deal is cut short or damaged. Ask for the link again."


@dataclass(frozen=True)
class SharedLink:
    """What a link lends to a tab. A `deal` or `position` has its own rules, for it alone.

    `work` names what a teacher has set, and `teacher` is the key to a class.
    """

    rules: Rules | None = None
    seed: str = ""
    deal: Deal | None = None
    position: BoardPosition | None = field(default=None, repr=False)
    work: str = field(default="", repr=False)
    teacher: str = field(default="", repr=False)


def preset_name(rules: Rules) -> str | None:
    """The name of the preset that these rules are, if they are one."""
    for name, preset in PRESETS.items():
        if preset == rules:
            return name
    return None


def rules_query(rules: Rules) -> str:
    """The query that names these rules: a preset, or the changes from the Australian game."""
    if name := preset_name(rules):
        return urlencode({"rules": name})
    return urlencode({"rules": "australian"} | {s: slug(v) for s, v in rules.changes.items()})


def read_link(query: str) -> SharedLink:
    """Reads the query of an address. Raises `SetupError` if it is too long or damaged.

    >>> read_link("?misere=never&seed=room4")
    SharedLink(rules=Rules(misere='never'), seed='room4', deal=None)

    Parameters that are not ours, such as Jupyter's token, are passed over.
    """
    if len(query) > LONGEST_QUERY:
        raise SetupError(f"It is longer than {LONGEST_QUERY} characters.")
    given = dict(parse_qsl(query.removeprefix("?")))
    link = _rules_and_cards(given)
    return replace(link, work=given.get("work", ""), teacher=given.get("teacher", ""))


def _rules_and_cards(given: Mapping[str, str]) -> SharedLink:
    seed = given.get("seed", "").strip()
    if len(seed) > LONGEST_SEED:
        raise SetupError(f"Its seed is longer than {LONGEST_SEED} characters.")
    changes = {switch: given[switch] for switch in switches() if switch in given}
    if not changes and "rules" not in given and "deal" not in given:
        return SharedLink(seed=seed)
    rules = read_switches(preset_called(given.get("rules", "australian")), changes)
    if "deal" in given and given.keys() & {"moves", "step"}:
        return SharedLink(seed=seed, position=_read_position(rules, given))
    if "deal" in given:
        return SharedLink(seed=seed, deal=_read_deal(rules, given["deal"]))
    return SharedLink(rules, seed)


def link_query(link: SharedLink) -> str:
    """The query that `read_link` reads as this link."""
    parts = []
    if link.position:
        parts.append(position_query(link.position))
    elif link.deal:
        parts.append(deal_query(link.deal))
    elif link.rules:
        parts.append(rules_query(link.rules))
    for name, value in (("seed", link.seed), ("work", link.work), ("teacher", link.teacher)):
        if value:
            parts.append(urlencode({name: value}))
    return "&".join(parts)


def deal_query(deal: Deal) -> str:
    """The query for a deal that has not begun, with its rules.

    Its digits are the dealer's place, and then the place of each card in the pack, with 0 for the
    kitty.
    """
    seats = deal.rules.table.seats
    places = {card: seats.index(seat) + 1 for seat, hand in deal.hands.items() for card in hand}
    cards = "".join(str(places.get(card, 0)) for card in deal.rules.pack)
    return f"{rules_query(deal.rules)}&deal={seats.index(deal.dealer) + 1}{cards}"


def _read_deal(rules: Rules, digits: str, totals: dict[str, int] | None = None) -> Deal:
    seats, pack = rules.table.seats, rules.pack
    if not re.fullmatch(f"[1-{len(seats)}][0-{len(seats)}]{{{len(pack)}}}", digits):
        raise SetupError(DAMAGED)
    hands: dict[str, list[Card]] = {
        seat: [card for card, digit in zip(pack, digits[1:], strict=True) if int(digit) == place]
        for place, seat in enumerate(seats, start=1)
    }
    return Deal.from_hands(rules, hands, dealer=seats[int(digits[0]) - 1], totals=totals)


def position_query(position: BoardPosition) -> str:
    """The query for a place on the analysis board."""
    start = position.deal.start
    parts = {"moves": _moves_text(position.deal.actions)}
    if position.side_line:
        parts["fork"] = str(position.fork)
        parts["tried"] = _moves_text(position.side_line.actions[position.fork :])
    if any(start.scores):
        parts["score"] = ".".join(map(str, start.scores))
    parts["view"] = "all" if position.all_cards else "seat"
    parts["seat"] = str(position.seat)
    # It comes last, so that a link that has been cut short is noticed.
    parts["step"] = str(position.step)
    return f"{deal_query(start)}&{urlencode(parts)}"


def _moves_text(actions: Sequence[Action]) -> str:
    return ".".join(str(action).replace(" ", "-") for action in actions)


def _played(record: DealRecord, moves: str) -> DealRecord:
    for move in filter(None, moves.split(".")):
        record = record.after(move.replace("-", " "))
    return record


def _read_position(rules: Rules, given: Mapping[str, str]) -> BoardPosition:
    sides = rules.table.sides
    try:
        scores = map(int, given["score"].split(".")) if "score" in given else [0] * len(sides)
        start = _read_deal(rules, given["deal"], dict(zip(sides, scores, strict=True)))
        deal = _played(DealRecord((start,)), given["moves"])
        fork = int(given["fork"]) if "tried" in given else 0
        side_line = _played(deal.first(max(0, fork)), given["tried"]) if "tried" in given else None
        seat, step = rules.table.seat(given["seat"]), int(given["step"])
    except (IllegalAction, NotationError) as error:
        raise SetupError(f"Its deal cannot have been played so. {error}") from None
    except (KeyError, ValueError):
        raise SetupError(DAMAGED) from None
    if not 0 <= step <= len((side_line or deal).actions):
        raise SetupError(DAMAGED)
    return BoardPosition(deal, seat, step, side_line, given.get("view") != "seat")
