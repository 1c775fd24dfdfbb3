"""The learner at one moment of a deal: what they see, and how presses become an action."""

from dataclasses import replace

from five_hundred.engine.actions import (
    Action,
    CallPartner,
    Discard,
    LeadJoker,
    NameJoker,
    parse_action,
)
from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.following import JokerMustCall
from five_hundred.engine.view import NotYourTurn, Phase, SeatView
from five_hundred.teaching.display.frame import Button, Frame, Note, Row, Tile
from five_hundred.teaching.display.rows import choice_row, small_row, suit_choices
from five_hundred.teaching.play import seat_rows
from five_hundred.teaching.play.commentary import latest_move

DISCARD = "discard"


class Turn:
    def __init__(self, view: SeatView, aids: seat_rows.Aids, *, suits_only: bool = False) -> None:
        self.view, self.aids, self.suits_only = view, aids, suits_only
        self.marked: list[Card] = []
        self.calling = False
        self.note: Note | None = None
        self.lit: Action | None = None
        self.broke_a_rule = False

    @property
    def mine(self) -> bool:
        return self.view.to_act == self.view.seat

    def frame(self) -> Frame:
        view, lit = self.view, _keys(self.lit)
        rows = tuple(
            replace(
                row,
                tiles=tuple(
                    replace(tile, mark="lit", tag="Coach") if tile.key in lit else tile
                    for tile in row.tiles
                ),
            )
            for row in self._rows()
        )
        discarding = self.mine and view.phase is Phase.DISCARD
        buttons = (Button(DISCARD, "Discard", main=True),) if discarding else ()
        note = self.note or Note(lines=(latest_move(view, bowers="bowers" in self.aids),))
        return Frame(self._prompt(), seat_rows.facts(view, self.aids), rows, note, buttons)

    def press(self, key: str) -> Action | None:
        """The action, once the presses make a legal one."""
        view = self.view
        if key == DISCARD:
            action: Action = Discard(Hand(self.marked))
        elif key.startswith("call "):
            action = parse_action(key.removeprefix("call "), bidding=True)
        else:
            action = parse_action(key, bidding=False)
        if self.mine and view.phase is Phase.DISCARD and isinstance(action, Card):
            (self.marked.remove if action in self.marked else self.marked.append)(action)
            return None
        reason = view.objection(action)
        self.calling = isinstance(reason, JokerMustCall) or (
            self.calling and isinstance(action, LeadJoker)
        )
        if isinstance(reason, JokerMustCall | NotYourTurn):
            self.note = Note("", (str(reason),))
        elif reason:
            self.broke_a_rule = self.broke_a_rule or key != DISCARD
            self.note = Note("That is not allowed.", (str(reason),), tone="wrong")
        return None if reason else action

    def _rows(self) -> list[Row]:
        view, aids = self.view, self.aids
        if view.phase is Phase.AUCTION:
            hand = small_row(seat_rows.held(view, aids), "Your hand")
            return [
                seat_rows.calls_by_seat(view),
                seat_rows.bidding_grid(view, aids, suits_only=self.suits_only),
                hand,
            ]
        if view.phase is Phase.DISCARD and self.mine:
            return [
                seat_rows.calls_by_seat(view),
                Row("held", tuple(map(self._discardable, seat_rows.held(view, aids))), "Your hand"),
            ]
        if view.phase is Phase.PARTNER and self.mine:
            return [
                self._callable(),
                choice_row({str(CallPartner(None)): "Play alone"}),
                small_row(seat_rows.held(view, aids), "Your hand"),
            ]
        if view.phase is Phase.JOKER:
            choices = choice_row(suit_choices(NameJoker) | {str(NameJoker(None)): "No suit"})
            return [choices, small_row(seat_rows.held(view, aids), "Your hand")]
        trick = seat_rows.trick_on_show(view)
        rows = [
            seat_rows.trick_at_seats(view, trick, aids) if trick else seat_rows.calls_by_seat(view)
        ]
        if self.calling:
            rows = [self._joker_calls()]
        if view.open_hand and view.contract and view.contract.contractor != view.seat:
            owner = view.contract.contractor.name
            rows.insert(0, small_row(view.open_hand, f"{owner}’s open hand"))
        if trick and view.seat not in trick.seats:
            return [*rows, small_row(seat_rows.held(view, aids), "Your hand, out of play")]
        return [*rows, seat_rows.hand_row(view, aids)] if view.to_act else rows

    def _joker_calls(self) -> Row:
        """A suit that may not be called stays pressable, so that it can say why."""
        tiles = []
        for key, words in suit_choices(LeadJoker).items():
            dim = "dim" in self.aids and self.view.objection(key)
            tiles.append(Tile(words, key, mark="dim" if dim else ""))
        return Row("choices", tuple(tiles))

    def _callable(self) -> Row:
        """Nobody wants a low card, so the best three of each suit are offered."""
        view, order = self.view, seat_rows.order_of(self.view)
        allowed = [card for card in view.rules.pack if not view.objection(CallPartner(card))]
        best = order.sort(card for suit in Suit for card in order.in_suit(allowed, suit)[:3])
        return Row(
            "held", tuple(Tile(card, str(CallPartner(card))) for card in best), "Cards to call"
        )

    def _discardable(self, card: Card) -> Tile:
        tile = seat_rows.card_tile(self.view, card, self.aids)
        tag = tile.tag or ("Kitty" if card in self.view.kitty else "")
        return replace(tile, key=str(card), tag=tag, chosen=card in self.marked)

    def _prompt(self) -> str:
        view, trick = self.view, self.view.trick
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
        if view.phase is Phase.AUCTION:
            return "Your turn: bid or pass."
        if view.phase is Phase.DISCARD:
            return f"The kitty is yours. Mark {view.rules.kitty_size} cards to discard."
        if view.phase is Phase.PARTNER:
            return "Call one of these top cards. Its holder is your partner."
        if view.phase is Phase.JOKER:
            return "Will you give the joker a suit?"
        if not (trick and trick.led):
            return "Call a suit for the joker." if self.calling else "Your turn: lead a card."
        if "dim" not in self.aids:
            return "Your turn."
        if trick.order.in_suit(view.hand, trick.led):
            return f"Your turn: follow {trick.led.plural}."
        return f"Your turn: you have no {trick.led.plural}."


def _keys(action: Action | None) -> set[str]:
    if isinstance(action, Discard):
        return set(map(str, action.cards))
    if isinstance(action, LeadJoker):
        return {str(JOKER), str(action)}
    return (
        {str(action)} if isinstance(action, Card | NameJoker | CallPartner) else {f"call {action}"}
    )
