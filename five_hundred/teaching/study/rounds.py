"""The short rounds of questions that end the lessons' steps.

An answer is stored with its round's name and its goal's place in it, such as "bowers/1". So a
released round is never renamed, and new goals go at its end. "ladder/1" and "kitty/1"
were released and are no longer asked, so those places must not be used again.
"""

from dataclasses import dataclass, replace

from five_hundred.engine.rules import Rules
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching import rulebook
from five_hundred.teaching.course import LESSONS, QUICK_START
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.drills.bids import MarkBids
from five_hundred.teaching.drills.following import free_to_trump
from five_hundred.teaching.drills.hand_value import ReadSignal
from five_hundred.teaching.drills.kitty import MayDiscard
from five_hundred.teaching.drills.no_trumps import LeadTheJoker
from five_hundred.teaching.study import posing
from five_hundred.teaching.study.goals import Goal


@dataclass(frozen=True)
class Round:
    """A few goals, on the `page` whose steps from the heading `taught_from` lead up to them."""

    name: str
    page: str
    taught_from: str
    goals: tuple[Goal, ...]

    def goals_under(self, rules: Rules) -> dict[str, Goal]:
        """The goals that are worth asking under these rules, by the id stored with an answer."""
        goals = {}
        for place, goal in enumerate(self.goals):
            has_a_point = place == 0 or not goal.beliefs or goal.live_beliefs(rules)
            if has_a_point and DRILLS[goal.skill].fits(rules):
                goals[f"{self.name}/{place}"] = goal
        return goals


def _lesson(number: int) -> str:
    return LESSONS[number - 1].file


_SUIT_LED = Goal("trick-winner", (Belief.HIGHEST_CARD_WINS, Belief.SUITS_RANK_IN_PLAY))
_SMALL_TRUMP = Goal("trump-winner", (Belief.ACE_BEATS_SMALL_TRUMP,), posing.no_jack_or_joker)
_TOP_TRUMPS = Goal(
    "trump-order",
    (Belief.ACE_TOPS_TRUMPS, Belief.NO_LEFT_BOWER, Belief.BOWERS_SWAPPED, Belief.BOWER_BEATS_JOKER),
)
_LEFT_BOWER_WINS = Goal("trump-winner", (Belief.NO_LEFT_BOWER,))
_WHITE_JOKER_WINS = Goal("trump-winner", (Belief.JOKERS_SWAPPED,))
_PRINTED_SUIT = Goal(
    "legal-cards", (Belief.BOWER_FOLLOWS_PRINTED_SUIT, Belief.JOKER_IS_WILD), posing.few_to_mark
)
_BOWER_FOLLOWS = Goal(
    "legal-cards", (Belief.BOWER_NEED_NOT_FOLLOW, Belief.MUST_WIN), posing.two_need_not_win
)
_SUIT_RANKS = (Belief.BRIDGE_SUIT_ORDER, Belief.SUIT_OUTRANKS_NUMBER, Belief.NO_TRUMPS_IS_LOWEST)
_RAISE_PARTNER = Goal("raising-partner", only=posing.worth_a_bid)
_LEAVE_PARTNER_IN = Goal("raising-partner", only=posing.worth_a_pass)

LEARN_TO_PLAY = (
    Round("winner", _lesson(1), "", (_SUIT_LED, Goal("winning-card", (Belief.HIGHEST_CARD_WINS,)))),
    Round("trumps", _lesson(2), "", (_SMALL_TRUMP,)),
    Round(
        "bowers",
        _lesson(2),
        "Cards above the ace",
        (
            _TOP_TRUMPS,
            _LEFT_BOWER_WINS,
            Goal("trump-winner", (Belief.ANY_JACK_IS_A_BOWER,)),
            _WHITE_JOKER_WINS,
        ),
    ),
    Round(
        "following",
        _lesson(3),
        "",
        (Goal("legal-cards", (Belief.MUST_TRUMP,), pose=free_to_trump, tip=posing.how_to_mark),),
    ),
    Round(
        "disguises",
        _lesson(3),
        "Cards in disguise",
        (
            _PRINTED_SUIT,
            _BOWER_FOLLOWS,
            Goal("legal-cards", (Belief.BOWER_LEADS_PRINTED_SUIT,), posing.few_to_mark),
        ),
    ),
    Round("pack", _lesson(4), "", (Goal("pack", (Belief.FOURS_ALL_ALIKE,), posing.few_come_out),)),
    Round(
        "turns",
        _lesson(4),
        "Deal in packets",
        (
            Goal("dealing", (Belief.DEAL_STARTS_ELSEWHERE,)),
            Goal("whose-turn", (Belief.SOMEBODY_ELSE_LEADS, Belief.CONTRACTOR_LEADS)),
        ),
    ),
    Round("ladder", _lesson(5), "", (Goal("bid-order", _SUIT_RANKS, pose=posing.foot_of_a_level),)),
    Round(
        "auction",
        _lesson(5),
        "Round the table",
        (
            Goal("auction", (Belief.TRICKS_ABOVE_SIX,)),
            Goal("auction", (Belief.PASS_IS_TEMPORARY, Belief.ONE_CALL_EACH)),
            Goal(
                "auction", (Belief.DEALER_IS_STUCK, Belief.DEAL_MOVES_ON), pose=posing.four_passes
            ),
            Goal("auction", (Belief.INKLE_IS_PLAYED,)),
            Goal("auction", (Belief.PASS_IS_FINAL,)),
        ),
    ),
    Round(
        "scores",
        _lesson(6),
        "",
        (
            Goal(
                "scoring",
                (
                    Belief.EXTRA_TRICKS_SCORE,
                    Belief.OWN_TRICKS_ONLY,
                    Belief.DEFENDERS_MUST_BEAT_YOU,
                    Belief.DEFENDERS_ALWAYS_SCORE,
                    Belief.TRICKS_SCORE,
                ),
            ),
            Goal(
                "scoring",
                (
                    Belief.FAILING_IS_CHEAP,
                    Belief.DEFENDERS_GET_THE_BID,
                    Belief.FAILING_IS_SUBTRACTED,
                    Belief.FAILED_BID_GOES_TO_NOBODY,
                ),
                tip=posing.how_to_write_a_minus,
            ),
        ),
    ),
    Round(
        "slam",
        _lesson(6),
        "All ten tricks",
        (
            Goal(
                "special-scores",
                (
                    Belief.SLAM_MISSED_OR_ADDED,
                    Belief.SLAM_IS_ALWAYS_250,
                    Belief.SLAM_LIFTS_TO_250,
                    Belief.SLAM_BONUS_MISSED,
                ),
                pose=posing.slams_either_side,
                tip=rulebook.slam,
            ),
        ),
    ),
    Round(
        "game-over",
        _lesson(6),
        "The end of the game",
        (
            Goal("game-over", (Belief.MUST_PASS_500, Belief.MUST_PASS_1000)),
            Goal("game-over", (Belief.ANY_500_WINS, Belief.ANY_1000_WINS)),
            Goal("game-over", (Belief.GAME_IS_500,)),
            Goal("game-over", (Belief.NO_DEAL_LIMIT,)),
        ),
    ),
    Round("count", _lesson(7), "", (Goal("counting-tricks"),)),
    Round(
        "bid",
        _lesson(7),
        "Bid your count",
        (Goal("choosing-a-bid", only=posing.worth_a_bid, tip=rulebook.opening_bid),),
    ),
    Round(
        "kitty",
        _lesson(7),
        "Swap some cards",
        (Goal("discarding", (Belief.KITTY_CARDS_ARE_KEPT,), posing.is_a(MayDiscard)),),
    ),
)

# What lessons 1 to 8 only mention. The check before "Ready for the table" asks these.
# It goes by the traps that have been escaped, so these goals' places may change.
LOOSE_ENDS = Round(
    "loose-ends",
    "",
    "",
    (
        Goal("game-over", (Belief.NO_BACK_DOOR,)),
        Goal("dealing", (Belief.KITTY_IN_ONE_PACKET,)),
        Goal(
            "pack", (Belief.ALWAYS_13_TRUMPS, Belief.ONE_JOKER_IS_A_TRUMP), tip=rulebook.trump_count
        ),
        Goal(
            "outbidding",
            (Belief.MISERE_AT_ANY_TIME, Belief.BIDS_RANK_BY_POINTS, Belief.OPEN_MISERE_IS_TOP),
            pose=posing.miseres_and_suits,
            tip=posing.where_misere_goes,
        ),
        Goal(
            "special-scores", (Belief.DEFENDERS_SCORE_IN_MISERE,), tip=posing.nothing_for_defenders
        ),
        Goal(
            "special-scores",
            (Belief.MISERE_TRICKS_DO_NOT_SCORE,),
            posing.not_grand,
            tip=posing.ten_for_each_trick_forced,
        ),
        Goal("outbidding", (Belief.ANYBODY_MAY_INKLE,), tip=rulebook.inkles),
        Goal("outbidding", (Belief.LEVEL_BID_GOES_OVER,), tip=rulebook.misere_rungs),
        Goal("auction", (Belief.OWN_BID_STANDS,), tip=rulebook.own_bid),
    ),
)

TEN_MINUTES = (
    Round("quick-winner", QUICK_START, "", (_SUIT_LED,)),
    Round(
        "quick-trumps",
        QUICK_START,
        "Trumps",
        (_SMALL_TRUMP, _TOP_TRUMPS, _LEFT_BOWER_WINS, _WHITE_JOKER_WINS),
    ),
    Round(
        "quick-following",
        QUICK_START,
        "Follow suit",
        (replace(_PRINTED_SUIT, tip=posing.how_to_mark), _BOWER_FOLLOWS),
    ),
    Round("quick-bidding", QUICK_START, "Make your call", (_RAISE_PARTNER, _LEAVE_PARTNER_IN)),
)

PLAY_WELL = (
    Round(
        "no-trumps",
        _lesson(9),
        "",
        (
            Goal("no-trump-winner", (Belief.BOWERS_IN_NO_TRUMPS,)),
            Goal("no-trump-winner", (Belief.JOKER_IS_WORTHLESS,), posing.joker_is_not_led),
            Goal("joker-play", (Belief.JOKER_AT_ANY_TIME,)),
        ),
    ),
    Round(
        "joker",
        _lesson(9),
        "Leading the joker",
        (
            Goal(
                "joker-play",
                (Belief.JOKER_CALLS_ANY_SUIT, Belief.JOKER_CALLS_A_NEW_SUIT),
                posing.is_a(LeadTheJoker),
            ),
            Goal("joker-play", (Belief.JOKER_MAY_ALWAYS_LEAD, Belief.JOKER_MAY_OPEN)),
            Goal("no-trump-winner", (Belief.NAMED_JOKER_WINS_ANYWHERE,)),
        ),
    ),
    Round(
        "misere",
        _lesson(10),
        "",
        (
            Goal("misere-play", (Belief.PARTNER_PLAYS_MISERE,)),
            Goal("misere-play", (Belief.OPEN_FROM_THE_START,)),
            Goal(
                "misere-play",
                (Belief.MISERE_MEANS_FEW, Belief.MISERE_TRICKS_DO_NOT_SCORE),
                posing.not_grand,
            ),
            Goal("misere-play", (Belief.JOKER_KEPT_IN_MISERE,)),
            Goal("misere-play", (Belief.JOKER_NEED_NOT_GO,)),
        ),
    ),
    Round(
        "misere-ladder",
        _lesson(10),
        "When you may bid it",
        (
            Goal(
                "misere-bids",
                (Belief.BIDS_RANK_BY_POINTS, Belief.OPEN_MISERE_IS_TOP),
                pose=posing.miseres_and_suits,
            ),
            Goal("misere-bids", (Belief.MISERE_AT_ANY_TIME,), posing.is_a(MarkBids)),
            Goal("misere-bids", (Belief.ANYBODY_MAY_BID_GRAND,)),
        ),
    ),
    Round("danger", _lesson(10), "Find the danger", (Goal("danger-card"),)),
    Round("drawing", _lesson(11), "", (Goal("draw-trumps"),)),
    Round(
        "trumps-out",
        _lesson(11),
        "Count the trumps",
        (
            Goal("counting-trumps", (Belief.NO_LEFT_BOWER,)),
            Goal("counting-trumps", (Belief.ALWAYS_13_TRUMPS, Belief.ONE_JOKER_IS_A_TRUMP)),
        ),
    ),
    Round("ruff", _lesson(11), "When to wait", (Goal("ruffing"),)),
    Round(
        "third",
        _lesson(12),
        "",
        (
            Goal("third-hand", only=posing.partner_led_an_ace),
            Goal("third-hand", only=posing.partner_led_low),
        ),
    ),
    Round(
        "signal",
        _lesson(12),
        "A bid can be a signal",
        (Goal("six-signal", only=posing.is_a(ReadSignal)),),
    ),
    Round(
        "defending",
        _lesson(12),
        "What to lead in defence",
        (Goal("leading"), Goal("beat-contract")),
    ),
    Round("other-packs", _lesson(13), "", (Goal("other-packs"),)),
    Round("calling", _lesson(13), "Five players call a partner", (Goal("calling-a-partner"),)),
    Round("table-scores", _lesson(13), "Keep the score", (Goal("table-scores"),)),
)

# These come after their lessons' endings, and the path does not wait for them.
EXTRA = (Round("answer", _lesson(7), "When somebody has bid", (_RAISE_PARTNER, Goal("competing"))),)

ROUNDS = {round.name: round for round in (*LEARN_TO_PLAY, *TEN_MINUTES, *PLAY_WELL, *EXTRA)}
