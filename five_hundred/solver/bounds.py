"""Tricks that are certain without a search. A bound may miss some, but must never claim one."""

from five_hundred.solver.layout import Layout

UNKNOWN = -1
TRUMP_LANE = 3


class Bounds:
    """Settles a position without searching it, where one side's sure tricks are enough."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.ranks = 0

    def verdict(self, leader: int, needed: int) -> int:
        """Whether the contractors take `needed` more tricks, or UNKNOWN."""
        contractors_lead = leader & 1 == 0
        to_beat = self.layout.tricks_left - needed + 1
        ours, theirs = (needed, to_beat) if contractors_lead else (to_beat, needed)
        if self.has_trump_tricks(leader, ours):
            made = contractors_lead
        elif self.has_trump_tricks(leader ^ 1, theirs):
            made = not contractors_lead
        elif self.can_cash(leader, ours):
            made = contractors_lead
        else:
            return UNKNOWN
        self.layout.mattered = self.ranks
        return made

    def trump_count(self, seat: int) -> int:
        if self.layout.trumps == self.layout.jokers:
            return self.joker_count(seat)
        return self.layout.lengths[seat][TRUMP_LANE]

    def joker_count(self, seat: int) -> int:
        held = self.layout.hands[seat] & self.layout.jokers
        return 2 if held == self.layout.jokers else 1 if held else 0

    def has_trump_tricks(self, seat: int, wanted: int) -> bool:
        """Whether either hand of this side has that many, whoever leads."""
        self.ranks = 0
        against = self.trump_count(seat ^ 1) + self.trump_count(seat ^ 3)
        return self.trump_tricks(seat, wanted, against) or self.trump_tricks(
            seat ^ 2, wanted, against
        )

    def trump_tricks(self, seat: int, wanted: int, against: int) -> bool:
        """Each of a hand's trumps falls on a different trick, and only a higher one beats it."""
        count = self.trump_count(seat)
        if count < wanted:
            return False
        if count - against >= wanted:
            return True
        mine = self.layout.hands[seat]
        theirs = self.layout.hands[seat ^ 1] | self.layout.hands[seat ^ 3]
        card = self.layout.top_trump
        while count >= wanted:
            if card & mine:
                count, wanted = count - 1, wanted - 1
                if wanted == 0:
                    self.ranks |= self.layout.trumps & ~(card - 1)
                    return True
            elif card & theirs:
                wanted += 1
            card >>= 1
        return False

    def can_cash(self, leader: int, wanted: int) -> bool:
        """Whether the side on lead can take that many by playing winners."""
        partner = leader ^ 2
        left, right = self.trump_count(leader ^ 1), self.trump_count(leader ^ 3)
        self.ranks = 0
        drawn = 0
        if self.layout.trumps != self.layout.jokers:
            drawn = self.top_cards(leader, TRUMP_LANE, min(wanted, max(left, right)))
            left, right = max(0, left - drawn), max(0, right - drawn)
        # A partner with only trumps left would have to take the lead away.
        room = self.layout.tricks_left - max(drawn, self.trump_count(partner))
        cashed = self.side_winners(leader, min(wanted - drawn, room), left, right)
        if cashed + drawn >= wanted:
            return True
        if self.trump_tricks(leader, wanted - cashed, left + right):
            return True
        if self.trump_tricks(partner, wanted - cashed, left + right):
            return True
        return self.can_cross(leader, wanted - cashed - drawn, drawn, cashed, left, right)

    def can_cross(
        self, leader: int, wanted: int, drawn: int, cashed: int, left: int, right: int
    ) -> bool:
        """Whether the leader can now reach partner's hand, and partner take `wanted` more."""
        partner = leader ^ 2
        if drawn + cashed + wanted > self.layout.tricks_left:
            return False
        spare = self.layout.tricks_left - cashed - max(drawn, self.trump_count(partner))
        entry = False
        if self.layout.trumps != self.layout.jokers and not drawn and self.trump_count(leader):
            drawn = self.top_cards(partner, TRUMP_LANE, min(wanted, max(1, max(left, right))))
            left, right = max(0, left - drawn), max(0, right - drawn)
            entry, wanted = drawn > 0, wanted - drawn
        for suit in range(4):
            top = self.layout.hands[partner] & self.layout.tops[suit]
            if not entry and top and self.layout.lengths[leader][suit]:
                entry = self.safe_rounds(partner, suit, right, left) > 0
                self.ranks |= top if entry else 0
        if not entry or wanted > spare:
            return False
        room = self.layout.tricks_left - cashed - max(drawn, self.trump_count(leader))
        return self.side_winners(partner, min(wanted, room), right, left) >= wanted

    def side_winners(self, seat: int, wanted: int, left: int, right: int) -> int:
        """Up to `wanted` winners outside trumps, when the opponents hold so many trumps."""
        found = 0
        for suit in range(4):
            if found < wanted and self.layout.hands[seat] & self.layout.tops[suit]:
                rounds = min(wanted - found, self.safe_rounds(seat, suit, left, right))
                found += self.top_cards(seat, suit, rounds)
        return found

    def safe_rounds(self, seat: int, suit: int, left: int, right: int) -> int:
        """How often a side suit can be led before an opponent can trump it."""
        if self.layout.lanes[suit] == self.layout.trumps:
            return 0
        rounds = self.layout.lengths[seat][suit]
        if left:
            rounds = min(rounds, self.layout.lengths[seat ^ 1][suit])
        if right:
            rounds = min(rounds, self.layout.lengths[seat ^ 3][suit])
        return rounds

    def top_cards(self, seat: int, suit: int, rounds: int) -> int:
        """How many of the next `rounds` of a suit this hand wins by leading from the top."""
        rounds = min(rounds, self.layout.lengths[seat][suit])
        longest = max(self.layout.lengths[seat ^ 1][suit], self.layout.lengths[seat ^ 3][suit])
        longest = max(longest, self.layout.lengths[seat ^ 2][suit])
        card = self.layout.tops[suit]
        for won in range(min(rounds, longest)):
            if not card & self.layout.hands[seat]:
                return won
            self.ranks |= card
            card >>= 1
        return rounds


class MisereBounds(Bounds):
    """Settles a misère without searching it, where the contractors are plainly safe or lost.

    Partner's hand is empty, except in a grand nullo.
    """

    def verdict(self, leader: int, needed: int) -> int:
        """The contractors are safe once no card of theirs can ever be the highest in a trick."""
        if (self.layout.hands[0] | self.layout.hands[2]) & self.layout.jokers:
            return self.joker_verdict(needed)
        if leader & 1 == 0:
            return UNKNOWN
        self.ranks = 0
        for suit in range(4):
            if not (self.can_always_duck(0, suit) and self.can_always_duck(2, suit)):
                return UNKNOWN
        self.layout.mattered = self.ranks
        return False

    def joker_verdict(self, needed: int) -> int:
        """A contractor's joker takes a trick sooner or later, unless a defender's can beat it."""
        ours = (self.layout.hands[0] | self.layout.hands[2]) & self.layout.jokers
        theirs = (self.layout.hands[1] | self.layout.hands[3]) & self.layout.jokers
        if theirs > ours or needed > max(self.joker_count(0), self.joker_count(2)):
            return UNKNOWN
        self.layout.mattered = self.layout.jokers if theirs else 0
        return True

    def can_always_duck(self, seat: int, suit: int) -> bool:
        """Whether, from the bottom up, a contractor has a card under each of the defenders'."""
        mine = self.layout.hands[seat] & self.layout.lanes[suit]
        theirs = (self.layout.hands[1] | self.layout.hands[3]) & self.layout.lanes[suit]
        if mine and theirs:
            self.ranks |= self.layout.lanes[suit]
        while mine and theirs:
            if theirs & ~(theirs - 1) < mine & ~(mine - 1):
                return False
            mine, theirs = mine & (mine - 1), theirs & (theirs - 1)
        return True
