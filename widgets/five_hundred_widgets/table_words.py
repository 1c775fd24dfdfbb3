"""Puts a page into the table's own words, so that everything else can say "kitty" and "misère"."""

import re
from typing import Any

from five_hundred import Rules
from five_hundred.engine.words import OTHER_WORDS, reworded
from five_hundred.teaching.reference.glossary import TERMS, terms

# The parts of a scene that hold names for the program, or what somebody has typed.
_LEFT_ALONE = frozenset(
    {"key", "href", "share", "name", "query", "switch", "id", "words", "answers", "own_words"}
)
# `literal` puts these round somebody's own text.
_LITERAL = re.compile("(\ue000.*?\ue001)", re.DOTALL)


def in_table_words(part: Any, words: str) -> Any:
    """A scene, or a part of one, with its sentences in `words`, a value of `Rules.words`."""
    if words == "kitty and misere":
        return part
    if isinstance(part, str):
        pieces = enumerate(_LITERAL.split(part))
        return "".join(piece if place % 2 else reworded(piece, words) for place, piece in pieces)
    if isinstance(part, dict):
        return {
            key: value if key in _LEFT_ALONE else in_table_words(value, words)
            for key, value in part.items()
        }
    if isinstance(part, list | tuple):
        return [in_table_words(item, words) for item in part]
    return part


def own_words(rules: Rules) -> dict[str, object]:
    """For static/own_words.js: what these rules change in the Markdown and the glossary."""
    swaps = dict(OTHER_WORDS) if rules.words == "widow and nullo" else {}
    # A heading is its step's address, so it stays as written and only looks different.
    if rules.two_jokers:
        swaps["Three cards above the ace"] = "Four cards above the ace"
        swaps["Two cards in disguise"] = "Three cards in disguise"
        swaps["The joker and the left bower belong"] = "The jokers and the left bower belong"
        swaps["Count one for the joker"] = "Count one for each joker"
        swaps["shows the joker"] = "shows a joker"
    if rules.kitty_dealt == "four rounds":
        swaps["Three, four, three"] = "Three, two, three, two"
    if rules.open_misere == "never" and rules.grand_nullo == "never":
        swaps["Two odd bids"] = "An odd bid"
    if rules.open_misere == "allowed" and rules.grand_nullo == "allowed":
        swaps["Two odd bids"] = "Three odd bids"
    if rules.lowest_bid == "seven":
        swaps["A six can be a signal"] = "A bid can be a signal"
        swaps["Six no trumps shows"] = "No trumps shows three aces, or"
        swaps["Pass or raise"] = "Your turn to call"
    return {"swaps": swaps, "terms": [vars(term) for term in terms(rules) if term not in TERMS]}
