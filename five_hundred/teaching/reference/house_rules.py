"""Each switch of `Rules` as a question for the people you play with."""

from dataclasses import dataclass

from five_hundred.engine.rules import Rules, switches

PRESET_LABELS = {"australian": "Australian", "quick-guide": "Quick guide", "american": "American"}


@dataclass(frozen=True)
class HouseQuestion:
    """A house rule as the picker asks it. `answers` are in the order of the switch's values."""

    switch: str
    words: str
    answers: tuple[str, ...]

    @property
    def values(self) -> tuple[str | int, ...]:
        """What each answer sets the switch to."""
        return switches()[self.switch]

    def arises(self, rules: Rules) -> bool:
        """Whether it needs asking: where there is no misère, its rank does not matter."""
        if self.switch in ("misere_rank", "open_misere_rank", "misere_joker"):
            return rules.misere != "never"
        if self.switch == "pack_size":
            return rules.players == 4
        if self.switch == "winning":
            return rules.defenders_points != "stop at 490"
        if self.switch == "after_pass":
            return rules.auction != "one call each"
        return True


# For each switch, the question and then its answers.
_ASKED = {
    "players": ("How many of you play?", "Four", "Three", "Five", "Six"),
    "pack_size": (
        "Are the black fours in the pack?",
        "No: 43 cards",
        "Yes: 45, and a kitty of five",
    ),
    "kitty_dealt": (
        "How is the kitty dealt?",
        "A little after each round",
        "All after the first round",
    ),
    "suit_order": (
        "Which suit is lowest in the bidding?",
        "Spades, then clubs, diamonds, hearts",
        "Clubs, then diamonds, hearts, spades",
    ),
    "auction": ("How long does the bidding go on?", "Until one bidder is left", "One call each"),
    "after_pass": ("Can you bid again after passing?", "No", "Yes"),
    "all_pass": (
        "What happens if everybody passes?",
        "The next player deals",
        "We play it with no trumps",
    ),
    "misere": (
        "Can you bid misère before anyone has bid seven?",
        "No",
        "Yes",
        "We don't play misère",
    ),
    "misere_rank": ("Does every bid of eight beat misère?", "Yes", "No, only bids worth over 250"),
    "open_misere_rank": (
        "What beats open misère?",
        "The top two bids of ten",
        "Only ten no trumps",
        "Nothing",
    ),
    "misere_joker": (
        "In a misère, must you play the joker when you cannot follow suit?",
        "Yes",
        "No",
    ),
    "joker_suit": ("With no trumps, can the contractor give the joker a suit?", "Yes", "No"),
    "joker_calls": (
        "With no trumps, which suits can a led joker call?",
        "Only one not yet led",
        "Any",
    ),
    "values": (
        "What is the lowest bid worth?",
        "40 (the Avondale table)",
        "20 (the Perfect table)",
    ),
    "defenders_points": ("Can points from defending take you past 490?", "Yes", "No"),
    "winning": (
        "Must you make your own bid to win the game?",
        "Yes",
        "No, the first side to 500 wins",
    ),
}
QUESTIONS = tuple(HouseQuestion(switch, asked[0], asked[1:]) for switch, asked in _ASKED.items())
