"""Verdicts already reached, each kept with only the ranks that it rests on."""

from array import array

from five_hundred.solver.layout import Layout

UNKNOWN = -1

# An entry is this many words: the shape, the cards that mattered, two words that say who held
# them, and one that packs the verdict, the tricks needed and the place of the next entry.
WORDS = 5
CHAINS = 8191
FIRST_ENTRIES = 1024
MOST_ENTRIES = 1 << 19


class Memory:
    """The positions that have been settled, so that none is searched twice."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Empties the memory."""
        self.heads = array("I", [0]) * CHAINS
        self.words = array("Q", [0]) * (WORDS * FIRST_ENTRIES)
        # No entry starts at 0, which ends a chain.
        self.used = WORDS

    def recall(self, layout: Layout, situation: int, needed: int) -> int:
        """Whether the contractors take `needed` more tricks, or UNKNOWN.

        `situation` is a small number for whatever else the verdict depends on, such as the lead.
        """
        defenders = layout.hands[1] | layout.hands[3]
        far_side = layout.hands[2] | layout.hands[3]
        entry = self.heads[self.chain(layout.shape, situation)]
        while entry:
            rest = self.words[entry + 4]
            made, tricks = rest & 1, rest >> 1 & 15
            moved = defenders ^ self.words[entry + 2] | far_side ^ self.words[entry + 3]
            same = not moved & self.words[entry + 1] and self.words[entry] == layout.shape
            if same and (tricks >= needed if made else tricks <= needed):
                layout.mattered = self.words[entry + 1]
                return made
            entry = rest >> 5
        return UNKNOWN

    def remember(self, layout: Layout, situation: int, needed: int, made: int) -> int:
        """Stores whether the contractors take `needed` more tricks, and returns `made`."""
        if self.used == len(self.words):
            self.make_room()
        entry, chain = self.used, self.chain(layout.shape, situation)
        self.words[entry] = layout.shape
        self.words[entry + 1] = layout.mattered
        self.words[entry + 2] = layout.hands[1] | layout.hands[3]
        self.words[entry + 3] = layout.hands[2] | layout.hands[3]
        self.words[entry + 4] = self.heads[chain] << 5 | needed << 1 | made
        self.heads[chain] = entry
        self.used += WORDS
        return made

    def chain(self, shape: int, situation: int) -> int:
        """One shape's situations have different chains, so an entry need not record its own."""
        return (shape % 8191 + situation) % 8191

    def make_room(self) -> int:
        if self.used >= WORDS * MOST_ENTRIES:
            self.forget()
        else:
            larger = array("Q", [0]) * (2 * self.used)
            memoryview(larger)[: self.used] = self.words
            self.words = larger
        return 0
