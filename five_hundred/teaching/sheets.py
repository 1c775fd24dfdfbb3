"""Pages to read: the cheat sheet, and 500 beside other games. Each takes the rules first."""

from dataclasses import dataclass

from five_hundred.engine.bids import LEVELS, Bid
from five_hundred.engine.cards import Suit
from five_hundred.engine.ladder import value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.records.links import preset_name
from five_hundred.teaching import rulebook
from five_hundred.teaching.display.frame import Row
from five_hundred.teaching.display.rows import top_trumps
from five_hundred.teaching.reference.glossary import TERMS
from five_hundred.teaching.reference.house_rules import PRESET_LABELS

__all__ = ["beside_bridge", "beside_euchre", "cheat_sheet", "glossary"]


@dataclass(frozen=True)
class Section:
    """A table's first row and first column are its headings."""

    heading: str
    lines: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    picture: Row | None = None


@dataclass(frozen=True)
class Sheet:
    """One with a `title` is for printing."""

    sections: tuple[Section, ...]
    title: str = ""


def cheat_sheet(rules: Rules) -> Sheet:
    strains = (*rules.suits, None)
    values = (
        ("Tricks", *(suit.symbol if suit else "NT" for suit in strains)),
        *((str(n), *(str(value(Bid(n, suit), rules)) for suit in strains)) for n in LEVELS),
    )
    misere = (
        "Lose every trick, with no partner. There are no trumps. In open misère, show "
        "your cards after the first trick.",
        rulebook.misere_ladder(rules),
        rulebook.joker_in_misere(rules),
        rulebook.misere_scores(rules),
    )
    bidding = "The dealer's left calls first. More tricks beat fewer; then the suit decides."
    trumps = (
        "Joker, **right bower** (the jack of trumps), **left bower** (the other jack of that "
        "colour), then ace down. The joker and left bower are trumps in every way. With hearts:"
    )
    joker = (
        "There are no bowers. A joker with no suit wins its trick, but you may play it to "
        "another's lead only if you cannot follow suit."
    )
    play = [rulebook.kitty(rules)]
    if rules.players != 4:
        play.append(rulebook.sides(rules))
    play.append(
        "**Follow suit if you can.** If not, play anything. The highest trump wins, "
        "or else the highest card of the suit led. The winner leads next."
    )
    sections = (
        Section(
            "Deal", (rulebook.pack(rules), f"Start on the dealer's left. {rulebook.dealing(rules)}")
        ),
        Section(
            "Bid",
            (
                f"{bidding} {rulebook.suits(rules)}",
                rulebook.auction(rules),
                rulebook.all_pass(rules),
            ),
        ),
        Section("Play", tuple(play)),
        Section("Trumps", (trumps,), picture=top_trumps(rules, CardOrder.of(Suit.HEARTS))),
        Section("No trumps", (joker, rulebook.joker_leads(rules), rulebook.joker_suit(rules))),
        *([Section("Misère", misere)] if rules.misere != "never" else []),
        Section(
            "Score",
            (
                "Make the bid and gain its value; fail and lose it. Extra tricks add nothing, "
                "but all ten lift a smaller value to 250.",
                rulebook.defenders(rules),
            ),
            values,
        ),
        Section("Win", (rulebook.winning(rules), rulebook.back_door(rules))),
    )
    return Sheet(sections, f"500: {PRESET_LABELS.get(preset_name(rules) or '', 'house')} rules")


def glossary(rules: Rules) -> Sheet:
    return Sheet((Section("", table=(("Word", "Meaning"), *((t.word, t.meaning) for t in TERMS))),))


def _beside(game: str, *rows: tuple[str, str, str]) -> Sheet:
    return Sheet((Section("", table=(("Point", game, "500"), *rows)),))


def _cards(rules: Rules) -> str:
    return f"{len(rules.pack)}, with a joker. Ten each, and a kitty of {rules.kitty_size}."


def beside_euchre(rules: Rules) -> Sheet:
    return _beside(
        "Euchre",
        ("Cards", "Usually 24. Five each.", _cards(rules)),
        (
            "Top trump",
            "The right bower, unless you play with a joker.",
            "The joker, then the same two bowers.",
        ),
        (
            "Trumps",
            "Order up the turned card, or name a suit.",
            f"Bid for six to ten tricks. {rulebook.suits(rules)}",
        ),
        ("All pass", "At many tables the dealer is stuck.", rulebook.all_pass(rules)),
        ("First lead", "The dealer's left.", "The contractor, after taking the kitty."),
        (
            "Makers",
            "1 point, or 2 for every trick.",
            f"Gain the bid's value, or lose it. {rulebook.values(rules)}",
        ),
        ("Defenders", "2 points, only for a euchre.", rulebook.defenders(rules)),
        ("Winning", "Usually first to 10.", rulebook.winning(rules)),
    )


def beside_bridge(rules: Rules) -> Sheet:
    return _beside(
        "Bridge",
        ("Cards", "52. Thirteen each, and a dummy.", f"{_cards(rules)} No dummy."),
        (
            "Top trump",
            "The ace.",
            "The joker, the jack of trumps, the other jack of that colour, then the ace.",
        ),
        ("A bid of six", "Twelve tricks.", "Six tricks. There are no doubles."),
        ("Suits", "Clubs, diamonds, hearts, spades, no trumps.", rulebook.suits(rules)),
        ("A pass", "You may bid later.", rulebook.auction(rules)),
        ("First lead", "Declarer's left.", "The contractor, after taking the kitty."),
        ("Overtricks", "They score.", "They do not, but all ten tricks lift a smaller bid to 250."),
        ("Defenders", "Score for undertricks.", rulebook.defenders(rules)),
        ("Winning", "Two games make a rubber.", rulebook.winning(rules)),
    )
