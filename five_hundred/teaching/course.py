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
        ("sorting", "legal-cards", "revokes"),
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
)
