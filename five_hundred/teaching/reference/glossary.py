"""The words of the game, and what they mean under a table's rules."""

from dataclasses import dataclass

from five_hundred.engine.rules import Rules
from five_hundred.engine.terms import TERMS_BY_WORDS, Terms


@dataclass(frozen=True)
class Term:
    """A word and its meaning. `forms` are the spellings that open the meaning when pressed."""

    word: str
    meaning: str
    forms: tuple[str, ...]


def _term(word: str, meaning: str, forms: str = "") -> Term:
    """A term whose word and meaning are templates. Any table's word for it opens it."""
    words = dict.fromkeys(each.fill(word).lower() for each in TERMS_BY_WORDS.values())
    return Term(word, meaning, (*words, *(forms.split(", ") if forms else ())))


# With their Australian meanings, in the order in which the course teaches them. Those from "Revoke"
# on come after a first game.
_TEMPLATES = (
    _term("Trick", "One card from each player in turn. The best card takes them all.", "tricks"),
    _term("Hand", "The cards that you hold."),
    _term("Lead", "To play the first card of a trick. Its suit is the suit led.", "leads, led"),
    _term(
        "Suit", "One of the four families of cards: spades, clubs, diamonds and hearts.", "suits"
    ),
    _term(
        "Trumps",
        "The suit chosen as strongest for one deal. Any trump beats any card of another suit.",
        "trump",
    ),
    _term(
        "Joker",
        "The card with no printed suit, also called the bird. "
        "It is the highest trump. In no trumps it wins its trick, unless it was given a suit "
        "and is played on another.",
    ),
    _term(
        "Bower",
        "One of the two jacks that rank just below the joker when there are trumps.",
        "bowers",
    ),
    _term("Right bower", "The jack of the trump suit. Only the joker beats it."),
    _term(
        "Left bower",
        "The other jack of the same colour as trumps, also called the off jack. "
        "It counts as a trump, the third highest.",
        "off jack",
    ),
    _term(
        "Follow suit",
        "To play a card of the suit led. You must if you can.",
        "following suit, follows suit, followed suit",
    ),
    _term(
        "Dealer", "The player who shuffles and gives out the cards. The job moves left each time."
    ),
    _term("Packet", "A few cards dealt together.", "packets"),
    _term("{Kitty}", "The cards dealt face down in the middle. The contractor takes them."),
    _term(
        "Bid",
        "A promise that your side will take so many tricks, with trumps of your choice.",
        "bids, bidding",
    ),
    _term(
        "Contractor",
        "The player who won the auction. They take the {kitty} and lead first.",
        "contractors",
    ),
    _term(
        "Partner",
        "A player on your side, whose tricks count with yours. With four, they sit opposite you.",
        "partners",
    ),
    _term(
        "No trumps",
        "A bid in which no suit is trumps, so there are no bowers. It is written NT.",
        "no-trump",
    ),
    _term("Ladder", "Every possible bid, in order from lowest to highest."),
    _term(
        "Inkle",
        "A bid of six that only tells your partner your best suit. It is never played.",
        "inkles",
    ),
    _term(
        "Auction",
        "The bidding. Players take turns to bid or pass, and the highest bid wins.",
        "auctions",
    ),
    _term(
        "Call",
        "What you say on your turn in the auction: a bid or a pass. "
        "Whoever leads a joker with no suit also calls a suit for the others to follow. "
        "With five players, the contractor calls a card to find a partner.",
        "calls",
    ),
    _term("Pass", "To make no bid on your turn.", "passes, passed, passing"),
    _term("{Misere}", "A bid to lose every trick, with no trumps and without your partner."),
    _term(
        "Open {misere}",
        "A {misere} in which your cards go face up after the first trick.",
    ),
    _term("Grand nullo", "A bid that you and your partner will both lose every trick."),
    _term("Contract", "The bid that won the auction."),
    _term(
        "Defenders", "The players who try to stop the contract being made.", "defender, defending"
    ),
    _term("Slam", "All ten tricks. It scores 250 if the bid was worth less."),
    _term("Back door", "A side that falls to −500 goes out the back door, and loses the game."),
    _term(
        "Discard", "To put spare cards face down after taking the {kitty}.", "discards, discarding"
    ),
    _term("Revoke", "Failing to follow suit when you could have. It is against the rules."),
    _term("Void", "Holding no cards of a suit."),
    _term(
        "Guard",
        "A small card that you can play under a higher one, to keep your king or queen.",
        "guards, guarded",
    ),
    _term("Draw trumps", "To lead trumps until the other side has none left.", "drawing trumps"),
    _term(
        "Ruff",
        "To play a trump on a lead of another suit. It is also called trumping.",
        "ruffs, ruffing",
    ),
    _term("Cash", "To lead a card that is sure to be the highest of its suit.", "cashing"),
    _term("Long suit", "A suit in which you hold many cards."),
)


def _filled(term: Term, meaning: str, words: Terms) -> Term:
    return Term(words.fill(term.word), words.fill(meaning), term.forms)


# Every term, as an Australian table has it.
TERMS = tuple(_filled(term, term.meaning, Terms()) for term in _TEMPLATES)


def terms(rules: Rules) -> tuple[Term, ...]:
    """The terms that a table has any use for, in its own words and with its own meanings.

    >>> [term.word for term in terms(Rules(words="widow and nullo"))][12]
    'Widow'
    """
    no_misere = rules.misere == "never"
    unused = {
        "Inkle": rules.lowest_bid != "inkle",
        "Open {misere}": no_misere or rules.open_misere == "never",
        "Grand nullo": rules.grand_nullo == "never",
        "Back door": rules.failed_contract != "subtracted" or not rules.goal,
    }
    meanings = _other_meanings(rules)
    return tuple(
        _filled(term, meanings.get(term.word, term.meaning), rules.terms)
        for term in _TEMPLATES
        if not unused.get(term.word)
    )


def _other_meanings(rules: Rules) -> dict[str, str]:
    """By word, each meaning that is not the Australian one."""
    meanings: dict[str, str] = {}
    if rules.joker_suit == "never":
        meanings |= {
            "Joker": "The card with no printed suit, also called the bird. "
            "It is the highest trump. In no trumps it always wins its trick.",
            "Call": "What you say on your turn in the auction: a bid or a pass. "
            "Whoever leads a joker in no trumps also calls a suit for the others to follow. "
            "With five players, the contractor calls a card to find a partner.",
        }
    if rules.two_jokers:
        meanings |= {
            "Joker": "A card with no printed suit, also called the bird. The white joker is the "
            "highest trump, and the coloured one is next. In no trumps they beat every other card.",
            "Bower": "One of the two jacks that rank just below the jokers when there are trumps.",
            "Right bower": "The jack of the trump suit. Only the jokers beat it.",
            "Left bower": "The other jack of the same colour as trumps, also called the off jack. "
            "It counts as a trump, the fourth highest.",
        }
    if rules.misere == "never":
        meanings["{Misere}"] = "A bid to lose every trick. Your rules leave it out."
    if rules.first_lead != "contractor":
        meanings["Contractor"] = "The player who won the auction. They take the {kitty}."
    if rules.all_pass == "same dealer":
        meanings["Dealer"] = (
            "The player who shuffles and gives out the cards. "
            "The job moves left after each deal that is played."
        )
    if rules.slam == "nothing extra":
        meanings["Slam"] = "All ten tricks. Under your rules it scores nothing extra."
    if rules.slam == "100 more":
        meanings["Slam"] = "All ten tricks. It adds 100 to any bid under ten."
    if rules.goal == 1000:
        meanings["Back door"] = (
            f"A side that falls to −{rules.goal:,} goes out the back door, and loses the game."
        )
    return meanings
