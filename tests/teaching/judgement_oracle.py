"""The right answers in the lessons on playing well, worked out on plain text like oracle.py.

Each function reads only the position from its question: never its answers, words or working.
"""

from functools import cache
from itertools import combinations

from tests.teaching import oracle
from tests.teaching.oracle import JOKERS, LEFT, SIDE, mark, names, suit, trump_list, winner


def right_answers(question):
    if not (solve := globals().get(type(question).__name__)):
        return oracle.right_answers(question)
    return [answer if isinstance(answer, tuple) else (str(answer),) for answer in solve(question)]


def three_lines(hand, trumps):
    held = [card for card in hand if suit(card, trumps) == trumps]
    own = len(set(hand) & {*trump_list(trumps)[:4], *(f"A{s}" for s in "SCDH" if s != trumps)})
    own += max(0, len(held) - 3)
    return [3, 4, 5, 6, 7, 7, 8, 9, 9, 10, 10][own]


def CountTricks(q):
    return [three_lines(names(q.hand), str(q.trumps))]


def has_what_it_shows(hand, call, named=""):
    """For a pass, or a bid in a suit. `named` is the suit of partner's six."""
    if call == "pass":
        return True
    trumps = call[-1]
    held = set(hand) & set(trump_list(trumps))
    if trumps == named:
        return bool(held) and len(held | set(hand) & {"AS", "AC", "AD", "AH"}) >= 3
    return len(held) >= (5 if named else 4)


def ChooseBid(q):
    """The rule's calls. The drill may accept others too, which the coach is left to check."""
    hand, named = names(q.view.hand), str(q.view.calls[0][1])[-1] if q.view.calls else ""
    own = [s for s in "SCDH" if s != named and has_what_it_shows(hand, f"7{s}", named)]
    counts = {s: min(9, three_lines(hand, s)) for s in own}
    lowest = 7 if named or q.rules.lowest_bid == "seven" else 6
    by_rule = [f"{n}{s}" for s, n in counts.items() if n == max(counts.values()) >= lowest]
    if named and len(set(hand) & {*trump_list(named), "AS", "AC", "AD", "AH"}) >= 5:
        by_rule = [f"7{named}"]
    return by_rule or ["pass"]


def RaisePartner(q):
    hand, named = names(q.view.hand), str(q.view.calls[0][1])[-1]
    useful = set(hand) & {*trump_list(named), "AS", "AC", "AD", "AH"}
    return [f"7{named}" if len(useful) >= 5 else "pass"]


def Compete(q):
    hand, theirs = names(q.view.hand), str(q.view.calls[0][1])
    level, place = int(theirs[0]), q.rules.suit_order.index(theirs[1])
    count, best = max((three_lines(hand, s), n) for n, s in enumerate(q.rules.suit_order))
    trumps = q.rules.suit_order[best]
    return [f"{count}{trumps}" if (count, best) > (level, place) else "pass"]


def ReadSignal(q):
    return ["joker" if str(q.bid) == "6NT" else "suit"]


def MayDiscard(q):
    forced = q.misere and q.rules.misere_discard == "the joker"
    must_go = set(names([*q.hand, *q.kitty])) & set(JOKERS if forced else ())
    return mark(
        str(cards)
        for cards in q.options
        if len(cards) == q.rules.pack_size - 40 and must_go <= set(names(cards))
    )


def ChooseDiscard(q):
    hand, trumps = names(q.hand), str(q.trumps)
    spare = [card for card in hand if suit(card, trumps) != trumps and card[0] != "A"]
    suits_left = {
        tuple(sorted(thrown)): len({suit(card, trumps) for card in hand if card not in thrown})
        for thrown in combinations(spare, len(hand) - 10)
    }
    return [thrown for thrown, left in suits_left.items() if left == min(suits_left.values()) < 4]


def TrumpsStillOut(q):
    trumps = str(q.tricks[0].order.trumps)
    seen = names([*q.hand, *(card for trick in q.tricks for card in trick.cards)])
    return [sum(oracle.in_pack(c, q.rules) and c not in seen for c in trump_list(trumps))]


def DangerCard(q):
    hand = names(q.hand)
    return [card for card in hand if [other[-1] for other in hand].count(card[-1]) == 1]


def LeadInDefence(q):
    offered, trumps = names(q.offered), str(q.trumps)
    assert set(offered) <= set(names(q.hand))
    if q.partner_trumped:
        return [card for card in offered if suit(card, trumps) == str(q.partner_trumped) != trumps]
    return [card for card in offered if card[0] == "A" and suit(card, trumps) != trumps]


def PlayThird(q):
    hand = names(q.hand)
    lead, trumps = str(q.trick.cards[0]), str(q.trick.order.trumps)
    legal = [card for card in hand if card[-1] == lead[-1]] or hand
    if lead[0] == "A":
        return [card for card in legal if card[0] != "K" and card[-1] != trumps]
    return [winner(legal, trumps)]


def BuildPack(q):
    lowest, extra = {3: (7, ""), 5: (2, ""), 6: (2, "11S 11C 11D 11H 12S 12C 12D 12H 13D 13H")}[
        q.rules.players
    ]
    return mark(
        c for c in names(q.cards) if c == "JK" or c in extra.split() or lowest <= int(c[:-1]) <= 10
    )


def MayCall(q):
    barred = [*trump_list(str(q.trumps))[:4], *names(q.hand), *names(q.discards)]
    return mark(card for card in names(q.options) if card not in barred)


def WriteScores(q):
    sides = ["135", "246"] if q.rules.players == 6 else list("12345"[: q.rules.players])
    taken = {side: sum(q.taken[int(seat) - 1] for seat in side) for side in sides}
    bidders = [side for side in sides if q.contractor in side or side == q.partner]
    tricks = sum(taken[side] for side in bidders)
    share = oracle.bidders_points(str(q.bid), tricks, q.rules) // len(bidders)
    defence = {s: oracle.defenders_points(str(q.bid), tricks, taken[s], q.rules) for s in sides}
    return [tuple(str(share if side in bidders else defence[side]) for side in sides)]


def Puzzle(q):
    """Plain minimax."""
    endgame, trick = q.endgame, q.endgame.play.trick
    trumps, seats, side = str(trick.order.trumps or ""), trick.seats, SIDE[endgame.contractor]

    def legal(hand, table):
        return [c for c in hand if table and suit(c, trumps) == suit(table[0][1], trumps)] or hand

    def after(hands, table, seat, card):
        hands = tuple(tuple(c for c in hand if c != card) for hand in hands)
        table = (*table, (seat, card))
        if len(table) < len(seats):
            return tricks(hands, table, LEFT[seat] if LEFT[seat] in seats else LEFT[LEFT[seat]])
        best = winner([played for _, played in table], trumps)
        taker = next(who for who, played in table if played == best)
        if taker in side and not trumps:
            return 1
        return (taker in side) + (tricks(hands, (), taker) if any(hands) else 0)

    @cache
    def tricks(hands, table, seat):
        choose = max if (seat in side) == bool(trumps) else min
        return choose(after(hands, table, seat, c) for c in legal(hands["NESW".index(seat)], table))

    hands = tuple(tuple(names(hand)) for hand in endgame.held)
    table = tuple((seat, str(card)) for seat, card in trick.plays)
    best = tricks(hands, table, "S")
    # South has played to no trick yet, so the goal is what best play gives from here.
    assert len(hands[2]) == endgame.size
    assert endgame.goal == best
    return [card for card in legal(hands[2], table) if after(hands, table, "S", card) == best]
