"""The lessons in order, and the skills that each one practises."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lesson:
    """One notebook of the course, and the ids of the skills that it has a drill for."""

    number: int
    slug: str
    title: str
    blurb: str
    minutes: int
    skills: tuple[str, ...]

    @property
    def file(self) -> str:
        return f"{self.number:02}-{self.slug}.ipynb"


HOME = "00-home.ipynb"
REVIEW = "review.ipynb"
PLAY = "play.ipynb"
SCORE_PAD = "score-pad.ipynb"
WORKSHOP = (
    "workshop-1-the-engine.ipynb",
    "workshop-2-the-rules.ipynb",
    "workshop-3-a-player.ipynb",
)
COMING_FROM = {"Euchre": "coming-from-euchre.ipynb", "Bridge": "coming-from-bridge.ipynb"}
# The skill under which lesson 8 records its deals. It has no drill.
FIRST_DEAL = "first-deal"

# The pages beside the lessons: file, title and blurb.
EXTRAS = (
    (PLAY, "Play", "A whole game, with a coach"),
    ("puzzles.ipynb", "Puzzles", "Endings with the hands open"),
    (SCORE_PAD, "Score pad", "For a game with real cards"),
    (REVIEW, "Review", "Three minutes on what is due"),
    ("cheat-sheet.ipynb", "Cheat sheet", "Your rules on one page"),
    (COMING_FROM["Euchre"], "Coming from Euchre", "Skip what you know"),
    (COMING_FROM["Bridge"], "Coming from Bridge", "Catch your old habits"),
    ("glossary.ipynb", "Glossary", "Every word, in plain English"),
)

LESSONS = (
    Lesson(
        1,
        "win-a-trick",
        "Win a trick",
        "Four cards, one winner",
        3,
        ("trick-winner", "winning-card"),
    ),
    Lesson(
        2,
        "trumps-and-bowers",
        "Trumps and bowers",
        "The jack that changes suit",
        4,
        ("trump-order", "trump-winner"),
    ),
    Lesson(
        3,
        "following-suit",
        "Following suit",
        "Which cards you may play",
        5,
        ("legal-cards", "revokes", "sorting"),
    ),
    Lesson(
        4,
        "the-pack-and-the-deal",
        "The pack and the deal",
        "Three, four, three",
        6,
        ("pack", "dealing", "whose-turn"),
    ),
    Lesson(
        5,
        "the-bidding-ladder",
        "The bidding ladder",
        "Which bid beats which",
        6,
        ("bid-order", "outbidding", "auction"),
    ),
    Lesson(
        6,
        "scoring",
        "Scoring",
        "The road to 500",
        6,
        ("scoring", "special-scores", "game-over"),
    ),
    Lesson(
        7,
        "what-to-bid",
        "What to bid, and the kitty",
        "Count, bid and discard",
        6,
        ("discarding", "counting-tricks", "choosing-a-bid"),
    ),
    Lesson(8, "your-first-deal", "Your first deal", "With a coach, then alone", 10, ()),
    Lesson(
        9,
        "no-trumps-and-the-joker",
        "No trumps and the joker",
        "The bird on its own",
        5,
        ("no-trump-winner", "joker-play"),
    ),
    Lesson(
        10,
        "misere",
        "Misère",
        "Winning by losing",
        8,
        ("misere-play", "misere-bids", "danger-card", "misere-ending", "misere-defence"),
    ),
    Lesson(
        11,
        "making-your-contract",
        "Making your contract",
        "Count trumps, and draw them",
        6,
        ("counting-trumps", "draw-trumps", "ruffing"),
    ),
    Lesson(
        12,
        "partnership-and-defence",
        "Partnership and defence",
        "Signals, leads and third hand",
        6,
        ("third-hand", "six-signal", "leading", "beat-contract"),
    ),
    Lesson(
        13,
        "three-five-and-six",
        "Three, five and six players",
        "However many turn up",
        6,
        ("other-packs", "calling-a-partner", "table-scores"),
    ),
    Lesson(
        14,
        "ready-for-the-table",
        "Ready for the table",
        "House rules and a test",
        6,
        (),
    ),
)
