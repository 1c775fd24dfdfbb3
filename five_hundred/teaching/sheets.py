"""Pages to read: the cheat sheet, the glossary, and 500 beside other games.

A lesson shows one with `page.sheet(sheets.cheat_sheet)`, which supplies the rules.
"""

from dataclasses import dataclass, replace

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Suit
from five_hundred.engine.ladder import is_inkle, ladder, value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.records.links import preset_name
from five_hundred.screens.frame import Row, TextTable
from five_hundred.screens.rows import top_trumps
from five_hundred.teaching import rulebook
from five_hundred.teaching.reference.glossary import terms
from five_hundred.teaching.reference.house_rules import PRESET_LABELS, questions

__all__ = ["beside_bridge", "beside_euchre", "cheat_sheet", "glossary"]


@dataclass(frozen=True)
class Section:
    """One part of a sheet: a heading, perhaps some cards or a table, and then sentences."""

    heading: str
    lines: tuple[str, ...] = ()
    table: TextTable = ()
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
    sections = [
        part(rules) for part in (_trumps, scoring_section, _play, _bid, _deal, _win, _no_trumps)
    ]
    if rules.misere != "never":
        sections.append(_misere(rules))
    sections = [replace(part, lines=tuple(filter(None, part.lines))) for part in sections]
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
    parts = (rulebook.inkles, rulebook.auction, rulebook.own_bid, rulebook.all_pass)
    return Section("Bid", (order, *(words(rules) for words in parts)))


def _play(rules: Rules) -> Section:
    following = (
        "**Follow suit if you can.** If not, play anything. The highest trump wins, "
        "or else the highest card of the suit led. The winner leads next."
    )
    if rules.players == 4:
        return Section("Play", (rulebook.kitty(rules), following))
    return Section("Play", (rulebook.kitty(rules), rulebook.sides(rules), following))


def _trumps(rules: Rules) -> Section:
    jokers, count = "The joker is top", "three"
    if rules.two_jokers:
        jokers, count = "The white joker is top, then the coloured joker", "four"
    order = (
        f"Here hearts are trumps. {jokers}, then the **right bower** (the jack of trumps), then "
        f"the **left bower** (the other jack of that colour). All {count} count only as trumps."
    )
    hearts = CardOrder.of(Suit.HEARTS, rules.two_jokers)
    return Section("Trumps", (order,), picture=top_trumps(rules, hearts))


def _no_trumps(rules: Rules) -> Section:
    joker = (
        "There are no bowers. A joker with no suit wins its trick, but you may play it to "
        "another's lead only if you cannot follow suit."
    )
    its_suit = rulebook.two_jokers(rules) or rulebook.joker_suit(rules)
    return Section("No trumps", (joker, rulebook.joker_leads(rules), its_suit))


def _misere(rules: Rules) -> Section:
    aim = "Lose every trick, with no partner. There are no trumps."
    if rules.open_misere == "allowed":
        aim += f" In open {rules.terms.misere}, show your cards after the first trick."
    lines = (
        aim,
        rulebook.misere_ladder(rules),
        rulebook.joker_in_misere(rules),
        rulebook.misere_scores(rules),
        rulebook.grand_nullo(rules),
    )
    return Section(rules.terms.misere.title(), lines)


def scoring_section(rules: Rules) -> Section:
    """The table of values, which a blank score sheet has too."""
    columns = (*rules.suits, None)
    levels = [tricks for tricks in ladder(rules).levels if not is_inkle(Bid(tricks), rules)]
    values = (
        ("Tricks", *(suit.symbol if suit else "NT" for suit in columns)),
        *((str(n), *(str(value(Bid(n, suit), rules)) for suit in columns)) for n in levels),
    )
    return Section("Score", (rulebook.contractors(rules), rulebook.defenders(rules)), values)


def _win(rules: Rules) -> Section:
    return Section("Win", (rulebook.winning(rules), rulebook.back_door(rules)))


def glossary(rules: Rules) -> Sheet:
    """The words of the game and their meanings.

    >>> glossary(Rules()).sections[0].table[-1]
    ('Void', 'Holding no cards of a suit.')
    """
    in_order = sorted(terms(rules), key=lambda term: term.word)
    table = (("Word", "Meaning"), *((term.word, term.meaning) for term in in_order))
    return Sheet((Section("", table=table),))


def _beside(game: str, *rows: tuple[str, str, str]) -> Sheet:
    """A comparison. Its cells are a few words each, so that it fits one screen of a phone."""
    return Sheet((Section("", table=(("Point", game, "500"), *rows)),))


def _cards(rules: Rules) -> str:
    return f"Ten each, and {rules.kitty_size} in a {rules.terms.kitty}"


def _after_a_pass(rules: Rules) -> str:
    if rules.auction == "one call each":
        return "You get just one call"
    return {
        "out": "You are out",
        "may bid again": "You may bid later too",
        "back on a new suit": "You are out until the suit changes",
    }[rules.after_pass]


def _first_lead(rules: Rules) -> str:
    return "Highest bidder" if rules.first_lead == "contractor" else "Dealer's left"


def _winning(rules: Rules) -> str:
    if not rules.goal:
        return f"Best score after {rules.deal_limit} deals"
    words = _answer("winning", rules)
    return f"{words}, or best after {rules.deal_limit} deals" if rules.deal_limit else words


def _answer(switch: str, rules: Rules) -> str:
    return next(each.answer(rules) for each in questions(rules.terms) if each.switch == switch)


def beside_euchre(rules: Rules) -> Sheet:
    """How 500 differs from Euchre, point by point.

    >>> beside_euchre(Rules()).sections[0].table[1]
    ('Cards', 'Five each', 'Ten each, and 3 in a kitty')
    """
    fewest = 6 if rules.lowest_bid == "six" else 7
    makers = "Win or lose the bid's value"
    if rules.failed_contract != "subtracted":
        makers = "Win the bid's value, or give it away"
    defenders = _answer("defenders_points", rules)
    if rules.defenders_points == "unlimited":
        defenders += ", made or not"
    if rules.defenders_points == "never":
        defenders += " for tricks"
    return _beside(
        "Euchre",
        ("Cards", "Five each", _cards(rules)),
        ("Top trump", "Right bower", "Two jokers" if rules.two_jokers else "The joker"),
        ("Trumps", "Ordered up", f"Bid {fewest} to 10 tricks. More tricks beat fewer."),
        (
            "All pass",
            "Dealer may be stuck",
            "Play no trumps" if rules.all_pass == "no trumps" else "Deal again",
        ),
        ("First lead", "Dealer's left", _first_lead(rules)),
        ("Makers", "1 or 2 points", makers),
        ("Defenders", "2 for a euchre", defenders),
        ("Winning", "First to 10", _winning(rules)),
    )


def beside_bridge(rules: Rules) -> Sheet:
    """How 500 differs from Bridge, point by point.

    >>> beside_bridge(Rules()).sections[0].table[3]
    ('Bid of six', '12 tricks', '6 tricks')
    """
    jokers = "Two jokers" if rules.two_jokers else "Joker"
    lowest = ("Bid of six", "12 tricks", "6 tricks")
    if rules.lowest_bid != "six":
        lowest = ("Bid of seven", "13 tricks", "7 tricks")
    overtricks = "Nothing" if rules.slam == "nothing extra" else "Nothing, unless you take all ten"
    return _beside(
        "Bridge",
        ("Cards", "13 each", _cards(rules)),
        ("Top trumps", "Ace, king", f"{jokers}, jack, the other jack of that colour, then ace"),
        lowest,
        ("Low to high", "♣, ♦, ♥, ♠, NT", ", ".join(suit.symbol for suit in rules.suits) + ", NT"),
        ("A pass", "Bid later", _after_a_pass(rules)),
        ("First lead", "A defender", _first_lead(rules)),
        ("Overtricks", "They score", overtricks),
        ("Winning", "A rubber", _winning(rules)),
    )
