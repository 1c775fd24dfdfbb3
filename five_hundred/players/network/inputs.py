# cython: infer_types=True
"""Writes down what a seat sees, as a row of small numbers. Any change here needs new weights."""

from array import array

from five_hundred.players.network.choices import Choices
from five_hundred.players.network.codes import (
    AUCTION,
    DISCARD,
    GRAND_NULLO,
    HIDDEN_INPUTS,
    INPUTS,
    JOKER_GIVEN,
    MISERE,
    NO_SUIT,
    NO_TRUMPS,
    NOBODY,
    OPEN_MISERE,
    OUTPUTS,
    OVER,
    PLAY,
    WASTEFUL,
    YES,
)
from five_hundred.players.network.fast_deal import FastDeal


class Inputs:
    """Room for so many `rows` of inputs, one after another in `numbers`."""

    def __init__(self, rows: int = 1, *, for_training: bool = False) -> None:
        self.choices = Choices()
        self.sight = self.choices.sight
        self.width = INPUTS + (HIDDEN_INPUTS if for_training else 0)
        self.numbers = array("B", [0]) * (rows * self.width)
        # For training, by row: one more than each output's action, and the seat in each slot.
        self.actions = array("B", [0]) * (rows * OUTPUTS)
        self.seats = array("b", [0]) * (rows * 6)
        self.at = 0

    def write(self, deal: FastDeal, row: int) -> int:
        """Finds the `choices`, and returns how many there are. For just one it writes nothing."""
        if self.choices.find(deal) == 1:
            return 1
        self.at = row * self.width
        for place in range(4):
            self.write_suit(deal, self.sight.suits[place])
        for slot in range(6):
            self.write_seat(deal, self.sight.seats[slot])
        self.write_contract(deal)
        self.write_play(deal)
        self.write_score(deal)
        for rule in range(deal.tables.rules_seen):
            self.flag(deal.tables.seen_rules & deal.tables.bit[rule])
        self.blank(row * self.width + INPUTS - self.at)
        if self.width > INPUTS:
            self.write_for_training(deal, row)
        return self.choices.count

    def write_suit(self, deal: FastDeal, suit: int) -> None:
        hand, order = self.sight.hand, self.sight.order_for(deal, suit)
        cards = deal.tables.in_suit[order][suit]
        if deal.phase == AUCTION:
            self.sight.line_up(deal, NO_TRUMPS, suit, False)
            self.ranks(deal, hand, 12)
            self.sight.line_up(deal, NO_TRUMPS, suit, True)
            self.ranks(deal, hand, 8)
            self.sight.line_up_as_played(deal, suit)
        else:
            self.sight.line_up_as_played(deal, suit)
            self.ranks(deal, deal.table, 12)
            self.ranks(deal, self.sight.shown, 8)
        self.ranks(deal, hand, 14)
        self.ranks(deal, self.sight.unseen, 14)
        self.steps(deal.tables.count(hand & cards), 8)
        self.steps(deal.tables.count(self.sight.unseen & cards), 6)
        self.put(deal.tables.count(self.sight.unseen & cards))
        self.flag(deal.bid != NOBODY and deal.strain == suit)
        self.flag(deal.led == suit)
        self.flag(deal.suits_led >> suit & 1)
        self.put(3 * deal.tables.count(hand & deal.tables.aces & ~cards))
        self.put(3 * deal.tables.suit_rank[suit] if deal.phase == AUCTION else 0)
        is_awaited = deal.called != NOBODY and deal.partner == NOBODY
        self.flag(is_awaited and deal.tables.suit_of[order][deal.called] == suit)
        self.steps(self.winners(deal, hand & cards), 2)
        void = 0
        for slot in range(6):
            seat = self.sight.seats[slot]
            if seat == NOBODY:
                self.blank(9)
                continue
            self.write_seat_in_suit(deal, seat, suit)
            void |= (deal.voids[seat] >> suit & 1) << seat
        self.flag(void & deal.yet_to_play & self.sight.allies)
        self.flag(void & deal.yet_to_play & self.sight.rivals)

    def write_seat_in_suit(self, deal: FastDeal, seat: int, suit: int) -> None:
        self.flag(deal.voids[seat] >> suit & 1)
        self.put(4 * deal.leads[seat][suit])
        self.put(3 * deal.follows[seat][suit])
        self.put(4 * deal.throws[seat][suit])
        # How many of the cards still in play beat the last that they played.
        card, above = deal.last_card[seat][suit], 0
        if card != NOBODY:
            above, power = 1, deal.tables.power[deal.order][suit][card]
            for rank in range(self.sight.length):
                if deal.tables.power[deal.order][suit][self.sight.line[rank]] > power:
                    above += 1
        self.put(above)
        self.steps(deal.levels[seat][suit], 3)
        self.flag(deal.named[suit] >> seat & 1)

    def write_seat(self, deal: FastDeal, seat: int) -> None:
        if seat == NOBODY:
            self.blank(12)
            return
        self.flag(self.sight.allies >> seat & 1)
        self.flag(self.sight.rivals >> seat & 1)
        self.flag(seat == deal.contractor)
        self.flag(seat == deal.dealer)
        self.flag(seat == deal.winner)
        self.flag((deal.yet_to_play if deal.phase == PLAY else ~deal.callers) >> seat & 1)
        self.flag(deal.passed >> seat & 1)
        self.flag(deal.passed_at_first >> seat & 1)
        self.steps(deal.levels[seat][NO_TRUMPS], 3)
        self.flag(deal.levels[seat][MISERE] or deal.levels[seat][OPEN_MISERE])

    def write_contract(self, deal: FastDeal) -> None:
        for phase in range(OVER):
            self.flag(deal.phase == phase)
        tricks = 0 if deal.bid == NOBODY else deal.tables.tricks[deal.bid]
        for level in range(6, 11):
            self.flag(tricks == level)
        for strain in range(NO_TRUMPS, GRAND_NULLO + 1):
            self.flag(deal.bid != NOBODY and deal.strain == strain)
        self.flag(deal.bid == NOBODY)
        self.put(0 if deal.bid == NOBODY else deal.tables.value[deal.bid] // 40)
        self.flag(deal.calls >= 2)
        self.flag(self.sight.contractors >> self.sight.me & 1)
        self.flag(self.sight.is_partner_hidden)
        self.flag(deal.called != NOBODY)
        self.steps(deal.to_discard if deal.phase == DISCARD else 0, 5)
        jokers = deal.tables.in_suit[deal.order][NO_SUIT]
        self.steps(deal.tables.count(jokers & self.sight.hand), 2)
        self.flag(jokers & self.sight.hand & deal.tables.bit[deal.tables.joker[0]])
        self.put(YES * deal.tables.count(jokers & self.sight.unseen))
        self.flag(jokers & deal.table)
        self.flag(jokers & self.sight.shown)
        self.flag(deal.order >= JOKER_GIVEN)

    def write_play(self, deal: FastDeal) -> None:
        if deal.phase == AUCTION:
            self.blank(37)
            return
        self.steps(deal.tables.count(deal.table), 3)
        self.steps(deal.tables.count(deal.yet_to_play) - 1, 4)
        self.flag(deal.table and self.sight.allies >> deal.winner & 1)
        self.flag(deal.table and self.sight.rivals >> deal.winner & 1)
        self.steps(10 - deal.tricks_done, 10)
        won = deal.tricks_of(self.sight.contractors)
        self.flag(won == deal.tricks_done)
        self.flag(won)
        if deal.bid == NOBODY or deal.strain >= MISERE:
            self.blank(16)
            return
        tricks = deal.tables.tricks[deal.bid]
        self.steps(tricks - won, 10)
        self.steps(11 - tricks - (deal.tricks_done - won), 6)

    def write_score(self, deal: FastDeal) -> None:
        ours, goal = deal.totals[self.sight.me], deal.tables.goal
        best, worst = -goal, goal
        for seat in range(deal.tables.players):
            if not deal.tables.side[self.sight.me] >> seat & 1:
                best, worst = max(best, deal.totals[seat]), min(worst, deal.totals[seat])
        self.within(goal - ours)
        self.within(goal - best)
        self.within(goal + ours)
        self.within(goal + worst)
        self.put(min(max(ours - best, 0), 1000) // 50)
        self.put(min(max(best - ours, 0), 1000) // 50)
        if deal.bid == NOBODY:
            self.blank(2)
            return
        total, value = deal.totals[deal.contractor], deal.tables.value[deal.bid]
        self.flag(total + value >= goal)
        self.flag(total - value <= -goal)

    def write_for_training(self, deal: FastDeal, row: int) -> None:
        aside = deal.kitty | deal.discards
        for place in range(4):
            suit = self.sight.suits[place]
            cards = deal.tables.in_suit[self.sight.order_for(deal, suit)][suit]
            self.sight.line_up_as_played(deal, suit)
            for slot in range(6):
                held = self.hidden_in(deal, slot, aside)
                self.ranks(deal, held, 8)
                self.put(2 * deal.tables.count(held & cards))
        for slot in range(6):
            self.flag(self.hidden_in(deal, slot, aside) & deal.tables.jokers)
            self.seats[row * 6 + slot] = self.sight.seats[slot]
        self.blank((row + 1) * self.width - self.at)
        for output in range(OUTPUTS):
            self.actions[row * OUTPUTS + output] = 0
        for choice in range(self.choices.count):
            action = self.choices.actions[choice]
            marked = action + 1 + (WASTEFUL if self.is_wasteful(deal, action) else 0)
            self.actions[row * OUTPUTS + self.choices.outputs[choice]] = marked

    def is_wasteful(self, deal: FastDeal, card: int) -> bool:
        """Whether it follows or is thrown without winning, and a lower one of its suit is kept."""
        if deal.strain >= MISERE or not (deal.phase == DISCARD or deal.table):
            return False
        suit = deal.tables.suit_of[deal.order][card]
        if deal.table and deal.tables.power[deal.order][deal.led][card] > deal.best:
            return False
        self.sight.line_up(deal, deal.order, suit, True)
        for rank in range(self.sight.length):
            if self.sight.hand & deal.tables.bit[self.sight.line[rank]]:
                return self.sight.line[rank] != card
        return False

    def hidden_in(self, deal: FastDeal, slot: int, aside: int) -> int:
        """The viewer's own slot has the cards that are put `aside`."""
        seat = self.sight.seats[slot]
        return aside if slot == 0 else 0 if seat == NOBODY else deal.hands[seat]

    def winners(self, deal: FastDeal, cards: int) -> int:
        """How many of the lined-up suit's `cards` would take the lead in this trick."""
        found = 0
        for rank in range(self.sight.length if deal.table else 0):
            card = self.sight.line[rank]
            power = deal.tables.power[deal.order][deal.led][card]
            if cards & deal.tables.bit[card] and power > deal.best:
                found += 1
        return found

    def ranks(self, deal: FastDeal, cards: int, width: int) -> None:
        """Which of the lined-up suit are among `cards`. The last input counts all the rest."""
        first = self.at
        self.blank(width)
        for rank in range(self.sight.length):
            if cards & deal.tables.bit[self.sight.line[rank]]:
                self.numbers[first + min(rank, width - 1)] += YES

    def steps(self, amount: int, width: int) -> None:
        """Whether an amount is at least 1, at least 2, and so on."""
        for step in range(width):
            self.flag(amount > step)

    def within(self, points: int) -> None:
        """How far under 100 some points are, how far under 200, and so on."""
        for hundreds in range(1, 6):
            self.put(min(max(100 * hundreds - points, 0), 100) * YES // 100)

    def flag(self, is_so: int) -> None:
        self.put(YES if is_so else 0)

    def blank(self, width: int) -> None:
        for _ in range(width):
            self.put(0)

    def put(self, number: int) -> None:
        self.numbers[self.at] = number
        self.at += 1
