"""Names for well-known mistakes. They decide nothing: the judge finds a mistake, and these name it.

Each check is narrow, and needs a legal choice that avoids it.
"""

from enum import Enum

from five_hundred.engine.actions import card_of
from five_hundred.engine.bids import TRICKS, Bid, Call
from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit, jokers_in
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import Seat
from five_hundred.engine.terms import Terms
from five_hundred.engine.view import SeatView
from five_hundred.players.game_value import wins_game
from five_hundred.players.knowledge import Knowledge, Move


class Fault(Enum):
    """A well-known mistake. Its value is the template of the advice that was ignored."""

    TEN_WITHOUT_JOKER = "Don't bid ten without the joker, unless partner has shown it."
    TEN_WITHOUT_WHITE_JOKER = "Don't bid ten without the white joker, unless partner shows a joker."
    MORE_THAN_NEEDED = "Bid no more than you need to win the game."
    SUPPORT_TWICE = "Partner's raise already counts your cards. Don't count them twice."
    DISCARDS_A_WINNER = "Keep your trumps and your aces."
    MISSES_A_VOID = "Discard to empty a suit, so that you can trump it."
    UNGUARDS = "In no trumps, keep a small card to guard a king."
    KEEPS_THE_JOKER = "In a {misere}, discard the joker."
    LEAVES_TRUMPS_OUT = "As contractor, draw trumps from the top."
    DRAWS_TOO_LONG = "Stop leading trumps once the defenders have none."
    BEATS_PARTNER = "Don't trump or overtake partner's winner."
    WINS_DEARLY = "Last to play, win as cheaply as you can."
    WASTES_THE_JOKER = "Second to play, don't spend the joker on a small trump."
    KEEPS_A_HIGH_LOSER = "In a {misere}, play your highest card that loses."
    RESCUES_THE_CONTRACTOR = "Against a {misere}, get under the contractor."
    KEEPS_A_HIGH_CARD = "When you can't put the contractor in, shed your highest card."
    LEADS_A_VOID = "Against a {misere}, never lead a suit that the contractor lacks."

    def advice_in(self, terms: Terms) -> str:
        """The advice that was ignored, in a table's words."""
        return terms.fill(self.value)


def call_fault(view: SeatView, call: Call) -> Fault | None:
    """The well-known mistake that `call` would be, if any."""
    if not isinstance(call, Bid) or call.misere:
        return None
    partners = view.rules.table.partners(view.seat)
    standing = view.auction.standing
    signalled = any(seat in partners and bid == Bid(6) for seat, bid in view.calls)
    if call.tricks == TRICKS and JOKER not in view.hand and not signalled:
        return Fault.TEN_WITHOUT_WHITE_JOKER if view.rules.two_jokers else Fault.TEN_WITHOUT_JOKER
    if standing and view.auction.raising and wins_game(view, view.seat, standing.bid):
        return Fault.MORE_THAN_NEEDED
    lower = Bid(call.tricks - 1, call.trumps)
    if not view.auction.objection(lower) and wins_game(view, view.seat, lower):
        return Fault.MORE_THAN_NEEDED
    if not standing or standing.contractor not in partners or standing.bid.misere:
        return None
    if standing.bid.trumps is not call.trumps:
        return None
    if wins_game(view, standing.contractor, standing.bid):
        return Fault.MORE_THAN_NEEDED
    mine = (bid for seat, bid in view.calls if seat == view.seat and isinstance(bid, Bid))
    return Fault.SUPPORT_TWICE if any(bid.trumps is call.trumps for bid in mine) else None


def discard_fault(hand: Hand, bid: Bid, thrown: Hand) -> Fault | None:
    """The well-known mistake that throwing these cards from `hand` would be, if any."""
    if bid.misere:
        return Fault.KEEPS_THE_JOKER if jokers_in(hand).without(*thrown) else None
    order = CardOrder.of(bid.trumps)
    spare = [card for card in hand if not order.is_trump(card) and card.rank < Rank.ACE]
    if sum(card in spare for card in thrown) < min(len(spare), len(thrown)):
        return Fault.DISCARDS_A_WINNER
    if any(map(order.is_trump, thrown)) and not all(map(order.is_trump, hand.without(*thrown))):
        return Fault.DISCARDS_A_WINNER
    suits = [order.in_suit(hand, suit) for suit in Suit if suit is not bid.trumps]
    side_suits = [cards for cards in suits if cards]
    if bid.trumps is None:
        guarded = [cards for cards in side_suits if cards[0].rank is Rank.KING and len(cards) > 1]
        bared = any(len(cards.without(*thrown)) < 2 for cards in guarded)
        had_others = len(spare) - 2 * len(guarded) >= len(thrown)
        return Fault.UNGUARDS if bared and had_others else None
    could_empty = any(len(c) <= len(thrown) and c[0].rank < Rank.KING for c in side_suits)
    emptied = any(not cards.without(*thrown) for cards in side_suits)
    return Fault.MISSES_A_VOID if could_empty and not emptied else None


def play_fault(known: Knowledge, move: Move) -> Fault | None:
    """The well-known mistake that `move` would be, if any."""
    if known.play.misere:
        if known.attacking:
            return _misere_fault(known, card_of(move))
        return _defence_fault(known, move)
    return _follow_fault(known, card_of(move)) if known.trick.cards else _lead_fault(known, move)


def _lead_fault(known: Knowledge, move: Move) -> Fault | None:
    if not (known.trumps and known.attacking):
        return None
    card = card_of(move)
    trumps = known.mine[known.trumps]
    if not known.foes_may_hold_trumps:
        others = len(trumps) < len(known.view.hand)
        return Fault.DRAWS_TOO_LONG if card in trumps and others else None
    in_control = len(trumps) > 1 and 2 * len(trumps) >= len(known.out[known.trumps])
    should = known.seat == known.contractor and in_control and known.winners(known.trumps)
    return Fault.LEAVES_TRUMPS_OUT if should and move not in known.equals[trumps[0]] else None


def _follow_fault(known: Knowledge, card: Card) -> Fault | None:
    if not known.wins_so_far(card):
        return None
    trick = known.trick
    cards = list(map(card_of, known.moves))
    could_leave_it = known.partner_is_winning and not all(map(known.wins_so_far, cards))
    if could_leave_it and _should_win(known, trick.winning_card):
        return Fault.BEATS_PARTNER
    cheaper = [c for c in cards if known.beats(card, c) and c not in known.equals[card]]
    if not known.behind and any(map(known.wins_so_far, cheaper)):
        return Fault.WINS_DEARLY
    lead = trick.cards[0]
    second = len(trick.cards) == 1
    small = known.order.is_trump(lead) and known.order.height(lead) <= Rank.TEN
    return Fault.WASTES_THE_JOKER if card is JOKER and second and small and cheaper else None


def _should_win(known: Knowledge, card: Card) -> bool:
    """Whether no opponent still to play is likely to beat it: by a higher card, or a known void."""
    led, foes = known.trick.led, [seat for seat in known.behind if seat in known.foes]
    may_trump = (not known.may_hold(foe, led) and known.may_hold(foe, known.trumps) for foe in foes)
    return not foes or not (known.above(card) or any(may_trump))


def _is_highest(known: Knowledge, card: Card, among: list[Card]) -> bool:
    return known.order.in_suit(among, known.order.suit_of(card))[0] in known.equals[card]


def _misere_fault(known: Knowledge, card: Card) -> Fault | None:
    losers = [c for c in map(card_of, known.moves) if not known.wins_so_far(c)]
    if losers and not (card in losers and _is_highest(known, card, losers)):
        return Fault.KEEPS_A_HIGH_LOSER
    return None


def _defence_fault(known: Knowledge, move: Move) -> Fault | None:
    card = card_of(move)
    cards = list(map(card_of, known.moves))
    if not known.trick.cards:
        lacking = [m for m in known.moves if _all_lack(known, known.foes, _suit_led(known, m))]
        return Fault.LEADS_A_VOID if move in lacking and lacking != known.moves else None
    if known.trick.winner in known.foes and not all(map(known.wins_so_far, cards)):
        return Fault.RESCUES_THE_CONTRACTOR if known.wins_so_far(card) else None
    to_come = [seat for seat in known.behind if seat in known.foes]
    if not _all_lack(known, to_come, known.trick.led):
        return None
    return None if _is_highest(known, card, cards) else Fault.KEEPS_A_HIGH_CARD


def _all_lack(known: Knowledge, seats: list[Seat], suit: Suit | None) -> bool:
    return not any(known.may_hold(seat, suit) for seat in seats)


def _suit_led(known: Knowledge, move: Move) -> Suit | None:
    return known.order.suit_of(move) if isinstance(move, Card) else move.calls
