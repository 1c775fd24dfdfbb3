"""The misconceptions that the course sets traps for.

Each drill runs them as wrong models through the engine; this is only what they are called.
"""

from enum import Enum

from five_hundred.engine.rules import Rules


class Belief(Enum):
    """Something that a beginner may wrongly think, in the words that the feedback uses.

    A learner who trumps because they think that they must is told "Not quite: you never have to
    trump." That is the belief's `correction`. "The trap: thinking that…" goes on with its
    `thinking`.
    """

    HIGHEST_CARD_WINS = "the highest card of any suit wins", "another suit cannot win"
    SUITS_RANK_IN_PLAY = "some suits beat others in a trick", "the suit led is what counts"
    ACE_BEATS_SMALL_TRUMP = "a small trump cannot beat an ace", "the smallest trump beats an ace"
    ACE_TOPS_TRUMPS = "the ace is the top trump", "bowers beat the ace, king and queen"
    NO_LEFT_BOWER = "the left bower keeps its printed suit", "the left bower is a trump too"
    BOWERS_SWAPPED = "the left bower beats the right", "the right bower is the higher one"
    BOWER_BEATS_JOKER = "the right bower beats the joker", "the joker is the top trump"
    ANY_JACK_IS_A_BOWER = "any jack is a bower", "only two jacks are bowers"
    MUST_WIN = "you must win if you can", "you never have to win"
    MUST_TRUMP = "you must trump when you cannot follow", "you never have to trump"
    BOWER_FOLLOWS_PRINTED_SUIT = (
        "the left bower follows its printed suit",
        "the left bower has changed suit",
    )
    BOWER_NEED_NOT_FOLLOW = (
        "the left bower need not follow trumps",
        "the left bower must follow trumps",
    )
    BOWER_LEADS_PRINTED_SUIT = (
        "the left bower leads its printed suit",
        "leading the left bower leads trumps",
    )
    JOKER_IS_WILD = "the joker is wild", "the joker follows suit too"
    ALWAYS_13_TRUMPS = "there are always 13 trumps", "a black suit has one trump fewer"
    FOURS_ALL_ALIKE = "the fours all go, or all stay", "look again at the fours"
    KITTY_IN_ONE_PACKET = "the kitty is dealt in one packet", "the kitty comes a bit at a time"
    DEAL_STARTS_ELSEWHERE = (
        "the deal starts with the dealer, or goes to the right",
        "start on the dealer's left",
    )
    KITTY_CARDS_ARE_KEPT = "the kitty's cards must be kept", "any card may be discarded"
    SOMEBODY_ELSE_LEADS = "somebody other than the contractor leads", "the contractor leads"
    BRIDGE_SUIT_ORDER = "clubs are lowest, as in Bridge", "spades are the lowest suit"
    SUIT_OUTRANKS_NUMBER = "the suit matters more than the number", "the number comes first"
    NO_TRUMPS_IS_LOWEST = "no trumps is below the suits", "no trumps tops the suits"
    MISERE_AT_ANY_TIME = "misère can be bid at any time", "misère needs a bid of seven"
    BIDS_RANK_BY_POINTS = "more points make a higher bid", "every eight beats misère"
    OPEN_MISERE_IS_TOP = "open misère is the top bid", "open misère can be beaten"
    TRICKS_ABOVE_SIX = "a bid counts tricks above six, as in Bridge", "nothing is added to the bid"
    PASS_IS_TEMPORARY = "you may bid again after passing", "a pass is final"
    ONE_CALL_EACH = "everybody gets just one call", "the bidding goes round again"
    DEALER_IS_STUCK = "the dealer must bid when the others pass", "the dealer may pass too"
    OWN_TRICKS_ONLY = "only the bidder's own tricks count", "partner's tricks count too"
    EXTRA_TRICKS_SCORE = "extra tricks score", "extra tricks add nothing"
    FAILING_IS_CHEAP = (
        "failing costs nothing, or only a little",
        "a failed bid costs its full value",
    )
    DEFENDERS_MUST_BEAT_YOU = (
        "defenders score only when the bid fails",
        "defenders score either way",
    )
    DEFENDERS_GET_THE_BID = (
        "defenders get the value of a failed bid",
        "defenders score by the trick",
    )
    SLAM_MISSED_OR_ADDED = (
        "a slam is worth nothing, or is added on top",
        "a slam is 250, or the bid if that is more",
    )
    SLAM_IS_ALWAYS_250 = "a slam is always 250", "a slam never lowers the score"
    DEFENDERS_SCORE_IN_MISERE = "defenders score in a misère", "misère gives defenders nothing"
    ANY_500_WINS = "any score of 500 wins", "you must win on your own bid"
    MUST_PASS_500 = "you need more than 500", "exactly 500 is enough"
    NO_BACK_DOOR = "a score can fall for ever", "−500 loses the game"

    JOKER_AT_ANY_TIME = "the joker may be played at any time", "the joker must wait"
    JOKER_IS_WORTHLESS = "the joker is worthless in no trumps", "the joker still wins"
    BOWERS_IN_NO_TRUMPS = "there are bowers in no trumps", "no trumps means no bowers"
    JOKER_CALLS_ANY_SUIT = "a led joker may call any suit", "the joker calls a new suit"
    JOKER_MAY_ALWAYS_LEAD = "the joker may always be led", "no new suit is left to call"
    NAMED_JOKER_WINS_ANYWHERE = (
        "a joker with a suit still wins anywhere",
        "the joker wins only in its own suit",
    )
    JOKER_KEPT_IN_MISERE = "the joker may be kept back in a misère", "the joker is forced"
    PARTNER_PLAYS_MISERE = "the contractor's partner plays in a misère", "partner sits out"
    MISERE_MEANS_FEW = "misère means taking few tricks", "one trick is one too many"
    OPEN_FROM_THE_START = "open misère is open from the start", "the first trick is played hidden"

    def __init__(self, thinking: str, correction: str) -> None:
        self.thinking, self.correction = thinking, correction

    @property
    def id(self) -> str:
        """Its name in stored progress, such as 'must-trump'. So a belief is never renamed."""
        return self.name.lower().replace("_", "-")

    def is_mistaken(self, rules: Rules) -> bool:
        """Whether the belief can lead to a wrong answer under these rules.

        "Misère can be bid at any time" is simply true at some tables, and cannot show at a table
        with no misère. Most beliefs are mistaken at every table.
        """
        misere = rules.misere != "never"
        one_call = rules.auction == "one call each"
        depends_on_rules = {
            Belief.ALWAYS_13_TRUMPS: rules.pack_size == 43,
            Belief.FOURS_ALL_ALIKE: len(rules.pack) == 43,
            Belief.OWN_TRICKS_ONLY: rules.players != 3,
            Belief.KITTY_IN_ONE_PACKET: rules.kitty_dealt == "shared",
            Belief.BRIDGE_SUIT_ORDER: rules.suit_order == "SCDH",
            Belief.MISERE_AT_ANY_TIME: rules.misere == "over seven",
            Belief.BIDS_RANK_BY_POINTS: misere and rules.misere_rank == "below eights",
            Belief.OPEN_MISERE_IS_TOP: misere and rules.open_misere_rank != "top",
            Belief.PASS_IS_TEMPORARY: one_call or rules.after_pass == "out",
            Belief.ONE_CALL_EACH: not one_call,
            Belief.DEFENDERS_SCORE_IN_MISERE: misere,
            Belief.ANY_500_WINS: (
                rules.winning == "own contract" and rules.defenders_points == "unlimited"
            ),
            Belief.JOKER_CALLS_ANY_SUIT: rules.joker_calls == "unled suit",
            Belief.JOKER_MAY_ALWAYS_LEAD: rules.joker_calls == "unled suit",
            Belief.NAMED_JOKER_WINS_ANYWHERE: rules.joker_suit == "may be given",
            Belief.JOKER_KEPT_IN_MISERE: misere and rules.misere_joker == "must play",
            Belief.PARTNER_PLAYS_MISERE: misere,
            Belief.MISERE_MEANS_FEW: misere,
            Belief.OPEN_FROM_THE_START: misere,
        }
        return depends_on_rules.get(self, True)


# A learner who thinks that they must win will also trump whenever they can. So each key here
# includes its value, and an answer that fits both is evidence only for the value.
INCLUDES = {
    Belief.ACE_TOPS_TRUMPS: Belief.NO_LEFT_BOWER,
    Belief.MUST_WIN: Belief.MUST_TRUMP,
}
