"""What one seat knows. That is enough to judge its own actions, so they are judged here."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from five_hundred.engine.actions import (
    Action,
    CallPartner,
    Discard,
    LeadJoker,
    NameJoker,
    parse_action,
)
from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.cards import Card, Hand, Suit, jokers_in, labels
from five_hundred.engine.drawn import Drawn
from five_hundred.engine.following import NotHeld
from five_hundred.engine.ladder import ladder
from five_hundred.engine.partners import call_objection
from five_hundred.engine.play import Play
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.terms import TableReason
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import Reason, counted


class Phase(StrEnum):
    """The stages of a deal, in order. Each equals its name in lower case.

    - AUCTION: the players bid or pass.
    - DISCARD: the contractor has taken the kitty, and puts as many cards away.
    - PARTNER: with five players, the contractor calls a card to find a partner.
    - JOKER: with no trumps, a contractor who holds the joker may give it a suit.
    - PLAY: the tricks are played.
    - OVER: the deal can be scored.

    A deal skips the stages that do not apply to it.
    """

    AUCTION = "auction"
    DISCARD = "discard"
    PARTNER = "partner"
    JOKER = "joker"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True)
class WrongMoment(TableReason):
    """An action belongs to another phase of the deal."""

    action: Action
    phase: Phase

    def _words(self) -> str:
        kitty = self.terms.kitty
        return {
            Phase.AUCTION: "the bidding is still going: make a bid, or pass.",
            Phase.DISCARD: f"the contractor has taken the {kitty}, and must discard now.",
            Phase.PARTNER: "first call a card for a partner, or play alone.",
            Phase.JOKER: "first give the joker a suit, or say that it has none.",
            Phase.PLAY: "it is time to play a card.",
            Phase.OVER: "this deal is over.",
        }[self.phase]


@dataclass(frozen=True)
class NoPartnerToCall(Reason):
    """A partner was called at a table that does not call partners."""

    def _words(self) -> str:
        return "a partner is called only at a table of five."


@dataclass(frozen=True)
class NotYourTurn(Reason):
    """A seat tried to act out of turn."""

    to_act: Seat

    def _words(self) -> str:
        return f"it is {self.to_act.name}'s turn."


@dataclass(frozen=True)
class WrongDiscardCount(Reason):
    """The contractor discarded more or fewer cards than the kitty held."""

    given: int
    needed: int

    def _words(self) -> str:
        return f"discard {counted(self.needed, 'card')}, not {self.given}, so that you keep ten."


@dataclass(frozen=True)
class MustDiscardJoker(TableReason):
    """The contractor of a misère kept a joker, under rules that do not allow it."""

    kept: Hand

    def _words(self) -> str:
        return f"in a {self.terms.misere} you must discard {labels(self.kept)}."


class Public:
    """What everybody at the table knows. `Deal` and `SeatView` share it."""

    __slots__ = ()
    phase: Phase
    auction: Auction
    play: Play | None
    scores: tuple[int, ...]

    @property
    def rules(self) -> Rules:
        """The rules that the deal is played by."""
        return self.auction.rules

    @property
    def dealer(self) -> Seat:
        """The seat that dealt. The seat on its left calls first."""
        return self.auction.dealer

    @property
    def totals(self) -> dict[str, int]:
        """The game's score before this deal, by side."""
        return dict(zip(self.rules.table.sides, self.scores, strict=True))

    @property
    def calls(self) -> tuple[tuple[Seat, Call], ...]:
        """The bids and passes so far, as `(seat, call)` pairs."""
        return self.auction.calls

    @property
    def contract(self) -> Contract | None:
        """The winning `bid` and its `contractor`. None during the auction, or if all passed."""
        return self.auction.contract

    @property
    def joker_suit(self) -> Suit | None:
        """The suit that the contractor has given the joker, or None."""
        return self.play.trick.order.joker_suit if self.play else None

    @property
    def called(self) -> Card | None:
        """With five players, the card that the contractor called for a partner. Otherwise None."""
        return self.play.called if self.play else None

    @property
    def contractors(self) -> str:
        """The seats known to be on the contractor's side. A called partner is secret at first."""
        if not self.contract:
            return ""
        return self.rules.table.side_of(self.contract.contractor) + (self.partner or "")

    @property
    def partner(self) -> Seat | None:
        """The seat that held the called card. It is None until that card has been played."""
        return self.play.partner if self.play else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, in the order played."""
        return self.play.tricks if self.play else ()

    @property
    def trick(self) -> Trick | None:
        """The trick under way, which may be empty. None before the discard and at the end."""
        return self.play.trick if self.play and self.phase is not Phase.OVER else None

    @property
    def to_act(self) -> Seat | None:
        """The seat whose turn it is, or None when the deal is over. A seat equals its letter."""
        if self.phase in (Phase.DISCARD, Phase.PARTNER, Phase.JOKER) and self.contract:
            return self.contract.contractor
        return self.trick.to_play if self.trick else self.auction.to_call

    @property
    def next_dealer(self) -> Seat:
        """Who deals after this deal: the dealer's left, unless the rules have a redeal."""
        thrown_in = self.phase is Phase.OVER and self.play is None
        if thrown_in and self.rules.all_pass == "same dealer":
            return self.dealer
        return self.rules.table.left_of(self.dealer)

    def _summary(self) -> str:
        parts = [f"{self.dealer} dealt"]
        if self.contract:
            parts.append(str(self.contract))
        elif self.calls:
            parts.append(", ".join(f"{seat} {call}" for seat, call in self.calls))
        if self.trick:
            parts.append(f"trick {len(self.tricks) + 1}: {self.trick}")
        parts.append(f"{self.to_act} to act ({self.phase})" if self.to_act else "over")
        return "; ".join(parts)


@dataclass(frozen=True, slots=True, repr=False)
class SeatView(Public, Drawn):
    """A deal as one seat knows it, which is all that a fair player may be given.

    >>> from five_hundred import Deal
    >>> view = Deal.shuffled(Rules(), seed=7).seen_by("N")
    >>> view.hand
    Hand.parse('JK KS 10S 5S 9H 10C 6C KD QD 8D')
    >>> print(view.objection("6S"))
    It is West's turn.

    It has the same public facts as a `Deal`, such as `calls`, `contract` and `tricks`, and:

    - `seat` and `hand`: whose view it is, and the cards that they hold now.
    - `kitty` and `discards`: empty unless this seat is the contractor.
    - `open_hand`: the contractor's cards in an open misère, once the first trick is over.
    - `phase`: as in the deal, except that only the contractor sees `Phase.JOKER`. The others see
      `Phase.PLAY`, so that they do not learn who holds the joker.

    A view cannot be moved on. Apply the action to the deal, and ask it for a new view.
    """

    seat: Seat
    hand: Hand
    phase: Phase
    auction: Auction
    play: Play | None
    scores: tuple[int, ...]
    kitty: Hand
    discards: Hand
    open_hand: Hand

    @property
    def allies(self) -> tuple[Seat, ...]:
        """The other seats that this one knows to be playing for the same result.

        With five players, only the holder of the called card has an ally until it is played.
        """
        if not self.contract:
            return self.rules.table.partners(self.seat)
        contractors = self.contractors
        if self.called in self.hand:
            contractors += self.seat
        others = [seat for seat in self.rules.table.seats if seat != self.seat]
        if self.seat in contractors:
            return tuple(seat for seat in others if seat in contractors)
        if self.phase is Phase.PARTNER or (self.called and not self.partner):
            # Any of the others may turn out to be the contractor's partner.
            return ()
        return tuple(seat for seat in others if seat not in contractors)

    @property
    def must_discard(self) -> Hand:
        """The cards that this seat has to put in its discard: at some tables, a misère's joker."""
        if self.rules.misere_discard == "any cards" or self.phase is not Phase.DISCARD:
            return Hand()
        contract = self.contract
        if contract and contract.bid.misere and contract.contractor == self.seat:
            return jokers_in(self.hand)
        return Hand()

    def objection(self, action: Action | str) -> Reason | None:
        """Why this seat may not take `action` now, or None if it may.

        Raises `NotationError` for text that is no action.
        """
        return self._objection(parse_action(action, bidding=self.phase is Phase.AUCTION))

    def _objection(self, action: Action) -> Reason | None:
        to_act = self.to_act
        if to_act and to_act != self.seat:
            return NotYourTurn(to_act)
        if self.phase is Phase.AUCTION and isinstance(action, Call):
            return self.auction.objection(action)
        if self.phase is Phase.DISCARD and isinstance(action, Discard):
            return self._discard_objection(action.cards)
        if isinstance(action, CallPartner) and self.rules.players != 5:
            return NoPartnerToCall()
        if self.phase is Phase.PARTNER and self.play and isinstance(action, CallPartner):
            if action.card is None:
                return None
            order = self.play.trick.order
            return call_objection(action.card, order, self.hand, self.discards, self.rules.pack)
        if self.phase is Phase.JOKER and isinstance(action, NameJoker):
            return None
        if self.phase is Phase.PLAY and self.play and isinstance(action, Card | LeadJoker):
            return self.play.objection(action, self.hand)
        return WrongMoment(action, self.phase, terms=self.rules.terms)

    def legal_actions(self) -> tuple[Action, ...]:
        """Everything that this seat may do now, which is nothing when it is not their turn."""
        return tuple(action for action in self._candidates() if not self._objection(action))

    def _discard_objection(self, cards: Hand) -> Reason | None:
        if len(cards) != self.rules.kitty_size:
            return WrongDiscardCount(len(cards), self.rules.kitty_size)
        for card in cards:
            if card not in self.hand:
                return NotHeld(card)
        kept = self.must_discard.without(*cards)
        return MustDiscardJoker(kept, terms=self.rules.terms) if kept else None

    def _candidates(self) -> list[Action]:
        """The actions that suit the phase, legal or not."""
        if self.phase is Phase.AUCTION:
            return [PASS, *ladder(self.rules).rungs]
        if self.phase is Phase.DISCARD:
            return [Discard(Hand(some)) for some in combinations(self.hand, self.rules.kitty_size)]
        if self.phase is Phase.PARTNER:
            return [CallPartner(card) for card in (None, *self.rules.pack)]
        if self.phase is Phase.JOKER:
            return [NameJoker(suit) for suit in (*Suit, None)]
        leads = [LeadJoker(suit, joker) for joker in jokers_in(self.hand) for suit in Suit]
        return [*self.hand, *leads]

    def __str__(self) -> str:
        return f"{self._summary()}\n{self.seat}: {self.hand}"

    __repr__ = __str__
