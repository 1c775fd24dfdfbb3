"""Which card to try first. A poor guess costs time and never changes the answer.

The weights were tuned to search the fewest positions over a few thousand random deals.
"""

from five_hundred.solver.layout import Layout

TRUMP_LANE = 3
NEVER = -10_000

# The weight of leading a suit. The row is who holds its highest card and the column who holds the
# next, clockwise from the leader.
SIDE_LEADS = [[1, 2, 2, 0], [-3, -2, 7, -10], [1, -3, 2, -1], [4, 1, 2, 0]]
TRUMP_LEADS = [[-7, -2, 3, 0], [7, 2, 9, -3], [6, 4, -3, 4], [5, -7, 1, -5]]
NO_TRUMP_LEADS = [[-4, -3, 15, -9], [5, -12, 10, -2], [12, 11, -4, -10], [6, -3, 6, -11]]


class Ordering:
    """Guesses which card to try first. A good guess saves time, and never changes the answer."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.side_leads, self.trump_leads = SIDE_LEADS, TRUMP_LEADS
        self.no_trump_leads = NO_TRUMP_LEADS
        # For each number of tricks left: each suit's best card and its weight, and the last lead
        # that worked.
        self.leads = [0] * 44
        self.weights = [0] * 44
        self.worked = [0] * 11

    def weigh_leads(self, seat: int) -> None:
        for suit in range(4):
            if self.layout.hands[seat] & self.layout.lanes[suit]:
                self.weigh_suit(seat, suit)

    def next_lead(self, untried: int) -> int:
        """The best card of each suit in order of weight, then the others."""
        best, best_weight = 0, NEVER
        for suit in range(4):
            cards = untried & self.layout.lanes[suit]
            if cards:
                card = self.leads[4 * self.layout.tricks_left + suit]
                weight = self.weights[4 * self.layout.tricks_left + suit]
                if not card & cards:
                    card = highest(cards) if cards > card else lowest(cards)
                    weight -= 19
                if weight > best_weight:
                    best, best_weight = card, weight
        return best

    def lead_worked(self, card: int) -> None:
        self.worked[self.layout.tricks_left] = card

    def threat(self, seat: int, suit: int) -> int:
        """The cards with which a seat could take a trick in this suit."""
        hand = self.layout.hands[seat]
        return hand & self.layout.lanes[suit] or hand & self.layout.trumps

    def holder(self, card: int, leader: int) -> int:
        """How many places to the leader's left a card lies."""
        odd = card & (self.layout.hands[leader ^ 1] | self.layout.hands[leader ^ 3]) != 0
        far = card & (self.layout.hands[leader ^ 2] | self.layout.hands[(leader + 3) & 3]) != 0
        return odd + 2 * far

    def weigh_suit(self, seat: int, suit: int) -> None:
        lane, top = self.layout.lanes[suit], self.layout.tops[suit]
        first, second = self.holder(top, seat), self.holder(top >> 1, seat)
        if lane == self.layout.trumps:
            weight = self.trump_leads[first][second] + self.weigh_trump_lead(seat)
        elif self.layout.trumps != self.layout.jokers:
            weight = self.side_leads[first][second] + self.weigh_side_lead(seat, suit)
        else:
            weight = self.no_trump_leads[first][second] + self.weigh_no_trump_lead(seat, suit)
        self.leads[4 * self.layout.tricks_left + suit] = self.card_to_lead(seat, suit)
        self.weights[4 * self.layout.tricks_left + suit] = weight

    def card_to_lead(self, seat: int, suit: int) -> int:
        lane = self.layout.lanes[suit]
        mine, partner = self.layout.hands[seat] & lane, self.threat(seat ^ 2, suit)
        theirs = self.threat(seat ^ 1, suit) | self.threat(seat ^ 3, suit)
        longer = self.layout.lengths[seat][suit] - self.layout.lengths[seat ^ 2][suit]
        if mine > theirs and partner > theirs and partner & lane:
            # With winners in both hands, the shorter hand's go first.
            high = longer < 0 or (mine > partner and (longer == 0 or touching_top(mine)))
        else:
            high = mine > partner and (mine > theirs or touching_top(mine))
        return highest(mine) if high and not theirs & ~lane else lowest(mine)

    def weigh_trump_lead(self, seat: int) -> int:
        mine, partner = (
            self.layout.lengths[seat][TRUMP_LANE],
            self.layout.lengths[seat ^ 2][TRUMP_LANE],
        )
        left = self.layout.lengths[(seat + 1) & 3][TRUMP_LANE]
        right = self.layout.lengths[(seat + 3) & 3][TRUMP_LANE]
        weight = 2 * max(mine, partner) - 3 * max(left, right) + 2 * min(left, right)
        weight -= 2 * (min(mine, partner) + self.layout.tricks_left)
        if (self.layout.hands[seat] | self.layout.hands[seat ^ 2]) & self.layout.tops[TRUMP_LANE]:
            weight += 19
        if left and right:
            weight += 17
        if not (left or right):
            weight -= 21
        if not partner:
            weight -= 12
        if self.worked[self.layout.tricks_left] & self.layout.trumps:
            weight += 4
        return weight

    def weigh_side_lead(self, seat: int, suit: int) -> int:
        lane, second, fourth = self.layout.lanes[suit], (seat + 1) & 3, (seat + 3) & 3
        mine, partner = self.layout.hands[seat] & lane, self.threat(seat ^ 2, suit)
        before, after = self.threat(second, suit), self.threat(fourth, suit)
        if mine > before | partner | after:
            weight = 20
        elif partner > before | after:
            weight = 31 if partner & lane else 23
        elif after & ~lane:
            weight = -21 if partner & lane else -13
        elif before & ~lane:
            weight = -10 if partner & lane else -8
        else:
            weight = 3 if partner > after else -2
        if before & ~lane and after & ~lane:
            weight -= 7
        if not before or not after:
            weight += 1
        # Shortening a hand that holds trumps brings a ruff nearer.
        if self.layout.hands[seat] & self.layout.trumps:
            weight += 7 if self.layout.lengths[seat][suit] == 1 else 3
        if self.layout.hands[seat ^ 2] & self.layout.trumps:
            weight += 14 if self.layout.lengths[seat ^ 2][suit] == 1 else 6
        if self.worked[self.layout.tricks_left] & lane:
            weight += 9
        weight += 2 * self.layout.lengths[seat][suit] + 3 * self.layout.lengths[seat ^ 2][suit]
        return weight - 3 * self.choices(second, suit) - 4 * self.choices(fourth, suit)

    def weigh_no_trump_lead(self, seat: int, suit: int) -> int:
        lane, second, fourth = self.layout.lanes[suit], (seat + 1) & 3, (seat + 3) & 3
        mine, partner = self.layout.lengths[seat][suit], self.layout.lengths[seat ^ 2][suit]
        left, right = self.layout.lengths[second][suit], self.layout.lengths[fourth][suit]
        ours = (self.layout.hands[seat] | self.layout.hands[seat ^ 2]) & lane
        weight = mine + partner + max(left, right)
        if ours > self.threat(second, suit) | self.threat(fourth, suit):
            weight += 10
        elif self.threat(seat ^ 2, suit) > self.threat(fourth, suit):
            weight += 6
        if ours & self.layout.tops[suit] >> 2:
            weight += 7
        if ours & self.layout.tops[suit] >> 3:
            weight += 2
        if partner > mine:
            weight += 1
        if not (left or right):
            weight -= 9
        if self.worked[self.layout.tricks_left] & lane:
            weight += 5
        return weight - 4 * self.choices(second, suit) - 6 * self.choices(fourth, suit)

    def choices(self, seat: int, suit: int) -> int:
        """A suit that leaves the opponents few choices is quicker to prove."""
        return self.layout.lengths[seat][suit] or 4

    def next_card(
        self, seat: int, untried: int, leader: int, led: int, table: int, winner: int
    ) -> int:
        """The likeliest of `untried` for a seat that is not leading."""
        counting = self.layout.lanes[led] | self.layout.trumps
        best, place = table & counting, (seat - leader) & 3
        next_hand = self.threat((seat + 1) & 3, led) if place < 3 else 0
        partner = self.threat(seat ^ 2, led) if place == 1 else best if winner == seat ^ 2 else 0
        following = untried & self.layout.lanes[led]
        sure = cheapest_over(untried & counting, best | next_hand)
        if partner < best | next_hand if place == 1 else partner <= next_hand:
            if sure:
                return sure
            # Make the next hand pay for the trick.
            card = cheapest_over(untried & counting, best | lowest(next_hand))
            if card and self.can_push(place, led, following, next_hand, best > partner):
                return card
        elif sure & following and place == 1 and self.is_shorter(seat, led):
            return sure
        if following or not untried & ~self.layout.trumps:
            return lowest(untried)
        return self.discard(seat, untried & ~self.layout.trumps)

    def can_push(self, place: int, led: int, following: int, next_hand: int, alone: bool) -> bool:
        if not following:
            return next_hand & self.layout.trumps != 0
        if place == 1:
            return alone and next_hand & self.layout.lanes[led] != 0
        return next_hand & ~self.layout.trumps != 0

    def is_shorter(self, seat: int, suit: int) -> bool:
        """Whether to win in front of partner, who could win too: it saves a trump or a block."""
        partner = self.layout.lengths[seat ^ 2][suit]
        return partner == 0 or self.layout.lengths[seat][suit] < partner

    def discard(self, seat: int, untried: int) -> int:
        best, best_weight = 0, NEVER
        for suit in range(4):
            if card := lowest(untried & self.layout.lanes[suit]):
                weight = self.weigh_discard(seat, suit, card)
                if weight > best_weight:
                    best, best_weight = card, weight
        return best

    def weigh_discard(self, seat: int, suit: int, card: int) -> int:
        length, top = self.layout.lengths[seat][suit], self.layout.tops[suit]
        hand, lane = self.layout.hands[seat], self.layout.lanes[suit]
        theirs = (self.layout.hands[seat ^ 1] | self.layout.hands[seat ^ 3]) & lane
        longest = max(self.layout.lengths[seat ^ 1][suit], self.layout.lengths[seat ^ 3][suit])
        weight = length + longest
        if card > theirs:
            weight -= 19 if theirs else 6
        if length == 1 and hand & top:
            weight -= 4
        if length == 2 and hand & top >> 1 and theirs & top:
            weight -= 10
        if length == 3 and hand & top >> 2 and theirs & top:
            weight += 4
        if length > longest:
            weight += 9
        if length == longest:
            weight += 1
        if hand & top:
            weight += 6
        if hand & lane < lowest(theirs):
            weight += 1
        if length <= self.layout.lengths[seat ^ 2][suit]:
            weight -= 8
        if length == 1 and self.layout.hands[seat ^ 2] & top:
            weight -= 1
        if hand & self.layout.trumps:
            weight -= length
            if length == 1:
                weight += 4
        return weight


class MisereOrdering(Ordering):
    """The guesses for a misère, where the contractor wants to lose every trick."""

    def weigh_suit(self, seat: int, suit: int) -> None:
        """Low cards first: for the defenders, in the suit where they get under the contractor."""
        lane = self.layout.lanes[suit]
        card, contractor = lowest(self.layout.hands[seat] & lane), self.layout.hands[0] & lane
        if seat == 0:
            forced = max(lowest(self.layout.hands[1] & lane), lowest(self.layout.hands[3] & lane))
            card = highest(contractor & (forced - 1) if forced else 0)
            weight = 20 - self.layout.lengths[0][suit] if card else 0
        elif contractor:
            weight = 10 - self.layout.lengths[0][suit]
            if card < lowest(contractor):
                weight += 20
                if lowest(self.layout.hands[seat ^ 2] & lane) < lowest(contractor):
                    weight += 40
            elif card < contractor:
                weight += 10
        else:
            weight = 0
        self.leads[4 * self.layout.tricks_left + suit] = card
        self.weights[4 * self.layout.tricks_left + suit] = weight

    def next_card(
        self, seat: int, untried: int, leader: int, led: int, table: int, winner: int
    ) -> int:
        lane = self.layout.lanes[led]
        if not untried & lane:
            return self.discard(seat, untried & ~self.layout.jokers) or lowest(untried)
        best = table & (lane | self.layout.jokers)
        if seat == 0 or winner == 0:
            under = highest(untried & (highest(best) - 1))
            return under or (lowest(untried) if seat == 0 else highest(untried))
        if seat == 3 and leader == 1 and best < lowest(self.layout.hands[0] & lane):
            return lowest(untried)
        return highest(untried)

    def discard(self, seat: int, untried: int) -> int:
        """The contractor sheds the card with most under it; a defender, a suit worth emptying."""
        best, best_weight = 0, NEVER
        for suit in range(4):
            lane = self.layout.lanes[suit]
            if card := highest(untried & lane):
                theirs = (self.layout.hands[1] | self.layout.hands[3]) & lane
                mine = self.layout.hands[0] & lane
                weight = -self.layout.lengths[seat][suit]
                if theirs and mine:
                    weight += 10 * (lowest(theirs) < lowest(mine)) + 5 * (lowest(theirs) < mine)
                if weight > best_weight:
                    best, best_weight = card, weight
        return best


def lowest(cards: int) -> int:
    """The lowest of some cards, or 0 if there are none."""
    return cards & ~(cards - 1)


def highest(cards: int) -> int:
    """The highest of some cards, or 0 if there are none."""
    while cards & (cards - 1):
        cards &= cards - 1
    return cards


def touching_top(cards: int) -> bool:
    return cards & highest(cards) >> 1 != 0


def cheapest_over(cards: int, rivals: int) -> int:
    """The lowest of `cards` that beats all of `rivals`, or 0."""
    while cards and lowest(cards) < rivals:
        cards &= cards - 1
    return lowest(cards)
