"""Sentences about the pack, the deal and the trumps."""

from dataclasses import replace

from five_hundred.engine.cards import Suit
from five_hundred.engine.dealing import kitty_shares, rounds
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import NUMBERS


def four_suits(rules: Rules) -> str:
    """The suits' names and shapes. It is here because Markdown cannot draw the shapes."""
    return "The four **suits** are ♠ spades, ♣ clubs, ♥ hearts and ♦ diamonds."


def pack(rules: Rules) -> str:
    """Which cards make the pack. Other tables are named, since the pictures are for four."""
    size = f"**{len(rules.pack)} cards**"
    if rules.players == 3:
        return (
            "For three players, start with an ordinary pack and one joker. "
            f"Take out every card below the seven. That leaves {size}."
        )
    if rules.players == 5:
        return f"For five players, use a whole ordinary pack and one joker. That makes {size}."
    if rules.players == 6:
        return (
            "For six players, use the special pack and one joker, with the 11s, 12s and **red** "
            f"13s, which rank between the 10 and the jack. That makes {size}."
        )
    out = "the twos and the threes"
    if rules.pack_size == 43:
        out = "the twos, the threes and the two **black** fours"
    jokers = "**both jokers**" if rules.two_jokers else "one joker"
    return f"Start with an ordinary pack and {jokers}. Take out {out}. That leaves {size}."


def top_trumps(rules: Rules) -> str:
    """Which trumps rank above the ace."""
    jokers = "The **joker**, an extra card, is the top trump."
    if rules.two_jokers:
        jokers = "Two extra cards top the trumps: the white **joker**, then the coloured joker."
    return f"{jokers} Next come two jacks, the **bowers** (say it like *flowers*)."


def in_disguise(rules: Rules) -> str:
    """Which trumps do not show the trump suit."""
    jokers = "jokers" if rules.two_jokers else "joker"
    return f"The {jokers} and the left bower belong to the trump suit, and to no other."


def following_suit(rules: Rules) -> str:
    """All about following suit, in brief."""
    jokers = "jokers" if rules.two_jokers else "joker"
    return (
        "If you hold the suit led, you must play it. That is **following suit**. "
        "With none, play any card. "
        f"The {jokers} and the left bower belong to the trump suit."
    )


def trump_count(rules: Rules) -> str:
    """How many trumps there are. Questions are for four, so other tables get both counts."""
    counting = f"Counting {'both jokers' if rules.two_jokers else 'the joker'} and the left bower"
    if rules.players == 4:
        return f"{counting}, there are {_trumps(rules)}"
    return (
        f"{counting}, {NUMBERS[rules.players]} players have {_trumps(rules)} "
        f"Four players, as in these lessons, have {_trumps(replace(rules, players=4))}"
    )


def _trumps(rules: Rules) -> str:
    red, black = (
        len(CardOrder.of(suit).in_suit(rules.pack, suit)) for suit in (Suit.HEARTS, Suit.SPADES)
    )
    if red == black:
        return f"**{red} trumps** in any suit."
    lacking = "four" if rules.players == 4 else "13"
    return f"**{red} trumps** in a red suit. A black suit has no {lacking}, so it has **{black}**."


def dealing(rules: Rules) -> str:
    """How many cards go to each player and to the kitty, round by round."""
    first, *later = (f"**{NUMBERS[size]}**" for size in rounds(rules))
    players = f"Deal {first} cards each, then {', then '.join(later)}."
    return f"{players} The **{rules.terms.kitty}**, a spare pile, gets {_kitty(rules)}."


def _kitty(rules: Rules) -> str:
    shares = [NUMBERS[share] for share in kitty_shares(rules) if share]
    if len(shares) == 1:
        return f"all **{shares[0]}** of its cards at once, after the first round"
    if len(shares) == 2:
        second = "last" if kitty_shares(rules)[-1] else "second"
        return f"**{shares[0]}** after the first round, and **{shares[1]}** after the {second}"
    if len(set(shares)) == 1:
        return f"**{shares[0]}** {'card' if shares[0] == 'one' else 'cards'} after each round"
    return f"a share after each round: **{', then '.join(shares)}**"
