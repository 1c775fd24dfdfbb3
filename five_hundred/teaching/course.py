"""The pages of the course: the lessons in order, what each teaches, and how long it takes."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from five_hundred.engine.terms import Terms


@dataclass(frozen=True)
class Lesson:
    """One notebook of the course, and the ids of the skills that it has endless practice for.

    Its last step shows `cards`, what the learner `can_do` now, and one thing to `watch_for`.
    It also links to any `extra` step, by its heading, which the lesson does not wait for.
    The title and `can_do` are templates for `Terms.fill`.
    """

    number: int
    slug: str
    title_template: str
    skills: tuple[str, ...]
    cards: str
    can_do: tuple[str, ...]
    watch_for: str
    extra: str = ""

    def title_in(self, terms: Terms) -> str:
        """Its title, in a table's words."""
        return terms.fill(self.title_template)

    @property
    def file(self) -> str:
        """The name of its notebook, which never changes."""
        return f"{self.number:02}-{self.slug}.ipynb"


@dataclass(frozen=True)
class RungPage:
    """The notebook of one rung of the ladder. Its `slug` is the value of the principles' `Rung`.

    `cards` stand for it, with the best last. The title is a template for `Terms.fill`.
    """

    number: int
    slug: str
    title_template: str
    cards: str

    def title_in(self, terms: Terms) -> str:
        """Its title, in a table's words."""
        return terms.fill(self.title_template)

    @property
    def file(self) -> str:
        """The name of its notebook, which never changes."""
        return f"rung-{self.number}-{self.slug}.ipynb"


HOME = "00-home.ipynb"
READY = "ready.ipynb"
QUICK_START = "ten-minute-start.ipynb"
REVIEW = "review.ipynb"
PLAY = "play.ipynb"
SCORE_PAD = "score-pad.ipynb"
TODAY = "today.ipynb"
YOUR_GAMES = "your-games.ipynb"
IMPROVE = "improve.ipynb"
ASK = "ask.ipynb"
ANALYSIS = "analysis.ipynb"
MY_CLASS = "my-class.ipynb"
CLASS = "class.ipynb"
CHEAT_SHEET = "cheat-sheet.ipynb"
DIFFERENCES = "other-rules.ipynb"
WORKSHOP = (
    "workshop-1-the-engine.ipynb",
    "workshop-2-the-rules.ipynb",
    "workshop-3-a-player.ipynb",
    "workshop-4-your-own-questions.ipynb",
)
COMING_FROM = {"Euchre": "coming-from-euchre.ipynb", "Bridge": "coming-from-bridge.ipynb"}

# The skill under which whole deals are recorded. It has no drill.
FIRST_DEAL = "first-deal"
# The goals that are stored with those deals, with the score of the last, and with the test's end.
CONTRACT = "contract"
DEFENCE = "defence"
UNAIDED = "unaided"
OWN_SCORE = "own-score"
# The skills under which the ladder's decisions are recorded, and the questions during its deals.
LADDER, LADDER_QUESTION = "ladder", "ladder-question"
# The first answer of the big test, those in the middle, and the last.
TEST_BEGUN, TEST_GOING, TEST_FINISHED = "test-begun", "test-going", "test-finished"
PATH_GOALS = (CONTRACT, DEFENCE, UNAIDED, OWN_SCORE, TEST_BEGUN, TEST_GOING, TEST_FINISHED)

# The four places, by name.
PLACES = {"Learn": HOME, "Play": PLAY, "Improve": IMPROVE, "Keep score": SCORE_PAD}
FOR_PLAYERS = ((TODAY, "Today’s deal"), (YOUR_GAMES, "Your games"), (ASK, "Ask about a hand"))
_OTHER_GAMES = tuple((page, f"I play {game}") for game, page in COMING_FROM.items())
PLAYED_BEFORE = (*_OTHER_GAMES, (PLAY, "I play 500"))
# The file and title of each page beside the path, under its place or another heading.
MENU = {
    "Learn": (
        (QUICK_START, "Ten-minute start"),
        *_OTHER_GAMES,
        (CHEAT_SHEET, "Cheat sheet"),
        ("glossary.ipynb", "Glossary"),
        (DIFFERENCES, "Rules elsewhere"),
    ),
    "Play": FOR_PLAYERS,
    "Improve": ((REVIEW, "Review"), ("puzzles.ipynb", "Puzzles")),
    "Keep score": (),
    "More": (
        (MY_CLASS, "Hand in"),
        (CLASS, "For teachers"),
        (f"{HOME}#keeping", "Copies and learners"),
    ),
}

LESSONS = (
    Lesson(
        1,
        "win-a-trick",
        "Win a trick",
        ("trick-winner", "winning-card"),
        "9D KD 7D AD",
        ("Find the card that wins a trick",),
        "So far, only the suit led can win. One exception comes next.",
        "The whole game in a minute",
    ),
    Lesson(
        2,
        "trumps-and-bowers",
        "Trumps and bowers",
        ("trump-order", "trump-winner"),
        "AH JD JH JK",
        ("Put trumps in order", "Spot the bowers"),
        "Check every jack. Is it a bower?",
    ),
    Lesson(
        3,
        "following-suit",
        "Following suit",
        ("legal-cards", "revokes", "sorting"),
        "JD 7D 9C",
        ("Tell which cards you may play",),
        "The left bower is a trump. Hold it with your trumps.",
    ),
    Lesson(
        4,
        "the-pack-and-the-deal",
        "The pack and the deal",
        ("pack", "dealing", "whose-turn"),
        "back back back",
        ("Make the pack", "Deal the cards"),
        "The dealer’s left gets the first cards, and bids first.",
    ),
    Lesson(
        5,
        "the-bidding-ladder",
        "The bidding ladder",
        ("bid-order", "outbidding", "auction"),
        "6S 6C 6D 6H",
        ("Tell which bid is higher", "Run an auction"),
        "More tricks beat fewer, whatever the suit.",
    ),
    Lesson(
        6,
        "scoring",
        "Scoring",
        ("scoring", "special-scores", "game-over"),
        "5H 10S 10D",
        ("Write the score", "Tell when the game is over"),
        "Extra tricks add nothing to your bid.",
    ),
    Lesson(
        7,
        "what-to-bid",
        "What to bid, and the {kitty}",
        ("counting-tricks", "choosing-a-bid", "raising-partner", "competing", "discarding"),
        "AS 9H JD JK",
        ("Count a hand", "Choose a bid"),
        "Each trump suit has a different left bower.",
        "When somebody has bid",
    ),
    Lesson(
        8,
        "your-first-deal",
        "Your first deal",
        (),
        "KH AH JH",
        ("Bid, take the {kitty} and play",),
        "Follow suit if you can.",
        "Now defend",
    ),
    Lesson(
        9,
        "no-trumps-and-the-joker",
        "No trumps and the joker",
        ("no-trump-winner", "joker-play"),
        "QH JH JK",
        ("Find the winner with no trumps", "Tell when you may play the joker"),
        "With no trumps, there are no bowers.",
    ),
    Lesson(
        10,
        "misere",
        "{Misere}",
        ("misere-play", "misere-bids", "danger-card", "misere-ending", "misere-defence"),
        "5C 6S 4H",
        ("Play and score a {misere}", "Spot the card that could sink it"),
        "A lone middle card is the danger.",
    ),
    Lesson(
        11,
        "making-your-contract",
        "Making your contract",
        ("counting-trumps", "draw-trumps", "ruffing"),
        "AS JH JK",
        ("Count the trumps", "Draw trumps, or wait"),
        "Stop leading trumps when the defenders have none.",
    ),
    Lesson(
        12,
        "partnership-and-defence",
        "Partnership and defence",
        ("third-hand", "six-signal", "leading", "beat-contract"),
        "AS 7S 6C",
        ("Help your partner", "Choose a lead in defence"),
        "If partner is winning the trick, save your good cards.",
    ),
    Lesson(
        13,
        "three-five-and-six",
        "Three, five and six players",
        ("other-packs", "calling-a-partner", "table-scores"),
        "7S 5H 6C",
        ("Make the pack for any table", "Keep its score"),
        "With five players, a partner stays secret at first.",
    ),
    # The file keeps the name that it was released under.
    Lesson(
        14,
        "ready-for-the-table",
        "The big test",
        (),
        "JD JH JK",
        ("Use the rules with no hints",),
        "No two tables play alike. Ask before the first deal.",
    ),
)
_BY_SLUG = {lesson.slug: lesson for lesson in LESSONS}
FOLLOWING_SUIT_LESSON = _BY_SLUG["following-suit"]
# The last lesson before "Ready for the table". Those after it are about playing well.
DEAL_LESSON = _BY_SLUG["your-first-deal"]
TEST_LESSON = _BY_SLUG["ready-for-the-table"]
FOOT_OF_THE_LADDER = (_BY_SLUG["making-your-contract"], _BY_SLUG["partnership-and-defence"])

# The name of the table in each rung's notebook, and so the address of its step.
RUNG_DEALS = "deals"
# The lessons at the ladder's foot, and the rung that each leads on to.
LADDER_FOOT = {11: "plan-the-hand", 12: "defend-together"}
# By slug, from the bottom.
RUNGS = {
    rung.slug: rung
    for rung in (
        RungPage(1, "plan-the-hand", "Plan the hand", "AS JD JH"),
        RungPage(2, "count", "Count", "7S 9S KS"),
        RungPage(3, "listen-to-the-bidding", "Listen to the bidding", "5C 6C 7C"),
        RungPage(4, "finesses-and-entries", "Finesses and entries", "4D AD QD"),
        RungPage(5, "defend-together", "Defend together", "5C KC AC"),
        RungPage(6, "bid-to-the-score", "Bid to the score", "5H 8H 10H"),
        RungPage(7, "no-trumps-and-misere", "No trumps and {misere}", "4H AS JK"),
    )
}

# benchmarks/minutes.py writes this.
MINUTES_FILE = Path(__file__).with_name("minutes.json")


def title_of(page: str, terms: Terms) -> str:
    """The title of a page on the path, by its file."""
    titles = {lesson.file: lesson.title_in(terms) for lesson in LESSONS}
    return (titles | {READY: "Ready for the table", QUICK_START: "The ten-minute start"})[page]


def minutes_of(page: str) -> float:
    """How long a page on the path takes a simulated learner, by its file."""
    return _all_minutes()[page]


@cache
def _all_minutes() -> dict[str, float]:
    minutes: dict[str, float] = json.loads(MINUTES_FILE.read_text(encoding="utf-8"))
    return minutes
