"""Each switch of `Rules` as a question for the people you play with."""

from dataclasses import dataclass
from functools import cache

from five_hundred.engine.rules import Rules, switches
from five_hundred.engine.terms import Terms

# What each preset's rules are called, as in "Tasmanian rules".
PRESET_LABELS = {
    "australian": "Australian",
    "tasmanian": "Tasmanian",
    "new-zealand": "New Zealand",
    "us-classic": "US classic",
    "minnesota": "Minnesota",
    "american": "American",
    "quebec": "Quebec",
    "quick-guide": "Quick guide",
}
# The answers to "Where do you play?".
PLACES = {
    "australian": "Australia",
    "tasmanian": "Tasmania",
    "new-zealand": "New Zealand",
    "us-classic": "USA: classic",
    "minnesota": "USA: Minnesota",
    "american": "USA: other",
    "quebec": "Quebec",
    "quick-guide": "Quick guide",
}
# By a browser's language, the place that it hints at, and the preset to suggest there.
BY_LANGUAGE = {
    "en-au": ("Australia", "australian"),
    "en-nz": ("New Zealand", "new-zealand"),
    "en-us": ("the USA", "american"),
    "fr-ca": ("Quebec", "quebec"),
}
# Tables differ most on these. The other sections are folded away.
COMMONEST = "Commonest"


@dataclass(frozen=True)
class HouseQuestion:
    """A house rule as the picker asks it. `answers` are in the order of the switch's values.

    `topic` is the question in two or three words, and `section` is the part of the game.
    """

    switch: str
    words: str
    answers: tuple[str, ...]
    topic: str
    section: str

    @property
    def values(self) -> tuple[str | int, ...]:
        """What each answer sets the switch to."""
        return switches()[self.switch]

    def matters(self, rules: Rules) -> bool:
        """Whether it has an answer at all: where there is no misère, its rank does not matter."""
        misere = rules.misere != "never"
        open_misere = misere and rules.open_misere == "allowed"
        several_calls = rules.auction != "one call each"
        return {
            "pack_size": rules.players == 4,
            "after_pass": several_calls,
            "own_bid": several_calls,
            "misere_value": misere,
            "misere_rank": misere and rules.misere_value == 250,
            "open_misere": misere,
            "open_misere_value": open_misere,
            "open_misere_rank": open_misere and rules.open_misere_value == 500,
            "grand_nullo": misere and rules.players == 4,
            "misere_discard": misere,
            "misere_joker": misere,
            "misere_play": misere,
            "misere_defence": misere,
        }.get(self.switch, True)

    def arises(self, rules: Rules) -> bool:
        """Whether it needs asking: it matters, and no other answer has settled it."""
        settled_elsewhere = {
            "winning": rules.defenders_limit is not None,
            "joker_suit": rules.two_jokers,
            "failed_contract": len(rules.table.sides) > 2,
        }
        return self.matters(rules) and not settled_elsewhere.get(self.switch)

    def answer(self, rules: Rules) -> str:
        """How a table with these rules would answer it, or "" if it does not matter there."""
        if not self.matters(rules):
            return ""
        if self.switch == "winning" and rules.defenders_limit is not None:
            return self.answers[self.values.index("own contract")]
        return self.answers[self.values.index(getattr(rules, self.switch))]


# For each section and switch: the topic, the question and then its answers. All are templates.
_ASKED: dict[str, dict[str, tuple[str, ...]]] = {
    COMMONEST: {
        "players": ("Players", "How many of you play?", "Four", "Three", "Five", "Six"),
        "pack_size": (
            "Pack",
            "How many cards are in the pack?",
            "43",
            "45, with the black fours",
            "46, with two jokers",
        ),
        "lowest_bid": (
            "Bids of six",
            "Can you bid six?",
            "Yes",
            "No, seven is lowest",
            "Only as an inkle",
        ),
        "misere": (
            "{Misere}",
            "When can you bid {misere}?",
            "Over a seven",
            "At any time",
            "Never",
        ),
        "misere_value": (
            "{Misere}’s value",
            "What is {misere} worth?",
            *map(str, switches()["misere_value"]),
        ),
    },
    "Dealing and bidding": {
        "kitty_dealt": (
            "Dealing the {kitty}",
            "When is the {kitty} dealt?",
            "After each round",
            "After the first round",
            "After the first and last rounds",
            "After the first two of four rounds",
        ),
        "suit_order": (
            "Suits, lowest first",
            "How do the suits rank in the bidding, from the lowest?",
            "Spades, clubs, diamonds, hearts",
            "Clubs, diamonds, hearts, spades",
        ),
        "auction": (
            "Bidding",
            "How long does the bidding go on?",
            "Until one bidder is left",
            "One call each",
        ),
        "after_pass": (
            "Bid after passing",
            "Can you bid again after passing?",
            "No",
            "Yes",
            "After a change of suit",
        ),
        "own_bid": (
            "Raise your own bid",
            "When the others have passed, can you raise your own bid?",
            "No",
            "Yes, once",
        ),
        "all_pass": (
            "If all pass",
            "What happens if everybody passes?",
            "The next player deals",
            "Play it with no trumps",
            "The same player deals",
        ),
    },
    "Playing": {
        "first_lead": (
            "First lead",
            "Who leads the first card?",
            "The contractor",
            "The dealer’s left",
        ),
        "joker_suit": (
            "Give the joker a suit",
            "With no trumps, can the contractor give the joker a suit?",
            "Yes",
            "No",
        ),
        "joker_calls": (
            "A led joker calls",
            "With no trumps, which suits can a led joker call?",
            "Only one not yet led",
            "Any suit",
            "Only one already led",
        ),
    },
    "{Misere}": {
        "misere_rank": (
            "What beats {misere}",
            "Which bids beat {misere}?",
            "Any eight or more",
            "Those worth over 250",
        ),
        "open_misere": ("Open {misere}", "Can you bid open {misere}?", "Yes", "No"),
        "open_misere_value": (
            "Open {misere}’s value",
            "What is open {misere} worth?",
            *map(str, switches()["open_misere_value"]),
        ),
        "open_misere_rank": (
            "What beats open {misere}",
            "Which bids of ten beat open {misere}?",
            "The top two",
            "Only ten no trumps",
            "None",
        ),
        "grand_nullo": (
            "Grand nullo",
            "Can you bid grand nullo, in which both partners lose every trick?",
            "No",
            "Yes",
        ),
        "misere_discard": (
            "{Misere}: must discard the joker",
            "In a {misere}, must the contractor discard the joker?",
            "No",
            "Yes",
        ),
        "misere_joker": (
            "{Misere}: must play the joker",
            "In a {misere}, must you play the joker when you cannot follow suit?",
            "Yes",
            "No",
        ),
        "misere_play": (
            "A lost {misere}",
            "What happens to a {misere} once it is lost?",
            "It stops",
            "It is played out",
        ),
        "misere_defence": (
            "{Misere}: defenders score",
            "What do the defenders score for tricks in a {misere}?",
            "Nothing",
            "10 for each that the contractor takes",
        ),
    },
    "Scoring": {
        "values": (
            "Table of values",
            "Which table gives the bids their values?",
            "Avondale: 7NT is 220",
            "Perfect: 7NT is 200",
        ),
        "slam": (
            "All ten tricks",
            "What do all ten tricks score?",
            "At least 250",
            "Nothing extra",
            "100 more, unless you bid ten",
        ),
        "failed_contract": (
            "A failed bid",
            "What happens when a bid fails?",
            "The bidders lose its value",
            "The others score its value",
        ),
        "defenders_points": (
            "Defenders score",
            "What do the defenders score for their tricks?",
            "10 a trick",
            "10 a trick, up to 490",
            "10 a trick, up to 460",
            "10 a trick if the bid fails",
            "Nothing",
        ),
        "winning": (
            "Winning",
            "How do you win the game?",
            "500, on your own bid",
            "First to 500",
            "1,000, on your own bid",
            "First to 1,000",
            "Best score, with no target",
        ),
        "deal_limit": (
            "Game stops after",
            "Does the game stop after so many deals?",
            "No limit",
            *(f"{deals} deals" for deals in switches()["deal_limit"][1:]),
        ),
    },
    "Words": {
        "words": (
            "Words",
            "What do you call the spare cards, and the bid to lose every trick?",
            "Kitty and misère",
            "Widow and nullo",
        ),
    },
}


@cache
def questions(terms: Terms) -> tuple[HouseQuestion, ...]:
    """Every house rule, asked in a table's words."""
    fill = terms.fill
    return tuple(
        HouseQuestion(switch, fill(words), tuple(map(fill, answers)), fill(topic), fill(section))
        for section, asked in _ASKED.items()
        for switch, (topic, words, *answers) in asked.items()
    )
