"""Sentences about the score and the end of the game."""

from five_hundred.engine.bids import Bid
from five_hundred.engine.ladder import ladder, value
from five_hundred.engine.rules import Rules, settled
from five_hundred.engine.score_lines import SLAM, SLAM_BONUS
from five_hundred.engine.words import NUMBERS, listed


def scores_are_separate(rules: Rules) -> bool:
    """Whether every player keeps a score of their own."""
    return len(rules.table.sides) > 2


def values(rules: Rules) -> str:
    """What the bids are worth."""
    fewest = ladder(rules).levels[0] if rules.lowest_bid != "inkle" else 7
    worth = listed(
        f"**{value(Bid(fewest, suit), rules)}** in {suit.plural if suit else 'no trumps'}"
        for suit in (*rules.suits, None)
    )
    further = "Each further trick that you **bid** adds 100."
    return f"A bid of {NUMBERS[fewest]} is worth {worth}. {further}"


def contractors(rules: Rules) -> str:
    """What the bidders score, in brief."""
    failure = "fail and lose it"
    if rules.failed_contract != "subtracted":
        failure = "fail and the other side gains it"
    all_ten = {
        "at least 250": f", but all ten lift a smaller value to {SLAM}",
        "nothing extra": ", not even all ten",
        "100 more": f", but all ten add {SLAM_BONUS} to any bid under ten",
    }[rules.slam]
    return f"Make the bid and gain its value; {failure}. Extra tricks add nothing{all_ten}."


def failing(rules: Rules) -> str:
    """What a failed bid costs."""
    if rules.failed_contract == "subtracted":
        return "Win too few, and you lose its value."
    return "Win too few, and the other side scores its value. Nothing is taken from your score."


def slam(rules: Rules) -> str:
    """What all ten tricks are worth."""
    worth = {
        "at least 250": f"It scores {SLAM}. If your bid is worth more, you score that instead.",
        "nothing extra": "Under these rules it adds nothing. You score the value of your bid.",
        "100 more": f"It adds {SLAM_BONUS} to the value of your bid, unless you bid ten.",
    }[rules.slam]
    return f"Winning all ten tricks is a **slam**. {worth}"


def defenders(rules: Rules) -> str:
    """What the defenders score for their tricks."""
    if rules.defenders_points == "never":
        return "The defenders score **nothing for their tricks**."
    points = "The defenders score **10 for each trick** they take"
    if scores_are_separate(rules):
        points = "Each defender scores **10 for each trick of their own**"
    if rules.defenders_points == "only if it fails":
        return f"{points}, but only if the bid fails."
    words = f"{points}, whether the bid is made or not."
    if rules.defenders_limit is None:
        return words
    which = "These points" if rules.failed_contract == "subtracted" else "Points won by defending"
    return f"{words} {which} cannot lift a side past {rules.defenders_limit}."


def defenders_can_win(rules: Rules) -> bool:
    """Whether a side can reach the goal and win while defending. A limit stops them short."""
    return rules.any_points_win and rules.defenders_limit is None


def winning(rules: Rules) -> str:
    """How a game is won."""
    if not rules.goal:
        return (
            f"There is no target. After **{NUMBERS[rules.deal_limit]} deals**, the highest score "
            "wins. Passed deals count, and a tie is a draw."
        )
    words = _first_to_the_goal(rules) if defenders_can_win(rules) else _on_a_contract(rules)
    if not rules.deal_limit:
        return words
    return (
        f"{words} If nobody has won after **{NUMBERS[rules.deal_limit]} deals**, the highest "
        "score wins. Passed deals count, and a tie is a draw."
    )


def _first_to_the_goal(rules: Rules) -> str:
    words = f"The first side to reach **{rules.goal:,} or more** wins"
    all_score = rules.all_pass == "no trumps"
    beside_a_made_bid = rules.defenders_points == "unlimited"
    scores_alone = (
        rules.defenders_points == "only if it fails"
        or rules.failed_contract != "subtracted"
        or (rules.misere_defence != "nothing" and rules.misere != "never")
    )
    if not (beside_a_made_bid or scores_alone or all_score):
        return f"{words}."
    words += ", even with points from defending."
    together = "If more than one gets there on the same deal"
    if beside_a_made_bid:
        words += f" {together}, the side that made its bid wins."
        together = "If none of them did"
    if scores_are_separate(rules) or all_score:
        return f"{words} {together}, the highest score wins, and a tie plays on."
    return words


def _on_a_contract(rules: Rules) -> str:
    goal = f"{rules.goal:,}"
    words = f"To win, a side must **make its own bid** and finish that deal on **{goal} or more**."
    if rules.players == 5:
        words = f"{words} A called partner can win this way too."
    if rules.defenders_limit is None:
        return f"{words} Reaching {goal} by defending does not win."
    return words


def back_door(rules: Rules) -> str:
    """How a game ends far below zero, or nothing where scores never fall or there is no target."""
    if rules.failed_contract != "subtracted" or not rules.goal:
        return ""
    floor = f"**−{rules.goal:,}**"
    if scores_are_separate(rules):
        return f"If anybody falls to {floor}, the game ends and the highest score wins."
    return f"A side that falls to {floor} loses."


def losing(rules: Rules) -> str:
    """`back_door`, with its name."""
    words = back_door(rules)
    return words and f"{words} That is going out the **back door**."


def sacrifice(rules: Rules) -> str:
    """How to keep a game alive, or nothing where no bid wins it or a failed one hands it over."""
    if not rules.goal or (rules.failed_contract != "subtracted" and defenders_can_win(rules)):
        return ""
    cost = "It costs you points" if rules.failed_contract == "subtracted" else "They gain points"
    return (
        "Sometimes the other side's bid would win them the game. You can bid higher, even if you "
        f"expect to fail. That is a **sacrifice**. {cost}, but the game can go on."
    )


def separate_scores(rules: Rules) -> str:
    """What defenders score with three or five players, and how their game can end early."""
    three = settled(rules, {"players": 3})
    words = f"{defenders(three)} {back_door(three)}"
    if three.failed_contract != rules.failed_contract:
        return f"With no one other side to give it to, a failed bid is subtracted. {words}"
    return words
