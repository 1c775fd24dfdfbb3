"""The right answers in the lessons on playing well, worked out on plain text like oracle.py."""

from functools import cache
from itertools import combinations

from tests.teaching import oracle
from tests.teaching.oracle import LEFT, SIDE, mark, names, suit, trump_list, winner


def right_answers(question):
    if not (solve := globals().get(type(question).__name__)):
        return oracle.right_answers(question)
    return [answer if isinstance(answer, tuple) else (str(answer),) for answer in solve(question)]


def three_lines(hand, trumps):
    held = [card for card in hand if suit(card, trumps) == trumps]
    own = len(set(hand) & {*trump_list(trumps)[:3], *(f"A{s}" for s in "SCDH" if s != trumps)})
    own += max(0, len(held) - 3)
    return [3, 4, 5, 6, 7, 7, 8, 9, 9, 10, 10][own]


def CountTricks(q):
    return [three_lines(names(q.hand), str(q.trumps))]


def ChooseBid(q):
    named = str(q.view.calls[0][1])[-1] if q.view.calls else ""
    counts = {s: min(9, three_lines(names(q.view.hand), s) + (s == named)) for s in "SCDH"}
    best = max(counts.values())
    by_rule = [f"{best}{s}" for s in counts if counts[s] == best > (6 if named else 5)]
    # Calls that are about as good are accepted too, and no oracle but play can check those.
    return {*(by_rule or ["pass"]), *names(q.near_best)}


def ReadSignal(q):
    return ["joker" if str(q.bid) == "6NT" else "suit"]


def MayDiscard(q):
    return mark(str(cards) for cards in q.options if len(cards) == q.rules.pack_size - 40)


def ChooseDiscard(q):
    hand, trumps = names(q.hand), str(q.trumps)
    spare = [card for card in hand if suit(card, trumps) != trumps and card[0] != "A"]
    return [
        tuple(sorted(thrown))
        for thrown in combinations(spare, len(hand) - 10)
        if len({suit(card, trumps) for card in hand if card not in thrown}) < 4
        and not any(
            f"Q{card[-1]}" in thrown for card in spare if card[0] in "456789" and card not in thrown
        )
    ]


def TrumpsStillOut(q):
    trumps = str(q.order.trumps)
    seen = names([*q.hand, *(card for trick in q.tricks for card in trick.cards)])
    return [sum(suit(c, trumps) == trumps and c not in seen for c in names(q.rules.pack))]


def DangerCard(q):
    hand = names(q.hand)
    return [card for card in hand if [other[-1] for other in hand].count(card[-1]) == 1]


def BestCard(q):
    hand, facts = names(q.offered), " ".join(q.known)
    if not q.trick:
        partners = facts.split("**")[-2][0].upper()
        return [card for card in hand if card[0] == "A"] or [c for c in hand if c[-1] == partners]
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
    barred = [*trump_list(str(q.trumps))[:3], *names(q.hand), *names(q.discards)]
    return mark(card for card in names(q.options) if card not in barred)


def WriteScores(q):
    worth = oracle.worth(str(q.bid), q.rules)
    sides = ["135", "246"] if q.rules.players == 6 else list("12345"[: q.rules.players])
    taken = {side: sum(q.taken[int(seat) - 1] for seat in side) for side in sides}
    bidders = [side for side in sides if q.contractor in side or side == q.partner]
    tricks = sum(taken[side] for side in bidders)
    whole = -worth if tricks < q.bid.tricks else max(worth, 250 * (tricks == 10))
    return [tuple(str(whole // len(bidders) if s in bidders else 10 * taken[s]) for s in sides)]


def Puzzle(q):
    """Plain minimax."""
    ending, trick = q.ending, q.ending.play.trick
    trumps, seats, side = str(trick.order.trumps or ""), trick.seats, SIDE[ending.contractor]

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

    hands = tuple(tuple(names(hand)) for hand in ending.held)
    table = tuple((seat, str(card)) for seat, card in trick.plays)
    best = tricks(hands, table, "S")
    assert ending.goal == ending.taken + best
    return [card for card in legal(hands[2], table) if after(hands, table, "S", card) == best]
