"""What is certain, by counting: tricks that a seat takes however the other cards lie.

It may miss a sure trick, but never counts one that is not.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from five_hundred.engine.actions import Action, Discard, LeadJoker, NameJoker, card_of
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import first_trick_seats
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.game_value import wins_game
from five_hundred.players.knowledge import Knowledge, Move


@dataclass(frozen=True)
class Holding:
    """By suit, the heights of a seat's cards and of those that others may hold, highest first.

    Without `trumps`, a joker that has no suit does their work. It is under None.
    """

    trumps: Suit | None
    mine: Mapping[Suit | None, Sequence[int]]
    out: Mapping[Suit | None, Sequence[int]]

    @classmethod
    def of(cls, order: CardOrder, mine: Iterable[Card], out: Iterable[Card]) -> "Holding":
        def by_suit(cards: Iterable[Card]) -> dict[Suit | None, list[int]]:
            found: dict[Suit | None, list[int]] = {suit: [] for suit in (*Suit, None)}
            for card in sorted(cards, key=order.height, reverse=True):
                found[order.suit_of(card)].append(order.height(card))
            return found

        return cls(order.trumps, by_suit(mine), by_suit(out))

    def unavoidable(self) -> int:
        """The trumps that win whenever they are played. Each higher one can spoil only one."""
        spoilers, won = list(self.out[self.trumps]), 0
        for height in self.mine[self.trumps]:
            if spoilers and spoilers[0] > height:
                del spoilers[0]
            else:
                won += 1
        return won

    def on_lead(self, drawn: Suit | None = None) -> int:
        """The tricks to be cashed from the top, when a round of some suit has just been `drawn`."""

        def run(suit: Suit | None) -> tuple[int, bool]:
            """Its winners, and whether they leave nobody else with a card of the suit."""
            mine, out = self.mine[suit], self.out[suit]
            top = sum(not out or height > out[0] for height in mine)
            clears = top >= len(out) - (suit is not None and suit is drawn)
            return len(mine) if clears else top, clears

        can_be_trumped = not run(self.trumps)[1] if self.trumps else self.out[None]
        if can_be_trumped:
            return self.unavoidable()
        return sum(run(suit)[0] for suit in self.mine)

    def off_lead(self) -> int:
        """The tricks that it takes when somebody else leads."""

        def is_stopped(suit: Suit) -> bool:
            mine, out = self.mine[suit], self.out[suit]
            return not out or (mine[0] > out[0] if mine else bool(self.mine[self.trumps]))

        if self.out[self.trumps] or not all(map(is_stopped, Suit)):
            return self.unavoidable()
        return self.on_lead()

    def can_duck_everything(self) -> bool:
        """Whether it can lose every trick that somebody else leads to."""
        return not self.mine[None] and all(
            mine < theirs
            for suit in Suit
            for mine, theirs in zip(self.mine[suit][::-1], self.out[suit][::-1], strict=False)
        )


@dataclass(frozen=True)
class TrickRange:
    """The `fewest` and the `most` tricks that the contractors can end with.

    With no contract, they are those of the viewer's side.
    """

    fewest: int = 0
    most: int = TRICKS


def contract_after(view: SeatView, action: Action) -> Contract | None:
    """The contract, or the bid that would be played if nobody called after `action`."""
    contract = Contract(action, view.seat) if isinstance(action, Bid) else view.auction.standing
    return None if contract and is_inkle(contract.bid, view.rules) else contract


def is_attacking(view: SeatView, contract: Contract | None) -> bool:
    """Whether the viewer knows that they are playing for the contract, or there is none."""
    if contract is None or contract.contractor == view.seat:
        return True
    return contract.contractor in view.allies


def tricks_so_far(view: SeatView, contract: Contract | None) -> tuple[int, int]:
    """The tricks that the viewer knows the contractors to have won, and to have lost."""
    if not view.play:
        return 0, 0
    ours = view.play.won_by("".join([view.seat, *view.allies]))
    theirs, attacking = len(view.tricks) - ours, is_attacking(view, contract)
    if view.called and not view.partner and view.called not in view.hand:
        # Any other seat may turn out to be the contractor's partner.
        theirs = 0 if attacking else view.play.won_by(view.contractors)
    return (ours, theirs) if attacking else (theirs, ours)


def bounds_after(view: SeatView, action: Action, contract: Contract | None) -> TrickRange:
    """What the viewer can make sure of after `action`. In the auction, `contract` is supposed."""
    attacking, (won, lost) = is_attacking(view, contract), tricks_so_far(view, contract)
    if contract and contract.bid.misere:
        if attacking and isinstance(action, Move):
            return _in_own_misere(Knowledge(view), action, won)
        return TrickRange(won)
    if isinstance(action, Move):
        sure = _after_a_card(Knowledge(view), action)
    else:
        sure = _before_the_play(view, action, contract)
    return (
        TrickRange(won + sure, TRICKS - lost)
        if attacking
        else TrickRange(won, TRICKS - lost - sure)
    )


def settles_it(view: SeatView, action: Action) -> bool:
    """Whether the viewer's side is then sure of the result it wants or, for a bid, of the game."""
    contract = view.contract
    if isinstance(action, Bid) and wins_game(view, view.seat, action):
        contract = Contract(action, view.seat)
    if not contract:
        return False
    bounds, wanted = bounds_after(view, action, contract), is_attacking(view, contract)
    return all(contract.bid.made_with(tricks) == wanted for tricks in (bounds.fewest, bounds.most))


def sure_on_lead(view: SeatView) -> int:
    """How many more tricks the viewer, who is about to lead, can take by themselves."""
    known = Knowledge(view)
    return Holding.of(known.order, view.hand, _still_held(known)).on_lead()


def _before_the_play(view: SeatView, action: Action, contract: Contract | None) -> int:
    rules = view.rules
    order = CardOrder.of(contract.bid.trumps if contract else None, rules.two_jokers)
    if isinstance(action, NameJoker):
        order = replace(order, joker_suit=action.suit)
    hand = view.hand.without(*action.cards) if isinstance(action, Discard) else view.hand
    holding = Holding.of(order, hand, rules.pack.without(*view.hand, *view.discards))
    if view.phase is Phase.AUCTION and not (contract and contract.contractor == view.seat):
        # With five, it is not yet known which side the viewer will be on.
        return 0 if rules.players == 5 else holding.unavoidable()
    leads = first_trick_seats(rules, contract, view.dealer)[0] == view.seat
    return holding.on_lead() if leads else holding.off_lead()


def _still_held(known: Knowledge) -> list[Card]:
    """The cards that another seat in play may hold."""
    others = [*known.friends, *known.foes]
    suits = [suit for suit in known.out if any(known.may_hold(seat, suit) for seat in others)]
    return [card for suit in suits for card in known.out[suit]]


def _after_a_card(known: Knowledge, move: Move) -> int:
    card, trick, order = card_of(move), known.trick, known.order
    led = move.calls if isinstance(move, LeadJoker) else trick.led or order.suit_of(card)
    out = _still_held(known)
    rest = Holding.of(order, known.view.hand.without(card), out)
    if not known.wins_so_far(card):
        return rest.off_lead()
    beaters = {order.suit_of(c) for c in out if order.power(c, led) > order.power(card, led)}
    if not any(known.may_hold(seat, suit) for seat in known.behind for suit in beaters):
        return 1 + rest.on_lead(None if trick.cards else led)
    return max(rest.off_lead(), Holding.of(order, known.view.hand, out).unavoidable())


def _in_own_misere(known: Knowledge, move: Move, won: int) -> TrickRange:
    card = card_of(move)
    rest = Holding.of(known.order, known.view.hand.without(card), _still_held(known))
    takes_it = known.wins_so_far(card) and not known.behind
    is_safe = not (known.friends or known.wins_so_far(card)) and rest.can_duck_everything()
    return TrickRange(won + takes_it + rest.unavoidable(), won if is_safe else TRICKS)
