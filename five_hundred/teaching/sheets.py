"""Pages to read: the cheat sheet, the glossary, and 500 beside other games.

A lesson shows one with `page.sheet(sheets.cheat_sheet)`, which supplies the rules.
"""

from dataclasses import dataclass

from five_hundred.engine.bids import LEVELS, Bid
from five_hundred.engine.cards import Suit
from five_hundred.engine.ladder import value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.records.links import preset_name
from five_hundred.teaching import rulebook
from five_hundred.teaching.display.frame import Row, Table
from five_hundred.teaching.display.rows import top_trumps
from five_hundred.teaching.reference.glossary import TERMS
from five_hundred.teaching.reference.house_rules import PRESET_LABELS

__all__ = ["beside_bridge", "beside_euchre", "cheat_sheet", "glossary"]


@dataclass(frozen=True)
class Section:
    """One part of a sheet: a heading, perhaps some cards or a table, and then sentences."""

    heading: str
    lines: tuple[str, ...] = ()
    table: Table = ()
    picture: Row | None = None


@dataclass(frozen=True)
class Sheet:
    """A page to read. One with a `title` is for printing."""

    sections: tuple[Section, ...]
    title: str = ""


def cheat_sheet(rules: Rules) -> Sheet:
    """The whole game on one page, for printing.

    >>> [section.heading for section in cheat_sheet(Rules()).sections]
    ['Trumps', 'Score', 'Play', 'Bid', 'Deal', 'Win', 'No trumps', 'Misère']
    """
    sections = [part(rules) for part in (_trumps, _score, _play, _bid, _deal, _win, _no_trumps)]
    if rules.misere != "never":
        sections.append(_misere(rules))
    preset = preset_name(rules)
    return Sheet(tuple(sections), f"500: {PRESET_LABELS[preset] if preset else 'house'} rules")


def _deal(rules: Rules) -> Section:
    dealing = f"Start on the dealer's left. {rulebook.dealing(rules)}"
    return Section("Deal", (rulebook.pack(rules), dealing))


def _bid(rules: Rules) -> Section:
    order = (
        "The dealer's left calls first. More tricks beat fewer; then the suit decides. "
        f"{rulebook.suits(rules)}"
    )
    return Section("Bid", (order, rulebook.auction(rules), rulebook.all_pass(rules)))


def _play(rules: Rules) -> Section:
    following = (
        "**Follow suit if you can.** If not, play anything. The highest trump wins, "
        "or else the highest card of the suit led. The winner leads next."
    )
    if rules.players == 4:
        return Section("Play", (rulebook.kitty(rules), following))
    return Section("Play", (rulebook.kitty(rules), rulebook.sides(rules), following))


def _trumps(rules: Rules) -> Section:
    order = (
        "Here hearts are trumps. The joker is top, then the **right bower** (the jack of trumps), "
        "then the **left bower** (the other jack of that colour). All three count only as trumps."
    )
    return Section("Trumps", (order,), picture=top_trumps(rules, CardOrder.of(Suit.HEARTS)))


def _no_trumps(rules: Rules) -> Section:
    joker = (
        "There are no bowers. A joker with no suit wins its trick, but you may play it to "
        "another's lead only if you cannot follow suit."
    )
    return Section("No trumps", (joker, rulebook.joker_leads(rules), rulebook.joker_suit(rules)))


def _misere(rules: Rules) -> Section:
    lines = (
        "Lose every trick, with no partner. There are no trumps. In open misère, show "
        "your cards after the first trick.",
        rulebook.misere_ladder(rules),
        rulebook.joker_in_misere(rules),
        rulebook.misere_scores(rules),
    )
    return Section("Misère", lines)


def _score(rules: Rules) -> Section:
    bidders = (
        "Make the bid and gain its value; fail and lose it. Extra tricks add nothing, "
        "but all ten lift a smaller value to 250."
    )
    columns = (*rules.suits, None)
    values = (
        ("Tricks", *(suit.symbol if suit else "NT" for suit in columns)),
        *((str(n), *(str(value(Bid(n, suit), rules)) for suit in columns)) for n in LEVELS),
    )
    return Section("Score", (bidders, rulebook.defenders(rules)), values)


def _win(rules: Rules) -> Section:
    return Section("Win", (rulebook.winning(rules), rulebook.back_door(rules)))


def glossary(rules: Rules) -> Sheet:
    """The words of the game and their meanings, which are the same under all rules.

    >>> glossary(Rules()).sections[0].table[-1]
    ('Void', 'Holding no cards of a suit.')
    """
    terms = sorted(TERMS, key=lambda term: term.word)
    table = (("Word", "Meaning"), *((term.word, term.meaning) for term in terms))
    return Sheet((Section("", table=table),))


def _beside(game: str, *rows: tuple[str, str, str]) -> Sheet:
    """A comparison. Its cells are a few words each, so that it fits one screen of a phone."""
    return Sheet((Section("", table=(("Point", game, "500"), *rows)),))


def _cards(rules: Rules) -> str:
    return f"Ten each, and {rules.kitty_size} in a kitty"


def _suit_order(rules: Rules) -> str:
    return ", ".join(suit.symbol for suit in rules.suits) + ", NT"


def _after_all_pass(rules: Rules) -> str:
    return "Play no trumps" if rules.all_pass == "no trumps" else "Deal again"


def _after_a_pass(rules: Rules) -> str:
    if rules.auction == "one call each":
        return "You get just one call"
    return "You may bid later too" if rules.after_pass == "may bid again" else "You are out"


def _winning(rules: Rules) -> str:
    if rules.winning == "own contract" or rules.defenders_points == "stop at 490":
        return "500, on your own bid"
    return "First to 500"


def beside_euchre(rules: Rules) -> Sheet:
    """How 500 differs from Euchre, point by point.

    >>> beside_euchre(Rules()).sections[0].table[1]
    ('Cards', 'Five each', 'Ten each, and 3 in a kitty')
    """
    return _beside(
        "Euchre",
        ("Cards", "Five each", _cards(rules)),
        ("Top trump", "Right bower", "The joker"),
        ("Trumps", "Ordered up", "Bid 6 to 10 tricks. More tricks beat fewer."),
        ("All pass", "Dealer may be stuck", _after_all_pass(rules)),
        ("First lead", "Dealer's left", "The highest bidder"),
        ("Makers", "1 or 2 points", "Win or lose the bid's value"),
        ("Defenders", "2 for a euchre", "10 a trick, made or not"),
        ("Winning", "First to 10", _winning(rules)),
    )


def beside_bridge(rules: Rules) -> Sheet:
    """How 500 differs from Bridge, point by point.

    >>> beside_bridge(Rules()).sections[0].table[3]
    ('Bid of six', '12 tricks', '6 tricks')
    """
    return _beside(
        "Bridge",
        ("Cards", "13 each", _cards(rules)),
        ("Top trumps", "Ace, king", "Joker, jack, the other jack of that colour, then ace"),
        ("Bid of six", "12 tricks", "6 tricks"),
        ("Low to high", "♣, ♦, ♥, ♠, NT", _suit_order(rules)),
        ("A pass", "Bid later", _after_a_pass(rules)),
        ("First lead", "A defender", "The highest bidder"),
        ("Overtricks", "They score", "Nothing, unless you take all ten"),
        ("Winning", "A rubber", _winning(rules)),
    )
