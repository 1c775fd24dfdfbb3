"""Which card to try first. A poor guess costs time and never changes the answer.

The weights were tuned to search the fewest positions over a few thousand random deals.
"""

from five_hundred.solver.layout import Layout

TRUMP_LANE = 3
NEVER = -10_000


class Ordering:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.misere = False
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
                    weight -= 40
                if weight > best_weight:
                    best, best_weight = card, weight
        return best

    def lead_worked(self, card: int) -> None:
        self.worked[self.layout.tricks_left] = card

    def threat(self, seat: int, suit: int) -> int:
        """The cards with which a seat could take a trick in this suit."""
        hand = self.layout.hands[seat]
        return hand & self.layout.lanes[suit] or hand & self.layout.trumps

    def weigh_suit(self, seat: int, suit: int) -> None:
        lane, second, fourth = self.layout.lanes[suit], (seat + 1) & 3, (seat + 3) & 3
        mine, partner = self.layout.hands[seat] & lane, self.threat(seat ^ 2, suit)
        before, after = self.threat(second, suit), self.threat(fourth, suit)
        theirs = before | after
        card = lowest(mine)
        if mine > theirs | partner:
            card, weight = highest(mine), self.weigh_winner(seat, suit)
        elif partner > theirs:
            weight = 50 if partner & lane else 60
            if mine > theirs:
                weight += 2
        elif theirs & ~lane:
            weight = -20 if after & ~lane else -15
        elif partner > after:
            weight = 20
        else:
            weight = -5 if after > before else 3
            if mine > before and mine > partner:
                weight += 1
            if mine > partner and touching_top(mine):
                card = highest(mine)
                weight += 10
        if lane == self.layout.trumps:
            weight += self.weigh_trump_lead(seat)
        elif self.layout.trumps != self.layout.joker:
            weight += self.weigh_side_lead(seat, suit)
        else:
            weight += 1 * self.layout.lengths[seat][suit] + 1 * self.layout.lengths[seat ^ 2][suit]
        # A suit that leaves the opponents few choices is quicker to prove.
        weight -= 4 * self.choices(second, suit) + 4 * self.choices(fourth, suit)
        if self.worked[self.layout.tricks_left] & lane:
            weight += 15
        self.leads[4 * self.layout.tricks_left + suit] = card
        self.weights[4 * self.layout.tricks_left + suit] = weight

    def weigh_winner(self, seat: int, suit: int) -> int:
        if self.layout.lanes[suit] == self.layout.trumps:
            return 50
        if self.layout.trumps != self.layout.joker:
            return 45
        weight = 30
        if touching_top(self.layout.hands[seat] & self.layout.lanes[suit]):
            weight += 10
        if self.layout.hands[seat ^ 2] & self.layout.tops[suit] >> 1:
            weight += 10
        return weight

    def weigh_trump_lead(self, seat: int) -> int:
        ours = max(self.layout.lengths[seat][TRUMP_LANE], self.layout.lengths[seat ^ 2][TRUMP_LANE])
        left = self.layout.lengths[seat ^ 1][TRUMP_LANE]
        right = self.layout.lengths[seat ^ 3][TRUMP_LANE]
        weight = 3 * (ours - max(left, right)) - 1
        if left and right:
            weight += 8
        if not (left or right):
            weight -= 10
        if not self.layout.lengths[seat ^ 2][TRUMP_LANE]:
            weight += 5
        return weight

    def weigh_side_lead(self, seat: int, suit: int) -> int:
        """Shortening a hand that holds trumps brings a ruff nearer."""
        weight = 0
        if self.layout.hands[seat] & self.layout.trumps and self.layout.lengths[seat][suit] == 1:
            weight += 10
        partner = seat ^ 2
        if self.layout.hands[partner] & self.layout.trumps and self.layout.lengths[partner][suit] == 1:
            weight += 8
        return weight

    def choices(self, seat: int, suit: int) -> int:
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
        if partner < best | next_hand if place == 1 else partner <= next_hand:
            if card := cheapest_over(untried & counting, best | next_hand):
                return card
            # Third hand makes the last one pay, unless it wins cheaply anyway.
            card = cheapest_over(following, best | lowest(next_hand))
            if card and place == 2 and next_hand & counting & ~self.layout.trumps:
                return card
        if following or not untried & ~self.layout.trumps:
            return lowest(untried)
        return self.discard(seat, untried & ~self.layout.trumps)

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
        hand = self.layout.hands[seat]
        theirs = (self.layout.hands[seat ^ 1] | self.layout.hands[seat ^ 3]) & self.layout.lanes[
            suit
        ]
        longest = max(self.layout.lengths[seat ^ 1][suit], self.layout.lengths[seat ^ 3][suit])
        weight = 4 * length
        if card > theirs:
            weight -= 20
        if length == 2 and hand & top >> 1 and theirs & top:
            weight -= 15
        if length == 3 and hand & top >> 2 and theirs & top:
            weight -= 5
        if length > longest:
            weight += 1
        if hand & top:
            weight -= 1
        if length <= self.layout.lengths[seat ^ 2][suit]:
            weight += 3
        if hand & self.layout.trumps:
            weight -= 3 * length
            if length == 1:
                weight += 4
        return weight


class MisereOrdering(Ordering):
    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self.misere = True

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
            return self.discard(seat, untried & ~self.layout.joker)
        best = table & (lane | self.layout.joker)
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
    return cards & ~(cards - 1)


def highest(cards: int) -> int:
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
