"""The learner at one moment of a deal: what they see, and how presses become an action."""

from dataclasses import replace

from five_hundred.engine.actions import (
    Action,
    CallPartner,
    Discard,
    LeadJoker,
    NameJoker,
    card_of,
    parse_action,
)
from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.following import JokerMustCall
from five_hundred.engine.view import MustDiscardJoker, NotYourTurn, Phase, SeatView
from five_hundred.engine.words import counted
from five_hundred.screens.bidding import CALL, bidding_grid
from five_hundred.screens.commentary import latest_move, why_back_in
from five_hundred.screens.felt import Felt
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile
from five_hundred.screens.rows import choice_row, pass_label, suit_choices
from five_hundred.screens.seating import order_of, seen_felt
from five_hundred.table import seat_rows

DISCARD = "discard"
# So many marked cards need no counting.
SEEN_AT_A_GLANCE = 3


class Turn:
    """One moment of a deal from the learner's seat, whether or not it is their turn.

    Some actions take several presses: a discard, or a joker that is led and then calls a suit.
    """

    def __init__(self, view: SeatView, aids: seat_rows.Aids, *, suits_only: bool = False) -> None:
        self.view = view
        self.aids = aids
        self.suits_only = suits_only
        self.marked_to_discard: list[Card] = list(view.must_discard)
        # A joker that has been pressed, and has yet to call a suit.
        self.leading_joker: Card | None = None
        # Shown in place of the commentary.
        self.note: Note | None = None
        # The coach's choice, whose tiles are lit.
        self.suggested: Action | None = None
        self.broke_a_rule = False

    @property
    def mine(self) -> bool:
        """Whether the learner is to act."""
        return self.view.to_act == self.view.seat

    @property
    def _discarding(self) -> bool:
        return self.mine and self.view.phase is Phase.DISCARD

    def frame(self) -> Frame:
        """The table, before the buttons of Play or the review are added."""
        rows = tuple(
            replace(row, tiles=tuple(map(self._with_coachs_choice, row.tiles)))
            for row in self._choices()
        )
        buttons = (Button(DISCARD, "Discard", main=True),) if self._discarding else ()
        note = self.note or Note(lines=(self._commentary(),))
        facts = seat_rows.facts(self.view, self.aids)
        panels = seat_rows.panels(self.view)
        return Frame(self._prompt(), facts, rows, note, buttons, felt=self._felt(), panels=panels)

    def _commentary(self) -> str:
        view = self.view
        if view.must_discard:
            return str(MustDiscardJoker(view.must_discard))
        words = latest_move(view, bowers="bowers" in self.aids)
        if self.mine and view.phase is Phase.AUCTION:
            return f"{words} {why_back_in(view)}".strip()
        return words

    def press(self, key: str) -> Action | None:
        """The action, once the presses make a legal one."""
        action = self._action_for(key)
        if self._discarding and isinstance(action, Card):
            if action in self.view.must_discard:
                self.note = Note(lines=(self._commentary(),), tone="hint")
            elif action in self.marked_to_discard:
                self.marked_to_discard.remove(action)
            else:
                self.marked_to_discard.append(action)
            return None
        reason = self.view.objection(action)
        if not isinstance(action, LeadJoker):
            must_call = isinstance(reason, JokerMustCall)
            self.leading_joker = action if must_call and isinstance(action, Card) else None
        if isinstance(reason, JokerMustCall | NotYourTurn):
            self.note = Note("", (str(reason),))
        elif reason:
            self.note = Note("That is not allowed.", (str(reason),), tone="wrong")
            # Marking too few or too many cards is no slip.
            if key != DISCARD:
                self.broke_a_rule = True
        return None if reason else action

    def _action_for(self, key: str) -> Action:
        if key == DISCARD:
            return Discard(Hand(self.marked_to_discard))
        return parse_action(key.removeprefix(CALL), bidding=key.startswith(CALL))

    def _felt(self) -> Felt:
        felt = seen_felt(self.view)
        own, *others = (replace(p, played=p.played and self._tagged(p.played)) for p in felt.places)
        return replace(felt, places=(replace(own, cards=self._hand()), *others))

    def _tagged(self, played: Tile) -> Tile:
        """A card in the trick, which is pointed out if it is a bower and that aid is on."""
        assert isinstance(played.shows, Card)
        bower = seat_rows.bower_tag(self.view, played.shows, self.aids)
        return replace(played, tag=", ".join(filter(None, (played.tag, bower))))

    def _hand(self) -> tuple[Tile, ...]:
        """The learner's cards. In play an illegal one stays pressable, so that it can say why."""
        view = self.view
        held = seat_rows.held(view, self.aids)
        if self._discarding:
            return tuple(self._with_coachs_choice(self._discardable(card)) for card in held)
        if not (view.phase is Phase.PLAY and view.trick and view.seat in view.trick.seats):
            return tuple(map(Tile, held))
        legal = {card_of(a) for a in view.legal_actions() if isinstance(a, Card | LeadJoker)}
        dimming = "dim" in self.aids and self.mine
        tiles = (
            Tile(
                card,
                str(card),
                mark="dim" if dimming and card not in legal else "",
                tag=seat_rows.bower_tag(view, card, self.aids),
            )
            for card in held
        )
        return tuple(map(self._with_coachs_choice, tiles))

    def _choices(self) -> list[Row]:
        """What the learner has to choose from, when it is not a card of their own."""
        view = self.view
        if not self.mine:
            return []
        if view.phase is Phase.AUCTION:
            return [bidding_grid(view, dim="dim" in self.aids, suits_only=self.suits_only)]
        if view.phase is Phase.PARTNER:
            return [self._cards_to_call()]
        if view.phase is Phase.JOKER:
            return [choice_row(suit_choices(NameJoker) | {str(NameJoker(None)): "No suit"})]
        return [self._joker_calls(self.leading_joker)] if self.leading_joker else []

    def _with_coachs_choice(self, tile: Tile) -> Tile:
        if self.suggested and tile.key in _keys_for(self.suggested):
            return replace(tile, mark="lit", tag="Coach")
        return tile

    def _joker_calls(self, joker: Card) -> Row:
        """A suit that may not be called stays pressable, so that it can say why."""
        tiles = []
        for key, words in suit_choices(lambda suit: LeadJoker(suit, joker)).items():
            dim = "dim" in self.aids and self.view.objection(key)
            tiles.append(Tile(words, key, mark="dim" if dim else ""))
        return Row("choices", tuple(tiles))

    def _cards_to_call(self) -> Row:
        """Nobody wants a low card, so the best three of each suit are offered."""
        view = self.view
        order = order_of(view)
        allowed = [card for card in view.rules.pack if not view.objection(CallPartner(card))]
        best = order.sort(card for suit in Suit for card in order.in_suit(allowed, suit)[:3])
        tiles = (Tile(card, str(CallPartner(card))) for card in best)
        return Row("held", (*tiles, Tile("Play alone", str(CallPartner(None)))), "Cards to call")

    def _discardable(self, card: Card) -> Tile:
        from_kitty = "Kitty" if card in self.view.kitty else ""
        tag = seat_rows.bower_tag(self.view, card, self.aids) or from_kitty
        return Tile(card, str(card), tag=tag, chosen=card in self.marked_to_discard)

    def _prompt(self) -> str:
        view = self.view
        trick = view.trick
        if not view.to_act:
            return "The deal is over."
        if trick and view.seat not in trick.seats:
            return "You sit out partner’s misère, and watch."
        if not self.mine:
            doing = {
                Phase.AUCTION: "call",
                Phase.DISCARD: "take the kitty and discard",
                Phase.PARTNER: "call a partner",
            }
            return f"{view.to_act.name} to {doing.get(view.phase, 'play')}."
        if view.auction.raising:
            return f"{pass_label(view.auction)}, or raise it."
        if view.phase is Phase.AUCTION:
            return "Your turn: bid or pass."
        if view.phase is Phase.DISCARD:
            return self._discard_prompt()
        if view.phase is Phase.PARTNER:
            return "Call a card. Its holder is your partner."
        if view.phase is Phase.JOKER:
            return "Will you give the joker a suit?"
        if self.leading_joker:
            return f"Call a suit for {self.leading_joker.label}."
        if not (trick and trick.led):
            return "Your turn: lead a card."
        if "dim" not in self.aids:
            return "Your turn."
        if trick.order.in_suit(view.hand, trick.led):
            return f"Your turn: follow {trick.led.plural}."
        return f"Your turn: you have no {trick.led.plural}."

    def _discard_prompt(self) -> str:
        """It counts down where the marks are hard to count, or the table has made one."""
        needed, marked = self.view.rules.kitty_size, len(self.marked_to_discard)
        if not marked or (needed <= SEEN_AT_A_GLANCE and not self.view.must_discard):
            return f"Mark {needed} cards to discard."
        if marked < needed:
            return f"Mark {counted(needed - marked, 'more card')} to discard."
        return "Now press Discard." if marked == needed else f"That is {marked - needed} too many."


def _keys_for(action: Action) -> set[str]:
    """The tiles that are pressed to make `action`."""
    if isinstance(action, Discard):
        return set(map(str, action.cards))
    if isinstance(action, LeadJoker):
        return {str(action.card), str(action)}
    if isinstance(action, Card | NameJoker | CallPartner):
        return {str(action)}
    return {f"{CALL}{action}"}
