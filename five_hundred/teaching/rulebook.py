"""Sentences that depend on the rules. A lesson's Markdown holds only what is always true.

A lesson shows one with `page.say(rulebook.all_pass)`, and it changes when the rules do:

>>> all_pass(Rules())
'If everybody passes, nobody scores. The next dealer deals again.'
>>> auction(Rules(auction="one call each"))
"Everybody gets **one call**. After the dealer's call, the highest bid wins."

One about a part of the game that the rules lack may be empty:

>>> misere_scores(Rules(misere="never"))
''
"""

from dataclasses import replace

from five_hundred.engine.bids import MISERE, OPEN_MISERE, Bid
from five_hundred.engine.cards import Suit
from five_hundred.engine.dealing import kitty_shares
from five_hundred.engine.ladder import ladder, value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import NUMBERS, listed

__all__ = [
    "all_pass",
    "auction",
    "bridge_warning",
    "dealing",
    "defenders",
    "four_suits",
    "joker_in_misere",
    "joker_leads",
    "joker_suit",
    "kitty",
    "misere_bids",
    "misere_in_brief",
    "misere_ladder",
    "misere_scores",
    "pack",
    "suit_order",
    "suits",
    "trump_count",
    "values",
    "winning",
]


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
    out = "the twos, the threes and the two **black** fours"
    if rules.pack_size == 45:
        out = "the twos and the threes"
    return f"Start with an ordinary pack and one joker. Take out {out}. That leaves {size}."


def trump_count(rules: Rules) -> str:
    """How many trumps there are. Questions are for four, so other tables get both counts."""
    counting = "Counting the joker and the left bower"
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
    shares = kitty_shares(rules)
    if rules.kitty_dealt == "one packet":
        to_kitty = f"all **{NUMBERS[shares[0]]}** of its cards at once, after the first round"
    elif len(set(shares)) == 1:
        to_kitty = f"**{NUMBERS[shares[0]]}** card after each round"
    else:
        to_kitty = f"a share after each round: **{', then '.join(NUMBERS[n] for n in shares)}**"
    return f"Deal **three** cards each, then **four**, then **three**. The kitty gets {to_kitty}."


def kitty(rules: Rules) -> str:
    """What the contractor does with the kitty."""
    size = NUMBERS[rules.kitty_size]
    return (
        f"The contractor picks up the {size} kitty cards without showing them, puts any {size} "
        "cards face down to get back to ten, and **leads to the first trick**."
    )


def suits(rules: Rules) -> str:
    """The suits in bidding order."""
    names = ", ".join(suit.label for suit in rules.suits)
    return f"From lowest to highest: **{names}, no trumps**."


def bridge_warning(rules: Rules) -> str:
    """What a Bridge player should beware of."""
    suits_too = "the order of the suits, " if rules.suit_order != "CDHS" else ""
    familiar = "Tricks and partners" if rules.players == 4 else "Tricks"
    return (
        f"{familiar} are just as you know them. The danger is in what looks familiar and "
        f"is not: the top trumps, a jack that changes suit, {suits_too}and what a bid means."
    )


def suit_order(rules: Rules) -> str:
    """The suits in bidding order, with a word for Bridge players."""
    if rules.suit_order == "CDHS":
        aside = "This is the order used in Bridge. It is rare in 500, so ask before you play."
    else:
        aside = "If you play Bridge, take care: here spades are at the bottom."
    return f"{suits(rules)} {aside}"


def misere_rungs(rules: Rules) -> str:
    """Where the two misères sit on the ladder. The rules must have them."""
    rungs = ladder(rules).rungs

    def place(bid: Bid) -> str:
        if bid == rungs[-1]:
            return "at the very top"
        rung = rungs.index(bid)
        return f"between {rungs[rung - 1].label} and {rungs[rung + 1].label}"

    return f"Misère sits {place(MISERE)}, and open misère {place(OPEN_MISERE)}."


def misere_timing(rules: Rules) -> str:
    """When misère may be bid. The rules must have it."""
    if rules.misere == "over seven":
        return "Misère may be bid only over a bid of seven."
    return "Misère may be the first bid, or go over any lower one."


def misere_bids(rules: Rules) -> str:
    """What misère and open misère are, for somebody who has not met them."""
    if rules.misere == "never":
        return (
            "Many tables also allow **misère** (say *miz-AIR*), a bid to lose every trick. "
            "These rules leave it out."
        )
    alone = "without your partner" if rules.players == 4 else "alone"
    return (
        "Two bids turn the game upside down. **Misère** (say *miz-AIR*) is a promise to lose every "
        f"trick, playing {alone}. **Open misère** is the same, with your cards face "
        f"up after the first trick. {misere_rungs(rules)} {misere_timing(rules)}"
    )


def misere_in_brief(rules: Rules) -> str:
    """Just enough to know the misères when they are bid, or nothing if there are none."""
    if rules.misere == "never":
        return ""
    return (
        "**Misère** (say *miz-AIR*) is a bid to lose every trick. In **open misère** you also show "
        "your cards. You play them alone."
    )


def misere_ladder(rules: Rules) -> str:
    """Where the misères sit and when they may be bid, or nothing if there are none."""
    if rules.misere == "never":
        return ""
    opening = "may even be the first bid" if rules.misere == "over seven" else "may too"
    return f"{misere_rungs(rules)} {misere_timing(rules)} Open misère {opening}."


def joker_suit(rules: Rules) -> str:
    """Whether the contractor may give the joker a suit when there are no trumps."""
    if rules.joker_suit == "never":
        return (
            "Under these rules, the joker is never given a suit. Some tables let the contractor "
            "make it the top card of one."
        )
    return (
        "After discarding, a contractor who holds the joker may **give it a suit**, and say so. It "
        "is then just the top card of that suit: it must follow that suit, and loses on any other."
    )


def joker_leads(rules: Rules) -> str:
    """When a joker with no suit may be led, and which suits it may call."""
    if rules.joker_calls == "any suit":
        joker = "The joker" if rules.joker_suit == "never" else "A joker with no suit"
        return (
            f"{joker} may be led at any time, **calling any suit** for the others to follow. "
            "At the last trick there is no call."
        )
    return (
        "Whoever leads a joker with no suit **calls a suit that has not been led yet**, and the "
        "others follow that suit. Once all four suits have been led, it cannot be led until the "
        "last trick, when there is no call."
    )


def joker_in_misere(rules: Rules) -> str:
    """Whether a misère forces the joker out, or nothing if there is no misère."""
    if rules.misere == "never":
        return ""
    if rules.misere_joker == "may keep":
        return "With none of the suit led, you **may keep the joker** back and play something else."
    forced = "With none of the suit led, you **must play the joker** if you hold it"
    return f"{forced}." if rules.joker_suit == "never" else f"{forced} and it has no suit."


def auction(rules: Rules) -> str:
    """Who may still bid, and when the bidding ends."""
    if rules.auction == "one call each":
        return "Everybody gets **one call**. After the dealer's call, the highest bid wins."
    if rules.after_pass == "may bid again":
        return (
            "After a pass you **may bid again** on your next turn. "
            "A bid wins when all the other players pass in a row."
        )
    return (
        "**Once you pass, you are out.** Until then, you may bid on every turn. "
        "A bid wins when all the other players have passed."
    )


def all_pass(rules: Rules) -> str:
    """What happens when nobody bids."""
    if rules.all_pass == "no trumps":
        scorer = "player" if _scores_are_separate(rules) else "side"
        return (
            "If everybody passes, the cards are played with no trumps and no kitty. The player on "
            f"the dealer's left leads, and each {scorer} scores 10 a trick."
        )
    return "If everybody passes, nobody scores. The next dealer deals again."


def sides(rules: Rules) -> str:
    """Who plays with whom."""
    if rules.players == 3:
        return (
            "The contractor plays **alone against the other two**. Everybody keeps their own score."
        )
    if rules.players == 4:
        return "Partners sit opposite each other, and share their tricks and their score."
    if rules.players == 5:
        words = (
            "After discarding, the contractor plays alone or **calls a card**: not the joker, a "
            "bower, or one held or discarded. Its holder is their partner, in secret until it is "
            "played. Partners each win or lose **half** the value."
        )
        in_misere = "A misère is played alone."
    else:
        words = "**Two sides of three** sit alternately."
        in_misere = "In a misère both partners sit out."
    return words if rules.misere == "never" else f"{words} {in_misere}"


def back_door(rules: Rules) -> str:
    """How a game ends at −500."""
    if _scores_are_separate(rules):
        return "If anybody falls to **−500**, the game ends and the highest score wins."
    return "A side that falls to **−500** loses."


def values(rules: Rules) -> str:
    """What the bids are worth."""
    worth = listed(
        f"**{value(Bid(6, suit), rules)}** in {suit.plural if suit else 'no trumps'}"
        for suit in (*rules.suits, None)
    )
    return f"A bid of six is worth {worth}. Each further trick that you **bid** adds 100."


def defenders(rules: Rules) -> str:
    """What the defenders score."""
    points = "The defenders score **10 for each trick** they take"
    if _scores_are_separate(rules):
        points = "Each defender scores **10 for each trick of their own**"
    words = f"{points}, whether the bid is made or not."
    if rules.defenders_points == "stop at 490":
        return f"{words} These points cannot lift a side past 490."
    return words


def misere_scores(rules: Rules) -> str:
    """What the misères are worth, or nothing if there are none."""
    if rules.misere == "never":
        return ""
    return (
        f"**Misère** is worth {value(MISERE, rules)} and **open misère** "
        f"{value(OPEN_MISERE, rules)}: won if the contractor takes no tricks, lost if they take "
        "even one. Either way, the defenders score nothing."
    )


def winning(rules: Rules) -> str:
    """How a game is won."""
    if rules.defenders_points == "stop at 490" or rules.winning == "own contract":
        return _winning_on_a_contract(rules)
    words = (
        "The first side to reach **500 or more** wins, even with points from defending. If "
        "more than one gets there on the same deal, the side that made its bid wins."
    )
    if _scores_are_separate(rules) or rules.all_pass == "no trumps":
        return f"{words} If none of them did, the highest score wins, and a tie plays on."
    return words


def _winning_on_a_contract(rules: Rules) -> str:
    """Also "first to 500" where defenders stop at 490, since only a contract can get there."""
    words = "To win, a side must **make its own bid** and finish that deal on **500 or more**."
    if rules.players == 5:
        words = f"{words} A called partner can win this way too."
    if rules.defenders_points == "unlimited":
        return f"{words} Reaching 500 by defending does not win."
    return words


def _scores_are_separate(rules: Rules) -> bool:
    return len(rules.table.sides) > 2
