"""The right answer to each kind of question, worked out from the rule book on plain text.

It shares no logic with the engine or the drills.
"""

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
PAIR = {"S": "C", "C": "S", "H": "D", "D": "H"}
LEFT = dict(zip("NESW", "ESWN", strict=True))
SIDE = {"N": "NS", "S": "NS", "E": "EW", "W": "EW"}


def right_answers(question):
    answers = globals()[type(question).__name__](question)
    return [answer if isinstance(answer, tuple) else (str(answer),) for answer in answers]


def names(cards):
    return [str(card) for card in cards]


def mark(items):
    return [tuple(sorted(items))]


def trump_list(trumps):
    plain = [rank + trumps for rank in reversed(RANKS) if rank != "J"]
    return ["JK", f"J{trumps}", f"J{PAIR[trumps]}", *plain]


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
    out = ("4S", "4C") if rules.pack_size == 43 else ()
    return card[:-1] not in ("2", "3") and card not in out


def worth(bid, rules):
    if "misere" in bid:
        return 500 if "open" in bid else 250
    tricks, strain = int(bid.rstrip("SCDHNT")), bid.lstrip("0123456789")
    place = [*rules.suit_order, "NT"].index(strain)
    return 100 * tricks - 560 + 20 * place - 20 * (rules.values == "perfect")


def height(bid, rules):
    if bid == "misere":
        return 249 if rules.misere_rank == "by points" else worth("7NT", rules) + 1
    if bid == "open misere":
        return worth("10NT", rules) + {"top": 1, "second": -1, "third": -21}[rules.open_misere_rank]
    return worth(bid, rules)


def may_bid(bid, question):
    standing, rules = str(question.standing), question.rules
    if bid == "misere" and rules.misere == "over seven" and standing[0] != "7":
        return False
    return height(bid, rules) > height(standing, rules)


def left_of(seat, question):
    return LEFT.get(seat) or str(int(seat) % question.rules.players + 1)


def packet(question):
    rules, order = question.rules, []
    shares = [1, 1, 1] if rules.pack_size == 43 or rules.players != 4 else [2, 2, 1]
    shares = shares if rules.kitty_dealt == "shared" else [sum(shares), 0, 0]
    for size, share in zip([3, 4, 3], shares, strict=True):
        seat = question.dealer
        order += [
            (seat := left_of(seat, question), size) for _ in range(question.rules.players)
        ] + [("kitty", share)] * bool(share)
    return order[question.dealt]


def points(bid, tricks, rules):
    """(the contractors', the defenders')"""
    if "misere" in bid:
        return worth(bid, rules) * (-1 if tricks else 1), 0
    if tricks < int(bid.rstrip("SCDHNT")):
        return -worth(bid, rules), 100 - 10 * tricks
    return max(worth(bid, rules), 250 * (tricks == 10)), 100 - 10 * tricks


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
    return [q.contractor if "leads" in q.turn else left_of(q.dealer, q)]


def OrderBids(q):
    return [tuple(sorted(names(q.bids), key=lambda bid: height(bid, q.rules)))]


def CheapestBid(q):
    bids = [f"{tricks}{q.trumps or 'NT'}" for tricks in range(6, 11)]
    return [bid for bid in bids if may_bid(bid, q)][:1] or ["none"]


def MarkBids(q):
    return mark(bid for bid in names(q.bids) if may_bid(bid, q))


def WhoCalls(q):
    seats, calls = [seat for seat, _ in q.auction.calls], names(c for _, c in q.auction.calls)
    passed = {seat for seat, call in zip(seats, calls, strict=True) if call == "pass"}
    seat = LEFT[seats[-1]]
    if q.rules.auction == "one call each":
        return ["over" if len(calls) == 4 else seat]
    if q.rules.after_pass == "may bid again":
        return ["over" if len(calls) > 3 and calls[-3:] == ["pass"] * 3 else seat]
    if len(passed) == 4 or (len(passed) == 3 and len(calls) > 3):
        return ["over"]
    while seat in passed:
        seat = LEFT[seat]
    return [seat]


def TricksNeeded(q):
    return [[str(c) for _, c in q.auction.calls if str(c) != "pass"][-1].rstrip("SCDHNT")]


def AllPassed(q):
    return [q.rules.all_pass]


def WriteScore(q):
    side = SIDE[q.contract.contractor]
    tricks = sum(q.taken[::2] if side == "NS" else q.taken[1::2])
    return [
        tuple(names(points(str(q.contract.bid), tricks, q.rules)))[:: 1 if side == "NS" else -1]
    ]


def IsItOver(q):
    other = "EW" if q.side == "NS" else "NS"
    gain, defence = points(str(q.bid), q.tricks, q.rules)
    ours, theirs = q.before.totals[q.side] + gain, q.before.totals[other] + defence
    if gain > 0 and ours >= 500:
        return [q.side]
    any_500 = q.rules.winning == "first to 500" and q.rules.defenders_points == "unlimited"
    return [other if ours <= -500 or (any_500 and theirs >= 500) else "play on"]


def joker_suit(question):
    return str(question.trick.order.joker_suit or "")


def WhoWinsNoTrumps(q):
    cards, named = names(q.trick.cards), joker_suit(q)
    if "JK" in cards and (not named or cards[0] == "JK" or cards[0][-1] == named):
        return ["JK"]
    return [winner([card for card in cards if card != "JK"], "")]


def FollowWithJoker(q):
    hand, led = names(q.hand), str(q.trick.cards[0])[-1]
    following = [card for card in hand if (joker_suit(q) if card == "JK" else card[-1]) == led]
    forced = q.misere and q.rules.misere_joker == "must play"
    return mark(following or (["JK"] if forced else hand))


def LeadTheJoker(q):
    if len(q.led) == 9:
        return ["no call"]
    barred = names(q.led) if q.rules.joker_calls == "unled suit" else []
    return mark([suit for suit in "SCDH" if suit not in barred] or ["not at all"])


def WhoPlays(q):
    return mark(set("NESW") - {LEFT[LEFT[q.contract.contractor]]})


def WhenShown(q):
    return ["after" if "open" in str(q.contract.bid) else "never"]
