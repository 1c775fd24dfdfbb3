"""Sentences about misère, open misère and grand nullo."""

from five_hundred.engine.bids import GRAND_NULLO, MISERE, OPEN_MISERE, Bid
from five_hundred.engine.ladder import ladder, value
from five_hundred.engine.rules import Rules


def _has_open(rules: Rules) -> bool:
    return OPEN_MISERE in ladder(rules).rungs


def _named(rules: Rules) -> str:
    """The word in bold, with a way to say it where it is French."""
    word = f"**{rules.terms.misere.title()}**"
    return f"{word} (say *miz-AIR*)" if rules.words == "kitty and misere" else word


def _place(bid: Bid, rules: Rules) -> str:
    heights = ladder(rules).heights
    level = [other for other in heights if other != bid and heights[other] == heights[bid]]
    below = [other for other in heights if heights[other] < heights[bid]]
    above = [other for other in heights if heights[other] > heights[bid]]
    if level:
        return f"level with {rules.terms.call(level[0])}, so neither can go over the other"
    if not above:
        return "at the very top"
    if not below:
        return "at the very bottom"
    return f"between {rules.terms.call(below[-1])} and {rules.terms.call(above[0])}"


def misere_rungs(rules: Rules) -> str:
    """Where misère and any open misère sit on the ladder. The rules must have misère."""
    misere = rules.terms.misere
    sits = f"{misere.title()} sits {_place(MISERE, rules)}"
    if not _has_open(rules):
        return f"{sits}."
    if ladder(rules).level:
        return f"{sits}. Open {misere} is {_place(OPEN_MISERE, rules)}."
    return f"{sits}, and open {misere} {_place(OPEN_MISERE, rules)}."


def misere_timing(rules: Rules) -> str:
    """When misère may be bid. The rules must have it."""
    if rules.misere == "over seven":
        return f"{rules.terms.misere.title()} may be bid only over a bid of seven."
    return f"{rules.terms.misere.title()} may be the first bid, or go over any lower one."


def misere_in_brief(rules: Rules) -> str:
    """Just enough to know the misères when they are bid, or nothing if there are none."""
    if rules.misere == "never":
        return ""
    words = f"{_named(rules)} is a bid to play alone and lose every trick."
    if _has_open(rules):
        words += f" In **open {rules.terms.misere}** you also show your cards."
    if rules.grand_nullo == "allowed":
        words += " In **grand nullo**, both partners try to lose every trick."
    return words


def misere_play(rules: Rules) -> str:
    """How a misère is played, for its own lesson."""
    words = (
        f"{_named(rules)} is a bid to lose every trick. There are no trumps, and your partner "
        "sits out."
    )
    if rules.open_misere == "never":
        return words
    misere = rules.terms.misere
    return f"{words} In **open {misere}**, your cards go face up after the first trick."


def grand_nullo(rules: Rules) -> str:
    """All about grand nullo, or nothing if there is none."""
    if rules.grand_nullo == "never":
        return ""
    return (
        f"If your partner has bid {rules.terms.misere}, you may bid **grand nullo**. You take the "
        f"{rules.terms.kitty}, you both play, and neither may take a trick. It is worth "
        f"{value(GRAND_NULLO, rules)}, and sits {_place(GRAND_NULLO, rules)}."
    )


def misere_ladder(rules: Rules) -> str:
    """Where the misères sit and when they may be bid, or nothing if there are none."""
    if rules.misere == "never":
        return ""
    words = f"{misere_rungs(rules)} {misere_timing(rules)}"
    if not _has_open(rules):
        return words
    opening = "may even be the first bid" if rules.misere == "over seven" else "may too"
    return f"{words} Open {rules.terms.misere} {opening}."


def joker_in_misere(rules: Rules) -> str:
    """Whether a misère forces the joker out, or nothing if there is no misère."""
    if rules.misere == "never":
        return ""
    joker = "a joker" if rules.two_jokers else "the joker"
    discard, you = "", "you"
    if rules.misere_discard == "the joker":
        discard = f"A contractor who holds {joker} **must discard it**. "
        you = "anybody else"
    void = f"{discard}With none of the suit led, {you}"
    if rules.misere_joker == "may keep":
        return f"{void} **may keep {joker}** back and play something else."
    holding = "if you hold it" if you == "you" else "if they hold it"
    forced = f"{void} **must play {joker}** {holding}"
    return f"{forced}." if rules.joker_suit == "never" else f"{forced} and it has no suit."


def misere_scores(rules: Rules) -> str:
    """What the misères are worth, or nothing if there are none."""
    if rules.misere == "never":
        return ""
    worth = f"**{rules.terms.misere.title()}** is worth {value(MISERE, rules)}"
    if _has_open(rules):
        worth += f" and **open {rules.terms.misere}** {value(OPEN_MISERE, rules)}"
    subtracted = rules.failed_contract == "subtracted"
    failure = "lost" if subtracted else "scored by the other side"
    words = f"{worth}: won if the contractor takes no tricks, {failure} if they take even one."
    if rules.misere_defence == "10 a trick":
        return (
            f"{words} All ten tricks are played, and the defenders score 10 for each one that the "
            "contractor takes."
        )
    if rules.misere_play == "played out":
        words += " All ten tricks are played."
    return f"{words} Either way, the defenders score nothing." if subtracted else words
