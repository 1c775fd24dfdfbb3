"""What the bidding model is told about a bid: the hand, the calls so far, the rules and score."""

from functools import cache, lru_cache
from itertools import takewhile

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import JOKER, Hand, Rank, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.players.game_value import wins_game
from five_hundred.players.hand_count import MISERE, TRUMPS, hand_counter, packed
from five_hundred.players.hidden_cards import suits_of
from five_hundred.players.weights import Features

NO_TRUMPS = TRUMPS.index(None)


def column(bid: Bid) -> int:
    """Where in a count to look for this bid."""
    return MISERE if bid.misere else TRUMPS.index(bid.trumps)


def kind(bid: Bid) -> str:
    """The sort of contract: trumps, no trumps or misère."""
    if bid.misere:
        return "misère"
    return "trumps" if bid.trumps else "no trumps"


class CallFeatures:
    """The features of each bid that the viewer might make or leave standing."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.partners = view.rules.table.partners(view.seat)
        self.bids = [Contract(call, seat) for seat, call in view.calls if isinstance(call, Bid)]
        if view.auction.raising:
            # To keep a bid, or to raise it, is judged as if it were being made afresh.
            self.bids.pop()
        self._table = self._at_the_table()
        self._by_column = cache(self._in_column)

    def of(self, contract: Contract) -> Features:
        """`contract` is the standing one, or one that the viewer could bid."""
        view, bid = self.view, contract.bid
        is_mine = contract.contractor == view.seat
        earlier = self.bids if is_mine else self.bids[:-1]
        under = earlier[-1] if earlier else None
        side = view.rules.table.side_of(contract.contractor)
        is_pushed = under is not None and under.contractor not in side
        return {
            **self._by_column(column(bid)),
            **self._table,
            "mine": is_mine,
            "partners": contract.contractor in self.partners,
            "level": 0 if bid.misere else bid.tricks - 7,
            "six": bid.tricks == 6,
            "open": bid.open or bid.grand,
            "opening_bid": under is None,
            "over_other_side": is_pushed,
            "levels_over_last_bid": _level(bid) - (_level(under.bid) if under else 6),
            "would_win_game": wins_game(view, contract.contractor, bid),
            "stops_them_winning": under is not None
            and is_pushed
            and wins_game(view, under.contractor, under.bid),
        }

    def _at_the_table(self) -> Features:
        view = self.view
        rules, bidders = view.rules, {bid.contractor for bid in self.bids}
        spoken = {seat for seat, _ in view.calls}
        out = view.auction.out
        others = [s for s in rules.table.seats if s != view.seat and s not in self.partners]
        jokers = {bid.contractor for bid in self.bids if bid.bid.tricks == 6 and not bid.bid.trumps}
        totals = view.totals
        ours = totals.pop(rules.table.side_of(view.seat))
        return {
            "partners_who_only_passed": sum(
                s in spoken and s not in bidders for s in self.partners
            ),
            "partners_who_bid": sum(s in bidders for s in self.partners),
            "partners_still_in": sum(s not in out for s in self.partners),
            "partner_showed_joker": not jokers.isdisjoint(self.partners),
            "opponents_who_only_passed": sum(s in spoken and s not in bidders for s in others),
            "opponents_who_bid": sum(s in bidders for s in others),
            "opponents_still_in": sum(s not in out for s in others),
            "opponent_showed_joker": not jokers.isdisjoint(others),
            "i_showed_joker": view.seat in jokers,
            "our_score": ours / rules.goal if rules.goal else 0,
            "their_best_score": max(totals.values()) / rules.goal if rules.goal else 0,
            **_rules_features(rules),
        }

    def _in_column(self, place: int) -> Features:
        view = self.view
        same = [bid for bid in self.bids if column(bid.bid) == place]
        other = [bid for bid in self.bids if column(bid.bid) != place]
        side = (view.seat, *self.partners)
        ours = [bid for bid in same if bid.contractor in side]
        theirs = [bid for bid in same if bid.contractor not in side]
        named_by_partner = bool(ours) and ours[0].contractor != view.seat
        partners_other = [bid.bid for bid in other if bid.contractor in self.partners]
        their_other = [bid.bid for bid in other if bid.contractor not in side]
        return {
            **_hand_features(view.rules, view.hand, place),
            "i_bid_it": _height(ours, (view.seat,)),
            "partner_named_it": named_by_partner,
            "partner_named_it_at": _level(ours[0].bid) - 6 if named_by_partner else 0,
            "partner_raised_it_to": 0 if named_by_partner else _height(ours, self.partners),
            "partner_bid_another_at": max(map(_level, partners_other), default=5) - 5,
            "partner_bid_same_colour": any(_shares_bowers(b, place) for b in partners_other),
            "partner_bid_misere": any(bid.misere for bid in partners_other),
            "they_named_it_at": _level(theirs[0].bid) - 5 if theirs else 0,
            "they_raised_it": len({bid.contractor for bid in theirs}) > 1,
            "they_bid_another_at": max(map(_level, their_other), default=5) - 5,
            "they_bid_same_colour": any(_shares_bowers(b, place) for b in their_other),
        }


def _level(bid: Bid) -> float:
    """A misère stands about as high as a bid of this many tricks."""
    if bid.misere:
        return 10 if bid.open or bid.grand else 7.5
    return bid.tricks


def _height(bids: list[Contract], seats: tuple[Seat, ...]) -> float:
    """How far over five the last of these seats' bids was, or 0 if they made none."""
    return max((_level(bid.bid) - 5 for bid in bids if bid.contractor in seats), default=0)


def _shares_bowers(bid: Bid, place: int) -> bool:
    return bool(bid.trumps) and place < NO_TRUMPS and _colour_mate(place) is bid.trumps


def _colour_mate(place: int) -> Suit | None:
    suit = TRUMPS[place]
    return suit.same_colour if suit else None


@lru_cache(maxsize=64)
def _hand_features(rules: Rules, hand: Hand, place: int) -> Features:
    count = hand_counter(rules).count(packed(hand))
    order = CardOrder.of(TRUMPS[place] if place < MISERE else None, rules.two_jokers)
    suits = [suit for suit in Suit if suit is not order.trumps]
    sides = [order.in_suit(hand, suit) for suit in suits]
    lengths = [len(cards) for cards in sides]
    # The model knows the bowers as the second and third trumps, which a second joker changes.
    right, left = order.top[1:3] if order.trumps else (None, None)
    return {
        "count": count[place] / 2,
        "no_trumps": place == NO_TRUMPS,
        "count_in_best_other_suit": max(count[p] for p in range(NO_TRUMPS) if p != place) / 2,
        "count_in_no_trumps": count[NO_TRUMPS] / 2,
        "trumps": sum(map(order.is_trump, hand)) / 2,
        "joker": JOKER in hand,
        "right_bower": right in hand,
        "left_bower": left in hand,
        "top_trumps": run_from_top(order, rules, hand, order.trumps) / 2,
        "top_cards_in_side_suits": sum(run_from_top(order, rules, hand, s) for s in suits) / 2,
        "side_aces": sum(bool(cards) and cards[0].rank is Rank.ACE for cards in sides),
        "suits_without_ace_or_king": sum(bool(c) and c[0].rank < Rank.KING for c in sides),
        "voids": lengths.count(0),
        "longest_side_suit": max(lengths) / 2,
    }


def run_from_top(order: CardOrder, rules: Rules, hand: Hand, suit: Suit | None) -> int:
    """How many of a suit's highest cards the hand has, without a gap."""
    return sum(1 for _ in takewhile(hand.__contains__, suits_of(order, rules.pack)[suit]))


@lru_cache(maxsize=64)
def _rules_features(rules: Rules) -> Features:
    return {
        "three_players": rules.players == 3,
        "five_players": rules.players == 5,
        "six_players": rules.players == 6,
        "larger_pack": rules.players == 4 and rules.pack_size >= 45,
        "one_call_each": rules.auction == "one call each",
        "may_bid_again": rules.after_pass == "may bid again",
        "misere_over_seven": rules.misere == "over seven",
    }
