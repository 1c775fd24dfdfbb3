"""One seat at one moment of a deal: what it sees, and how its presses become an action."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker, card_of
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.following import JokerMustCall
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import MustDiscardJoker, NotYourTurn, Phase, SeatView
from five_hundred.engine.words import capital
from five_hundred.screens.bidding import bidding_grid, every_call
from five_hundred.screens.coach_notes import coach_note
from five_hundred.screens.commentary import latest_move, why_back_in
from five_hundred.screens.felt import Cheer, Felt, SidePanel
from five_hundred.screens.frame import Button, Frame, Mark, Note, Row, Tile
from five_hundred.screens.rows import trumps_fact
from five_hundred.screens.seating import Captions, order_of, seen_felt
from five_hundred.table import prompts, seat_rows


@dataclass(frozen=True)
class Calls:
    """Which calls a table `offers`. With `suits_only`, no trumps and misère are left out too."""

    suits_only: bool = False
    offers: Callable[[SeatView, Call], bool] = lambda view, call: True

    def at(self, view: SeatView) -> list[Call]:
        """Those to put in the grid."""
        calls = (call for call in every_call(view.rules) if self.offers(view, call))
        return [c for c in calls if not (self.suits_only and isinstance(c, Bid) and not c.trumps)]


EVERY_CALL = Calls()


@dataclass(frozen=True)
class TurnStyle:
    """How a turn is drawn. `novices` are the seats whose calls are not to be trusted.

    `faces` are the computer players' portraits, and `face_up` has any other hands that are on
    show. An onlooker sees the table from behind the seat at the `bottom`.
    """

    aids: seat_rows.Aids
    calls: Calls = EVERY_CALL
    novices: tuple[Seat, ...] = ()
    brief: bool = False
    faces: Mapping[str, str] = field(default_factory=dict)
    face_up: Mapping[Seat, Hand] = field(default_factory=dict)
    bottom: Seat | None = None


@dataclass(frozen=True)
class Tip:
    """The coach's choice, and what it says of it. Some coaches can be asked more."""

    action: Action
    note: Note
    why_not: Callable[[Action], Note] | None = None
    odds: Callable[[], Note] | None = None


class Turn:
    """One moment of a deal from one seat, whether or not it is that seat's turn.

    Some actions take several presses: a discard, or a joker that is led and then calls a suit.
    `on_action` is given a legal one, and `on_slip` hears of any that breaks a rule.
    """

    def __init__(
        self,
        view: SeatView,
        style: TurnStyle,
        on_action: Callable[[Action], object],
        on_slip: Callable[[], None] = lambda: None,
    ) -> None:
        self.view, self.style = view, style
        self._on_action, self._on_slip = on_action, on_slip
        self.marked_to_discard: list[Card] = list(view.must_discard)
        # A joker that has been pressed, and has yet to call a suit.
        self.leading_joker: Card | None = None
        # Shown in place of the commentary.
        self.note: Note | None = None
        # What the coach has yet to work out. The next frame asks for it.
        self.pending: Callable[[], None] | None = None
        # The coach's choice, whose tiles are lit.
        self.suggested: Action | None = None
        # While there is one, it hears of each choice, legal or not, and nothing is played.
        self.on_query: Callable[[Action], None] | None = None

    @property
    def mine(self) -> bool:
        """Whether this seat is to act."""
        return self.view.to_act == self.view.seat

    @property
    def _discarding(self) -> bool:
        return self.mine and self.view.phase is Phase.DISCARD

    @property
    def bookmark(self) -> str:
        """The cards that have been marked by choice."""
        return str(Hand(self.marked_to_discard).without(*self.view.must_discard))

    def return_to(self, bookmark: str) -> None:
        """Marks those of these cards that are in the hand."""
        if self._discarding:
            wanted = [*self.view.must_discard, *Hand.parse(bookmark)]
            self.marked_to_discard = [c for c in dict.fromkeys(wanted) if c in self.view.hand]

    def advise(self, coach: Callable[[SeatView], Tip]) -> None:
        """Shows the coach's choice and its reason."""
        tip = coach(self.view)
        self.suggested, self.note = tip.action, tip.note

    def say(self, note: Note | None) -> None:
        """Shows a note, in place of any answer that is still to come."""
        self.pending, self.note = None, note

    def think(self, answer: Callable[[], Note]) -> None:
        """Leaves an `answer` that may take longer than a press should until the table is drawn."""

        def finish() -> None:
            self.pending = None
            self.note = answer()

        self.pending, self.note = finish, coach_note("Let me think…")

    def query_the_marks(self) -> None:
        """Asks about the marked cards, if they make a whole discard."""
        if self.on_query and len(self.marked_to_discard) == self.view.rules.kitty_size:
            self.on_query(Discard(Hand(self.marked_to_discard)))

    def frame(
        self, *buttons: Button, count: str = "", settled: bool = False, unfinished: bool = False
    ) -> Frame:
        """This moment by itself, as a question."""
        return Frame(
            self.prompt(),
            self.facts(),
            self.rows(),
            self.words(),
            buttons if settled else (*self.buttons(), *buttons),
            settled=settled,
            unfinished=unfinished,
            count=count,
            felt=self.felt(),
            panels=self.panels(),
            wait=1 if self.pending else 0,
            then=self.pending,
        )

    def prompt(self, *, is_forced: bool = False) -> str:
        """What is to be done. A card that `is_forced` is about to play itself."""
        view = self.view
        if self.style.brief and (is_forced or not self.mine):
            return "Watch."
        if not self.mine:
            return prompts.waiting(view)
        if self.on_query and not self.leading_joker:
            return "Just asking: nothing is played."
        if self._discarding:
            return prompts.to_discard(view, len(self.marked_to_discard), brief=self.style.brief)
        if self.leading_joker:
            return f"Call a suit for {self.leading_joker.label}."
        if view.phase is Phase.PLAY:
            return prompts.to_play(view, brief=self.style.brief, aided="dim" in self.style.aids)
        return prompts.before_play(view, may_pass=self.style.calls.offers(view, PASS))

    def facts(self) -> tuple[str, ...]:
        """The labels along the top. A brief table has no running score."""
        if not self.style.brief:
            return seat_rows.facts(self.view, self.style.aids)
        trumps = order_of(self.view).trumps
        return (trumps_fact(trumps),) if trumps else ()

    def panels(self) -> tuple[SidePanel, ...]:
        """The last trick and the bidding, for which a brief table has no room."""
        return () if self.style.brief else seat_rows.panels(self.view, self.style.novices)

    def words(self) -> Note:
        """The latest note, or else what has just happened."""
        if self.note:
            return self.note
        if self.style.brief:
            return prompts.about_the_last_trick(self.view)
        return Note(lines=(self._commentary(),))

    def buttons(self) -> tuple[Button, ...]:
        """The button that ends a discard, when there is one."""
        may_discard = self._discarding and not self.on_query
        return (Button("Discard", self._discard, main=True),) if may_discard else ()

    def felt(self, cheer: Cheer | None = None) -> Felt:
        """The table, with this seat's cards to press."""
        view, style = self.view, self.style
        legal = set(map(_card_in, view.legal_actions())) if view.phase is Phase.PLAY else set()
        others = {seat: order_of(view).sort(hand) for seat, hand in style.face_up.items()}
        return seen_felt(
            view,
            tile=lambda seat, card: self._own(card, legal) if seat == view.seat else Tile(card),
            viewer=style.bottom,
            shown=others | {view.seat: seat_rows.held(view, style.aids)},
            captions=Captions("bowers" in style.aids, style.novices, style.brief, style.faces),
            cheer=cheer,
        )

    def rows(self) -> tuple[Row, ...]:
        """What there is to choose from, when it is not a card in the hand."""
        view, dim = self.view, "dim" in self.style.aids
        if not self.mine:
            return ()
        if view.phase is Phase.AUCTION:
            calls = self.style.calls.at(view)
            return (bidding_grid(view, calls, self._try, dim=dim, suggested=self.suggested),)
        if view.phase is Phase.PARTNER:
            return (self._cards_to_call(),)
        if view.phase is Phase.JOKER:
            tiles = [self._choice(suit.label, NameJoker(suit)) for suit in Suit]
            return (Row("choices", (*tiles, self._choice("No suit", NameJoker(None)))),)
        if joker := self.leading_joker:
            # A suit that may not be called stays pressable, so that it can say why.
            leads = {suit.label: LeadJoker(suit, joker) for suit in Suit}
            tiles = [self._choice(s, a, dim and bool(view.objection(a))) for s, a in leads.items()]
            return (Row("choices", tuple(tiles)),)
        return ()

    def _commentary(self) -> str:
        view = self.view
        if view.must_discard:
            return str(MustDiscardJoker(view.must_discard, terms=view.rules.terms))
        words = latest_move(view, bowers="bowers" in self.style.aids)
        if self.mine and view.phase is Phase.AUCTION:
            return f"{words} {why_back_in(view)}".strip()
        return words

    def _own(self, card: Card, legal: set[Card | None]) -> Tile:
        """In play an illegal card stays pressable, so that it can say why."""
        view = self.view
        tag = seat_rows.bower_tag(view, card, self.style.aids)
        if self._discarding:
            tag = tag or (capital(view.rules.terms.kitty) if card in view.kitty else "")
            mark, tag = self._marks(card, tag)
            chosen, action = card in self.marked_to_discard, partial(self._toggle, card)
            return Tile(card, mark=mark, tag=tag, chosen=chosen, action=action)
        if not (view.phase is Phase.PLAY and view.trick and view.seat in view.trick.seats):
            return Tile(card)
        return self._choice(
            card, card, "dim" in self.style.aids and self.mine and card not in legal, tag
        )

    def _choice(self, shows: Card | str, action: Action, dim: bool = False, tag: str = "") -> Tile:
        mark, tag = self._marks(action, tag, dim)
        return Tile(shows, str(action), mark=mark, tag=tag, action=partial(self._try, action))

    def _marks(self, choice: Action, tag: str, dim: bool = False) -> tuple[Mark, str]:
        """A tile's mark and tag, which are the coach's if it is a step to the coach's choice."""
        suggested = self.suggested
        steps = (
            suggested.cards if isinstance(suggested, Discard) else (suggested, _card_in(suggested))
        )
        return ("lit", "Coach") if choice in steps else ("dim" if dim else "", tag)

    def _cards_to_call(self) -> Row:
        """Nobody wants a low card, so the best three of each suit are offered."""
        view = self.view
        order = order_of(view)
        allowed = [card for card in view.rules.pack if not view.objection(CallPartner(card))]
        best = order.sort(card for suit in Suit for card in order.in_suit(allowed, suit)[:3])
        tiles = (self._choice(card, CallPartner(card)) for card in best)
        return Row("held", (*tiles, self._choice("Play alone", CallPartner(None))), "Cards to call")

    def _toggle(self, card: Card) -> None:
        if card in self.view.must_discard:
            self.note = Note(lines=(self._commentary(),), tone="hint")
            return
        if card in self.marked_to_discard:
            self.marked_to_discard.remove(card)
        else:
            self.marked_to_discard.append(card)
        self.query_the_marks()

    def _discard(self) -> object:
        return self._try(Discard(Hand(self.marked_to_discard)))

    def _try(self, action: Action) -> object:
        reason = self.view.objection(action)
        if not isinstance(action, LeadJoker):
            must_call = isinstance(reason, JokerMustCall)
            self.leading_joker = action if must_call and isinstance(action, Card) else None
        if self.on_query and not isinstance(reason, JokerMustCall):
            return self.on_query(action)
        if isinstance(reason, JokerMustCall | NotYourTurn):
            self.note = Note("", (str(reason),))
        elif reason:
            self.note = Note("That is not allowed.", (str(reason),), tone="wrong")
            # Marking too few or too many cards is no slip.
            if not isinstance(action, Discard):
                self._on_slip()
        return None if reason else self._on_action(action)


def _card_in(action: Action | None) -> Card | None:
    return card_of(action) if isinstance(action, Card | LeadJoker) else None
