"""The misconceptions that the course sets traps for.

Each drill runs them as wrong models through the engine; this is only what they are called.
"""

from enum import Enum
from functools import lru_cache

from five_hundred.engine.bids import OPEN_MISERE
from five_hundred.engine.ladder import ladder
from five_hundred.engine.rules import Rules
from five_hundred.engine.terms import Terms


class Belief(Enum):
    """Something that a beginner may wrongly think, in the words that the feedback uses.

    A learner who trumps because they think that they must is told "Not quite: you never have to
    trump." That is the belief's correction. "The trap: thinking that…" goes on with its
    thinking. Both are templates for `Terms.fill`.
    """

    HIGHEST_CARD_WINS = "the highest card of any suit wins", "here, only the suit led can win"
    SUITS_RANK_IN_PLAY = "some suits beat others in a trick", "the suit led is what counts"
    ACE_BEATS_SMALL_TRUMP = "a small trump cannot beat an ace", "the smallest trump beats an ace"
    ACE_TOPS_TRUMPS = "the ace is the top trump", "bowers beat the ace, king and queen"
    NO_LEFT_BOWER = "the left bower keeps its printed suit", "the left bower is a trump too"
    BOWERS_SWAPPED = "the left bower beats the right", "the right bower is the higher one"
    BOWER_BEATS_JOKER = "the right bower beats the joker", "the joker beats both bowers"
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
    KITTY_IN_ONE_PACKET = "the {kitty} is dealt in one packet", "the {kitty} comes a bit at a time"
    DEAL_STARTS_ELSEWHERE = (
        "the deal starts with the dealer, or goes to the right",
        "start on the dealer's left",
    )
    KITTY_CARDS_ARE_KEPT = "the {kitty}'s cards must be kept", "any card may be discarded"
    SOMEBODY_ELSE_LEADS = "somebody other than the contractor leads", "the contractor leads"
    BRIDGE_SUIT_ORDER = "clubs are lowest, as in Bridge", "spades are the lowest suit"
    SUIT_OUTRANKS_NUMBER = "the suit matters more than the number", "the number comes first"
    NO_TRUMPS_IS_LOWEST = "no trumps is below the suits", "no trumps tops the suits"
    MISERE_AT_ANY_TIME = "{misere} can be bid at any time", "{misere} needs a bid of seven"
    BIDS_RANK_BY_POINTS = "more points make a higher bid", "every eight beats {misere}"
    OPEN_MISERE_IS_TOP = "open {misere} is the top bid", "open {misere} can be beaten"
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
    DEFENDERS_SCORE_IN_MISERE = "defenders score in a {misere}", "{misere} gives defenders nothing"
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
    JOKER_KEPT_IN_MISERE = "the joker may be kept back in a {misere}", "the joker is forced"
    PARTNER_PLAYS_MISERE = "the contractor's partner plays in a {misere}", "partner sits out"
    MISERE_MEANS_FEW = "{misere} means taking few tricks", "one trick is one too many"
    OPEN_FROM_THE_START = "open {misere} is open from the start", "the first trick is played hidden"

    # These go with the regional games' rules, and none is a trap in the Australian game.
    JOKERS_SWAPPED = "the coloured joker beats the white", "the white joker is the higher one"
    ONE_JOKER_IS_A_TRUMP = "only one joker is a trump", "both jokers are trumps"
    CONTRACTOR_LEADS = "the contractor leads first", "the dealer's left leads"
    LEVEL_BID_GOES_OVER = "a bid may go over one of the same value", "a new bid must be higher"
    ANYBODY_MAY_INKLE = "anybody may inkle", "only the first two may inkle"
    INKLE_IS_PLAYED = "an inkle can be played", "an inkle is never played"
    PASS_IS_FINAL = "a pass is always final", "a player who passed can come back"
    OWN_BID_STANDS = "nobody may raise their own bid", "the last bidder may raise"
    DEAL_MOVES_ON = "the next player deals when no bid is played", "the same dealer deals again"
    FAILING_IS_SUBTRACTED = "a failed bid is subtracted", "nothing is ever subtracted"
    FAILED_BID_GOES_TO_NOBODY = (
        "nobody scores the value of a failed bid",
        "the other side scores a failed bid",
    )
    DEFENDERS_ALWAYS_SCORE = (
        "defenders always get 10 a trick",
        "a made bid leaves the defenders nothing",
    )
    TRICKS_SCORE = "defenders get 10 a trick", "the defenders' tricks score nothing"
    SLAM_LIFTS_TO_250 = "a slam is worth 250", "these rules have no 250 for a slam"
    SLAM_BONUS_MISSED = "a slam adds nothing", "a slam adds 100"
    MISERE_TRICKS_DO_NOT_SCORE = (
        "the contractor's tricks in a {misere} give the defenders nothing",
        "defenders score for the contractor's tricks",
    )
    GAME_IS_500 = "the game is to 500", "the game is to 1,000"
    ANY_1000_WINS = "any score of 1,000 wins", "you must win on your own bid"
    MUST_PASS_1000 = "you need more than 1,000", "exactly 1,000 is enough"
    NO_DEAL_LIMIT = "a game can have any number of deals", "the game has a last deal"
    JOKER_CALLS_A_NEW_SUIT = (
        "a led joker may call a new suit",
        "the joker calls a suit already led",
    )
    JOKER_MAY_OPEN = "a joker may start the first trick", "a joker cannot open the play"
    JOKER_NEED_NOT_GO = (
        "the contractor of a {misere} may keep a joker",
        "a joker must be discarded",
    )
    ANYBODY_MAY_BID_GRAND = "anybody may bid grand nullo", "grand nullo needs partner's {misere}"
    PARTNER_SITS_OUT_GRAND = "partner sits out a grand nullo", "both partners play a grand nullo"

    def __init__(self, thinking: str, correction: str) -> None:
        self._thinking, self._correction = thinking, correction

    def thinking_in(self, terms: Terms) -> str:
        """What is wrongly thought, in a table's words."""
        return terms.fill(self._thinking)

    def correction_in(self, terms: Terms) -> str:
        """What is true, in a table's words."""
        return terms.fill(self._correction)

    @property
    def id(self) -> str:
        """Its name in stored progress, such as 'must-trump'. So a belief is never renamed."""
        return self.name.lower().replace("_", "-")

    def is_mistaken(self, rules: Rules) -> bool:
        """Whether the belief is a trap under these rules.

        "Misère can be bid at any time" is simply true at some tables, and cannot show at a table
        with no misère. A belief is also no trap where its correction would be false. Most beliefs
        are mistaken at every table.
        """
        return _depends_on_rules(rules).get(self, True)


@lru_cache(maxsize=16)
def _depends_on_rules(rules: Rules) -> dict[Belief, bool]:
    """Whether each belief is mistaken, for those of which that differs from table to table."""
    return _about_cards(rules) | _about_bidding(rules) | _about_misere(rules) | _about_scores(rules)


def _about_cards(rules: Rules) -> dict[Belief, bool]:
    return {
        Belief.ALWAYS_13_TRUMPS: rules.pack_size == 43,
        Belief.FOURS_ALL_ALIKE: len(rules.pack) == 43,
        Belief.JOKERS_SWAPPED: rules.two_jokers,
        Belief.ONE_JOKER_IS_A_TRUMP: rules.two_jokers,
        Belief.KITTY_IN_ONE_PACKET: rules.kitty_dealt != "one packet",
        Belief.SOMEBODY_ELSE_LEADS: rules.first_lead == "contractor",
        Belief.CONTRACTOR_LEADS: rules.first_lead != "contractor",
        Belief.JOKER_CALLS_ANY_SUIT: rules.joker_calls == "unled suit",
        Belief.JOKER_MAY_ALWAYS_LEAD: rules.joker_calls == "unled suit",
        Belief.JOKER_CALLS_A_NEW_SUIT: rules.joker_calls == "led suit",
        Belief.JOKER_MAY_OPEN: rules.joker_calls == "led suit",
        Belief.NAMED_JOKER_WINS_ANYWHERE: rules.joker_suit == "may be given",
    }


def _about_bidding(rules: Rules) -> dict[Belief, bool]:
    one_call = rules.auction == "one call each"
    may_raise = rules.own_bid == "may be raised"
    return {
        Belief.BRIDGE_SUIT_ORDER: rules.suit_order == "SCDH",
        Belief.LEVEL_BID_GOES_OVER: bool(ladder(rules).level),
        Belief.ANYBODY_MAY_INKLE: rules.lowest_bid == "inkle",
        Belief.INKLE_IS_PLAYED: rules.lowest_bid == "inkle",
        Belief.PASS_IS_TEMPORARY: (one_call or rules.after_pass == "out") and not may_raise,
        Belief.PASS_IS_FINAL: may_raise or rules.after_pass == "back on a new suit",
        Belief.ONE_CALL_EACH: not one_call,
        Belief.OWN_BID_STANDS: may_raise,
        Belief.DEAL_MOVES_ON: rules.all_pass == "same dealer",
    }


def _about_misere(rules: Rules) -> dict[Belief, bool]:
    heights = ladder(rules).heights
    has_open = OPEN_MISERE in heights
    below_eights = rules.misere_rank == "below eights" and rules.misere_value == 250
    tricks_score = rules.misere_defence == "10 a trick"
    mistaken = {
        # The questions show this one over a bid of six.
        Belief.MISERE_AT_ANY_TIME: rules.misere == "over seven" and rules.lowest_bid != "seven",
        Belief.BIDS_RANK_BY_POINTS: below_eights,
        Belief.OPEN_MISERE_IS_TOP: has_open and heights[OPEN_MISERE] < max(heights.values()),
        Belief.OPEN_FROM_THE_START: has_open,
        Belief.DEFENDERS_SCORE_IN_MISERE: rules.failed_contract == "subtracted"
        and not tricks_score,
        Belief.MISERE_TRICKS_DO_NOT_SCORE: tricks_score,
        Belief.JOKER_KEPT_IN_MISERE: rules.misere_joker == "must play",
        Belief.JOKER_NEED_NOT_GO: rules.misere_discard == "the joker",
        Belief.PARTNER_PLAYS_MISERE: True,
        Belief.MISERE_MEANS_FEW: True,
        Belief.ANYBODY_MAY_BID_GRAND: rules.grand_nullo == "allowed",
        Belief.PARTNER_SITS_OUT_GRAND: rules.grand_nullo == "allowed",
    }
    return dict.fromkeys(mistaken, False) if rules.misere == "never" else mistaken


def _about_scores(rules: Rules) -> dict[Belief, bool]:
    subtracted = rules.failed_contract == "subtracted"
    tricks_can_score = rules.defenders_points != "never"
    tricks_always_score = tricks_can_score and rules.defenders_points != "only if it fails"
    defenders_reach_the_goal = rules.defenders_limit is None and (
        tricks_can_score or not subtracted
    )
    reach_it_in_vain = defenders_reach_the_goal and not rules.any_points_win
    to_500, to_1000 = rules.goal == 500, rules.goal == 1000
    return {
        Belief.OWN_TRICKS_ONLY: rules.players != 3,
        Belief.FAILING_IS_CHEAP: subtracted,
        Belief.FAILING_IS_SUBTRACTED: not subtracted,
        Belief.FAILED_BID_GOES_TO_NOBODY: not subtracted,
        Belief.DEFENDERS_GET_THE_BID: subtracted and tricks_can_score,
        Belief.DEFENDERS_MUST_BEAT_YOU: tricks_always_score,
        Belief.DEFENDERS_ALWAYS_SCORE: rules.defenders_points == "only if it fails",
        Belief.TRICKS_SCORE: not tricks_can_score,
        Belief.SLAM_MISSED_OR_ADDED: rules.slam == "at least 250",
        Belief.SLAM_IS_ALWAYS_250: rules.slam == "at least 250",
        Belief.SLAM_LIFTS_TO_250: rules.slam != "at least 250",
        Belief.SLAM_BONUS_MISSED: rules.slam == "100 more",
        Belief.ANY_500_WINS: to_500 and reach_it_in_vain,
        Belief.ANY_1000_WINS: to_1000 and reach_it_in_vain,
        Belief.MUST_PASS_500: to_500,
        Belief.MUST_PASS_1000: to_1000,
        Belief.GAME_IS_500: to_1000,
        Belief.NO_BACK_DOOR: to_500 and subtracted,
        Belief.NO_DEAL_LIMIT: rules.deal_limit > 0,
    }


# A learner who thinks that they must win will also trump whenever they can. So each key here
# includes its value, and an answer that fits both is evidence only for the value.
INCLUDES = {
    Belief.ACE_TOPS_TRUMPS: Belief.NO_LEFT_BOWER,
    Belief.MUST_WIN: Belief.MUST_TRUMP,
}
