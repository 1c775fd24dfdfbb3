"""The parts of the rounds' goals: filters on a drill, questions made for one step, and tips."""

from collections.abc import Callable
from functools import reduce
from random import Random

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import MISERE, OPEN_MISERE, PASS, Bid
from five_hundred.engine.cards import Rank, jokers_in
from five_hundred.engine.ladder import ladder, value
from five_hundred.engine.rules import Rules
from five_hundred.engine.score_lines import SLAM
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills.answering_bids import AnswerBid
from five_hundred.teaching.drills.auctions import AllPassed
from five_hundred.teaching.drills.bids import MarkOverbids, bids_to_order
from five_hundred.teaching.drills.hand_value import ChooseBid
from five_hundred.teaching.drills.pack import StripPack
from five_hundred.teaching.drills.play_habits import PlayThird
from five_hundred.teaching.drills.scores import ScoreSlams, WriteScore, usual_bid
from five_hundred.teaching.drills.tricks import WhoWins
from five_hundred.teaching.exercises.question import Exercise, Question


def is_a(kind: type[Question]) -> Callable[[Question], bool]:
    return lambda question: isinstance(question, kind)


def no_jack_or_joker(question: Question) -> bool:
    assert isinstance(question, WhoWins)
    return not any(card.rank in (Rank.JOKER, Rank.JACK) for card in question.trick.cards)


def few_to_mark(question: Question) -> bool:
    return len(question.answers()[0]) <= 2


def two_need_not_win(question: Question) -> bool:
    """With only one such card, a stray mark would pass somebody who thinks that they must win."""
    wrong = question.traps.get(Belief.MUST_WIN, question.answers())
    return len(question.answers()[0]) - len(wrong[0]) >= 2


def few_come_out(question: Question) -> bool:
    return isinstance(question, StripPack) and len(question.answers()[0]) <= 3


def not_grand(question: Question) -> bool:
    return isinstance(question, WriteScore) and not question.contract.bid.grand


def worth_a_bid(question: Question) -> bool:
    return isinstance(question, AnswerBid | ChooseBid) and question.should_bid


def worth_a_pass(question: Question) -> bool:
    return isinstance(question, AnswerBid) and not question.should_bid


def joker_is_not_led(question: Question) -> bool:
    return isinstance(question, WhoWins) and not jokers_in(question.trick.cards[:1])


def partner_led_an_ace(question: Question) -> bool:
    return isinstance(question, PlayThird) and question.trick.cards[0].rank is Rank.ACE


def partner_led_low(question: Question) -> bool:
    return isinstance(question, PlayThird) and question.trick.cards[0].rank is not Rank.ACE


def foot_of_a_level(rules: Rules, random: Random) -> Exercise:
    """Three bids of one level, and the lowest of the next, which comes last whatever its suit."""
    tricks, (lowest, *others) = random.choice(ladder(rules).levels[:2]), rules.suits
    bids = [Bid(tricks, lowest), Bid(tricks, random.choice(others)), Bid(tricks)]
    return bids_to_order(rules, random.sample([*bids, Bid(tricks + 1, lowest)], 4))


def four_passes(rules: Rules, random: Random) -> Exercise:
    """Every outcome is on offer, so that a guess is less often right."""
    auction = reduce(Auction.after, [PASS] * 4, Auction(rules, random.choice(rules.table.seats)))
    return (AllPassed(rules, auction, every_outcome=True),)


def miseres_and_suits(rules: Rules, random: Random) -> Exercise:
    """When misère may be bid, and what beats it. The last pair tests the suits once more."""
    rungs, tricks = ladder(rules), random.choice([7, 8, 9])
    one, other = (Bid(tricks, suit) for suit in random.sample(rules.suits[:2], 2))
    pairs = [
        (MISERE, Bid(rungs.levels[0], random.choice(rules.suits))),
        (Bid(8, rules.suits[0]), MISERE),
        (Bid(10), OPEN_MISERE),
        (one, other),
    ]
    question = MarkOverbids(rules, tuple(p for p in random.sample(pairs, 4) if p[1] in rungs.rungs))
    return (question,) if question.answers()[0] else ()


def slams_either_side(rules: Rules, random: Random) -> Exercise:
    """A bid that is worth less than 250, and one that is worth more."""
    cheap, dear = usual_bid(rules, random), usual_bid(rules, random)
    is_either_side = value(cheap, rules) < SLAM < value(dear, rules)
    return (ScoreSlams(rules, (cheap, dear)),) if is_either_side else ()


def how_to_mark(rules: Rules) -> str:
    return "Press each one, and then *Check*."


def how_to_write_a_minus(rules: Rules) -> str:
    return "For a minus score, press +/−." if rules.failed_contract == "subtracted" else ""


def where_misere_goes(rules: Rules) -> str:
    return f"{rulebook.misere_timing(rules)} {rulebook.misere_rungs(rules)}"


def nothing_for_defenders(rules: Rules) -> str:
    return f"A {rules.terms.misere} is made by taking no tricks. The defenders score nothing."


def ten_for_each_trick_forced(rules: Rules) -> str:
    return (
        f"A {rules.terms.misere} is made by taking no tricks. "
        "The defenders score 10 for each that is taken."
    )
