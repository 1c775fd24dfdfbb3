"""One whole deal, hidden cards included, from the shuffle to the score."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.actions import (
    Action,
    CallPartner,
    Discard,
    LeadJoker,
    NameJoker,
    parse_action,
)
from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import TRICKS, Call
from five_hundred.engine.cards import JOKER, Card, Hand, tidy
from five_hundred.engine.dealing import deal_out, shuffle
from five_hundred.engine.drawn import Drawn
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.play import Play
from five_hundred.engine.rules import Rules, checked
from five_hundred.engine.scoring import Score, read_totals, score_deal
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase, Public, SeatView
from five_hundred.engine.words import Reason, counted

Cards = str | Iterable[Card | str]
_NOTHING = Hand()


@dataclass(frozen=True, slots=True, repr=False)
class Deal(Public, Drawn):
    """Begin one with `shuffled` or `from_hands`. `held` is each seat's cards now, clockwise."""

    held: tuple[Hand, ...]
    kitty: Hand
    auction: Auction
    scores: tuple[int, ...]
    phase: Phase = Phase.AUCTION
    discards: Hand = _NOTHING
    play: Play | None = None

    @classmethod
    def shuffled(
        cls,
        rules: Rules,
        seed: int | str | None = None,
        *,
        dealer: str | None = None,
        totals: Mapping[str, int] | None = None,
    ) -> Deal:
        random, table = Random(seed), checked(rules).table
        pack = shuffle(rules, random)
        seat = table.seat(dealer or table.seats[int(random.random() * len(table.seats))])
        piles = deal_out(rules, pack, seat)
        hands: dict[str, Cards] = {holder: piles[holder] for holder in table.seats}
        return cls.from_hands(rules, hands, kitty=piles[None], dealer=seat, totals=totals)

    @classmethod
    def from_hands(
        cls,
        rules: Rules,
        hands: Mapping[str, Cards],
        kitty: Cards | None = None,
        dealer: str = "N",
        *,
        totals: Mapping[str, int] | None = None,
    ) -> Deal:
        """Without `kitty`, the cards left over are the kitty."""
        table = checked(rules).table
        by_seat = {table.seat(seat): cards for seat, cards in hands.items()}
        if len(by_seat) < len(hands):
            raise SetupError("One seat has been given two hands. Give each seat one.")
        if absent := [seat.name for seat in table.seats if seat not in by_seat]:
            raise SetupError(f"There is no hand for {absent[0]}. Give each seat {TRICKS} cards.")
        piles = {f"{seat.name}'s hand": (by_seat[seat], TRICKS) for seat in table.seats}
        if kitty is not None:
            piles["the kitty"] = (kitty, rules.kitty_size)
        held = _read_piles(rules, piles)[: len(table.seats)]
        left = rules.pack.without(*(card for hand in held for card in hand))
        return cls(held, left, Auction(rules, table.seat(dealer)), read_totals(rules, totals))

    @property
    def hands(self) -> dict[Seat, Hand]:
        return dict(zip(self.rules.table.seats, self.held, strict=True))

    def seen_by(self, seat: str) -> SeatView:
        seat = self.rules.table.seat(seat)
        contract = self.contract
        mine = contract is not None and contract.contractor == seat
        shown = contract and contract.bid.open and self.tricks
        return SeatView(
            seat=seat,
            hand=self.hands[seat],
            # The others must not learn that the contractor holds the joker.
            phase=Phase.PLAY if self.phase is Phase.JOKER and not mine else self.phase,
            auction=self.auction,
            play=self.play,
            scores=self.scores,
            kitty=self.kitty if mine else _NOTHING,
            discards=self.discards if mine else _NOTHING,
            open_hand=self.hands[contract.contractor] if contract and shown else _NOTHING,
        )

    def legal_actions(self) -> tuple[Action, ...]:
        return self.seen_by(self.to_act or self.dealer).legal_actions()

    def objection(self, action: Action | str) -> Reason | None:
        """Why the seat to act may not do `action`, or None if it may."""
        return self.seen_by(self.to_act or self.dealer).objection(action)

    def apply(self, action: Action | str) -> Deal:
        action = parse_action(action, bidding=self.phase is Phase.AUCTION)
        if reason := self.objection(action):
            raise IllegalAction(reason)
        if isinstance(action, Call):
            return self._call(action)
        if isinstance(action, Discard):
            return self._discard(action.cards)
        if isinstance(action, CallPartner):
            return replace(self, play=Play.begin(self.auction, None, action.card))._ready()
        if isinstance(action, NameJoker):
            play = Play.begin(self.auction, action.suit, self.called)
            return replace(self, phase=Phase.PLAY, play=play)
        assert self.play
        play = self.play.after(action)
        held = self._without(JOKER if isinstance(action, LeadJoker) else action)
        return replace(self, held=held, play=play, phase=Phase.OVER if play.over else Phase.PLAY)

    def score(self) -> Score:
        if self.to_act:
            raise SetupError(f"The deal has no score until it is over: {self.to_act} is to act.")
        contract, table = self.contract, self.rules.table
        side = table.side_of(contract.contractor if contract else self.dealer)
        taken = {each: self.play.won_by(each) if self.play else 0 for each in table.sides}
        tricks = taken[side] + taken.get(self.partner or "", 0)
        bid = contract.bid if contract else None
        return score_deal(self.rules, side, bid, tricks, self.totals, self.partner, taken)

    def _call(self, call: Call) -> Deal:
        deal = replace(self, auction=self.auction.after(call))
        if deal.auction.to_call:
            return deal
        if contract := deal.contract:
            hands = self.hands
            hands[contract.contractor] = tidy((*hands[contract.contractor], *self.kitty))
            return replace(deal, held=tuple(hands.values()), phase=Phase.DISCARD)
        if self.rules.all_pass == "no trumps":
            return replace(deal, phase=Phase.PLAY, play=Play.begin(deal.auction))
        return replace(deal, phase=Phase.OVER)

    def _discard(self, cards: Hand) -> Deal:
        assert self.contract
        play = Play.begin(self.auction)
        deal = replace(self, held=self._without(*cards), discards=cards, play=play)
        if self.rules.players == 5 and not self.contract.bid.misere:
            return replace(deal, phase=Phase.PARTNER)
        return deal._ready()

    def _ready(self) -> Deal:
        assert self.contract
        may_name = (
            self.rules.joker_suit == "may be given"
            and self.contract.bid.trumps is None
            and JOKER in self.hands[self.contract.contractor]
        )
        return replace(self, phase=Phase.JOKER if may_name else Phase.PLAY)

    def _without(self, *cards: Card) -> tuple[Hand, ...]:
        actor = self.to_act
        return tuple(h.without(*cards) if seat == actor else h for seat, h in self.hands.items())

    def __str__(self) -> str:
        hands = [f"{seat}: {hand}" for seat, hand in self.hands.items()]
        aside = f"discards: {self.discards}" if self.discards else f"kitty: {self.kitty}"
        return "\n".join([self._summary(), *hands, aside])

    __repr__ = __str__


def _read_piles(rules: Rules, piles: dict[str, tuple[Cards, int]]) -> tuple[Hand, ...]:
    """Each named pile as a hand, once all are known to come from one pack."""
    hands: dict[str, Hand] = {}
    for name, (cards, _) in piles.items():
        try:
            hands[name] = tidy(Hand.parse(cards))
        except NotationError as error:
            raise NotationError(f"In {name}: {error}") from None
    unused = rules.pack.without(*(card for hand in hands.values() for card in hand))
    spare = f" Not yet dealt: {unused}." if unused else ""
    found: dict[Card, str] = {}
    for name, hand in hands.items():
        for card in hand:
            if card not in rules.pack:
                problem = f"{card}, in {name}, is not in the {len(rules.pack)}-card pack"
                raise SetupError(f"{problem}. Change it.{spare}")
            if found.setdefault(card, name) != name:
                raise SetupError(f"{card} is in both {found[card]} and {name}. Change one.{spare}")
    for name, (_, size) in piles.items():
        if extra := len(hands[name]) - size:
            mend = f"Take out {extra}" if extra > 0 else f"Add {-extra}"
            has = counted(len(hands[name]), "card")
            raise SetupError(
                f"There must be {size} cards in {name}, which has {has}. {mend}.{spare}"
            )
    return tuple(hands.values())
