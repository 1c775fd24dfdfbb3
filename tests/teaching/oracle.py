"""The right answer to each kind of question, worked out from the rule book on plain text.

It shares no logic with the engine or the drills.
"""

from itertools import pairwise
from types import SimpleNamespace

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
PAIR = {"S": "C", "C": "S", "H": "D", "D": "H"}
LEFT = dict(zip("NESW", "ESWN", strict=True))
SIDE = {"N": "NS", "S": "NS", "E": "EW", "W": "EW"}
JOKERS = ["JK", "JK2"]


def right_answers(question):
    answers = globals()[type(question).__name__](question)
    return [answer if isinstance(answer, tuple) else (str(answer),) for answer in answers]


def names(cards):
    return [str(card) for card in cards]


def mark(items):
    return [tuple(sorted(items))]


def trump_list(trumps):
    plain = [rank + trumps for rank in reversed(RANKS) if rank != "J"]
    return [*JOKERS, f"J{trumps}", f"J{PAIR[trumps]}", *plain]


def suit(card, trumps):
    return trumps if trumps and card in trump_list(trumps) else card[-1]


def winner(cards, trumps):
    played = [card for card in (trump_list(trumps) if trumps else []) if card in cards]
    following = [rank + cards[0][-1] for rank in reversed(RANKS) if rank + cards[0][-1] in cards]
    return (played or following)[0]


def legal(hand, lead, trumps):
    return [card for card in hand if suit(card, trumps) == suit(lead, trumps)] or hand


def trumps_of(question):
    return str(question.trick.order.trumps or "")


def in_pack(card, rules):
    out = {43: ("4S", "4C", "JK2"), 45: ("JK2",), 46: ()}[rules.pack_size]
    return card[:-1] not in ("2", "3") and card not in out


def is_misere(bid):
    return bid in ("misere", "open misere", "grand nullo")


def strain(bid):
    return "misere" if is_misere(bid) else bid.lstrip("0123456789")


def worth(bid, rules):
    if is_misere(bid):
        values = {"misere": rules.misere_value, "open misere": rules.open_misere_value}
        return values.get(bid, 510)
    tricks, place = int(bid.rstrip("SCDHNT")), [*rules.suit_order, "NT"].index(strain(bid))
    return 100 * tricks - 560 + 20 * place - 20 * (rules.values == "perfect")


def height(bid, rules):
    if bid == "misere" and rules.misere_value == 250 and rules.misere_rank == "below eights":
        return worth("7NT", rules) + 1
    if bid == "open misere" and rules.open_misere_value == 500:
        return worth("10NT", rules) + {"top": 1, "second": -2, "third": -21}[rules.open_misere_rank]
    if bid == "grand nullo":
        return worth("10NT", rules) - 1
    return worth(bid, rules)


def may_bid(bid, question):
    standing, rules = str(question.standing), question.rules
    if bid == "misere" and rules.misere == "over seven" and standing[0] != "7":
        return False
    if bid == "grand nullo" and str(question.partner) != "misere":
        return False
    # After partner and East, it is the third call.
    too_late = rules.lowest_bid == "inkle" and question.partner is not None
    if bid[0] == "6" and (too_late or rules.lowest_bid == "seven"):
        return False
    return height(bid, rules) > height(standing, rules)


def left_of(seat, question):
    return LEFT.get(seat) or str(int(seat) % question.rules.players + 1)


def packet(question):
    rules, order = question.rules, []
    kitty = rules.pack_size - 40 if rules.players == 4 else 3
    more, less = {3: (2, 1), 5: (3, 2), 6: (3, 3)}[kitty]
    shares = {
        "shared": {3: [1, 1, 1], 5: [2, 2, 1], 6: [2, 2, 2]}[kitty],
        "one packet": [kitty, 0, 0],
        "first and last": [more, 0, less],
        "four rounds": [more, less, 0, 0],
    }[rules.kitty_dealt]
    for size, share in zip([3, 4, 3] if len(shares) == 3 else [3, 2, 3, 2], shares, strict=True):
        seat = question.dealer
        order += [
            (seat := left_of(seat, question), size) for _ in range(question.rules.players)
        ] + [("kitty", share)] * bool(share)
    return order[question.dealt]


def is_made(bid, tricks):
    return tricks == 0 if is_misere(bid) else tricks >= int(bid.rstrip("SCDHNT"))


def bidders_points(bid, tricks, rules):
    value = worth(bid, rules)
    if not is_made(bid, tricks):
        return -value if rules.failed_contract == "subtracted" else 0
    if tricks == 10 and rules.slam == "at least 250":
        return max(value, 250)
    if tricks == 10 and rules.slam == "100 more" and not bid.startswith("10"):
        return value + 100
    return value


def defenders_points(bid, tricks, own_tricks, rules):
    """For one defending side, which took `own_tricks` while the contractors took `tricks`."""
    failed = not is_made(bid, tricks)
    total = worth(bid, rules) if failed and rules.failed_contract != "subtracted" else 0
    if is_misere(bid):
        total += 10 * tricks if rules.misere_defence == "10 a trick" else 0
    elif {"never": False, "only if it fails": failed}.get(rules.defenders_points, True):
        total += 10 * own_tricks
    return min(total, {"stop at 490": 490, "stop at 460": 460}.get(rules.defenders_points, total))


def points(bid, tricks, rules):
    """(the contractors', the defenders'), from a score of nothing."""
    return bidders_points(bid, tricks, rules), defenders_points(bid, tricks, 10 - tricks, rules)


def WhoWins(q):
    return [winner(names(q.trick.cards), trumps_of(q))]


def WinTheTrick(q):
    played = names(q.trick.cards)
    return [card for card in names(q.hand) if winner([*played, card], "") == card] or ["none"]


def OrderTrumps(q):
    trumps = [card for card in trump_list(str(q.trumps)) if card in names(q.cards)]
    return [(*trumps, *(card for card in names(q.cards) if card not in trumps))]


def FindTrumps(q):
    return mark(set(names(q.hand)) & set(trump_list(str(q.trumps))))


def MarkLegal(q):
    return mark(legal(names(q.hand), str(q.trick.cards[0]), trumps_of(q)))


def SpotRevoke(q):
    lead, *others = names(q.trick.cards)
    held = zip(others, map(names, q.kept), strict=True)
    return [c for c, kept in held if c not in legal([c, *kept], lead, trumps_of(q))] or ["nobody"]


def StripPack(q):
    return mark(card for card in names(q.cards) if not in_pack(card, q.rules))


def CountTrumps(q):
    return [sum(in_pack(c, q.rules) and c not in names(q.hand) for c in trump_list(str(q.trumps)))]


def WhereNext(q):
    return [packet(q)[0]]


def HowMany(q):
    return [packet(q)[1]]


def WhoseTurn(q):
    contractor_leads = "leads" in q.turn and q.rules.first_lead == "contractor"
    return [q.contractor if contractor_leads else left_of(q.dealer, q)]


def OrderBids(q):
    assert len({height(bid, q.rules) for bid in names(q.bids)}) == len(q.bids), "Two are level."
    return [tuple(sorted(names(q.bids), key=lambda bid: height(bid, q.rules)))]


def CheapestBid(q):
    bids = [f"{tricks}{q.trumps or 'NT'}" for tricks in range(6, 11)]
    return [bid for bid in bids if may_bid(bid, q)][:1] or ["none"]


def MarkBids(q):
    return mark(bid for bid in names(q.bids) if may_bid(bid, q))


def MarkOverbids(q):
    return mark(
        f"{bid} over {standing}"
        for bid, standing in q.pairs
        if may_bid(str(bid), SimpleNamespace(rules=q.rules, standing=standing, partner=None))
    )


def can_raise(bids, rules):
    """Whether the last of these `(seat, bid)` may be raised by its own bidder."""
    seat, bid = bids[-1]
    has_raised = any(a == b == seat for (a, _), (b, _) in pairwise(bids))
    if rules.own_bid == "stands" or has_raised:
        return False
    higher = [f"10{suit}" for suit in [*"SCDH", "NT"]]
    if rules.misere != "never" and rules.open_misere == "allowed":
        higher.append("open misere")
    if rules.grand_nullo == "allowed" and (LEFT[LEFT[seat]], "misere") in bids:
        higher.append("grand nullo")
    if all(bidder == seat for bidder, _ in bids):
        higher = [other for other in higher if strain(other) == strain(bid)]
    return any(height(other, rules) > height(bid, rules) for other in higher)


def WhoCalls(q):
    rules, calls = q.rules, [(seat, str(call)) for seat, call in q.auction.calls]
    seat = LEFT[calls[-1][0]]
    if rules.auction == "one call each":
        return ["over" if len(calls) == 4 else seat]
    bids, passed = [], set()
    for caller, call in calls:
        if call == "pass":
            passed.add(caller)
            continue
        own = bids and bids[-1][0] == caller
        new_suit = bids and strain(bids[-1][1]) != strain(call)
        back = {"out": False, "may bid again": True, "back on a new suit": new_suit}
        if own or back[rules.after_pass]:
            passed = set()
        bids.append((caller, call))
    bidder = bids[-1][0] if bids else None
    if not set("NESW") - passed - {bidder}:
        return [bidder if bids and bidder not in passed and can_raise(bids, rules) else "over"]
    while seat in passed or seat == bidder:
        seat = LEFT[seat]
    return [seat]


def TricksNeeded(q):
    return [[str(c) for _, c in q.auction.calls if str(c) != "pass"][-1].rstrip("SCDHNT")]


def AllPassed(q):
    allowed = ("pass", "6") if q.rules.lowest_bid == "inkle" else "pass"
    assert all(str(call).startswith(allowed) for _, call in q.auction.calls)
    return [q.rules.all_pass]


def WriteScore(q):
    side = SIDE[q.contract.contractor]
    tricks = sum(q.taken[::2] if side == "NS" else q.taken[1::2])
    return [
        tuple(names(points(str(q.contract.bid), tricks, q.rules)))[:: 1 if side == "NS" else -1]
    ]


def ScoreSlams(q):
    return [tuple(str(points(str(bid), 10, q.rules)[0]) for bid in q.bids)]


def IsItOver(q):
    rules, other = q.rules, "EW" if q.side == "NS" else "NS"
    gain, defence = points(str(q.bid), q.tricks, rules)
    ours, theirs = q.before.totals[q.side] + gain, q.before.totals[other] + defence
    if rules.defenders_points.startswith("stop at"):
        theirs = max(q.before.totals[other], min(theirs, int(rules.defenders_points[-3:])))
    goal = 1000 if "1000" in rules.winning else 500
    if rules.winning == "no target":
        goal = float("inf")
    if gain > 0 and ours >= goal:
        return [q.side]
    if ours <= -goal or (rules.winning.startswith("first") and theirs >= goal):
        return [other]
    if q.deal != rules.deal_limit:
        return ["play on"]
    return ["draw" if ours == theirs else q.side if ours > theirs else other]


def joker_suit(question):
    return str(question.trick.order.joker_suit or "")


def WhoWinsNoTrumps(q):
    cards, named = names(q.trick.cards), joker_suit(q)
    if "JK" in cards and (not named or cards[0] == "JK" or cards[0][-1] == named):
        return ["JK"]
    if "JK2" in cards:
        return ["JK2"]
    return [winner([card for card in cards if card != "JK"], "")]


def FollowWithJoker(q):
    hand, led = names(q.hand), str(q.trick.called or q.trick.cards[0])[-1]
    following = [card for card in hand if (joker_suit(q) if card in JOKERS else card[-1]) == led]
    forced = q.misere and q.rules.misere_joker == "must play"
    return mark(following or [card for card in hand if card in JOKERS or not forced])


def LeadTheJoker(q):
    if len(q.led) == 9:
        return ["no call"]
    led = set(names(q.led))
    calls = {"unled suit": set("SCDH") - led, "any suit": "SCDH", "led suit": led}
    return mark(calls[q.rules.joker_calls] or ["not at all"])


def WhoPlays(q):
    if str(q.contract.bid) == "grand nullo":
        return mark("NESW")
    return mark(set("NESW") - {LEFT[LEFT[q.contract.contractor]]})


def WhenShown(q):
    return ["after" if "open" in str(q.contract.bid) else "never"]
