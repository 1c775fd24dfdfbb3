"""The lessons in order, and the skills that each one practises."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lesson:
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

# The pages beside the lessons: file, title and blurb.
EXTRAS = (
    (REVIEW, "Review", "Three minutes on what is due"),
    ("cheat-sheet.ipynb", "Cheat sheet", "Your rules on one page"),
    ("coming-from-euchre.ipynb", "Coming from Euchre", "Skip what you know"),
    ("coming-from-bridge.ipynb", "Coming from Bridge", "Catch your old habits"),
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
        9,
        "no-trumps-and-the-joker",
        "No trumps and the joker",
        "The bird on its own",
        5,
        ("no-trump-winner", "joker-play"),
    ),
    Lesson(10, "misere", "Misère", "Winning by losing", 4, ("misere-play", "misere-bids")),
    Lesson(
        14,
        "ready-for-the-table",
        "Ready for the table",
        "House rules and a test",
        6,
        (),
    ),
)
