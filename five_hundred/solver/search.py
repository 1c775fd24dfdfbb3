"""The search. It asks one question at a time: do the contractors take `needed` more tricks?

Every answer leaves in `layout.mattered` the ranks that it rests on. See docs/solver.md.
"""

from five_hundred.engine.play import Play
from five_hundred.solver.bounds import Bounds
from five_hundred.solver.layout import Layout
from five_hundred.solver.memory import Memory
from five_hundred.solver.ordering import Ordering

UNKNOWN = -1
ALL_SUITS = 0b1111


class OutOfEffort(Exception):
    """The search has reached its `limit`. What it remembers is still true."""


class Search:
    """Tries the cards in turn, to learn whether the contractors can take so many more tricks."""

    def __init__(self, layout: Layout, bounds: Bounds, ordering: Ordering, play: Play) -> None:
        # Only the rules of `play` are read. Its cards come later, as numbers.
        self.layout, self.bounds, self.ordering = layout, bounds, ordering
        self.memory = Memory()
        self.joker_forced = play.joker_forced
        self.joker_calls_unled = play.rules.joker_calls == "unled suit"
        self.joker_calls_led = play.rules.joker_calls == "led suit"
        self.suits_led = 0
        self.nodes, self.limit = 0, 1 << 62
        misere = play.misere
        self.stops_at_a_trick = misere and play.rules.misere_play == "stops"
        partner_plays = len(play.trick.seats) == 4
        self.left_of = [1, 2 if partner_plays else 3, 3, 0]
        # The answer that each seat is playing for.
        self.wants = [not misere, misere, not misere, misere]

    def tricks(self, hands: list[int], trick: tuple[int, ...], guess: int) -> int:
        """How many of the remaining tricks the contractors take. In a misère that stops, 0 or 1.

        Nothing here is checked: `position.py` makes the arguments.
        """
        self.layout.tricks_left, self.suits_led, leader, seat, winner, led, table = trick
        table = self.layout.deal(hands, table)
        least, most = 0, 1 if self.stops_at_a_trick else self.layout.tricks_left
        while least < most:
            needed = min(max(guess, least + 1), most)
            if table:
                made = self.follow(seat, leader, led, table, winner, needed)
            else:
                made = self.new_trick(leader, needed)
            if made:
                least = needed
            else:
                most = needed - 1
        return least

    def new_trick(self, leader: int, needed: int) -> int:
        made = self.bounds.verdict(leader, needed)
        if made != UNKNOWN:
            return made
        situation = leader + 4 * self.suits_barred()
        made = self.memory.recall(self.layout, situation, needed)
        if made != UNKNOWN:
            return made
        self.nodes += 1
        if self.nodes > self.limit:
            self.give_up()
        made = self.lead(leader, needed)
        return self.memory.remember(self.layout, situation, needed, made)

    def give_up(self) -> int:
        raise OutOfEffort

    def suits_barred(self) -> int:
        """The suits that a suitless joker may not call, as one bit each."""
        held = self.layout.hands[0] | self.layout.hands[1]
        held |= self.layout.hands[2] | self.layout.hands[3]
        if not held & self.layout.jokers:
            return 0
        if self.joker_calls_led:
            return ALL_SUITS ^ self.suits_led
        return self.suits_led if self.joker_calls_unled else 0

    def lead(self, seat: int, needed: int) -> int:
        hand = self.layout.hands[seat]
        untried, mattered = hand & ~self.layout.jokers, 0
        self.ordering.weigh_leads(seat)
        while untried:
            card = self.ordering.next_lead(untried)
            suit = suit_of(card)
            if self.play(seat, card, seat, suit, 0, seat, needed) == self.wants[seat]:
                self.ordering.lead_worked(card)
                return self.wants[seat]
            untried &= ~self.no_better_than(card, hand)
            mattered |= self.layout.mattered
        if hand & self.layout.jokers:
            # Two jokers in one hand are as good as each other.
            card = hand & self.layout.top_trump or hand & self.layout.jokers
            barred = self.suits_barred() if self.layout.tricks_left > 1 else 0
            if barred == ALL_SUITS and hand == self.layout.jokers:
                # With nothing else to lead, a joker may call any suit.
                barred = 0
            for suit in range(4):
                if not barred >> suit & 1:
                    made = self.play(seat, card, seat, suit, 0, seat, needed)
                    if made == self.wants[seat]:
                        return made
                    mattered |= self.layout.mattered
        self.layout.mattered = mattered
        return not self.wants[seat]

    def follow(self, seat: int, leader: int, led: int, table: int, winner: int, needed: int) -> int:
        hand = self.layout.hands[seat]
        untried, mattered = hand & self.layout.lanes[led], 0
        if not untried:
            jokers = hand & self.layout.jokers
            untried = jokers if jokers and self.joker_forced else hand
        while untried:
            card = untried
            if untried & (untried - 1):
                card = self.ordering.next_card(seat, untried, leader, led, table, winner)
            if self.play(seat, card, leader, led, table, winner, needed) == self.wants[seat]:
                return self.wants[seat]
            untried &= ~self.no_better_than(card, hand)
            mattered |= self.layout.mattered
        self.layout.mattered = mattered
        return not self.wants[seat]

    def no_better_than(self, card: int, hand: int) -> int:
        """The cards that must fail as this one just has."""
        if card & self.layout.jokers:
            return self.layout.jokers
        suit = suit_of(card)
        if not card & self.layout.mattered:
            return self.layout.lanes[suit] & ~self.layout.mattered
        # The coloured joker's bit is next to an ace's, but they are not of one suit.
        hand &= self.layout.lanes[suit]
        touching = card
        while (touching << 1 | touching >> 1) & hand & ~touching:
            touching |= (touching << 1 | touching >> 1) & hand
        # The verdict now rests on their touching, too.
        self.layout.mattered |= touching
        return touching

    def play(
        self, seat: int, card: int, leader: int, led: int, table: int, winner: int, needed: int
    ) -> int:
        counting = self.layout.lanes[led] | self.layout.trumps
        if card & counting > table & counting:
            winner = seat
        self.move(seat, card, -1)
        if self.left_of[seat] == leader:
            made = self.end_trick(led, table | card, winner, needed)
        else:
            made = self.follow(self.left_of[seat], leader, led, table | card, winner, needed)
        self.move(seat, card, 1)
        return made

    def move(self, seat: int, card: int, change: int) -> None:
        """Takes a card from a hand, or puts it back."""
        self.layout.hands[seat] = self.layout.hands[seat] ^ card
        if not card & self.layout.jokers:
            suit = suit_of(card)
            self.layout.lengths[seat][suit] = self.layout.lengths[seat][suit] + change
            self.layout.shape += change * self.layout.units[4 * suit + seat]

    def end_trick(self, led: int, table: int, winner: int, needed: int) -> int:
        if winner & 1 == 0:
            needed -= 1
        if needed == 0 or needed == self.layout.tricks_left:
            made, self.layout.mattered = 0 if needed else 1, 0
        else:
            suits_led = self.suits_led
            self.suits_led |= 1 << led
            self.layout.tricks_left -= 1
            made = self.gather(table & ~self.layout.jokers, winner, needed)
            self.layout.tricks_left += 1
            self.suits_led = suits_led
        # A rank matters when it beats another card of its suit.
        rivals = table & self.layout.trumps or table & self.layout.lanes[led]
        if rivals == self.layout.jokers:
            self.layout.mattered |= rivals
        elif rivals & (rivals - 1):
            while rivals & (rivals - 1):
                rivals &= rivals - 1
            self.layout.mattered |= self.layout.lanes[suit_of(rivals)] & ~(rivals - 1)
        return made

    def gather(self, cards: int, winner: int, needed: int) -> int:
        """Closes the gaps that `cards` leave, lowest first, for as long as the search goes on."""
        if not cards:
            return self.new_trick(winner, needed)
        higher = cards & (cards - 1)
        card = cards ^ higher
        suit = suit_of(card)
        self.layout.close_gap(card, suit)
        made = self.gather(higher, winner, needed)
        self.layout.open_gap(card, suit)
        return made


def suit_of(card: int) -> int:
    """The number of the lane that a card is in."""
    return (card >> 16 != 0) + (card >> 32 != 0) + (card >> 48 != 0)
