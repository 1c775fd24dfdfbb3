"""One whole deal, hidden cards included, from the shuffle to the score."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.actions import (
    Action,
    CallPartner,
    Discard,
    NameJoker,
    card_of,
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
    """One deal of 500 at one moment, with every card in it, hidden or not.

    Begin with `Deal.shuffled` or `Deal.from_hands`. A deal never changes: `apply` takes an action
    for the seat whose turn it is, and returns the next deal. First comes the auction.

    >>> deal = Deal.shuffled(Rules(), seed=7)
    >>> print(deal.to_act, deal.hands["W"])
    W 9S 7S 10H 7H 4H KC 7C JD 7D 5D
    >>> for call in ["7D", "pass", "pass", "pass"]:
    ...     deal = deal.apply(call)
    >>> print(deal.contract)
    7D by W

    The contractor has now picked up the kitty. They discard as many cards, and lead.

    >>> deal = deal.apply("discard 7S 9S 8C").apply("10H")

    `legal_actions` lists what may be done next, and `objection` says why anything else may not.

    >>> deal.legal_actions()
    (Card.parse('9H'),)
    >>> print(deal.objection("KS"))
    Hearts were led, so you must play 9♥.

    When nobody is left to act, the deal has a `score`, which a `Game` can `add`.

    >>> while deal.to_act:
    ...     deal = deal.apply(deal.legal_actions()[0])
    >>> print(deal.score())
    North–South took 8 tricks at 10 a trick: 80.
    East–West bid 7♦ but took 2 tricks, so they lose its value, 180.

    `phase` is the `Phase` that the deal has reached. `hands`, `kitty` (as it was dealt) and
    `discards` are the hidden cards, so give a player only `seen_by(seat)`. The other fields are the
    engine's own: read them through the properties below.
    """

    # Each seat's cards now, and each side's total before this deal, are in the table's order.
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
        """A new deal from a shuffled pack. A `seed` gives the same deal in every release.

        >>> Deal.shuffled(Rules(), seed=7, dealer="N").to_act
        'E'

        Without a `dealer`, the shuffle picks one. `totals` is the game's score so far, by side.

        Raises `NotationError` for an unknown seat or side, and `SetupError` if `rules` are not
        `Rules` or a total is not a whole number.
        """
        random = Random(seed)
        table = checked(rules).table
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
        """A new deal with ten given cards for each seat. By default the rest are the kitty.

        >>> hands = {
        ...     "N": "JK AS KS QS JS AH KH AC KC AD",
        ...     "E": "10S 9S 8S QH JH 10H QC JC KD QD",
        ...     "S": "7S 6S 9H 8H 7H 10C 9C JD 10D 9D",
        ...     "W": "5S 6H 5H 4H 8C 7C 6C 8D 7D 6D",
        ... }
        >>> Deal.from_hands(Rules(), hands, dealer="W").kitty
        Hand.parse('5C 5D 4D')

        `totals` is the game's score so far, by side.

        Raises `NotationError` for a card or seat that cannot be read, and `SetupError` if the cards
        could not have been dealt from the pack.
        """
        table = checked(rules).table
        by_seat = {table.seat(seat): cards for seat, cards in hands.items()}
        if len(by_seat) < len(hands):
            raise SetupError("One seat has been given two hands. Give each seat one.")
        if absent := [seat.place for seat in table.seats if seat not in by_seat]:
            raise SetupError(f"There is no hand for {absent[0]}. Give each seat {TRICKS} cards.")
        piles = {f"{seat.place}'s hand": (by_seat[seat], TRICKS) for seat in table.seats}
        if kitty is not None:
            piles[f"the {rules.terms.kitty}"] = (kitty, rules.kitty_size)
        held = _read_piles(rules, piles)[: len(table.seats)]
        left = rules.pack.without(*(card for hand in held for card in hand))
        return cls(held, left, Auction(rules, table.seat(dealer)), read_totals(rules, totals))

    @property
    def hands(self) -> dict[Seat, Hand]:
        """The cards that each seat holds now."""
        return dict(zip(self.rules.table.seats, self.held, strict=True))

    def seen_by(self, seat: str) -> SeatView:
        """The deal as one seat knows it, without the cards that are hidden from that seat.

        >>> Deal.shuffled(Rules(), seed=7).seen_by("north").hand
        Hand.parse('JK KS 10S 5S 9H 10C 6C KD QD 8D')

        Raises `NotationError` if there is no such seat.
        """
        seat = self.rules.table.seat(seat)
        contract = self.contract
        is_contractor = contract is not None and contract.contractor == seat
        is_shown = contract and contract.bid.open and self.tricks
        return SeatView(
            seat=seat,
            hand=self.hands[seat],
            # The others must not learn that the contractor holds the joker.
            phase=Phase.PLAY if self.phase is Phase.JOKER and not is_contractor else self.phase,
            auction=self.auction,
            play=self.play,
            scores=self.scores,
            kitty=self.kitty if is_contractor else _NOTHING,
            discards=self.discards if is_contractor else _NOTHING,
            open_hand=self.hands[contract.contractor] if contract and is_shown else _NOTHING,
        )

    def legal_actions(self) -> tuple[Action, ...]:
        """Everything that the seat to act may do, which is nothing once the deal is over.

        >>> deal = Deal.shuffled(Rules(), seed=7).apply("10H")
        >>> [str(action) for action in deal.legal_actions()]
        ['pass', '10NT']
        """
        return self.seen_by(self.to_act or self.dealer).legal_actions()

    def objection(self, action: Action | str) -> Reason | None:
        """Why the seat to act may not take `action`, or None if it may.

        >>> print(Deal.shuffled(Rules(), seed=7).objection("misere"))
        Misère may be bid only over a bid of seven, and nobody has bid yet.

        The reason's fields hold the evidence. Raises `NotationError` for text that is no action.
        """
        return self.seen_by(self.to_act or self.dealer).objection(action)

    def apply(self, action: Action | str) -> Deal:
        """The deal after the seat to act takes `action`. This deal is unchanged.

        >>> Deal.shuffled(Rules(), seed=7).apply("6 hearts").to_act
        'N'

        An action is one of `legal_actions()`, or text that suits the phase:

        - auction: '7H', '6NT', 'misere', 'open misere', 'grand nullo' or 'pass'
        - discard: 'discard 5S 7C 6C'
        - partner: 'partner AS' or 'partner none'
        - joker: 'joker is H' or 'joker is none'
        - play: a card such as '10H', or 'JK calls H' to lead a joker that has no suit

        Raises `IllegalAction`, whose `reason` says why, if the rules forbid it, and `NotationError`
        for text that is no action.
        """
        action = parse_action(action, bidding=self.phase is Phase.AUCTION)
        if reason := self.objection(action):
            raise IllegalAction(reason)
        if isinstance(action, Call):
            return self._call(action)
        if isinstance(action, Discard):
            return self._discard(action.cards)
        if isinstance(action, CallPartner):
            return replace(self, play=Play.begin(self.auction, called=action.card))._start_play()
        if isinstance(action, NameJoker):
            play = Play.begin(self.auction, action.suit, self.called)
            return replace(self, phase=Phase.PLAY, play=play)
        assert self.play
        play = self.play.after(action)
        held = self._without(card_of(action))
        return replace(self, held=held, play=play, phase=Phase.OVER if play.over else Phase.PLAY)

    def score(self) -> Score:
        """What the finished deal scores: `points` by side, and the `lines` that explain them.

        Raises `SetupError` if the deal is not over.
        """
        if self.to_act:
            raise SetupError(f"The deal has no score until it is over: {self.to_act} is to act.")
        contract, table = self.contract, self.rules.table
        side = table.side_of(contract.contractor if contract else self.dealer)
        taken = {each: self.play.won_by(each) if self.play else 0 for each in table.sides}
        tricks = taken[side]
        if self.partner:
            tricks += taken[self.partner]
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
        return deal._start_play()

    def _start_play(self) -> Deal:
        """Moves on to the play, unless the contractor may first give the joker a suit."""
        assert self.contract
        may_name = (
            self.rules.joker_suit == "may be given"
            and self.contract.bid.trumps is None
            and JOKER in self.hands[self.contract.contractor]
        )
        return replace(self, phase=Phase.JOKER if may_name else Phase.PLAY)

    def _without(self, *cards: Card) -> tuple[Hand, ...]:
        """Every hand, once the seat to act has parted with `cards`."""
        actor = self.to_act
        return tuple(h.without(*cards) if seat == actor else h for seat, h in self.hands.items())

    def __str__(self) -> str:
        hands = [f"{seat}: {hand}" for seat, hand in self.hands.items()]
        kitty = f"{self.rules.terms.kitty}: {self.kitty}"
        aside = f"discards: {self.discards}" if self.discards else kitty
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
    pile_of: dict[Card, str] = {}
    for name, hand in hands.items():
        for card in hand:
            if card not in rules.pack:
                problem = f"{card}, in {name}, is not in the {len(rules.pack)}-card pack"
                raise SetupError(f"{problem}. Change it.{spare}")
            if card in pile_of:
                problem = f"{card} is in both {pile_of[card]} and {name}"
                raise SetupError(f"{problem}. Change one.{spare}")
            pile_of[card] = name
    for name, (_, size) in piles.items():
        if extra := len(hands[name]) - size:
            mend = f"Take out {extra}" if extra > 0 else f"Add {-extra}"
            has = counted(len(hands[name]), "card")
            raise SetupError(
                f"There must be {size} cards in {name}, which has {has}. {mend}.{spare}"
            )
    return tuple(hands.values())
