"""Widgets for choosing cards, trumps, a call or the rules."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import traitlets

from five_hundred import Bid, Card, Hand, IllegalAction, Rules, SetupError, Suit
from five_hundred.engine.auction import GrandNulloNeedsPartner
from five_hundred.engine.bids import MISERE, Call, parse_call
from five_hundred.engine.cards import COLOURED_JOKER
from five_hundred.engine.following import NotHeld
from five_hundred.engine.ladder import ladder
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import checked
from five_hundred.engine.words import Reason, capital, counted
from five_hundred.records.links import preset_name
from five_hundred.screens.bidding import every_call
from five_hundred.screens.frame import Frame, Note, Row, Tile
from five_hundred.screens.rows import call_tile, choice_row, trumps_fact
from five_hundred.teaching.reference.house_rules import COMMONEST, PLACES
from five_hundred.teaching.reference.rule_names import rules_name
from five_hundred_widgets.kit.base import KitWidget, Parsed
from five_hundred_widgets.panel import Scene
from five_hundred_widgets.picker import answer_in, picker_scene, preset_in
from five_hundred_widgets.scenes import as_json

Cards = str | Iterable[Card | str]


def _read_cards(cards: Cards | Card | None) -> Hand:
    return Hand.parse([cards] if isinstance(cards, Card) else "" if cards is None else cards)


def _read_trumps(trumps: Suit | str | None) -> Suit | None:
    return CardOrder.of(trumps).trumps


def _read_call(call: Call | str | None) -> Call | None:
    return None if call is None else parse_call(call)


def _read_standing(call: Call | str | None) -> Bid | None:
    """A pass leaves no bid to beat, so one picker's value can be the next one's `over`."""
    return bid if isinstance(bid := _read_call(call), Bid) else None


def _read_rules(rules: Rules | str) -> Rules:
    return Rules.preset(rules) if isinstance(rules, str) else checked(rules)


def _read_count(count: object) -> int | None:
    if count is None or (type(count) is int and count >= 0):
        return count
    raise SetupError(f"Choose a whole number of cards, or None for any number, not {count!r}.")


class CardPicker(KitWidget):
    """Cards to press. Its `value` is the `Hand` of those chosen, in the order that they were.

    >>> hand = CardPicker("AH JD KD", trumps="hearts", choose=1, value="AH")
    >>> hand.cards = "JD KD"
    >>> hand.value
    Hand.parse('')

    The cards are sorted under `trumps`, unless `sort` is false. `choose` is the most that can be
    chosen, or None for any number. Choosing one more takes back the earliest.
    """

    cards = Parsed(_read_cards, Hand())
    trumps = Parsed(_read_trumps, None)
    choose = Parsed(_read_count, None)
    sort = traitlets.Bool(True)
    value = Parsed(_read_cards, Hand())
    shown_traits = ("cards", "trumps", "choose", "sort", "value")

    def __init__(self, cards: Cards = "", **traits: object) -> None:
        super().__init__(cards=cards, **traits)

    @traitlets.validate("value")
    def _check_value(self, proposal: Any) -> Hand:
        chosen: Hand = proposal.value
        if strangers := chosen.without(*self.cards):
            raise IllegalAction(NotHeld(strangers[0]))
        if self.choose is not None and len(chosen) > self.choose:
            raise SetupError(f"Choose at most {counted(self.choose, 'card')}, not {len(chosen)}.")
        return chosen

    def settle(self) -> None:
        self.value = self._latest(card for card in self.value if card in self.cards)

    def _latest(self, cards: Iterable[Card]) -> Hand:
        chosen = Hand(cards)
        return chosen if self.choose is None else Hand(chosen[::-1][: self.choose][::-1])

    def _toggle(self, card: Card) -> None:
        chosen = self.value
        self.value = chosen.without(card) if card in chosen else self._latest((*chosen, card))

    @property
    def width(self) -> float:  # type: ignore[override]
        """Room for a line of up to thirteen cards, at the sizes in static/kit.css."""
        count = min(len(self.cards), 13)
        return max(16, 2 + count * (4 if count <= 6 else 3.375))

    def frame(self) -> Frame:
        order = CardOrder.of(self.trumps, COLOURED_JOKER in self.cards)
        tiles = tuple(
            Tile(card)
            if self.choose == 0
            else Tile(card, chosen=card in self.value, action=partial(self._toggle, card))
            for card in (order.sort(self.cards) if self.sort else self.cards)
        )
        facts = (trumps_fact(self.trumps),) if self.trumps else ()
        return Frame(self.description or self._invitation(), facts, (Row("hand", tiles),))

    def _invitation(self) -> str:
        if not self.cards:
            return "No cards"
        usual = {None: "Choose any cards", 0: "The cards", 1: "Choose a card"}
        return usual.get(self.choose, f"Choose {self.choose} cards")


class TrumpPicker(KitWidget):
    """The four suits and no trumps. Its `value` is a `Suit`, or None for no trumps.

    >>> TrumpPicker("hearts").value is Suit.HEARTS
    True
    """

    value = Parsed(_read_trumps, None)
    width = 20

    def __init__(self, value: Suit | str | None = None, **traits: object) -> None:
        super().__init__(value=value, **traits)

    def frame(self) -> Frame:
        tiles = tuple(
            Tile(
                suit.symbol if suit else "NT",
                str(suit or "NT"),
                spoken=suit.plural if suit else "no trumps",
                chosen=suit is self.value,
                action=partial(self.set_trait, "value", suit),
            )
            for suit in (*Suit, None)
        )
        fact = trumps_fact(self.value) if self.value else "**No trumps**"
        return Frame(self.description or "Choose trumps", (fact,), (Row("choices", tiles),))


class BidPicker(KitWidget):
    """Every call under some `rules`. Its `value` is a `Bid`, the pass, or None until one is chosen.

    >>> call = BidPicker("7NT", over="7H")
    >>> call.over = "8S"
    >>> print(call.value)
    None

    `over` is the bid to beat. A bid that cannot be made over it is dim, and says why if pressed.
    """

    rules = Parsed(_read_rules, Rules())
    over = Parsed(_read_standing, None)
    value = Parsed(_read_call, None)
    shown_traits = ("rules", "over", "value")
    width = 22

    _refusal: Reason | None = None

    def __init__(self, value: Call | str | None = None, **traits: object) -> None:
        super().__init__(value=value, **traits)

    @traitlets.validate("over")
    def _check_over(self, proposal: Any) -> Bid | None:
        bid: Bid | None = proposal.value
        bids = ladder(self.rules)
        if bid and bid not in bids.rungs and (reason := bids.objection(bid, None)):
            raise IllegalAction(reason)
        return bid

    @traitlets.validate("value")
    def _check_value(self, proposal: Any) -> Call | None:
        call: Call | None = proposal.value
        if reason := self._objection(call):
            raise IllegalAction(reason)
        return call

    @property
    def _standing(self) -> Bid | None:
        """`over`, unless new rules have no such bid."""
        return self.over if self.over in ladder(self.rules).rungs else None

    def _objection(self, call: Call | None) -> Reason | None:
        if not isinstance(call, Bid):
            return None
        bids, standing = ladder(self.rules), self._standing
        if reason := bids.objection(call, standing):
            return reason
        # Below a misère, nobody's partner can have bid one.
        if call.grand and not (standing and bids.heights[standing] >= bids.heights[MISERE]):
            return GrandNulloNeedsPartner(terms=self.rules.terms)
        return None

    def settle(self) -> None:
        self._refusal = None
        self.over = self._standing
        if self._objection(self.value):
            self.value = None

    def _call(self, call: Call) -> None:
        self._refusal = self._objection(call)
        if not self._refusal:
            self.value = call

    def frame(self) -> Frame:
        rules = self.rules
        tiles = tuple(
            call_tile(
                rules,
                call,
                mark="dim" if self._objection(call) else "",
                chosen=call == self.value,
                action=partial(self._call, call),
            )
            for call in every_call(rules)
        )
        facts = (f"The bid to beat: **{rules.terms.call(self.over)}**",) if self.over else ()
        note = None
        if self._refusal:
            note = Note("That bid is not allowed.", (str(self._refusal),), tone="wrong")
        return Frame(self.description or "Choose a call", facts, (Row("grid", tiles),), note)


class RulesPicker(KitWidget):
    """Where you play, and a question for each house rule. Its `value` is a `Rules`.

    >>> RulesPicker("quebec").value.pack_size
    46
    """

    value = Parsed(_read_rules, Rules())
    width = 25

    _also: Mapping[str, str] = {}

    def __init__(self, value: Rules | str = "australian", **traits: object) -> None:
        super().__init__(value=value, **traits)

    def settle(self) -> None:
        self._also = {}

    def _view(self) -> Scene:
        scene = picker_scene(self.value, self._also)
        scene["asks"] = self.description or scene["asks"]
        for question in scene["questions"]:
            question["folded_under"] = question["folded_under"] or COMMONEST
        return {"kind": "picker", **as_json(scene)}

    def receive(self, message: dict[str, object]) -> None:
        if preset := preset_in(message):
            self.value = preset
        if answer := answer_in(message, self.value):
            self.value, self._also = answer

    def frame(self) -> Frame:
        """For a stored notebook. A live one has the lessons' own picker."""
        places = choice_row(PLACES, preset_name(self.value) or "")
        facts = (capital(rules_name(self.value)),)
        return Frame(self.description or "Where do you play?", facts, (places,))
