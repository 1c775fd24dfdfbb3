"""The words that people use on score sheets and in records, as data.

Each is in lower case, without accents or punctuation. To teach the readers a word, add it here.
"""

from enum import Enum


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


class Role(Enum):
    """What a column of a score sheet holds. The value is its name on the pad and in a message."""

    UNUSED = "Not used"
    BIDDER = "Bidder"
    TEAM = "Team"
    PARTNER = "Partner"
    # The whole bid, its number or its suit.
    BID = "Bid"
    TRICKS = "Tricks won"
    AGAINST = "Tricks lost"
    # A count, a margin, yes or no, or words that say nothing of the tricks.
    RESULT = "Result"
    POINTS = "Points"
    ADJUSTMENT = "Adjustment"
    GAME = "Game"
    DEAL = "Deal"
    DEALER = "Dealer"
    RULES = "Rules"


# These name the bidder only if no other column does.
ANYBODY = _words("who, by, player, players, name, names, player name")
WHOLE_BID = _words(
    "bid, contract, call, winning bid, final bid, high bid, highest bid, final contract, the bid, "
    "bids, calls, called, contracts"
)
# Each heading, under the roles that it may have. The likeliest is first.
HEADINGS: dict[tuple[Role, ...], tuple[str, ...]] = {
    (Role.BIDDER,): ANYBODY
    + _words(
        "bidder, bidders, contractor, contractors, declarer, declarers, caller, callers, maker, "
        "makers, bid by, called by, who bid, who called, bid winner, bid won by, who won the bid, "
        "winning bidder, high bidder, highest bidder, bidder name"
    ),
    (Role.TEAM,): _words(
        "team, side, bidding team, bidding side, calling team, calling side, declaring side, "
        "contracting side, team name, teams, pair, partnership, couple, seat"
    ),
    (Role.PARTNER,): _words("partner, called partner, with"),
    (Role.BID,): WHOLE_BID
    + _words(
        "suit, trump, trumps, trump suit, bid suit, suit bid, strain, tricks bid, bid tricks, "
        "tricks called, tricks needed, number bid, bid level, level"
    ),
    (Role.BID, Role.UNUSED): _words(
        "number, no, num, nr, bid number, bid no, how many, amount, target"
    ),
    (Role.TRICKS,): _words(
        "tricks taken, tricks won, tricks made, tricks got, won tricks, made tricks, taken tricks, "
        "actual tricks, bidder tricks, bidders tricks, bidder s tricks, declarer tricks, "
        "declarer s tricks, contractor tricks, contractors tricks, number of tricks won, "
        "number of tricks taken"
    ),
    (Role.TRICKS, Role.BID): _words(
        "tricks, trick, no of tricks, number of tricks, # of tricks, # tricks, trix"
    ),
    (Role.RESULT,): _words("won, made, took, taken, got, actual, result, outcome, made it"),
    (Role.AGAINST,): _words(
        "tricks lost, tricks against, defender tricks, defenders tricks, defence tricks, "
        "defense tricks, opponent tricks, opponents tricks, opp tricks"
    ),
    (Role.POINTS,): _words("score, points, pts, total, running total, value, bid value, worth"),
    (Role.ADJUSTMENT,): ("adjustment",),
    (Role.GAME,): _words("game, game no, game #, match"),
    (Role.GAME, Role.UNUSED): ("round",),
    (Role.DEAL, Role.UNUSED): _words("hand, deal, hand no, deal no, hand #, deal #, #"),
    (Role.DEALER,): _words("dealer, dealt by"),
    (Role.RULES,): _words("rules, house rules"),
    # These could otherwise pass for somebody's name.
    (Role.UNUSED,): _words(
        "date, time, year, table, note, notes, comment, comments, winner, total tricks, "
        "over tricks, under tricks, extra tricks"
    ),
}
# As in "NS tricks" or "Score (Us)".
BESIDE_A_NAME = {
    Role.TRICKS: _words("tricks taken, tricks won, tricks made, tricks, took"),
    Role.BID: _words("bid, bids, call, calls, called, contract, contracts, suit, trump, trumps"),
    Role.POINTS: _words("running total, running score, total score, total, score, points, pts"),
}
# These stand where a name would, and are none.
NO_NAME = _words(
    "made, won, lost, for, against, hand, deal, game, bid, team, running, total, bidder, bidders, "
    "declarer, caller, contractor, contractors, defender, defenders, defence, defense, opp, opps, "
    "opponent, opponents"
)

US, THEM = _words("us, we, our, ours"), _words("them, they, their, theirs")
NOTHING = ("", "-", "–", "—", "none", "alone", "n/a")
DITTO = ("ditto", "do.", "same", "as above", '"', "''", "”", "“", "〃")

# How a row that is not a deal begins.
TOTAL_ROWS = _words("total, totals, subtotal, sub total, grand total, final, score, scores, sum")
WINNER_ROWS = _words("winner, winners, won by, game won by, champion, champions, result")
NEW_GAME_ROWS = _words("new game, next game, second game, 2nd game, game two, game three")
FOOTERS = _words("scorer, scored by, kept by, signed, note, notes, date, game over")
# What follows a winner's name.
WINS = _words("win, wins, won")
# Anywhere in a row, these make its figures an adjustment.
PENALTIES = _words("penalty, penalties, revoke, revoked, renege, reneged, fined, misdeal")
ADJUSTMENTS = PENALTIES + _words(
    "adjustment, handicap, bonus, head start, starting, correction, "
    "carried forward, brought forward"
)

# Before or after a number, these show that it is not points.
BEFORE_OTHER_NUMBERS = _words("by, to, table, room, week, no, fee, fees, entry, prize, paid, aged")
AFTER_OTHER_NUMBERS = _words("cents, dollars, min, mins, minutes, years, deals, hands")
MONTHS = _words(
    "january, february, march, april, may, june, july, august, september, october, november, "
    "december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec"
)

# Calls that have no number, by their notation.
CALLS = {
    "pass": _words(
        "pass, p, passes, passed, no bid, no bids, nobid, nb, no call, all pass, all passed, "
        "everyone passed, everybody passed, passed out, pass out, passed in, thrown in, "
        "throw in, redeal, re deal, redealt"
    ),
    "misere": _words("misere, mis, miz, mizz, misery, mizere, misare, nullo, nello, nula, nulla"),
    "open misere": _words("om, open, ouvert, lay down, laydown"),
}
# Beside a word for misère.
OPEN = _words("open, ouvert, ouverte, lay down, laydown, o")
CLOSED = _words("closed, close, plain, straight, ordinary")
GRAND = _words("grand, double, dbl")
# Before a suit, for a bid of six. Alone on a sheet, for a deal in which nobody bid more.
INKLE = _words("inkle, inkles, inkled")
SUITS = {
    "S": _words("s, sp, spd, spds, spade, spades"),
    "C": _words("c, cl, clb, clbs, club, clubs"),
    "D": _words("d, di, dia, diam, diams, diamond, diamonds"),
    "H": _words("h, ht, hts, hrt, hrts, heart, hearts"),
    "NT": _words(
        "nt, n, n t, nts, no, nos, noes, no s, noies, no ies, none, no trump, no trumps, notrump, "
        "notrumps, no trumper, no trumpers, without"
    ),
}

# What became of a bid.
EXACTLY = _words("=, exactly, exact, just made, made exactly")
OVER = _words("over, up, extra, overtrick, overtricks, plus")
UNDER = _words("down, under, off, short, set, undertrick, undertricks, minus")
MADE = _words("yes, y, true, made, made it, won, ✓, ✔")
FAILED = _words("no, n, false, failed, fail, lost, set, down, went down, ✗, ✘")
COUNTS = {"zero": 0, "nil": 0, "nought": 0, "no tricks": 0, "all": 10, "all 10": 10, "slam": 10}

# The lines of a record, by their usual label.
LABELS = {
    "rules": (),
    "score": _words("scores, totals"),
    "deal": (),
    "dealer": ("dealt by",),
    "kitty": _words("widow, blind, the kitty, the widow"),
    "calls": _words("auction, bids, bidding"),
    "discard": _words("discards, discarded"),
    "partner": (),
    "joker": (),
    "trick": _words("tricks, play, plays"),
}
ALL_PASS = _words("all pass, all passed, ap, passed out, rest pass, others pass")
# A title can choose these presets.
PRESET_NAMES = {
    "australian": _words("australian, aussie"),
    "american": _words("american, usa"),
    "quick-guide": ("quick guide",),
}
# These count only where rules are asked for, as after "Rules:".
REGIONAL_NAMES = {
    "new-zealand": _words("new zealand, nz, n z, kiwi"),
    "us-classic": _words(
        "us classic, u s classic, classic us, classic american, american classic, hoyle, hoyle s"
    ),
    "minnesota": _words("minnesota, minnesotan, st paul, saint paul"),
    "tasmanian": _words("tasmanian, tasmania, tassie"),
    "quebec": _words("quebec, quebecois"),
}
